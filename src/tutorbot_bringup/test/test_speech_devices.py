"""Both nodes on a real sound server, with the loudspeaker looped into the microphone."""

import time

import numpy as np
import pytest
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_msgs.msg import Bool, Empty

from tutorbot_interfaces.action import Speak
from tutorbot_interfaces.msg import Utterance
from tutorbot_language.text import words
from tutorbot_runtime.ros import qos
from tutorbot_speech.sound import RATE, silence
from tutorbot_speech.testing.virtual_room import virtual_room
from tutorbot_speech.tts.synthesis import synthesise

STORY = "Yesterday we visited the museum, and then we had lunch in the park near the river. "


@pytest.fixture(scope="module")
def room():
    with virtual_room() as room:
        yield room


@pytest.fixture(scope="class")
def robot(running, room):
    with running(["listener", "speaker"], {"listener": {"microphone": "pulse"}}) as (_, client):
        client.utterances = client.collect(Utterance, "utterance")
        client.speaking = client.collect(Bool, "robot_speaking", qos.LATCHED)
        client.speaker = ActionClient(client, Speak, "speak")
        client.wait_for(client.speaker.server_is_ready, "the speaker")
        yield client


def start(client, text, clauses=None):
    def note(message):
        if clauses is not None:
            clauses.append(message.feedback.clause)

    accepted = client.speaker.send_goal_async(Speak.Goal(text=text), note)
    return client.wait_for(accepted.result, "the goal")


def outcome(client, goal):
    return client.wait_for(goal.get_result_async().result, "the speech to end", 120)


def talk(client, room, text):
    with room.play(np.concatenate([silence(0.8), synthesise(text), silence(0.3)])) as person:
        client.wait_for(lambda: person.poll() is not None, "the person to finish")


def heard(client):
    return [words(each.text) for each in client.utterances if each.is_final]


def talk_until_heard(client, room, text):
    """A busy machine drops samples, so a person may have to say it again."""
    for _ in range(5):
        talk(client, room, text)
        deadline = time.monotonic() + 6
        client.wait_for(lambda d=deadline: words(text) in heard(client) or time.monotonic() > d, "")
        if words(text) in heard(client):
            return
    pytest.fail(f"heard only {heard(client)}")


class TestOpenMicrophone:
    def test_the_robot_speaks_in_order_and_hears_people_but_not_itself(self, robot, room):
        clauses = []
        texts = ["Open the drawer. Stop.", "I can open the drawer."]
        with room.recording() as recorded:
            goals = [start(robot, text, clauses) for text in texts]
            assert all(outcome(robot, goal).result.completed for goal in goals)
            assert (np.abs(recorded()) > 0.01).sum() > RATE
        assert clauses == ["Open the drawer.", "Stop.", "I can open the drawer."]
        talk_until_heard(robot, room, "Go to the window.")
        assert not {"drawer", "stop"} & {word for each in heard(robot) for word in each}
        assert [each.data for each in robot.speaking][-2:] == [True, False]

    def test_stop_is_heard_over_the_robots_voice_and_ends_every_goal(self, robot, room):
        goals = [start(robot, STORY * 15), start(robot, "This is never said.")]
        talk_until_heard(robot, room, "Stop!")
        assert robot.speaking[-1].data
        robot.send("stop", Empty())
        assert [outcome(robot, goal).result.error for goal in goals] == ["stopped"] * 2
        with room.recording() as recorded:
            robot.wait_for(lambda: len(recorded()) > 1.5 * RATE, "the recording")
            assert np.abs(recorded()[RATE // 2 :]).max() < 0.001

    def test_cancelling_one_goal_leaves_the_next(self, robot):
        clauses = []
        first, second = start(robot, STORY * 15, clauses), start(robot, "Goodbye.")
        robot.wait_for(lambda: clauses, "the first clause")
        first.cancel_goal_async()
        assert outcome(robot, first).status == GoalStatus.STATUS_CANCELED
        assert outcome(robot, second).result.completed

    def test_unplugged_devices_are_reported_and_picked_up_again(self, robot, room):
        def all_are(level):
            return all(robot.health[name].level == level for name in ("listener", "speaker"))

        clauses = []
        goal = start(robot, STORY * 15, clauses)
        robot.wait_for(lambda: clauses, "the first clause")
        room.unplug()
        robot.wait_for(lambda: all_are("warn"), "the reports")
        assert "microphone" in robot.health["listener"].message
        assert "loudspeaker" in outcome(robot, goal).result.error
        room.plug_in()
        robot.wait_for(lambda: all_are("ok"), "the devices")
        assert outcome(robot, start(robot, "Hello.")).result.completed
        talk_until_heard(robot, room, "Look at the table.")


def test_push_to_talk_hears_only_while_the_button_is_down(running, room):
    with running(["listener"], {"listener": {"push_to_talk": True}}) as (_, client):
        client.utterances = client.collect(Utterance, "utterance")
        talk(client, room, "Open the drawer.")
        client.send("talk", Bool(data=True))
        talk(client, room, "Go to the window.")
        assert not heard(client)
        client.send("talk", Bool(data=False))
        (said,) = client.wait_for(lambda: heard(client), "the turn")
        assert "window" in said
        assert "drawer" not in said
