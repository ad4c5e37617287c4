"""A turn whose end the speaker marks: push-to-talk, or a whole recording."""

import time
from contextlib import suppress

from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.asr.segmentation import Segmenter
from tutorbot_speech.asr.turns import Room, TurnInProgress
from tutorbot_speech.recognisers import Abandoned, Transcript


class HeldTurn:
    """Gives exactly one final result. It works ahead in pauses, so release is answered at once."""

    def __init__(self, room: Room, seat: str, name: str, began: float, voice: OwnVoice) -> None:
        self.segmenter = Segmenter()
        self.is_over = False
        self._room, self._seat, self._own_voice = room, seat, voice
        self._name, self._began = name, began
        self._turn: TurnInProgress | None = None
        self._released_at: float | None = None
        self._is_cut = False

    def release(self, now: float, is_cut: bool = False) -> None:
        self.segmenter.finish()
        self._is_cut, self._released_at = is_cut, now

    def advance(self) -> bool:
        """Does the next piece of work, and says whether there may be more."""
        # Once released it is finished in one go. Taking turns with other streams would keep every
        # learner waiting for the whole class, and let a short turn overtake a long one.
        while has_more := self._step():
            if self._released_at is None:
                break
        return has_more

    def _step(self) -> bool:
        room, phrases, released_at = self._room, self.segmenter.phrases, self._released_at
        turn = self._turn = self._turn or TurnInProgress.begin(room, self._seat, self._began)
        turn.id = self._name
        if not phrases:
            if released_at is not None and not self.is_over:
                self._end(turn, released_at)
            return False
        phrase = phrases[0]
        is_closed = phrase.is_closed
        if partial := turn.feed(phrase):
            room.on_heard(turn.heard(self._seat, Transcript(partial), is_final=False))
        if not is_closed:
            return False
        # A sender that is ahead of real time has more on its way.
        is_live = time.time() - phrase.ended > phrase.pause_s / 2
        if len(phrases) == 1 and not (is_live or released_at):
            return False
        with suppress(Abandoned):
            if len(phrases) == 1:
                turn.transcript = turn.decoding.result(lambda: len(phrases) > 1)
        turn.ended = phrase.ended
        # Only the robot's own seat is within reach of its voice, and only in real time.
        is_overlapped = all(map(self._own_voice.is_sounding, (phrase.began, phrase.ended)))
        turn.is_mixed |= is_overlapped and not self._seat and phrase.ended - phrase.began > 0.2
        phrases.popleft()
        return True

    def _end(self, turn: TurnInProgress, released_at: float) -> None:
        self.is_over = True
        transcript = turn.transcript
        is_echo = turn.is_mixed and self._own_voice.is_echo(transcript.text, turn.began, turn.ended)
        if is_echo:
            transcript = Transcript()
        turn.is_doubtful = self._is_cut
        turn.ended = turn.ended if transcript.text else released_at
        self._room.on_heard(turn.heard(self._seat, transcript))
