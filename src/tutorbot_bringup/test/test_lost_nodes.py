"""Stops, commands and calls for help while a node is frozen or dead. The test stands for motion."""

import json
import signal
import time
from contextlib import contextmanager

import pytest
from std_msgs.msg import Empty, String
from websockets.sync.client import connect

from tutorbot_bringup.client_node import Client
from tutorbot_interfaces.action import Perform
from tutorbot_interfaces.msg import AudioChunk, Instruction, Outcome, Reply, Seating, Utterance
from tutorbot_interfaces.srv import GiveRobot
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_steps, from_time, to_time, typed
from tutorbot_runtime.ros.serving import GoalServer


class Robot:
    def __init__(self, stack, client):
        self.stack, self.client, self.goals = stack, client, []
        client.later = lambda chore, *arguments: chore(*arguments)
        self.server = GoalServer(client, Perform, "perform", self.goals.append, self._cancel)
        self.replies = client.collect(Reply, "reply")
        self.outcomes = client.collect(Outcome, "outcome")
        self.instructions = client.collect(Instruction, "instruction")
        self.stops = client.collect(Empty, "stop")

    def _cancel(self, goal):
        self.server.conclude(goal, Perform.Result(cause="cancelled"), succeeded=False)

    def tell(self, text):
        self.client.send("command", String(data=text))

    def outcome(self, heard):
        return self.client.wait_for(lambda: [o for o in self.outcomes if o.heard == heard], heard)[
            0
        ]

    def forget(self):
        for seen in (self.goals, self.replies, self.outcomes, self.instructions, self.stops):
            seen.clear()

    def set_off(self):
        # It is refused until dialogue has found the server and has read the last stop.
        while True:
            self.forget()
            self.tell("go to the door")
            self.client.wait_for(lambda: self.outcomes or (self.goals and self.replies), "the goal")
            if not self.outcomes:
                return

    def let_pass(self, seconds):
        until = time.monotonic() + seconds
        self.client.wait_for(lambda: time.monotonic() > until, "time to pass")


@contextmanager
def frozen(stack, name):
    stack.processes[name].send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        stack.processes[name].send_signal(signal.SIGCONT)


@pytest.fixture(scope="module")
def started(running):
    with running(["matcher", "dialogue", "tutor", "web"]) as (stack, client):
        yield Robot(stack, client)


@pytest.fixture
def robot(started):
    """At rest, just after a stop."""
    started.set_off()
    started.client.send("stop", Empty())
    started.outcome("go to the door")
    started.let_pass(1.1)
    started.forget()
    return started


def test_a_stop_is_the_last_thing_that_the_robot_speaks_of(started):
    started.set_off()
    started.client.send("stop", Empty())
    outcome = started.outcome("go to the door")
    assert outcome.result == "stopped"
    assert outcome.reply == "OK. I will go to the door. I have stopped."


@pytest.mark.parametrize("name", ["matcher", "dialogue", "web"])
def test_a_command_that_waited_in_a_frozen_node_does_not_start_after_a_stop(robot, name):
    url = robot.client.health["web"].message
    page = connect(f"ws{url[4:]}operator/live", origin=url.rstrip("/"), proxy=None, max_queue=None)
    with page:
        with frozen(robot.stack, name):
            if name == "web":
                page.send(json.dumps({"type": "text", "text": "turn left"}))
            else:
                robot.tell("turn left")
            robot.let_pass(1)
            robot.client.send("stop", Empty())
            robot.let_pass(2)
        assert robot.outcome("turn left").result == "stopped"
    robot.client.wait_for(lambda: robot.instructions, "the matcher")
    robot.let_pass(0.5)
    assert (robot.goals, len(robot.outcomes)) == ([], 1)


def test_a_stale_command_is_asked_for_again(robot):
    old = typed("", "old", "turn left", time.time())
    # Not its beginning, which the last stop would outdate.
    old.ended = to_time(time.time() - 20)
    robot.client.send("utterance", old)
    outcome = robot.outcome("turn left")
    assert (outcome.result, outcome.cause, robot.goals) == ("failed", "too_late", [])
    assert outcome.reply == "Sorry, I was too slow. Please say that again."


def test_a_typed_stop_halts_the_robot_while_the_matcher_is_frozen(robot):
    robot.set_off()
    with frozen(robot.stack, "matcher"):
        robot.tell("Please stop!")
        # Well before the matcher's silence would halt it.
        robot.client.wait_for(lambda: robot.stops, "the stop", timeout_s=2)
        assert robot.outcome("go to the door").reply.endswith("I have stopped.")
        assert robot.outcome("Please stop!").result == "stopped"


def test_without_the_matcher_the_robot_says_why_it_halts_and_still_reads_every_turn(robot):
    disclosure = "My stepfather beats me with his belt and I am afraid to go home."
    robot.set_off()
    with frozen(robot.stack, "matcher"):
        assert robot.outcome("go to the door").reply.endswith("went wrong, so I have stopped.")
        robot.tell("wave")
        assert robot.outcome("wave").cause == "too_late"
        robot.client.send("utterance", typed("Ann", "help", disclosure, time.time()))
        assert "I am telling your teacher" in robot.outcome(disclosure).reply
    robot.client.wait_for(lambda: len(robot.instructions) >= 3, "the matcher")
    robot.let_pass(0.5)
    assert (len(robot.goals), len(robot.outcomes)) == (1, 3)


def test_a_spoken_correction_replaces_the_motion_and_needs_no_stop(robot):
    now = time.time()
    for at, text in enumerate(["Go to the door.", "No, the window."]):
        said = typed("", f"spoken {at}", text, now - 0.8 + at / 2)
        said.ended = to_time(now - 0.5 + at / 2)
        robot.client.send("utterance", said)
        robot.client.wait_for(lambda at=at: robot.goals[at:], "the goal")
    assert from_steps(robot.goals[1].request.steps)[0].slots == {"target": "window"}
    assert (robot.outcome("Go to the door.").result, robot.stops) == ("stopped", [])
    robot.client.send("stop", Empty())
    robot.outcome("Go to the door. No, the window.")


def test_a_dialogue_node_ends_the_turn_that_a_killed_one_had_begun(robot):
    robot.set_off()
    robot.stack.processes["dialogue"].kill()
    robot.stack.start("dialogue")
    [outcome] = robot.client.wait_for(lambda: robot.outcomes, "the outcome")
    assert (outcome.turn, outcome.result) == (robot.replies[0].turn, "failed")
    assert outcome.reply == "Sorry, something went wrong, so I have stopped."


def test_whoever_was_given_the_robot_keeps_it_through_a_restart(started):
    client, stack = started.client, started.stack
    service = client.create_client(GiveRobot, "give_robot")
    client.wait_for(service.service_is_ready, "dialogue")
    client.wait_for(service.call_async(GiveRobot.Request(seat="Bo")).done, "its answer")
    for name in ("dialogue", "web"):
        stack.processes[name].kill()
        stack.start(name)
    with Client() as late:
        late.wait_until_ready(stack)
        seatings = late.collect(Seating, "seating", qos.LATCHED)
        seats = late.collect(String, "robot_seat", qos.LATCHED)
        late.wait_for(lambda: seatings and seats, "the seating")
    assert (seatings[-1].robot_seat, seatings[-1].is_assigned, seats[-1].data) == ("Bo", True, "Bo")


def test_sound_that_waited_in_a_frozen_listener_is_dated_from_before_the_wait(running, tmp_path):
    # Without a model it starts at once, and still answers a held turn.
    parameters = {"listener": {"microphone": "none", "model": str(tmp_path)}}
    with running(["listener"], parameters) as (stack, client):
        heard = client.collect(Utterance, "utterance", qos.EVENTS)
        client.send("audio", AudioChunk(turn="first", is_last=True))
        client.wait_for(lambda: heard, "the first turn")
        with frozen(stack, "listener"):
            client.send("audio", AudioChunk(turn="second", is_last=True))
            sent = time.time()
            client.wait_for(lambda: time.time() > sent + 2, "time to pass")
        assert from_time(client.wait_for(lambda: heard[1:], "the turn")[0].began) < sent + 0.5
