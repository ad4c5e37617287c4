"""Learners who converse at their pages, against the whole stack with Gazebo, and `quick`."""

import asyncio
import json
import os
import time
from importlib import import_module
from itertools import cycle
from statistics import median
from typing import Any

import harness
from tutor.talking import CONVERSATIONS, conversations

from tutorbot_tutor import course
from tutorbot_tutor.lesson import FREE_TALK

pupils = import_module("class.pupils")
# The same turn twice would be answered from the caches.
_TURNS = cycle(text for _, _, texts in conversations(CONVERSATIONS) for text in texts)


class _Talker(pupils.Pupil):
    async def _type(self, socket: Any) -> None:
        await socket.send(json.dumps({"type": "text", "text": next(_TURNS)}))


async def _reply_ms(url: str, count: int, turns: int, period_s: float) -> list[float]:
    talkers = [_Talker(url, f"pupil {time.monotonic()} {number}", 0) for number in range(count)]
    await asyncio.gather(
        *(each.work(turns, period_s, period_s * at / count) for at, each in enumerate(talkers))
    )
    return [ms for each in talkers for ms in each.reply_ms]


def timed(learners: int, turns: int) -> harness.Results:
    before = os.getloadavg()[0]
    with harness.running(parameters=harness.NO_DEVICES | {"tutor": {"quick": True}}) as (_, client):
        course.save("measured", course.source(FREE_TALK))
        url = client.health["web"].message
        asyncio.run(_reply_ms(url, 1, 5, 1.0))
        alone = asyncio.run(_reply_ms(url, 1, 30, 1.0))
        together = asyncio.run(_reply_ms(url, learners, turns, pupils.PERIOD_S))
    return {
        "load average, before and after": (round(before, 1), round(os.getloadavg()[0], 1)),
        "turns answered, alone and in class": (len(alone), len(together)),
        "median ms, alone and in class": (round(median(alone)), round(median(together))),
        "p95 ms, alone and in class": (
            harness.percentile(alone, 95),
            harness.percentile(together, 95),
        ),
    }
