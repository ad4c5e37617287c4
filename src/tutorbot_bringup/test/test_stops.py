import time
from functools import partial
from itertools import count

import pytest
from geometry_msgs.msg import TwistStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import Empty, Float64, String, UInt64
from trajectory_msgs.msg import JointTrajectory, JointTrajectoryPoint

from tutorbot_interfaces.action import Perform
from tutorbot_interfaces.msg import Instruction, Outcome, Utterance
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import to_steps
from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.ros.serving import GoalServer
from tutorbot_runtime.ros.stops import obey_stops
from tutorbot_runtime.steps import Step


def halts_of(client, by_events):
    client.by_events = by_events
    client.create_wall_timer = partial(TutorbotNode.create_wall_timer, client)
    obey_stops(client, (halts := []).append)
    return halts


@pytest.mark.parametrize("hearer", ["dialogue", "speaker", "web"])
def test_a_stop_that_reaches_only_one_node_zeroes_the_wheels(running, hearer):
    only_there = {hearer: ["--ros-args", "-r", "stop:=first_found", "--"]}
    parameters = {"speaker": {"loudspeaker": "none"}}
    with running([hearer, "watchdog"], parameters, only_there) as (_, client):
        velocities = client.collect(TwistStamped, "cmd_vel")

        def is_halted():
            # The nodes may not have found each other yet.
            client.send("first_found", Empty())
            return velocities

        assert client.wait_for(is_halted, "the halt")[0].twist == TwistStamped().twist


def test_a_stop_is_not_obeyed_again_when_it_is_passed_on_late(running):
    with running([]) as (_, client):
        halts = halts_of(client, by_events=False)
        client.send("stop", Empty())
        client.wait_for(lambda: halts, "the stop")
        client.send("stop_heard", Float64(data=600.0))
        # From the future, so that it is surely another stop, and marks the end of the queue.
        client.send("stop_heard", Float64(data=-600.0))
        client.wait_for(lambda: halts[-1] > halts[0] + 300, "the later stop")
        assert len(halts) == 2


def test_a_node_that_was_held_up_does_not_pass_on_what_the_others_know(running, monkeypatch):
    monkeypatch.setattr("tutorbot_runtime.ros.stops._READ_ON_S", 1.0)
    monkeypatch.setattr("tutorbot_runtime.ros.stops._SAME_STOP_S", 600.0)
    with running([]) as (_, client):
        halts = halts_of(client, by_events=True)
        passed_on = client.collect(Float64, "stop_heard")
        stops = client.create_publisher(Empty, "stop", 1)
        other = client.create_publisher(Float64, "stop_heard", 10)
        client.wait_for(lambda: other.get_subscription_count() == 2, "both subscribers")
        client.wait_for(stops.get_subscription_count, "the node")
        sent = time.time()
        stops.publish(Empty())
        other.publish(Float64(data=5.0))
        [timer] = client.timers
        client.wait_for(lambda: max(halts, default=0) >= sent, "the stop")
        client.wait_for(lambda: passed_on and timer.is_canceled(), "its decision")
        other.publish(Float64(data=6.0))
        client.wait_for(lambda: passed_on[-1].data == 6, "the end of the queue")
        assert [age.data for age in passed_on] == [5, 6]


def test_a_hold_keeps_a_grip_but_throws_back_no_joint_that_was_moved(running):
    with running(["watchdog"]) as (_, client):
        sent, names = client.collect(JointTrajectory, "joint_trajectory"), ["elbow", "finger"]
        runs = count(1)

        def is_held_at(elbow):
            client.send("joint_states", JointState(name=names, position=[elbow, 0.4]))
            client.send("stop", Empty())
            return sent and list(sent[-1].points[0].positions) == [elbow, 0.8]

        def is_moving():
            trajectory = JointTrajectory(joint_names=names)
            trajectory.header.frame_id = str(run := next(runs))
            trajectory.points = [JointTrajectoryPoint(positions=[at, 0.8]) for at in (0.0, 2.0)]
            client.send("motion_heartbeat", UInt64(data=run - 1))
            client.send("motion/joint_trajectory", trajectory)
            return sent

        client.wait_for(is_moving, "the trajectory")
        client.wait_for(lambda: is_held_at(1.5), "the hold")
        client.wait_for(lambda: is_held_at(0.3), "a hold where the arm now is")


def test_a_seat_that_loses_the_robot_loses_its_motion(running):
    with running(["dialogue"]) as (_, client):
        goals, cancelled = [], []
        GoalServer(client, Perform, "perform", goals.append, cancelled.append)
        outcomes = client.collect(Outcome, "outcome")
        seat = client.create_publisher(String, "robot_seat", qos.LATCHED)
        seat.publish(String(data="bob"))
        order = Instruction(
            utterance=Utterance(seat="bob", confidence=1.0),
            language="en",
            decision="execute",
            steps=to_steps([Step("go_to", {"target": "door"})]),
        )
        # It is refused until dialogue has found the server and the seat.
        while not goals:
            outcomes.clear()
            client.send("instruction", order)
            client.wait_for(lambda: goals or outcomes, "the goal")
        seat.publish(String(data="ann"))
        assert client.wait_for(lambda: cancelled, "the cancel") == goals
