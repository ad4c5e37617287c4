"""Put the words in order."""

from tutorbot_tutor.answers import is_among
from tutorbot_tutor.exercises.base import Mark, Setting, beginning, grammar_task, is_as_natural
from tutorbot_tutor.exercises.other_orders import other_orders
from tutorbot_tutor.learner import Choice, Planned, Task

# Nobody can hold more in mind, so a long sentence is cut into runs of words.
_MOST_PIECES = 7


class WordOrder:
    def make(self, setting: Setting, planned: Planned) -> Task | None:
        for text, source in setting.statements(planned.word, setting.grammar):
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
        is_moved, is_exchanged = (is_among(answer, orders) for orders in other_orders(model))
        return Mark((is_moved or is_exchanged) and is_as_natural(setting, answer, model, is_moved))
