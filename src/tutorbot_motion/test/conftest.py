import numpy as np
import pytest

from tutorbot_description.expand import robot_urdf
from tutorbot_motion.arms.collisions import Collisions
from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.arms.planner import ArmPlanner
from tutorbot_motion.config.robot import Robot
from tutorbot_motion.config.room import Room
from tutorbot_motion.geometry import Pose
from tutorbot_motion.situation import Situation
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


@pytest.fixture(scope="session")
def robot():
    return load_yaml(config_file("robot.yaml"), Robot)


@pytest.fixture(scope="session")
def room():
    return load_yaml(config_file("room.yaml"), Room)


@pytest.fixture(scope="session")
def kinematics(robot):
    return Kinematics(robot_urdf(robot.description), robot)


@pytest.fixture(scope="session")
def arms(kinematics, robot, room):
    return ArmPlanner(kinematics, robot, Collisions(kinematics, room))


@pytest.fixture(scope="session")
def at_the_table(room, kinematics):
    return Situation(room, Pose(-1, -0.03, -np.pi / 2), kinematics.rest, {}, {}, np.empty((0, 2)))
