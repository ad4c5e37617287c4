"""The launch files, driven by the `ros2` command as an engineer would."""

import os
import signal
import subprocess
from contextlib import contextmanager

import pytest
import yaml


def ros2(*arguments):
    done = subprocess.run(["ros2", *arguments], capture_output=True, text=True, timeout=180)
    return done.stdout + done.stderr


def tell(text, namespace="/tutorbot"):
    once = ["topic", "pub", "--once", f"{namespace}/command"]
    assert "publishing #1" in ros2(*once, "std_msgs/msg/String", f"data: {text}")


@contextmanager
def next_message(topic, kind):
    """Gives a function that waits for the first message published after the block began."""
    command = ["ros2", "topic", "echo", "--once", "--qos-reliability", "reliable", topic, kind]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as echo:
        try:
            while f"_ros2cli_{echo.pid}" not in ros2("topic", "info", "--verbose", topic):
                assert echo.poll() is None
            yield lambda: next(yaml.safe_load_all(echo.communicate(timeout=90)[0]))
        finally:
            echo.kill()


def outcome_of(text):
    with next_message("/tutorbot/outcome", "tutorbot_interfaces/msg/Outcome") as outcome:
        tell(text)
        return outcome()


def latest(topic, kind):
    return next(yaml.safe_load_all(ros2("topic", "echo", "--once", f"/tutorbot/{topic}", kind)))


@pytest.fixture(scope="class")
def sim(launched):
    quiet = ["headless:=true", "microphone:=none", "loudspeaker:=none"]
    with launched("sim.launch.py", *quiet, "level:=intermediate", "port:=0") as launch:
        launch.await_ready()
        yield launch


class TestSimulation:
    def test_a_published_command_drives_the_robot_along_a_route(self, sim):
        assert "ready: http" in sim.output
        assert outcome_of("go to the door")["result"] == "done"
        at = latest("poses/tutorbot", "geometry_msgs/msg/PoseStamped")["pose"]["position"]
        end = latest("route", "nav_msgs/msg/Path")["poses"][-1]["pose"]["position"]
        assert at["x"] > 1.5
        assert at == pytest.approx(end, abs=0.1)

    def test_parameters_are_read_changed_and_guarded(self, sim):
        assert "intermediate" in ros2("param", "get", "/tutorbot/tutor", "level")
        setting = ["/tutorbot/matcher", "min_confidence"]
        assert "successful" in ros2("param", "set", *setting, "0.7")
        assert "failed" in ros2("param", "set", *setting, "7.0")
        assert "0.7" in ros2("param", "get", *setting)

    def test_a_goal_is_performed_with_feedback(self, sim):
        goal = "steps: [{intent: gesture, slots: [{name: name, value: nod}]}]"
        action = ["/tutorbot/perform", "tutorbot_interfaces/action/Perform"]
        printed = ros2("action", "send_goal", "--feedback", *action, goal)
        assert "phase: gesturing" in printed
        assert "SUCCEEDED" in printed

    def test_a_killed_node_comes_back(self, sim):
        [old] = sim.programs("watchdog")
        old.kill()
        sim.wait_for(lambda: set(sim.programs("watchdog")) - {old})
        sim.wait_for(lambda: outcome_of("nod")["result"] == "done")

    def test_ctrl_c_leaves_nothing_behind(self, sim):
        sim.end(lambda: os.killpg(sim.process.pid, signal.SIGINT))
        assert "Traceback" not in sim.output
        assert "escalating to 'SIGKILL'" not in sim.output


def test_the_matcher_alone_serves_another_robot_and_dies_with_launch(launched):
    with launched("robot.launch.py", "nodes:=matcher", "namespace:=rover") as launch:
        launch.await_ready()
        with next_message("/rover/instruction", "tutorbot_interfaces/msg/Instruction") as heard:
            tell("向左转", "/rover")
            assert heard()["steps"][0]["intent"] == "turn"
        launch.end(launch.process.kill)


def test_a_bad_argument_starts_nothing(launched):
    with launched("sim.launch.py", "nodes:=toaster") as launch:
        assert launch.process.wait(60) != 0
        assert "nodes:=toaster: choose from" in launch.output
        assert "process started" not in launch.output
