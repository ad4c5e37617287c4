"""Tutorbot in the Gazebo classroom."""

from launch import LaunchDescription

from tutorbot_bringup.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("sim")
