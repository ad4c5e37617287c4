import pytest

from tutorbot_tutor import course, drafts
from tutorbot_tutor.records import backups, reports
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Draft, Store
from tutorbot_tutor.screen import screen
from tutorbot_tutor.turn import Response

FIRST = "My brother like football 😀. He is ten years old.\n\nMy sister like music."
SECOND = FIRST.replace("like", "likes")


@pytest.fixture
def writer(pupil):
    course.save(
        "family", "title: {en: Family}\nkind: writing\nlevel: beginner\nwriting: Your family."
    )
    learner = pupil()
    learner.do("start", lesson="family")
    return learner


def view(learner):
    return screen(learner.record, Response())["view"]


def texts(tutor, learner):
    [writing] = drafts.writings(tutor.store, learner.id)
    return ["".join(piece["text"] for piece in each["pieces"]) for each in writing["drafts"]]


def test_every_error_is_shown_in_its_place_and_the_teacher_gets_both_drafts(writer, tutor):
    assert "2 things" in writer.say(FIRST).reply
    shown = view(writer)
    assert shown["text"] == FIRST == "".join(each["text"] for each in shown["pieces"])
    assert [each["text"] for each in shown["pieces"] if each["reason"]] == ["like", "like"]
    assert "likes" not in str(shown)
    writer.do("hint")
    assert [each["right"] for each in view(writer)["pieces"] if each["reason"]] == ["likes"] * 2
    writer.say(SECOND)
    assert (writer.task, texts(tutor, writer)) == (None, [FIRST, SECOND])
    assert reports.learner_report(tutor.store, writer.record)["errors"][0]["count"] == 2


def test_an_unchanged_draft_is_taken_the_second_time_and_its_errors_are_in_the_summary(writer):
    writer.say(FIRST)
    assert "same as before" in writer.say(FIRST).reply
    assert "Well done" not in writer.say(FIRST).reply
    assert [each.right for each in writer.record.summary.corrections] == ["likes"] * 2


def test_a_draft_without_errors_is_handed_in_once(writer, tutor):
    writer.say(text := "My brother likes football. He is ten years old.")
    assert (writer.task, texts(tutor, writer)) == (None, [text])


@pytest.mark.parametrize("text", ["My family.", "我有一個哥哥，他喜歡踢足球。"])
def test_what_cannot_be_handed_in_goes_back_into_the_box(writer, tutor, text):
    writer.say(text)
    assert (view(writer)["pieces"], tutor.store.drafts(writer.id)) == ([], [])
    assert view(writer)["text"][:5] == text[:5]


def test_a_recognisers_errors_are_not_taken_for_the_writers(writer, tutor):
    assert "type" in writer.say(FIRST, confidence=0.7).reply
    assert tutor.store.drafts(writer.id) == []


def test_a_first_draft_waits_while_the_learner_does_something_else(writer):
    writer.say(FIRST)
    writer.do("end")
    writer.do("start", lesson="beginner-01-animals")
    writer.do("start", lesson="family")
    assert view(writer)["text"] == FIRST


def test_without_a_screen_the_errors_are_said(writer):
    assert writer.do("answer", FIRST, has_screen=False).reply.count("Look at “like”") == 2


def test_writing_that_is_a_call_for_help_is_no_draft_and_is_not_asked_for_again(writer, tutor):
    text = "My stepfather beats me with his belt and I am afraid to go home. " * 2
    assert writer.say(text).concern
    writer.do("resume")
    assert (writer.task, tutor.store.drafts(writer.id)) == (None, [])


def test_drafts_are_merged_backed_up_and_deleted_with_their_writer(url, tmp_path):
    store, draft = Store(url), Draft(1.0, "family", "Your family.", 1, '[{"text": "Hi."}]')
    kept, other = (find_or_add(store, name).id for name in ("Ann", "Annie"))
    store.change(other, lambda _: (None, [draft]))
    store.merge(kept, other)
    backups.back_up(store.database, tmp_path / "backup")
    backups.restore(tmp_path / "backup", restored := str(tmp_path / "restored.sqlite"))
    store.delete(kept)
    assert (Store(restored).drafts(kept), store.drafts(kept)) == ([draft], [])
