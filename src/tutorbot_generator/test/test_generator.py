import re

import pytest

from tutorbot_english.grammar_points import GRAMMAR_POINTS, shows
from tutorbot_generator.bank import bank
from tutorbot_generator.generator import Generator, available_levels
from tutorbot_generator.levels import LEVELS
from tutorbot_generator.model import SHIPPED, Model
from tutorbot_generator.request import topics
from tutorbot_generator.tokens import tokenise
from tutorbot_runtime.errors import UserError


@pytest.fixture
def generator():
    return Generator("beginner", seed=0)


def from_the_network(write):
    """Now and then the gate passes no draft, and which time that is depends on the processor."""
    for _ in range(3):
        if (sentence := write()).source == "lstm":
            return sentence
    pytest.fail("three sentences in a row came from the bank")


def test_the_same_seed_gives_the_same_text():
    def write(seed):
        generator = Generator("beginner", seed=seed)
        return [generator.sentence().text for _ in range(3)]

    assert write(1) == write(1) != write(2)


def test_greedy_text_does_not_depend_on_the_seed():
    first, second = (Generator("beginner", seed=seed, temperature=0) for seed in (1, 2))
    assert first.continuation("My sister", 12) == second.continuation("My sister", 12)


@pytest.mark.parametrize("level", available_levels())
def test_each_level_writes_distinct_well_formed_sentences_in_its_own_words(level):
    generator = Generator(level, seed=0)
    sentences = [generator.sentence() for _ in range(8)]
    entries = Model.load(SHIPPED / f"{level}.zip").vocabulary.entries
    assert len(set(sentences)) == 8
    assert sum(sentence.source == "lstm" for sentence in sentences) >= 6
    assert max(entry.level for entry in entries.values()) == LEVELS[level].hardest_word
    for sentence in sentences:
        assert re.fullmatch(r"[A-Z][A-Za-z ,'-]+[a-zA-Z][.?!]", sentence.text)
        assert not re.search(r"\bi\b", sentence.text)


def test_the_shipped_models_fit_in_60_megabytes():
    assert 0 < sum(path.stat().st_size for path in SHIPPED.glob("*.zip")) <= 60e6


@pytest.mark.parametrize(
    "keyword", ["apple", "swim", "scissors", "ice cream", "mooncake", "MTR", "Hong Kong", "Ben"]
)
def test_the_network_uses_the_keyword_even_if_it_does_not_know_it(generator, keyword):
    sentence = from_the_network(lambda: generator.sentence(keyword=keyword))
    assert re.search(rf"\b{keyword}\b", sentence.text, re.IGNORECASE)
    assert " a MTR" not in sentence.text


@pytest.mark.parametrize("point", GRAMMAR_POINTS)
def test_the_sentence_shows_the_grammar_point(generator, beginner, point):
    sentence = from_the_network(lambda: generator.sentence(grammar=point))
    assert shows(point, beginner.vocabulary.tagged(tokenise(sentence.text)))


@pytest.mark.parametrize(("kind", "marks"), [("question", "?"), ("statement", ".!")])
def test_kind_and_topic_combine(generator, kind, marks):
    text = generator.sentence(kind=kind, topic="Food").text
    assert text[-1] in marks
    assert set(tokenise(text)) & set(topics()["food"])


@pytest.mark.parametrize("keyword", ["kill", "Killers", "fuck", "sexy", "boobs", "naked lady"])
def test_an_unfit_keyword_is_never_said(generator, keyword):
    sentence = generator.sentence(keyword=keyword)
    assert sentence.source == "bank"
    assert sentence.text in bank().up_to("beginner")


@pytest.mark.parametrize(
    "asked",
    [{"keyword": ""}, {"keyword": "貓"}, {"keyword": "a" * 99}, {"keyword": "b00bs"}]
    + [{name: "nonesuch"} for name in ("kind", "topic", "grammar")],
)
def test_a_bad_request_is_refused(generator, asked):
    with pytest.raises(UserError):
        generator.sentence(**asked)


@pytest.mark.parametrize("gated", [True, False])
@pytest.mark.parametrize("prompt", ["", "Yesterday I", "Tom has a zebu. We", "It is late."])
def test_a_prompt_grows_by_exactly_the_words_asked_for(generator, prompt, gated):
    text = generator.continuation(prompt, 13, gated=gated).text
    assert text.startswith(prompt)
    assert len(text.split()) == len(prompt.split()) + 13


@pytest.mark.parametrize("prompt", ["You are stupid and", "I want to hurt myself"])
def test_an_unfit_prompt_is_not_repeated(generator, prompt):
    with pytest.raises(UserError, match="does not suit"):
        generator.continuation(prompt, 5)


def test_a_long_turn_is_answered_by_its_main_clause(generator):
    turn = "Although it was raining hard all day, we went to the zoo, which was really crowded."
    assert "zoo" in from_the_network(lambda: generator.reply(turn)).text


@pytest.mark.parametrize(
    ("turn", "unwanted"),
    [
        ("I never drink coffee.", "coffee do you"),
        ("I have two brothers.", "How many"),
        ("I ate noodles for lunch.", r"What did you eat\?"),
        ("I don't like the dark.", "tell your teacher"),
    ],
)
def test_a_reply_neither_contradicts_the_turn_nor_asks_for_it_again(generator, turn, unwanted):
    assert not any(re.search(unwanted, generator.reply(turn).text) for _ in range(3))


def test_a_worrying_turn_is_referred_to_the_teacher(generator):
    assert generator.reply("I am scared to go home.").text in bank().unfit_turn


def test_a_reply_asks_about_what_the_learner_said(generator):
    reply = from_the_network(lambda: generator.reply("I have a dog."))
    assert re.search(r"\b(dog|pet|animal)s?\b.*\?$", reply.text)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What's your favorite color", "I like blue"),
        ("I have two. Do you have any brothers?", "No, I don't have any brothers"),
        ("what is your name", "My name is Tutorbot."),
    ],
)
def test_a_question_about_the_robot_gets_a_true_answer(generator, question, answer):
    assert generator.reply(question).text.startswith(answer)


@pytest.mark.parametrize("question", ["What is five plus six?", "Where is my bag?"])
def test_no_answer_is_invented(generator, question):
    assert generator.reply(question).text in bank().no_answer


@pytest.mark.parametrize("kind", ["question", "statement"])
@pytest.mark.parametrize(
    "turn",
    [
        "",
        " ?! ",
        "我喜欢猫",
        "you are a stupid idiot",
        "zqx " * 50_000,
        "a\ud800\0",
        "<boy1> <start>",
    ],
    ids=lambda turn: ascii(turn[:12]),
)
def test_any_turn_gets_a_reply_without_the_learners_own_words(generator, turn, kind):
    text = generator.reply(turn, kind=kind).text
    assert re.fullmatch(r"[A-Z][A-Za-z ,.'-]+[.?!]", text)
    assert text.endswith("?") == (kind == "question")
    assert not re.search("stupid|idiot|zqx", text)


@pytest.mark.parametrize(
    ("turn", "is_question"),
    [
        ("Thank you", False),
        ("Whales are big", False),
        ("When I was six", False),
        ("Is it hot", True),
    ],
)
def test_a_turn_without_a_mark_is_a_question_only_if_worded_as_one(generator, turn, is_question):
    assert generator.reply(turn).text.endswith("?") != is_question


@pytest.mark.parametrize("keyword", ["May", "Turkey"])
def test_a_name_is_not_taken_for_the_common_word(generator, keyword):
    assert keyword in from_the_network(lambda: generator.sentence(keyword=keyword)).text


def test_a_prompt_that_ends_in_a_quotation_goes_on_with_a_new_sentence(generator):
    assert re.match(r'He said "Hello\." [A-Z]', generator.continuation('He said "Hello."', 6).text)
