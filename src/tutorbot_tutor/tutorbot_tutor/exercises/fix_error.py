"""Find and mend the one error, which is of a kind that learners make."""

from collections.abc import Iterator
from typing import Any

from tutorbot_english.checking.proposal import propose
from tutorbot_english.lexicon import inflected, tags
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.exercises.base import Exercise, grammar_task
from tutorbot_tutor.exercises.statements import statements
from tutorbot_tutor.exercises.variants import completed, mark_variant
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.marking import Mark

_WRONG_FORM = {"VBZ": "VB", "VBP": "VBZ", "VB": "VBD", "VBN": "VB", "VBG": "VB", "NNS": "NN"}
_WRONG_FORM |= {"VBD": "VB", "JJR": "JJ"}
_WRONG_WORD = {"is": "are", "are": "is", "am": "is", "was": "were", "were": "was", "an": "a"}
_WRONG_WORD |= {"a": "", "to": "", "who": "which"}
_PLURAL = ("these", "those", "many", "few", "several", "both")
_MOST_TRIED = 3


class FixError(Exercise):
    layout = "fix"
    spares = ("order", "repeat")
    is_sentence_drill = shows_mistake = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        for text, source in statements(setting, planned.word, setting.grammar):
            for wrong, word in list(_spoilt(text))[:_MOST_TRIED]:
                # Only the checker can tell that the change did not give another right sentence.
                if edits := setting.check(wrong).grammar_edits:
                    return grammar_task(
                        setting,
                        planned,
                        text,
                        source,
                        say=setting.phrase("fix", sentence=wrong),
                        sentence=wrong,
                        answers=[text, word],
                        hint=edits[0].explanation,
                    )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        return mark_variant(setting, task, completed(task, answer))


def _may_stay_right(token: Any, wrong: str) -> bool:
    """As "will be run" for "will be running", and "your hand" for "your hands"."""
    if token.tag_ == "NNS":
        return not any(each.dep_ == "nummod" or each.lower_ in _PLURAL for each in token.children)
    return token.tag_ == "VBG" and "VBN" in tags(wrong)


def _spoilt(text: str) -> Iterator[tuple[str, str]]:
    """The sentence with one error, and the word that mends it. Verbs come first."""
    parsed = parse(text)
    order = sorted(
        enumerate(parsed.tokens),
        key=lambda each: each[1].tag_[:3] not in ("JJR", "VBN", "VBG", "VBZ"),
    )
    for index, token in order:
        word, (start, end) = parsed.words[index], parsed.span(index, index + 1)
        if text[start - 1 : start] != " " or text[end : end + 1].isalpha() or token.text != word:
            continue
        wrong = _WRONG_WORD.get(word)
        if wrong is None and token.tag_ in _WRONG_FORM:
            wrong = inflected(word, _WRONG_FORM[token.tag_])
        if wrong not in (None, word) and not _may_stay_right(token, wrong or ""):
            yield propose(text, (start, end), wrong or "", "", 0).applied_to(text), word
