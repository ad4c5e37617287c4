"""Proposes edits where the parser finds a verb that does not match its subject."""

from collections.abc import Iterator
from typing import Any

from tutorbot_english import lexicon
from tutorbot_english.checking.proposal import Proposal, propose
from tutorbot_english.parsing import Parsed

_MARGIN = 1.5
_SINGULAR = {"he", "she", "it", "this", "one", "each"}
_PLURAL = {"you", "we", "they", "these", "those", "both", "people", "police"}
# British English gives these either number.
EITHER_NUMBER = frozenset(
    [
        "family",
        "team",
        "class",
        "staff",
        "government",
        "group",
        "crowd",
        "couple",
        "band",
        "audience",
        "committee",
        "company",
        "crew",
        "club",
        "school",
        "council",
        "public",
        "majority",
        "number",
        "lot",
        "none",
        "half",
        "rest",
        "percent",
        "pair",
        "sheep",
        "deer",
        "fish",
        "series",
        "species",
        "data",
        "media",
        "all",
        "some",
        "most",
        "any",
        "neither",
        "either",
        "who",
        "which",
        "that",
        "what",
    ]
)
_BE = {form: forms for forms in (("am", "is", "are"), ("was", "was", "were")) for form in forms}


def proposals(parsed: Parsed) -> Iterator[Proposal]:
    for index, verb in enumerate(parsed.tokens):
        word, subject = parsed.words[index], subject_of(verb)
        word = "is" if word == "'s" else word
        is_finite = verb.tag_ in ("VBZ", "VBP") or word in ("was", "were")
        if not subject or not (is_finite or (verb.tag_, verb.dep_) == ("VB", "ROOT")):
            continue
        if any(child.dep_ in ("aux", "auxpass") for child in verb.children):
            continue
        is_unreal = word == "were" and not {"if", "wish", "wishes", "though"}.isdisjoint(
            parsed.words
        )
        form = None if is_unreal else _matching(word, subject)
        if form and form != word:
            yield propose(parsed.text, parsed.span(index, index + 1), form, "agreement", _MARGIN)


def subject_of(verb: Any) -> Any:
    head = verb.head if verb.dep_ in ("aux", "auxpass") else verb
    children = {child.dep_: child for child in head.children}
    if "expl" in children:
        return children.get("attr")
    subject = children.get("nsubj") or children.get("nsubjpass")
    if subject and subject.lower_ in ("who", "which", "that") and head.dep_ == "relcl":
        return head.head
    return subject


def _matching(word: str, subject: Any) -> str | None:
    name = subject.lower_
    if name in EITHER_NUMBER or any(child.dep_ == "conj" for child in subject.children):
        return None
    if word in _BE:
        person = 0 if name == "i" else 2 if _is_plural(subject) else 1
        is_known = person != 1 or _is_singular(subject)
        return _BE[word][person] if is_known else None
    if name == "i" or _is_plural(subject):
        return lexicon.inflected(word, "VB")
    could_be_past = "VBD" in lexicon.tags(word)
    return lexicon.inflected(word, "VBZ") if _is_singular(subject) and not could_be_past else None


def _is_plural(subject: Any) -> bool:
    return subject.lower_ in _PLURAL or subject.tag_ == "NNS"


def _is_singular(subject: Any) -> bool:
    return subject.lower_ in _SINGULAR or subject.tag_ in ("NN", "NNP", "VBG")
