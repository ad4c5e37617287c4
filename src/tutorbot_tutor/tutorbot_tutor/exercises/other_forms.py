"""Which other forms of a word may stand in its place. The language model alone passes errors."""

from typing import Any

from tutorbot_english.lexicon import inflected, lemmas
from tutorbot_english.parsing import Parsed, parse
from tutorbot_tutor.answers import plain, readings

_FINITE = ("VBZ", "VBP", "VBD", "MD")
_TIMES = frozenset(
    {"yesterday", "last", "ago", "tomorrow", "next", "now", "since", "already", "yet"}
)
_ADVERBS = ("just", "already", "soon", "always", "often", "really", "much", "far", "even")
_MODALS = ("will", "can", "could", "may", "might", "must", "should", "would")
# The present and the past of "be", and the present of "have".
_HELPERS = {
    "i": ("am", "was", "have"),
    "one": ("is", "was", "has"),
    "many": ("are", "were", "have"),
}


def has_wrong_form(answer: str, model: str) -> bool:
    """Whether it is the model answer but for a form of a verb or an adjective that cannot fit."""
    parsed, fits = parse(model), []
    for index, token in enumerate(parsed.tokens):
        if not token.tag_.startswith(("VB", "JJ", "RBR")):
            continue
        start, end = parsed.span(index, index + 1)
        before, after = f"{plain(model[:start])} ".lstrip(), f" {plain(model[end:])}".rstrip()
        for said in readings(answer):
            filling = said[len(before) : len(said) - len(after)]
            words = [word for word in filling.split() if word not in _ADVERBS]
            is_form = words and lemmas(words[-1]) & lemmas(parsed.words[index])
            if is_form and said == before + filling + after:
                fits.append(" ".join(words) in _fitting(parsed, index))
    return bool(fits) and not any(fits)


def _fitting(parsed: Parsed, index: int) -> set[str]:
    word, tag = parsed.words[index], parsed.tokens[index].tag_
    if tag in _FINITE:
        past, others = _tenses(parsed.tokens[index], word)
        clauses = (each.dep_ for each in parsed.tokens if each.pos_ in ("VERB", "AUX"))
        if {"advcl", "conj"}.isdisjoint(clauses) and _TIMES.isdisjoint(parsed.words):
            return {word} | past | others
        # Another clause or a word of time has settled when it happens.
        return {word} | (past if tag == "VBD" else others)
    same = {"VBN": f"been {inflected(word, 'VBG')}", "VBG": f"to {inflected(word, 'VB')}"}
    is_helped = any(each.dep_ == "aux" for each in parsed.tokens[index].children)
    return {word} if is_helped != (tag == "VBN") else {word, same.get(tag, word)}


def _tenses(verb: Any, word: str) -> tuple[set[str], set[str]]:
    """Those of the past, and the rest."""
    person = _person(verb)
    be, was, have = _HELPERS[person]
    base, past, ing, done = (inflected(word, tag) or word for tag in ("VB", "VBD", "VBG", "VBN"))
    present = (person == "one" and inflected(word, "VBZ")) or base
    if base == "be":
        past, present = was, be
    if verb.dep_ in ("aux", "auxpass"):
        return {past}, {present}
    if any(each.lower_ == "if" for each in verb.children):
        return {past, f"{was} {ing}"}, {present, f"{be} {ing}"}
    future = {f"{modal} {base}" for modal in (*_MODALS, f"{be} going to")}
    return {past, f"{was} {ing}"}, {present, f"{be} {ing}", f"{have} {done}", *future}


def _person(verb: Any) -> str:
    clause = verb.head if verb.dep_ in ("aux", "auxpass") else verb
    roles = ("nsubj", "nsubjpass", "attr")
    subject = next((each for each in clause.children if each.dep_ in roles), None)
    if verb.tag_ == "VBZ" or subject is None:
        return "many" if verb.tag_ == "VBP" else "one"
    if subject.lower_ == "i" and not subject.conjuncts:
        return "i"
    is_plural = subject.tag_ in ("NNS", "NNPS") or subject.lower_ in ("we", "you", "they")
    return "many" if verb.tag_ == "VBP" or is_plural or subject.conjuncts else "one"
