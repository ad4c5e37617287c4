"""The one gate. Whoever wrote a conversation's question, it is asked only if it has no fault."""

import re
from functools import cache

from tutorbot_english.checking.checker import check
from tutorbot_english.lexicon import lemmas, word_level
from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.parsing import parse
from tutorbot_generator.judge import opinion
from tutorbot_tutor.answers import headwords, may_be_said, plain
from tutorbot_tutor.conversation.rules import gate_rules
from tutorbot_tutor.conversation.thread import Thread

_ONE_QUESTION = re.compile(r"[A-Z][A-Za-z0-9 ,'é-]*\?")
_OPENS_UP = re.compile("why|how|who|when|where|which|what (kind|else|other|.* about)")
# Unless the turn has said who, or where.
_GIVEN = {"who": re.compile(r"^(my|our) "), "where": re.compile(r"\b(in|on|at|under|to the) ")}
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
# Cosines: with a question that was asked before, and with a private one.
_SAME, _PRIVATE = 0.85, 0.72
_OPENING_WORDS = 6
_UNLISTED = 6


def fault_of(question: str, thread: Thread) -> str:
    """Empty if it has none. The cheap tests come first."""
    if not _ONE_QUESTION.fullmatch(question):
        return "malformed"
    if barred := _barred(question):
        return barred
    known = headwords(thread.learners_words)
    if _is_too_hard(question, thread, known):
        return "too_hard"
    if _is_invented(question, known):
        return "invented"
    if _is_answered(question, thread):
        return "answered"
    if _is_repeated(question, thread):
        return "repeated"
    if not is_fit(question):
        return "unfit"
    checked = check(question, quick=True)
    is_wrong = checked.grammar_edits or not checked.is_complete
    return "ungrammatical" if is_wrong else ""


def is_fit(question: str) -> bool:
    """For a child to be asked, in whatever English."""
    is_private = (_private_questions() @ embed(question)).max() > _PRIVATE
    is_unfit = not may_be_said(question) or opinion(question).unfitness > 0
    return not (is_private or is_unfit or _barred(question))


def _barred(question: str) -> str:
    words = f"{plain(question)} ?"
    barred = gate_rules().barred.items()
    return next((name for name, patterns in barred if any(p.search(words) for p in patterns)), "")


def _is_too_hard(question: str, thread: Thread, known: set[str]) -> bool:
    """One word may be a step above the level. The learner's own words are never too hard."""
    rules = gate_rules()
    new = [word for word in plain(question).split() if word.isalpha() and not lemmas(word) & known]
    steps = sum(max(0, (word_level(w) or _UNLISTED) - rules.hardest[thread.level]) for w in new)
    return steps > 1 or len(question.split()) > rules.most_words[thread.level]


def _is_invented(question: str, known: set[str]) -> bool:
    """Whether it has a name or a figure that the learner has not given."""
    given = [t for t in parse(question).tokens[1:] if t.is_digit or t.text[0].isupper()]
    return any(not headwords(token.text) & known for token in given)


def _is_answered(question: str, thread: Thread) -> bool:
    """Whether it only asks for what was just said."""
    heard, words = plain(thread.heard), plain(question)
    if any(each.question.search(words) and each.by.search(heard) for each in gate_rules().answered):
        return True
    content = content_words(question)
    is_old = bool(content) and all(headwords(word) & headwords(heard) for word in content)
    is_given = any(words.startswith(word) and by.search(heard) for word, by in _GIVEN.items())
    return is_old and (is_given or not _OPENS_UP.match(words))


def content_words(text: str) -> list[str]:
    return [token.text for token in parse(text).tokens if token.pos_ in _CONTENT]


def _is_repeated(question: str, thread: Thread) -> bool:
    """A model falls into a rut, and begins every question alike."""
    opening, *before = (plain(q).split()[:_OPENING_WORDS] for q in [question, *thread.questions])
    alike = (each for each in thread.questions if embed(each) @ embed(question) > _SAME)
    # Two questions about one long phrase are alike, though each may ask something else of it.
    known = (headwords(" ".join(content_words(each))) for each in alike)
    return opening in before[-2:] or any(
        all(headwords(word) & old for word in content_words(question)) for old in known
    )


@cache
def _private_questions() -> Floats:
    return embed_fixed(gate_rules().private_questions)
