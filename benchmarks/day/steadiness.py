"""A flood of commands, a kill of each program, and a long mixed day."""

import math
import time
from random import Random

import harness
import psutil
from costs import programs, up, usage
from geometry_msgs.msg import TwistStamped
from std_msgs.msg import Empty, String
from turns import ANSWERS

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_bringup.player_node import Player
from tutorbot_gazebo.world_view import WorldView
from tutorbot_interfaces.msg import Outcome, Utterance
from tutorbot_tutor.records.store import Store

_COMMANDS = [
    "nod",
    "向左转十度",
    "don't open the drawer",
    "pick up the cube",
    "sing a song",
    "向右轉十度",
]


def _megabytes(stack) -> float:
    parents = [psutil.Process(each.pid) for each in stack.processes.values()]
    return round(
        usage([each for parent in parents for each in (parent, *parent.children(True))])[1]
    )


def _pass(client, seconds: float) -> None:
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        client.spin(0.01)


def flood(seconds: int = 10) -> harness.Results:
    with harness.running() as (stack, client):
        player, turning = Player(stack, client), []
        client.create_subscription(
            TwistStamped, "cmd_vel", lambda each: turning.append(each.twist.angular.z), 10
        )
        client.send("stop", Empty())
        _pass(client, 15)
        before, began = _megabytes(stack), time.monotonic()
        for number in range(1000 * seconds):
            client.send("command", String(data=f"turn left {180 + number % 500} degrees"))
            client.spin(max(0.0, began + number / 1000 - time.monotonic()))
        rate = 1000 * seconds / (time.monotonic() - began)
        _pass(client, 0.05)
        was_turning, after = any(turning[-20:]), _megabytes(stack)
        turning.clear()
        sent = time.perf_counter()
        client.send("stop", Empty())
        client.wait_for(lambda: 0.0 in turning, "the wheels to stop")
        stop_ms = 1000 * (time.perf_counter() - sent)
        _pass(client, 0.1)
        turning.clear()
        _pass(client, 5)
        return {
            "commands a second": round(rate),
            "it was turning when told to stop": was_turning,
            "ms from stop to a zero velocity": round(stop_ms),
            "it moved again afterwards": any(turning),
            "MB before and after": (before, after),
            "the next command": player.type("nod").result,
        }


def kills() -> harness.Results:
    """Under `up`, each program is killed while the robot turns and another seat is in a lesson."""
    results = {}
    with up() as process, Client() as client, WorldView() as world:
        outcomes = client.collect(Outcome, "outcome")

        def say(seat: str, text: str) -> Outcome:
            turn = str(time.monotonic())
            client.send("utterance", _typed(seat, turn, text))
            return client.wait_for(lambda: [each for each in outcomes if each.turn == turn], text)[
                0
            ]

        def is_turning() -> bool:
            before = client.wait_for(lambda: world.pose("tutorbot"), "Gazebo").yaw
            _pass(client, 0.4)
            return abs(math.remainder(world.pose("tutorbot").yaw - before, math.tau)) > 0.02

        def is_well() -> bool:
            return sum(each.level == "ok" for each in client.health.values()) == len(PROGRAMS) - 1

        for name in PROGRAMS:
            say("Ann", "start a lesson")
            client.send("command", String(data="turn left 720 degrees"))
            client.wait_for(is_turning, "the robot to turn")
            programs(process)[name][0].kill()
            killed = time.monotonic()
            client.wait_for(lambda: not is_turning(), "the robot to stop")
            stopped_s = time.monotonic() - killed - 0.4
            _pass(client, 6)
            client.health.clear()
            client.wait_for(is_well, "every node")
            _pass(client, 2)
            lesson = say("Ann", "I like cats.")
            results[name] = {
                "still within s": round(stopped_s, 1),
                "next command": say("", "nod").result,
                "lesson went on": (lesson.decision, lesson.result) == ("answer", "answered"),
            }
    return results


def _typed(seat: str, turn: str, text: str) -> Utterance:
    return Utterance(seat=seat, turn=turn, text=text, confidence=1.0, is_final=True)


def _is_taught(outcome: Outcome) -> bool:
    return outcome.decision == "answer" or any(step.intent == "lesson" for step in outcome.steps)


def soak(count: int, minutes: float) -> harness.Results:
    """One turn in twenty is a command at the robot; the rest are five learners' lessons."""
    rng, answers = (
        Random(0),
        [*" ".join(ANSWERS.split()).split(". "), "hint", "skip", "He go home."],
    )
    sent: dict[str, list[str]] = {}
    with harness.running() as (stack, client):
        outcomes, memory = client.collect(Outcome, "outcome"), []
        began = time.monotonic()
        for number in range(count):
            seat = f"desk {number % 5}" if number % 20 else ""
            text = rng.choice(answers if seat else _COMMANDS)
            text = "start a lesson" if seat and len(sent.get(seat, ())) % 25 == 0 else text
            sent.setdefault(seat, []).append(str(number))
            client.send("utterance", _typed(seat, str(number), text))
            _pass(client, began + 60 * minutes * (number + 1) / count - time.monotonic())
            if (number + 1) % (count // 5) == 0:
                memory.append(_megabytes(stack))
        _pass(client, 20)
        stack.check()
        stored = sum(each.turns for each in Store().everyone())
    ended = {seat: [each.turn for each in outcomes if each.seat == seat] for seat in sent}
    return {
        "turns": count,
        "minutes": round((time.monotonic() - began) / 60, 1),
        "lost": sum(len(set(sent[seat]) - set(ended[seat])) for seat in sent),
        "repeated": len(outcomes) - len({each.turn for each in outcomes}),
        "learners whose turns ended out of order": sum(
            ended[seat] != sent[seat] for seat in sent if seat
        ),
        "failed": sum(each.result == "failed" for each in outcomes),
        "lesson turns answered and stored": (sum(map(_is_taught, outcomes)), stored),
        "MB after each fifth": memory,
    }
