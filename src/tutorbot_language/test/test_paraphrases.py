"""Catalogues of a few plain examples an intent, where cosine similarity alone finds the meaning."""

import random

import pytest

from tutorbot_language.matcher import Matcher
from tutorbot_language.ranking.ranker import CosineRanker
from tutorbot_language.understanding import Cause
from tutorbot_runtime.steps import Step

BARN = """
kinds:
  animal: {cows: [cattle], pigs: [], hens: [chickens]}
intents:
  feed:
    slots: {animal: {takes: animal, required: true}}
    examples: [feed the cows, give the pigs their food, bring the hens some grain]
  fan_on: [turn on the fan, start the ventilation, get some air moving]
  fan_off: [turn off the fan, stop the ventilation, switch the blower off]
  sweep: [sweep the floor, clean the barn, clear away the straw]
  time: [what time is it, tell me the time, do you have the time]
  gate: {confirm: true, examples: [open the gate, let the animals out]}
  cull: {certainty: high, examples: [empty the silo, dump all the grain, drain the silo]}
"""
PARAPHRASES = {
    "Give the cattle something to eat": "feed(animal=cows)",
    "Could you switch the fan on?": "fan_on()",
    "Switch off the ventilation": "fan_off()",
    "Halt the fan": "fan_off()",
    "It's filthy in here, sweep out the barn": "sweep()",
    "What's the time?": "time()",
    "Tidy up the barn and then feed the chickens": "sweep(), feed(animal=hens)",
}
CLASSROOM = {
    "pick up the red cube": "pick(object=red_cube)",
    "go to the door": "go_to(target=door)",
    "请打开抽屉": "open(target=drawer)",
    "轉左": "turn(direction=left)",
    "give us a wave": "gesture(name=wave)",
}


@pytest.fixture(scope="module")
def barn(tmp_path_factory):
    (path := tmp_path_factory.mktemp("barn") / "barn.yaml").write_text(BARN)
    return Matcher.load(path)


def meanings(matcher, texts):
    return {text: ", ".join(map(str, matcher.match(text).steps)) for text in texts}


def test_a_paraphrase_is_carried_out(barn):
    assert meanings(barn, PARAPHRASES) == PARAPHRASES


@pytest.mark.parametrize("name", ["barn", "matcher"])
def test_scrambled_similarities_break_matching(request, monkeypatch, name):
    matcher, wanted = request.getfixturevalue(name), PARAPHRASES if name == "barn" else CLASSROOM
    assert meanings(matcher, wanted) == wanted
    real, dice = CosineRanker.scores, random.Random(0)

    def scrambled(ranker, text):
        scores = real(ranker, text)
        return dict(zip(scores, dice.sample([*scores.values()], len(scores)), strict=True))

    monkeypatch.setattr(CosineRanker, "scores", scrambled)
    right = [meanings(matcher, wanted)[text] == wanted[text] for text in [*wanted] * 4]
    assert sum(right) < len(right) / 4
    monkeypatch.setattr(CosineRanker, "scores", lambda r, text: dict.fromkeys(real(r, text), 0.0))
    assert set(meanings(matcher, wanted).values()) <= {"", "stop()"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("I don't want you to clean the floor", Cause.NEGATED),
        ("Clean the floor if it is dirty", Cause.CONDITIONAL),
        ("Clean the floor after supper", Cause.CONDITIONAL),
        ("Is the fan on?", Cause.NOT_A_REQUEST),
        ("The floor was swept", Cause.NOT_A_REQUEST),
        ("Jo told me to clean the barn", Cause.NOT_A_REQUEST),
        ("Jo, clean the floor", Cause.NOT_A_REQUEST),
        ("Close the gate", Cause.UNSUPPORTED),
        ("Feed the horses", Cause.UNKNOWN_OBJECT),
        ("Clean my glasses", Cause.UNSURE),
        ("Tidy the barn and bake a cake", Cause.UNSURE),
    ],
)
def test_a_guard_holds_back_a_sentence_that_is_near_an_intent(barn, text, cause):
    assert barn.match(text).cause is cause


def test_an_intent_can_always_need_a_yes(barn):
    result = barn.match("open the gate")
    assert (result.steps, *map(str, result.clarification.steps)) == ((), "gate()")


def test_an_intent_can_need_a_higher_certainty(barn, saved):
    usual = Matcher.load(saved("barn.yaml", BARN.replace("certainty: high, ", "")))
    exact = Matcher.load(saved("exact.yaml", BARN.replace("high", "exact")))
    texts = ("please empty the silo", "empty out the whole silo", "dump grain")
    done = [[bool(each.match(text).steps) for text in texts] for each in (usual, barn, exact)]
    assert done == [[True, True, True], [True, True, False], [True, False, False]]


@pytest.mark.parametrize("text", ["stop!", "stop, you'll hit the wall", "stop the tractor"])
def test_a_stop_still_halts_the_robot_beside_an_intent_that_stops_something(barn, text):
    assert barn.match(text).cause is Cause.STOP


def test_a_table_and_a_yaml_file_of_the_same_examples_agree(saved):
    intents = {
        "sweep": ["sweep the floor", "clean the barn"],
        "time": ["what time is it", "tell me the time"],
    }
    rows = "".join(f"{text},{name}\n" for name, texts in intents.items() for text in texts)
    table = Matcher.load(saved("t.csv", f"text,label\n{rows}"))
    listed = Matcher.load(saved("t.yaml", f"intents: {intents}"))
    for text in ("sweep out the barn", "What's the time?", "I swept the barn", "bake a cake"):
        assert table.match(text) == listed.match(text)


def test_words_that_the_classroom_refuses_or_passes_over_are_free_elsewhere(saved):
    text = "intents:\n  throw: [throw the ball, toss it here]\n  heat: [I'm cold, warm the room]\n"
    match = Matcher.load(saved("own.yaml", text)).match
    assert [match(each).steps[0].intent for each in ("throw me the ball", "I feel cold")] == [
        "throw",
        "heat",
    ]


def test_a_shared_noun_does_not_outweigh_the_name_of_another_intent(saved):
    text = "intents:\n  sail: [launch the boat, set off]\n  moor: [tie up now, come alongside]\n"
    assert Matcher.load(saved("boat.yaml", text)).match("moor the boat").steps != (Step("sail"),)


def test_one_wording_under_two_intents_needs_a_question(saved):
    text = "intents:\n  a: [ring the bell, chime]\n  b: [ring the bell, phone them]\n"
    assert Matcher.load(saved("two.yaml", text), "tfidf").match("ring the bell").clarification
