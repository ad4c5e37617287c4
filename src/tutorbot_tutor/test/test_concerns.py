import sqlite3
import time
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.records import backups, concerns
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.exports import export
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Store
from tutorbot_tutor.turn import Turn
from tutorbot_tutor.tutor import Tutor

DISCLOSURE = "My stepfather beats me with his belt and I am afraid to go home."
MORE = "It happen on Sunday too."
ESSAY = (
    "Many towns have a library, and people of all ages enjoy reading there. "
    "The one near our school has thousands of books about science and history. "
    "It opens every morning, and the staff are friendly. I think every town needs one."
)


def words_of(tutor, learner):
    return [each["words"] for each in concerns.of_learner(tutor.store, learner.id)]


def progress_of(learner):
    return learner.record.model_dump(exclude={"pause": True, "session": {"task": {"breaks"}}})


@pytest.fixture
def examined(pupil):
    course.save(
        "own-exam",
        "title: {en: Own}\nlevel: advanced\nkind: exam\n"
        "parts: [{say: Essays., questions: [Write about libraries., Write about parks.]}]",
    )
    (learner := pupil()).do("start", lesson="own-exam")
    return learner


def test_a_disclosure_is_stored_and_answered_and_never_marked(doing, tutor, tmp_path):
    learner = doing("talk", "talk")
    before = progress_of(learner)
    for text in (DISCLOSURE, MORE):
        response = learner.say(text, confidence=0.2)
        assert response.is_private
        assert bool(response.concern) == (text == DISCLOSURE)
        assert "telling your teacher" in response.reply
        assert not response.feedback
        assert learner.task.say not in response.reply
    assert progress_of(learner) == before
    assert words_of(tutor, learner) == [DISCLOSURE, MORE]
    assert learner.say("OK, go on").reply.endswith(learner.task.say)
    assert learner.say("He like football.").feedback.verdict == "corrected"
    export(tutor.store, file := tmp_path / "results.xlsx")
    exported = [cell.value for sheet in load_workbook(file) for row in sheet for cell in row]
    kept = str([exported, learner.record, tutor.store.transcript(learner.id)])
    assert "He like football." in kept
    assert "belt" not in kept
    assert "Sunday too" not in kept


@pytest.mark.parametrize("action", ["answer", "hint", "end", "start", "instructed", "show", "?"])
def test_words_are_read_whatever_they_come_with_and_outside_a_lesson(pupil, tutor, action):
    assert (learner := pupil()).do(action, DISCLOSURE).concern
    assert not learner.record.session
    assert words_of(tutor, learner) == [DISCLOSURE]


def test_an_answer_that_is_too_long_is_still_read(doing):
    learner, long = doing("talk"), " ".join([ESSAY] * 30)
    with pytest.raises(UserError, match="limited"):
        learner.say(long)
    assert learner.say(f"{long} {DISCLOSURE}").concern


def test_a_disclosure_in_place_of_a_confirmation_is_not_said_back(doing):
    (learner := doing("talk", "talk")).say("He like football.", confidence=0.5)
    assert learner.task.unconfirmed
    assert learner.say(f"No. {DISCLOSURE}", confidence=0.5).concern
    assert not learner.task.unconfirmed


def test_help_me_in_a_break_is_no_request_for_a_hint(doing, tutor):
    (learner := doing("gap")).say(DISCLOSURE)
    assert learner.do("hint", "give me a hint").is_private
    assert not learner.do("hint").is_private
    assert not learner.record.pause


@pytest.mark.parametrize(
    "said", ["I am bleeding and I can't breathe", "I bleed and can not breathe"]
)
def test_what_the_task_asks_for_is_no_disclosure(facing, tutor, said):
    learner = facing(kind="repeat", answers=["I am bleeding and I cannot breathe."])
    assert not learner.do("answer", said, is_screened=True, concern="danger").concern
    assert words_of(tutor, learner) == []


def test_a_word_of_the_pupils_own_in_a_drill_is(facing):
    learner = facing(kind="repeat", answers=["My father hits the ball."])
    assert learner.do("answer", "My father hits me.", is_screened=True, concern="home").concern


def test_answering_a_drill_goes_on_without_more_ado(facing):
    (learner := facing(kind="repeat", answers=["I like cats."])).say(DISCLOSURE)
    assert learner.say("I like cats").is_right
    assert not learner.record.pause


def test_a_flagged_essay_is_handed_in_and_its_disclosure_counts_for_nothing(examined, tutor):
    assert examined.say(essay := f"{ESSAY} {DISCLOSURE}").concern
    assert examined.do("resume").reply.endswith("Write about parks.")
    assert examined.record.session.answers == [ESSAY]
    assert words_of(tutor, examined) == [essay]


def test_a_flagged_essay_is_never_quoted_in_the_summary(examined):
    assert examined.say(f"{ESSAY} My cousin live there. {DISCLOSURE}").concern
    examined.do("resume")
    reply = examined.say("My sister like the park.").reply
    assert [each.right for each in examined.record.summary.corrections] == ["likes"]
    assert "cousin" not in reply


def test_a_break_at_the_robots_microphone_lasts_while_the_pupil_is_telling(doing, tutor):
    (guest := doing("talk")).do("answer", DISCLOSURE, is_at_robot=True)
    for seconds in (200, 400):
        guest.now = time.time() + seconds
        assert guest.do("answer", f"{MORE} {seconds}", is_at_robot=True).is_private
    assert len(words_of(tutor, guest)) == 3


def test_a_short_answer_is_asked_for_once_more_and_never_a_third_time(examined):
    for asked in ("Write about libraries.", "Write about parks."):
        assert examined.say(DISCLOSURE).concern
        assert examined.say("go on").reply.endswith(asked)


def test_an_answer_that_a_concern_overtook_is_marked_and_the_break_goes_on(examined):
    examined.say(DISCLOSURE)
    assert not examined.do("answer", ESSAY, at=time.time() - 30).is_private
    assert examined.record.session.answers == [ESSAY]
    assert examined.record.pause


def test_the_next_pupil_at_the_robots_microphone_is_not_in_the_last_ones_break(doing, tutor):
    (guest := doing("talk")).do("answer", DISCLOSURE, is_at_robot=True)
    guest.now = time.time() + 3600
    assert not guest.do("answer", "Hello, robot.", is_at_robot=True).is_private
    assert words_of(tutor, guest) == [DISCLOSURE]


def test_a_concern_that_is_sent_again_is_stored_once(pupil, tutor):
    learner, at = pupil(), time.time()
    for _ in range(2):
        assert learner.do("confide", DISCLOSURE, at=at).concern
        learner.do("resume")
    assert words_of(tutor, learner) == [DISCLOSURE]


def test_a_concern_waits_until_acknowledged_is_backed_up_and_goes_with_its_pupil(url, tmp_path):
    tutor, service = Tutor(store := Store(url)), RecordsService(Store(url))
    ann = find_or_add(store, "Ann").id
    tutor.teach(ann, Turn("answer", DISCLOSURE))
    [seen] = service.waiting_concerns()[0]["concerns"]
    tutor.teach(ann, Turn("answer", MORE))
    service.run("acknowledge", {"ids": [seen["id"]]})
    backups.back_up(store.database, file := tmp_path / "backup")
    backups.restore(file)
    restored = Store()
    for each in (store, restored):
        [pupil] = concerns.waiting(each)
        assert (pupil["name"], [each["words"] for each in pupil["concerns"]]) == ("Ann", [MORE])
        assert len(concerns.of_learner(each, ann)) == 2
    store.delete(ann)
    assert concerns.of_learner(store, ann) == []
    assert b"belt" not in b"".join(each.read_bytes() for each in tmp_path.glob("records*"))


def test_a_backup_of_format_1_restores_and_then_takes_a_concern(url, tmp_path):
    with sqlite3.connect(file := tmp_path / "old.sqlite") as old:
        old.executescript(Path(__file__).with_name("format_1.sql").read_text())
    backups.restore(file, url)
    store = Store(url)
    Tutor(store).teach(learner := store.named("陳大文").id, Turn("answer", DISCLOSURE))
    assert [turn.answer for turn in store.transcript(learner)] == ["", "cat"]
    assert [pupil["name"] for pupil in concerns.waiting(store)] == ["陳大文"]
