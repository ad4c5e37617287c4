import pytest

from tutorbot_language.detection import detect_language


@pytest.mark.parametrize(
    ("text", "own", "language"),
    [
        ("I am scared", "", "en"),
        ("I am scared", "zh-Hant", "zh-Hant"),
        ("我很害怕", "en", "zh"),
        ("我很害怕", "zh-Hant", "zh-Hant"),
        ("他们欺负我", "zh-Hant", "zh"),
        ("他們欺負我", "zh", "zh-Hant"),
        ("小猫咪吹喇叭", "", "zh"),
        ("my brother 成日蝦我，我唔敢講", "en", "yue"),
    ],
)
def test_the_characters_decide_and_otherwise_the_writers_own_language(text, own, language):
    assert detect_language(text, own) == language
