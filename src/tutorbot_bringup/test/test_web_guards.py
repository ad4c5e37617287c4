"""A classroom's server, as a pupil's browser and another web site meet it."""

import json
import re
import ssl
import time
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from socket import create_server
from threading import Thread

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tutorbot_bringup.client_node import Client
from tutorbot_interfaces.msg import AudioChunk
from tutorbot_runtime.paths import default_config_file, home_dir
from tutorbot_runtime.ros import qos
from tutorbot_tutor.records.class_lists import find_or_add
from tutorbot_tutor.records.store import Store
from tutorbot_web.pages.teacher import ROUTES
from tutorbot_web.secrets_store import set_password

PASSWORD = "correct horse"
WEB = {"classroom": True, "host": "127.0.0.1", "public_name": "localhost"}


class School:
    def __init__(self, url):
        self.url, self.origin = url, url.rstrip("/")
        self.trust = ssl.create_default_context()
        # TLS 1.3's tickets arrive as websockets' threaded client writes, which can hang it.
        self.trust.maximum_version = ssl.TLSVersion.TLSv1_2
        authority = httpx.get(f"{url}tutorbot.crt", verify=False, trust_env=False).content
        self.trust.load_verify_locations(cadata=authority)
        # Cy uses up a pupil's turns and Di loses a card, which no other test should meet.
        names = ("Ann", "Bo", "Cy", "Di", "Ed")
        self.pupils = {name: find_or_add(Store(), name, level="beginner") for name in names}
        self.teacher = self.visitor()
        self.teacher.post("/password", data={"password": PASSWORD})

    def visitor(self, card=None, address="127.0.0.1"):
        transport = httpx.HTTPTransport(verify=self.trust, local_address=address)
        client = httpx.Client(
            base_url=self.url, transport=transport, headers={"Origin": self.origin}, timeout=60
        )
        if card:
            client.get(f"/card/{self.pupils[card].key}")
        return client

    def socket(self, visitor, path="live", origin=None):
        cookie = {"Cookie": f"tutorbot={visitor.cookies.get('tutorbot')}"}
        address = self.url.replace("https", "wss") + path
        return connect(
            address,
            ssl=self.trust,
            origin=origin or self.origin,
            additional_headers=cookie,
            proxy=None,
        )


def until(socket, kind):
    """Every event up to the first of this type."""
    events, deadline = [{"type": ""}], time.monotonic() + 90
    while events[-1]["type"] != kind:
        assert time.monotonic() < deadline, events[-5:]
        events.append(json.loads(socket.recv(60)))
    return events


@pytest.fixture(scope="module")
def school(running, tmp_path_factory):
    commands = tmp_path_factory.mktemp("school") / "ours.yaml"
    default = default_config_file("commands.yaml").read_text()
    commands.write_text(default.replace("- stop|halt|", "- stop|pineapple|halt|"))
    with create_server(("127.0.0.1", 0)) as spare:
        web = WEB | {"port": spare.getsockname()[1]}
    parameters = {name: {"commands": str(commands)} for name in ("matcher", "dialogue")}
    with running(["matcher", "dialogue", "tutor", "web"], parameters | {"web": web}) as (_, client):
        yield School(client.health["web"].message)


@pytest.fixture
def other_site(tmp_path):
    # A browser may open a spare connection first, and send nothing on it.
    files = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def test_the_teachers_and_the_operators_pages_need_the_password(school):
    for visitor in (school.visitor(), school.visitor("Ann")):
        for route in ROUTES:
            path = re.sub(r"\{\w+\}", school.pupils["Bo"].id, route.path)
            response = visitor.request("POST" if "POST" in route.methods else "GET", path)
            assert response.headers.get("location") == "/login", path
        assert visitor.post("/password", data={"password": "mine from now on"}).status_code == 403
        with pytest.raises(InvalidStatus):
            school.socket(visitor, "operator/live")
    assert "Ann" in school.teacher.get("/teacher").text


def test_the_password_is_stored_hashed_and_privately(school):
    file = home_dir() / "web/password"
    assert file.read_text().startswith("$argon2")
    assert file.stat().st_mode & 0o077 == 0


def test_password_attempts_are_limited_for_the_one_who_guesses(school):
    guesser = school.visitor(address="127.0.0.2")
    guesses = [
        guesser.post("/login", data={"password": word}).status_code for word in [*"abcde", PASSWORD]
    ]
    assert guesses == [403] * 5 + [429]
    assert (
        school.visitor().post("/login", data={"password": PASSWORD}).headers["location"]
        == "/teacher"
    )


def test_right_passwords_are_not_counted_as_guesses(school):
    staff_room = school.visitor(address="127.0.0.3")
    words = ["a", *[PASSWORD] * 5, *"bcde", PASSWORD]
    statuses = [staff_room.post("/login", data={"password": each}).status_code for each in words]
    assert statuses == [403, *[303] * 5, *[403] * 4, 429]


@pytest.mark.parametrize(("card", "path"), [(None, "operator/live"), ("Bo", "live")])
def test_signing_out_ends_open_pages_and_copies_of_the_cookie(school, card, path):
    own, copier = school.visitor(card), school.visitor()
    if not card:
        own.post("/login", data={"password": PASSWORD})
    copier.cookies.update(own.cookies)
    assert copier.get("/scene.json").is_success
    with school.socket(copier, path) as socket:
        own.post("/leave")
        with pytest.raises(ConnectionClosed):
            until(socket, "never")
    assert copier.get("/scene.json").status_code == 403
    assert school.teacher.get("/scene.json").is_success


def test_an_open_operators_page_drives_nothing_once_the_password_is_changed(school):
    with school.socket(school.teacher, "operator/live") as operator:
        until(operator, "robot")
        set_password(PASSWORD)
        school.teacher.post("/login", data={"password": PASSWORD})
        with pytest.raises(ConnectionClosed):
            operator.send(json.dumps({"type": "text", "text": "wave"}))
            until(operator, "instruction")


def test_without_a_card_nobody_is_named_and_nothing_opens(school):
    stranger = school.visitor()
    assert "Ann" not in stranger.get("/").text
    assert stranger.post("/enter", data={"name": "Mallory"}).status_code == 403
    assert (
        "does not work"
        in stranger.get(f"/card/{school.pupils['Ann'].id}", follow_redirects=True).text
    )
    with pytest.raises(InvalidStatus):
        school.socket(stranger)


def test_a_learner_gets_only_their_own_turns_and_cannot_move_the_robot(school):
    with school.socket(school.visitor("Ann")) as ann, school.socket(school.visitor("Bo")) as bo:
        ann.send(json.dumps({"type": "text", "text": "wave", "seat": ""}))
        assert until(ann, "reply")[-1]["text"] == "Someone else has the robot now."
        bo.send(json.dumps({"type": "control", "action": "hint"}))
        assert "wave" not in json.dumps(until(bo, "reply"))
    assert "Ann" not in school.visitor("Bo").get("/").text


def test_in_a_guests_lesson_the_operator_has_only_the_chosen_catalogues_stop_words(school):
    with school.socket(school.teacher, "operator/live") as operator:
        operator.send(json.dumps({"type": "control", "action": "start", "lesson": "pre-test"}))
        until(operator, "outcome")
        operator.send(json.dumps({"type": "text", "text": "wave"}))
        assert until(operator, "problem")[-1]["problem"] == "in_lesson"
        operator.send(json.dumps({"type": "text", "text": "pineapple"}))
        until(operator, "stopped")
        operator.send(json.dumps({"type": "control", "action": "end"}))
        until(operator, "outcome")


def test_a_pupil_can_stop_the_robot_without_a_socket_and_a_stranger_cannot(school):
    assert school.visitor().post("/stop").status_code == 403
    with school.socket(school.teacher, "operator/live") as operator:
        until(operator, "robot")
        assert school.visitor("Ann").post("/stop").is_success
        until(operator, "stopped")


def test_a_pupil_whose_speech_went_with_the_listener_can_speak_to_the_next_one(school):
    with school.socket(school.visitor("Ed")) as bo, Client() as listener:
        for kind in ("speak", "spoken", "speak"):
            bo.send(json.dumps({"type": kind}))
        assert until(bo, "problem")[-1]["problem"] == "too_fast"
        chunks = listener.collect(AudioChunk, "audio", qos.AUDIO)

        def is_heard():
            for kind in ("speak", "spoken"):
                bo.send(json.dumps({"type": kind}))
            return chunks

        assert listener.wait_for(is_heard, "the pupil's sound")[0].seat == school.pupils["Ed"].id


def test_a_wrong_host_or_origin_is_refused(school):
    assert school.teacher.get("/teacher", headers={"Host": "evil.example"}).status_code == 403
    for origin in ("https://evil.example", "https://localhost:1", "null"):
        assert school.teacher.post("/teacher/stop", headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus):
            school.socket(school.teacher, "operator/live", origin)


def test_another_site_in_the_teachers_browser_reads_and_moves_nothing(school, browser, other_site):
    with browser.new_context(ignore_https_errors=True) as context:
        context.set_default_timeout(90_000)
        page = context.new_page()
        page.goto(f"{school.url}teacher")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#class")).to_contain_text("Ann")
        page.goto(other_site)
        attempts = """async (url) => [
            await fetch(url + "teacher/live", {credentials: "include"})
                .then(() => "read", () => "refused"),
            await new Promise((done) => Object.assign(
                new WebSocket(url.replace("http", "ws") + "operator/live"),
                {onopen: () => done("open"), onerror: () => done("refused")})),
        ]"""
        assert page.evaluate(attempts, school.url) == ["refused", "refused"]


def test_uploads_and_messages_have_limits(school):
    upload = school.teacher.post("/teacher/import", files={"file": ("big.csv", b"x" * 2_000_001)})
    assert upload.status_code == 413
    with school.socket(school.visitor("Cy")) as cy:
        for _ in range(15):
            cy.send(json.dumps({"type": "control", "action": "hint"}))
        assert until(cy, "problem")[-1]["problem"] == "too_fast"
        # The server may hang up before all of it is sent.
        with suppress(ConnectionClosed):
            cy.send("x" * 100_000)
        with pytest.raises(ConnectionClosed):
            until(cy, "never")


def test_a_replaced_card_stops_working_at_once(school):
    di, details = school.visitor("Di"), {"name": "Di", "language": "en", "spelling": "british"}
    with school.socket(di) as socket:
        school.teacher.post(
            f"/teacher/learners/{school.pupils['Di'].id}/change", data=details | {"new_card": "on"}
        )
        with pytest.raises(ConnectionClosed):
            until(socket, "never")
    assert "Hello, Di" not in di.get("/").text
