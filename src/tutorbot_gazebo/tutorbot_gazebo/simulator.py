"""Runs Gazebo with the classroom and the robot in it."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol
from xml.etree import ElementTree

from tutorbot_description.expand import expand, robot_urdf
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.interrupts import interrupt_on_signals
from tutorbot_runtime.paths import share_dir


class Device(Protocol):
    def update(self) -> None: ...


def write_world(
    folder: Path,
    description: str = "tutorbot.urdf.xacro",
    *,
    speed: float = 1,
    camera: bool = False,
    gpu_lidar: bool = False,
    contacts: bool = False,
) -> Path:
    robot, world = folder / "tutorbot.urdf", folder / "classroom.sdf"
    urdf = ElementTree.fromstring(robot_urdf(description, gazebo=True, gpu_lidar=gpu_lidar))
    if contacts:
        _add_contact_sensors(urdf)
    ElementTree.ElementTree(urdf).write(robot, encoding="utf-8")
    links = [link.attrib["name"] for link in urdf.findall("link")]
    hands = " ".join(link for link in links if link.endswith("_grip"))
    source = share_dir("tutorbot_gazebo") / "worlds/classroom.sdf.xacro"
    text = expand(
        source, robot=robot, hands=hands, speed=speed, render=camera or gpu_lidar, contacts=contacts
    )
    world.write_text(text, encoding="utf-8")
    return world


def _add_contact_sensors(urdf: ElementTree.Element) -> None:
    """On every link that should not touch the floor."""
    for link in urdf.findall("link[collision]"):
        name = link.attrib["name"]
        if not name.endswith(("_wheel", "_caster")):
            gazebo = ElementTree.SubElement(urdf, "gazebo", reference=name)
            sensor = ElementTree.SubElement(gazebo, "sensor", name=f"{name}_touch", type="contact")
            contact = ElementTree.SubElement(sensor, "contact")
            ElementTree.SubElement(contact, "topic").text = "/classroom/contacts"
            # These are the names that Gazebo gives to a link's collisions.
            for index in range(len(link.findall("collision"))):
                suffix = f"_{index}" if index else ""
                ElementTree.SubElement(contact, "collision").text = f"{name}_collision{suffix}"


def _parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gui", action="store_true", help="open Gazebo's window")
    parser.add_argument("--camera", action="store_true", help="load the head and room cameras")
    parser.add_argument("--gpu-lidar", action="store_true", help="let Gazebo render the scan")
    parser.add_argument("--contacts", action="store_true", help="report what the robot touches")
    parser.add_argument("--speed", type=float, default=1, help="real-time factor; 0: unthrottled")
    parser.add_argument("--robot", default="tutorbot.urdf.xacro", help="the robot's xacro")
    args = parser.parse_args()
    if not 0 <= args.speed <= 100:
        parser.error("--speed must be between 0 and 100")
    return args


@contextmanager
def _gazebo(*arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    """Gazebo has nothing to save, and can hang if asked to end while it loads: so it is killed."""
    process = subprocess.Popen(["setpriv", "--pdeathsig", "KILL", "gz", "sim", *arguments])
    try:
        yield process
    finally:
        process.kill()
        process.wait()


def _devices(cleanup: ExitStack, gpu_lidar: bool) -> list[Device]:
    # Stock ROS has Gazebo without its Python modules.
    with suppress(ImportError):
        from tutorbot_gazebo.bindings import Connection
        from tutorbot_gazebo.brake import Brake
        from tutorbot_gazebo.scanner import Scanner

        connection = Connection()
        cleanup.callback(connection.close)
        return [Brake(connection)] if gpu_lidar else [Brake(connection), Scanner(connection)]
    return []


def _simulate(args: argparse.Namespace) -> int:
    with ExitStack() as cleanup:
        devices = _devices(cleanup, args.gpu_lidar)
        world = write_world(
            Path(cleanup.enter_context(TemporaryDirectory(prefix="tutorbot-world-"))),
            args.robot,
            speed=args.speed,
            camera=args.camera,
            gpu_lidar=args.gpu_lidar or not devices,
            contacts=args.contacts,
        )
        # Gazebo ends without an error when the room is reset.
        while (status := _serve(world, devices, args.gui)) == 0:
            pass
        print(f"Gazebo ended with status {status}", file=sys.stderr)
        return 1


@cache
def _server_options() -> list[str]:
    # Jetty would start the clock while it loads, and miss the second in which the grips let go.
    usage = subprocess.run(["gz", "sim", "--help"], capture_output=True, text=True).stdout
    waiting = ["--wait-for-assets=1"] if "--wait-for-assets" in usage else []
    headless = [] if os.environ.get("DISPLAY") else ["--headless-rendering"]
    return ["-s", "-r", "-v", "1", *waiting, *headless]


def _serve(world: Path, devices: list[Device], gui: bool) -> int:
    with (
        _gazebo(*_server_options(), str(world)) as server,
        _gazebo("-g") if gui else nullcontext(),
    ):
        while server.poll() is None:
            for device in devices:
                device.update()
            time.sleep(0.015)
        return server.returncode


def main() -> int:
    interrupt_on_signals()
    try:
        return _simulate(_parse())
    except KeyboardInterrupt:
        return 0
    except UserError as error:
        print(error, file=sys.stderr)
        return 2
