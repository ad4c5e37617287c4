"""Serves `perform`: carries out steps with the wheels, the arms and the head."""

import gc
import math
import sys
import time
from functools import partial
from typing import Any

from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import Bool, Empty, String, UInt64
from std_srvs.srv import Trigger

from tutorbot_description.expand import robot_urdf
from tutorbot_interfaces.action import Perform
from tutorbot_motion.actor import Actor
from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.body import Body
from tutorbot_motion.config.gestures import load_gestures
from tutorbot_motion.config.robot import load_robot
from tutorbot_motion.config.room import load_room
from tutorbot_motion.geometry import Pose
from tutorbot_motion.performer import Goal, Performer
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_motion.ros.hardware import CommandTopics, SensorTopics
from tutorbot_motion.ros.nav2 import Nav2
from tutorbot_motion.ros.parameters import RobotAndRoom
from tutorbot_motion.ros.perform_client import PerformClient
from tutorbot_motion.sensor_state import ROBOT, SensorState
from tutorbot_motion.skills import SKILLS
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.last_stop import LastStop
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_steps
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import parameter
from tutorbot_runtime.ros.serving import GoalServer
from tutorbot_runtime.ros.stops import obey_stops

_HEARTBEAT_S = 0.08
_DIALOGUE_TIMEOUT_S = 1.5
_WATCHDOG_TIMEOUT_S = 1.0
_STARTUP_S = 90.0


class MotionParameters(RobotAndRoom):
    gestures_file: str = parameter("gestures.yaml", "Gestures: a file in config/, or a path.")
    sensor_patience_s: float = parameter(
        1.0,
        "How long the base stands waiting for stale sensors before a goal fails.",
        live=True,
        ge=0.1,
        le=5.0,
    )
    localised: bool = parameter(
        True, "Whether poses/tutorbot arrives. If not, odometry counts from `home`."
    )
    nav2_frame: str = parameter("", "If set, such as to map, Nav2 does the driving between places.")


class Motion(TutorbotNode[MotionParameters]):
    by_events = True

    def __init__(self) -> None:
        super().__init__("motion", MotionParameters)
        params = self.params
        robot = load_robot(config_file(params.robot_file))
        for name in robot.skills:
            # A broken plug-in is better found now than in the middle of a goal.
            SKILLS.load(name)
        self._room = Reloading(partial(config_file, params.room_file), load_room)
        self._gestures = Reloading(partial(config_file, params.gestures_file), load_gestures)
        kinematics = Kinematics(robot_urdf(robot.description), robot)
        self._sensors = SensorState(kinematics.joints, None if params.localised else self._home())
        lidar = kinematics.frame(robot.base.lidar_link, kinematics.rest, Pose(0, 0))
        self._sensor_topics = SensorTopics(self, self._sensors, lidar, robot.base.radius_m)
        self._sensor_topics.track([ROBOT] * params.localised + self._room.value.tracked)
        self._commands = CommandTopics(self, kinematics.joints)
        self._nav2 = Nav2(self, params.nav2_frame) if params.nav2_frame else None
        self._body = Body(self._sensors, kinematics, self._commands, params.sensor_patience_s)
        servers = {intent: PerformClient(self, action) for intent, action in robot.servers.items()}
        actor = Actor(
            self._body,
            kinematics,
            robot,
            self._room.value,
            self._gestures.value,
            self._nav2,
            servers,
        )
        self._performer = Performer(
            actor, lambda: actor.learn(self._room.value, self._gestures.value)
        )

        self._goals: dict[bytes, Goal] = {}
        self._phase = ("", 0.0)
        self._warn_at = time.monotonic() + _STARTUP_S
        self._watchdog_at = self._dialogue_at = self._beat_at = -math.inf
        self._resetting: list[tuple[int, float, Future]] = []
        self._heartbeat = self.create_publisher(UInt64, "motion_heartbeat", 1)
        self._reset = self.create_publisher(Empty, "simulator/reset", 1)
        self._hold_ups, self._last_stop = HoldUps(self), LastStop()
        obey_stops(self, self._on_stop)
        self.create_subscription(Empty, "dialogue_heartbeat", self._on_dialogue, qos.SENSOR)
        self.create_subscription(String, "watchdog_heartbeat", self._on_watchdog, qos.SENSOR)
        self.create_subscription(Bool, "robot_speaking", self._on_speaking, qos.LATCHED)
        self.create_service(
            Trigger, "reset_room", self._reset_room, callback_group=ReentrantCallbackGroup()
        )
        self._server = GoalServer(self, Perform, "perform", self._on_goal, self._on_cancel)
        self.create_wall_timer(_HEARTBEAT_S, self._beat)
        self.create_wall_timer(1.0, self._refresh_files)

    def close(self) -> None:
        self._performer.close()
        # Among them is the cancelling of another server's goal.
        self.do_chores()

    def _home(self) -> Pose:
        room = self._room.value
        if "home" not in room.places:
            raise UserError("without poses/tutorbot the room needs a place called home")
        return Pose(*room.places["home"].spots[0]).facing(room.learner)

    def _on_goal(self, handle: Any) -> None:
        goal = self._goals[bytes(handle.goal_id.uuid)] = Goal(
            from_steps(handle.request.steps),
            on_phase=partial(self._on_phase, handle),
            on_end=partial(self._on_end, handle),
            needs_dialogue=bool(handle.request.turn),
        )
        if goal.needs_dialogue:
            self._dialogue_at = time.monotonic()
        self._refresh_files()
        if self._hold_ups.earliest(time.time()) < self._last_stop.at:
            goal.on_end(Refusal(Cause.STOPPED, detail="it may have been sent before the stop"))
        else:
            self._performer.submit(goal)

    def _on_stop(self, when: float) -> None:
        self._performer.halt(Refusal(Cause.STOPPED))
        self._last_stop.note(when)

    def _on_phase(self, handle: Any, step: int, phase: str) -> None:
        before, since = self._phase
        self._phase = (phase, time.monotonic())
        if before == "planning" != phase:
            self.record("planning_ms", (time.monotonic() - since) * 1000)
        self.later(handle.publish_feedback, Perform.Feedback(step=step, phase=phase))

    def _on_end(self, handle: Any, refusal: Refusal | None) -> None:
        goal = self._goals.pop(bytes(handle.goal_id.uuid))
        result = Perform.Result(success=refusal is None, steps_done=goal.steps_done)
        if refusal:
            result.cause = str(refusal.cause)
            result.subject, result.detail = refusal.subject, refusal.detail
            self.record("last_refusal", refusal)
        self._server.conclude(handle, result, succeeded=refusal is None)

    def _on_cancel(self, handle: Any) -> None:
        goal = self._goals.get(bytes(handle.goal_id.uuid))
        self._performer.end(Refusal(Cause.CANCELLED), lambda other: other is goal)

    def _on_speaking(self, speaking: Bool) -> None:
        self._performer.set_speaking(speaking.data)

    def _on_dialogue(self, _: Empty) -> None:
        self._dialogue_at = time.monotonic()

    def _on_watchdog(self, heartbeat: String) -> None:
        self._watchdog_at = time.monotonic()
        halted_run, cause = heartbeat.data.split()
        self._performer.note_halt(
            int(halted_run), Refusal(Cause(cause), detail="the watchdog halted the robot")
        )

    async def _reset_room(self, _: Trigger.Request, reply: Trigger.Response) -> Trigger.Response:
        if not self._reset.get_subscription_count():
            return Trigger.Response(message="only a simulated room can be reset")
        self._performer.halt(Refusal(Cause.STOPPED, detail="the room is being reset"))
        self._resetting.append((self._sensors.resets, time.monotonic() + 30, done := Future()))
        self._reset.publish(Empty())
        reply.success = await done
        reply.message = (
            "the room is as it was at the start" if reply.success else "Gazebo is silent"
        )
        return reply

    def _beat(self) -> None:
        self._heartbeat.publish(UInt64(data=self._body.run))
        self._body.patience_s = self.params.sensor_patience_s
        # As of the last beat, for after a hiccup of this process heartbeats wait unread.
        then, self._beat_at = self._beat_at, time.monotonic()
        awaited = list(self._sensors.missing())
        if then - self._dialogue_at > _DIALOGUE_TIMEOUT_S:
            lost = Refusal(Cause.LINK_LOST, detail="dialogue's heartbeat has lapsed")
            self._performer.end(lost, lambda goal: goal.needs_dialogue)
        if not then - self._watchdog_at < _WATCHDOG_TIMEOUT_S or not self._commands.connected:
            awaited.append("the watchdog and the controllers")
            lost = Refusal(Cause.LINK_LOST, detail="the watchdog's heartbeat has lapsed")
            self._performer.note_halt(self._body.run, lost)
        if self._nav2 and not self._nav2.connected:
            awaited.append("Nav2")
        if not awaited and not self._sensors.has_settled:
            awaited.append("the first readings")
        for entry in list(self._resetting):
            resets, deadline, done = entry
            if (ready := self._sensors.resets > resets and not awaited) or then > deadline:
                self._resetting.remove(entry)
                done.set_result(ready)
        self._report_health(awaited)

    def _report_health(self, awaited: list[str]) -> None:
        mistake = self._room.error or self._gestures.error
        if mistake:
            self.report("warn", mistake)
        elif not awaited:
            self._warn_at = time.monotonic() + self.params.sensor_patience_s
            self.report("ok", "ready")
        elif time.monotonic() > self._warn_at:
            self.report("warn", f"waiting for {', '.join(awaited)}")

    def _refresh_files(self) -> None:
        self._gestures.refresh()
        if self._room.refresh():
            self._sensor_topics.track(self._room.value.tracked)


def main() -> None:
    # Planning shares the interpreter with the heartbeat, which must never wait long for its turn.
    sys.setswitchinterval(0.001)
    gc.freeze()
    run(Motion)
