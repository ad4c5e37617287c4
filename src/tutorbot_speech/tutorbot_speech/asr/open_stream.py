"""Joins phrases into turns: recognises at each pause, and decides whether the speaker is done."""

import math
import uuid
from collections.abc import Callable
from dataclasses import replace

from tutorbot_language.text import words
from tutorbot_language.understanding import STOP
from tutorbot_speech.asr.commands import Shape
from tutorbot_speech.asr.endpointing import STOP_PAUSE_S
from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.asr.segmentation import Phrase, Segmenter
from tutorbot_speech.asr.turns import Room, TurnInProgress
from tutorbot_speech.asr.wake_phrase import after_wake_phrase
from tutorbot_speech.recognisers import Abandoned, Transcript

LONGEST_TURN_S, LONGEST_ANSWER_S = 16.0, 40.0
LONGEST_STOP_S = 1.6
LONGEST_NOISE_S = 0.9  # with the quiet before and after it
AWAKE_S = 8.0
FOLLOWS_ON_S = 1.5
SURE = 0.5
MAX_BACKLOG = 6
BEHIND_S = 3.0


class OpenStream:
    """An open microphone. Pauses are counted in samples, so a slow machine hears the same turns
    until it falls BEHIND_S behind. Speech that has waited for `too_late_s` is dropped."""

    def __init__(
        self, room: Room, seat: str, own_voice: OwnVoice, too_late_s: float = math.inf
    ) -> None:
        self.segmenter = Segmenter(own_voice)
        self._too_late_s = too_late_s
        self._room, self._seat, self._own_voice = room, seat, own_voice
        self._turn: TurnInProgress | None = None
        self._lost: Phrase | None = None  # the last words that reached no turn
        self._last_ended = self._awake_until = -math.inf

    def advance(self) -> bool:
        """Deals with the oldest phrase as far as it can, and says whether it is done with it."""
        phrases = self.segmenter.phrases
        if not phrases:
            return False
        phrase = phrases[0]
        is_closed = phrase.is_closed
        if self._lag_s(phrase) > self._too_late_s:
            self._room.on_problem(f"speech was dropped after waiting {self._too_late_s:g} s")
            self._turn, self._lost, is_done = None, phrase, True
        elif phrase.is_overlapped:
            is_done = is_closed and self._listen_for_stop(phrase)
        else:
            is_done = self._continue_turn(phrase, is_closed)
        if is_done:
            phrases.popleft()
        return is_done

    def _lag_s(self, phrase: Phrase) -> float:
        return self.segmenter.phrases[-1].ended - phrase.ended

    def _listen_for_stop(self, phrase: Phrase) -> bool:
        """All that counts while the robot speaks."""
        voice, commands = self._own_voice, self._room.commands
        aside = TurnInProgress(
            self._room.recogniser.begin(None, False), False, phrase.began, phrase.ended
        )
        aside.feed(phrase)
        if len(self.segmenter.phrases) > MAX_BACKLOG and not self._turn:
            # A slow machine must not still be hearing the robot's last reply during the next.
            self._lost = phrase
            return True
        transcript = aside.decoding.result(lambda: False)
        is_person = not voice.is_echo(transcript.text, phrase.began, phrase.ended)
        stop = commands.stop_word(transcript.text)
        said = voice.said_around(phrase.began, phrase.ended)
        if commands.stop_word(said) or (stop and stop in said.lower()):
            stop = ""
        elif is_person and transcript.confidence > SURE and commands.asks_to_stop(transcript.text):
            # In a lesson, more than the bare word would be taken for an answer.
            stop = (stop or STOP) if self._room.awaits_answer(self._seat) else transcript.text
        if stop:
            self._room.on_heard(aside.heard(self._seat, replace(transcript, text=stop)))
        elif is_person and not self._turn and self._follows_on(transcript.text, phrase.began):
            phrase.is_overlapped = False
            return self._continue_turn(phrase, is_closed=True)
        if is_person and transcript.text and transcript.text != stop and not aside.is_noise:
            aside.id = uuid.uuid4().hex
            self._room.on_overheard(aside.heard(self._seat, transcript))
        if turn := self._turn:
            turn.is_doubtful |= is_person or not turn.is_recognised
            self._recognise(turn, lambda: False)
            self._end(turn)
        self._lost = phrase if is_person and not stop else None
        return True

    def _continue_turn(self, phrase: Phrase, is_closed: bool) -> bool:
        room = self._room
        turn = self._turn = self._turn or self._begin(phrase)
        if partial := turn.feed(phrase):
            self._show(turn, Transcript(partial))
        if not is_closed:
            return False
        turn.is_mixed |= phrase.is_mixed
        turn.is_doubtful |= phrase.is_mixed or phrase.is_cut
        is_too_long = turn.length_s > (LONGEST_ANSWER_S if turn.in_lesson else LONGEST_TURN_S)
        shortest_s = self._shortest_pause_s(turn, phrase)

        def is_stale() -> bool:
            return phrase.is_followed and phrase.pause_s < shortest_s and not is_too_long

        try:
            if is_stale():
                return True
            self._recognise(turn, is_stale)
        except Abandoned:
            return True
        is_followed = phrase.is_followed
        text = self._addressed(turn)
        said = text or turn.transcript.text
        wait_s = room.endpointing.pause_s(said, room.commands, turn.in_lesson, turn.expected)
        if turn.is_follow_on:
            wait_s = max(wait_s, room.endpointing.sentence_s)
        if phrase.pause_s + turn.wordless_s >= wait_s:
            self._end(turn)
        elif not is_followed:
            return False
        elif is_too_long:
            turn.is_doubtful = True
            self._end(turn)
            self._lost = phrase
        else:
            turn.wordless_s += phrase.pause_s
        return True

    def _shortest_pause_s(self, turn: TurnInProgress, phrase: Phrase) -> float:
        """The shortest that is worth recognising the turn for, once speech has resumed."""
        endpointing = self._room.endpointing
        if turn.length_s < LONGEST_STOP_S:
            return STOP_PAUSE_S
        # Hearing the whole turn again at every pause takes longer than the talk itself.
        if self._lag_s(phrase) > BEHIND_S:
            return endpointing.answer_s if turn.in_lesson else endpointing.sentence_s
        return endpointing.command_s

    def _begin(self, phrase: Phrase) -> TurnInProgress:
        turn = TurnInProgress.begin(self._room, self._seat, phrase.began)
        lost, self._lost = self._lost, None
        turn.is_doubtful = lost is not None and lost.pause_s < self._room.endpointing.sentence_s
        return turn

    def _recognise(self, turn: TurnInProgress, is_stale: Callable[[], bool]) -> None:
        if turn.is_recognised or not turn.phrases:
            return
        transcript = turn.decoding.result(is_stale)
        turn.is_follow_on = self._follows_on(transcript.text, turn.began)
        # A sound that adds no word does not restart the wait, but a long one may have been words.
        if words(transcript.text) != words(turn.transcript.text):
            turn.ended, turn.wordless_s = turn.phrases[-1].ended, 0.0
            self._show(turn, transcript)
        elif transcript.text and turn.phrases[-1].length_s > LONGEST_NOISE_S:
            turn.is_doubtful = True
        turn.transcript, turn.is_recognised = transcript, True

    def _follows_on(self, text: str, began: float) -> bool:
        """Such a turn may barge in on the robot's reply, and needs no wake phrase."""
        return began - self._last_ended < FOLLOWS_ON_S and self._room.commands.takes_back(text)

    def _addressed(self, turn: TurnInProgress) -> str | None:
        """The turn's text without any wake phrase; None if it was not meant for the robot."""
        text, room = turn.transcript.text, self._room
        if turn.is_follow_on or not room.wake_phrase:
            return text
        if (rest := after_wake_phrase(text, room.wake_phrase)) is not None:
            return rest
        is_awake = turn.began < self._awake_until or self._own_voice.has_asked(turn.began - AWAKE_S)
        return text if is_awake or turn.in_lesson or room.commands.asks_to_stop(text) else None

    def _show(self, turn: TurnInProgress, transcript: Transcript) -> None:
        is_withheld = (self._room.wake_phrase or turn.is_doubtful) and not turn.is_follow_on
        if transcript.text and not is_withheld:
            self._room.on_heard(turn.heard(self._seat, transcript, is_final=False))

    def _end(self, turn: TurnInProgress) -> None:
        self._turn = None
        text = self._addressed(turn)
        said = turn.transcript.text if text is None else text
        if not turn.transcript.text or (
            turn.is_noise and not self._room.commands.asks_to_stop(said)
        ):
            return
        voice = self._own_voice
        if turn.is_mixed and not turn.is_follow_on and voice.is_echo(said, turn.began, turn.ended):
            return
        if text is None:
            self._room.on_overheard(turn.heard(self._seat, turn.transcript))
            return
        self._awake_until = -math.inf if text else turn.ended + AWAKE_S
        if text:
            # After anything else the robot may well say "Sorry" itself.
            is_command = self._room.commands.shape(text) in (Shape.COMPLETE, Shape.EXTENSIBLE)
            may_follow = is_command and not (turn.in_lesson or self._seat)
            self._last_ended = turn.ended if may_follow else -math.inf
            self._room.on_heard(turn.heard(self._seat, replace(turn.transcript, text=text)))
