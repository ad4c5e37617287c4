"""What a skill works with: the body, the planners, and the robot's knowledge of the room."""

import math
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import replace
from typing import Protocol

import numpy as np

from tutorbot_motion.arms.collisions import Collisions
from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.arms.planner import ArmPlanner
from tutorbot_motion.body import Body
from tutorbot_motion.config.gestures import Gestures
from tutorbot_motion.config.robot import Arm, Robot
from tutorbot_motion.config.room import Room
from tutorbot_motion.geometry import Array, Pose
from tutorbot_motion.navigation.driving import Driver, unmapped_obstacles
from tutorbot_motion.navigation.floor_plan import FloorPlan
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.situation import Grasp, Situation, find_grasps
from tutorbot_runtime.steps import Step

# Arms this close to rest can finish the way while the base sets off.
_NEARLY_AT_REST_RAD = 0.4
_HANDED_OVER_WITHIN_M = 0.35


class Navigator(Protocol):
    """Another program that finds the way, such as Nav2."""

    def send(self, goal: Pose) -> None: ...

    def command(self) -> tuple[float, float] | None:
        """Its speed and turn rate, or None when it has finished or given up."""

    def cancel(self) -> None: ...


class SkillServer(Protocol):
    """Another program that carries out an intent."""

    def send(self, step: Step) -> Future[None]:
        """If the step fails, the future raises a Refusal."""

    def cancel(self) -> None: ...


class Actor:
    """`lingering` is set by a skill that leaves a pose on show."""

    def __init__(
        self,
        body: Body,
        kinematics: Kinematics,
        robot: Robot,
        room: Room,
        gestures: Gestures,
        navigator: Navigator | None = None,
        servers: Mapping[str, SkillServer] | None = None,
    ) -> None:
        self.body, self.sensors, self.kinematics, self.robot = body, body.sensors, kinematics, robot
        self.room, self.gestures = room, gestures
        self.servers = servers or {}
        self.arms = ArmPlanner(kinematics, robot, Collisions(kinematics, room))
        self.announce: Callable[[str], None] = lambda phase: None
        self.lingering = False
        self.last_picked = ""
        self._navigator = navigator
        self._plan: FloorPlan | None = None
        self._layout: dict[str, list[float]] = {}

    def learn(self, room: Room, gestures: Gestures) -> None:
        if room is not self.room:
            self.arms.collisions, self._plan = Collisions(self.kinematics, room), None
        self.room, self.gestures = room, gestures

    def observe(self) -> Situation:
        """The world as it is after the last movement."""
        self.body.finish()
        sensors = self.sensors
        since_s = max(self.body.moved_until_s, sensors.rolled_until_s)
        self.body.wait_until(lambda: len(sensors.sightings(since_s)) == len(sensors.sightings()), 1)
        return self.glance()

    def glance(self) -> Situation:
        """Without waiting, so just after a movement it may not know what the hands hold."""
        sensors = self.sensors
        unmapped = unmapped_obstacles(sensors, self.floor_plan())
        situation = Situation(
            self.room, sensors.base, self.body.posture, sensors.sightings(), {}, unmapped
        )
        return replace(
            situation, held=find_grasps(self.kinematics, self.robot, situation, sensors.joints)
        )

    def secure(self, held: Mapping[str, Grasp]) -> None:
        """Tells a simulator what each hand's fingers have closed on."""
        for name, grasp in held.items():
            self.body.grip(grasp.arm.grip_link, name)

    def let_go(self, arm: Arm) -> None:
        self.body.grip(arm.grip_link, "")

    def floor_plan(self) -> FloorPlan:
        """The same one until something has moved by a millimetre or a milliradian."""
        things = self.sensors.sightings()
        layout = {
            name: [round(float(value), 3) for value in (*at.pose, at.position[2])]
            for name, at in things.items()
        }
        if not self._plan or layout != self._layout:
            self._plan, self._layout = FloorPlan(self.room, self.robot.base, things), layout
        return self._plan

    def driver(self) -> Driver:
        return Driver(self.body, self.robot.base, self.floor_plan())

    def arms_from_rest_rad(self) -> float:
        away = self._from_rest()
        away[self.kinematics.indices(self.robot.head.joints if self.robot.head else ())] = 0
        return float(away.max(initial=0))

    def tuck(self) -> None:
        """Brings the arms in over the base, as they must be before it moves."""
        if self._from_rest().max(initial=0) < 0.005:
            return
        far = self.arms_from_rest_rad() > _NEARLY_AT_REST_RAD
        self.body.start(self.arms.move(self.observe(), self.kinematics.rest))
        if far:
            self.body.finish()

    def ways_to(self, goals: Sequence[Pose]) -> list[tuple[float, Pose, Array]]:
        """The goals that can be reached, each with its rough time and its route."""
        start, plan, driver = self.sensors.base, self.floor_plan(), self.driver()
        routes = plan.routes(start, goals, unmapped_obstacles(self.sensors, plan))
        return [
            (driver.seconds_for(route, start.yaw, goal.yaw), goal, route)
            for goal, route in zip(goals, routes, strict=True)
            if route is not None
        ]

    def drive_to(self, goals: Sequence[Pose]) -> None:
        """To whichever goal is quickest to reach."""
        self.tuck()
        self.announce("driving")
        goal, route = self._quickest(goals)
        if self._navigator and self.sensors.base.distance_m(goal.xy) > _HANDED_OVER_WITHIN_M:
            self._hand_over(self._navigator, goal)
            goal, route = self._quickest([goal])
        if self.sensors.base.distance_m(goal.xy) > 0.03:
            self.driver().follow(route)
        self.driver().face(goal.yaw)

    def _from_rest(self) -> Array:
        return np.asarray(
            np.abs(self.body.posture - self.kinematics.rest) * ~self.kinematics.slides
        )

    def _quickest(self, goals: Sequence[Pose]) -> tuple[Pose, Array]:
        if not (ways := self.ways_to(goals)):
            raise Refusal(Cause.BLOCKED, detail="no free way leads there")
        return min(ways, key=lambda way: way[0])[1:]

    def _hand_over(self, navigator: Navigator, goal: Pose) -> None:
        driver, step_s = self.driver(), 0.05
        navigator.send(goal)
        try:
            while (command := navigator.command()) is not None:
                if math.isfinite(sum(command)):
                    driver.pass_on(*command, step_s)
                step_s = self.body.tick()
        except Refusal:
            navigator.cancel()
            raise
        self.body.stand()
        if self.sensors.base.distance_m(goal.xy) > _HANDED_OVER_WITHIN_M:
            raise Refusal(Cause.BLOCKED, detail="the navigator gave up")
