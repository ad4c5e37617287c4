"""One page of a story, read aloud at the speed that the learner chooses."""

import re
from typing import Any

from tutorbot_tutor.activities.base import Activity, Setting
from tutorbot_tutor.answers import headwords, is_among, plain, uses
from tutorbot_tutor.learner import Choice, Planned, Task
from tutorbot_tutor.lesson import Language, Lesson
from tutorbot_tutor.turn import Response, Turn

_SPEEDS = {"Slow": ("🐢", 0.7), "Normal": ("🚶", 1.0), "Fast": ("🐇", 1.2)}
_NEXT = "Next"
_WORD = re.compile(r"([A-Za-z]+(?:['-][A-Za-z]+)*)")


class Read(Activity):
    layout = "read"
    in_lessons = False

    def introduction(self, setting: Setting) -> str:
        return "" if setting.session.done else setting.phrase("story")

    def make(self, setting: Setting, planned: Planned) -> Task:
        speeds = [Choice(text=name, picture=picture) for name, (picture, _) in _SPEEDS.items()]
        choices = [*speeds, Choice(text=_NEXT, picture="▶️")]
        state = {"rate": setting.session.rate}
        return Task(say=planned.text, choices=choices, source="bank", state=state)

    def view(self, task: Task, lesson: Lesson | None, language: Language) -> dict[str, Any]:
        speed = min(_SPEEDS, key=lambda name: abs(_SPEEDS[name][1] - task.state["rate"]))
        return {"page": glossed(task.say, lesson, language), "chosen": speed}

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        # A word's meaning is not to be followed by the whole page.
        if in_full or task.state["rate"] != setting.session.rate:
            task.state["rate"] = setting.session.rate
            super().ask(setting, task, response)
            response.said.append("" if setting.has_screen else setting.phrase("read_on"))

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        for name, (_, rate) in _SPEEDS.items():
            if is_among(turn.text, [name]):
                setting.session.rate = rate
                self.ask(setting, task, response)
                return False
        page = set(plain(task.say).split())
        is_read_aloud = 2 * len(page & headwords(turn.text)) > len(page)
        if not (is_over := is_among(turn.text, [_NEXT]) or is_read_aloud):
            self.hint(setting, task, response)
        return is_over

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        return True

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        response.hint = setting.phrase("read_on")
        response.said.append(response.hint)


def glossed(text: str, lesson: Lesson | None, language: Language) -> list[dict[str, Any]]:
    """The text in pieces. A word has its `meaning`, which is empty unless the lesson lists it."""
    parts = _WORD.split(text)
    words, meanings = parts[1::2], dict[int, str]()
    listed = [each for each in (lesson.words if lesson else []) if each.chinese(language)]
    # The longest last, so that "ice cream" wins over "ice".
    for each in sorted(listed, key=lambda each: len(each.word)):
        wanted = _WORD.findall(each.word)
        for at in range(len(words) - len(wanted) + 1):
            if all(uses(words[at + n], word) for n, word in enumerate(wanted)):
                meaning = " ".join(filter(None, [each.picture, each.word, each.chinese(language)]))
                meanings |= dict.fromkeys(range(at, at + len(wanted)), meaning)
    return [
        {"text": part, "meaning": meanings.get(at // 2, "")} if at % 2 else {"text": part}
        for at, part in enumerate(parts)
    ]
