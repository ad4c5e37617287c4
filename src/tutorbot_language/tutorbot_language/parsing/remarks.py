"""Words beside a request that cannot change it: "Our guests are leaving, so wave"."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tutorbot_language.catalogue import Catalogue
from tutorbot_language.parsing.automaton import Automaton, Span
from tutorbot_language.parsing.clauses import Clause, ClauseFinder, Scene
from tutorbot_language.parsing.mention import Mention
from tutorbot_language.parsing.spelling import RESPELLING_COST
from tutorbot_language.text import has_chinese

LISTED_COST = 3.0
# High, so that words are taken as a remark only if they can be read in no other way.
FREE_COST = 25.0
DOUBTFUL_COST = 50.0
MAX_WORDS_BEFORE_VERB = 4
MAX_NAME_TOKENS = 4
MAX_CHINESE_NAME = 3

_LEADING = ("fillers", "asides", "interjections")
_FATAL = ("condition", "reporting", "retracting")
_ASKING = ("requests", "polite", "topics")


class Remark(NamedTuple):
    named: tuple[Mention, ...] = ()  # what a later "it" may mean
    end: int = 0
    is_free: bool = False  # it has words that are in no list
    has_misgiving: bool = False  # after a request, it may be taking that back
    may_narrate: bool = False  # its subject may be the next verb's too
    is_name: bool = False  # it seems to call someone
    is_sure: bool = True  # it can be passed over beside a request to move


class RemarkFinder:
    def __init__(self, catalogue: Catalogue, finders: list[ClauseFinder]) -> None:
        self.listed = Automaton((pattern, None) for pattern in catalogue.file.remarks)
        self._moving = {each.form for each in finders if catalogue.moves(each.form.intent)}
        self._verbs = {
            word
            for each in finders
            if each.form in self._moving
            for word in each.examples.root.edges
        }

    def find(self, scene: Scene, clauses: list[list[Span[Clause]]]) -> list[list[Span[Remark]]]:
        sentence = scene.sentence
        found: list[list[Span[Remark]]] = [[] for _ in range(len(sentence) + 1)]
        for start, spans in enumerate(self.listed.find(sentence, scene.mention_ends)):
            listed: list[Span[object]] = [*spans, *scene.classes.at(start, "remarks")]
            for span in listed:
                remark = Remark(_named(scene, start, span.end))
                found[start].append(
                    Span(start, span.end, remark, span.cost + LISTED_COST, span.doubtful)
                )
        # Whatever introduces a quotation may look like a remark.
        if not any(token.quotes for token in sentence.tokens):
            pauses = [at for at in range(len(sentence) + 1) if sentence.pause_at(at)]
            for start, end in pairwise(pauses):
                for free in self._in_phrase(scene, clauses, start, end):
                    found[free.start].append(free)
        return found

    def _in_phrase(
        self, scene: Scene, clauses: list[list[Span[Clause]]], start: int, end: int
    ) -> Iterator[Span[Remark]]:
        for at in range(start or 1, end):
            for word in scene.classes.at(at, "reasons"):
                if not _has(scene, word.end, end, *_FATAL, "time", "corrections", "then"):
                    misgiving = _has(scene, word.end, end, "negation", "misgivings")
                    remark = Remark(end=end, is_free=True, has_misgiving=misgiving)
                    yield Span(at, end, remark, word.cost + FREE_COST)
        therefore = [at for at in range(start + 2, end) if any(scene.classes.at(at, "therefore"))]
        for stop in (*therefore, end):
            if stop - start < len(scene.sentence) and not _may_govern(scene, start, stop):
                yield from self._free(scene, clauses, start, stop)

    def _free(
        self, scene: Scene, clauses: list[list[Span[Clause]]], start: int, end: int
    ) -> Iterator[Span[Remark]]:
        classes, first = scene.classes, min(scene.skip(start, _LEADING), end - 1)
        acts = any(
            span.end <= end and (span.label.filled or span[:2] == (first + 1, end))
            for spans in clauses[first:end]
            for span in spans
        )
        is_about_thing = any(span.label.options for span in scene.mentions[first])
        kind = _kind(scene, first, end, is_about_thing, acts)
        starts_with_verb = scene.sentence.tokens[first].text in self._verbs or any(
            classes.at(first, "unsupported", "then")
        )
        has_subject = is_about_thing or any(classes.at(first, "subjects", "determiners"))
        # 走过头了 has no subject, and is no order either.
        is_past = any(classes.at(end - 1, "only_in_requests")) and not _named(scene, first, end)
        has_subject = has_subject or (is_past and not any(classes.at(first, "unsupported")))
        is_order = _has(scene, start, end, *_ASKING) or (starts_with_verb and not has_subject)
        if is_order and kind != "evident":
            return
        misgiving = _has(scene, start, end, "negation", "misgivings")
        if not kind and (misgiving or acts or _has(scene, start, end, "time")):
            return
        # "The sentence is short. Open the drawer." may quote, unless "so" or "now" follows.
        is_sure = bool(kind) and (
            not _has(scene, start, end, "time", "about_language")
            or scene.has_after(end, "therefore", "now")
        )
        may_narrate = kind == "story" and not is_about_thing and not any(classes.at(first, "you"))
        is_short = end - first <= (
            MAX_CHINESE_NAME if has_chinese(scene.sentence.tokens[first].text) else 1
        )
        is_name = not kind and (is_short or _ends_with(scene, first, end, "addressees"))
        remark = Remark(
            _named(scene, first, end), end, True, misgiving, may_narrate, is_name, is_sure
        )
        may_be_name = not kind and end - start <= MAX_NAME_TOKENS
        yield Span(start, end, remark, FREE_COST if is_sure else DOUBTFUL_COST, may_be_name)


def _may_govern(scene: Scene, start: int, end: int) -> bool:
    """Whether the phrase may quote, condition, forbid or take back what stands beside it."""
    classes, first = scene.classes, min(scene.skip(start, _LEADING), end - 1)

    forbids = _has(scene, start, end, "negation") and _has(scene, start, end, "you")
    return (
        _ends_with(scene, start, end, "dangling")
        or (forbids and not any(classes.at(first, "inabilities")))
        or any(classes.at(first, "negators", "corrections"))
        or _has(scene, start, end, *_FATAL)
    )


def _kind(scene: Scene, first: int, end: int, is_about_thing: bool, acts: bool) -> str:
    """How sure it is that the phrase is no name, order or adverb: "evident", "state" or "story"."""
    classes, words = scene.classes, scene.sentence.words(first, end)
    if len(words) < 2:
        return ""
    if scene.sentence.tokens[end - 1].asks:
        # "Are you ready?", but not "Is this right?", which may be about the words that follow.
        is_aside = end < len(scene.sentence) and not _has(
            scene, first, end, "about_words", *_ASKING
        )
        return "evident" if is_aside and not acts else ""
    if any(classes.at(first, "proposals")):
        is_goal = not (acts or _named(scene, first, end) or _has(scene, first, end, "unsupported"))
        return "evident" if is_goal and end < len(scene.sentence) else ""
    if any(classes.at(first, "subjects_with_verb")):
        return "evident"
    if has_chinese("".join(words)):
        has_sign = _has(scene, first, end, "states", "inabilities", excusable=False)
        is_negative = _has(scene, first + 1, end - 1, "negation")
        is_long = len(words) > MAX_CHINESE_NAME and not _ends_with(scene, first, end, "addressees")
        return "story" if has_sign or is_negative or (is_long and not acts) else ""
    has_subject = any(classes.at(first, "subjects", "determiners"))
    last = min(first + (MAX_WORDS_BEFORE_VERB if has_subject else 1) + 1, end)
    if _has(scene, first + 1, last, "states", excusable=False):
        return "state"
    verbs = [words[s.end - first] for s in scene.mentions[first] if s.end < end and is_about_thing]
    if any(verb.endswith(("s", "ed")) for verb in verbs):
        return "state"
    return "story" if any(classes.at(first, "persons")) and not acts else ""


def _ends_with(scene: Scene, start: int, end: int, label: str) -> bool:
    return any(
        span.end == end for at in range(start, end) for span in scene.classes.raw_at(at, label)
    )


def _has(scene: Scene, start: int, end: int, *labels: str, excusable: bool = True) -> bool:
    """Whether a word of these classes occurs, other than inside a longer, harmless phrase."""
    spans = [span for at in range(start, end) for span in scene.classes.raw_at(at, *labels)]
    excuses = [
        span
        for at in range(start, end if spans and excusable else start)
        for span in scene.classes.raw_at(at, "states", "inabilities")
        if not span.cost
    ]
    return any(
        not span.cost
        and not any(
            e.start <= span.start and span.end <= e.end and e[:2] != span[:2] for e in excuses
        )
        for span in spans
    )


def _named(scene: Scene, start: int, end: int) -> tuple[Mention, ...]:
    named: list[Mention] = []
    at = start
    while at < end:
        spans = [
            s
            for s in scene.mentions[at]
            if s.end <= end and s.label.options and s.cost < RESPELLING_COST
        ]
        if not spans:
            at += 1
            continue
        span = max(spans, key=lambda each: (each.end, -each.cost))
        before = (s for p in range(start, at) for s in scene.classes.at(p, "prepositions"))
        is_landmark = any(word.end == at for word in before) or any(
            scene.classes.at(span.end, "postpositions")
        )
        named.append(replace(span.label, is_landmark=is_landmark))
        at = span.end
    return tuple(named)
