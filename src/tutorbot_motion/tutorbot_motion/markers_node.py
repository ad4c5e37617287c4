"""Draws the robot, the room and the conversation on `markers`, while somebody looks."""

import time
from collections.abc import Sequence
from functools import partial
from typing import Any, Literal

from geometry_msgs.msg import PoseStamped
from sensor_msgs.msg import JointState
from visualization_msgs.msg import Marker, MarkerArray

from tutorbot_description.expand import robot_urdf
from tutorbot_description.scene import ROBOT, Part, Vector, classroom_parts, robot_parts
from tutorbot_interfaces.msg import Instruction, Reply
from tutorbot_motion.config.robot import load_robot
from tutorbot_motion.config.room import load_room
from tutorbot_motion.drawing import Placement, caption, placements, planned_parts
from tutorbot_motion.geometry import ROOM_FRAME
from tutorbot_motion.ros.parameters import RobotAndRoom
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import parameter

_KINDS = {"box": Marker.CUBE, "cylinder": Marker.CYLINDER, "sphere": Marker.SPHERE}
# Each caption's height above the floor, and its colour.
_CAPTIONS = {
    "heard": (3.1, (1.0, 1.0, 1.0, 1.0)),
    "decision": (2.8, (1.0, 0.8, 0.2, 1.0)),
    "reply": (2.5, (0.4, 1.0, 0.8, 1.0)),
}


class MarkersParameters(RobotAndRoom):
    scenery: Literal["classroom", "plan"] = parameter(
        "classroom", "The room to draw: Gazebo's classroom, or the plan in room_file."
    )
    rate_hz: float = parameter(10.0, "How often what moves is drawn.", ge=1.0, le=30.0)


class Picture:
    """The markers of some parts. They are made once, for that costs more than moving them."""

    def __init__(self, name: str, parts: Sequence[Part]) -> None:
        self.parts = parts
        shapes = [shape for part in parts for shape in part.shapes]
        self._markers = [
            _marker(name, index, _KINDS[shape.kind], shape.size, shape.colour)
            for index, shape in enumerate(shapes)
        ]

    def posed(self, joints: dict[str, float], poses: dict[str, Placement]) -> list[Marker]:
        for marker, place in zip(self._markers, placements(self.parts, joints, poses), strict=True):
            at, turn = marker.pose.position, marker.pose.orientation
            at.x, at.y, at.z = place.xyz
            turn.x, turn.y, turn.z, turn.w = place.xyzw
        return self._markers


class Markers(TutorbotNode[MarkersParameters]):
    def __init__(self) -> None:
        super().__init__("markers", MarkersParameters)
        self._publisher = self.create_publisher(MarkerArray, "markers", 5)
        self._inputs: list[Any] = []
        self._moving: list[Picture] = []
        self._still: list[Marker] = []
        self._joints: dict[str, float] = {}
        self._poses: dict[str, Placement] = {}
        self._captions: dict[str, Marker] = {}
        self._still_is_due = False
        self._frames = self.create_wall_timer(1 / self.params.rate_hz, self._draw)
        self._frames.cancel()
        self.create_wall_timer(1.0, self._review)
        self._review()

    def _review(self) -> None:
        # Again each second, since a viewer may have joined, or been reset.
        self._still_is_due = True
        if not self._publisher.get_subscription_count():
            self._frames.cancel()
            while self._inputs:
                self.destroy_subscription(self._inputs.pop())
            self.report("ok", "nobody is looking")
        elif not self._inputs:
            try:
                self._open()
                self.report("ok", "drawing")
            except UserError as error:
                self.report("warn", str(error))

    def _open(self) -> None:
        robot = load_robot(config_file(self.params.robot_file))
        room = classroom_parts() if self.params.scenery == "classroom" else []
        room = room or planned_parts(load_room(config_file(self.params.room_file)))
        tracked = [part.tracked for part in room if part.tracked]
        things = [part for part in room if part.tracked or part.parent in tracked]
        self._still = Picture("room", [part for part in room if part not in things]).posed({}, {})
        self._moving = [
            Picture("robot", robot_parts(robot_urdf(robot.description))),
            Picture("things", things),
        ]
        subscribe = self.create_subscription
        self._inputs = [
            subscribe(JointState, "joint_states", self._on_joints, qos.SENSOR),
            subscribe(Instruction, "screened_instruction", self._on_instruction, qos.EVENTS),
            subscribe(Reply, "reply", self._on_reply, qos.EVENTS),
            *(
                subscribe(PoseStamped, f"poses/{name}", partial(self._on_pose, name), qos.SENSOR)
                for name in [ROBOT, *tracked]
            ),
        ]
        self._frames.reset()

    def _on_joints(self, state: JointState) -> None:
        self._joints.update(zip(state.name, state.position, strict=False))

    def _on_pose(self, name: str, message: PoseStamped) -> None:
        at, turn = message.pose.position, message.pose.orientation
        self._poses[name] = Placement((at.x, at.y, at.z), (turn.x, turn.y, turn.z, turn.w))

    def _on_instruction(self, instruction: Instruction) -> None:
        steps = [
            " ".join([step.intent, *(slot.value for slot in step.slots)])
            for step in instruction.steps
        ]
        self._write("heard", instruction.text)
        self._write("decision", f"{instruction.decision}, {'; '.join(steps) or instruction.reason}")

    def _on_reply(self, reply: Reply) -> None:
        # rviz may be on the classroom's screen.
        for name in _CAPTIONS if reply.is_private else ["reply"]:
            self._write(name, "" if reply.is_private else reply.text)

    def _write(self, name: str, text: str) -> None:
        height_m, colour = _CAPTIONS[name]
        # rviz takes x for the width of a space.
        marker = _marker(name, 0, Marker.TEXT_VIEW_FACING, (0.05, 0.0, 0.13), colour)
        marker.pose.position.z, marker.text = height_m, caption(name, text)
        self._captions[name] = marker

    def _draw(self) -> None:
        started = time.perf_counter()
        markers = [m for picture in self._moving for m in picture.posed(self._joints, self._poses)]
        markers += [*self._captions.values(), *(self._still if self._still_is_due else [])]
        self._still_is_due = False
        self._publisher.publish(MarkerArray(markers=markers))
        self.record("draw_ms", (time.perf_counter() - started) * 1000)


def _marker(name: str, index: int, kind: int, size: Vector, colour: Vector) -> Marker:
    marker = Marker(ns=name, id=index, type=kind)
    marker.header.frame_id = ROOM_FRAME
    marker.scale.x, marker.scale.y, marker.scale.z = size
    marker.color.r, marker.color.g, marker.color.b, marker.color.a = colour
    return marker


def main() -> None:
    run(Markers)
