"""The humanoid in real Gazebo. Every effect is read from Gazebo's own poses and contacts."""

import math
import os
import signal
import time
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from geometry_msgs.msg import TwistStamped
from rclpy.action import ActionClient
from sensor_msgs.msg import JointState
from std_msgs.msg import Bool, Empty
from trajectory_msgs.msg import JointTrajectory

from tutorbot_gazebo.world_view import Pose, WorldView
from tutorbot_interfaces.action import Perform
from tutorbot_motion.remote_node import Remote
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import to_steps
from tutorbot_runtime.steps import Step

NAMES = ["simulator", "relay", "motion", "watchdog"]
HOME = Pose(0.3, 0.3, yaw=-math.pi / 2)
AT_THE_TABLE = Pose(-0.62, -0.02, yaw=-math.pi / 2)


def step(intent, **slots):
    return Step(intent, slots)


class Classroom:
    def __init__(self, stack, client, world):
        self.stack, self.client, self.world = stack, client, world
        self.remote = Remote(client)
        self.joints = client.collect(JointState, "joint_states", qos.SENSOR)
        self.velocities = client.collect(TwistStamped, "cmd_vel")
        self.trajectories = client.collect(JointTrajectory, "joint_trajectory")

    @property
    def robot(self):
        return self.world.pose("tutorbot")

    def joint(self, name):
        return self.joints[-1].position[self.joints[-1].name.index(name)]

    def posture(self):
        return np.array([self.joint(name) for name in self.joints[-1].name if "wheel" not in name])

    def let_pass(self, seconds):
        until_s = self.world.time_s + seconds
        self.client.wait_for(lambda: self.world.time_s > until_s, "simulated time to pass")

    def put(self, model, pose):
        self.world.put(model, pose)
        self.client.wait_for(lambda: self.world.pose(model).distance_m(pose) < 0.01, "the move")
        self.let_pass(0.6)

    def do(self, *steps):
        result = self.remote.perform(*steps)
        assert result.success, result
        self.let_pass(0.3)

    def set_off(self, **options):
        """Starts on three metres of open floor, and returns once the robot is moving."""
        self.put("tutorbot", start := Pose(0.3, 1.4, yaw=-math.pi / 2))
        sent = self.remote.send(step("move", distance_m=3.0), **options)
        self.client.wait_for(
            lambda: sent.result.done() or self.robot.distance_m(start) > 0.1, "the robot to move"
        )
        assert not sent.result.done(), sent.result.result()
        return sent

    def assert_halted(self):
        def is_still():
            before = self.robot
            self.let_pass(0.5)
            return self.robot.distance_m(before) < 0.002

        self.client.wait_for(is_still, "the robot to halt")
        self.let_pass(1)
        assert is_still()
        assert self.robot.y > -1.5

    def recover(self):
        """Waits until a goal works again, as it must after any fault."""
        self.client.wait_for(lambda: self.remote.perform().success, "motion to work again")

    @contextmanager
    def frozen(self, name):
        self.stack.processes[name].send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.stack.processes[name].send_signal(signal.SIGCONT)

    def collisions(self):
        return {
            (link, met)
            for link, met in set(self.world.touches)
            if not link.endswith(("finger", "thumb")) or met.startswith(("table", "cabinet"))
        }


@pytest.fixture(scope="module")
def classroom(running):
    arguments = {"simulator": ["--contacts", "--speed", "2"]}
    with running(NAMES, arguments=arguments) as (stack, client), WorldView() as world:
        client.wait_for(lambda: world.pose("tutorbot"), "Gazebo's poses")
        yield Classroom(stack, client, world)


@pytest.fixture
def room(classroom):
    classroom.recover()
    classroom.world.touches.clear()
    yield classroom
    assert not classroom.collisions()


@pytest.fixture
def fresh(room):
    room.remote.reset_room()
    room.client.wait_for(lambda: room.robot.distance_m(HOME) < 0.01, "the room to be reset")
    return room


@pytest.mark.parametrize(
    ("asked", "cause", "subject"),
    [
        (step("place"), "nothing_in_hand", ""),
        (step("pick"), "which_object", ""),
        (step("pick", object="table"), "cannot_lift", "table"),
        (step("place", object="red_cube", target="door"), "cannot_put_there", "door"),
        (step("place", object="red_cube", target="red_cube"), "cannot_put_there", "red_cube"),
        (step("open", target="window"), "cannot_open", "window"),
        (step("go_to"), "which_target", ""),
        (step("go_to", target="moon"), "unknown_thing", "moon"),
        (step("move", distance_m=1e300), "beyond_room", ""),
        (step("move", direction="backward", distance_m=1.5), "beyond_room", ""),
        (step("move", distance_m=math.nan), "bad_amount", ""),
        (step("turn", angle_deg=1e9), "bad_amount", ""),
        (step("turn", degrees=10), "unknown_slot", "degrees"),
        (step("juggle"), "unknown_skill", "juggle"),
    ],
    ids=str,
)
def test_what_cannot_be_done_is_refused_without_moving(room, asked, cause, subject):
    room.velocities.clear()
    result = room.remote.perform(asked)
    assert (result.success, result.cause, result.subject) == (False, cause, subject)
    assert not any(v.twist.linear.x or v.twist.angular.z for v in room.velocities)


def test_a_mistake_in_a_later_step_is_found_before_the_first_begins(room):
    result = room.remote.perform(step("turn"), step("move", metres=1))
    assert (result.cause, result.steps_done) == ("unknown_slot", 0)


def test_goals_run_in_order_and_move_by_the_amount_asked(room):
    room.put("tutorbot", HOME)
    steps = [step("turn"), step("move", distance_m=0.6), step("move", distance_m=-0.2)]
    sent = [room.remote.send(one) for one in steps]
    assert all(room.remote.result(one).success for one in sent)
    room.let_pass(0.3)
    assert room.robot.distance_m(Pose(0.7, 0.3)) < 0.05
    assert abs(room.robot.yaw) < 0.06
    assert sent[1].phases == ["planning", "driving"]


def test_it_drives_round_the_table_to_the_window(room):
    room.put("tutorbot", Pose(-1.1, -1.4, yaw=math.pi / 2))
    assert room.remote.perform(step("move", distance_m=1.0)).subject == "table"
    room.do(step("go_to", target="window"))
    assert room.robot.distance_m(room.world.pose("window")) < 0.7


def test_it_stacks_and_unstacks_and_keeps_its_grip_through_a_stop(fresh):
    pose = fresh.world.pose
    fresh.put("tutorbot", AT_THE_TABLE)
    fresh.do(step("place", object="red_cube", target="blue_cube"))
    assert pose("red_cube").distance_m(pose("blue_cube")) < 0.015
    assert pose("red_cube").z == pytest.approx(0.555, abs=0.003)

    fresh.do(step("pick", object="blue_cube"))
    assert pose("red_cube").z == pytest.approx(0.505, abs=0.003)
    assert pose("blue_cube").z > 0.65
    assert fresh.remote.perform(step("place", object="red_cube")).cause == "not_holding"

    sent = fresh.remote.send(step("place"))
    fresh.client.wait_for(lambda: "placing" in sent.phases, "the arm to move")
    fresh.client.send("stop", Empty())
    assert fresh.remote.result(sent).cause == "stopped"
    fresh.let_pass(0.7)
    held_at = fresh.posture()
    fresh.let_pass(1)
    assert np.allclose(fresh.posture(), held_at, atol=0.005)
    fresh.do(step("place"))
    assert pose("blue_cube").z == pytest.approx(0.505, abs=0.003)


def test_it_opens_the_drawer_by_hand_and_takes_out_and_puts_back(fresh):
    pose = fresh.world.pose
    closed = pose("drawer")
    fresh.put("red_cylinder", Pose(1.66, 1.75, 0.461))
    fresh.put("tutorbot", Pose(1.6, 0.9, yaw=math.pi / 2))
    fresh.do(step("pick", object="red_cylinder"))
    assert pose("drawer").distance_m(closed) > 0.19
    assert any("handle" in met for _, met in fresh.world.touches)
    assert pose("red_cylinder").z > 0.65
    fresh.do(step("place", target="drawer"), step("close"))
    assert pose("drawer").distance_m(closed) < 0.02
    assert pose("red_cylinder").distance_m(closed) < 0.25
    assert pose("red_cylinder").z == pytest.approx(0.46, abs=0.003)


def test_a_missed_grasp_is_retried_and_then_reported(fresh):
    fresh.put("blue_cube", Pose(-1.4, -0.75, 0.506))
    fresh.put("tutorbot", AT_THE_TABLE)
    sent = fresh.remote.send(step("pick", object="red_cube"))
    behind = fresh.remote.send(step("place"))
    for tries, x in enumerate([-0.86, -0.68, -0.86], start=1):
        fresh.client.wait_for(lambda n=tries: sent.phases.count("reaching") == n, "another try")
        fresh.world.put("red_cube", Pose(x, -0.47, 0.506))
    result = fresh.remote.result(sent)
    assert (result.cause, result.subject) == ("grasp_failed", "red_cube")
    assert fresh.remote.result(behind).cause == "earlier_failed"

    fresh.put("red_cube", Pose(-2, -1.6, 0.026))
    assert fresh.remote.perform(step("pick", object="red_cube")).cause == "out_of_reach"


def test_two_full_hands_take_no_more_even_after_motion_is_restarted(fresh):
    fresh.put("tutorbot", Pose(-0.8, -0.02, yaw=-math.pi / 2))
    fresh.do(step("pick", object="red_cube"), step("pick", object="blue_cube"))
    fresh.stack.start("motion")
    fresh.client.health.clear()
    fresh.client.wait_until_ready(fresh.stack)
    assert fresh.remote.perform(step("pick", object="red_cylinder")).cause == "hands_full"
    assert fresh.remote.perform(step("open")).cause == "hands_full"
    assert min(fresh.world.pose(name).z for name in ("red_cube", "blue_cube")) > 0.65


def test_the_base_stops_for_a_child_who_steps_in_and_then_goes_round(fresh):
    sent = fresh.set_off()
    fresh.world.add_box("child", child := Pose(0.35, -0.7, 0.5), (0.25, 0.2, 1.0))
    assert fresh.remote.result(sent).cause == "blocked"
    fresh.assert_halted()
    assert fresh.robot.distance_m(child) > 0.45

    fresh.put("tutorbot", Pose(0.35, -1.5, yaw=math.pi / 2))
    fresh.do(step("go_to", target="home"))
    assert fresh.robot.distance_m(HOME) < 0.06
    assert not fresh.collisions()

    fresh.put("child", Pose(0.3, 0.64, 0.5))
    fresh.client.wait_for(fresh.collisions, "the contact sensors to prove that they work")
    fresh.world.remove("child")
    fresh.client.wait_for(lambda: not fresh.world.pose("child"), "the child to leave")
    fresh.let_pass(0.5)
    fresh.world.touches.clear()


def test_stop_ends_the_goal_and_the_queue(room):
    sent, queued = room.set_off(), room.remote.send(step("nod"))
    room.client.send("stop", Empty())
    assert [room.remote.result(one).cause for one in (sent, queued)] == ["stopped"] * 2
    room.assert_halted()


def test_a_cancelled_goal_halts_and_a_gesture_behind_it_still_runs(room):
    sent, queued = room.set_off(), room.remote.send(step("gesture", name="nod"))
    sent.handle.cancel_goal_async()
    assert room.remote.result(sent).cause == "cancelled"
    assert room.remote.result(queued).success
    room.assert_halted()


def test_a_goal_from_dialogue_ends_when_dialogue_is_silent(room):
    sent = room.remote.send(*[step("shake_head")] * 50, turn="1")
    assert room.remote.result(sent).cause == "link_lost"


def test_the_watchdog_halts_a_frozen_motion_which_does_not_resume(room):
    sent = room.set_off()
    with room.frozen("motion"):
        room.assert_halted()
    assert room.remote.result(sent).cause in ("link_lost", "sensors_stale")
    room.assert_halted()


def test_a_goal_that_waited_in_a_frozen_motion_does_not_start_after_a_stop(room):
    room.put("tutorbot", HOME)
    perform = ActionClient(room.client, Perform, "perform")
    room.client.wait_for(perform.server_is_ready, "motion")
    with room.frozen("motion"):
        goal = perform.send_goal_async(Perform.Goal(steps=to_steps([step("turn")])))
        room.client.send("stop", Empty())
        until = time.monotonic() + 2
        room.client.wait_for(lambda: time.monotonic() > until, "time to pass")
    ended = room.client.wait_for(goal.result, "the goal").get_result_async()
    assert room.client.wait_for(ended.result, "its end").result.cause == "stopped"
    room.client.wait_for(lambda: time.monotonic() > until + 2, "motion to catch up")
    assert room.robot.yaw == pytest.approx(HOME.yaw, abs=0.02)


def test_the_watchdog_holds_the_joints_of_a_frozen_motion(room):
    room.put("tutorbot", HOME)
    sent = room.remote.send(step("gesture", name="wave"))
    room.client.wait_for(lambda: room.joint("right_shoulder_roll") > 0.1, "the arm to rise")
    with room.frozen("motion"):
        room.client.wait_for(lambda: len(room.trajectories[-1].points) == 1, "a hold")
        room.let_pass(4)
        assert len(room.trajectories[-1].joint_names) == len(room.posture())
        held_at = room.posture()
        assert room.joint("right_shoulder_roll") > 0.1
    assert not room.remote.result(sent).success
    room.let_pass(1)
    assert np.allclose(room.posture(), held_at, atol=0.01)


@pytest.mark.parametrize(
    ("name", "causes"),
    [("simulator", {"sensors_stale"}), ("relay", {"sensors_stale"}), ("watchdog", {"link_lost"})],
    ids=["scan", "all sensors", "watchdog"],
)
def test_the_robot_halts_when_a_link_fails(room, name, causes):
    sent = room.set_off()
    with room.frozen(name):
        assert room.remote.result(sent).cause in causes
        room.assert_halted()
    room.assert_halted()


def test_talking_turns_the_head_to_the_learner_and_leaves_the_base(fresh):
    fresh.put("tutorbot", start := Pose(0.0, 0.3, yaw=-0.8))
    fresh.do()
    speaking = fresh.client.create_publisher(Bool, "robot_speaking", qos.LATCHED)
    speaking.publish(Bool(data=True))
    fresh.client.wait_for(lambda: abs(fresh.joint("head_pan") + 0.77) < 0.1, "the head to turn")
    fresh.client.wait_for(lambda: fresh.joint("right_elbow") > 0.1, "an arm to move")
    fresh.client.send("stop", Empty())
    fresh.client.wait_for(lambda: len(fresh.trajectories[-1].points) == 1, "a hold")
    fresh.let_pass(0.7)
    held_at = fresh.posture()
    fresh.let_pass(2)
    assert np.allclose(fresh.posture(), held_at, atol=0.005)
    assert fresh.robot.distance_m(start) < 0.005
    fresh.client.destroy_publisher(speaking)


def test_users_add_a_place_a_gesture_and_a_sequence_while_it_runs(room):
    edits = {
        "room.yaml": ("places:\n", "places:\n  mat: {at: [0.9, 0.3, 0]}\n"),
        "gestures.yaml": (
            "sequences:\n",
            "  gaze: {stay: true, poses: [{head_pan: 9999}]}\n"
            "sequences:\n  retreat: [{intent: go_to, target: mat}, {intent: gaze}]\n",
        ),
    }
    defaults = {name: config_file(name).read_text() for name in edits}
    folder = Path(os.environ["TUTORBOT_HOME"], "config")
    folder.mkdir(parents=True, exist_ok=True)
    for name, (old, new) in edits.items():
        head, tail = defaults[name].split(old)
        talking = head.find("talking:")
        (folder / name).write_text((head[:talking] if talking > 0 else head) + new + tail)
    room.put("tutorbot", HOME)
    room.do(step("retreat"))
    assert room.robot.distance_m(Pose(0.9, 0.3)) < 0.05
    assert 1.5 < room.joint("head_pan") < 1.6

    (folder / "gestures.yaml").write_text("gestures:\n  gaze: {poses: []}\n")
    health = room.client.health
    room.client.wait_for(lambda: "gestures.yaml, line 2" in health["motion"].message, "a warning")
    assert health["motion"].level == "warn"
    room.do(step("gaze"))
