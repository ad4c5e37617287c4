"""Refuses the edits that would change what the learner meant, however likely they are."""

import re

from tutorbot_english import lexicon
from tutorbot_english.checking.proposal import Proposal
from tutorbot_english.checking.tagger import WORD, Context
from tutorbot_english.parsing import parse
from tutorbot_english.words import is_latin, open_contraction

_NEGATIVES = frozenset({"not", "no", "never", "nothing", "nobody", "none", "nowhere", "without"})
_NAME = re.compile(r"(?<= )(?!I\b)[A-Z]")
_PAST_TIME = re.compile(
    r"\b(yesterday|last|ago|once|then|when|before|just|earlier|past|first|(1\d|20)\d\d"
    r"|(this|that) (morning|afternoon|evening|night|day|time|year))\b",
    re.I,
)


def keeps_sense(sentence: str, context: Context, edit: Proposal) -> bool:
    # Nobody knows what grammar a Chinese word has, so the words beside it are left too.
    is_readable = is_latin(sentence[max(edit.start - 2, 0) : edit.end + 2])
    loses_name = not edit.replacement and _NAME.search(sentence, edit.start, edit.end)
    return (
        is_readable
        and not loses_name
        and _is_negative(edit.applied_to(sentence)) == _is_negative(sentence)
        and not _invents_a_past(sentence, context, edit)
    )


def _invents_a_past(sentence: str, context: Context, edit: Proposal) -> bool:
    """A bare verb may be a past that lacks its ending, but "is" or "sits" was chosen."""
    old, new = sentence[edit.start : edit.end].strip().lower(), edit.replacement.strip().lower()
    is_present = old in ("am", "are") or "VBZ" in lexicon.tags(old)
    if not (
        is_present and "VBD" in lexicon.tags(new) and lexicon.lemmas(old) & lexicon.lemmas(new)
    ):
        return False
    texts = list(filter(None, (context.question, context.earlier, sentence)))
    is_past = any(token.tag_ in ("VBD", "MD") for text in texts for token in parse(text).tokens)
    # After "have" or "be", the same form is a participle.
    is_finite = any(
        token.idx == edit.start and token.tag_ == "VBD"
        for token in parse(edit.applied_to(sentence)).tokens
    )
    return is_finite and not (is_past or any(map(_PAST_TIME.search, texts)))


def _is_negative(sentence: str) -> bool:
    words = WORD.findall(sentence.lower().replace("’", "'").replace("dont", "don't"))
    return any(
        part in _NEGATIVES or part == "n't" for word in words for part in open_contraction(word)
    )
