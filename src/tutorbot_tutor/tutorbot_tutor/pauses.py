"""The break that a concern begins. Nothing that is said in it is marked."""

from dataclasses import replace

from tutorbot_english.words import sentence_spans
from tutorbot_safeguarding.replies import RESUME, Replies
from tutorbot_tutor import answers
from tutorbot_tutor.activities import activity
from tutorbot_tutor.conversation import memory
from tutorbot_tutor.learner import Learner, Pause, Task
from tutorbot_tutor.records.store import Concern
from tutorbot_tutor.turn import Turn

CONFIDE = "confide"

# The robot's own microphone is everyone's, and the pupil may have gone to find an adult.
_AT_ROBOT_S = 300.0
# How long a turn may have been on its way. Beyond that, the clock was set back.
_OVERTAKEN_S = 120.0
# An answer of this many words is too much to ask for twice.
_LONG_WORDS = 25
_SMALL_WORDS = {"a", "an", "the", "be", "do"}


def concern_of(learner: Learner, turn: Turn, replies: Replies) -> Concern | None:
    """What is to be stored for the teacher, if anything. It begins the break."""
    session = learner.session
    task = session.task if session else None
    pause = None if _has_lapsed(learner, turn) else learner.pause
    if not session:
        learner.pause = pause
    is_telling = _is_in_break(learner, turn) and not replies.going_on_by(turn.action, turn.text)
    if not (turn.concern or (pause and is_telling and turn.text)):
        return None
    if task and _is_tasks_own(turn.text, task):
        return None
    memory.forget(learner, turn.text)
    learner.pause = pause or Pause(at=turn.at)
    learner.pause.last_at = max(learner.pause.last_at, turn.at)
    if session and task and not pause:
        task.breaks, task.unconfirmed = task.breaks + 1, ""
        is_test_answer = session.is_test and activity(task.kind).is_open
        learner.pause.task = task.say
        is_kept = is_test_answer or activity(task.kind).is_long
        learner.pause.answer = turn.text if is_kept and _is_long(turn.text) else ""
    kind, asked = turn.concern or "", task.say if task else ""
    return Concern(turn.at, kind, turn.text, asked, turn.confidence < 1, turn.is_at_robot)


def going_on(learner: Learner, turn: Turn, replies: Replies) -> tuple[Turn, Pause | None]:
    """For a turn that is no concern: what it stands for, and the break that it ends."""
    if not _is_in_break(learner, turn):
        return turn, None
    task = learner.session.task if learner.session else None
    pause, learner.pause = learner.pause, None
    if task and turn.text and _is_tasks_own(turn.text, task):
        return turn, None
    action = replies.going_on_by(turn.action, turn.text) or RESUME
    return replace(turn, action=action, text=""), pause


def harmless_part(answer: str, replies: Replies) -> str:
    """What may count towards a band, of a long answer that began a break."""
    sentences = (answer[start:end] for start, end in sentence_spans(answer))
    rest = " ".join(each for each in sentences if not replies.concern_in(each))
    return rest if _is_long(rest) and not replies.concern_in(rest) else ""


def _is_in_break(learner: Learner, turn: Turn) -> bool:
    """A concern overtakes earlier turns, and the end of a motion is none of the learner's doing."""
    if not learner.pause or turn.action in ("performed", "instructed"):
        return False
    return not 0 < learner.pause.at - turn.at < _OVERTAKEN_S


def _has_lapsed(learner: Learner, turn: Turn) -> bool:
    return bool(
        learner.pause and turn.is_at_robot and turn.at - learner.pause.last_at > _AT_ROBOT_S
    )


def _is_tasks_own(text: str, task: Task) -> bool:
    """Whether it is what the task asks for, right or wrong, with no word of the learner's own."""
    if not task.expected:
        return False
    if answers.is_among(text, task.expected):
        return True
    words = [answers.headwords(word) for word in answers.plain(text).split()]
    return any(
        2 * len(words) > len(each.split())
        and answers.is_negative(text) == answers.is_negative(each)
        and all(forms & (answers.headwords(each) | _SMALL_WORDS) for forms in words)
        for each in task.answers
    )


def _is_long(text: str) -> bool:
    return len(text.split()) >= _LONG_WORDS
