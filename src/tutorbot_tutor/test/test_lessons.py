import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorbot_runtime.steps import Step
from tutorbot_tutor import answers, course, mastery, planning
from tutorbot_tutor.learner import Learner, Task
from tutorbot_tutor.script import Script
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.teaching import CONTROLS

PICTURES = "beginner-01-animals"


@pytest.fixture
def doing(pupil):
    """A pupil who has started a lesson of these activities."""

    def start(*activities, grammar="past_simple", **options):
        course.save(
            "own",
            f"title: {{en: Own}}\nlevel: beginner\ngrammar: {grammar}\n"
            f"activities: [{', '.join(activities)}]\n"
            "words: [{word: football, picture: ⚽, zh-Hant: 足球}]\n"
            "examples: [We played football yesterday., She plays football with Ken.]\n"
            "questions: ['What did you do yesterday?']",
        )
        learner = pupil(**options)
        learner.opening = learner.do("start", lesson="own")
        return learner

    return start


@pytest.fixture
def facing(doing, tutor):
    """A pupil who has been set this very task."""

    def start(**fields):
        learner = doing("talk", "use")

        def set_task(record):
            record.session.task = Task(say="Go on.", lesson="own", **fields)
            return None, ()

        tutor.store.change(learner.id, set_task)
        return learner

    return start


def test_an_answer_from_a_chinese_keyboard_is_corrected_like_any_other(doing):
    plain = doing("talk", "use").say("I like cats. She don't like dogs.")
    wide = doing("talk", "use").say("I like cats。She don‘t like dogs。")
    assert wide.feedback == plain.feedback
    assert wide.feedback.sentence == "She doesn't like dogs."


@pytest.mark.parametrize("kind", ["repeat", "gap", "order", "fix", "tense"])
def test_the_model_answer_is_accepted_however_it_is_typed(doing, kind):
    learner = doing(kind, "use")
    assert learner.task.kind == kind
    assert learner.say(f" {learner.task.answers[0].lower().rstrip('.')}  ").is_right


GAP = {
    "kind": "gap",
    "sentence": "She ___ to the park.",
    "answers": ["She went to the park.", "went"],
}
ORDER = {"kind": "order", "answers": ["We played football yesterday."]}
FIX = {"kind": "fix", "sentence": "The boy like milk.", "answers": ["The boy likes milk.", "likes"]}
SHORT_FIX = {"kind": "fix", "sentence": "He are happy.", "answers": ["He is happy.", "is"]}
PERFECT = {"answers": ["She has played football today."]}
REPEAT = {
    "kind": "repeat",
    "sentence": "I don't have two colours.",
    "answers": ["I don't have two colours."],
}


@pytest.mark.parametrize(
    ("task", "answer", "is_right"),
    [
        (GAP, "went", True),
        (GAP, "goes", True),
        (GAP, "She is going to the park", True),
        (GAP, "go", False),
        (GAP, "ate", False),
        (ORDER, "yesterday we played football", True),
        (ORDER, "football we yesterday played", False),
        (FIX, "The boys like milk.", True),
        (FIX, "The boy liked milk.", True),
        (FIX, "The boy like milk.", False),
        (FIX, "The boy liking milk.", False),
        (FIX, "The boy.", False),
        (FIX, "The boy is here.", False),
        (SHORT_FIX, "Thank you", False),
        (SHORT_FIX, "They are happy.", True),
        (PERFECT | {"kind": "order"}, "She's played football today", True),
        (PERFECT | {"kind": "order"}, "Today she's played football", True),
        (GAP, "She's going to the park", True),
        (REPEAT, "i do not have 2 colors", True),
        (REPEAT, "I have two colours.", False),
    ],
)
def test_every_reasonable_answer_is_accepted_and_no_other(facing, task, answer, is_right):
    assert facing(**task).say(answer).is_right is is_right


@pytest.mark.parametrize(
    ("answer", "model", "is_same"),
    [
        ("She's played", "She has played.", True),
        ("She has played", "She's played.", True),
        ("She'd feel", "She would feel.", True),
        ("I'd never seen it", "I had never seen it.", True),
        ("She's tired because she's run", "She is tired because she has run.", True),
        ("Tom's playing", "Tom is playing.", True),
        ("Tom is bag", "Tom's bag.", False),
        ("She's a cat", "She has a cat.", False),
        ("She is played", "She has played.", False),
    ],
)
def test_a_contraction_stands_for_whichever_word_fits(answer, model, is_same):
    assert answers.is_among(answer, [model]) is is_same


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("It is a cat", True),
        ("It is a dog", False),
        ("I can see a dog there", False),
        ("It is a zebra", False),
        ("I went shopping with my mother", None),
    ],
)
def test_a_word_in_a_whole_sentence_is_an_answer_and_not_small_talk(pupil, answer, is_right):
    learner = pupil()
    learner.do("start", lesson=PICTURES)
    assert learner.task.word == "cat"
    assert learner.say(answer).is_right is is_right


def test_an_answer_that_sounds_like_a_control_is_an_answer(facing):
    learner = facing(
        kind="gap", sentence="I am ___ than you.", answers=["I am slower than you.", "slower"]
    )
    assert learner.do("slower", "slower").is_right


def test_one_error_is_corrected_in_a_turn_and_the_talk_goes_on(doing):
    learner = doing("talk", "talk")
    response = learner.say("Yesterday I play football. My brother like it.")
    assert (response.feedback.wrong, response.feedback.right) == ("play", "played")
    assert "likes" not in response.reply
    assert response.reply.endswith("?")


def test_an_uncertain_hearing_is_confirmed_before_it_counts(facing):
    learner = facing(**GAP)
    assert "Is that what you said?" in learner.say("go", confidence=0.6).reply
    assert "again" in learner.say("no").reply
    assert learner.record.session.marked == 0
    learner.say("go", confidence=0.6)
    assert learner.say("Yes.").is_right is False


def test_the_record_holds_the_words_that_were_confirmed(facing, tutor):
    learner = facing(**GAP)
    learner.say("go", confidence=0.6)
    learner.say("Yes.")
    last = tutor.store.transcript(learner.id)[-1]
    assert (last.answer, last.is_right) == ("go", False)


@pytest.mark.parametrize("has_screen", [True, False])
@pytest.mark.parametrize(
    ("text", "confidence"), [("She are happy.", 0.01), (" ".join(["She are happy."] * 9), 0.6)]
)
def test_a_test_answer_with_errors_counts_even_if_it_cannot_be_said_back(
    pupil, text, confidence, has_screen
):
    learner = pupil()
    learner.do("start", lesson="pre-test")
    asked = learner.do("answer", text, confidence=confidence, has_screen=has_screen)
    assert text[:12] not in asked.reply
    assert learner.record.session.answers == []
    learner.do(
        "answer", "Yes" if has_screen else text, confidence=confidence, has_screen=has_screen
    )
    assert learner.record.session.answers == [text]


def test_unfit_words_are_never_said_back(doing):
    for text in ("He want to kill his teacher.", "She are a stupid idiot."):
        for confidence in (0.5, 1.0):
            reply = doing("talk", "use").say(text, confidence).reply
            assert not any(word in reply for word in ("kill", "idiot"))


def test_a_vetoed_sentence_is_not_used(doing, tutor):
    tutor.store.set_vetoed("what did you do yesterday", True)
    reply = doing("talk", "use").opening.reply
    tutor.store.set_vetoed("what did you do yesterday", False)
    assert "What did you do yesterday?" not in reply
    assert "What did you do yesterday?" in doing("talk", "use").opening.reply


def test_a_description_is_checked_against_what_the_robot_did(doing):
    learner = doing("did", "use", has_robot=True)
    steps = tuple(learner.opening.steps)
    assert steps
    assert learner.say(learner.task.answers[0]).is_right is None
    assert learner.do("performed", steps=steps).reply == "What did I do?"
    assert learner.say("You ate a banana.").is_right is False
    assert learner.say(learner.task.answers[0]).feedback.verdict == "right"


def test_after_a_stop_the_lesson_goes_on_without_the_body(doing):
    learner = doing("did", "doing", "did", "use", has_robot=True)
    response = learner.do("performed", steps=tuple(learner.opening.steps), cause="stopped")
    assert (response.steps, learner.task.kind) == ([], "use")


@pytest.mark.parametrize("following", ["use", "will", "instruct", "did"])
def test_a_stop_in_a_will_task_rests_the_body_too(doing, following):
    learner = doing("will", following, "did", "use", has_robot=True)
    steps = tuple(learner.say(learner.task.answers[0]).steps)
    assert learner.do("performed", steps=steps, cause="stopped").steps == []
    session = learner.record.session
    left = [planned.kind for planned in session.plan[session.done :] if planned.kind != "choose"]
    assert left == ["use"] * (1 + (following == "use"))


def test_what_the_robot_did_is_asked_straight_after_a_will_task(doing):
    learner = doing("will", "did", "use", has_robot=True)
    steps = tuple(learner.say(learner.task.answers[0]).steps)
    assert learner.do("performed", steps=steps).reply == "What did I do?"


def test_an_instruction_counts_only_if_it_was_the_one_asked_for(doing):
    learner = doing("instruct", "use", has_robot=True)
    wanted = tuple(Script.load().actions[learner.task.action].motion)
    assert learner.do("instructed", "Move forward.", steps=(Step("move"),)).is_right is False
    assert (
        learner.do("instructed", learner.task.answers[0], steps=wanted).feedback.verdict == "right"
    )


def test_without_the_robot_there_are_no_body_tasks(doing):
    learner = doing("did", "instruct", "use")
    assert (learner.opening.steps, learner.task.kind) == ([], "use")


def test_a_word_comes_back_for_review_when_it_is_due(pupil):
    learner = pupil()
    learner.do("start", lesson=PICTURES)
    word = learner.task.word
    learner.say(word)
    learner.do("end")
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert learner.task.lesson != PICTURES
    learner.do("end")
    learner.now = time.time() + 30 * 86400
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert (learner.task.lesson, learner.task.word) == (PICTURES, word)


def test_a_task_with_the_body_does_not_end_a_grammar_points_reviews(doing, tutor):
    source = "beginner-15-last-weekend"
    learner = doing("did", "use", grammar="modal", has_robot=True)
    tutor.store.edit(
        learner.id, lambda record: mastery.note(record.grammar, "past_simple", source, True, 1.0)
    )
    learner.do("performed", steps=tuple(learner.opening.steps))
    assert learner.say(learner.task.answers[0]).is_right
    first = planning.session_for(learner.record, "own", time.time() + 3650 * 86400).plan[0]
    assert (first.kind, first.lesson) == ("fix", source)


def test_a_point_whose_lesson_has_gone_is_reviewed_from_another_that_was_finished():
    learner = Learner(name="Ann", finished=["beginner-15-last-weekend", PICTURES])
    mastery.note(learner.grammar, "past_simple", "gone", True, 1.0)
    first = planning.session_for(learner, "beginner-07-at-the-zoo", time.time()).plan[0]
    assert (first.kind, first.lesson) == ("fix", "beginner-15-last-weekend")


def test_a_due_word_without_chinese_is_reviewed_and_frees_its_place(pupil, tutor):
    course.save(
        "list",
        "title: {en: List}\nlevel: beginner\n"
        "words: [{word: H2O}, {word: cat, zh: 猫}, {word: dog, zh: 狗}]",
    )
    learner = pupil()
    tutor.store.edit(learner.id, lambda record: mastery.note(record.words, "H2O", "list", True, 1))
    learner.do("start", lesson="beginner-07-at-the-zoo")
    assert learner.task.word == "H2O"
    learner.say(learner.task.answers[0])
    assert mastery.due(learner.record.words, time.time()) == []


def test_a_learner_who_gets_only_beginners_items_right_is_placed_as_a_beginner(pupil):
    learner = pupil(level="")
    learner.do("start")
    for _ in range(12):
        if learner.record.is_placed:
            break
        task = learner.task
        wrong = [each.text for each in task.choices if each.text not in task.answers]
        learner.say(
            task.answers[1] if task.level == "beginner" else (wrong or ["I very like dog."])[0]
        )
    assert (learner.record.is_placed, learner.record.level) == (True, "beginner")


def test_exam_practice_corrects_afterwards_and_compares_with_the_last_try(pupil, tutor):
    course.save(
        "exam",
        "title: {en: Exam}\nkind: exam\nlevel: advanced\n"
        "parts: [{say: Begin., questions: [One., Two.]}]",
    )
    answers = [
        "My brother like the city because there are many shops, "
        "and he has lived there for ten years since he left school.",
        "If I had more time, I would travel to the mountains, "
        "where the air is clean and the people are very friendly.",
    ]
    learner = pupil()
    for _ in range(2):
        learner.do("start", lesson="exam")
        first, last = map(learner.say, answers)
    assert first.feedback is None
    assert all(
        part in last.reply for part in ("estimate", "not an IELTS result", "Last time", "likes")
    )
    assert [band.occasion for band in tutor.store.bands(learner.id)] == ["practice"] * 2


def test_the_pre_test_and_the_post_test_are_different_forms(pupil):
    learner, forms = pupil(), set()
    for test in ("pre-test", "post-test"):
        learner.do("start", lesson=test)
        forms.add(learner.record.session.lesson)
    assert forms == {"test-a", "test-b"}


@settings(max_examples=20)
@given(
    st.lists(
        st.tuples(
            st.sampled_from([*CONTROLS, "answer", "answer", "performed", "instructed"]),
            st.sampled_from(["", "cat", "dog", "yes", "?", "我不知道", "\0", "🐱"]),
            st.sampled_from([0.0, 0.5, 1.0]),
        ),
        max_size=25,
    )
)
def test_any_turn_at_any_time_leaves_a_lesson_that_can_go_on(pupil, tutor, turns):
    learner = pupil()
    learner.do("start", lesson=PICTURES)
    for action, text, confidence in turns:
        response = learner.do(action, text, confidence=confidence, lesson=PICTURES)
        assert response.reply or action in ("performed", "instructed")
        if session := learner.record.session:
            assert session.task
            assert session.right <= session.marked <= session.done + 1 <= len(session.plan)
    assert len(tutor.store.transcript(learner.id)) == len(turns) + 1


@pytest.mark.parametrize(("answer", "is_stretched"), [("football", True), ("tennis", False)])
def test_only_a_lesson_that_went_well_ends_with_harder_items(facing, tutor, answer, is_stretched):
    learner = facing(kind="name", answers=["football"])
    kinds = []
    for text in [answer] * 2 + ["I play football."] * 3:
        if task := learner.task:
            kinds.append(task.kind)
            learner.do("skip") if task.kind == "use" else learner.say(text)
    assert ("choose" in kinds) == is_stretched


def test_a_lesson_on_one_conditional_is_given_no_other(pupil, monkeypatch, tutor):
    written = "If you practise more, you will gain courage."
    monkeypatch.setattr(Sentences, "statement", lambda *_: written)
    for example, is_used in [("If I ran, I would win.", False), ("If I run, I will win.", True)]:
        course.save(
            f"if-{is_used}".lower(),
            "title: {en: If}\nlevel: advanced\ngrammar: conditional\nactivities: [order]\n"
            f"words: [{{word: courage}}]\nexamples: ['{example}']",
        )
        learner = pupil("advanced")
        learner.do("start", lesson=f"if-{is_used}".lower())
        assert (learner.task.answers[0] == written) == is_used
