"""What is praised, what is corrected, and how much of it is quoted."""

import json

import pytest

from tutorbot_english.checking.checker import Checked, Edit, Sentence, check
from tutorbot_runtime.paths import default_config_file
from tutorbot_tutor.corrections import feedback_on, first_to_explain, right_english
from tutorbot_tutor.learner import Session
from tutorbot_tutor.script import Script

NAME = {"kind": "name", "word": "owl", "answers": ["owl"]}
USE = {"kind": "use", "word": "football"}


def phrases(*names):
    return [wording for name in names for wording in Script.load().phrases[name]]


@pytest.mark.parametrize(
    ("is_complete", "neighbours", "quotes"),
    [
        (True, None, ["We went to the pool."] * 2),
        (False, ("We ", " to"), ["We went to", ""]),
        (False, None, ["", ""]),
    ],
)
def test_only_what_is_known_to_be_right_is_quoted(is_complete, neighbours, quotes):
    edits = (
        Edit(3, 5, "went", "tense", "Why.", neighbours),
        Edit(9, 9, "the ", "article", "Why."),
    )
    found = Checked("We go to pool.", edits, (Sentence(0, 14, is_complete),))
    assert [each.sentence for each in feedback_on(found)] == quotes
    assert right_english(found) == quotes[0]
    assert bool(first_to_explain(feedback_on(found))) == bool(quotes[0])


def test_an_answer_is_checked_in_the_light_of_its_question(doing):
    response = doing("talk", "use").say("I play football with my cousin.")
    assert "I played football with my cousin." in response.reply


def test_a_chinese_word_is_never_read_back_as_a_model(doing):
    text = "My brother like to eat 燒賣 after school."
    [feedback] = feedback_on(check(text, quick=True))
    assert (feedback.quoted, feedback.sentence) == ("phrase", "My brother likes to eat")
    reply = doing("talk", "use").say(text).reply
    assert reply.startswith("In English, 燒賣 is")
    assert "brother" not in reply


def test_no_part_of_a_learners_own_sentence_escapes_the_checker(facing):
    assert not facing(**USE).say("I play football instead of play tennis.").is_right


def test_what_cannot_be_vouched_for_is_neither_praised_nor_marked(facing):
    learner = facing(**USE)
    response = learner.say("My uncle is very football.")
    assert (response.is_right, response.feedback, learner.record.session.marked) == (None, None, 0)
    assert response.said[0] in phrases("heard")


@pytest.mark.parametrize(
    ("task", "answer"),
    [
        (USE, "football football football"),
        (USE, "Football green of sleep chair the."),
        (NAME, "owl owl owl"),
        (NAME, "Spoon owl under very the jump."),
        ({"kind": "talk"}, "The carpet of Tuesday drinks my loud elbow."),
    ],
)
def test_nonsense_gets_a_kind_request_to_try_again(facing, task, answer):
    learner = facing(**task)
    response = learner.say(answer)
    assert not response.is_right
    assert response.reply in phrases("no_sense", "whole_sentence")
    assert learner.say(answer).feedback.verdict == "wrong"
    assert learner.record.session.done == 1


def test_the_right_word_in_a_wrong_sentence_gets_credit_and_the_correction(facing):
    learner = facing(**NAME)
    response = learner.say("That is a owl.")
    assert (response.is_right, response.feedback.sentence) == (True, "That is an owl.")
    assert response.reply.startswith("Yes, the word is “owl”.")
    assert learner.record.session.right == 1


def test_a_new_error_is_not_given_the_advice_for_the_one_that_was_mended(facing):
    response = facing(
        kind="fix",
        sentence="We eat two eggs yesterday.",
        answers=["We ate two eggs yesterday.", "ate"],
        hint="Mind the tense.",
    ).say("We ate two egg yesterday.")
    assert (response.is_right, response.feedback.right) == (False, "eggs")
    assert "tense" not in response.reply


@pytest.mark.parametrize(
    ("right", "marked", "closing"),
    [(0, 13, "was hard"), (6, 13, "Keep practising"), (12, 13, "Good work"), (0, 0, "Thank you")],
)
def test_the_closing_words_fit_the_score(facing, tutor, right, marked, closing):
    learner = facing(kind="talk")

    def near_the_end(record):
        session = record.session
        session.plan, session.right, session.marked = session.plan[:1], right, marked
        return None, ()

    tutor.store.change(learner.id, near_the_end)
    reply = learner.do("skip").reply
    assert closing in reply
    assert ("Good work" in reply) == (right == 12)


def test_a_school_that_has_only_the_old_closing_words_gets_the_kind_ones_too(tmp_path):
    lines = default_config_file("tutor.yaml").read_text().splitlines()
    (tmp_path / "config").mkdir()
    (tmp_path / "config/tutor.yaml").write_text(
        "\n".join(line for line in lines if not line.startswith("  finish_"))
    )
    assert "Good work" not in Script.load().phrase("finish_hard", 0)


def test_a_correction_stored_in_the_first_format_opens_whole():
    old = {"verdict": "corrected", "before": "He ", "wrong": "go", "right": "goes", "after": "."}
    stored = {"lesson": "own", "kind": "lesson", "plan": [], "corrections": [old]}
    (found,) = Session.model_validate_json(json.dumps(stored)).corrections
    assert (found.sentence, found.quoted) == ("He goes.", "sentence")


def test_a_sentence_of_bare_plurals_is_a_whole_sentence(facing):
    assert facing(kind="use", word="monkey").say("Monkeys love bananas.").is_right
