"""Turns recordings into text, as the listener would."""

import sys
import time
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tutorbot_bringup import console
from tutorbot_runtime.errors import UserError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="WAV, MP3, M4A, ...")
    parser.add_argument(
        "--engine", default="whisper", metavar="NAME", help="whisper, vosk or a plug-in"
    )
    parser.add_argument("--model", default="", help="a model's name or folder")
    parser.add_argument("--language", choices=["auto", "en", "zh", "yue"], default="auto")
    parser.add_argument("--script", choices=["simplified", "traditional"], default="simplified")
    parser.add_argument("--commands", type=Path, metavar="FILE", help="the catalogue to listen for")
    parser.add_argument("--grammar", action="store_true", help="vosk: only the catalogue's words")
    parser.add_argument("--lesson", action="store_true", help="an answer: English, with no bias")


def run(args: Namespace) -> int:
    from tutorbot_speech.asr.commands import Commands
    from tutorbot_speech.asr.transcription import transcribe
    from tutorbot_speech.audio.files import read_audio
    from tutorbot_speech.recognisers import Choice, load_recogniser

    choice = Choice(args.engine, args.model, args.language, args.script, args.grammar)
    commands = None if args.lesson else Commands(args.commands)
    recogniser = None
    status = 0
    for path in args.files:
        try:
            samples = read_audio(path)
        except UserError as error:
            # One bad file must not cost the others their results.
            print(f"tutorbot: {error}", file=sys.stderr)
            status = 2
            continue
        recogniser = recogniser or load_recogniser(choice)
        start = time.perf_counter()
        heard = transcribe(samples, recogniser, commands)
        record = {
            "file": str(path),
            "text": heard.text,
            "language": heard.language,
            "confidence": round(heard.confidence, 3),
            "ms": round((time.perf_counter() - start) * 1000, 1),
            "words": [{"word": word, "confidence": round(p, 3)} for word, p in heard.words],
        }
        plain = heard.text or "(no speech)"
        console.emit(args, record, f"{path}: {plain}" if len(args.files) > 1 else plain)
    return status
