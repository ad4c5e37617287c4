"""rviz and rqt, for a Tutorbot that is already running here or on a peer."""

from launch import LaunchDescription

from tutorbot_bringup.launch_description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("monitor")
