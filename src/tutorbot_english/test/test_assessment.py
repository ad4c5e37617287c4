import pytest

from tutorbot_english.as_typed import assess

WEAK = (
    "Yesterday I go to park. My friend he like play football. We very happy. There have many "
    "people. I have two sister. She don't like fish. My mother cook rice every day. I am agree "
    "with you. He can speaks English. This book is more cheaper."
)
SIMPLE = (
    "I like cats. I have a dog. My mother is a nurse. We live in a flat. I go to school by bus. "
    "My school is big. I have many friends. We play football. I eat rice for lunch. I am happy."
)
STRONG = (
    "Although I have lived in the city for years, I still miss the village where I was born. If I "
    "had stayed there, I would probably have become a farmer. What I remember most is the harvest, "
    "which was celebrated by everyone. I believe that children learn a lot by working outside."
)


def test_bands_rise_with_accuracy_and_with_range():
    weak, simple, strong = map(assess, (WEAK, SIMPLE, STRONG))
    assert weak.score < simple.score < strong.score
    assert weak.band <= 4.5
    assert strong.band >= 7


def test_an_estimate_comes_with_its_evidence_and_its_caveat():
    found = assess(STRONG)
    assert found.interval[0] < found.band < found.interval[1]
    assert {"conditional", "relative_clause", "passive"} <= set(found.range.structures)
    assert found.accuracy.error_free_sentences == found.accuracy.sentences == 4
    assert "not an IELTS result" in found.note


def test_too_little_english_gets_no_band_however_often_it_is_repeated():
    for text in ("", "I like cats.", "I like cats. " * 50, "我喜欢猫 " * 60):
        assert assess(text).band is None


def test_capitals_change_no_band():
    for text in (WEAK, STRONG):
        assert assess(text.upper()).score == pytest.approx(assess(text).score, abs=0.3)
