import subprocess
import sys

import pytest

from tutorbot_runtime.steps import Step

CUBES = ["red_cube", "blue_cube"]


@pytest.mark.parametrize(
    ("step", "language", "words"),
    [
        (Step("pick", {"object": "red_cube"}), "en", "pick up the red cube"),
        (Step("pick", {"object": "red_cube"}), "zh-Hant", "拿起紅色方塊"),
        (Step("pick"), "en", "pick up something"),
        (Step("place", {"target": "drawer"}), "en", "put it in the drawer"),
        (Step("place", {"object": "red_cube", "target": "table"}), "zh", "把红色方块放到桌子上"),
        (Step("close", {"target": "drawer"}), "yue", "閂埋櫃桶"),
        (Step("move", {"direction": "forward", "distance_m": 1.0}), "en", "move forward 1 metre"),
        (Step("move", {"distance_m": 0.5}), "en", "move 0.5 metres"),
        (Step("not_listed", {"size": "big"}), "en", "not listed big"),
    ],
)
def test_a_step_is_put_into_words(grammar, step, language, words):
    assert grammar.describe(step, language) == words


@pytest.mark.parametrize(
    ("choice", "answers"),
    [
        (
            "red_cube",
            ["the red one", "红色", "紅色嗰個", "first", "not the blue one", "the read one"],
        ),
        ("blue_cube", ["Blue, please.", "第二个", "the red, no, the blue one", "no, the blue one"]),
        (None, ["cube", "the green one", "red cylinder", "red or blue", "I like red", "", "both"]),
        (None, ["not red not blue", "pick up the red cube", "don't"]),
    ],
)
def test_a_short_answer_chooses_only_if_it_is_clear(grammar, choice, answers):
    assert [grammar.choose(answer, CUBES) for answer in answers] == [choice] * len(answers)


def test_part_of_a_name_is_enough_to_choose(grammar):
    assert grammar.choose("left", ["raise_left_hand", "raise_right_hand"]) == "raise_left_hand"


@pytest.mark.parametrize(
    ("meaning", "answers"),
    [
        (True, ["Yes please!", "sure, go ahead", "好的", "係呀"]),
        (False, ["No thanks", "okay, no", "不对", "唔使喇"]),
        (None, ["um", "嗯", "yes but later", "yes no", "not sure", "ok?", "yes, open the drawer"]),
    ],
)
def test_yes_and_no(grammar, meaning, answers):
    assert [grammar.yes_or_no(answer) for answer in answers] == [meaning] * len(answers)


def test_a_missing_slot_is_found_with_its_options(grammar):
    assert grammar.open_slot(Step("move")) == ("direction", ["forward", "backward"])
    assert grammar.open_slot(Step("place")) is None
    assert grammar.slot_values("move", "distance_m") == []


def test_a_bare_stop_is_told_from_a_sentence_with_the_word(grammar):
    assert all(map(grammar.is_bare_stop, ["Stop, please!", "停下来吧", "robot stop it now"]))
    assert not any(map(grammar.is_bare_stop, ["I stop at the shop", "stop the lesson", "please"]))


def test_a_command_is_complete_only_when_nothing_is_left_hanging(grammar):
    assert grammar.is_complete_command("go to the door")
    assert not any(map(grammar.is_complete_command, ["go to the", "pick up", "wave and"]))


def test_the_words_for_a_recogniser_are_in_its_language(grammar):
    assert {"cylinder", "metre", "wave"} <= set(grammar.words("en"))
    assert "红色方块" in grammar.words("zh") and "紅色方塊" in grammar.words("yue")


def test_the_vocabulary_loads_no_model():
    code = (
        "import sys; from tutorbot_language.grammar import Grammar; "
        "Grammar.load().is_stop('wave'); print({'onnxruntime', 'numpy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
