from xml.etree import ElementTree

import pytest
import yaml

from tutorbot_description.expand import robot_urdf
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file


def test_the_hardware_block_and_the_controllers_name_every_joint():
    robot = ElementTree.fromstring(robot_urdf("tutorbot.urdf.xacro", hardware="maker/Driver"))
    moving = {joint.get("name") for joint in robot.findall("joint") if joint.get("type") != "fixed"}
    assert {joint.get("name") for joint in robot.findall("ros2_control/joint")} == moving
    assert robot.findtext("ros2_control/hardware/plugin") == "maker/Driver"

    controllers = yaml.safe_load(config_file("controllers.yaml").read_text())
    body, base = (controllers[f"/**/{n}_controller"]["ros__parameters"] for n in ("body", "base"))
    assert {*body["joints"], *base["left_wheel_names"], *base["right_wheel_names"]} == moving
    wheel = robot.find("joint[@name='left_wheel_joint']/origin").get("xyz").split()
    assert (2 * float(wheel[1]), float(wheel[2])) == (
        base["wheel_separation"],
        base["wheel_radius"],
    )


def test_the_plain_description_has_nothing_of_gazebo():
    assert ElementTree.fromstring(robot_urdf("tutorbot.urdf.xacro")).find("gazebo") is None


def test_a_missing_description_is_named():
    with pytest.raises(UserError, match="nobody"):
        robot_urdf("nobody.urdf.xacro")
