"""A learner's page without its browser: the same cookie, socket and messages."""

import asyncio
import json
import time
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

import httpx
import numpy as np
import yaml
from websockets.asyncio.client import connect

from tutorbot_speech.sound import RATE, to_int16
from tutorbot_tutor import course
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store

PERIOD_S = 10.0
# Every second task needs a new sentence, and every fourth answer is the learner's own English.
LESSON = ["talk", "talk", "point", "gap", "meaning", "name", "order", "point"] * 6

_WHO = ["I", "My brother", "My friend", "We", "My mother", "Our teacher", "My sister"]
_DID = [
    "played football",
    "go to the beach",
    "read a book",
    "cooked noodles",
    "watch a film",
    "visited the zoo",
]
_WHEN = ["yesterday", "last week", "on Sunday", "last summer", "after school", "in the morning"]
_LOST_AFTER_S = 60


def set_lesson(activities: Sequence[str] = LESSON) -> None:
    lesson = yaml.safe_load(course.source("beginner-15-last-weekend"))
    course.save("measured", yaml.safe_dump(lesson | {"activities": list(activities)}))


class Pupil:
    def __init__(self, url: str, name: str, number: int) -> None:
        self._store, self._rng = Store(), Random(name)
        self._learner = find_or_add(self._store, name, level="beginner")
        self._url, self._skips = url, number % 8
        self._replies: asyncio.Queue[dict[str, Any]] = asyncio.Queue()
        self.reply_ms: list[float] = []
        self.generated = self.strays = 0

    async def work(self, turns: int, period_s: float, delay_s: float, sound: Any = None) -> None:
        card = await asyncio.to_thread(
            httpx.get, f"{self._url}card/{self._learner.key}", trust_env=False
        )
        cookie = {"Cookie": f"tutorbot={card.cookies['tutorbot']}"}
        address = f"{self._url.replace('http', 'ws')}live"
        async with connect(
            address,
            origin=self._url.rstrip("/"),
            additional_headers=cookie,
            proxy=None,
            max_size=None,
        ) as socket:
            reading = asyncio.create_task(self._read(socket))
            began = time.monotonic() + delay_s
            await asyncio.sleep(delay_s)
            await socket.send(
                json.dumps({"type": "control", "action": "start", "lesson": "measured"})
            )
            await self._replies.get()
            # Not everyone is at the same task.
            self._store.edit(
                self._learner.id,
                lambda own: own.session.plan.__delitem__(slice(1, 1 + self._skips)),
            )
            for turn in range(1, turns + 1):
                await asyncio.sleep(
                    began + (turn + self._rng.uniform(-0.1, 0.1)) * period_s - time.monotonic()
                )
                await (self._type(socket) if sound is None else _speak(socket, sound))
                sent = time.perf_counter()
                with suppress(TimeoutError):
                    reply = await asyncio.wait_for(self._replies.get(), _LOST_AFTER_S)
                    self.reply_ms.append(1000 * (time.perf_counter() - sent))
                    self.generated += reply["source"] != "phrase"
                    self.strays += (
                        reply["text"] != self._store.transcript(self._learner.id, 1)[0].reply
                    )
            reading.cancel()

    async def _type(self, socket: Any) -> None:
        answers = self._store.learner(self._learner.id).session.task.answers
        text = answers[0] if answers else " ".join(map(self._rng.choice, (_WHO, _DID, _WHEN))) + "."
        await socket.send(json.dumps({"type": "text", "text": text}))

    async def _read(self, socket: Any) -> None:
        async for message in socket:
            if isinstance(message, str) and (event := json.loads(message))["type"] == "reply":
                self._replies.put_nowait(event)


async def _speak(socket: Any, sound: Any) -> None:
    await socket.send(json.dumps({"type": "speak", "rate": RATE}))
    for chunk in np.array_split(sound, len(sound) // (RATE // 10)):
        await socket.send(to_int16(chunk).tobytes())
        await asyncio.sleep(len(chunk) / RATE)
    await socket.send(json.dumps({"type": "spoken"}))
