"""An activity of several turns: the learner recalls the lesson's words."""

from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.answers import uses
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.turn import Response, Turn

WORDS = 3


class Recall(Activity):
    def make(self, setting: Setting, planned: Planned) -> Task | None:
        if len(setting.words) < WORDS:
            return None
        return Task(say="Tell me a word from today's lesson.", state={"recalled": []})

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        recalled = task.state["recalled"]
        left = [each.word for each in setting.words if each.word not in recalled]
        if new := [word for word in left if uses(turn.text, word)]:
            recalled += new
            response.said.append(setting.phrase("right"))
        elif left:
            recalled.append(left[0])
            response.said.append(f"Here is one of them: {left[0]}.")
        if len(recalled) >= WORDS or not left:
            return True
        task.say = "Tell me another one."
        self.ask(setting, task, response)
        return False
