"""Refuses what another web site could make a browser send, and what is too large."""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_UPLOAD_BYTES = 2_000_000
UPLOAD_LIMIT = f"{MAX_UPLOAD_BYTES / 1e6:g} MB"

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app, self._hosts = app, {host.lower() for host in hosts}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if refusal := self._refusal(scope):
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await PlainTextResponse(refusal[1], refusal[0])(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                keeping = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(_HEADERS | {"Cache-Control": keeping})
            await send(message)

        await self._app(scope, receive, send_with_headers)

    def _refusal(self, scope: Scope) -> tuple[int, str] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        # Another site can point its own name at this address, but cannot forge Host or Origin.
        if host.partition(":")[0] not in self._hosts:
            return 403, "This is not the robot's address."
        own = f"{'https' if scope['scheme'] in ('https', 'wss') else 'http'}://{host}"
        only_reads = scope.get("method") in ("GET", "HEAD")
        if headers.get("origin", own if only_reads else "").lower() != own:
            return 403, "Only the robot's own pages may ask for this."
        if scope["type"] == "http" and not only_reads:
            length = headers.get("content-length", "")
            if "transfer-encoding" in headers or not length.isdecimal():
                return 411, "The request must give its length."
            if int(length) > MAX_UPLOAD_BYTES:
                return 413, f"An upload is limited to {UPLOAD_LIMIT}."
        return None
