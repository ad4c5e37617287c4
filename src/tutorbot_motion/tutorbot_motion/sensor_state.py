"""The newest readings. The node's thread writes them, and skills read them from another."""

import math
import threading
import time
from collections import deque
from collections.abc import Collection, Sequence

import numpy as np

from tutorbot_motion.geometry import Array, Frame, Pose, wrap

ROBOT = "tutorbot"
# By the sensors' own stamps, so that it holds at any speed of simulation.
MAX_LAG_S = 0.4
MAX_SILENCE_S = 0.3
FORGET_AFTER_S = 2.0
# Long enough for every object's pose to arrive, and for Gazebo to undo its initial grips.
_SETTLING_S = 1.2


class SensorState:
    """Times are the sensors' stamps. `resets` counts how often they have started again."""

    def __init__(self, joint_names: Sequence[str], start: Pose | None = None) -> None:
        self.changed = threading.Condition()
        self.resets = 0
        self.now_s = self.rolled_until_s = 0.0
        self.is_still = True
        self.joints = np.zeros(len(joint_names))
        self.scan: tuple[float, Array] = (0.0, np.empty((0, 2)))
        self._joint_names = joint_names
        self._joint_readings: dict[str, tuple[float, float]] = {}
        self._start = start
        self._odometry: deque[tuple[float, Pose]] = deque(maxlen=200)
        self._first_s = math.inf
        self._velocity = (0.0, 0.0)
        self._odom_in_room: Pose | None = None
        self._fix: tuple[float, Pose] | None = None
        self._sightings: dict[str, tuple[float, Frame]] = {}
        self._stamps = dict.fromkeys(["odom", "scan"], -math.inf)
        if joint_names:
            self._stamps["joint_states"] = -math.inf
        self._heard_at = -math.inf

    def on_odometry(self, stamp_s: float, pose: Pose, speed_m_s: float, turn_rate: float) -> None:
        if not math.isfinite(sum(pose) + speed_m_s + turn_rate):
            return
        with self.changed:
            if stamp_s < self.now_s:
                self._odometry.clear()
                self._sightings = {}
                self._odom_in_room = None
                self.resets += 1
            if not self._odometry:
                self._first_s = stamp_s
            self._odometry.append((stamp_s, pose))
            self._velocity, self.now_s = (speed_m_s, turn_rate), stamp_s
            self.is_still = abs(speed_m_s) < 0.01 and abs(turn_rate) < 0.03
            self.rolled_until_s = min(self.rolled_until_s, stamp_s) if self.is_still else stamp_s
            if self._fix and self._fix[0] <= stamp_s:
                fixed_at, in_room = self._fix
                self._odom_in_room = in_room.then(self._odometry_at(fixed_at).inverse())
                self._fix = None
            elif self._start and not self._odom_in_room:
                self._odom_in_room = self._start.then(pose.inverse())
            self._note("odom", stamp_s)
            self.changed.notify_all()

    def on_joints(self, stamp_s: float, names: Sequence[str], positions: Sequence[float]) -> None:
        # A robot's drivers may each publish some of the joints.
        for name, position in zip(names, positions, strict=False):
            if math.isfinite(position):
                self._joint_readings[name] = stamp_s, position
        readings = [self._joint_readings.get(name, (-math.inf, 0.0)) for name in self._joint_names]
        if readings:
            self.joints = np.array([position for _, position in readings])
            self._note("joint_states", min(stamp for stamp, _ in readings))

    def on_scan(self, stamp_s: float, points: Array) -> None:
        """`points` are in the base's frame."""
        self.scan = stamp_s, points
        self._note("scan", stamp_s)

    def on_pose(self, name: str, stamp_s: float, frame: Frame) -> None:
        if not np.isfinite(frame.position.sum() + frame.rotation.sum()):
            return
        if name != ROBOT:
            self._sightings = self._sightings | {name: (stamp_s, frame)}
        elif not self._fix or not 0 < stamp_s - self._fix[0] < MAX_LAG_S:
            self._fix = stamp_s, frame.pose

    @property
    def base(self) -> Pose:
        return self.base_at(self.now_s)

    @property
    def has_settled(self) -> bool:
        return self.now_s > self._first_s + _SETTLING_S

    def base_at(self, stamp_s: float) -> Pose:
        """The last pose in the room, carried on by odometry."""
        with self.changed:
            return (self._odom_in_room or Pose(0, 0)).then(self._odometry_at(stamp_s))

    def sightings(self, since_s: float = -math.inf) -> dict[str, Frame]:
        since_s = max(since_s, self.now_s - FORGET_AFTER_S)
        return {name: at for name, (stamp, at) in self._sightings.items() if stamp >= since_s}

    def missing(self) -> Collection[str]:
        """The topics without which it is not safe to move."""
        if time.monotonic() - self._heard_at > MAX_SILENCE_S:
            return list(self._stamps)
        stamps = dict(self._stamps)
        newest = max(stamps.values())
        late = [topic for topic, stamp in stamps.items() if newest - stamp > MAX_LAG_S]
        return late if late or self._odom_in_room else [f"poses/{ROBOT}"]

    def _note(self, topic: str, stamp_s: float) -> None:
        # A driver that repeats its last reading is as stale as a silent one.
        if stamp_s != self._stamps[topic]:
            self._stamps[topic], self._heard_at = stamp_s, time.monotonic()

    def _odometry_at(self, stamp_s: float) -> Pose:
        later_s, later = self._odometry[-1]
        if stamp_s >= later_s:
            ahead_s = min(stamp_s - later_s, MAX_LAG_S)
            return later.then(Pose(self._velocity[0] * ahead_s, 0, self._velocity[1] * ahead_s))
        for earlier_s, earlier in reversed(self._odometry):
            if earlier_s <= stamp_s:
                share = (stamp_s - earlier_s) / (later_s - earlier_s)
                x, y = earlier.xy + share * (later.xy - earlier.xy)
                return Pose(x, y, earlier.yaw + share * wrap(later.yaw - earlier.yaw))
            later_s, later = earlier_s, earlier
        return later
