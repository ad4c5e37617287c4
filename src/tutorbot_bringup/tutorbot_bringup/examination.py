"""What `doctor` checks. Each check says what it found, or raises a UserError with the cure."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from tutorbot_bringup import domains
from tutorbot_bringup.launch_plan import INSTALL_DEPENDENCIES, require_recent_rclpy
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir, config_file, share_dir

_PATIENCE_S = 300
_WITH_MODELS = ("tutorbot_speech", "tutorbot_language", "tutorbot_english", "tutorbot_generator")


def _cure() -> str:
    own_environment = "TUTORBOT_SOURCE" in os.environ
    return "run `tutorbot demo` with a network" if own_environment else INSTALL_DEPENDENCIES


def _run(command: Sequence[str], variables: Mapping[str, str], cure: str) -> str:
    try:
        done = subprocess.run(
            command, env={**os.environ, **variables}, capture_output=True, timeout=_PATIENCE_S
        )
    except subprocess.TimeoutExpired as error:
        raise UserError(f"no answer in {_PATIENCE_S} s: {cure}") from error
    if done.returncode:
        lines = done.stderr.decode(errors="replace").strip().splitlines()
        raise UserError(f"{lines[-1] if lines else f'exit status {done.returncode}'}; {cure}")
    return done.stdout.decode(errors="replace")


def packages() -> str:
    require_recent_rclpy()
    modules = [f"{p.package}.{n}_node" for n, p in PROGRAMS.items() if not p.simulation_only]
    _run([sys.executable, "-c", f"import {', '.join(modules)}"], {}, _cure())
    return f"Python {sys.version.split()[0]} can load every node"


def models() -> str:
    fetch = [sys.executable, "-m", "tutorbot_bringup.fetch_models", *_WITH_MODELS]
    try:
        _run(fetch, {"HF_HUB_OFFLINE": "1", "PIP_NO_INDEX": "1"}, _cure())
    except UserError as error:
        if "cannot download" not in str(error):
            raise
        model = str(error).partition("cannot download ")[2].split()[0].rstrip(":")
        raise UserError(f"{model} has not been fetched: {_cure()}") from error
    return "the default models are on this machine"


def _device(kind: Literal["input", "output"], node: str, parameter: str) -> str:
    import yaml

    from tutorbot_speech.audio.devices import NO_DEVICE, Device

    try:
        sections = yaml.safe_load((path := config_file("params.yaml")).read_bytes())
        own = [s["ros__parameters"] for key, s in sections.items() if key.endswith(("**", node))]
        name = str([*(s[parameter] for s in reversed(own) if parameter in s), "default"][0])
    except (yaml.YAMLError, AttributeError, KeyError, TypeError) as error:
        raise UserError(f"{path} is no ROS parameter file: mend it or delete it") from error
    if name == NO_DEVICE:
        return f"turned off in {path}"
    device = Device(kind, name, lambda block, *_: block.fill(0))
    device.close()
    if device.problem:
        raise UserError(f"{device.problem}; or set `{parameter}` to none, and use the web page")
    return f"'{name}' opens at {device.rate} Hz"


def gazebo() -> str:
    if not shutil.which("gz"):
        raise UserError("there is no `gz`: run rosdep install, and source ROS's setup.bash")
    from tutorbot_gazebo.simulator import write_world

    cure = "run `ros2 run tutorbot_gazebo simulator`, or `gz sim -v 4`, to see more"
    version = _run(["gz", "sim", "--versions"], {}, cure).partition("\n")[0]
    with TemporaryDirectory() as folder, domains.private_domain():
        world = str(write_world(Path(folder)))
        _run(["gz", "sim", "-s", "-r", "--iterations", "10", world], {}, cure)
    try:
        share_dir("ros_gz_bridge")
    except UserError as error:
        if not find_spec("gz"):
            raise UserError("nothing joins Gazebo to ROS: install ros_gz_bridge") from error
        return f"Gazebo {version} runs the classroom, with the relay"
    return f"Gazebo {version} runs the classroom, with ros_gz_bridge"


def discovery() -> str:
    from tutorbot_bringup.client_node import Client
    from tutorbot_bringup.stack import Stack

    with (
        domains.private_domain(),
        Stack(cache_dir() / "logs/doctor", ["watchdog"]) as stack,
        Client() as client,
    ):
        try:
            client.wait_until_ready(stack, 20)
        except UserError as error:
            cure = f"let UDP through on loopback, and check {config_file('fastdds.xml')}"
            raise error if stack.ended() else UserError(f"{error}: {cure}") from None
    bound = "on loopback" if domains.uses_fast_dds() else "but only Fast DDS is kept on loopback"
    return f"two nodes find each other, {bound}"


CHECKS: dict[str, Callable[[], str]] = {
    "packages": packages,
    "microphone": partial(_device, "input", "listener", "microphone"),
    "loudspeaker": partial(_device, "output", "speaker", "loudspeaker"),
    "models": models,
    "gazebo": gazebo,
    "discovery": discovery,
}


def examine(name: str) -> tuple[bool, str]:
    """Whether the check passes, and what it found."""
    try:
        return True, CHECKS[name]()
    except UserError as error:
        return False, str(error)
    except ImportError as error:
        return False, f"{error}; {_cure()}"
