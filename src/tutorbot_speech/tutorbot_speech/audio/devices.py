"""Keeps a sound device open through PortAudio, and opens it again after it was unplugged."""

import ctypes
import sysconfig
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any, Literal

from tutorbot_runtime.errors import UserError
from tutorbot_speech.sound import SampleClock

NO_DEVICE = "none"
RETRY_S = 2.0
STALLED_S = 3.0
BLOCK_S = 0.016
LATENCY_S = 0.048

Kind = Literal["input", "output"]
_NOUNS = {"input": "microphone", "output": "loudspeaker"}
_CANNOT_START = "PortAudio cannot start: check that the sound server is running"


@cache
def _portaudio() -> Any:
    # Conda's Python prefers its own ALSA, which knows nothing of the system's sound server.
    with suppress(OSError):
        ctypes.CDLL(f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}/libasound.so.2")
    try:
        import sounddevice
    except OSError as error:
        raise UserError("PortAudio is missing: apt install libportaudio2") from error
    except Exception as error:  # The import starts PortAudio, and takes its error's class with it.
        raise UserError(_CANNOT_START) from error
    return sounddevice


def _restart(audio: Any) -> None:
    """PortAudio lists the devices only as it starts."""
    with suppress(audio.PortAudioError):  # It is not running if the last start failed.
        audio._terminate()
    try:
        audio._initialize()
    except audio.PortAudioError as error:
        raise UserError(_CANNOT_START) from error


class Device:
    """`exchange` gets each block, the sample rate, and when the block sounds or sounded."""

    def __init__(self, kind: Kind, name: str, exchange: Callable[[Any, int, float], None]) -> None:
        self._kind, self._name, self._exchange = kind, name, exchange
        self._stream: Any = None
        self._last_block = 0.0
        self._closing = threading.Event()
        self.problem = ""
        self.rate = 0
        self._open()
        self._keeper = threading.Thread(target=self._keep, daemon=True)
        self._keeper.start()

    def close(self) -> None:
        self._closing.set()
        self._keeper.join(1.0)

    def _keep(self) -> None:
        while not self._closing.wait(RETRY_S if self.problem else 0.5):
            if self.problem:
                self._open()
            elif not self._is_running():
                self.problem = f"the {_NOUNS[self._kind]} has gone: plug it in again"
                self._release()
        self._release()

    def _is_running(self) -> bool:
        try:
            return time.monotonic() - self._last_block <= STALLED_S and self._stream.active
        except _portaudio().PortAudioError:
            return False

    def _release(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

    def _open(self) -> None:
        try:
            audio = _portaudio()
            if self.problem:
                _restart(audio)
        except UserError as error:
            self.problem = str(error)
            return
        try:
            self._start(audio)
            self.problem = ""
        except (audio.PortAudioError, ValueError):
            self._release()
            noun = _NOUNS[self._kind]
            names = [d["name"] for d in audio.query_devices() if d[f"max_{self._kind}_channels"]]
            cure = f"set `{noun}` to one of {'; '.join(names)}" if names else "plug one in"
            self.problem = f"cannot open the {noun} '{self._name}': {cure}"

    def _start(self, audio: Any) -> None:
        found = audio.query_devices(None if self._name == "default" else self._name, self._kind)
        self.rate = rate = int(found["default_samplerate"])
        clock = SampleClock(rate)
        offset_s = -BLOCK_S if self._kind == "input" else LATENCY_S

        def on_block(block: Any, count: int, *_: object) -> None:
            self._last_block = time.monotonic()
            self._exchange(block[:, 0], rate, clock.stamp(count, time.time() + offset_s))

        self._stream = (audio.InputStream if self._kind == "input" else audio.OutputStream)(
            device=found["index"],
            samplerate=rate,
            channels=1,
            blocksize=round(rate * BLOCK_S),
            latency=LATENCY_S,
            callback=on_block,
        )
        self._last_block = time.monotonic()
        self._stream.start()
