"""Starts the whole stack, plays some turns, and prints what happened."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tutorbot_bringup import console
from tutorbot_bringup.player_node import Player, Turn
from tutorbot_bringup.processes import has_screen
from tutorbot_bringup.recording import recording
from tutorbot_bringup.session import ready_stack
from tutorbot_runtime.paths import config_file, home_dir
from tutorbot_runtime.yaml_files import Schema, load_yaml
from tutorbot_speech.audio.files import read_audio
from tutorbot_speech.tts.synthesis import synthesise

Input = str | NDArray[np.float32]


class _Line(Schema):
    text: str
    spoken: bool = False


class _Script(Schema):
    turns: list[_Line]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("--say", dest="turns", action="append", metavar="TEXT", help="a typed turn")
    parser.add_argument(
        "--audio", dest="turns", action="append", type=Path, metavar="FILE", help="a spoken turn"
    )
    parser.add_argument("--record", type=Path, metavar="FILE", help="save Gazebo's view as a GIF")
    parser.add_argument("--headless", action="store_true", help="do not open Gazebo's window")


def run(args: Namespace) -> None:
    # Read first, so that a bad file is refused before anything starts.
    inputs = [_read(turn) for turn in args.turns] if args.turns else _script()
    speech = home_dir() / "demo.wav"
    speech.parent.mkdir(parents=True, exist_ok=True)
    speech.unlink(missing_ok=True)
    parameters: dict[str, dict[str, object]] = {
        "listener": {"microphone": "none"},
        "speaker": {"fallback_file": str(speech)},
        # It would be over before the language model had been fetched.
        "tutor": {"quick": True},
    }
    if args.record:
        # Rendering without a GPU can hold up Gazebo's sensors.
        parameters["motion"] = {"sensor_patience_s": 5.0}
    simulator = ["--gui"] * (has_screen() and not args.headless) + ["--camera"] * bool(args.record)
    with (
        ready_stack(parameters, simulator) as session,
        recording(session, args.record) if args.record else nullcontext(),
    ):
        player = Player(session.stack, session.client)
        for given in inputs:
            turn = player.type(given) if isinstance(given, str) else player.speak(given)
            console.emit(args, asdict(turn), _describe(turn, typed=isinstance(given, str)))
            session.show_problems()
    if speech.exists():
        print(f"There is no loudspeaker, so what the robot said is in {speech}", file=sys.stderr)


def _read(turn: str | Path) -> Input:
    return read_audio(turn) if isinstance(turn, Path) else console.text(turn)


def _script() -> list[Input]:
    script = load_yaml(config_file("demo.yaml"), _Script)
    return [synthesise(line.text) if line.spoken else line.text for line in script.turns]


def _describe(turn: Turn, *, typed: bool) -> str:
    meaning = " ".join([turn.decision, ", then ".join(map(str, turn.steps))]).strip()
    return (
        f"{'typed' if typed else 'heard'}    {turn.heard or '(nothing)'}\n"
        f"meaning  {meaning}\n"
        f"robot    {turn.reply}\n"
        f"result   {turn.result}; replied in {turn.latency_ms:.0f} ms\n"
    )
