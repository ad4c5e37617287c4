"""A lidar that casts rays at the shapes in Gazebo's scene.

Gazebo's own lidar renders, which without a graphics card costs more than all the physics.
"""

import math
from typing import Any

import mujoco
import numpy as np

from tutorbot_gazebo.bindings import ROBOT, WORLD, Connection, message_type, seconds

RAYS = 360
PERIOD_S = 0.1
HEIGHT_M = 0.10
RANGE_M = 8.0
# The scene gives no size for a mesh or an invisible model, so each is taken for a person.
_STAND_IN = mujoco.mjtGeom.mjGEOM_CYLINDER, [0.3, 2.0, 0]


class Scanner:
    """Sees every model but the robot, those added or moved later included."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._publisher = connection.publisher(f"{ROBOT}/scan", "LaserScan")
        self._entities: set[int] = set()
        self._bodies: dict[int, int] = {}
        self._robot = 0
        self._model = mujoco.MjSpec().compile()
        self._data = mujoco.MjData(self._model)
        self._scanned_at = -math.inf
        self._poses: Any = None
        connection.subscribe(f"{WORLD}/pose/info", "Pose_V", self._on_poses, max_hz=40)

    def _on_poses(self, poses: Any) -> None:
        self._poses = poses

    def update(self) -> None:
        """Publishes a scan if one is due."""
        message = self._poses
        if message is None or abs(seconds(message.header.stamp) - self._scanned_at) < PERIOD_S:
            return
        poses = {pose.id: pose for pose in message.pose}
        if poses.keys() != self._entities and not self._load_scene(set(poses)):
            return
        self._scanned_at = seconds(message.header.stamp)
        for entity, body in self._bodies.items():
            self._model.body_pos[body], self._model.body_quat[body] = _placing(poses[entity])
        mujoco.mj_kinematics(self._model, self._data)

        scan = message_type("LaserScan")(
            frame="lidar",
            count=RAYS,
            angle_min=-math.pi,
            angle_max=math.pi - math.tau / RAYS,
            angle_step=math.tau / RAYS,
            range_max=RANGE_M,
            ranges=self._cast(poses[self._robot]),
            intensities=[0.0] * RAYS,
        )
        scan.header.stamp.CopyFrom(message.header.stamp)
        scan.header.data.add(key="frame_id", value=["lidar"])
        self._publisher.publish(scan)

    def _cast(self, robot: Any) -> list[float]:
        position, (w, _, _, z) = _placing(robot)
        angles = 2 * math.atan2(z, w) + np.linspace(-math.pi, math.pi, RAYS, endpoint=False)
        rays = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(RAYS)]).ravel()
        origin = np.array([position[0], position[1], HEIGHT_M])
        hit, ranges = np.empty(RAYS, np.int32), np.empty(RAYS)
        mujoco.mj_multiRay(
            self._model, self._data, origin, rays, None, True, -1, hit, ranges, None, RAYS, RANGE_M
        )
        return list(np.where(hit < 0, math.inf, ranges))

    def _load_scene(self, entities: set[int]) -> bool:
        scene = self._connection.call("scene/info", message_type("Empty")(), "Scene", 300)
        if scene is None:
            return False
        spec = mujoco.MjSpec()
        described: set[int] = set()
        self._robot = 0
        for model in scene.model:
            if model.name == "tutorbot":
                self._robot = model.id
            elif model.id in entities:
                _add_model(spec.worldbody, model, described)
        self._model = spec.compile()
        self._data = mujoco.MjData(self._model)
        self._bodies = {entity: self._model.body(str(entity)).id for entity in described & entities}
        complete = self._robot in entities
        self._entities = entities if complete else set()
        return complete


def _add_model(parent: Any, model: Any, described: set[int]) -> None:
    body = parent.add_body(name=str(model.id))
    described.add(model.id)
    for nested in model.model:
        _add_model(body, nested, described)
    for link in model.link:
        frame = body.add_body(name=str(link.id))
        described.add(link.id)
        if not link.visual and not link.sensor and len(model.link) == 1:
            frame.add_geom(type=_STAND_IN[0], size=_STAND_IN[1])
        for visual in link.visual:
            if shape := _shape(visual.geometry):
                position, turn = _placing(visual.pose)
                frame.add_geom(
                    type=shape[0], size=np.maximum(shape[1], 1e-4), pos=position, quat=turn
                )


def _shape(geometry: Any) -> tuple[Any, list[float]] | None:
    kinds = mujoco.mjtGeom
    if geometry.HasField("box"):
        return kinds.mjGEOM_BOX, [side / 2 for side in _xyz(geometry.box.size)]
    if geometry.HasField("sphere"):
        return kinds.mjGEOM_SPHERE, [geometry.sphere.radius, 0, 0]
    if geometry.HasField("ellipsoid"):
        return kinds.mjGEOM_ELLIPSOID, _xyz(geometry.ellipsoid.radii)
    if geometry.HasField("capsule"):
        return kinds.mjGEOM_CAPSULE, [geometry.capsule.radius, geometry.capsule.length / 2, 0]
    if geometry.HasField("cylinder"):
        return kinds.mjGEOM_CYLINDER, [geometry.cylinder.radius, geometry.cylinder.length / 2, 0]
    return None if geometry.HasField("plane") else _STAND_IN


def _xyz(vector: Any) -> list[float]:
    return [vector.x, vector.y, vector.z]


def _placing(pose: Any) -> tuple[list[float], list[float]]:
    return _xyz(pose.position), [pose.orientation.w, *_xyz(pose.orientation)]
