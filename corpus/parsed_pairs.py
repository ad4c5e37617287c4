"""Makes questions about a sentence by rule, from its parse. They teach the network to copy."""

from collections.abc import Iterator
from typing import Any

from tutorbot_english.lexicon import inflected
from tutorbot_english.parsing import parse
from tutorbot_tutor.conversation.phrases import definite, noun_phrase, turned
from tutorbot_tutor.questions import wordnet

_LONGEST_WORDS = 8
_CLAUSES = ("advcl", "conj", "cc", "punct", "ccomp", "npadvmod", "intj", "parataxis")
_MOVING = {"win", "pass", "fail", "score", "meet", "find", "hear", "finish", "join", "receive"}
_MISHAPS = {"break", "fall", "forget", "miss", "drop", "spill", "slip", "burn", "tear", "lose"}
_BY_KIND = {
    ("eat drink cook try bake", "food"): ["How did {the} taste?"],
    ("watch read", ""): ["What did you think of {the}?"],
    ("buy choose order", ""): ["Why did you choose {the}?"],
    ("make build draw paint write", "artifact"): ["How long did it take to {verb} {the}?"],
    ("play", ""): ["Who did you play {thing} with?"],
    ("visit", ""): ["What was the best part of your visit to {the}?"],
    ("see", "animal"): ["What did {the} look like?"],
}


def questions_about(sentence: str) -> list[str]:
    root = next((each for each in parse(sentence).tokens if each.dep_ == "ROOT"), None)
    if root is None or not sentence.endswith(".") or root.pos_ not in ("VERB", "AUX"):
        return []
    return [each for each in _questions(root) if "  " not in each and " ?" not in each]


def _questions(root: Any) -> Iterator[str]:
    parts = {each.dep_: each for each in reversed(list(root.children))}
    thing = parts.get("dobj")
    # "A jar of jam" is not about the jar.
    if not (subject := parts.get("nsubj")) or (thing and _is_before_of(thing)):
        return
    verb, is_own = inflected(root.lower_, "VB") or "", subject.lower_ in ("i", "we")
    words = {each.lower_ for each in root.doc}
    has_reason, is_plain = "because" in words, not {"aux", "neg"} & parts.keys()
    if is_own and verb in ("think", "believe") and "ccomp" in parts and is_plain and subject.i == 0:
        if not has_reason and root.tag_ == "VBP":
            yield f"Why do you think {_clause(parts['ccomp'])}?"
    elif is_own and is_plain and root.tag_ == "VBP" and verb in ("like", "love", "enjoy"):
        if "dobj" in parts and not has_reason:
            yield f"What do you like most about {noun_phrase(parts['dobj'])}?"
    elif is_own and "xcomp" in parts and "neg" not in parts and root.tag_ != "VBD":
        if verb in ("want", "hope", "plan") and not has_reason:
            yield f"Why do you want {_clause(parts['xcomp'])}?"
    elif is_own and is_plain and root.tag_ == "VBD":
        yield from _about_event(root, verb, parts)
    elif is_plain and root.tag_ == "VBD" and verb in _MISHAPS and subject.tag_ != "PRP":
        yield f"What happened after {_clause(root)}?"
    elif parts.get("aux", root).lower_ == "should" and subject.pos_ == "NOUN" and not has_reason:
        yield f"Why do you think {_clause(root)}?"


def _about_event(root: Any, verb: str, parts: dict[str, Any]) -> Iterator[str]:
    thing = parts.get("dobj")
    for (verbs, kind), questions in _BY_KIND.items() if thing else ():
        if verb in verbs.split() and (not kind or wordnet.is_a(thing.lower_, kind)):
            words = {"verb": verb, "the": definite(thing), "thing": noun_phrase(thing)}
            yield from (each.format(**words) for each in questions)
            return
    if verb in _MISHAPS:
        yield f"What did you do after {_clause(root)}?"
    elif verb in _MOVING:
        yield f"How did you feel when {_clause(root)}?"


def _clause(verb: Any) -> str:
    """Without the clauses and times that hang on it. Empty if it is long, or has a gap."""
    kept = [
        token
        for child in verb.children
        if child.dep_ not in (*_CLAUSES, "mark")
        and not (child.dep_ in ("prep", "advmod") and child.i == child.sent.start)
        for token in child.subtree
    ]
    tokens = sorted([verb, *kept], key=lambda token: token.i)
    is_whole = tokens[-1].i - tokens[0].i < len(tokens) and not any(t.is_punct for t in tokens)
    is_whole &= not any(token.tag_ == "PRP" and token.dep_ != "nsubj" for token in tokens)
    return turned(tokens) if is_whole and 2 < len(tokens) <= _LONGEST_WORDS else ""


def _is_before_of(token: Any) -> bool:
    return token.doc[token.i + 1 : token.i + 2].text.lower() == "of"
