import math

import numpy as np
import pytest

from tutorbot_motion import senses as module
from tutorbot_motion.geometry import Frame, Pose
from tutorbot_motion.senses import Senses


@pytest.fixture
def senses(monkeypatch):
    monkeypatch.setattr(module, "MAX_SILENCE_S", math.inf)
    senses = Senses(["neck"])
    senses.on_pose("tutorbot", 0, Frame.on_floor(Pose(1, 2, math.pi / 2)))
    feed(senses, 0.0)
    return senses


def feed(senses, stamp_s, without=""):
    readings = {
        "odom": lambda: senses.on_odometry(stamp_s, Pose(stamp_s, 0), 1, 0),
        "joint_states": lambda: senses.on_joints(stamp_s, ["neck"], [0.1]),
        "scan": lambda: senses.on_scan(stamp_s, np.empty((0, 2))),
    }
    for topic, read in readings.items():
        if topic != without:
            read()


@pytest.mark.parametrize("topic", ["odom", "joint_states", "scan"])
def test_a_sensor_that_falls_behind_is_missed(senses, topic):
    feed(senses, 0.3, without=topic)
    assert not senses.missing()
    feed(senses, 0.5, without=topic)
    assert senses.missing() == [topic]


def test_readings_that_are_no_numbers_count_as_none(senses):
    feed(senses, 1.0, without="joint_states")
    senses.on_joints(1.0, ["neck"], [math.nan])
    senses.on_odometry(1.1, Pose(math.nan, 0), 0, 0)
    assert senses.missing() == ["joint_states"]
    assert senses.base == pytest.approx((1, 3, math.pi / 2))


def test_a_late_pose_in_the_room_is_carried_on_by_odometry(senses):
    feed(senses, 1.0)
    senses.on_pose("tutorbot", 0.5, Frame.on_floor(Pose(0, 0, 0)))
    feed(senses, 2.0)
    assert senses.base == pytest.approx((1.5, 0, 0))


def test_a_restarted_clock_forgets_where_everything_was(senses):
    feed(senses, 1.0)
    senses.on_pose("red_cube", 1.0, Frame.on_floor(Pose(0, 0)))
    feed(senses, 0.1)
    assert (senses.resets, senses.sightings()) == (1, {})
    assert senses.missing() == ["poses/tutorbot"]
