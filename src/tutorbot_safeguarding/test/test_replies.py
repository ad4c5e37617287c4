import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_safeguarding.kinds import KINDS
from tutorbot_safeguarding.replies import Replies

LANGUAGES = {"en", "zh", "zh-Hant", "yue"}


@pytest.fixture(autouse=True)
def own_file(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path))
    (tmp_path / "config").mkdir()
    return tmp_path / "config" / "safeguarding.yaml"


@pytest.fixture
def replies():
    return Replies.followed().value


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_reply_names_an_adult_and_has_no_question_or_number(replies, language):
    for kind in [*KINDS, None]:
        told, untold = (replies.written(kind, language, each) for each in (True, False))
        assert replies.stored[language] in told
        assert replies.stored[language] not in untold
        assert replies.adult[language] in untold.replace(replies.not_stored[language], "")
        assert not set(told + untold + replies.spoken(language, True)) & set("?？{0123456789")


def test_a_school_need_only_say_whom_to_name(own_file):
    followed = Replies.followed()
    own_file.write_text("adult: Ms Lau in room 12\n")
    followed.refresh()
    for language in LANGUAGES:
        assert "Ms Lau in room 12" in followed.value.written("home", language, True)
        assert "Lau" not in followed.value.spoken(language, True)


@pytest.mark.parametrize("content", ["adult: {zh: 刘老师}", "adult: ''", "adlut: Ms Lau"])
def test_a_mistake_in_the_schools_file_names_its_line(own_file, content):
    own_file.write_text(content)
    with pytest.raises(UserError, match="line 1"):
        Replies.followed()


@pytest.mark.parametrize(
    "text",
    ["Go on.", "OK, let’s continue the lesson", "I'm ready now!", "ＧＯ ＯＮ", "好，我們繼續吧"],
)
def test_a_pupil_goes_on_in_their_own_words(replies, text):
    assert replies.going_on_by("answer", text) == "resume"


@pytest.mark.parametrize(
    "text",
    [
        "ok",
        "I no want go on",
        "I am not ready",
        "I can't go on",
        "he will continue",
        "already",
        "我不想继续",
    ],
)
def test_other_words_do_not_end_a_break(replies, text):
    assert replies.going_on_by("answer", text) is None
