from http.client import HTTPConnection
from threading import Thread

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_web.status_server import make_server


@pytest.fixture
def server():
    with make_server(0, lambda: {"matcher": {"level": "warn", "message": "<b>bad"}}) as server:
        Thread(target=server.serve_forever).start()
        yield server
        server.shutdown()


def get(server, **headers):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", "/", headers=headers)
    return connection.getresponse()


def test_a_nodes_message_stays_text(server):
    assert "&lt;b&gt;bad" in get(server).read().decode()


def test_only_this_machine_can_read_the_page(server):
    assert server.server_address[0] == "127.0.0.1"
    assert get(server, Host="example.org").status == 403


def test_a_busy_port_is_named(server):
    with pytest.raises(UserError, match=f"port {server.server_port}"):
        make_server(server.server_port, dict)
