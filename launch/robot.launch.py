"""Tutorbot on a real robot, whose controllers and sensors are already running."""

from launch import LaunchDescription

from tutorbot_bringup.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("robot")
