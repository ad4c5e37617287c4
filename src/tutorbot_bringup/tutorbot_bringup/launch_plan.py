"""Decides what a launch file starts. It does not import launch, so it is tested without it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec

from tutorbot_bringup import domains
from tutorbot_bringup.launch_arguments import CONTROLLER_TOPICS, Arguments
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file

INSTALL_DEPENDENCIES = "run `./tutorbot dependencies` in the checkout"

_STATE_PUBLISHER = "robot_state_publisher"


def require_recent_rclpy() -> None:
    """Jazzy's first releases lack the events executor, which every node imports."""
    if not find_spec("rclpy.experimental"):
        raise UserError("rclpy is older than Jazzy's 7.1.4: update ROS with `sudo apt upgrade`")


@dataclass(frozen=True)
class Start:
    package: str
    executable: str
    name: str | None = None
    arguments: list[str] = field(default_factory=list)
    parameters: dict[str, object] = field(default_factory=dict)
    is_node: bool = True
    respawn: bool = False


class Plan:
    """`launch_file` is sim, robot or monitor; `installed` names the ROS packages that there are."""

    def __init__(
        self, launch_file: str, given: Mapping[str, str], installed: Collection[str]
    ) -> None:
        self._arguments = arguments = Arguments(launch_file, given)
        self._installed = installed
        self._simulated = launch_file == "sim"
        self.namespace = arguments.ros_name("namespace").strip("/")
        self.use_sim_time = arguments.flag("use_sim_time")
        self.starts: list[Start] = []
        self.notes: list[str] = []
        self.params_files: list[str] = []
        self.remappings: list[tuple[str, str]] = []
        self.environment = self._network()
        if launch_file == "robot":
            self.remappings = [(topic, arguments.ros_name(topic)) for topic in CONTROLLER_TOPICS]
        if launch_file != "monitor":
            self.params_files = [arguments.file("params_file")]
            self._add_stack()
        self._add_monitors()

    def _network(self) -> dict[str, str]:
        gazebo = domains.gazebo_variables(self.namespace)
        if (peers := self._arguments.names("peers")) == ["any"]:
            return gazebo
        if not domains.uses_fast_dds():
            self.notes.append("only Fast DDS is bound to loopback: keep others in with a firewall")
        return gazebo | domains.dds_variables(peers)

    def _add_stack(self) -> None:
        known = [n for n, p in PROGRAMS.items() if self._simulated or not p.simulation_only]
        known.append(_STATE_PUBLISHER)
        wanted = self._arguments.names("nodes", known) or known
        unwanted = self._arguments.names("without", known)
        if not (names := [name for name in known if name in wanted and name not in unwanted]):
            raise UserError("`nodes` and `without` leave nothing to start")
        # Otherwise every node would fail with a traceback, and be started again.
        require_recent_rclpy()
        if not find_spec("pydantic_core") or not find_spec("onnxruntime"):
            raise UserError(f"Tutorbot's Python packages are missing: {INSTALL_DEPENDENCIES}")
        if _STATE_PUBLISHER in names and _STATE_PUBLISHER not in self._installed:
            self.notes.append(f"{_STATE_PUBLISHER} is not installed, so there is no /tf")
            names.remove(_STATE_PUBLISHER)
        self.starts += map(self._start, names)
        reporting = [s.executable for s in self.starts if s.is_node and s.executable in PROGRAMS]
        self.starts.append(Start("tutorbot_bringup", "announcer", arguments=reporting))

    def _start(self, name: str) -> Start:
        respawn = self._arguments.flag("use_respawn")
        parameters = self._arguments.overrides(name)
        if name == _STATE_PUBLISHER:
            from tutorbot_description.expand import robot_urdf

            # /tf is shared by all robots.
            prefix = "" if self.namespace in ("", "tutorbot") else f"{self.namespace}/"
            parameters = {"robot_description": robot_urdf(self._robot()), "frame_prefix": prefix}
            return Start(name, name, name, [], parameters, respawn=respawn)
        if name == "relay" and "ros_gz_bridge" in self._installed:
            parameters = {"config_file": str(config_file("bridge.yaml"))}
            return Start(
                "ros_gz_bridge", "parameter_bridge", "bridge", [], parameters, respawn=respawn
            )
        options = []
        if name == "simulator":
            options = ["--robot", self._robot()] + ["--gui"] * (
                not self._arguments.flag("headless")
            )
        if name == "web" and "robot_file" in self._arguments.overrides("motion"):
            parameters["description"] = self._robot()
        if name == "markers" and not self._simulated:
            parameters["scenery"] = "plan"
        program = PROGRAMS[name]
        return Start(program.package, name, name, options, parameters, program.is_node, respawn)

    def _robot(self) -> str:
        from tutorbot_motion.config.robot import load_robot

        file = self._arguments.overrides("motion").get("robot_file", "robot.yaml")
        return load_robot(config_file(str(file))).description

    def _add_monitors(self) -> None:
        if self._arguments.flag("use_rviz"):
            self._require("rviz2", "use_rviz")
            layout = ["-d", str(config_file("tutorbot.rviz"))]
            # Gazebo names the room's frame after its world. It also makes `map` exist for rviz.
            frames = ["--frame-id", "map", "--child-frame-id", "classroom"]
            self.starts += [
                Start("rviz2", "rviz2", arguments=layout),
                Start("tf2_ros", "static_transform_publisher", arguments=frames),
            ]
        if self._arguments.flag("use_rqt"):
            self._require("rqt_gui", "use_rqt")
            layout = ["--perspective-file", str(config_file("tutorbot.perspective"))]
            # The monitor plugin's topic is relative, and rqt runs in the robot's namespace.
            remap = ["--ros-args", "-r", "diagnostics:=/diagnostics", "--"]
            self.starts.append(Start("rqt_gui", "rqt_gui", arguments=layout + remap))

    def _require(self, package: str, argument: str) -> None:
        if package not in self._installed:
            raise UserError(f"{package} is not installed: install it, or give {argument}:=false")
