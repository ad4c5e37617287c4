import pytest

from tutorbot_english.as_typed import assess, assess_answers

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
    assert strong.band >= 8


def test_the_top_of_the_scale_can_be_reached():
    assert assess(STRONG).band == 9


def test_an_estimate_comes_with_its_evidence_and_its_caveat():
    found = assess(STRONG)
    assert found.interval[0] < found.band <= found.interval[1]
    assert {"conditional", "relative_clause", "passive"} <= set(found.range.structures)
    assert found.accuracy.error_free_sentences == found.accuracy.sentences == 4
    assert "not an IELTS result" in found.note


def test_too_little_english_gets_no_band_however_often_it_is_repeated():
    for text in ("", "I like cats.", "I like cats. " * 50, "我喜欢猫 " * 60):
        assert assess(text).band is None


FILLER = (
    "This is a very important question in today's society. Everything has both advantages and "
    "disadvantages. Different people have different points of view. There are several reasons "
    "for this, which I will now explain. All in all, we should consider the matter carefully."
)
NONSENSE = (
    "Although my umbrella had married the staircase, the carrots refused to bark. If Thursday "
    "were made of socks, the fridge would have learnt to gallop. The cloud that sleeps in my "
    "shoe is louder than cheese. Having swallowed the library, the spoon resigned."
)


@pytest.mark.parametrize(
    ("text", "question", "reason"),
    [
        (FILLER, "", "filler"),
        (NONSENSE, "", "senseless"),
        (STRONG, "Should mobile phones be banned in exams?", "off_topic"),
        (STRONG, "Describe a place where you used to live.", ""),
    ],
)
def test_good_grammar_that_says_nothing_gets_no_band_but_a_reason(text, question, reason):
    found = assess(text, question)
    assert (found.withheld, found.band is None) == (reason, bool(reason))


def test_short_answers_learnt_by_heart_get_no_band():
    learnt = {
        "What is your favourite food?": "Although the bridge is old, it is still used by trains.",
        "Who do you live with?": "If the volcano had erupted, the island would have sunk.",
        "What did you do last weekend?": "Copper, which bends easily, is used to make wires.",
        "Which sport do you like?": "The novel that won the prize has been translated into French.",
    }
    assert assess_answers(learnt.items()).withheld == "off_topic"


def test_padding_does_not_raise_a_band():
    assert assess(f"{WEAK} {FILLER}").band <= assess(WEAK).band


def test_capitals_change_no_band():
    for text in (WEAK, STRONG):
        assert assess(text.upper()).score == pytest.approx(assess(text).score, abs=0.3)
