"""The launch files' arguments: their defaults, their meanings, and their checks."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from tutorbot_bringup.nodes import OVERRIDES
from tutorbot_bringup.processes import has_screen
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file

CONTROLLER_TOPICS = ("cmd_vel", "joint_trajectory", "joint_states", "odom", "scan")

_FLAGS = {"true": True, "1": True, "false": False, "0": False}
_ROS_NAME = re.compile(r"/?([A-Za-z_]\w*(/[A-Za-z_]\w*)*)?", re.ASCII)


def declared(launch_file: str) -> dict[str, tuple[str, str]]:
    """The default and the description of each argument of sim, robot or monitor."""
    monitor = launch_file == "monitor"
    arguments = {
        "namespace": ("tutorbot", "The namespace of every node and topic."),
        "peers": ("", "Hosts to open DDS to, with commas; `any` leaves your DDS settings alone."),
        "use_sim_time": ("false", "Stamp messages by /clock. Tutorbot itself needs no /clock."),
        "use_rviz": (str(monitor).lower(), "Open rviz."),
        "use_rqt": (str(monitor).lower(), "Open rqt."),
    }
    if monitor:
        return arguments
    arguments |= {
        "params_file": (str(config_file("params.yaml")), "Parameters for all nodes."),
        "use_respawn": ("true", "Start a node again if it ends."),
        "nodes": ("", "Start only these programs, with commas."),
        "without": ("", "Do not start these programs, with commas."),
    }
    if launch_file == "sim":
        arguments["headless"] = (str(not has_screen()).lower(), "Do not open Gazebo's window.")
    else:
        for topic in CONTROLLER_TOPICS:
            arguments[topic] = (topic, f"The robot's own name for the {topic} topic.")
    for name, override in OVERRIDES.items():
        arguments[name] = ("", f"If set, this parameter of {', '.join(override.nodes)}.")
    return arguments


class Arguments:
    """Launch gives every argument as text."""

    def __init__(self, launch_file: str, given: Mapping[str, str]) -> None:
        self._texts = {
            name: given.get(name, default) for name, (default, _) in declared(launch_file).items()
        }

    def flag(self, name: str) -> bool:
        if (value := _FLAGS.get(self._texts[name].lower())) is None:
            raise self._mistake(name, "must be true or false")
        return value

    def ros_name(self, name: str) -> str:
        if not _ROS_NAME.fullmatch(self._texts[name]):
            raise self._mistake(name, "must be a ROS name: letters, digits, _ and /")
        return self._texts[name]

    def file(self, name: str) -> str:
        if not (path := Path(self._texts[name]).expanduser()).is_file():
            raise self._mistake(name, "there is no such file")
        return str(path)

    def names(self, name: str, choices: Sequence[str] | None = None) -> list[str]:
        names = self._texts[name].replace(",", " ").split()
        if choices is not None and not set(names) <= set(choices):
            raise self._mistake(name, f"choose from {', '.join(choices)}")
        return names

    def overrides(self, node: str) -> dict[str, object]:
        """The node's parameters that were given, each of the type that the node declares."""
        return {
            name: self._typed(name, override.kind)
            for name, override in OVERRIDES.items()
            if node in override.nodes and self._texts[name]
        }

    def _typed(self, name: str, kind: type) -> object:
        if kind is int and not self._texts[name].isdecimal():
            raise self._mistake(name, "must be a whole number")
        return self.flag(name) if kind is bool else kind(self._texts[name])

    def _mistake(self, name: str, problem: str) -> UserError:
        return UserError(f"{name}:={self._texts[name]}: {problem}")
