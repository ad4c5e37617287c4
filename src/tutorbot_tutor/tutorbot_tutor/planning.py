"""Chooses a learner's next lesson, and lays out its tasks."""

from collections.abc import Collection
from itertools import cycle

from tutorbot_tutor import course, mastery, slips
from tutorbot_tutor.activities import activity
from tutorbot_tutor.learner import Learner, Planned, Session
from tutorbot_tutor.lesson import FREE_TALK, LEVELS, PLACEMENT, POST_TEST, PRE_TEST, SPECIAL, Lesson
from tutorbot_tutor.stories.plan import story_plan

PLACEMENT_TURNS = 12

_FORMS = ("test-a", "test-b")
_WORD_REVIEWS, _STRETCHES = 2, 2
# New words are met this many at a time, and some of them are then used in a sentence.
_MET_TOGETHER, _USED_OF_THOSE = 4, 2
# For a lesson that lists no activities, such as a word list.
_FOR_EACH_WORD = ("repeat", "order", "repeat", "gap", "use", "fix")


def next_lesson(learner: Learner, has_screen: bool) -> str:
    lessons, _ = course.lessons()
    if assigned := [name for name in learner.assigned if name in lessons or name in SPECIAL]:
        return assigned[0]
    if not learner.is_placed:
        return PLACEMENT
    # Someone who has read a placement test, or has no screen, has no use for pictures alone.
    reads = PLACEMENT in learner.finished or not has_screen
    own = [
        name
        for name, lesson in lessons.items()
        if (lesson.kind, lesson.level) == ("lesson", learner.level)
        and not (lesson.draft or (reads and lesson.is_for_non_readers))
    ]
    # Those never done, in order; then the one done longest ago.
    return min(own, key=lambda name: name in learner.finished and 1 + learner.finished.index(name))


def picture_lesson(learner: Learner) -> str:
    """One to offer beside the placement test, which a child who cannot read cannot take."""
    names = (
        name
        for name, lesson in course.lessons()[0].items()
        if lesson.is_for_non_readers and not (lesson.draft or name in learner.finished)
    )
    return "" if learner.is_placed else next(names, "")


def session_for(learner: Learner, name: str, now: float, topic: str = "") -> Session:
    if name == PLACEMENT:
        kinds = ["talk"] * 2 + ["choose"] * (PLACEMENT_TURNS - 2)
        return Session(lesson="", kind="placement", plan=[Planned(kind=kind) for kind in kinds])
    if name in (PRE_TEST, POST_TEST):
        # Half the learners meet the forms in each order, so that neither flatters the gain.
        form = _FORMS[(int(learner.id, 16) + (name == POST_TEST)) % 2]
        plan = _questions(course.lesson(form))
        return Session(lesson=form, kind="pre" if name == PRE_TEST else "post", plan=plan)
    lesson = course.lesson(name)
    if lesson.kind == "conversation":
        goals = [
            Planned(kind="role_play", lesson=name, text=str(n)) for n in range(len(lesson.goals))
        ]
        free = Planned(kind="conversation", lesson=name, text=topic or lesson.topic)
        return Session(lesson=name, kind="conversation", plan=goals or [free])
    if lesson.kind in ("test", "exam"):
        return Session(lesson=name, kind="practice", plan=_questions(lesson))
    writing = [Planned(kind="write", lesson=name, text=lesson.writing)] * bool(lesson.writing)
    if lesson.kind != "lesson":
        return Session(lesson=name, kind="lesson", plan=story_plan(name, lesson) + writing)
    plan = _activities(name, lesson)
    if not lesson.is_for_non_readers:
        above = LEVELS[LEVELS.index(learner.level) + 1 :][:1]
        stretch = [Planned(kind="choose", text=level) for level in above] * _STRETCHES
        plan = _reviews(learner, name, now) + plan + stretch
    return Session(lesson=name, kind="lesson", plan=plan + writing)


def assigned_name(session: Session) -> str:
    """The name under which the session is assigned."""
    named = {"placement": PLACEMENT, "pre": PRE_TEST, "post": POST_TEST}
    return named.get(session.kind, session.lesson)


def is_kept(session: Session) -> bool:
    """If it is left. A test's answers are assessed only together, and a draft is much work."""
    return session.is_test or bool(session.task and activity(session.task.kind).is_long)


def lessons_finished(learner: Learner) -> int:
    """How many different ones. Tests are not lessons, or a control group would have had some."""
    return sum(name not in (*SPECIAL, FREE_TALK) for name in learner.finished)


def _questions(lesson: Lesson) -> list[Planned]:
    return [
        Planned(kind="long" if part.long else "question", text=text, say=part.say * (at == 0))
        for part in lesson.parts
        for at, text in enumerate(part.questions)
    ]


def _activities(name: str, lesson: Lesson) -> list[Planned]:
    words = [word.word for word in lesson.words]
    pictured = [word.word for word in lesson.words if word.picture]
    kinds: list[str] = list(lesson.activities)
    plan: list[Planned] = []
    for kind in kinds:
        fitting = pictured if activity(kind).needs_picture and pictured else words
        word = "" if activity(kind).uses_body else _least_used(fitting, plan, kind)
        plan.append(Planned(kind=kind, lesson=name, word=word))
    if not kinds:
        plan = _new_words(name, [word.word for word in lesson.words if word.chinese("en")])
    practised = {planned.word for planned in plan if activity(planned.kind).practises_word}
    left = [word for word in words if word not in practised]
    spare = cycle(["point"] if lesson.is_for_non_readers else _FOR_EACH_WORD)
    plan += [Planned(kind=next(spare), lesson=name, word=word) for word in left]
    talk = [Planned(kind="talk", lesson=name, word=words[0])] * 2 * (not kinds)
    return talk + plan


def _new_words(name: str, words: list[str]) -> list[Planned]:
    """Each is shown with the teacher's meaning, and is asked for by it a little later."""
    plan, in_sentences = [], cycle(_FOR_EACH_WORD)
    for at in range(0, len(words), _MET_TOGETHER):
        met = words[at : at + _MET_TOGETHER]
        plan += [Planned(kind="repeat", lesson=name, word=word, is_new=True) for word in met]
        # Neither in the order in which they were met, nor the last one first.
        plan += [Planned(kind="meaning", lesson=name, word=w) for w in met[::2] + met[1::2]]
        plan += [
            Planned(kind=next(in_sentences), lesson=name, word=w) for w in met[:_USED_OF_THOSE]
        ]
    return plan


def _least_used(words: Collection[str], plan: list[Planned], kind: str) -> str:
    def uses(word: str) -> tuple[int, int]:
        kinds = [planned.kind for planned in plan if planned.word == word]
        return kinds.count(kind), sum(activity(each).practises_word for each in kinds)

    return min(words, key=lambda word: (sum(uses(word)), uses(word)))


def _reviews(learner: Learner, name: str, now: float) -> list[Planned]:
    lessons, _ = course.lessons()
    lessons.pop(name, None)
    words = [
        Planned(kind="meaning", lesson=source, word=word)
        for word in mastery.due(learner.words, now)
        if (source := learner.words[word].lesson) in lessons
        and any(each.word == word for each in lessons[source].words)
    ]
    points = [
        Planned(kind="fix", lesson=source, word=lessons[source].words[0].word)
        for point in mastery.due(learner.grammar, now)
        for source in (learner.grammar[point].lesson, *reversed(learner.finished))
        if source in lessons and lessons[source].grammar == point and lessons[source].words
    ]
    return words[:_WORD_REVIEWS] + points[:1] + slips.review(learner, now)
