from unittest.mock import AsyncMock, Mock

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.testclient import TestClient

from tutorbot_runtime.errors import UserError
from tutorbot_web import live
from tutorbot_web.hub import Hub
from tutorbot_web.sign_ins import SignIns
from tutorbot_web.site import Site
from tutorbot_web.stack import Stack


@pytest.fixture
def site(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path))
    stack = Mock(Stack, records=AsyncMock(return_value={"id": "ann"}))
    return Site(stack, Hub(stack.offer_robot, is_shared=True), "", True, False)


@pytest.fixture
def ann(site):
    token = site.sign_ins.begin("card", 600)

    def signed_in(app):
        return lambda scope, *rest: app(scope | {"session": {"learner": token}}, *rest)

    application = Starlette(routes=live.ROUTES, middleware=[Middleware(signed_in)])
    application.state.site = site
    return TestClient(application)


def test_a_restart_neither_ends_a_sign_in_nor_brings_one_back(site):
    kept, ended = (site.sign_ins.begin("card", 600) for _ in range(2))
    site.sign_ins.end(ended)
    expired = site.sign_ins.begin("card", 0)
    assert list(map(SignIns().holder, (kept, ended, expired, None))) == ["card", "", "", ""]


def test_a_learner_can_stop_the_robot_while_the_tutor_is_away(site, ann):
    site.stack.records.side_effect = UserError("The tutor is not running.")
    assert ann.post("/stop").is_success
    site.stack.stop.assert_called_once()


def test_a_replaced_card_does_not_stop_the_robot(site, ann):
    site.stack.records.return_value = None
    assert ann.post("/stop").status_code == 403
    site.stack.stop.assert_not_called()


@pytest.mark.timeout(30)
def test_a_page_gets_its_lesson_once_the_tutor_is_back(site, ann, monkeypatch):
    monkeypatch.setattr(live, "_ASK_AGAIN_S", 0)

    async def fail_once(seat):
        if site.stack.lesson_state.call_count == 1:
            raise UserError("The tutor is not running.")
        site.hub.show_lesson(seat, {"task": None})

    site.stack.lesson_state.side_effect = fail_once
    with ann.websocket_connect("/live") as socket:
        kinds = [socket.receive_json()["type"] for _ in range(4)]
        assert kinds[2:] == ["problem", "lesson"]
        socket.send_json({"type": "ping"})
        assert socket.receive_json() == {"type": "pong"}
