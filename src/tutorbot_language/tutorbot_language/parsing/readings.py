"""Searches for the ways in which a whole sentence can be accounted for."""

from collections.abc import Iterator

from tutorbot_language.parsing.automaton import Span
from tutorbot_language.parsing.clauses import SKIP_COST, Clause, Scene
from tutorbot_language.parsing.drafts import ADDING, CORRECTING, Draft
from tutorbot_language.parsing.mentions import Mention, is_unclear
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
    scene: Scene, clauses: list[list[Span[Clause]]], remarks: list[list[Span[None]]]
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
                *_clauses(clauses[at], draft),
                *_mentions(scene, at, draft),
                *_remarks(scene, at, remarks[at], draft),
            ):
                if new is not None and sentence.tokens[end - 1].asks and _ends_on_clause(new):
                    new = new.with_word("questions")
                if new is not None and cost + more < beams[end].get(new, float("inf")):
                    beams[end][new] = cost + more
    complete = [(cost, draft) for draft, cost in beams[-1].items() if draft.is_complete]
    return sorted(complete, key=lambda reading: reading[0])


def _ends_on_clause(draft: Draft) -> bool:
    return draft.is_complete and "remarked" not in draft.pending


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
        if word.label == "fillers" or (word.label == "asides" and paused and not draft.parts):
            yield word.end, doubted, cost
        elif word.label == "denials":
            new = doubted.with_word("denials")
            yield word.end, new if paused else new and new.with_word("unpaused_denial"), cost
        elif word.label in _WORDS:
            # 好不好 closes a request, but not in the middle of a phrase.
            holds_negation = word.label == "request_tags" and classes.objections(at, word.end)
            if paused or not holds_negation or any(classes.at(word.end, "closers", "questions")):
                unclear = is_unclear(word, sentence, classes)
                yield word.end, doubted.doubted(unclear).with_word(word.label), cost


def _clauses(spans: list[Span[Clause]], draft: Draft) -> Iterator[_Move]:
    unmarked = UNMARKED_COST * bool(draft.parts and not draft.pending)
    for span in spans:
        yield span.end, draft.with_clause(span.label), span.cost + CLAUSE_COST + unmarked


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
            if not span.label.unknown or start > at:
                new = draft.doubted(span.doubtful or unsure).with_topic(span.label)
                yield span.end, new, span.cost + (TOPIC_COST if start == at else SKIP_COST)
    if draft.pending & (CORRECTING | ADDING | {"contrast", "exclusions"}):
        unsure = "unpaused_denial" in draft.pending and has_chinese(scene.sentence.tokens[at].text)
        unsure = unsure and "corrections" not in draft.pending
        for span in _fragments(scene, at):
            new = draft.doubted(span.doubtful or unsure).with_fragment(span.label)
            yield span.end, new, span.cost + FRAGMENT_COST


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


def _remarks(scene: Scene, at: int, remarks: list[Span[None]], draft: Draft) -> Iterator[_Move]:
    """Words beside the request that cannot change it: "It's cold", "because I can't see"."""
    for span in (*remarks, *scene.classes.at(at, "remarks")):
        inside = [
            each
            for position in range(at, span.end)
            for each in scene.mentions[position]
            if each.end <= span.end and each.label.options and span.label is None
        ]
        longest = max(inside, key=lambda each: each.end - each.start, default=None)
        new = draft.doubted(span.doubtful).with_remark(longest and longest.label)
        yield span.end, new and new.with_word("remarked"), span.cost + CLAUSE_COST + SKIP_COST
    for word in scene.classes.at(at, "reasons") if draft.is_complete else ():
        end = next(
            e for e in range(word.end, len(scene.sentence) + 1) if scene.sentence.pause_at(e)
        )
        # A reason may say anything that does not take the request back or put it off.
        inside = range(word.end, end)
        risky = ("negation", "condition", "corrections", "then", "after", "before", "contrast")
        if end > word.end and not any(any(scene.classes.at(p, *risky)) for p in inside):
            yield end, draft, word.cost + CLAUSE_COST + len(inside) * SKIP_COST
