"""Subtracts the loudspeaker's sound from the microphone's.

A partitioned Kalman filter in the frequency domain. WebRTC's canceller also mutes whoever talks
over the loudspeaker, and that is just when "stop" must be heard.
"""

from collections import deque

import numpy as np
from numpy.fft import irfft, rfft, rfftfreq

from tutorbot_speech.sound import RATE, SampleClock, Samples, silence

BLOCK = 256
PARTITIONS = 28  # 0.45 s of delay and reverberation
# A device may sound a little earlier than it says, and no filter can look ahead.
LEAD_S = 0.06
FORGETTING = 0.002
MAX_SLIP = 0.05  # samples a block: 200 parts in a million
# What is left this far below the echo is echo too.
RESIDUE = 10 ** (-22 / 10)

_RADIANS = np.linspace(0, np.pi, BLOCK + 1, dtype=np.float32)


class EchoFilter:
    def __init__(self) -> None:
        shape = PARTITIONS, BLOCK + 1
        self._far = np.zeros(shape, np.complex64)
        self._path = np.zeros(shape, np.complex64)
        self._doubt = np.full(shape, 1.0, np.float32)
        self._near_power = np.zeros(BLOCK + 1, np.float32)
        self._last_far = np.zeros(BLOCK, np.float32)
        self._echo_energy = self._slip = 0.0
        self._youth = 0.9

    def subtract(self, near: Samples, far: Samples) -> Samples:
        """Takes and gives one BLOCK."""
        self._far[1:] = self._far[:-1]
        self._far[0] = rfft(np.concatenate([self._last_far, far]))
        self._last_far = far
        echo = irfft((self._far * self._path).sum(axis=0))[BLOCK:]
        rest = np.asarray(near - echo, np.float32)
        self._learn(rest)
        self._echo_energy = max(float((echo**2).sum()), 0.7 * self._echo_energy)
        energy = float((rest**2).sum())
        # A path that has changed, as when the volume is turned down, would add an echo of its own.
        if energy > 2 * float((near**2).sum()) + RESIDUE * self._echo_energy:
            return near
        return rest * np.float32(0.01) if energy < RESIDUE * self._echo_energy else rest

    def _learn(self, rest: Samples) -> None:
        error = rfft(np.concatenate([np.zeros(BLOCK, np.float32), rest]))
        far_power, path_power = np.abs(self._far) ** 2, np.abs(self._path) ** 2
        self._near_power = 0.7 * self._near_power + 0.3 * np.abs(error) ** 2
        # At first it learns fastest at the delays where it has already found some echo.
        found = path_power.mean(axis=1, keepdims=True) + 1e-9
        self._youth *= 0.995
        doubt = self._doubt * (1 - self._youth + self._youth * found / found.mean())
        step = doubt / ((doubt * far_power).sum(axis=0) + 2 * self._near_power + 1e-7)
        change = rfft(irfft(step * self._far.conj() * error)[:, :BLOCK], 2 * BLOCK)
        # Two sound cards never share a clock, so the echo's delay slips steadily.
        weight = far_power * _RADIANS
        slip = (weight * (change * self._path.conj()).imag).sum()
        slip /= (weight * path_power * _RADIANS).sum() + 1e-3
        self._slip = min(max(self._slip + 0.01 * float(slip), -MAX_SLIP), MAX_SLIP)
        self._path += change
        self._path *= np.exp(1j * self._slip * _RADIANS)
        self._doubt *= (1 - FORGETTING) * (1 - 0.5 * step * far_power)
        self._doubt += FORGETTING * (path_power + 1e-3)


class EchoCanceller:
    """Lines what was played up with what is heard. It rests while nothing is played."""

    def __init__(self) -> None:
        self._filter = EchoFilter()
        self._clock = SampleClock(RATE)
        self._played: deque[tuple[float, Samples]] = deque(maxlen=16)
        self._unprocessed = silence(0)

    def note_played(self, samples: Samples, start: float) -> None:
        """Shifts the sound onto the microphone's samples: half of one off spoils the filter."""
        position = (start - LEAD_S - self._clock.origin) * RATE
        length = (len(samples) // 4096 + 1) * 4096
        turn = np.exp(-2j * np.pi * rfftfreq(length) * (position % 1))
        moved = irfft(rfft(samples, length) * turn)[: len(samples)].astype(np.float32)
        self._played.append((self._clock.origin + position // 1 / RATE, moved))

    def note_silenced(self, now: float) -> None:
        for _ in range(len(self._played)):
            start, samples = self._played.popleft()
            self._played.append((start, samples[: max(0, round((now - start) * RATE))]))

    def clean(self, samples: Samples, ended: float) -> Samples:
        """`ended` is the wall time of the last sample. Less than a BLOCK is kept for next time."""
        sound = np.concatenate([self._unprocessed, samples])
        whole = len(sound) - len(sound) % BLOCK
        near, self._unprocessed = sound[:whole], sound[whole:]
        began = self._clock.stamp(whole, ended - len(sound) / RATE)
        forgotten = began - PARTITIONS * BLOCK / RATE
        while self._played and self._played[0][0] + len(self._played[0][1]) / RATE < forgotten:
            self._played.popleft()
        if not (self._played and whole):
            return near
        far = np.zeros(whole, np.float32)
        for start, played in self._played:
            offset = round((began - start) * RATE)
            part = played[max(offset, 0) : max(offset + whole, 0)]
            far[max(-offset, 0) :][: len(part)] += part
        blocks = map(self._filter.subtract, near.reshape(-1, BLOCK), far.reshape(-1, BLOCK))
        return np.concatenate(list(blocks))
