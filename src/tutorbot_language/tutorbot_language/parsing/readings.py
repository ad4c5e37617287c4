"""Searches for the ways in which a whole sentence can be accounted for."""

from collections.abc import Iterator

from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import SKIP_COST, Clause, Scene
from tutorbot_language.parsing.combinations import UNCLEAR_COST, is_unclear
from tutorbot_language.parsing.drafts import ADDING, ASKING, CORRECTING, Draft
from tutorbot_language.parsing.mention import Mention
from tutorbot_language.parsing.remarks import Remark
from tutorbot_language.text import has_chinese

BEAM = 10
CLAUSE_COST = 2.0
UNMARKED_COST = 1.0
FRAGMENT_COST = 3.0
TOPIC_COST = 2.5

_WORDS = frozenset(
    {"polite", "requests", "modals", "openers", "negators", "exclusions", "contrast", "but_first"}
    | {"closers", "request_tags", "questions", "only_in_requests", "after", "before"}
    | CORRECTING
    | ADDING
)
_Move = tuple[int, Draft | None, float]


def readings(
    scene: Scene, clauses: list[list[Span[Clause]]], remarks: list[list[Span[Remark]]]
) -> list[tuple[float, Draft]]:
    """Complete drafts with their costs, cheapest first. A word that nothing covers leaves none."""
    sentence = scene.sentence
    beams: list[dict[Draft, float]] = [{} for _ in range(len(sentence) + 1)]
    beams[_after_asides(scene)][Draft()] = 0
    for at, beam in enumerate(beams[:-1]):
        for draft in sorted(beam, key=beam.__getitem__)[:BEAM]:
            cost = beam[draft]
            if draft.parts and sentence.pause_at(at):
                draft = draft._replace(pending=draft.pending | {"pause"})
            for end, new, more in (
                *_words(scene, at, draft),
                *_clauses(scene, clauses[at], draft),
                *_mentions(scene, at, draft),
                *(
                    (r.end, draft.doubted(r.doubtful).with_remark(r.label), r.cost)
                    for r in remarks[at]
                ),
            ):
                if new is not None and sentence.tokens[end - 1].asks and new.is_complete:
                    new = new.with_word("questions")
                if new is not None and cost + more < beams[end].get(new, float("inf")):
                    beams[end][new] = cost + more
    complete = [(cost, draft) for draft, cost in beams[-1].items() if draft.is_complete]
    return sorted(complete, key=lambda reading: reading[0])


def _after_asides(scene: Scene) -> int:
    """ "Look, a cube" and "Right, turn 90 degrees" do not begin with an instruction."""
    ends = [span.end for span in scene.classes.at(0, "asides") if not span.cost]
    return max(
        (end for end in ends if end < len(scene.sentence) and scene.sentence.pause_at(end)),
        default=0,
    )


def _words(scene: Scene, at: int, draft: Draft) -> Iterator[_Move]:
    sentence, classes = scene.sentence, scene.classes
    for word in classes.all_at(at):
        cost, paused = word.cost + SKIP_COST, sentence.pause_at(word.end)
        doubted = draft.doubted(word.doubtful)
        # Without punctuation before it, 好了 ends the clause: 抽屉关好了.
        stands_apart = not draft.parts or bool(draft.pending)
        is_aside = word.label == "interjections" and stands_apart
        is_aside = is_aside or (word.label == "asides" and not draft.parts)
        if word.label == "fillers" and classes.has(word, "first"):
            yield word.end, doubted.with_first(), cost
        elif word.label == "fillers" or (paused and is_aside):
            yield word.end, doubted, cost
        elif word.label == "denials":
            new = doubted.with_word("denials")
            if new and not paused and not any(classes.at(word.end, *CORRECTING)):
                new = new.with_word("unpaused_denial")
                cost += UNCLEAR_COST * (not draft.parts or is_unclear(word, sentence, classes))
            yield word.end, new, cost
        elif word.label == "suggestions":
            # 我们拍手吧 suggests; 我们拍手 tells.
            if scene.has_after(word.end, "suggesting"):
                yield word.end, doubted.with_word("requests"), cost
        elif word.label == "permissions":
            # "You can put it down now" asks; "you can wave" may only describe.
            is_request = bool(draft.parts) or scene.has_after(0, "nowness")
            yield word.end, doubted.with_word("requests" if is_request else "modals"), cost
        elif word.label in _WORDS:
            # 好不好 closes a request, but not in the middle of a phrase.
            holds_negation = word.label == "request_tags" and classes.objections(at, word.end)
            if paused or not holds_negation or any(classes.at(word.end, "closers", "questions")):
                unclear = is_unclear(word, sentence, classes)
                new = doubted.doubted(unclear).with_word(word.label)
                yield word.end, new, cost + unclear * UNCLEAR_COST


def _clauses(scene: Scene, spans: list[Span[Clause]], draft: Draft) -> Iterator[_Move]:
    is_unmarked = bool(draft.parts and not draft.pending - {"openers"})
    previous = draft.parts[-1].clause if is_unmarked else None
    has_subject = bool(draft.topic) and draft.pending.isdisjoint({*ASKING, "topics"})
    for span in spans:
        # 櫃桶閂好喇 reports that the drawer is shut, and 抽屉能打开吗 asks if it can open.
        ends = (
            w.end for at in (span.end - 1, span.end) for w in scene.classes.raw_at(at, "reports")
        )
        describes = (
            has_subject
            and not span.label.polite
            and (
                any(end > span.end for end in ends)
                or draft.pending & {"modals", "openers"} == {"modals"}
            )
        )
        # "Back home" is not two requests.
        runs_on = (
            previous
            and previous.form is not span.label.form
            and any(_is_one_word(each) for each in (previous, span.label))
        )
        # Nor is "leave the drawer open" a remark and then "open".
        runs_on = runs_on or (is_unmarked and not previous and _is_one_word(span.label))
        new = draft.doubted(bool(describes or runs_on)).with_clause(span.label)
        yield span.end, new, span.cost + CLAUSE_COST + UNMARKED_COST * is_unmarked


def _is_one_word(clause: Clause) -> bool:
    return len(clause.core) == 1 and clause.core[0].isascii() and not clause.filled


def _mentions(scene: Scene, at: int, draft: Draft) -> Iterator[_Move]:
    for start in (at, *(word.end for word in scene.classes.at(at, "topics"))):
        for span in scene.mentions[start]:
            # "The door shut" may be a statement.
            unsure = (
                start == at
                and not scene.sentence.pause_at(span.end)
                and not has_chinese(scene.sentence.tokens[at].text)
                and any(word.end == at + 1 for word in scene.classes.at(at, "determiners"))
                and "polite" not in draft.pending
            )
            # Without 把, a pronoun before the verb is its subject: 他放下东西.
            is_subject = span.label.kind is None and (span.end - at < 3 or bool(span.label.unknown))
            if start > at or not is_subject:
                marked = draft._replace(pending=draft.pending | {"topics"}) if start > at else draft
                new = marked.doubted(span.doubtful or unsure).with_topic(span.label)
                yield span.end, new, span.cost + (TOPIC_COST if start == at else SKIP_COST)
    if draft.pending & (CORRECTING | ADDING | {"contrast", "exclusions"}):
        unsure = "unpaused_denial" in draft.pending and has_chinese(scene.sentence.tokens[at].text)

        for fragment in _fragments(scene, at):
            new = draft.doubted(fragment.doubtful or unsure).with_fragment(fragment.label)
            yield fragment.end, new, fragment.cost + FRAGMENT_COST


def _fragments(scene: Scene, start: int) -> Iterator[Span[tuple[Mention, ...]]]:
    """One or two mentions among linking words."""
    paths: list[Span[tuple[Mention, ...]]] = [Span(start, start, ())]
    while paths:
        path = paths.pop()
        if path.label:
            yield path
        if path.end > start and scene.sentence.pause_at(path.end):
            continue
        if path.cost < 4 * SKIP_COST:
            for word in scene.classes.at(path.end, "links"):
                paths.append(path._replace(end=word.end, cost=path.cost + word.cost + SKIP_COST))
        for span in scene.mentions[path.end] if len(path.label) < 2 else ():
            if not span.label.unknown:
                cost, doubt = path.cost + span.cost, path.doubtful or span.doubtful
                paths.append(Span(start, span.end, (*path.label, span.label), cost, doubt))
