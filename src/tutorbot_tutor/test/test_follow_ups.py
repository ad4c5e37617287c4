import pytest

from tutorbot_tutor.conversation.follow_ups import makes_a_meal_of


@pytest.mark.parametrize(
    ("question", "heard", "is_refused"),
    [
        ("When do you eat the guinea pig?", "He likes cucumbers.", True),
        ("How did the rabbit taste?", "My rabbit ate a carrot.", True),
        ("What does your rabbit like to eat?", "I have a rabbit.", False),
        ("How did the fish taste?", "We ate fish.", False),
        ("When do you eat noodles?", "I like noodles.", False),
    ],
)
def test_nobody_is_asked_about_eating_their_pet(question, heard, is_refused):
    assert makes_a_meal_of(question, heard) == is_refused
