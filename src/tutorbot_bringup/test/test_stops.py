import pytest
from geometry_msgs.msg import TwistStamped
from std_msgs.msg import Empty, Float64

from tutorbot_runtime.ros.stops import obey_stops


@pytest.mark.parametrize("hearer", ["dialogue", "speaker", "web"])
def test_a_stop_that_reaches_only_one_node_zeroes_the_wheels(running, hearer):
    only_there = {hearer: ["--ros-args", "-r", "stop:=first_found", "--"]}
    parameters = {"speaker": {"loudspeaker": "none"}}
    with running([hearer, "watchdog"], parameters, only_there) as (_, client):
        velocities = client.collect(TwistStamped, "cmd_vel")
        # The watchdog and this test each see the other at their own pace.
        client.wait_for(lambda: client.count_publishers("stop_heard") == 2, "both nodes")
        client.send("first_found", Empty())
        assert client.wait_for(lambda: velocities, "the halt")[0].twist.linear.x == 0


def test_a_stop_is_not_obeyed_again_when_it_is_passed_on_late(running):
    with running([]) as (_, client):
        halts = []
        obey_stops(client, halts.append)
        client.send("stop", Empty())
        client.wait_for(lambda: halts, "the stop")
        client.send("stop_heard", Float64(data=600.0))
        # From the future, so that it is surely another stop, and marks the end of the queue.
        client.send("stop_heard", Float64(data=-600.0))
        client.wait_for(lambda: halts[-1] > halts[0] + 300, "the later stop")
        assert len(halts) == 2
