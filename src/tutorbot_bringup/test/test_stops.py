from functools import partial

import pytest
from geometry_msgs.msg import TwistStamped
from std_msgs.msg import Empty, Float64

from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.ros.stops import obey_stops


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

        assert client.wait_for(is_halted, "the halt")[0].twist.linear.x == 0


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


def test_a_node_that_was_held_up_does_not_pass_on_what_the_others_know(running):
    with running([]) as (_, client):
        halts = halts_of(client, by_events=True)
        passed_on = client.collect(Float64, "stop_heard")
        stops = client.create_publisher(Empty, "stop", 1)
        other = client.create_publisher(Float64, "stop_heard", 10)
        client.wait_for(lambda: other.get_subscription_count() == 2, "both subscribers")
        client.wait_for(stops.get_subscription_count, "the node")
        stops.publish(Empty())
        other.publish(Float64(data=5.0))
        [timer] = client.timers
        client.wait_for(lambda: halts and passed_on and timer.is_canceled(), "its decision")
        other.publish(Float64(data=6.0))
        client.wait_for(lambda: passed_on[-1].data == 6, "the end of the queue")
        assert [age.data for age in passed_on] == [5, 6]
