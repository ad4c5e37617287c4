"""A page's WebSocket: what a learner or the operator sends, within limits, and what comes back."""

import asyncio
import json
import uuid
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from tutorbot_runtime.errors import UserError
from tutorbot_web.hub import OPERATOR, Outbox
from tutorbot_web.site import Site, card_of, is_teacher, learner_of, site_of

MAX_MESSAGE_BYTES = 64_000
MAX_TEXT_CHARACTERS = 6000
MAX_SPEECH_S = 150
MAX_CONNECTIONS = 5
TURNS, STOPS, SOUND_CHUNKS, CONNECTING = "10/5 seconds", "10/second", "300/10 seconds", "30/minute"
REFUSED_TEXTS = "30/minute"

_OPERATORS_PATH = "/operator/live"
_STOP_WAITS_S, _ASK_AGAIN_S, _CHECK_SIGN_IN_S, _CHECK_HOLDER_S = 0.5, 2.0, 0.5, 0.2


class _Message(BaseModel):
    type: Literal["text", "control", "speak", "spoken", "stop", "ping", "game"]
    text: str = ""
    action: Literal["start", "end", "repeat", "slower", "skip", "hint", "resume"] = "repeat"
    lesson: str = Field("", max_length=200)
    holder: str = ""  # whose lesson the operator means to control
    move: Literal["", "next", "again", "reveal"] = ""  # the teacher's, in the game
    choice: int = -1  # a learner's
    rate: int = Field(16_000, ge=8_000, le=192_000)


class _Refused(Exception):
    """Its text names the reason, for the page."""


async def _audience(connection: HTTPConnection) -> str:
    if connection.url.path == _OPERATORS_PATH:
        audience = OPERATOR if is_teacher(connection) else ""
    else:
        try:
            learner = await learner_of(connection)
        except UserError as error:
            raise _Refused("no_tutor") from error
        audience = learner["id"] if learner else ""
    # Tabs share a cookie, so a page that was left open names the learner that it was made for.
    if not audience or connection.query_params.get("learner", audience) != audience:
        raise _Refused("signed_out")
    if site_of(connection).hub.connections(audience) >= MAX_CONNECTIONS:
        raise _Refused("too_many_pages")
    return audience


async def _explain(request: Request) -> Response:
    """A browser does not tell a page why its socket was refused, so the page asks here."""
    try:
        await _audience(request)
    except _Refused as refusal:
        return JSONResponse({"refusal": str(refusal)})
    return JSONResponse({"refusal": ""})


async def _stop(request: Request) -> Response:
    """For a page whose socket is refused, or has died without its knowing."""
    site = site_of(request)
    # A tutor that is away or busy cannot vouch for a learner's card, and a stop must not need it.
    with suppress(UserError, TimeoutError):
        async with asyncio.timeout(_STOP_WAITS_S):
            if not (is_teacher(request) or await learner_of(request)):
                return Response(status_code=403)
    if site.allows(STOPS, "stops", card_of(request) or OPERATOR):
        site.stack.stop()
    return Response(status_code=204)


async def _serve(socket: WebSocket) -> None:
    site = site_of(socket)
    try:
        audience = await _audience(socket)
    except _Refused:
        await socket.close(1008)
        return
    if not site.allows(CONNECTING, "connecting", audience):
        await socket.close(1013)
        return
    await socket.accept()
    line = _Line(site, audience, "" if audience == OPERATOR else audience)
    with site.hub.connected(audience) as outbox:
        jobs = _write(socket, outbox), line.greet(), _close_when_signed_out(socket, outbox)
        tasks = list(map(asyncio.create_task, jobs))
        if audience == OPERATOR:
            is_projector = "game" in socket.query_params
            tasks.append(
                asyncio.create_task((_host if is_projector else _show_holder)(site, outbox))
            )
        elif site.game.phase != "off":
            site.game.show_to(audience)
            site.game.show_to(OPERATOR)
        try:
            while (received := await socket.receive())["type"] != "websocket.disconnect":
                if _is_signed_in(socket):
                    line.take(received.get("text") or received.get("bytes") or "")
        finally:
            line.end_speech()
            for task in tasks:
                task.cancel()
    if not _is_signed_in(socket):
        site.hub.note_signed_out(audience)


async def _host(site: Site, outbox: Outbox) -> None:
    """The game lasts as long as the projector's page is open, so no tablet is ever left in it."""
    is_own = False
    try:
        while not is_own:
            try:
                await site.game.begin()
                is_own = True
            except UserError as error:
                outbox.put_nowait(json.dumps({"type": "no_game", "problem": str(error)}))
                await asyncio.sleep(_ASK_AGAIN_S)
        await asyncio.Future()
    finally:
        if is_own:
            with suppress(UserError):
                await site.game.end()


async def _show_holder(site: Site, outbox: Outbox) -> None:
    """Tells the operator who has the robot, and whether they are in a lesson."""
    shown = None
    while True:
        if (now := (site.hub.robot_seat, site.hub.is_in_lesson)) != shown:
            seat, is_in_lesson = shown = now
            labels = {}
            with suppress(UserError, TimeoutError):
                async with asyncio.timeout(_ASK_AGAIN_S):
                    report = await site.stack.records("class_report") if seat else {"learners": []}
                labels = {each["id"]: each["label"] for each in report["learners"]}
            holder = {"seat": seat, "name": labels.get(seat, seat), "is_in_lesson": is_in_lesson}
            outbox.put_nowait(json.dumps({"type": "holder", **holder}))
        await asyncio.sleep(_CHECK_HOLDER_S)


def _is_signed_in(socket: WebSocket) -> bool:
    return is_teacher(socket) if socket.url.path == _OPERATORS_PATH else bool(card_of(socket))


async def _close_when_signed_out(socket: WebSocket, outbox: Outbox) -> None:
    """A sign-in also ends by the clock, and when the terminal changes the password."""
    while _is_signed_in(socket):
        await asyncio.sleep(_CHECK_SIGN_IN_S)
    outbox.put_nowait(None)


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (message := await outbox.get()) is not None:
            await (
                socket.send_bytes(message)
                if isinstance(message, bytes)
                else socket.send_text(message)
            )
        await socket.close(1012)


class _Line:
    """The seat is the connection's, and never a message's to choose."""

    def __init__(self, site: Site, audience: str, seat: str) -> None:
        self._site, self._audience, self._seat = site, audience, seat
        self._spoken_turn, self._rate, self._spoken_s = "", 0, 0.0

    async def greet(self) -> None:
        while not self._seat:
            self._site.hub.send(
                self._audience, {"type": "health", "nodes": self._site.stack.health()}
            )
            await asyncio.sleep(1)
        while True:
            with suppress(UserError):
                # The state itself comes by its topic, in order with any others.
                return await self._site.stack.lesson_state(self._seat)
            self._refuse("no_tutor")
            await asyncio.sleep(_ASK_AGAIN_S)

    def take(self, received: str | bytes) -> None:
        if isinstance(received, bytes):
            self._take_sound(received)
            return
        try:
            message = _Message.model_validate_json(received)
        except ValidationError:
            self._refuse("too_long")
            return
        site, turn = self._site, uuid.uuid4().hex
        if message.type == "stop":
            if site.allows(STOPS, "stops", self._audience):
                site.stack.stop()
        elif message.type == "ping":
            site.hub.send(self._audience, {"type": "pong"})
        elif message.type == "spoken":
            self.end_speech()
        elif len(message.text) > MAX_TEXT_CHARACTERS:
            self._refuse("too_long", message.text)
        elif not site.allows(TURNS, "turns", self._audience):
            self._refuse("too_fast", message.text)
        elif message.type == "game" and self._seat:
            site.game.answer(self._seat, message.choice)
        elif message.type == "game":
            site.game.move(message.move)
        elif message.type == "text":
            site.stack.type_text(self._seat, turn, message.text)
        elif message.type == "control" and not self._seat and message.holder != site.hub.robot_seat:
            self._refuse("other_holder")
        elif message.type == "control":
            site.stack.control_lesson(self._seat, turn, message.action, message.lesson)
        elif self._spoken_turn or site.hub.is_waiting_to_be_heard(self._seat):
            self._refuse("too_fast")
        else:
            self._spoken_turn, self._rate, self._spoken_s = turn, message.rate, 0.0
            site.hub.note_speaking(turn)

    def end_speech(self) -> None:
        turn, self._spoken_turn = self._spoken_turn, ""
        if turn:
            self._site.hub.note_spoken(self._seat, turn)
            self._site.stack.send_audio(self._seat, turn, self._rate, b"", True)

    def _take_sound(self, samples: bytes) -> None:
        if not self._spoken_turn:
            return
        self._spoken_s += len(samples) / 2 / self._rate
        if len(samples) % 2 or self._spoken_s > MAX_SPEECH_S:
            self.end_speech()
        elif self._site.allows(SOUND_CHUNKS, "sound", self._audience):
            self._site.stack.send_audio(self._seat, self._spoken_turn, self._rate, samples, False)
        else:
            self.end_speech()

    def _refuse(self, problem: str, text: str = "") -> None:
        site = self._site
        site.hub.send(self._audience, {"type": "problem", "problem": problem})
        if text and site.allows(REFUSED_TEXTS, "refused", self._audience):
            site.stack.overhear(self._seat, uuid.uuid4().hex, text)


ROUTES = [
    *(
        route
        for path in ("/live", _OPERATORS_PATH)
        for route in (WebSocketRoute(path, _serve), Route(path, _explain))
    ),
    Route("/stop", _stop, methods=["POST"]),
]
