"""Steers the base, and stops it for whatever the scan finds in its way."""

import math

import numpy as np
import shapely
from shapely.ops import substring

from tutorbot_motion.body import Body
from tutorbot_motion.config.robot import Base
from tutorbot_motion.geometry import Array, Pose, wrap
from tutorbot_motion.navigation.floor_plan import FloorPlan, length_m
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.sensor_state import SensorState

_LOOKAHEAD_M = 0.35
_ARRIVED_M = 0.012
_FACING_RAD = 0.012
_TURN_ACCELERATION = 4.0
# From a reading to the wheels' answer.
_DELAY_S = 0.07
_SIDE_GAP_M = 0.04
_STOPPING_GAP_M = 0.2
_STALL_S = 3.0


def unmapped_obstacles(sensors: SensorState, plan: FloorPlan) -> Array:
    stamp_s, points = sensors.scan
    return plan.unexplained(sensors.base_at(stamp_s).outer(points))


class Driver:
    def __init__(self, body: Body, base: Base, plan: FloorPlan) -> None:
        self._body, self._sensors, self._base, self._plan = body, body.sensors, base, plan
        self._max_turn_rate = math.radians(base.turn_rate_deg_s)
        self._speed = self._turn_rate = 0.0
        self._scan_s = -math.inf
        self._unmapped_obstacles = np.empty((0, 2))
        self._best_left, self._best_at_s = math.inf, 0.0

    def turn(self, angle: float) -> None:
        """On the spot, by any angle: more than half a turn too."""
        self._best_left, yaw, step_s = math.inf, self._sensors.base.yaw, 0.05
        while abs(left := angle - self._turn_rate * _DELAY_S) > _FACING_RAD:
            self._watch(self._sensors.base, None)
            self._expect_progress(abs(left) * self._base.radius_m)
            self._command(0, self._rate_toward(left), step_s)
            step_s = self._body.tick()
            turned = wrap(self._sensors.base.yaw - yaw)
            angle, yaw = angle - turned, yaw + turned
        self._stand()

    def face(self, yaw: float) -> None:
        self.turn(wrap(yaw - self._sensors.base.yaw))

    def follow(self, route: Array, backward: bool = False) -> None:
        self._body.show(route)
        line = shapely.LineString(route)
        sign = -1 if backward else 1
        top_speed = self._base.reverse_speed_m_s if backward else self._base.speed_m_s
        self._best_left, step_s, aligned = math.inf, 0.05, False
        while True:
            pose = self._sensors.base.then(
                Pose(self._speed * _DELAY_S, 0, self._turn_rate * _DELAY_S)
            )
            nose = pose.then(Pose(0, 0, math.pi)) if backward else pose
            done_m = line.project(shapely.Point(pose.xy))
            aim = shapely.get_coordinates(line.interpolate(done_m + _LOOKAHEAD_M))[0]
            left_m = pose.distance_m(aim) + max(0, line.length - done_m - _LOOKAHEAD_M)
            bearing = nose.bearing(aim)
            if left_m < _ARRIVED_M or (left_m < 0.04 and abs(bearing) > 0.6):
                break
            aligned = (aligned and abs(bearing) < 0.9) or abs(bearing) < 0.2
            reach_m = _STOPPING_GAP_M + abs(self._speed) * 0.7
            self._watch(nose, substring(line, done_m, done_m + reach_m) if aligned else None)
            self._expect_progress(left_m + 0.1 * abs(bearing))
            speed = min(top_speed, self._safe_speed(nose), self._braking_speed(left_m))
            speed *= aligned * max(0, 1 - (bearing / 0.9) ** 2)
            turn_rate = self._rate_toward(bearing) * min(1, left_m / 0.08 + (not aligned))
            self._command(sign * speed, turn_rate, step_s)
            step_s = self._body.tick()
        self._stand()

    def pass_on(self, speed_m_s: float, turn_rate: float, step_s: float) -> None:
        """Another navigator's command, under the same limits and the same watch."""
        pose = self._sensors.base
        nose = pose.then(Pose(0, 0, math.pi)) if speed_m_s < 0 else pose
        ahead = shapely.LineString([pose.xy, nose.ahead(_STOPPING_GAP_M + abs(speed_m_s) * 0.7).xy])
        self._watch(nose, ahead if speed_m_s else None)
        speed = np.clip(speed_m_s, -self._base.reverse_speed_m_s, self._base.speed_m_s)
        rate = np.clip(turn_rate, -self._max_turn_rate, self._max_turn_rate)
        self._command(math.copysign(min(abs(speed), self._safe_speed(nose)), speed), rate, step_s)

    def seconds_for(self, route: Array, start_yaw: float, end_yaw: float) -> float:
        """A rough estimate, by which to choose between routes."""
        line = shapely.LineString(route)
        if line.length < _ARRIVED_M:
            return abs(wrap(end_yaw - start_yaw)) / self._max_turn_rate
        ends = line.interpolate([_LOOKAHEAD_M, max(0, line.length - _LOOKAHEAD_M)])
        first, last = shapely.get_coordinates(ends)
        leaving = Pose.at(route[0], start_yaw).bearing(first)
        arriving = Pose.at(route[-1], end_yaw + math.pi).bearing(last)
        turning_s = (abs(leaving) + abs(arriving)) / self._max_turn_rate
        return length_m(route) / self._base.speed_m_s + turning_s

    def _braking_speed(self, left_m: float) -> float:
        return min(math.sqrt(1.7 * self._base.acceleration_m_s2 * left_m), 0.02 + 4 * left_m)

    def _rate_toward(self, angle: float) -> float:
        braking = min(math.sqrt(1.7 * _TURN_ACCELERATION * abs(angle)), 0.03 + 5 * abs(angle))
        return math.copysign(min(self._max_turn_rate, braking), angle)

    def _safe_speed(self, nose: Pose) -> float:
        """Slow near furniture, slower near unmapped obstacles, and nothing when about to touch."""
        soon_m = 0.02 + 0.2 * abs(self._speed)
        here_m, next_m = self._plan.gap_m(nose.outer([[0.0, 0.0], [soon_m, 0.0]]))
        if next_m < min(0.02, here_m):
            return 0.0
        unmapped_m = np.linalg.norm(self._unmapped_obstacles - nose.xy, axis=1).min(
            initial=math.inf
        )
        return float(min(0.15 + 4 * max(0, here_m), 0.1 + max(0, unmapped_m - self._base.radius_m)))

    def _watch(self, nose: Pose, way: shapely.Geometry | None) -> None:
        """`way` is where the centre is about to go; None when turning on the spot."""
        if self._scan_s != self._sensors.scan[0]:
            self._scan_s, self._unmapped_obstacles = (
                self._sensors.scan[0],
                unmapped_obstacles(self._sensors, self._plan),
            )
        sweep_m = self._base.radius_m + self._base.overhang_m + _SIDE_GAP_M
        around = nose.inner(self._unmapped_obstacles)
        gaps_m = np.linalg.norm(around, axis=1) - sweep_m
        if way is None:
            blocked = gaps_m < 0
        else:
            off_way_m = shapely.distance(way, shapely.points(self._unmapped_obstacles)) - sweep_m
            blocked = (around[:, 0] > 0) & (np.minimum(gaps_m, off_way_m) < 0)
        if blocked.any():
            x, y = self._unmapped_obstacles[blocked][0]
            raise Refusal(Cause.BLOCKED, detail=f"the scan shows something at {x:.2f}, {y:.2f}")

    def _expect_progress(self, left_m: float) -> None:
        if left_m < self._best_left - 0.005:
            self._best_left, self._best_at_s = left_m, self._sensors.now_s
        elif self._sensors.now_s - self._best_at_s > _STALL_S:
            raise Refusal(Cause.STUCK, detail="the base makes no headway")

    def _command(self, speed_m_s: float, turn_rate: float, step_s: float) -> None:
        self._speed = _ramp(self._speed, speed_m_s, self._base.acceleration_m_s2, step_s)
        self._turn_rate = _ramp(self._turn_rate, turn_rate, _TURN_ACCELERATION, step_s)
        self._body.drive(self._speed, self._turn_rate)

    def _stand(self) -> None:
        self._speed = self._turn_rate = 0.0
        self._body.stand()


def _ramp(now: float, wanted: float, acceleration: float, step_s: float) -> float:
    """Gathers speed gently, and sheds it as fast as the controller allows."""
    limit = (abs(now) if now * wanted > 0 else 0) + acceleration * min(step_s, 0.1)
    return float(np.clip(wanted, -limit, limit))
