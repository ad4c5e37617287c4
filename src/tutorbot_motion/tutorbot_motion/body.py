"""Sends commands and waits for their effect, by the sensors' clock, until interrupted."""

import time
from collections.abc import Callable, Iterable
from typing import Protocol

import numpy as np

from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.arms.trajectories import PERIOD_S, Path, timed
from tutorbot_motion.geometry import Array
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.sensor_state import SensorState

_ARRIVED_RAD = 0.025
_ASTRAY_RAD = 0.2
_LATE_S = 1.0
_COMES_TO_REST_S = 0.3
_STILL = (0.0, 0.0)


class Controllers(Protocol):
    """`run` numbers the movement, so that the watchdog can refuse the rest of a halted one."""

    def drive(self, run: int, speed_m_s: float, turn_rate: float) -> None: ...

    def follow(self, run: int, postures: Array) -> None: ...

    def grip(self, link: str, thing: str) -> None: ...

    def show(self, route: Array) -> None: ...


class Body:
    """Every wait raises the Refusal that `interrupt` was given."""

    def __init__(
        self,
        sensors: SensorState,
        kinematics: Kinematics,
        controllers: Controllers,
        patience_s: float,
    ) -> None:
        self.sensors = sensors
        self.run = 0
        self.halted_run = 0
        self.moved_until_s = 0.0
        self._kinematics, self._controllers, self.patience_s = kinematics, controllers, patience_s
        self._trajectory = kinematics.rest[None]
        self._started_s: float | None = None
        self._velocity = _STILL
        self._interruption: Refusal | None = None
        self._resets = 0
        self._known_since: int | None = None
        self._blind_since: float | None = None

    @property
    def posture(self) -> Array:
        """Where the joints were last told to end up."""
        return np.array(self._trajectory[-1])

    def begin(self) -> None:
        self._next_run()
        self._interruption = self._blind_since = None
        self._resets = self.sensors.resets

    def interrupt(self, refusal: Refusal) -> None:
        """May be called from any thread. The first reason stands."""
        with self.sensors.changed:
            self._interruption = self._interruption or refusal
            self.sensors.changed.notify_all()

    def check(self) -> None:
        if self._interruption:
            raise self._interruption
        if self.sensors.resets != self._resets:
            raise Refusal(Cause.STOPPED, detail="the sensors' clock started again")

    def get_bearings(self) -> None:
        """Waits for the sensors, and believes them where a joint is not where it was sent."""
        while not self._can_see() or not self.sensors.has_settled:
            self._wait(self.sensors.now_s)
        if not self.sensors.is_still:
            self.stand()
        measured, posture = self.sensors.joints, self.posture
        if self._known_since != self._resets:
            # Nothing has been commanded since this node, or the simulation, started.
            self._known_since, self.moved_until_s = self._resets, 0.0
            posture = np.where(self._kinematics.slides, measured, self._kinematics.rest)
        astray = np.abs(measured - posture) > 2 * _ARRIVED_RAD
        self._trajectory = np.where(astray, measured, posture)[None]

    def tick(self) -> float:
        """Waits for the next odometry, and gives the time that has passed."""
        before_s = self.sensors.now_s
        while True:
            advanced = self._wait(self.sensors.now_s if self._blind_since else before_s)
            if not self._can_see():
                continue
            if advanced:
                return self.sensors.now_s - before_s
            if self._velocity != _STILL:
                # Repeated, for a slow simulation's odometry is rarer than the watchdog's timeout.
                self._controllers.drive(self.run, *self._velocity)

    def wait_until(self, condition: Callable[[], bool], limit_s: float) -> bool:
        deadline_s = self.sensors.now_s + limit_s
        while not condition():
            if self.sensors.now_s >= deadline_s:
                return False
            self.tick()
        return True

    def drive(self, speed_m_s: float, turn_rate: float) -> None:
        self.check()
        self._velocity = (speed_m_s, turn_rate)
        self._controllers.drive(self.run, speed_m_s, turn_rate)

    def show(self, route: Array) -> None:
        self._controllers.show(route)

    def stand(self) -> None:
        self.drive(*_STILL)
        if not self.wait_until(lambda: self.sensors.is_still, 2):
            raise Refusal(Cause.STUCK, detail="the wheels do not stop")

    def grip(self, link: str, thing: str) -> None:
        self.check()
        self._controllers.grip(link, thing)

    def start(self, paths: Iterable[Path], speed: float = 1.0) -> None:
        trajectory = timed(paths, self._kinematics.max_speeds, speed)
        self.finish()
        self.check()
        self._trajectory, self._started_s = trajectory, self.sensors.now_s
        self._controllers.follow(self.run, trajectory)

    def finish(self) -> None:
        """Waits until the joints have followed their trajectory to its end."""
        while self._started_s is not None:
            self.tick()
            elapsed_s = self.sensors.now_s - self._started_s
            overdue_s = elapsed_s - len(self._trajectory) * PERIOD_S
            # Fingers stall on what they hold.
            errors = np.abs(self._trajectory - self.sensors.joints) * ~self._kinematics.slides
            recent = errors[self._index(elapsed_s - _LATE_S) :].max(axis=1)
            if overdue_s >= 0 and recent[-1] < _ARRIVED_RAD:
                self._started_s, self.moved_until_s = None, self.sensors.now_s
            elif overdue_s > _LATE_S or recent.min() > _ASTRAY_RAD:
                joint = self._kinematics.joints[errors[self._index(elapsed_s)].argmax()]
                raise Refusal(Cause.STUCK, detail=f"{joint} does not follow its command")

    def play(self, paths: Iterable[Path], speed: float = 1.0) -> None:
        self.start(paths, speed)
        self.finish()

    def halt(self) -> None:
        """Zeroes the wheels and holds the joints, with the fingers still pressing."""
        # After a hiccup the watchdog's hold is right, and what this side believes is not.
        already_held = self.halted_run >= self.run or self.sensors.resets != self._resets
        self._next_run()
        self._velocity = _STILL
        self._controllers.drive(self.run, *_STILL)
        if self._started_s is None:
            return
        self.moved_until_s = self.sensors.now_s + _COMES_TO_REST_S
        hold = self._trajectory[self._index(self.sensors.now_s - self._started_s)]
        if "joint_states" not in self.sensors.missing():
            hold = np.where(self._kinematics.slides, hold, self.sensors.joints)
        self._trajectory, self._started_s = hold[None], None
        if not already_held:
            self._controllers.follow(self.run, self._trajectory)

    def _next_run(self) -> None:
        self.run = max(self.run, self.halted_run) + 1

    def _index(self, elapsed_s: float) -> int:
        return int(np.clip(elapsed_s / PERIOD_S, 0, len(self._trajectory) - 1))

    def _wait(self, after_s: float) -> bool:
        with self.sensors.changed:
            self.sensors.changed.wait_for(
                lambda: self._interruption or self.sensors.now_s != after_s, timeout=0.1
            )
        self.check()
        return self.sensors.now_s != after_s

    def _can_see(self) -> bool:
        missing = self.sensors.missing()
        if not missing:
            self._blind_since = None
            return True
        if self._velocity != _STILL:
            self._controllers.drive(self.run, *_STILL)
        self._blind_since = self._blind_since or time.monotonic()
        if time.monotonic() - self._blind_since > self.patience_s:
            raise Refusal(Cause.SENSORS_STALE, detail=f"nothing new on {', '.join(missing)}")
        return False
