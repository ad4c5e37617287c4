"""The one table of what runs, read by the launch files and by `tutorbot up`."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Program:
    package: str
    simulation_only: bool = False
    is_node: bool = True


PROGRAMS = {
    "simulator": Program("tutorbot_gazebo", simulation_only=True, is_node=False),
    "relay": Program("tutorbot_gazebo", simulation_only=True),
    "listener": Program("tutorbot_speech"),
    "matcher": Program("tutorbot_language"),
    "dialogue": Program("tutorbot_dialogue"),
    "tutor": Program("tutorbot_tutor"),
    "speaker": Program("tutorbot_speech"),
    "web": Program("tutorbot_web"),
    "motion": Program("tutorbot_motion"),
    "watchdog": Program("tutorbot_motion"),
    "markers": Program("tutorbot_motion"),
}


@dataclass(frozen=True)
class Override:
    nodes: tuple[str, ...]
    kind: type = str


# Parameters that are also launch arguments.
OVERRIDES = {
    "microphone": Override(("listener",)),
    "recogniser": Override(("listener",)),
    "loudspeaker": Override(("speaker",)),
    "voice": Override(("speaker",)),
    "commands": Override(("listener", "matcher", "dialogue")),
    "level": Override(("tutor",)),
    "database": Override(("tutor",)),
    "host": Override(("web",)),
    "port": Override(("web",), int),
    "classroom": Override(("web",), bool),
    "robot_file": Override(("motion", "markers")),
    "room_file": Override(("motion", "markers")),
}
