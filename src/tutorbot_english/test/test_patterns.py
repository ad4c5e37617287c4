import pytest

from tutorbot_english.patterns import compile_pattern, tagged

TAGS = {"cats": ["NNS"], "big": ["JJ"]}
DEFINITIONS = {"amount": "a few | some | many | a lot of", "thing": "$amount? (JJ | old)* NNS"}


@pytest.mark.parametrize(
    ("pattern", "matching", "other"),
    [
        ("^ $amount NNS", "a few cats", "few cats"),
        ("^ $amount NNS", "many cats", "a cats"),
        ("^ $thing $", "some big old cats", "some older cats"),
        ("^ (my | your | very big?) NNS", "very cats", "my big cats"),
        ("^ (my | your | our?) NNS", "cats", "their cats"),
        ("^ (?! my | JJ) _ NNS", "your cats", "big cats"),
        (r"NNS (! | \? | ,)", "cats ?", "cats ."),
    ],
)
def test_a_choice_is_between_whole_alternatives(pattern, matching, other):
    compiled = compile_pattern(pattern, DEFINITIONS)
    found = [
        bool(compiled.search(tagged(text.split(), lambda word: TAGS.get(word, []))))
        for text in (matching, other)
    ]
    assert found == [True, False]
