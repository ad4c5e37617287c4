"""Put the words in order."""

import re

from tutorbot_english.language_model import as_read, language_model
from tutorbot_english.parsing import parse
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.answers import is_among, readings
from tutorbot_tutor.exercises.base import Exercise, beginning, grammar_task
from tutorbot_tutor.exercises.statements import statements
from tutorbot_tutor.exercises.variants import is_suspect
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.marking import Mark

# Nobody can hold more in mind, so a long sentence is cut into runs of words.
_MOST_PIECES = 7


class WordOrder(Exercise):
    layout = "order"
    is_sentence_drill = offers_pieces = True

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        for text, source in statements(setting, planned.word, setting.grammar):
            words = text.rstrip(".?!").replace(",", "").split()
            run = -(-len(words) // _MOST_PIECES)
            pieces = [" ".join(words[at : at + run]) for at in range(0, len(words), run)]
            if len(set(pieces)) < 3:
                continue
            mixed = pieces
            while mixed[0] == pieces[0]:
                mixed = setting.rng.sample(pieces, len(pieces))
            return grammar_task(
                setting,
                planned,
                text,
                source,
                say=setting.phrase("order", choices=", ".join(mixed)),
                choices=[Choice(text=piece) for piece in mixed],
                answers=[text],
                hint=beginning(setting, text),
            )
        return None

    def mark(self, setting: Setting, task: Task, answer: str) -> Mark:
        model = task.answers[0]
        if is_among(answer, [model]):
            return Mark(True)
        if _bags(answer).isdisjoint(_bags(model)):
            return Mark(False)
        written = _cased_as(model, answer.strip(" .?!"))
        ended = [as_read(written + mark) for mark in ".?"]
        _, sentence = max(zip(language_model().log_probabilities(ended), ended, strict=True))
        if is_suspect(sentence, model) or (checked := setting.check(sentence)).grammar_edits:
            return Mark(False)
        return Mark(True, checked)


def _bags(text: str) -> set[tuple[str, ...]]:
    return {tuple(sorted(each.split())) for each in readings(text)}


def _cased_as(model: str, answer: str) -> str:
    # The first word's capital goes with it only if it is a name's.
    words = re.findall(r"\w+", model)[parse(model).tokens[0].pos_ != "PROPN" :]
    cased = {word.lower(): word for word in ["I", *reversed(words)]}
    return re.sub(r"\w+", lambda word: cased.get(word[0], word[0]), answer.lower())
