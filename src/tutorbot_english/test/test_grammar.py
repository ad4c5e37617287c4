import pytest

from tutorbot_english.faults import find_fault
from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows, which_conditional
from tutorbot_english.lexicon import tags
from tutorbot_english.patterns import tagged
from tutorbot_english.words import split_words

# A sentence that shows each point, and a look-alike that does not.
POINTS = {
    "present_simple": ("She walks to school.", "She walked to school."),
    "present_continuous": ("They're playing outside.", "The film is interesting."),
    "past_simple": ("Did you see it?", "I would like to have seen it."),
    "past_continuous": ("We were singing.", "It was boring."),
    "present_perfect": ("I've never seen snow.", "I have a broken pen."),
    "past_perfect": ("He had already left.", "He had a cat."),
    "future_will": ("It won't rain.", "It would rain."),
    "going_to": ("I'm going to swim.", "I'm going to school."),
    "comparative": ("Mine is more useful than yours.", "I have more than ten."),
    "superlative": ("It is the tallest tree.", "Most people agree."),
    "modal": ("You should rest.", "Open the can, please."),
    "conditional": ("If it rains, we'll stay in.", "I wonder if he will come."),
    "passive": ("The bridge was built in May.", "I am tired."),
    "relative_clause": ("I know a girl who sings.", "I know who sings."),
    "there_is": ("Are there any eggs?", "They are there."),
    "imperative": ("Please sit down.", "Don't you like it?"),
    "negative": ("He doesn't swim.", "He does swim."),
}


def tag(sentence):
    return tagged(split_words(sentence.lower()), tags)


@pytest.mark.parametrize("point", GRAMMAR_POINTS)
def test_a_grammar_point_is_told_from_its_look_alike(point):
    example, look_alike = POINTS[point]
    assert shows(point, tag(example))
    assert not shows(point, tag(look_alike))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("if it rains we will stay in", 1),
        ("if i were rich i would have a boat", 2),
        ("if you had asked i would not have gone", 3),
    ],
)
def test_the_three_conditionals_are_told_apart(text, number):
    assert which_conditional(text) == number


@pytest.mark.parametrize(
    ("wrong", "right", "kind"),
    [
        ("The boys is here.", "The boys are here.", "subject and verb"),
        ("He go to school.", "He may go to school.", "subject and verb"),
        ("I have two sister.", "I have two sisters.", "number"),
        ("Did you went there?", "Did you go there?", "verb form"),
        ("Where do you live.", "Where do you live?", "question mark"),
        ("The ice cream in the fridge.", "The ice cream is in the fridge.", "fragment"),
        ("I don't know nothing.", "I know nothing.", "double negative"),
        ("I see him yesterday.", "I saw him yesterday.", "tense and time"),
        ("She is a good boy.", "She is a good girl.", "gender"),
        ("I taught himself.", "I taught myself.", "reflexive"),
    ],
)
def test_a_fault_is_found_and_its_correction_passes(wrong, right, kind):
    assert find_fault(tag(wrong)) == kind
    assert find_fault(tag(right)) is None
