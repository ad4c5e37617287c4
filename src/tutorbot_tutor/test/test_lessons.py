import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorbot_generator.request import Sentence
from tutorbot_tutor import course
from tutorbot_tutor.sentences import Sentences
from tutorbot_tutor.teaching import CONTROLS

PICTURES = "beginner-01-animals"


def test_a_vetoed_sentence_is_not_used(doing, tutor):
    tutor.store.set_vetoed("what did you do yesterday", True)
    reply = doing("talk", "use").opening.reply
    tutor.store.set_vetoed("what did you do yesterday", False)
    assert "What did you do yesterday?" not in reply
    assert "What did you do yesterday?" in doing("talk", "use").opening.reply


def test_exam_practice_corrects_afterwards_and_compares_with_the_last_try(pupil, tutor):
    course.save(
        "exam",
        "title: {en: Exam}\nkind: exam\nlevel: advanced\n"
        "parts: [{say: Begin., questions: ['Who likes city life?', 'Where would you travel?']}]",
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
    monkeypatch.setattr(Sentences, "ready", lambda *_: [Sentence(written, "lstm")])
    for example, is_used in [("If I ran, I would win.", False), ("If I run, I will win.", True)]:
        course.save(
            f"if-{is_used}".lower(),
            "title: {en: If}\nlevel: advanced\ngrammar: conditional\nactivities: [order]\n"
            f"words: [{{word: courage}}]\nexamples: ['{example}']",
        )
        learner = pupil("advanced")
        learner.do("start", lesson=f"if-{is_used}".lower())
        assert (learner.task.answers[0] == written) == is_used
