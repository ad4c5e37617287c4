"""Hears "stop" in a sentence that is otherwise not understood."""

from tutorbot_language.annotation import AnnotatedSentence
from tutorbot_language.lexical.lexicon import OBJECTIONS
from tutorbot_language.text import has_chinese

_LEADING = ("fillers", "polite", "requests", "openers", "denials", "corrections", "stop")
_TRAILING = ("fillers", "polite", "closers", "only_in_requests", "stop")


def is_only_stop(sentence: AnnotatedSentence) -> bool:
    size, classes = len(sentence), sentence.classes
    has_stop = any(classes.at(at, "stop") for at in range(size))
    return has_stop and classes.skip(0, *_LEADING, *_TRAILING) == size


def shouts_stop(sentence: AnnotatedSentence, may_have_object: bool = True) -> bool:
    """A stop word that opens or closes a phrase, unless it is negated, quoted or talked about."""
    size, classes = len(sentence), sentence.classes
    for start, end, *_ in (span for at in range(size) for span in classes.at(at, "stop")):
        begin, finish = sentence.phrase(start)
        closes = classes.skip(end, *_TRAILING) >= finish
        if sentence.ends_with(0, begin, "reporting") or sentence.has(0, begin, "condition", "time"):
            continue
        # 停 also begins words such as 停车场, and 别动红色方块 forbids one thing.
        is_word = end - start > 1 or not has_chinese(sentence.tokens[start].text)
        is_word = closes or (
            may_have_object and is_word and not sentence.has(start, end, *OBJECTIONS)
        )
        is_subject = sentence.has(end, finish, "linking_verbs")
        if classes.skip(begin, *_LEADING) >= end and is_word and not is_subject:
            return True
        # A recogniser may leave out the comma of "go to the door, stop".
        is_told = sentence.ends_with(0, start, "determiners") or sentence.has(
            begin, end, *OBJECTIONS
        )
        if (
            closes
            and finish == size
            and not (is_told or sentence.has(end, size, "only_in_requests"))
        ):
            return any(sentence.mentions[begin:start])
    return False
