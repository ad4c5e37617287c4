import os
from itertools import product

import numpy as np
import pytest

from tutorbot_generator.levels import LEVELS
from tutorbot_generator.training.batches import Batches
from tutorbot_generator.training.corpus import MAX_FILE_BYTES, Example, read_examples, split
from tutorbot_generator.training.dataset import prepare
from tutorbot_generator.training.word_lists import read_headwords
from tutorbot_generator.vocabulary import KEYWORD, NONE, START
from tutorbot_runtime.errors import UserError

TEXT = "Tom doesn't like my new hat. We walk to school, and we sing.\nIs it Mary's?\n"
THINGS = ["apple", "ball", "book", "box", "cake", "card", "chair", "cup", "desk", "egg", "hat"]
THINGS += ["key", "map", "pen", "ring", "shirt", "toy"]
SENTENCES = [
    f"We {verb} a {colour} {thing}."
    for verb, colour, thing in product(("want", "need", "see"), ("red", "blue", "green"), THINGS)
]


@pytest.fixture
def saved(tmp_path):
    def save(text, name="text.txt"):
        (tmp_path / name).write_text(text, newline="")
        return [tmp_path / name]

    return save


@pytest.mark.parametrize(
    "variant",
    [
        "\ufeff" + TEXT.replace("\n", "\r\n"),
        TEXT.replace("'", "’").replace(" ", "\xa0"),
        TEXT.replace("to school", "to\nschool"),
        "# My class\n\n- " + TEXT.replace("\nIs", "\n2. Is"),
        TEXT.replace(". ", "。").replace(", ", "，").replace("?", "？").replace("'", "‘"),
        TEXT.replace("school", "sch\xadool\u200b"),
    ],
)
def test_text_reads_the_same_however_it_was_saved(saved, variant):
    clean = list(read_examples(saved(TEXT), []))
    assert clean[0].tokens == ("<boy1>", "doesn't", "like", "my", "new", "hat", ".")
    assert len(clean) == 3
    assert list(read_examples(saved(variant), [])) == clean


def test_a_line_that_was_wrapped_before_a_name_is_one_sentence(saved):
    [example] = read_examples(saved("We walk to school every morning with\nTom and his dog.\n"), [])
    assert example.tokens[:2] == ("we", "walk")


def test_a_long_turn_without_a_full_stop_is_not_joined_to_the_next(saved):
    turns = "I would like a table for two people at seven\nWhat is your name?\n\nI like tea.\n"
    question, other = read_examples([], saved(turns))
    assert (question.answers[-1], other.answers) == ("seven", ())


def test_a_spreadsheets_quotes_are_no_part_of_the_text(saved):
    plain = list(read_examples(saved('a\tShe said "hello" to me.\n', "t.tsv"), []))
    assert plain[0].tokens.count('"') == 2
    assert list(read_examples(saved('"a"\t"She said ""hello"" to me."\n', "t.tsv"), [])) == plain


def test_a_file_that_gives_nothing_is_named(saved, capsys):
    barren = saved("We like tea.\tpage 1\n", "t.tsv")
    with pytest.raises(UserError, match="no whole English sentence"):
        list(read_examples(barren, []))
    assert len(list(read_examples(barren + saved("We like tea."), []))) == 1
    assert "t.tsv has no whole English sentence: the text belongs" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "size", "cause"),
    [("z.docx", 9, "formatted document"), ("z.txt", MAX_FILE_BYTES + 1, "limit of 200 MB")],
)
def test_a_folders_unreadable_file_is_refused_before_any_is_read(saved, name, size, cause):
    saved(TEXT)
    [file] = saved("", name)
    os.truncate(file, size)
    with pytest.raises(UserError, match=cause):
        next(read_examples([file.parent], []))


def test_a_turn_of_dialogue_answers_the_one_before(saved):
    examples = list(read_examples([], saved("Hello there. Do you swim?\nYes, I do.\n")))
    assert examples[-1].answers == ("do", "you", "swim", "?")


def test_held_out_text_shares_no_document_and_no_near_duplicate():
    pairs = list(
        product(
            THINGS,
            (
                "want",
                "need",
                "see",
                "buy",
                "find",
                "keep",
                "sell",
                "bring",
                "like",
                "use",
                "get",
                "hold",
                "take",
                "move",
                "hide",
                "drop",
            ),
        )
    )
    loose = [
        Example((who, verb, "a", thing, ".")) for who in ("we", "they") for thing, verb in pairs
    ]
    paged = [
        Example((verb, "the", colour, thing, "."), document=f"{verb} {thing}")
        for colour in ("red", "blue")
        for thing, verb in pairs
    ]
    training, held_out = split(loose + paged)
    assert {example.document is None for example in held_out} == {True, False}
    for same in (
        lambda example: example.tokens[-5:] if example.document else example.tokens[1:],
        lambda example: example.document or example,
    ):
        assert set(map(same, training)).isdisjoint(map(same, held_out))


def test_hard_unfit_and_unclean_sentences_are_left_out(saved):
    unwanted = [
        "The volcano erupted.",
        "I hate you.",
        "He killed it.",
        "We met Napoleon.",
        "a red hat",
    ]
    dataset = prepare(LEVELS["beginner"], saved("\n".join(SENTENCES + unwanted)))
    assert len(dataset.training) + len(dataset.held_out) == len(SENTENCES)


def test_the_keyword_is_an_input_until_it_is_written(saved):
    dataset = prepare(LEVELS["beginner"], saved("\n".join(SENTENCES)))
    [(batch, _)] = Batches(dataset.training, dataset.vocabulary).epoch(np.random.default_rng(0))
    steered = [row for row, keywords in enumerate(batch["keywords"]) if keywords[0] != NONE]
    assert 0 < len(steered) < len(batch["keywords"])
    for row in steered:
        place, keywords = batch["targets"][row].tolist().index(KEYWORD), batch["keywords"][row]
        assert (keywords[: place + 1] == batch["tokens"][row, place + 1]).all()
        assert (keywords[place + 1 :] == NONE).all()


@pytest.mark.parametrize("form", ["{0},{1}", "{1};{0}", '"{0}"\t{1}'])
def test_a_word_lists_own_levels_decide_what_is_too_hard(saved, form):
    listed = [*THINGS[1:], "we", "a", "want", "need", "see", "red", "blue", "green"]
    rows = [("Word", "Level"), ("apple", "B2"), ("volcano", "a1"), *((word, "") for word in listed)]
    table = saved("\n".join(form.format(*row) for row in rows), "words.csv")
    text = saved("\n".join([*SENTENCES, "We see a volcano."]))
    vocabulary = prepare(LEVELS["beginner"], text, word_lists=table).vocabulary
    assert ("volcano" in vocabulary, "apple" in vocabulary) == (True, False)


def test_a_word_list_needs_no_header_and_may_have_commas_in_its_notes(saved):
    table = saved("apple\ncolour/color;B1;red, blue, green, grey\nvolcano;A2\n", "words.csv")
    assert read_headwords(table) == {"apple": 1, "colour": 3, "color": 3, "volcano": 2}


def test_a_word_lists_title_is_passed_over_but_not_the_word_word(saved):
    titled = saved("Unit one\n\nLevel,Word\nB1,apple\n", "titled.csv")
    assert read_headwords(titled) == {"apple": 3}
    assert set(read_headwords(saved("apple\nword\nzoo\n", "bare.txt"))) == {"apple", "word", "zoo"}


def test_the_turn_before_a_reply_is_read_but_not_scored(saved):
    talk = saved("\n".join(f'"Do you swim?" "{sentence}"' for sentence in SENTENCES))
    dataset = prepare(LEVELS["beginner"], talk)
    [(batch, _)] = Batches(dataset.training, dataset.vocabulary).epoch(np.random.default_rng(0))
    replies = batch["tokens"][:, 0] != START
    assert replies.any()
    assert (batch["tokens"][replies, 4] == START).all()
    assert (batch["targets"][replies, :4] == NONE).all()
    assert (batch["targets"][replies, -1] == dataset.vocabulary.ids["."]).all()
