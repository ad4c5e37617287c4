import os
import time
from pathlib import Path

import pytest
from std_msgs.msg import Empty, String

from tutorbot_interfaces.msg import Expectation, Instruction, Seating, Utterance
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_steps, to_time
from tutorbot_runtime.steps import Step


class Conversation:
    def __init__(self, client):
        self.client = client
        self.instructions = client.collect(Instruction, "instruction")
        self.stops = client.collect(Empty, "stop")

    def answers(self, topic, messages):
        self.instructions.clear()
        for message in messages:
            self.client.send(topic, message)
        self.client.wait_for(lambda: len(self.instructions) >= len(messages), "the instructions")
        return list(self.instructions)

    def type(self, *texts):
        return self.answers("command", [String(data=text) for text in texts])

    def hear(self, text, **fields):
        return self.answers("utterance", [Utterance(text=text, is_final=True, **fields)])[0]


@pytest.fixture(scope="module")
def matcher(running):
    with running(["matcher"], {"matcher": {"max_waiting": 8}}) as (_, client):
        yield Conversation(client)


def test_a_typed_command_becomes_an_instruction_with_a_turn_of_its_own(matcher):
    first, second = matcher.type("走到窗边", "move forward half a metre")
    assert (first.decision, first.language) == ("execute", "zh")
    assert from_steps(first.steps) == (Step("go_to", {"target": "window"}),)
    assert from_steps(second.steps) == (Step("move", {"direction": "forward", "distance_m": 0.5}),)
    assert first.utterance.turn not in ("", second.utterance.turn)
    assert first.utterance.confidence == 1 and first.utterance.began.sec > 0


def test_every_text_gets_one_instruction_in_order(matcher):
    answers = matcher.type("", "wave " * 100_000, "🤖", "don't wave", "pick up the cube", "wave")
    causes = ["empty", "too_long", "empty", "negated", "ambiguous", "understood"]
    assert [answer.cause for answer in answers] == causes
    assert all(answer.candidates for answer in answers)
    assert [bool(answer.steps) for answer in answers] == [False] * 5 + [True]
    assert answers[4].clarification.options == ["red_cube", "blue_cube"]


def test_a_partial_result_is_ignored_and_a_final_one_keeps_its_seat_and_turn(matcher):
    matcher.client.send("utterance", Utterance(text="bow", confidence=1.0))
    answer = matcher.hear("wave", seat="7", turn="abc", confidence=0.9)
    assert (answer.text, answer.utterance.seat, answer.utterance.turn) == ("wave", "7", "abc")


def test_a_doubtful_hearing_is_confirmed_before_it_moves_the_robot(matcher):
    answer = matcher.hear("open the drawer", confidence=0.2)
    assert (answer.decision, answer.cause, answer.steps) == ("clarify", "low_confidence", [])
    assert from_steps(answer.clarification.steps) == (Step("open", {"target": "drawer"}),)
    assert matcher.hear("give me a hint", confidence=0.2).decision == "execute"
    assert matcher.hear("stop", confidence=0.0).decision == "execute"


def test_a_flood_is_shed_in_order_and_stop_still_wins(matcher):
    matcher.stops.clear()
    texts = [f"turn left {n} degrees and then go to the door" for n in range(10, 90)]
    answers = matcher.type(*texts, "Stop!")
    assert [answer.text for answer in answers] == [*texts, "Stop!"]
    assert {answer.cause for answer in answers[:-1]} <= {"understood", "busy", "interrupted"}
    assert from_steps(answers[-1].steps) == (Step("stop"),)
    matcher.client.wait_for(lambda: matcher.stops, "stop")


def test_a_sentence_begun_before_a_stop_is_no_instruction(matcher):
    began = to_time(time.time())
    matcher.client.send("stop", Empty())

    def is_dropped():
        return matcher.hear("wave", began=began, confidence=1.0).cause == "interrupted"

    matcher.client.wait_for(is_dropped, "the stop")
    assert matcher.type("wave")[0].decision == "execute"


def test_in_a_lesson_the_matcher_itself_halts_the_robot_only_for_a_bare_stop(running):
    with running(["matcher"]) as (_, client):
        matcher = Conversation(client)

        def halts(text):
            matcher.stops.clear()
            assert matcher.hear(text, seat="ann").cause == "stop"
            # A stop is published before its instruction, and so before the next.
            matcher.hear("wave", seat="ann")
            return bool(matcher.stops)

        assert halts("Wait for me.")
        states = client.create_publisher(Seating, "seating", qos.LATCHED)
        states.publish(Seating(answering=[Expectation(seat="ann")]))
        # What the matcher follows may arrive after the sentence.
        client.wait_for(lambda: not halts("Wait for me."), "the lesson")
        assert halts("Stop, please!")


def test_an_edited_catalogue_is_used_at_once_and_a_broken_one_is_not(matcher):
    client, default = matcher.client, config_file("commands.yaml").read_text()
    assert matcher.type("do a little dance")[0].decision != "execute"
    edited = Path(os.environ["TUTORBOT_HOME"], "config/commands.yaml")
    edited.parent.mkdir(parents=True)
    edited.write_text(default.replace("intents:\n", "intents:\n  dance: [do a little dance]\n"))
    client.wait_for(lambda: client.health["matcher"].message == "13 intents", "the reload")
    assert from_steps(matcher.type("Please do a little dance!")[0].steps) == (Step("dance"),)

    edited.write_text("intents:\n  dance:\n    exampels: [dance]\n")
    client.wait_for(lambda: client.health["matcher"].level == "warn", "the warning")
    assert "commands.yaml, line 3" in client.health["matcher"].message
    assert matcher.type("do a little dance")[0].decision == "execute"
