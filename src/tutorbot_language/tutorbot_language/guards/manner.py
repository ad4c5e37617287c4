"""How free words are meant: as a ban, a condition, a question, a statement or a report."""

from functools import lru_cache

from tutorbot_language.annotation import ASKING, COURTESIES, AnnotatedSentence
from tutorbot_language.examples import Examples
from tutorbot_language.text import has_chinese
from tutorbot_language.understanding import Cause, Verdict

_OBJECTIONS = {
    "ban": (Cause.NEGATED, "'{}' says that something is not to be done"),
    "negation": (Cause.NEGATED, "'{}' says that something is not to be done"),
    "condition": (Cause.CONDITIONAL, "'{}' makes this depend on a condition"),
    "time": (Cause.CONDITIONAL, "'{}' puts this at another time than now"),
    "telling": (Cause.NOT_A_REQUEST, "'{}' begins a statement"),
    "description": (Cause.NOT_A_REQUEST, "'{}' begins a statement"),
    "question": (Cause.NOT_A_REQUEST, "'{}' makes this a question"),
    "narration": (Cause.NOT_A_REQUEST, "'{}' makes this a report"),
    "statement": (Cause.NOT_A_REQUEST, "'{}' makes this a statement, a question or a report"),
    "unsupported": (Cause.UNSUPPORTED, "'{}' is not something that the robot can do"),
    "undoing": (Cause.UNSUPPORTED, "'{}' undoes something, and no example does"),
    "then": (Cause.UNSURE, "'{}' may add a second request"),
}
_TALK = {"telling", "description", "question"}
# A negation inside a courtesy or a compound is none: "why don't you".
_CLASSES = (*_OBJECTIONS, "after", "before", *COURTESIES, "compounds")


def objection(
    sentence: AnnotatedSentence, start: int, end: int, examples: Examples, is_near: bool
) -> Verdict | None:
    """Against any manner that none of the examples has."""
    said = _manners(sentence, start, end)
    for label, (cause, reason) in _OBJECTIONS.items():
        # Far from any intent, "I don't like maths" is conversation, whatever else it holds.
        is_heeded = is_near or label in (*_TALK, "statement", "unsupported")
        if is_heeded and label in said and label not in usual_manners(examples):
            return Verdict(cause, reason.format(said[label]))
    return None


@lru_cache(maxsize=1000)
def usual_manners(examples: Examples) -> set[str]:
    usual = {label for each in examples.sentences for label in _manners(each, 0, len(each))}
    # A listed form has a wording for each request that holds "I" or "is".
    usual |= set() if examples.form.is_listed else {"statement"}
    # A question that names a time or a condition still wants its answer now.
    if "question" in usual:
        usual |= {"time", "condition"}
    return usual | _TALK | {"narration", "then"} if examples.are_many and usual & _TALK else usual


def _manners(sentence: AnnotatedSentence, start: int, end: int) -> dict[str, str]:
    """Each with the words that show it."""
    if start == end:
        return {}
    first = min(sentence.classes.skip(start, *COURTESIES, "openers"), end - 1)
    pieces = sentence.pieces(first, end, _CLASSES)
    found = {str(each.label): sentence.said(each.start, each.end) for each in reversed(pieces)}
    if not sentence.has(first + 1, end, "then"):
        found.pop("then", "")
    if order := found.get("after") or found.get("before"):
        found["time"] = order
    is_ban = sentence.has(first, first + 1, "negators") or sentence.has(start, end, "refusals")
    if is_ban and "negation" in found:
        found["ban"] = found["negation"]
    if sentence.has(start, first, "requests") or sentence.has(start, first + 1, "wishes"):
        return found
    word = sentence.tokens[first].text
    # In Chinese a question word may stand anywhere, but 能…吗 and …好吗 are requests.
    is_soft = sentence.has(start, first + 1, "modals", "permissions")
    is_soft = is_soft or sentence.has(start, end, "request_tags")
    last = first + 1 if not has_chinese(word) else start if is_soft else end
    for question in sentence.classes.within(start, last, "interrogatives"):
        found.pop("narration", "")
        return found | {"question": sentence.said(question.start, question.end)}
    # A subject comes first, or a verb that needs one comes before any inner clause.
    inner = next((each.start for each in sentence.classes.within(first, end, "embedding")), end)
    tells = sentence.has(first, first + 1, "subject_words") or sentence.has(first, inner, "finite")
    tells = tells or (word.endswith("ed") and sentence.ends_with(start, first, "you"))
    if tells and not sentence.has(start, end, *ASKING):
        found["telling" if sentence.has(first, first + 1, "speakers") else "description"] = word
    return found
