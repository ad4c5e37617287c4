"""Reads recordings of any ordinary kind, and writes WAV files."""

import itertools
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import RATE, Samples, to_int16

__all__ = ["MAX_MINUTES", "RATE", "WavFile", "read_audio"]

MAX_MINUTES = 30
# Playlists are left out, since they would open other files and addresses.
_CONTAINERS = "wav,w64,flac,ogg,mp3,mov,aac,matroska,aiff,caf,au,amr,asf"


def read_audio(path: Path) -> Samples:
    """The whole recording, mono at RATE."""
    import av  # Only here, since FFmpeg would cost the speaker memory and it only writes.

    pieces: list[Samples] = []
    length = 0
    try:
        for piece in _decode(path):
            pieces.append(piece)
            length += len(piece)
            _check_length(path, length / RATE)
    except av.FFmpegError as error:
        raise UserError(f"{path} is not audio, or is damaged: try WAV, FLAC, MP3 or M4A") from error
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}") from error
    if not length:
        raise UserError(f"{path} holds no sound")
    return np.nan_to_num(np.concatenate(pieces), copy=False, posinf=0, neginf=0)


def _decode(path: Path) -> Iterator[Samples]:
    import av

    with path.open("rb") as file:
        if not file.peek(1):
            raise UserError(f"{path} is empty")
        options = {"format_whitelist": _CONTAINERS}
        with av.open(file, "r", options=options, metadata_errors="ignore") as container:
            if not container.streams.audio:
                return
            _check_length(path, (container.duration or 0) / av.time_base)
            # Channels are averaged here, because FFmpeg's own mix leaves some of them out.
            resampler = av.AudioResampler("fltp", rate=RATE)
            for frame in itertools.chain(container.decode(audio=0), [None]):
                for resampled in resampler.resample(frame):
                    yield resampled.to_ndarray().mean(axis=0, dtype=np.float32)


def _check_length(path: Path, seconds: float) -> None:
    if seconds > MAX_MINUTES * 60:
        raise UserError(f"{path} is longer than the limit of {MAX_MINUTES} minutes: split it")


class WavFile:
    """A mono WAV file that is valid after every `append`. With `keep`, it adds to what is there."""

    def __init__(self, path: Path, rate: int, keep: bool = False) -> None:
        earlier = b""
        try:
            if keep and path.exists() and path.stat().st_size:
                with wave.open(str(path)) as wav:
                    if wav.getparams()[:3] != (1, 2, rate):
                        raise wave.Error
                    earlier = wav.readframes(wav.getnframes())
            self._file = path.open("wb")
        except (wave.Error, EOFError) as error:
            raise UserError(f"{path} holds something else: choose another file") from error
        except OSError as error:
            raise UserError(f"cannot write {path}: {error.strerror}") from error
        self._wav = wave.Wave_write(self._file)
        self._wav.setparams((1, 2, rate, 0, "NONE", ""))
        self._wav.writeframes(earlier)

    def append(self, samples: Samples) -> None:
        self._wav.writeframes(to_int16(samples).tobytes())
        self._file.flush()

    def close(self) -> None:
        self._wav.close()
        self._file.close()
