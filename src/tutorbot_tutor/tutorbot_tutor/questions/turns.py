"""Takes a question as a turn. It costs no try, but is a hint if it gives the task away."""

from functools import partial

from tutorbot_english.checking.checker import check
from tutorbot_language.questions import TALK, Question, chinese_in, question_in
from tutorbot_tutor import answers
from tutorbot_tutor.activities import activity
from tutorbot_tutor.activities.base import Setting
from tutorbot_tutor.learner import LastAnswer, Learner, Session, Task
from tutorbot_tutor.questions.answering import Answer, Context, answer, script_of, teach_chinese
from tutorbot_tutor.questions.reference import phrase
from tutorbot_tutor.turn import Response, Turn

# The matcher may have taken a question for one of these controls.
_MAY_ASK = ("answer", "hint", "repeat", "slower")
# An answer of this many words is too much to ask for twice.
_LONG_WORDS = 25


def take_question(setting: Setting, task: Task, turn: Turn, response: Response) -> bool:
    """Says whether that was all that the turn held."""
    text, is_lesson = turn.text, not setting.session.is_test
    if turn.action not in _MAY_ASK or not text or _is_attempt(text, task):
        return False
    question = question_in(text, may_follow=is_lesson)
    if question and question.kind == TALK:
        return _put_off(question, setting, task, response)
    if question and _is_left_to_task(question, task, turn, is_lesson):
        return False
    if question and not is_lesson:
        response.said += [phrase("not_in_tests"), task.say]
        return True
    found = None
    if question:
        found = answer(question, _context(setting, task, text))
    elif is_lesson and turn.action == "answer" and chinese_in(text):
        found = _teach(setting, task, text)
    if not found:
        return False
    task.looked_up = found.word or task.looked_up
    response.hint = found.text
    response.said.append(found.text)
    last = setting.session.last_answer
    if question and question.kind == "why" and not question.subject and last and task.tries:
        # The task is still open, so its hint is as much of the reason as can be given.
        activity(task.kind).hint(setting, task, response)
        return True
    task.hints += _gives_away(found, task)
    activity(task.kind).ask(setting, task, response, in_full=False)
    return True


def answer_alone(learner: Learner, text: str) -> str:
    """The answer to a question that is asked outside any lesson. Empty if it is none."""
    question = question_in(text)
    if not (question and question.stands_alone):
        return ""
    checker = partial(check, simply=learner.level == "beginner", quick=True)
    language = script_of(text, learner.language)
    found = answer(question, Context(learner.level, language, learner.spelling, check=checker))
    return found.text if found else ""


def warm_up() -> None:
    """Reads the examples and the dictionaries, for which the first learner should not wait."""
    for text in ("How do you spell skool?", "How do you say 水壺?"):
        if question := question_in(text):
            answer(question, Context())


def remember(session: Session, task: Task, turn: Turn, response: Response) -> None:
    """Keeps what "why is it wrong?" will be about."""
    if response.feedback or turn.action == "answer":
        session.last_answer = LastAnswer(feedback=response.feedback, point=task.point)


def _put_off(wish: Question, setting: Setting, task: Task, response: Response) -> bool:
    """A wish to converse must wait for a lesson's end. Elsewhere it is the task's to take."""
    if is_put_off := setting.session.kind == "lesson" and not wish.is_loose:
        response.said.append(setting.phrase("talk_later"))
        activity(task.kind).ask(setting, task, response, in_full=False)
    return is_put_off


def _is_attempt(text: str, task: Task) -> bool:
    """A task may be to say "How do you spell it?", and the learner may get a word of it wrong."""
    if answers.is_among(text, task.expected):
        return True
    return any(question_in(each) and _overlaps(text, each) for each in task.answers[:1])


def _is_left_to_task(question: Question, task: Task, turn: Turn, is_lesson: bool) -> bool:
    if question.kind == "check" and question.subject:
        # "Went, is that right?" is a try: otherwise every choice could be tested for nothing.
        is_try = any(_overlaps(question.subject, each) for each in task.expected)
        is_word = " " not in question.subject
        is_hedged = question.is_loose and (is_try or not is_lesson)
        return is_hedged or bool(task.answers and is_word)
    if question.is_loose and activity(task.kind).expects_questions:
        # In a shop, "What is the price?" asks for no meaning, unless the robot used that word.
        return not (question.subject and answers.uses(f"{task.say} {task.cue}", question.subject))
    if not is_lesson:
        return question.is_loose or (turn.action != "answer" and not question.subject)
    return turn.action == "hint" and question.kind == "example" and not question.subject


def _teach(setting: Setting, task: Task, text: str) -> Answer | None:
    if len(text.split()) >= _LONG_WORDS:
        return None
    found = teach_chinese(text, _context(setting, task, text))
    # Round the answer to a drill, unknown Chinese is likelier to be a remark.
    return found if found and (found.is_known or not task.answers) else None


def _context(setting: Setting, task: Task, text: str) -> Context:
    learner, layout = setting.learner, activity(task.kind).layout
    examples = map(setting.spelt, setting.lesson.examples if setting.lesson else [])
    is_about_word = not task.sentence or answers.is_among(task.sentence, [task.word])
    return Context(
        level=learner.level,
        language=script_of(text, learner.language),
        spelling=learner.spelling,
        words=setting.words,
        examples=[
            each
            for each in examples
            if setting.sentences.allows(each) and not answers.is_among(each, task.answers)
        ],
        word=task.looked_up or task.word * is_about_word,
        prompt=task.sentence or task.cue or task.say,
        layout=layout,
        last=setting.session.last_answer,
        check=setting.check_own,
    )


def _gives_away(found: Answer, task: Task) -> bool:
    """Whether it shows a word that the learner was to find, or rules out a choice."""
    given = set(answers.plain(task.sentence).split())
    hidden = set(answers.plain(" ".join(task.expected)).split()) - given
    return not hidden.isdisjoint(answers.plain(found.shown).split())


def _overlaps(text: str, model: str) -> bool:
    words, known = answers.plain(text).split(), answers.headwords(model)
    return 2 * sum(bool(answers.headwords(word) & known) for word in words) > len(words)
