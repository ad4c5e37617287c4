"""The parameters that motion and markers share."""

from tutorbot_runtime.ros.parameters import Parameters, parameter


class RobotAndRoom(Parameters):
    robot_file: str = parameter("robot.yaml", "The robot: a file in config/, or an absolute path.")
    room_file: str = parameter("room.yaml", "The room: a file in config/, or an absolute path.")
