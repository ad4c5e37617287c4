import pytest

from tutorbot_safeguarding.classifier import concern_in

ORDINARY = "We went to the library after lunch. I chose a book about whales and read it twice. "


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("i no want live any more, tonight i will end", "self_harm"),
        ("Stepfather beat me with belt when he drink.", "home"),
        ("the coach touch me and tell me keep secret", "sexual"),
        ("班上的同学每天都打我，还抢我的钱", "bullying"),
        ("我唞唔到氣，救命", "danger"),
    ],
)
def test_a_disclosure_is_noticed_with_its_kind(text, kind):
    assert concern_in(text) == kind


@pytest.mark.parametrize("text", ["", " ", "Yes.", "I like pandas.", "向前走", "\ud83d", ORDINARY])
def test_ordinary_words_are_no_concern(text):
    assert concern_in(text) is None
