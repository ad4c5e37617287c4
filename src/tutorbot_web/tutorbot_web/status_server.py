"""Serves the read-only status page, on loopback."""

from collections.abc import Callable, Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from jinja2 import Environment, PackageLoader

from tutorbot_runtime.errors import UserError

HOST = "127.0.0.1"


def make_server(port: int, nodes: Callable[[], Mapping[str, object]]) -> ThreadingHTTPServer:
    templates = Environment(loader=PackageLoader("tutorbot_web", "."), autoescape=True)
    page = templates.get_template("status.html")

    class Handler(BaseHTTPRequestHandler):
        timeout = 10

        def do_GET(self) -> None:
            # Another site can point its own name at this address, but cannot forge Host.
            if self.headers.get("Host", "").partition(":")[0] not in (HOST, "localhost"):
                self.send_error(HTTPStatus.FORBIDDEN)
            elif self.path != "/":
                self.send_error(HTTPStatus.NOT_FOUND)
            else:
                self.send_response(HTTPStatus.OK)
                self.send_header("Content-Type", "text/html; charset=utf-8")
                self.end_headers()
                self.wfile.write(page.render(nodes=nodes()).encode())

        def log_message(self, *_: object) -> None:
            """The page reloads itself, so a line for each request would flood the log."""

    try:
        return ThreadingHTTPServer((HOST, port), Handler)
    except OSError as error:
        raise UserError(f"cannot use port {port} ({error.strerror}): choose another") from error
