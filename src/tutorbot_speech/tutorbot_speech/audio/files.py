"""Reads recordings of any ordinary kind, and writes WAV files."""

import io
import itertools
import wave
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from tutorbot_runtime.errors import UserError, cause_and_cure
from tutorbot_speech.sound import RATE, Samples, to_int16

__all__ = ["MAX_MINUTES", "RATE", "WavFile", "read_audio"]

MAX_MINUTES = 30
_LARGEST_WAV = 2**32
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


def _find_sound(path: Path, rate: int) -> tuple[int, int]:
    """Where a WAV file's samples begin, and how many bytes of them are really there."""
    with path.open("rb") as file, wave.open(file, "rb") as wav:
        if wav.getparams()[:3] != (1, 2, rate):
            raise wave.Error
        start = file.tell()
        return start, min(wav.getnframes(), (path.stat().st_size - start) // 2) * 2


class WavFile:
    """A mono WAV file that is valid after every `append`. With `keep`, it adds to what is there."""

    def __init__(self, path: Path, rate: int, keep: bool = False) -> None:
        self._path = path
        try:
            if not (keep and path.exists() and path.stat().st_size):
                header = io.BytesIO()
                with wave.open(header, "wb") as wav:
                    wav.setparams((1, 2, rate, 0, "NONE", ""))
                self._start, self._size = path.write_bytes(header.getvalue()), 0
            else:
                self._start, self._size = _find_sound(path, rate)
            # Earlier sound is never rewritten, so a full disk cannot cost any of it.
            self._file = path.open("r+b", buffering=0)
        except (wave.Error, EOFError) as error:
            raise UserError(f"{path} holds something else: choose another file") from error
        except OSError as error:
            raise self._unwritable(error) from error

    def append(self, samples: Samples) -> None:
        sound = to_int16(samples).tobytes()
        size = self._size + len(sound)
        if self._start + size > _LARGEST_WAV:
            raise UserError(f"{self._path} is as large as a WAV file can be: choose another file")
        try:
            self._write(self._start + self._size, sound)
            self._write(4, (self._start + size - 8).to_bytes(4, "little"))
            self._write(self._start - 4, size.to_bytes(4, "little"))
        except OSError as error:
            raise self._unwritable(error) from error
        self._size = size

    def close(self) -> None:
        self._file.close()

    def _write(self, offset: int, data: bytes) -> None:
        self._file.seek(offset)
        while data:
            data = data[self._file.write(data) :]

    def _unwritable(self, error: OSError) -> UserError:
        return UserError(f"cannot write {self._path}: {cause_and_cure(error)}")
