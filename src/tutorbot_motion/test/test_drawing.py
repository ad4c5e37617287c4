import numpy as np
import pytest

from tutorbot_description.expand import robot_urdf
from tutorbot_description.scene import Part, Shape, robot_parts
from tutorbot_motion.arms.kinematics import Kinematics, rotation_of
from tutorbot_motion.config.robot import Robot
from tutorbot_motion.config.room import Room
from tutorbot_motion.drawing import Placement, caption, placements, planned_parts
from tutorbot_motion.geometry import Pose
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


def test_a_finger_is_drawn_where_the_planner_has_it():
    robot = load_yaml(config_file("robot.yaml"), Robot)
    kinematics = Kinematics(urdf := robot_urdf(robot.description), robot)
    posture = np.linspace(0.01, 0.9, len(kinematics.joints))
    dot = Shape("sphere", (1, 1, 1), (0, 0, 0), (0, 0, 0), (1, 1, 1, 1))
    *_, drawn = placements(
        [*robot_parts(urdf), Part("dot", "left_finger", shapes=(dot,))],
        dict(zip(kinematics.joints, posture, strict=True)),
        {"tutorbot": Placement((1, 2, 0), (0, 0, np.sin(0.25), np.cos(0.25)))},
    )
    planned = kinematics.frame("left_finger", posture, Pose(1, 2, 0.5))
    assert drawn.xyz == pytest.approx(planned.position, abs=1e-6)
    assert rotation_of(np.roll(drawn.xyzw, 1)) == pytest.approx(planned.rotation, abs=1e-6)


def test_a_real_room_is_drawn_from_its_file():
    room = load_yaml(config_file("room.yaml"), Room)
    parts = {part.name: part for part in planned_parts(room)}
    assert parts["table"].xyz == (-1.0, -0.6, 0.24)
    assert parts["red_cylinder"].shapes[0].kind == "cylinder"
    assert {part.tracked for part in parts.values()} == {"", *room.tracked}


def test_a_caption_is_short_and_in_the_letters_that_rviz_has():
    assert caption("heard", "挥手，café\0 🙂") == "heard: hui shou ,cafe"
    assert caption("heard", "la " * 10_000).count("\n") == 1
