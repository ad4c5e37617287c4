import pytest

from tutorbot_motion.config.gestures import load_gestures
from tutorbot_motion.refusals import Refusal
from tutorbot_motion.skills import SKILLS
from tutorbot_motion.skills.dispatch import expanded
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.steps import Step


@pytest.fixture(scope="module")
def gestures():
    return load_gestures(config_file("gestures.yaml"))


@pytest.mark.parametrize("intent", [*SKILLS.names, "nod", "tidy_up"])
def test_an_unknown_slot_is_refused(robot, gestures, intent):
    with pytest.raises(Refusal) as refused:
        expanded(Step(intent, {"degrees": 10}), robot, gestures)
    assert (refused.value.cause, refused.value.subject) == ("unknown_slot", "degrees")


def test_a_slot_of_another_skill_is_refused_inside_a_sequence(robot, tmp_path):
    (file := tmp_path / "own.yaml").write_text("sequences: {peek: [{intent: turn, target: door}]}")
    with pytest.raises(Refusal, match="unknown_slot target turn takes direction, angle_deg"):
        expanded(Step("peek"), robot, load_gestures(file))


def test_a_gesture_is_an_intent_too(robot, gestures):
    named = Step("gesture", {"name": "nod"})
    assert expanded(Step("nod"), robot, gestures) == expanded(named, robot, gestures) == [named]


def test_a_server_takes_the_place_of_a_skill_and_gets_any_slot(robot, gestures):
    step = Step("pick", {"shelf": 3})
    assert expanded(step, robot.model_copy(update={"servers": {"pick": "arm"}}), gestures) == [step]
