"""Whether an answer says what the teacher's does, in whatever words."""

from collections.abc import Sequence
from enum import IntEnum

from tutorbot_english.entailment import inferred
from tutorbot_english.language_model import as_read
from tutorbot_english.meaning import embed
from tutorbot_english.parsing import parse
from tutorbot_tutor.answers import is_among, plain, uses
from tutorbot_tutor.stories.plan import sentences

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "INTJ")
_SURE, _LIKELY, _POSSIBLE = 0.8, 0.5, 0.25
# The model reads 128 tokens, and the question twice.
_LONGEST_WORDS = 40


class Verdict(IntEnum):
    WRONG = 0
    UNSURE = 1
    PARTIAL = 2
    RIGHT = 3


def judged(question: str, keys: Sequence[str], answer: str) -> Verdict:
    if is_among(answer, keys):
        return Verdict.RIGHT
    return max(_against(question, key, answer) for key in keys)


def judged_without_key(question: str, passage: str, answer: str) -> Verdict:
    """Never right: that the passage says it does not show that it answers the question."""
    own = _new_words(answer, question)
    if own and not any(uses(passage, word) for word in own):
        said = inferred(evidence(question, passage), _stated(answer))
        return Verdict.WRONG if said.contradiction > _LIKELY else Verdict.UNSURE
    return Verdict.UNSURE


def evidence(question: str, passage: str) -> str:
    """The sentence that is nearest in meaning, and in the words that few others have."""
    scores = {each: float(embed(each) @ embed(question)) for each in sentences(passage)}
    for word in _new_words(question, ""):
        having = [each for each in scores if uses(each, word)]
        for each in having:
            scores[each] += 1 / len(having)
    return max(scores, key=scores.__getitem__)


def _against(question: str, key: str, answer: str) -> Verdict:
    if len(answer.split()) > _LONGEST_WORDS:
        return Verdict.UNSURE
    is_guessing = "or" in plain(answer).split() and not uses(f"{question} {key}", "or")
    wanted, own = _new_words(key, question), _new_words(answer, question)
    is_echo = wanted and not own and not is_among(key, ["yes"])
    if is_guessing or is_echo:
        return Verdict.WRONG
    # With the question before it, even one word makes a statement.
    given, model = (f"{question} {_stated(text)}" for text in (answer, key))
    covers, is_covered = inferred(given, model), inferred(model, given)
    if max(covers.contradiction, is_covered.contradiction) > _LIKELY:
        is_disputed = max(covers.entailment, is_covered.entailment) > _LIKELY
        return Verdict.UNSURE if is_disputed else Verdict.WRONG
    shared = sum(uses(answer, word) for word in wanted)
    if covers.entailment > _SURE:
        # A heap of words covers any answer.
        is_heap = is_covered.entailment < _POSSIBLE and len(own) > len(wanted) + 1
        is_sentence = any(token.dep_ == "nsubj" for token in parse(answer).tokens)
        is_doubted = is_covered.contradiction > _POSSIBLE or (is_heap and not is_sentence)
        return Verdict.UNSURE if is_doubted else Verdict.RIGHT
    if is_covered.entailment > _LIKELY:
        is_most = is_covered.entailment > _SURE and 2 * shared > len(wanted)
        return Verdict.RIGHT if is_most else Verdict.PARTIAL
    is_near = shared or max(covers.entailment, is_covered.entailment) > _POSSIBLE
    return Verdict.UNSURE if is_near else Verdict.WRONG


def _new_words(text: str, question: str) -> list[str]:
    """What it adds to the question."""
    words = (
        each.text for each in parse(text).tokens if each.pos_ in _CONTENT or each.dep_ == "neg"
    )
    added = [word for word in words if not uses(question, word)]
    # A word or two alone may be parsed as anything.
    return added or [
        w for w in plain(text).split() if not uses(f"{question} a the he she it they", w)
    ]


def _stated(text: str) -> str:
    text = as_read(text)
    return text if text.endswith((".", "!")) else f"{text.rstrip('?')}."
