"""The listener and the speaker with no sound devices."""

import wave
from array import array

import numpy as np
import pytest
import soxr
from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from std_msgs.msg import Empty, String

from tutorbot_interfaces.action import Speak
from tutorbot_interfaces.msg import AudioChunk, Expectation, Reply, Seating, Utterance
from tutorbot_interfaces.srv import GetAudio
from tutorbot_language.text import words
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import from_time
from tutorbot_speech.sound import RATE, silence, to_int16
from tutorbot_speech.tts.synthesis import synthesise


@pytest.fixture(scope="module")
def robot(running, tmp_path_factory):
    file = tmp_path_factory.mktemp("speech") / "said.wav"
    parameters = {
        "listener": {"microphone": "none"},
        "speaker": {"loudspeaker": "none", "fallback_file": str(file)},
    }
    with running(["listener", "speaker"], parameters) as (_, client):
        client.file, client.utterances = file, client.collect(Utterance, "utterance")
        client.speaker = ActionClient(client, Speak, "speak")
        client.wait_for(client.speaker.server_is_ready, "the speaker")
        yield client


def send(client, sound, rate=RATE, channels=1, is_last=True, **fields):
    samples = np.repeat(to_int16(soxr.resample(sound, RATE, rate)), channels)
    size = rate // 10 * channels
    for start in range(0, len(samples), size):
        chunk = AudioChunk(sample_rate=rate, channels=channels, **fields)
        chunk.samples = array("h", samples[start : start + size].tobytes())
        chunk.is_last = is_last and start + size >= len(samples)
        client.send("audio", chunk)


def finals(client, seat, count=1):
    def found():
        heard = [each for each in client.utterances if each.is_final and each.seat == seat]
        return heard if len(heard) >= count else None

    return client.wait_for(found, f"an utterance from {seat}")


def speak(client, **fields):
    accepted = client.speaker.send_goal_async(Speak.Goal(**fields))
    result = client.wait_for(accepted.result, "the goal").get_result_async()
    return client.wait_for(result.result, "the speech")


def test_a_held_turn_is_one_utterance_whatever_its_pauses_rate_and_channels(robot):
    sound = np.concatenate([synthesise("Go to the door."), silence(3), synthesise("Then go home.")])
    send(robot, sound, 44100, 2, seat="ann", turn="first")
    send(robot, silence(1), seat="ann", turn="second")
    heard = {each.turn: each for each in finals(robot, "ann", 2)}
    assert list(heard) == ["first", "second"]
    assert words(heard["first"].text) == words("Go to the door. Then go home.")
    assert (heard["first"].language, heard["second"].text) == ("en", "")
    assert from_time(heard["first"].began) <= from_time(heard["first"].ended)
    assert len(finals(robot, "ann")) == 2


def test_an_utterance_has_its_words_times_and_its_sound_can_be_fetched(robot):
    send(robot, synthesise("I like apples."), seat="ida", turn="read")
    (heard,) = finals(robot, "ida")
    assert [word.text for word in heard.words] == ["i", "like", "apples"]
    service = robot.create_client(GetAudio, "get_audio")
    robot.wait_for(service.service_is_ready, "the listener")
    own, other = (
        robot.wait_for(service.call_async(GetAudio.Request(seat=s, turn="read")).result, s).audio
        for s in ("ida", "jo")
    )
    assert 0 < heard.words[0].start_s < heard.words[-1].end_s < len(own.samples) / own.sample_rate
    assert max(own.samples) > 10_000
    assert not other.samples


def test_streams_are_endpointed_and_kept_apart_by_seat(robot):
    texts = {"ben": ["Look at the table.", "Go to the window."], "cat": ["I like apples."]}
    for seat, sentences in texts.items():
        sound = np.concatenate([part for s in sentences for part in (synthesise(s), silence(2))])
        send(robot, sound, is_last=False, seat=seat)
    for seat, sentences in texts.items():
        heard = finals(robot, seat, len(sentences))
        assert [words(each.text) for each in heard] == list(map(words, sentences))
        assert len({each.turn for each in heard}) == len(heard)


def test_a_lesson_on_one_seat_makes_the_listener_wait_there_alone(robot):
    states = robot.create_publisher(Seating, "seating", qos.LATCHED)
    robot.wait_for(states.get_subscription_count, "the listener")
    states.publish(Seating(answering=[Expectation(seat="dan")]))
    send(robot, synthesise("Hello."), seat="eve", turn="gives the state time to arrive")
    finals(robot, "eve")
    sound = np.concatenate([synthesise("I like apples"), silence(1.2), synthesise("very much.")])
    for seat in ("dan", "fay"):
        send(robot, sound, seat=seat)
    assert words(finals(robot, "dan")[0].text) == words("I like apples very much.")
    assert words(finals(robot, "fay")[0].text) == words("I like apples")


def test_a_malformed_chunk_is_reported_and_its_turn_answered(robot):
    samples = array("h", [0, 1, 2])
    robot.send("audio", AudioChunk(seat="gus", turn="bad", samples=samples, is_last=True))
    assert finals(robot, "gus")[0].text == ""
    robot.wait_for(lambda: "sample_rate" in robot.health["listener"].message, "the report")


def test_without_a_loudspeaker_the_file_grows_with_every_goal(robot):
    lengths = []
    for text in ("OK.", "好的。Going to the door."):
        assert speak(robot, text=text).result.completed
        with wave.open(str(robot.file)) as wav:
            lengths.append(wav.getnframes() / wav.getframerate())
    assert lengths[1] > lengths[0] + 1


@pytest.mark.parametrize("seat", ["ann", ""])
def test_a_seat_without_a_loudspeaker_gets_its_sound_as_messages(robot, seat):
    chunks = robot.collect(AudioChunk, "speech_audio")
    assert speak(robot, seat=seat, turn="7", text="One. Two.").result.completed
    robot.wait_for(lambda: chunks and chunks[-1].is_last, "the last chunk")
    assert [(each.seat, each.turn) for each in chunks] == [(seat, "7")] * 3
    assert min(max(each.samples) for each in chunks[:2]) > 10_000


def test_a_stop_leaves_the_voices_for_the_rest_of_the_class(robot):
    text = " ".join(f"This is sentence number {n}." for n in range(8))
    goal = Speak.Goal(seat="hal", turn="1", text=text)
    accepted = robot.wait_for(robot.speaker.send_goal_async(goal).result, "the goal")
    robot.send("stop", Empty())
    assert robot.wait_for(accepted.get_result_async().result, "the speech").result.completed


def test_say_is_recorded_as_a_reply(robot):
    replies = robot.collect(Reply, "reply")
    robot.send("say", String(data="你好"))
    (reply,) = robot.wait_for(lambda: replies, "the reply")
    assert (reply.text, reply.language, reply.source) == ("你好", "zh", "say")


def test_an_empty_goal_completes_and_a_huge_one_is_refused(robot):
    assert speak(robot, text="").result.completed
    refused = speak(robot, text="word " * 2000)
    assert refused.status == GoalStatus.STATUS_ABORTED
    assert "limit" in refused.result.error


def test_without_a_model_the_listener_names_the_cause_and_still_answers(running, tmp_path):
    parameters = {"listener": {"microphone": "none", "model": str(tmp_path)}}
    with running(["listener"], parameters) as (_, client):
        assert client.health["listener"].level == "error"
        assert "model.safetensors" in client.health["listener"].message
        client.utterances = client.collect(Utterance, "utterance")
        send(client, synthesise("Hello."), turn="1")
        assert finals(client, "")[0].text == ""
