from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorbot_english.checking import checker
from tutorbot_english.checking.checker import MAX_CHARACTERS
from tutorbot_english.checking.rewrites import rewritten
from tutorbot_english.checking.tagger import Context
from tutorbot_runtime.errors import UserError

# The tests' chat model is too small to correct English.
check = partial(checker.check, quick=True)


@pytest.mark.parametrize(
    ("text", "corrected", "kind"),
    [
        ("She go to school by bus.", "She goes to school by bus.", "agreement"),
        ("My dog don't like baths.", "My dog doesn't like baths.", "agreement"),
        ("People is worried about it", "People are worried about it", "agreement"),
        ("Last summer we visit Japan.", "Last summer we visited Japan.", "tense"),
        ("My father is engineer.", "My father is an engineer.", "article"),
        ("I have two sister.", "I have two sisters.", "plural_countability"),
        ("We discussed about the plan.", "We discussed the plan.", "preposition"),
        ("I very happy today.", "I am very happy today.", "missing_copula"),
        ("It is depend on the weather.", "It depends on the weather.", "extra_copula"),
        ("You should to see a doctor.", "You should see a doctor.", "verb_form"),
        ("What you are doing?", "What are you doing?", "question_word_order"),
        ("What time you get up?", "What time do you get up?", "do_support"),
        ("This bag is more cheaper.", "This bag is cheaper.", "comparative"),
        ("Him is my best friend.", "He is my best friend.", "pronoun_case"),
        ("Though he is old, but he runs.", "Though he is old, he runs.", "although_but"),
        ("Since it was late, so we left.", "Since it was late, we left.", "because_so"),
        ("There have many shops here.", "There are many shops here.", "there_have"),
        ("I very like ice cream.", "I really like ice cream.", "very_like"),
        ("The lesson was very bored.", "The lesson was very boring.", "ed_ing_adjective"),
        ("If it will rain, we will stay in.", "If it rains, we will stay in.", "conditional"),
        ("I know a man which flies planes.", "I know a man who flies planes.", "relative_clause"),
        ("I stayed in becouse it rained.", "I stayed in because it rained.", "spelling"),
    ],
)
def test_a_learners_error_gets_one_small_correction(text, corrected, kind):
    checked = check(text)
    assert (checked.corrected, [edit.type for edit in checked.edits]) == (corrected, [kind])


@pytest.mark.parametrize(
    "text",
    [
        "My neighbour's favorite colour is gray.",
        "What I have learnt is useful.",
        "Who's your doctor?",
        "Sami likes dessert.",
        "We had char siu bao in Sham Shui Po.",
        "The team are playing well.",
        "My sister plays violin.",
        "Tai O, which is famous for its stilt houses, attracts many visitors.",
        "My teacher is so 麻煩.",
        "If I were a bird, I would fly.",
        "Me too!",
        "我不知道。",
        "",
    ],
)
def test_correct_english_is_left_alone(text):
    assert check(text).edits == ()


@pytest.mark.parametrize(
    ("text", "corrected"),
    [
        ("He my new teacher.", "He is my new teacher."),
        ("They not came to the party.", "They did not come to the party."),
        ("My sister have two cat and a old dog.", "My sister has two cats and an old dog."),
        ("I need to go library.", "I need to go to the library."),
        (
            "Last Friday we have a picnic. My aunt bring some cakes.",
            "Last Friday we had a picnic. My aunt brought some cakes.",
        ),
    ],
)
def test_every_error_is_mended_in_the_light_of_what_came_before(text, corrected):
    assert check(text).corrected.replace("didn't", "did not") == corrected


def test_a_question_about_the_past_wants_an_answer_in_the_past():
    answer = "I watch a film with my cousin."
    past, usual = "What did you do last night?", "What do you usually do on Sundays?"
    assert check(answer, question=past).corrected == "I watched a film with my cousin."
    assert check(answer, question=usual).corrected == answer


def test_the_reason_fits_the_error():
    (edit,) = check("We have lived here since five years.").edits
    assert (edit.replacement, edit.type) == ("for", "since_for")


@pytest.mark.parametrize(
    ("text", "is_complete"),
    [
        ("My brother plays the violin.", True),
        ("My brother play the violin.", True),
        ("My brother plays the 二胡.", False),
        ("I am 10.", True),
        ("I like fruit. Apple,banana,orange,strawberrys,watermelon.", False),
        ("Window the is banana run my.", False),
        ("我有一个哥哥。", False),
        ("", False),
    ],
)
def test_only_right_english_is_called_complete(text, is_complete):
    assert check(text).is_complete == is_complete


def test_the_chat_models_rewrite_is_only_a_proposal():
    text = "Ka Yan, whose uncle sells curry fishballs in Tai Po, hardly ever eats any."
    assert rewritten(text, Context()).text
    assert checker.check(text).corrected == text


def test_edits_point_into_the_text_as_it_was_typed():
    text = "😀 Hello!\r\n\r\nShe  don’t like fish. I have two\nsister."
    edits = check(text).edits
    assert [text[edit.start : edit.end] for edit in edits] == ["don’t", "sister"]


def test_no_past_is_invented():
    assert check("I am happy in the English lesson.").corrected.startswith("I am happy")
    assert check("I am happy in yesterday's lesson.").corrected.startswith("I was happy")


def test_beginners_get_a_simpler_reason():
    simple, full = (
        check("She go home every day.", simply=simply).edits[0] for simply in (True, False)
    )
    assert "subject" in full.explanation
    assert "subject" not in simple.explanation


def test_too_long_a_text_is_refused():
    with pytest.raises(UserError, match="limit"):
        check("a" * (MAX_CHARACTERS + 1))


@settings(max_examples=25)
@given(
    st.lists(
        st.sampled_from(
            [
                "i",
                "He",
                "go",
                "a",
                "apple",
                "the",
                "is",
                "'s",
                "n't",
                ".",
                ",",
                "?",
                "\n",
                "好",
                "/",
                "teh",
                "very",
            ]
        ),
        max_size=9,
    )
)
def test_edits_are_in_order_and_never_overlap(words):
    text = " ".join(words)
    places = [place for edit in check(text).edits for place in (edit.start, edit.end)]
    assert [0, *places, len(text)] == sorted([0, *places, len(text)])


def test_a_sentence_in_capitals_is_corrected_in_capitals():
    assert (
        check("SIU MING HAVE TWO CATS. I AM TEN.").corrected == "SIU MING HAS TWO CATS. I AM TEN."
    )


@pytest.mark.parametrize(
    "text",
    [
        "Please see https://example.com/english/grammar/exercises for more.",
        "chan.tai.man.student.2026@students.example.edu.hk is my address.",
        "It is approx. five metres.",
        "We went home" + " and we had some tea" * 15 + ".",
    ],
)
def test_no_capital_is_asked_for_inside_a_sentence(text):
    assert [edit for edit in check(text).edits if edit.type == "capitalisation"] == []


def test_sentences_with_neither_space_nor_capital_are_checked():
    assert "goes home" in check("I like cats.i like dogs.he go home.").corrected
