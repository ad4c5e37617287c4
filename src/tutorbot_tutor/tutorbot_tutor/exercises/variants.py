"""Marks an answer that is not the model answer: it must do the task, and be vouched for."""

import re

from rapidfuzz.distance import Prefix

from tutorbot_english.checking.checker import Edit
from tutorbot_english.checking.tagger import Context, tagged
from tutorbot_english.language_model import as_read, language_model
from tutorbot_english.lexicon import word_level
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import has_part, headwords, is_among, is_negative, plain, uses
from tutorbot_tutor.learner import Task
from tutorbot_tutor.marking import Mark

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")
_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_LIKELY = 0.5
# In nats.
_AS_SENSIBLE, _A_WORD_MORE = 9.0, 3.0


def completed(task: Task, answer: str) -> str:
    """The sentence that an answer stands for, if it is only the part round the word in question."""
    model, said = task.answers[0].split(), answer.strip(" .,?!").split()
    start = Prefix.similarity(task.sentence.split(), model[:-1])
    end = min(start + len(task.answers[1].split()), len(model))
    at = next((at for at, word in enumerate(said) if _alike(word, model[end - 1])), None)
    if at is None:
        return answer
    # A contraction holds two words.
    opener = plain(said[0]).partition(" ")[0] if at or "'" in said[0] else ""
    firsts = [each for each in range(start) if _alike(opener, model[each])]
    closer = plain(said[-1]).rpartition(" ")[2]
    is_ended = at + 1 < len(said) or not _alike(closer, model[end - 1])
    lasts = [each for each in range(end, len(model)) if _alike(closer, model[each])]
    if (is_ended and not lasts) or (at and not firsts and _has_subject(answer)):
        return answer
    first = min(firsts, key=lambda each: abs(end - 1 - each - at), default=start)
    if is_ended:
        end = 1 + min(lasts, key=lambda each: abs(each - end - len(said) + at + 2))
    # Leaving out just an opening "the" is an error, and no short answer.
    is_dropped = firsts and first == 1 and parse(task.answers[0]).tokens[0].dep_ in ("det", "poss")
    opening = [] if is_dropped else model[:first]
    mark = model[end - 1][len(model[end - 1].rstrip(".,?!")) :]
    return " ".join([*opening, " ".join(said) + mark, *model[end:]])


def mark_variant(setting: Setting, task: Task, sentence: str) -> Mark:
    """For a task that turns on one word or phrase of its sentence."""
    model, key = task.answers
    if is_among(sentence, [model]):
        return Mark(True)
    if is_among(sentence, [task.sentence]) or _is_two_guesses(sentence, model, key):
        return Mark(False)
    checked, has_key = setting.check(sentence), has_part(sentence, key)
    if not all(_is_slip(task, sentence, edit) for edit in checked.edits if edit.type == "spelling"):
        return Mark(False)
    if not _says_the_same(checked.corrected, model, has_key):
        return Mark(False, advice=setting.phrase("same_words") * (has_key and " " in sentence))
    if not checked.grammar_edits and not is_suspect(checked.corrected, model):
        return Mark(True, checked)
    if not has_key:
        return Mark(False)
    # The task's hint is about the word, which the learner has.
    advice = setting.phrase("look_again")
    return Mark(True, checked) if checked.grammar_edits else Mark(False, advice=advice)


def is_suspect(sentence: str, model: str) -> bool:
    """Whether the tagger thinks it wrong, or it is far less likely than the model answer."""
    own, models = language_model().log_probabilities(
        [as_read(text.rstrip(" .?!")) for text in (sentence, model)]
    )
    added = max(len(sentence.split()) - len(model.split()), 0)
    is_unlikely = own < models - _AS_SENSIBLE - _A_WORD_MORE * added
    return is_unlikely or tagged(sentence, Context()).doubt > _LIKELY


def _is_slip(task: Task, sentence: str, edit: Edit) -> bool:
    """In copying a word that was given, and not into another word."""
    typed = sentence[edit.start : edit.end].lower()
    return has_part(task.sentence, edit.replacement) and not word_level(typed)


def _alike(one: str, other: str) -> bool:
    return bool(headwords(re.sub(r"\ban\b", "a", one)) & headwords(re.sub(r"\ban\b", "a", other)))


def _has_subject(text: str) -> bool:
    return any(token.dep_ in _SUBJECTS for token in parse(text).tokens)


def _is_two_guesses(sentence: str, model: str, key: str) -> bool:
    def count(text: str) -> int:
        words = plain(text).replace("going to ", "").split()
        return sum(word == "or" or _alike(word, key.split()[-1]) for word in words)

    return count(sentence) > max(count(model), 1)


def _says_the_same(sentence: str, model: str, has_key: bool) -> bool:
    """With the model's own word, it may leave something out. It may never put one for another."""
    wanted = [token for token in parse(model).tokens if token.pos_ in _CONTENT]
    lost = [token for token in wanted if not uses(sentence, token.text)]
    own = (token for token in parse(sentence).tokens if token.pos_ in _CONTENT)
    if lost and not all(uses(model, token.text) for token in own):
        return False
    # A pronoun may stand for the subject.
    lost = [each for each in lost if {each.dep_, each.head.dep_}.isdisjoint(_SUBJECTS)]
    is_enough = 2 * len(lost) < len(wanted) if has_key else not lost
    return (is_enough or not wanted) and is_negative(sentence) == is_negative(model)
