"""What a user would otherwise run: a 0.7 s wait, stock faster-whisper base int8, then pyttsx3.

As a program it runs in an environment of its own. It borrows Tutorbot's devices and voice activity
detector, so that only the pipeline differs.
"""

import json
import os
import queue
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import soxr

from tutorbot_runtime.models import cached_model
from tutorbot_runtime.tools import tool_python
from tutorbot_speech.asr.segmentation import Segmenter
from tutorbot_speech.audio.devices import Device
from tutorbot_speech.audio.loudspeaker import Loudspeaker
from tutorbot_speech.sound import RATE, Samples
from tutorbot_speech.voices.process import PYTTSX3, VoiceProcess

WAIT_S = 0.7


def command(*arguments: str) -> list[str]:
    python = tool_python("faster-whisper", ["faster-whisper==1.2.1"])
    return [str(python), __file__, str(cached_model("faster-whisper-base", _convert)), *arguments]


def transcribe(clips: list[Samples], scratch: Path) -> list[str]:
    np.savez(scratch / "clips.npz", *clips)
    return list(json.loads(subprocess.check_output(command(str(scratch / "clips.npz")))))


def _convert(folder: Path) -> None:
    python = tool_python("ctranslate2", ["ctranslate2==4.9.5", "torch==2.13.0", "transformers<5"])
    converter = [python, "-m", "ctranslate2.converters.transformers", "--force"]
    options = ["--model", "openai/whisper-base", "--quantization", "int8", "--output_dir", folder]
    subprocess.run([*converter, *options, "--copy_files", "tokenizer.json"], check=True)


def _text(model: Any, sound: Samples, **options: str) -> str:
    return "".join(segment.text for segment in model.transcribe(sound, **options)[0])


def _answer_for_ever(model: Any) -> None:
    blocks: queue.Queue[Samples] = queue.Queue()
    voice, loudspeaker = VoiceProcess(PYTTSX3), Loudspeaker("default")
    voice.render("OK.", "en", 1.0)
    _text(model, np.zeros(RATE, np.float32), language="en")
    microphone = Device("input", "default", lambda block, *_: blocks.put(block.copy()))
    resampler = soxr.ResampleStream(microphone.rate, RATE, 1, quality="LQ")
    print("ready", flush=True)
    while sys.stdin.readline():
        # It listens only when asked, since it would answer its own voice.
        blocks.queue.clear()
        segmenter = Segmenter()
        while not (segmenter.phrases and segmenter.phrases[-1].pause_s >= WAIT_S):
            segmenter.feed(resampler.resample_chunk(blocks.get()), 0.0)
        _text(model, np.concatenate([frame for each in segmenter.phrases for frame in each.frames]))
        loudspeaker.play(voice.render("OK.", "en", 1.0))
    microphone.close()
    loudspeaker.device.close()
    voice.close()


if __name__ == "__main__":
    from faster_whisper import WhisperModel

    threads = 1 if sys.argv[2:] else os.cpu_count()
    whisper = WhisperModel(sys.argv[1], device="cpu", compute_type="int8", cpu_threads=threads)
    if sys.argv[2:]:
        # Told the language, which is its best case for word errors.
        sounds = np.load(sys.argv[2]).values()
        print(json.dumps([_text(whisper, sound, language="en") for sound in sounds]))
    else:
        _answer_for_ever(whisper)
