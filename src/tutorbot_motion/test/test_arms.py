from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorbot_motion.arms.collisions import BODY
from tutorbot_motion.arms.planner import Grip
from tutorbot_motion.arms.trajectories import PERIOD_S, timed
from tutorbot_motion.config.gestures import Gestures
from tutorbot_motion.geometry import Frame, Pose
from tutorbot_motion.refusals import Refusal
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


@settings(max_examples=25)
@given(st.floats(0.4, 0.6), st.floats(-0.25, -0.1), st.floats(-3.2, 3.2))
def test_the_hand_comes_straight_down_at_any_heading(arms, at_the_table, ahead_m, left_m, yaw):
    arm, base = arms.robot.arms["right"], at_the_table.base
    position = np.array([*base.outer([ahead_m, left_m]), 0.505])
    descent = arms.descent(at_the_table, Grip(arm, position, yaw, arm.open_m), ())
    hands = [arms.kinematics.frame(arm.grip_link, posture, base) for posture in descent]
    assert np.allclose(hands[-1].position, position, atol=0.002)
    assert all(np.allclose(hand.position[:2], position[:2], atol=0.002) for hand in hands)
    assert hands[-1].rotation[2, 0] < -0.999
    assert abs(hands[-1].rotation[:2, 1] @ [np.cos(yaw), np.sin(yaw)]) > 0.999


def test_the_fingers_do_not_come_down_on_a_neighbour(arms, at_the_table):
    arm, position = arms.robot.arms["right"], np.array([-1.17, -0.48, 0.505])
    crowded = replace(at_the_table, things={"blue_cube": Frame.on_floor(Pose(-1.1, -0.48), 0.505)})
    assert arms.descent(crowded, Grip(arm, position, 0, arm.open_m), ()) is None
    assert arms.descent(crowded, Grip(arm, position, np.pi / 2, arm.open_m), ())


@pytest.mark.parametrize(
    ("angles", "obstacle"),
    [
        ({"right_shoulder_pitch": 75, "right_elbow": 130}, "table"),
        ({"right_shoulder_yaw": -80}, BODY),
        ({"right_shoulder_pitch": 150, "right_elbow": 110}, None),
    ],
)
def test_the_table_and_the_body_are_obstacles(arms, at_the_table, angles, obstacle):
    posture = arms.kinematics.posed(arms.kinematics.rest, angles)
    assert arms.collisions.obstacle_at(at_the_table, posture) == obstacle


def test_an_arm_does_not_swing_at_somebody_on_the_scan(arms, at_the_table):
    beside = replace(at_the_table, base=Pose(1, 0), unmapped_obstacles=np.array([[1.6, -0.2]]))
    outstretched = {"right_shoulder_pitch": 120, "right_elbow": 130}
    with pytest.raises(Refusal, match="blocked"):
        arms.move(beside, arms.kinematics.posed(arms.kinematics.rest, outstretched))


def test_every_default_gesture_is_within_the_limits_and_touches_nothing(arms, at_the_table):
    kinematics, in_the_open = arms.kinematics, replace(at_the_table, base=Pose(1, 0))
    for name, gesture in load_yaml(config_file("gestures.yaml"), Gestures).gestures.items():
        path = [kinematics.rest]
        for pose in gesture.poses:
            path.append(kinematics.posed(path[-1], pose))
            assert np.allclose(np.degrees(path[-1][kinematics.indices(pose)]), [*pose.values()])
        assert not arms.collisions.obstacle(in_the_open, [*path, kinematics.rest]), name


@settings(max_examples=30)
@given(st.lists(st.lists(st.floats(-1e6, 1e6), min_size=19, max_size=19), min_size=1, max_size=3))
def test_joint_and_speed_limits_hold_whatever_is_asked(kinematics, poses):
    path = [kinematics.rest]
    path += [kinematics.posed(path[0], dict(zip(kinematics.joints, p, strict=True))) for p in poses]
    postures = timed([path], kinematics.max_speeds)
    assert ((kinematics.lower - 1e-9 <= postures) & (postures <= kinematics.upper + 1e-9)).all()
    assert (np.abs(np.diff(postures, axis=0)) / PERIOD_S <= kinematics.max_speeds).all()
    assert np.allclose(postures[-1], path[-1])
