"""A class of learners at their pages, against the whole stack with Gazebo."""

import asyncio
import time
from argparse import ArgumentParser, Namespace
from statistics import median

import harness
from pupils import LESSON, PERIOD_S, Pupil, set_lesson

from tutorbot_speech.tts.synthesis import synthesise

_SPOKEN = "I usually play football with my friends after school."
_SPOKEN_WITHIN_S = 5.0


async def _work(
    url: str, count: int, turns: int, period_s: float, **options: object
) -> list[Pupil]:
    pupils = [Pupil(url, f"pupil {time.monotonic()} {number}", number) for number in range(count)]
    await asyncio.gather(
        *(
            each.work(turns, period_s, period_s * at / count, **options)
            for at, each in enumerate(pupils)
        )
    )
    return pupils


def typing(args: Namespace) -> harness.Results:
    with harness.running() as (_, client):
        set_lesson()
        url = client.health["web"].message
        asyncio.run(_work(url, 1, 6, 1.0))
        [alone] = asyncio.run(_work(url, 1, 40, 1.5))
        pupils = asyncio.run(_work(url, args.learners, args.turns, PERIOD_S))
    times = [ms for each in pupils for ms in each.reply_ms]
    p95, lone = (harness.percentile(each, 95) for each in (times, alone.reply_ms))
    return {
        "turns": args.learners * args.turns,
        "turns that brought a sentence from the generator %": round(
            100 * sum(each.generated for each in pupils) / len(times)
        ),
        "lost": args.learners * args.turns - len(times),
        "delivered to the wrong learner": sum(each.strays for each in pupils),
        "median ms, alone and in class": (round(median(alone.reply_ms)), round(median(times))),
        "p95 ms, alone and in class": (lone, p95),
        "ratio of the p95s": round(p95 / lone, 2),
    }


def speaking(args: Namespace) -> harness.Results:
    sound, results, most = synthesise(_SPOKEN), {}, 0
    with harness.running() as (_, client):
        set_lesson(["talk"] * len(LESSON))
        url = client.health["web"].message
        asyncio.run(_work(url, 1, 1, 1.0, sound=sound))
        for count in args.speakers:
            pupils = asyncio.run(_work(url, count, 3, PERIOD_S, sound=sound))
            p95 = harness.percentile([ms for each in pupils for ms in each.reply_ms], 95) / 1000
            results[f"p95 s from release to reply, {count} speaking"] = round(p95, 1)
            if p95 > _SPOKEN_WITHIN_S:
                break
            most = count
    return results | {
        f"can speak every {PERIOD_S:g} s, answered within {_SPOKEN_WITHIN_S:g} s": most
    }


parser = ArgumentParser(prog="tutorbot bench class", description=__doc__)
parser.add_argument("--learners", type=int, default=30)
parser.add_argument("--turns", type=int, default=8, help="for each learner")
parser.add_argument("--speakers", type=int, nargs="+", default=range(4, 31, 4), help="to try")
harness.main(parser, {"typing": typing, "speaking": speaking})
