"""Serves the pages from a thread of its own."""

import asyncio
import os
import socket
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.sessions import SessionMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from tutorbot_runtime.errors import UserError
from tutorbot_web import live
from tutorbot_web.guard import Guard
from tutorbot_web.hub import Hub
from tutorbot_web.pages import access, learner, teacher
from tutorbot_web.secrets_store import cookie_secret
from tutorbot_web.site import Site, language_of, page
from tutorbot_web.stack import Stack

# Printed cards hold the port, so a classroom's must not change from day to day.
CLASSROOM_PORT = 8443
# Below those that Linux gives to outgoing connections.
_LASTING_PORTS = range(20_000, 30_000)


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    classroom: bool
    public_name: str = ""
    certificate_file: str = ""
    key_file: str = ""


class Server:
    def __init__(self, stack: Stack, address: Address) -> None:
        names, certificate = ["127.0.0.1", "localhost"], address.certificate_file
        host, port = address.host, address.port
        if address.classroom:
            from tutorbot_web.certificates import own_names, server_certificate

            host, port = host or "0.0.0.0", port or CLASSROOM_PORT
            names = [address.public_name] * bool(address.public_name) + own_names()
            certificate = certificate or str(server_certificate(names))
        try:
            listener = _listen(host or "127.0.0.1", port)
        except OSError as error:
            cause = str(error.strerror).partition(" (")[0]
            raise UserError(f"cannot use port {port} ({cause}): choose another") from error
        self.url = f"http{'s' * address.classroom}://{names[0]}:{listener.getsockname()[1]}/"
        self.hub = Hub(stack.offer_robot, is_shared=address.classroom)
        has_own_authority = address.classroom and not address.certificate_file
        site = Site(stack, self.hub, self.url, address.classroom, has_own_authority)
        self.game = site.game
        config = uvicorn.Config(
            _application(site, names),
            ssl_certfile=certificate if address.classroom else None,
            ssl_keyfile=address.key_file or None if address.classroom else None,
            ws_max_size=live.MAX_MESSAGE_BYTES,
            ws_per_message_deflate=False,
            limit_concurrency=1000,
            proxy_headers=False,
            server_header=False,
            lifespan="off",
            log_level="warning",
        )
        try:
            config.load()
        except (ssl.SSLError, OSError) as error:
            raise UserError(
                f"cannot use the certificate {certificate} and its key: {error}"
            ) from error
        self._loop = asyncio.new_event_loop()
        self._server = uvicorn.Server(config)
        serving = self._server.serve([listener])
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[serving], daemon=True
        )
        self._thread.start()

    def close(self) -> None:
        self._server.should_exit = self._server.force_exit = True
        self._thread.join(1.5)

    def soon(self, work: Callable[..., object], *arguments: object) -> None:
        """Has the server's thread do it."""
        self._loop.call_soon_threadsafe(work, *arguments)


def _listen(host: str, port: int) -> socket.socket:
    # A free port is named after whatever launched the node, so that open pages find it again
    # when it is restarted.
    if not port:
        with suppress(OSError):
            return _listen(host, _LASTING_PORTS[os.getppid() % len(_LASTING_PORTS)])
    return socket.create_server((host, port), backlog=256)


def _application(site: Site, names: list[str]) -> Starlette:
    def explain(request: Request, error: Exception) -> Response:
        is_staffs = request.url.path.startswith(("/teacher", "/operator"))
        own = request.session.get("learners_language") or language_of(request)
        # Errors are worded in English. All that a pupil can do about one is wait.
        language = "en" if is_staffs else own
        return page(request, "problem.html", 503, language, problem=str(error) * (language == "en"))

    application = Starlette(
        routes=[
            *learner.ROUTES,
            *access.ROUTES,
            *teacher.ROUTES,
            *live.ROUTES,
            Mount("/static", StaticFiles(directory=Path(__file__).with_name("static"))),
        ],
        middleware=[
            Middleware(Guard, names),
            Middleware(
                SessionMiddleware,
                cookie_secret(),
                session_cookie="tutorbot",
                https_only=site.is_classroom,
            ),
        ],
        exception_handlers={UserError: explain},
    )
    application.state.site = site
    return application
