import pytest

from tutorbot_generator.phrases import Familiarity, Phrases
from tutorbot_generator.tokens import tokenise


@pytest.fixture
def seen(beginner):
    known = ["Tom feeds his hungry cat.", "We read long books in bed."]
    phrases = Phrases(beginner.vocabulary)
    phrases.add(beginner.vocabulary.encode_all(list(map(tokenise, known))))
    return lambda text, given=0: phrases.familiarity([["yes", "."], tokenise(text)], given)[1]


def test_another_name_or_mark_is_still_a_copy(seen):
    assert seen("Mary feeds his hungry cat!").is_copy
    assert not seen("Tom feeds his cat.").is_copy


def test_runs_of_three_words_that_the_text_lacks_are_counted(seen):
    assert seen("We read long books in bed.") == Familiarity(True, 0)
    assert seen("They read long books in bed.") == Familiarity(False, 2)


def test_the_users_own_words_are_not_judged(seen):
    assert seen("Cats drive long books in bed.").new_triples == 3
    assert seen("Cats drive long books in bed.", given=3).new_triples == 1
    assert seen("We read long zorks in bed.").new_triples == 0
