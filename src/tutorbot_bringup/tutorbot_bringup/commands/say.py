"""Speaks, or writes speech to a WAV file."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tutorbot_bringup import console


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", help="what to say; - for each line of standard input")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write a WAV file instead")
    parser.add_argument(
        "--engine",
        default="piper",
        metavar="NAME",
        help="piper (default), british, american, a Piper voice's name or file, or pyttsx3",
    )
    parser.add_argument("--language", choices=["en", "zh", "zh-Hant", "yue"], default="")
    parser.add_argument("--rate", type=float, default=1.0, help="speed, from 0.5 to 2")
    parser.add_argument("--loudspeaker", default="default", metavar="NAME")


def run(args: Namespace) -> None:
    from tutorbot_speech.recital import Recital

    with closing(Recital(args.engine, args.loudspeaker, args.out)) as recital:
        for text in console.texts(args.text):
            if text.strip() or args.text != "-":
                seconds = recital.say(text, args.language, args.rate)
                file = args.out and str(args.out)
                record = {"text": text, "file": file, "seconds": round(seconds, 2)}
                console.emit(args, record, f"{seconds:.1f} s" + (f" in {file}" if file else ""))
