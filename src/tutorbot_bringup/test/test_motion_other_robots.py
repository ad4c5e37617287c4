"""The same nodes drive a robot without arms, and hand its goals to a navigator."""

import math
import signal
import subprocess

import psutil
import pytest
from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from geometry_msgs.msg import PoseStamped, TwistStamped
from PIL import Image
from sensor_msgs.msg import Image as ImageMessage
from std_msgs.msg import Empty

from tutorbot_bringup import processes
from tutorbot_gazebo.world_view import Pose, WorldView
from tutorbot_motion.remote_node import Remote
from tutorbot_runtime.ros import qos
from tutorbot_runtime.steps import Step

NAMES = ["simulator", "relay", "motion", "watchdog"]
ARMLESS = {"simulator": ["--robot", "armless.urdf.xacro", "--speed", "2"]}


class StraightLineNavigator:
    """Speaks the topics and the cancel service of Nav2's NavigateToPose, and heads for the goal."""

    def __init__(self, client, world):
        self.goals, self.cancelled = [], False
        self._world, self._statuses = world, GoalStatusArray()
        self._status = client.create_publisher(
            GoalStatusArray, "navigate_to_pose/_action/status", qos.LATCHED
        )
        self._velocity = client.create_publisher(TwistStamped, "nav2/cmd_vel", 1)
        client.create_subscription(PoseStamped, "goal_pose", self._on_goal, 1)
        client.create_service(CancelGoal, "navigate_to_pose/_action/cancel_goal", self._on_cancel)
        client.create_timer(0.03, self._steer)

    def _on_goal(self, goal):
        self.goals.append(goal)
        status = GoalStatus(status=GoalStatus.STATUS_EXECUTING)
        status.goal_info.goal_id.uuid[0] = len(self.goals)
        self._statuses.status_list.append(status)
        self._status.publish(self._statuses)

    def _on_cancel(self, _, response):
        self.cancelled = True
        return response

    def _steer(self):
        if not self.goals:
            return
        robot, goal = self._world.pose("tutorbot"), self.goals[-1].pose.position
        if robot.distance_m(Pose(goal.x, goal.y)) < 0.25:
            self._statuses.status_list[-1].status = GoalStatus.STATUS_SUCCEEDED
            self._status.publish(self._statuses)
            return
        heading = math.atan2(goal.y - robot.y, goal.x - robot.x)
        bearing = math.remainder(heading - robot.yaw, math.tau)
        command = TwistStamped()
        command.twist.linear.x, command.twist.angular.z = 0.4 * (abs(bearing) < 0.3), bearing
        self._velocity.publish(command)


def test_an_armless_robot_on_odometry_alone_does_what_it_can(running):
    parameters = {"motion": {"robot_file": "robot_armless.yaml", "localised": False}}
    with running(NAMES, parameters, ARMLESS) as (_, client), WorldView() as world:
        remote = Remote(client)
        assert remote.perform(Step("nod"), Step("go_to", {"target": "door"})).success
        assert world.pose("tutorbot").distance_m(world.pose("door")) < 0.8
        assert remote.perform(Step("pick", {"object": "red_cube"})).cause == "not_able"
        assert remote.perform(Step("gesture", {"name": "wave"})).cause == "not_able"


def test_goals_go_to_a_navigator_and_stop_cancels_them(running):
    parameters = {"motion": {"robot_file": "robot_armless.yaml", "nav2_frame": "map"}}
    with (
        running(["simulator", "relay", "watchdog"], parameters, ARMLESS) as (stack, client),
        WorldView() as world,
    ):
        navigator = StraightLineNavigator(client, world)
        stack.names.append("motion")
        stack.start("motion")
        client.wait_until_ready(stack)
        remote = Remote(client)
        assert remote.perform(Step("go_to", {"target": "door"})).success
        assert navigator.goals[0].header.frame_id == "map"
        assert world.pose("tutorbot").distance_m(Pose(1.88, 0.1)) < 0.06

        sent = remote.send(Step("go_to", {"target": "board"}))
        client.wait_for(lambda: len(navigator.goals) == 2, "the second goal")
        client.send("stop", Empty())
        assert remote.result(sent).cause == "stopped"
        client.wait_for(lambda: navigator.cancelled, "the navigator to be cancelled")


def test_the_cameras_render_and_the_simulator_leaves_no_child(running, tmp_path):
    arguments = {"simulator": ["--camera"]}
    with running(["simulator", "relay"], arguments=arguments) as (stack, client):
        film = tmp_path / "room.gif"
        command = [processes.executable("tutorbot_gazebo", "recorder"), "--out", str(film)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as recorder:
            assert recorder.stdout.readline() == "recording\n"
            pictures = client.collect(ImageMessage, "camera/image_raw", qos.SENSOR)
            client.wait_for(lambda: pictures, "a picture from the head")
            recorder.send_signal(signal.SIGINT)
        assert recorder.returncode == 0
        assert len(set(pictures[0].data)) > 20
        assert len(Image.open(film).convert("RGB").getcolors()) > 50

        (gazebo,) = psutil.Process(stack.processes["simulator"].pid).children()
        stack.processes["simulator"].terminate()
        assert stack.processes["simulator"].wait(30) == 0
        with pytest.raises(psutil.NoSuchProcess):
            gazebo.status()
