"""Puts the writers' questions in order, by the odds that each is a good reply.

It is a logistic regression on model-labelled questions, which corpus/fit_ranking.py fits.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from tutorbot_english.lexicon import lemmas
from tutorbot_english.meaning import embed
from tutorbot_english.parsing import parse
from tutorbot_generator.judge import opinion
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.questions import wordnet

WEIGHTS = Path(__file__).with_name("data") / "ranking.yaml"

# The log-odds below which a change of subject is better.
_HOPELESS = -1.5
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
# A question has these whatever it is about.
_LIGHT = {"be", "do", "have", "like", "think", "feel", "good", "most", "kind", "part", "thing"}
_REASONS = {"because", "since", "as", "so"}
_KINDS = ("person", "animal", "food", "structure", "artifact", "location", "event")
_FRAME_WORDS = 6

Features = dict[str, float]


class Offer(NamedTuple):
    text: str
    source: str
    log_probability: float = 0.0  # by its writer


class _Ranking(Schema):
    weights: Features


def ranked(offers: Sequence[Offer], thread: Thread) -> list[Offer]:
    """The best first, without the hopeless."""
    weights = _weights()
    odds = {
        offer: sum(weights.get(name, 0) * value for name, value in found.items())
        for offer, found in zip(offers, features(offers, thread), strict=True)
    }
    return sorted((each for each in odds if odds[each] > _HOPELESS), key=lambda each: -odds[each])


def features(offers: Sequence[Offer], thread: Thread) -> Iterator[Features]:
    for offer in offers:
        best = max(each.log_probability for each in offers if each.source == offer.source)
        own = {
            "": 1.0,
            "likelihood": offer.log_probability / 3,
            "behind the likeliest": (best - offer.log_probability) / 2,
            "length": len(offer.text.split()) / 4,
        }
        shared = _meaning(offer.text, thread) | _wording(offer.text, thread)
        yield shared | {f"{offer.source} {name}".strip(): value for name, value in own.items()}


def _meaning(question: str, thread: Thread) -> Features:
    vector, (earlier, _) = embed(question), thread.lead_up
    repeats = max((float(vector @ embed(each)) for each in thread.questions[-2:]), default=0.0)
    return {
        "sense": opinion(question).sense / 2,
        "sense as a reply": opinion(question, thread.heard).sense / 2,
        "near the turn": 3 * float(vector @ embed(thread.heard)),
        "near the turn before": 3 * float(vector @ embed(earlier)) if earlier else 0.0,
        "repeats": 5 * max(0.0, repeats - 0.5),
    }


def _wording(question: str, thread: Thread) -> Features:
    """What it takes from the turn, what it leaves behind, and what it assumes."""
    asked, heard = parse(question).tokens, parse(thread.heard).tokens
    before = [each for pair in thread.exchanges for text in pair for each in parse(text).tokens]
    content = [each for each in asked if _is_content(each)]
    taken = [each for each in heard if _is_content(each) and _is_among(each, content)]
    new = [each for each in content if not _is_among(each, [*heard, *before])]
    frame, word = _frame(asked, [each for each in content if each not in new]), asked[0].lower_
    tenses = f"{_tense(asked)} after {_tense(heard)}"
    names = [f"frame {frame}", f"opens {word} {asked[min(1, len(asked) - 1)].lower_}", tenses]
    names += [f"{frame} after {_tense(heard)}", f"takes {min(len(taken), 3)}"]
    names += [f"assumes {_definiteness(each)} {each.pos_} {each.dep_}" for each in new]
    names += [f"{word} with nothing new"] * (not new)
    names += [f"{frame} after a reason"] * any(each.lower_ in _REASONS for each in heard)
    names += [f"{frame} after a denial"] * any(each.dep_ == "neg" for each in heard)
    names += [f"{frame} at {thread.level}"]
    names += [f"{frame} after {each}" for each in _shape(heard)]
    names += _faults(asked, heard, taken)
    if not taken:
        is_open = any(each.lower_ in ("it", "he", "she", "they", "them") for each in heard)
        names += [f"goes back: {len(new) < len(content)}, after a pronoun: {is_open}"]
    for head in (each for each in taken if not any(above in taken for above in each.ancestors)):
        names += [f"about a {head.dep_}", f"{frame} of {head.tag_}"]
    for noun in [each for each in content if each not in new and each.pos_ == "NOUN"][-1:]:
        names += [f"{frame} of {_kind(noun.lower_)}"]
    for each in taken:
        names += [f"drops {c.dep_}" for c in each.children if _is_dropped(c, asked)]
        names += [
            f"{word} asks for a dropped {c.dep_}"
            for c in each.children
            if not new and _is_dropped(c, asked)
        ]
    return dict.fromkeys(names, 1.0)


def _shape(heard: Sequence[Any]) -> Iterator[str]:
    """Whom the turn is about, and whether it tells of a state or of a deed."""
    for root in (each for each in heard if each.dep_ == "ROOT"):
        subject = next((each for each in root.children if each.dep_.startswith("nsubj")), None)
        who = "nobody" if subject is None else "me" if _is_own(subject) else subject.tag_
        yield who
        yield from (each.lower_ for each in root.children if each.tag_ == "MD")
        yield "a state" if _forms(root) & {"be", "have"} else f"a deed in {root.tag_}"


def _faults(asked: Sequence[Any], heard: Sequence[Any], taken: Sequence[Any]) -> Iterator[str]:
    """The slips of a writer that copies."""
    verbs = [each.tag_ for each in asked if each.tag_ in ("VBD", "VBP", "VBZ")]
    if len({each == "VBD" for each in verbs}) > 1:
        yield f"has {verbs[0]} and {verbs[-1]}"
    if not taken:
        return
    between = heard[heard.index(taken[0]) : heard.index(taken[-1])]
    if any(not (_is_own(each) or each.is_punct or _is_among(each, asked)) for each in between):
        yield "skips a word"
    if _is_among(asked[-2], taken[-1:]) and (rest := heard[heard.index(taken[-1]) + 1 :]):
        yield f"stops before {rest[0].pos_}"
        yield f"stops after {taken[-1].pos_}, before {rest[0].pos_}"
    for verb in (each for each in taken if each.pos_ == "VERB"):
        subjects = [each for each in verb.children if each.dep_.startswith("nsubj")]
        if any(not (_is_own(each) or _is_among(each, asked)) for each in subjects):
            yield "takes another's deed for the learner's"
    above = [each for word in taken for each in (word, *word.ancestors)]
    is_denied = any(child.dep_ == "neg" for each in above for child in each.children)
    if is_denied and not any(each.dep_ == "neg" for each in asked):
        yield "drops a denial"


@lru_cache(4096)
def _kind(noun: str) -> str:
    kinds = (each for each in _KINDS if any(wordnet.is_a(form, each) for form in lemmas(noun)))
    return next(kinds, "something else")


def _is_own(token: Any) -> bool:
    return token.lower_ in ("i", "we", "me", "us", "my", "our", "am")


def _frame(asked: Sequence[Any], old: Sequence[Any]) -> str:
    """Its words up to the first that it has from the conversation: "how did you feel when"."""
    end = next((at for at, each in enumerate(asked) if each in old), len(asked) - 1)
    words = [each.lower_ for each in asked[:end] if each.pos_ != "DET" or each.i == 0]
    return " ".join([each for each in words if each != "your"][:_FRAME_WORDS])


def _is_content(token: Any) -> bool:
    return token.pos_ in _CONTENT and _LIGHT.isdisjoint(_forms(token))


def _is_among(token: Any, others: Sequence[Any]) -> bool:
    forms = _forms(token)
    return any(not forms.isdisjoint(_forms(each)) for each in others)


def _is_dropped(child: Any, asked: Sequence[Any]) -> bool:
    words = [each for each in child.subtree if _is_content(each) or each.dep_ in ("neg", "prt")]
    return bool(words) and not any(_is_among(each, asked) for each in words)


def _forms(token: Any) -> set[str]:
    return {token.lower_, *lemmas(token.lower_)}


def _definiteness(token: Any) -> str:
    is_definite = any(each.lower_ in ("the", "your", "his", "her") for each in token.children)
    return "the" if is_definite else "a"


def _tense(tokens: Sequence[Any]) -> str:
    if any(each.lower_ in ("will", "would", "want", "'d", "might", "could") for each in tokens):
        return "future"
    return "past" if any(each.tag_ == "VBD" for each in tokens) else "present"


@cache
def _weights() -> Features:
    return load_yaml(WEIGHTS, _Ranking).weights
