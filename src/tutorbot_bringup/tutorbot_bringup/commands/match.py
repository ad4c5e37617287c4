"""Shows what a sentence means."""

import time
from argparse import ArgumentParser, Namespace
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tutorbot_bringup.console import emit, texts
from tutorbot_language.encoders import DEFAULT, ENCODERS
from tutorbot_language.matcher import Matcher
from tutorbot_language.understanding import Understanding


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("text", help="a sentence, or - for one a line from standard input")
    add_catalogue_options(parser)
    parser.add_argument("--why", action="store_true", help="show the nearest examples and scores")


def add_catalogue_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--commands", type=Path, metavar="FILE", help="YAML, or a table with columns text and label"
    )
    parser.add_argument("--encoder", choices=ENCODERS.names, default=DEFAULT)


def load_matcher(args: Namespace) -> Matcher:
    return Matcher.load(args.commands, args.encoder)


def run(args: Namespace) -> None:
    matcher = load_matcher(args)

    for text in texts(args.text):
        started = time.perf_counter()
        result = matcher.match(text)
        record = asdict(result) | {"ms": round((time.perf_counter() - started) * 1000, 3)}
        lines = [_summary(result)]
        if args.why:
            record["nearest"] = nearest = _nearest(matcher, result)
            scores = (f"{each.intent} {each.score:.2f}" for each in result.candidates)
            lines += [f"  {result.reason}", f"  candidates: {', '.join(scores)}"]
            lines += [
                '  {score:.2f}  "{clause}" ~ "{example}"  {intent}'.format(**n) for n in nearest
            ]
        emit(args, record, "\n".join(lines))


def _summary(result: Understanding) -> str:
    if result.steps:
        return f"execute: {', '.join(map(str, result.steps))}  (score {result.score:.2f})"
    if question := result.clarification:
        return f"clarify: {', '.join(map(str, question.steps))}?  ({result.reason})"
    return f"reject: {result.reason}"


def _nearest(matcher: Matcher, result: Understanding) -> list[dict[str, Any]]:
    return [
        {
            "clause": clause,
            "example": n.text,
            "intent": str(matcher.ranker.forms[n.label]),
            "score": n.score,
        }
        for clause in result.compared
        for n in matcher.ranker.nearest(clause)
    ]
