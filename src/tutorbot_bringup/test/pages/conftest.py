"""The pages in real Chromium. Each file has a stack of its own."""

import json
import socket
import time
from contextlib import ExitStack, contextmanager

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from websockets.sync.client import connect

from tutorbot_bringup.nodes import PROGRAMS

PARAMETERS = {
    "listener": {"microphone": "none"},
    "speaker": {"loudspeaker": "none"},
    # Drawing without a GPU can hold up Gazebo's sensors.
    "motion": {"sensor_patience_s": 5.0},
}


class Site:
    """The running nodes, and their web server as other devices meet it."""

    def __init__(self, stack, client):
        self.stack, self.client = stack, client
        self.url = client.health["web"].message
        self.origin = {"Origin": self.url.rstrip("/")}

    def signed_in(self, name):
        """The headers of a new learner's requests."""
        entered = httpx.post(
            f"{self.url}enter", data={"name": name}, headers=self.origin, trust_env=False
        )
        return self.origin | {"Cookie": f"tutorbot={entered.cookies['tutorbot']}"}

    @contextmanager
    def socket_of(self, headers, until="type"):
        address = f"{self.url.replace('http', 'ws')}live"
        with connect(address, additional_headers=headers, proxy=None, max_queue=None) as live:
            self.receive(live, until)
            yield live

    @staticmethod
    def receive(live, field):
        """Reads on to the first event in which the field is true."""
        deadline = time.monotonic() + 90
        while True:
            assert time.monotonic() < deadline, field
            if isinstance(frame := live.recv(90), str) and json.loads(frame).get(field):
                return


@pytest.fixture(scope="module")
def programs():
    """Every node and Gazebo, unless a file asks for less."""
    return list(PROGRAMS)


@pytest.fixture(scope="module")
def site(running, programs):
    # A port that stays the same when the web node is started again.
    with socket.create_server(("127.0.0.1", 0)) as spare:
        web = {"port": spare.getsockname()[1]}
    with running(programs, PARAMETERS | {"web": web}) as (stack, client):
        yield Site(stack, client)


@pytest.fixture
def page(browser, site):
    problems = []
    with browser.new_context(base_url=site.url, viewport={"width": 900, "height": 700}) as context:
        context.on("weberror", lambda error: problems.append(error.error))
        context.set_default_timeout(90_000)
        yield context.new_page()
    assert problems == []


@pytest.fixture
def pupil(browser, site):
    """`pupil(name)`: a page in another browser than the teacher's."""
    problems = []
    with ExitStack() as browsers:

        def enter(name, width=900, height=700):
            size = {"width": width, "height": height}
            context = browsers.enter_context(browser.new_context(base_url=site.url, viewport=size))
            context.on("weberror", lambda error: problems.append(error.error))
            context.set_default_timeout(90_000)
            (page := context.new_page()).goto("/")
            page.get_by_label("Your name").fill(name)
            page.get_by_role("button", name="Begin").click()
            expect(page.locator("#choosing")).to_be_visible()
            return page

        yield enter
    assert problems == []


@pytest.fixture
def follow(page):
    """Clicks, and waits for the next page's scripts, without which its buttons do nothing."""

    def click(role, name):
        with page.expect_navigation():
            page.get_by_role(role, name=name).click()

    return click


@pytest.fixture
def assert_accessible(page):
    def check(page=page):
        violations = Axe().run(page).response["violations"]
        assert [each for each in violations if each["impact"] in ("serious", "critical")] == []

    return check
