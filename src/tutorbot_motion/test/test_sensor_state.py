import math

import numpy as np
import pytest

from tutorbot_motion import sensor_state as module
from tutorbot_motion.geometry import Frame, Pose
from tutorbot_motion.sensor_state import SensorState


@pytest.fixture
def sensors(monkeypatch):
    monkeypatch.setattr(module, "MAX_SILENCE_S", math.inf)
    sensors = SensorState(["neck"])
    sensors.on_pose("tutorbot", 0, Frame.on_floor(Pose(1, 2, math.pi / 2)))
    feed(sensors, 0.0)
    return sensors


def feed(sensors, stamp_s, without=""):
    readings = {
        "odom": lambda: sensors.on_odometry(stamp_s, Pose(stamp_s, 0), 1, 0),
        "joint_states": lambda: sensors.on_joints(stamp_s, ["neck"], [0.1]),
        "scan": lambda: sensors.on_scan(stamp_s, np.empty((0, 2))),
    }
    for topic, read in readings.items():
        if topic != without:
            read()


@pytest.mark.parametrize("topic", ["odom", "joint_states", "scan"])
def test_a_sensor_that_falls_behind_is_missed(sensors, topic):
    feed(sensors, 0.3, without=topic)
    assert not sensors.missing()
    feed(sensors, 0.5, without=topic)
    assert sensors.missing() == [topic]


def test_readings_that_are_no_numbers_count_as_none(sensors):
    feed(sensors, 1.0, without="joint_states")
    sensors.on_joints(1.0, ["neck"], [math.nan])
    sensors.on_odometry(1.1, Pose(math.nan, 0), 0, 0)
    assert sensors.missing() == ["joint_states"]
    assert sensors.base == pytest.approx((1, 3, math.pi / 2))


def test_a_late_pose_in_the_room_is_carried_on_by_odometry(sensors):
    feed(sensors, 1.0)
    sensors.on_pose("tutorbot", 0.5, Frame.on_floor(Pose(0, 0, 0)))
    feed(sensors, 2.0)
    assert sensors.base == pytest.approx((1.5, 0, 0))


def test_a_restarted_clock_forgets_where_everything_was(sensors):
    feed(sensors, 1.0)
    sensors.on_pose("red_cube", 1.0, Frame.on_floor(Pose(0, 0)))
    feed(sensors, 0.1)
    assert (sensors.resets, sensors.sightings()) == (1, {})
    assert sensors.missing() == ["poses/tutorbot"]
