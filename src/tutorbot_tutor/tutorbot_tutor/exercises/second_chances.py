"""Tasks made from a sentence of the learner's own that was corrected."""

from rapidfuzz.distance import Prefix

from tutorbot_english.language_model import as_read
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.exercises.fix_error import FixError
from tutorbot_tutor.exercises.repeat import Repeat
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.slips import LATER_S
from tutorbot_tutor.turn import Response, Turn


class SayBack(Repeat):
    in_lessons = is_scored = False

    def make(self, setting: Setting, planned: Planned) -> Task:
        text = as_read(planned.text)
        return Task(
            say=setting.phrase("say_back", sentence=text),
            sentence=text,
            answers=[text],
            state={"follow_up": setting.session.follow_up},
        )

    def take(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        is_over = super().take(setting, task, turn, response)
        # The talk goes on from the answer that was corrected.
        setting.session.follow_up = task.state["follow_up"]
        return is_over


class OwnError(FixError):
    in_lessons = False

    def make(self, setting: Setting, planned: Planned) -> Task | None:
        for slip in setting.learner.slips:
            if slip.right == planned.text and setting.sentences.allows(slip.right):
                slip.due_at = setting.now + LATER_S
                wrong, right = as_read(slip.wrong), as_read(slip.right)
                words = right.split()
                mended = words[Prefix.similarity(wrong.split(), words[:-1])]
                return Task(
                    say=setting.phrase("own_error", sentence=wrong),
                    sentence=wrong,
                    answers=[right, mended.strip(".,?!")],
                    hint=slip.reason,
                    state={"slip": slip.right},
                )
        setting.learner.slips = [e for e in setting.learner.slips if e.right != planned.text]
        return None

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        is_over, learner = super().answer(setting, task, turn, response), setting.learner
        if response.is_right and not task.hints:
            learner.slips = [each for each in learner.slips if each.right != task.state["slip"]]
        return is_over
