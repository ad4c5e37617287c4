"""Speaks, or writes speech to a WAV file."""

from argparse import ArgumentParser, Namespace
from contextlib import closing, nullcontext
from pathlib import Path

from tutorbot_bringup import console
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import replacing


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", help="what to say; - for each line of standard input")
    parser.add_argument("--out", type=Path, metavar="FILE", help="write a WAV file instead")
    parser.add_argument(
        "--engine",
        default="piper",
        metavar="NAME",
        help="piper (default), british, american, a Piper name or file, pyttsx3 or a plug-in",
    )
    parser.add_argument("--language", choices=["en", "zh", "zh-Hant", "yue"], default="")
    parser.add_argument("--rate", type=float, default=1.0, help="speed, from 0.5 to 2")
    parser.add_argument("--loudspeaker", default="default", metavar="NAME")


def run(args: Namespace) -> None:
    from tutorbot_speech.tts.recital import Recital

    # From standard input the file grows line by line, so that Ctrl-C keeps what was said.
    saving = replacing(args.out) if args.out and args.text != "-" else nullcontext(args.out)
    is_silent = True
    with saving as out, closing(Recital(args.engine, args.loudspeaker, out)) as recital:
        for text in console.texts(args.text):
            if any(map(str.isalnum, text)) or args.text != "-":
                is_silent = False
                seconds = recital.say(text, args.language, args.rate)
                file = args.out and str(args.out)
                record = {"text": text, "file": file, "seconds": round(seconds, 2)}
                console.emit(args, record, f"{seconds:.1f} s" + (f" in {file}" if file else ""))
    if is_silent:
        raise UserError("standard input has no words to say")
