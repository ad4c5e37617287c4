"""Whether a movement of the joints would touch the body itself, the room or a person."""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import combinations, pairwise, product
from typing import Any

import mujoco
import numpy as np

from tutorbot_motion.arms.kinematics import Kinematics, quaternion_of
from tutorbot_motion.config.room import Drawer, Room
from tutorbot_motion.geometry import Array, Frame
from tutorbot_motion.situation import Situation

MARGIN_M = 0.025
UNMAPPED = "something on the scan"
BODY = "the robot's own body"

_OWN_MARGIN_M = 0.01
_UNMAPPED_MARGIN_M = 0.15
_STEP_RAD = 0.04
_FAR_AWAY = Frame(np.array([0, 0, -100.0]), np.eye(3))
_BOX = mujoco.mjtGeom.mjGEOM_BOX


class Collisions:
    def __init__(self, kinematics: Kinematics, room: Room) -> None:
        self._rest = kinematics.rest
        spec = kinematics.new_spec()
        links = len(spec.bodies)
        _add_room(spec.worldbody, room)
        self._model = model = spec.compile()
        self._addresses = [model.joint(name).qposadr[0] for name in kinematics.joints]
        self._bodies = {name: model.body(f"room {name}").id for name in room.tracked}
        self._names = [BODY] * links + [
            model.body(index).name.removeprefix("room ") for index in range(links, model.nbody)
        ]
        self._moving = [i for i in range(1, links) if model.body_weldid[i] != model.body_weldid[1]]
        self._matters = np.zeros((model.nbody, model.nbody), dtype=bool)
        self._matters[self._moving, links:] = True
        for one, other in product(self._moving, range(1, links)):
            # Neighbours overlap by design, and their joints' limits keep them apart.
            self._matters[one, other] = self._hinges_between(one, other) > 2
        # Contacts that cannot matter would be most of the work.
        for one, other in combinations(range(1, links), 2):
            if not (self._matters[one, other] or self._matters[other, one]):
                spec.add_exclude(bodyname1=model.body(one).name, bodyname2=model.body(other).name)
        self._model = model = spec.compile()
        model.geom_margin[:] = MARGIN_M
        self._data = mujoco.MjData(model)
        self._contypes = model.geom_contype.copy()
        self._robot_bodies = np.arange(model.nbody) < links

    def obstacle(
        self,
        situation: Situation,
        path: Sequence[Array],
        touching: Collection[str] = (),
        margin_m: float = MARGIN_M,
    ) -> str | None:
        """What the path comes too close to, apart from `touching`.

        Whatever is already too close at the start counts only if the path goes closer still.
        """
        return self._first_met(situation, _samples(path), touching, margin_m)

    def obstacle_at(self, situation: Situation, posture: Array) -> str | None:
        """What the posture is too close to, however it is reached."""
        return self._first_met(situation, [self._rest, posture], (), MARGIN_M)

    def _first_met(
        self,
        situation: Situation,
        postures: Iterable[Array],
        touching: Collection[str],
        margin_m: float,
    ) -> str | None:
        matters = self._arrange(situation, touching)
        allowed: dict[tuple[int, int], float] | None = None
        unmapped_allowed_m = math.inf
        for posture in postures:
            gaps = self._gaps(situation, posture, matters)
            unmapped_m = self._unmapped_gap_m(situation.unmapped_obstacles)
            if allowed is None:
                allowed = {pair: gap - 0.003 for pair, gap in gaps.items()}
                unmapped_allowed_m = min(_UNMAPPED_MARGIN_M, unmapped_m - 0.02)
            if unmapped_m < unmapped_allowed_m:
                return UNMAPPED
            for pair, gap in gaps.items():
                own = self._names[max(pair)] == BODY
                if gap < min(allowed.get(pair, margin_m), _OWN_MARGIN_M if own else margin_m):
                    return self._names[max(pair)]
        return None

    def _arrange(self, situation: Situation, touching: Collection[str]) -> Any:
        floor = Frame.on_floor(situation.base)
        self._model.body_pos[1] = floor.position
        self._model.body_quat[1] = quaternion_of(floor.rotation)
        matters = self._matters.copy()
        for name, body in self._bodies.items():
            self._put(body, situation.things.get(name, _FAR_AWAY))
            if grasp := situation.held.get(name):
                hand = self._model.body(grasp.arm.grip_link).id
                matters[body] = [
                    label != BODY or self._hinges_between(hand, other) > 2
                    for other, label in enumerate(self._names)
                ]
                matters[:, body] = False
        matters |= matters.T
        # Only the robot and what it holds can run into something.
        runs = self._robot_bodies.copy()
        runs[[self._bodies[name] for name in situation.held]] = True
        self._model.body_contype[:] = runs
        self._model.geom_contype[:] = runs[self._model.geom_bodyid] * self._contypes
        for body in (self._bodies[name] for name in touching):
            matters[body] = matters[:, body] = False
        return matters

    def _gaps(
        self, situation: Situation, posture: Array, matters: Any
    ) -> dict[tuple[int, int], float]:
        model, data = self._model, self._data
        data.qpos[self._addresses] = posture
        mujoco.mj_kinematics(model, data)
        for name, grasp in situation.held.items():
            hand = data.body(grasp.arm.grip_link)
            self._put(
                self._bodies[name], Frame(hand.xpos, hand.xmat.reshape(3, 3)).then(grasp.in_hand)
            )
            mujoco.mj_kinematics(model, data)
        mujoco.mj_collision(model, data)
        if not data.ncon:
            return {}
        pairs = model.geom_bodyid[data.contact.geom].reshape(-1, 2)
        keep = matters[pairs[:, 0], pairs[:, 1]]
        gaps: dict[tuple[int, int], float] = {}
        for (one, other), gap in zip(pairs[keep].tolist(), data.contact.dist[keep], strict=True):
            pair = min(one, other), max(one, other)
            gaps[pair] = min(gap, gaps.get(pair, math.inf))
        return gaps

    def _unmapped_gap_m(self, unmapped_obstacles: Array) -> float:
        """The scan is at ankle height, so whatever it meets is taken to be tall."""
        if not len(unmapped_obstacles) or not self._moving:
            return math.inf
        links = self._data.xpos[self._moving, None, :2]
        return float(np.linalg.norm(links - unmapped_obstacles, axis=2).min())

    def _put(self, body: int, frame: Frame) -> None:
        start = self._model.jnt_qposadr[self._model.body_jntadr[body]]
        self._data.qpos[start : start + 7] = [*frame.position, *quaternion_of(frame.rotation)]

    def _hinges_between(self, one: int, other: int) -> int:
        def lineage(body: int) -> set[int]:
            return {body} | lineage(self._model.body_parentid[body]) if body else set()

        hinged = self._model.jnt_bodyid[self._model.jnt_type == mujoco.mjtJoint.mjJNT_HINGE]
        return len((lineage(one) ^ lineage(other)).intersection(hinged))


def _samples(path: Sequence[Array]) -> Iterator[Array]:
    yield path[0]
    for start, end in pairwise(path):
        steps = max(1, math.ceil(np.linalg.norm(end - start) / _STEP_RAD))
        yield from np.linspace(start, end, steps + 1)[1:]


def _add_room(world: Any, room: Room) -> None:
    (west, east), (south, north) = room.walls.x, room.walls.y
    walls = world.add_body(name="room wall")
    for position, inward in [
        ([west, 0, 0], [1, 0, 0]),
        ([east, 0, 0], [-1, 0, 0]),
        ([0, south, 0], [0, 1, 0]),
        ([0, north, 0], [0, -1, 0]),
    ]:
        walls.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1], pos=position, zaxis=inward)
    for name, piece in room.furniture.items():
        frame = Frame.on_floor(piece.pose, piece.size[2] / 2)
        body = world.add_body(
            name=f"room {name}", pos=frame.position, quat=quaternion_of(frame.rotation)
        )
        body.add_geom(type=_BOX, size=np.array(piece.size) / 2)
    for name, drawer in room.drawers.items():
        _add_drawer(_loose_body(world, name), drawer)
    for name, thing in room.objects.items():
        radius, height = thing.width_m / 2, thing.height_m / 2
        if thing.shape == "cube":
            _loose_body(world, name).add_geom(type=_BOX, size=[radius, radius, height])
        else:
            cylinder = mujoco.mjtGeom.mjGEOM_CYLINDER
            _loose_body(world, name).add_geom(type=cylinder, size=[radius, height, 0])


def _loose_body(world: Any, name: str) -> Any:
    body = world.add_body(name=f"room {name}")
    body.add_freejoint()
    return body


def _add_drawer(body: Any, drawer: Drawer) -> None:
    length, width, depth = np.array(drawer.tray) / 2
    wall = 0.01
    body.add_geom(type=_BOX, size=[length, width, wall], pos=[0, 0, -depth - wall])
    for side in (1, -1):
        end, flank = side * (length + wall), side * (width + wall)
        body.add_geom(type=_BOX, size=[wall, width, depth + wall], pos=[end, 0, 0])
        body.add_geom(type=_BOX, size=[length, wall, depth + wall], pos=[0, flank, 0])
    body.add_geom(type=_BOX, size=[wall, 0.1, 0.015], pos=[drawer.handle[0], 0, drawer.handle[1]])
