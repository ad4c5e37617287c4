import time

import pytest

from tutorbot_dialogue.conversation import Sentence
from tutorbot_dialogue.phrasebook import Phrasebook
from tutorbot_dialogue.turn import Turn
from tutorbot_dialogue.turn_taker import TurnTaker
from tutorbot_dialogue.wording import Wording
from tutorbot_language.grammar import Grammar
from tutorbot_language.matcher import Matcher
from tutorbot_language.understanding import Verdict
from tutorbot_runtime.paths import config_file
from tutorbot_safeguarding.replies import Replies


@pytest.fixture(scope="session")
def understand():
    """Gives what dialogue gets for a sentence, from the real matcher."""
    matcher, grammar = Matcher.load(), Grammar.load()
    phrasebook = Phrasebook.load(config_file("phrases.yaml"))
    words = phrasebook, grammar, Replies.followed().value

    def understand(text, is_clear=True):
        meaning = matcher.match(text)
        verdict = Verdict(meaning.cause, meaning.reason, meaning.steps, meaning.clarification)
        return Sentence(text, verdict, is_clear), Wording(*words, meaning.language)

    return understand


class Robot:
    """Speaks at once, and leaves it to the test to end motion and tutoring."""

    def __init__(self):
        self.has_motion, self.is_driving, self.halts = True, False, 0
        self.said, self.performing, self.teaching, self.finished = [], [], [], []
        self.shown, self.can_read = [], True
        self.aloud, self.confiding, self.cancelled, self.rephrased = [], [], [], []

    def announce(self, seating):
        self.seating = seating

    def rephrase(self, turn, text, confidence):
        self.rephrased.append(text)

    def can_move(self):
        return self.has_motion

    def is_moving(self):
        return self.is_driving

    def halt(self):
        self.halts += 1

    def screen(self, turn, then):
        if self.can_read:
            turn.concern = turn.wording.safeguarding.concern_in(turn.heard.text)
        turn.is_screened = self.can_read
        then()

    def show(self, turn):
        self.shown.append(turn.heard.text)

    def confide(self, turn, then):
        self.confiding.append((turn.heard.text, then))

    def cancel(self, desk):
        self.cancelled.append(desk)

    def speak(self, turn, speech, then):
        self.aloud.append(speech.aloud or speech.text)
        self.said.append(speech.text)
        then()

    def perform(self, turn, steps, then):
        self.performing.append(then)

    def teach(self, turn, lesson, then):
        self.teaching.append((lesson, then))

    def finish(self, turn):
        self.finished.append(turn.result)


@pytest.fixture
def robot():
    return Robot()


@pytest.fixture
def turns(robot):
    return TurnTaker(robot)


@pytest.fixture
def take(turns, understand):
    def take(text, seat="", ago_s=0.0, length_s=0.0, by=turns.take, **more):
        when = time.time() - ago_s
        by(Turn(seat, text, when, when + length_s, *understand(text), **more))

    return take
