"""Free conversation: the robot reacts, and asks one thing at a time."""

from tutorbot_english.words import sentence_spans
from tutorbot_language.questions import TALK, question_in
from tutorbot_tutor import answers
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.conversation import memory
from tutorbot_tutor.conversation.base import WAVE, Talking, gesture, hello, withhold
from tutorbot_tutor.conversation.moves import FAREWELL, move_in
from tutorbot_tutor.conversation.recasts import checked_turn, take_errors
from tutorbot_tutor.conversation.reply import Reply
from tutorbot_tutor.conversation.thread import Thread
from tutorbot_tutor.corrections import is_nonsense
from tutorbot_tutor.learner import Planned, Task
from tutorbot_tutor.turn import Response, Turn

# Of a longer turn, only the end is answered and corrected.
_MOST_SENTENCES, _MOST_CHARACTERS = 4, 400


class Conversation(Talking):
    def make(self, setting: Setting, planned: Planned) -> Task:
        if readiness := setting.writers.readiness:
            # It loads while the learner thinks of a first answer.
            readiness.is_ready()
        reply = Reply(setting, Thread(level=setting.learner.level))
        reply.said.append(hello(setting))
        reply.open(planned.text)
        task = Task(say="")
        reply.keep(task)
        task.state["opening"] = reply.said
        return task

    def ask(self, setting: Setting, task: Task, response: Response, in_full: bool = True) -> None:
        if opening := task.state.pop("opening", []):
            response.said += opening
            gesture(setting, response, WAVE)
        super().ask(setting, task, response, in_full)

    def answer(self, setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
        reply, text = Reply(setting, Thread.model_validate(task.state["thread"])), turn.text
        wish = question_in(text)
        if wish and wish.kind == TALK:
            reply.open(wish.subject)
        elif answers.is_lost(text):
            reply.ask_another()
        elif (move := move_in(text)) == FAREWELL:
            return True
        elif move:
            memory.forget(setting.learner, text)
            withhold(move, response)
            reply.turn_from(move)
        elif not answers.is_english(text):
            return self.ask_again(setting, task, response, "in_english" if text else "pardon")
        elif is_nonsense(checked := checked_turn(setting, _end_of(text), task.say)):
            return self.ask_again(setting, task, response, "no_sense")
        else:
            reply.take_up(checked, take_errors(setting, turn, checked, response))
            memory.note(setting.learner, checked.corrected, setting.now)
            gesture(setting, response, reply.gesture)
        return self._say(setting, task, reply, response)

    def skip(self, setting: Setting, task: Task, response: Response) -> bool:
        reply = Reply(setting, Thread.model_validate(task.state["thread"]))
        reply.said.append(setting.phrase("skip"))
        reply.change_subject()
        return self._say(setting, task, reply, response)

    def hint(self, setting: Setting, task: Task, response: Response) -> None:
        response.hint = setting.phrase("talk_hint")
        response.said += [response.hint, task.say]

    def _say(self, setting: Setting, task: Task, reply: Reply, response: Response) -> bool:
        reply.keep(task)
        response.said += reply.said
        self.ask(setting, task, response)
        return False


def _end_of(text: str) -> str:
    starts = [start for start, _ in sentence_spans(text)][-_MOST_SENTENCES:] or [0]
    return text[next((at for at in starts if len(text) - at <= _MOST_CHARACTERS), starts[-1]) :]
