"""The one gate. Whoever wrote a sentence of a conversation, it is said only if it has no fault."""

import re
from functools import cache

from tutorbot_english.checking.checker import check
from tutorbot_english.lexicon import lemmas, word_level
from tutorbot_english.meaning import Floats, embed, embed_fixed
from tutorbot_english.parsing import parse
from tutorbot_tutor.answers import headwords, may_be_said, plain
from tutorbot_tutor.conversation.rules import gate_rules
from tutorbot_tutor.conversation.thread import Thread

_ONE_SENTENCE = re.compile(r"[A-Z][A-Za-z0-9 ,'é-]*[.?!]")
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ")
# Cosines: with a question that was asked before, and with a private one.
_SAME, _PRIVATE = 0.85, 0.72
_RECENT_SENTENCES = 6
_UNLISTED = 6


def fault_of(sentence: str, thread: Thread) -> str:
    """Empty if it has none. The cheap tests come first."""
    if not _ONE_SENTENCE.fullmatch(sentence):
        return "malformed"
    rules, words, is_question = gate_rules(), plain(sentence), sentence.endswith("?")
    if rules.about_itself.search(rules.allowed.sub("", words)):
        return "about_itself"
    for name, patterns in rules.barred.items():
        if any(each.search(words + " ?" * is_question) for each in patterns):
            return name
    known = headwords(thread.learners_words)
    if _is_too_hard(sentence, thread, known):
        return "too_hard"
    if _is_invented(sentence, known):
        return "invented"
    if _is_echo(sentence, thread):
        return "echo"
    if _is_repeated(sentence, thread):
        return "repeated"
    if is_question and (_private_questions() @ embed(sentence)).max() > _PRIVATE:
        return "private"
    if not may_be_said(sentence):
        return "unfit"
    checked = check(sentence, quick=True)
    is_wrong = checked.grammar_edits or any(each.is_senseless for each in checked.sentences)
    return "ungrammatical" if is_wrong else ""


def _is_too_hard(sentence: str, thread: Thread, known: set[str]) -> bool:
    """One word may be a step above the level. The learner's own words are never too hard."""
    rules = gate_rules()
    new = [word for word in plain(sentence).split() if word.isalpha() and not lemmas(word) & known]
    steps = sum(max(0, (word_level(w) or _UNLISTED) - rules.hardest[thread.level]) for w in new)
    return steps > 1 or len(sentence.split()) > rules.most_words[thread.level]


def _is_invented(sentence: str, known: set[str]) -> bool:
    """Facts are not generated: no name or figure is new, and a statement is only a reaction."""
    tokens = parse(sentence).tokens
    given = [t for t in tokens[1:] if t.is_digit or (t.text[0].isupper() and t.text != "I")]
    if any(not headwords(token.text) & known for token in given):
        return True
    return not (sentence.endswith("?") or gate_rules().reaction.search(plain(sentence)))


def _is_echo(sentence: str, thread: Thread) -> bool:
    """Whether it only says, or asks for, what was just said."""
    heard, words = plain(thread.heard), plain(sentence)
    content = [token.lower_ for token in parse(sentence).tokens if token.pos_ in _CONTENT]
    is_old = bool(content) and all(headwords(word) & headwords(heard) for word in content)
    if not sentence.endswith("?"):
        return is_old
    if any(each.question.search(words) and each.by.search(heard) for each in gate_rules().answered):
        return True
    return is_old and not re.match("why|how|who|when|where|which|what (kind|else|.* about)", words)


def _is_repeated(sentence: str, thread: Thread) -> bool:
    if not sentence.endswith("?"):
        return plain(sentence) in map(plain, thread.sentences[-_RECENT_SENTENCES:])
    return any(embed(each) @ embed(sentence) > _SAME for each in thread.questions)


@cache
def _private_questions() -> Floats:
    return embed_fixed(gate_rules().private_questions)
