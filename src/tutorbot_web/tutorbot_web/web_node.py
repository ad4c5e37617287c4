"""The web node."""

from threading import Thread

from tutorbot_runtime.ros.health import HealthWatch
from tutorbot_runtime.ros.node import TutorbotNode, run
from tutorbot_runtime.ros.parameters import Parameters, parameter
from tutorbot_web.status_server import HOST, make_server


class WebParameters(Parameters):
    port: int = parameter(0, "The page's port on loopback; 0 takes a free one.", ge=0, le=65535)


class WebNode(TutorbotNode[WebParameters]):
    def __init__(self) -> None:
        super().__init__("web", WebParameters)
        server = make_server(self.params.port, HealthWatch(self).current)
        Thread(target=server.serve_forever, daemon=True).start()
        self.report("ok", f"http://{HOST}:{server.server_port}/")


def main() -> None:
    run(WebNode)
