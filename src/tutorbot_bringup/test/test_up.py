"""`tutorbot up` as an engineer meets it: every node, Gazebo, and another process's messages."""

import ipaddress
import math
import signal
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest
from std_msgs.msg import Empty, String

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.domains import private_domain
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_gazebo.world_view import WorldView
from tutorbot_interfaces.msg import Outcome, Reply
from tutorbot_runtime.ros.health import SILENT, HealthWatch

TUTORBOT = [sys.executable, "-m", "tutorbot_bringup.cli"]
# gz-transport binds these UDP ports on every address, whatever GZ_IP says.
GAZEBO_DISCOVERY_PORTS = {10317, 10318}


@contextmanager
def started(*options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with private_domain(), psutil.Popen([*TUTORBOT, "up", "--no-audio", *options], **pipes) as up:
        try:
            yield up
        finally:
            if up.is_running():
                up.terminate()


class Robot:
    def __init__(self, process, client, world):
        self.process, self.client, self.world = process, client, world
        self.ready = process.stdout.readline()
        assert self.ready.startswith("ready: "), process.stderr.read()
        self.replies = client.collect(Reply, "reply")
        self.outcomes = client.collect(Outcome, "outcome")

    def tell(self, text):
        self.replies.clear()
        self.outcomes.clear()
        self.client.send("command", String(data=text))

    def outcome(self):
        return self.client.wait_for(lambda: self.outcomes, "the turn to end", 180)[0]

    def ask(self, text):
        self.tell(text)
        return self.outcome()

    def distance_m(self, model):
        robot, other = (
            self.client.wait_for(lambda name=name: self.world.pose(name), name)
            for name in ("tutorbot", model)
        )
        return math.hypot(robot.x - other.x, robot.y - other.y)

    def set_off_for(self, place):
        before_m = self.distance_m(place)
        self.tell(f"go to the {place}")
        self.client.wait_for(lambda: abs(self.distance_m(place) - before_m) > 0.2, "driving")

    def program(self, name):
        [process] = [c for c in self.process.children() if f"/{name} " in " ".join(c.cmdline())]
        return process


@pytest.fixture(scope="class")
def robot():
    with started() as process, Client() as client, WorldView() as world:
        yield Robot(process, client, world)


class TestRunning:
    def test_a_published_command_drives_the_robot_to_the_door(self, robot):
        assert robot.distance_m("door") > 1.5
        assert robot.ask("go to the door").result == "done"
        assert robot.distance_m("door") < 1.0
        assert [reply.text for reply in robot.replies] == ["OK. I will go to the door."]

    def test_stop_ends_a_drive(self, robot):
        robot.set_off_for("window")
        robot.client.send("stop", Empty())
        assert robot.outcome().result == "stopped"
        assert robot.distance_m("window") > 1.0

    def test_what_the_robot_cannot_do_is_explained(self, robot):
        outcome = robot.ask("put it down")
        assert outcome.result == "failed"
        assert outcome.reply.endswith("Sorry, I am not holding anything.")

    def test_the_lstm_tutors_and_a_practice_sentence_moves_nothing(self, robot):
        robot.ask("start a lesson")
        sources = [robot.replies[0].source]
        assert robot.ask("Open the drawer, please").decision == "answer"
        sources.append(robot.replies[0].source)
        assert "lstm" in sources
        robot.ask("end the lesson")
        assert robot.ask("nod").result == "done"

    def test_the_printed_address_is_the_learners_page(self, robot):
        page = build_opener(ProxyHandler({})).open(robot.ready.split()[1]).read().decode()
        assert "Who are you?" in page

    def test_only_gazebos_discovery_listens_beyond_loopback(self, robot):
        family = [robot.process, *robot.process.children(recursive=True)]
        sockets = [socket for process in family for socket in process.net_connections("inet")]
        bound = [(ipaddress.ip_address(s.laddr.ip), s.laddr.port) for s in sockets]
        assert any(address.is_loopback for address, _ in bound)
        exposed = {port for ip, port in bound if not (ip.is_loopback or ip.is_multicast)}
        assert exposed <= GAZEBO_DISCOVERY_PORTS

    def test_a_second_stack_is_refused(self, robot):
        second = subprocess.run([*TUTORBOT, "demo", "--say", "wave"], capture_output=True)
        assert second.returncode == 2
        assert b"already running" in second.stderr

    def test_shell_reaches_gazebo(self, robot):
        topics = subprocess.check_output([*TUTORBOT, "shell", "-c", "gz topic --list"])
        assert b"/world/classroom/" in topics

    def test_a_killed_motion_node_ends_its_turn_and_comes_back(self, robot):
        robot.set_off_for("board")
        robot.program("motion").kill()
        assert robot.outcome().result in ("stopped", "failed")
        assert robot.outcome().reply.endswith("something went wrong, so I have stopped.")
        # An earlier watch would still hold the killed node's last "ok".
        health = HealthWatch(robot.client)
        robot.client.wait_for(
            lambda: health.current().get("motion", SILENT).level == "ok", "motion"
        )
        outcome = robot.ask("nod")
        assert outcome.result == "done", outcome.reply

    def test_a_killed_web_node_comes_back_at_the_same_address(self, robot):
        robot.program("web").kill()
        health = HealthWatch(robot.client)
        web = robot.client.wait_for(lambda: health.current().get("web"), "the web node")
        assert web.message == robot.ready.split()[1]

    def test_ctrl_c_ends_everything_quietly(self, robot):
        robot.set_off_for("door")
        family = robot.process.children(recursive=True)
        assert len(family) >= len(PROGRAMS)
        robot.process.send_signal(signal.SIGINT)
        _, errors = robot.process.communicate(timeout=30)
        assert robot.process.returncode == 0
        assert "Traceback" not in errors
        assert_all_end(family, robot.client)


def assert_all_end(processes, client):
    def alive():
        return [p for p in processes if p.is_running() and p.status() != psutil.STATUS_ZOMBIE]

    client.wait_for(lambda: not alive(), "the processes to end", 30)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_ending_up_while_it_starts_leaves_nothing_behind(number):
    with started() as up, Client() as client:
        client.wait_for(lambda: len(up.children()) == len(PROGRAMS), "the programs")
        client.wait_for(lambda: "watchdog" in client.health, "the first node")
        family = up.children(recursive=True)
        up.send_signal(number)
        assert "Traceback" not in up.communicate(timeout=30)[1]
        assert_all_end(family, client)
