"""Cuts a stream of sound into phrases: stretches of speech, each with the pause that follows."""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from tutorbot_speech.asr.own_voice import OwnVoice
from tutorbot_speech.audio.vad import FRAME, FRAME_S, VoiceActivity
from tutorbot_speech.sound import RATE, Samples, silence

STARTS_ABOVE, ENDS_BELOW, CLEAR_ABOVE = 0.5, 0.35, 0.9
FRAMES_TO_START, FRAMES_TO_END = 2, 3
LEAD_IN_FRAMES = 12
DETECTOR_LAG_S = 0.04
LONGEST_S = 8.0
# While the robot talks there may be no pause to wait for, so "stop" is looked for this often.
LONGEST_OVERLAPPED_S = 1.2
# Voices this much fainter than the one just heard are the room, and do not prolong its turn.
BACKGROUND_DB, FOREGROUND_MEMORY_S = 20.0, 3.0


@dataclass(eq=False)
class Phrase:
    """One thread writes it while another reads it. Times are wall time."""

    frames: list[Samples]
    began: float
    ended: float
    is_overlapped: bool  # it may be nothing but the robot's own voice
    is_mixed: bool  # it may hold some of the robot's voice
    lead_in_s: float = 0.0  # of the sound before the speech
    clear_frames: int = 0  # those that are certainly speech
    is_closed: bool = False
    is_cut: bool = False  # the sound broke off in the middle of it
    pause_s: float = 0.0
    is_followed: bool = False  # the pause is over

    @property
    def length_s(self) -> float:
        return len(self.frames) * FRAME_S

    @property
    def speech_s(self) -> tuple[float, float]:
        """Where in its sound the speech starts and ends."""
        end = self.length_s - FRAMES_TO_END * FRAME_S - DETECTOR_LAG_S
        return self.lead_in_s, max(end, self.lead_in_s)


class Segmenter:
    """With `own_voice` it follows an open microphone; without, a recording or a held turn."""

    def __init__(self, own_voice: OwnVoice | None = None) -> None:
        self.phrases: deque[Phrase] = deque()
        self._own_voice = own_voice
        self._activity = VoiceActivity()
        self._unframed = silence(0)
        self._lead_in: deque[Samples] = deque(maxlen=LEAD_IN_FRAMES)
        self._levels: deque[float] = deque(maxlen=8)
        self._foreground: deque[float] = deque(maxlen=round(FOREGROUND_MEMORY_S / FRAME_S))
        self._phrase: Phrase | None = None
        self._run = 0
        self._was_robot = False

    def feed(self, samples: Samples, ended: float, earliest: float = 0.0) -> None:
        """The last sample was heard at `ended`, and none before `earliest`."""
        sound = np.concatenate([self._unframed, samples])
        whole = len(sound) - len(sound) % FRAME
        for end in range(FRAME, whole + 1, FRAME):
            self._take(sound[end - FRAME : end], max(ended - (len(sound) - end) / RATE, earliest))
        self._unframed = sound[whole:]

    def finish(self, is_cut: bool = False) -> None:
        """No more sound follows the last phrase."""
        if phrase := self._phrase:
            if not phrase.is_closed:
                phrase.frames.append(self._unframed)
                phrase.is_cut = is_cut and not self._run
            phrase.pause_s, phrase.is_closed, phrase.is_followed = math.inf, True, True
        self._phrase, self._run, self._unframed = None, 0, silence(0)

    def _take(self, frame: Samples, now: float) -> None:
        is_robot = self._own_voice is not None and self._own_voice.is_sounding(now)
        probability = self._probability(frame, is_robot)
        phrase = self._phrase
        if phrase and not phrase.is_closed:
            phrase.clear_frames += probability > CLEAR_ABOVE
            self._extend(phrase, frame, now, probability >= ENDS_BELOW, is_robot)
            return
        self._run = self._run + 1 if probability > STARTS_ABOVE else 0
        if self._was_robot and not (is_robot or self._run):
            self._lead_in.clear()
        self._was_robot = is_robot
        self._lead_in.append(frame)
        if self._run >= FRAMES_TO_START:
            # Whisper mishears a first word that has no quiet before it.
            quiet = [silence(FRAME_S)] * (LEAD_IN_FRAMES - len(self._lead_in))
            self._open([*quiet, *self._lead_in], now - (self._run + 1) * FRAME_S, now)
        elif phrase and not self._run:
            phrase.pause_s += FRAME_S

    def _probability(self, frame: Samples, is_robot: bool) -> float:
        probability = self._activity.probability(frame)
        if self._own_voice is None:
            return probability
        level = 10 * math.log10(float(np.mean(frame**2)) + 1e-12)
        self._levels.append(level)
        if not is_robot and max(self._levels) < max(self._foreground, default=-999) - BACKGROUND_DB:
            probability = 0.0
        is_person = probability > STARTS_ABOVE and not is_robot
        self._foreground.append(level if is_person else -999)
        return probability

    def _open(self, frames: list[Samples], began: float, now: float) -> None:
        voice = self._own_voice
        is_overlapped = voice is not None and voice.may_echo(now)
        is_mixed = voice is not None and (voice.is_sounding(began) or voice.is_sounding(now))
        lead_in_s = max(0.0, len(frames) * FRAME_S - (now - began))
        earlier = self._phrase
        self._phrase = Phrase(frames, began, now, is_overlapped, is_mixed, lead_in_s)
        self._lead_in.clear()
        self._run = 0
        if earlier:
            earlier.is_closed = earlier.is_followed = True
        self.phrases.append(self._phrase)

    def _extend(
        self, phrase: Phrase, frame: Samples, now: float, is_voiced: bool, is_robot: bool
    ) -> None:
        if is_voiced and is_robot and not phrase.is_overlapped:
            self._open([*phrase.frames[-LEAD_IN_FRAMES:], frame], now, now)
            return
        phrase.frames.append(frame)
        self._run = 0 if is_voiced else self._run + 1
        if self._run >= FRAMES_TO_END:
            phrase.pause_s = self._run * FRAME_S + DETECTOR_LAG_S
            phrase.is_closed, self._run = True, 0
        elif is_voiced:
            phrase.ended = max(now - DETECTOR_LAG_S, phrase.began)
            phrase.is_mixed |= is_robot
            if phrase.is_overlapped and self._own_voice and not self._own_voice.may_echo(now):
                phrase.is_overlapped = False
            if is_robot and phrase.length_s > LONGEST_OVERLAPPED_S + LEAD_IN_FRAMES * FRAME_S:
                self._open(phrase.frames[-2 * LEAD_IN_FRAMES :], now, now)
            elif phrase.length_s > LONGEST_S:
                self._open([], now, now)
