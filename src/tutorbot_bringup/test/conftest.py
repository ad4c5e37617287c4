import os
from contextlib import contextmanager
from unittest.mock import patch

import pytest

from tutorbot_bringup.client_node import Client
from tutorbot_bringup.domains import private_domain
from tutorbot_bringup.stack import Stack


@pytest.fixture(scope="session")
def running(tmp_path_factory):
    """`with running(names, parameters) as (stack, client)`: real nodes, ready, on their own."""

    @contextmanager
    def run(*args, **kwargs):
        folder = tmp_path_factory.mktemp("stack")
        with (
            private_domain(),
            patch.dict(os.environ, TUTORBOT_HOME=str(folder / "home")),
            Stack(folder, *args, **kwargs) as stack,
            Client() as client,
        ):
            client.wait_until_ready(stack)
            yield stack, client
        for name in stack.names:
            assert "Traceback" not in (log := stack.log(name).read_text()), log

    return run
