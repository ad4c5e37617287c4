"""An intent is carried out by somebody else's `Perform` server."""

import pytest
from rclpy.action import ActionServer, CancelResponse
from rclpy.callback_groups import ReentrantCallbackGroup
from rclpy.task import Future
from std_msgs.msg import Empty

from tutorbot_interfaces.action import Perform
from tutorbot_motion.remote_node import Remote
from tutorbot_runtime.ros.convert import from_steps
from tutorbot_runtime.steps import Step

ROBOT = "extends: default\nservers: {take_photo: /camera/perform, print: /printer/perform}"
GESTURES = """extends: default
sequences:
  portrait: [{intent: turn, angle_deg: 20}, {intent: take_photo, slots: {zoom: 2}}, {intent: nod}]
"""
PHOTO = Step("take_photo")


class Camera:
    """A user's node. Each goal lasts until `finish`."""

    def __init__(self, client):
        self._client, self.goals = client, []
        self._server = ActionServer(
            client,
            Perform,
            "/camera/perform",
            self._execute,
            cancel_callback=lambda _: CancelResponse.ACCEPT,
            callback_group=ReentrantCallbackGroup(),
        )

    async def _execute(self, handle):
        self.goals.append((handle, done := Future()))
        result = await done
        handle.succeed() if result.success else handle.abort()
        return result

    def begun(self):
        return self._client.wait_for(lambda: self.goals, "the camera's goal")[0][0]

    def finish(self, **result):
        self.goals.pop()[1].set_result(Perform.Result(**result))


@pytest.fixture(scope="module")
def studio(running, tmp_path_factory):
    folder = tmp_path_factory.mktemp("config")
    files = {"robot_file": ROBOT, "gestures_file": GESTURES}
    for name, text in files.items():
        (folder / name).write_text(text)
    parameters = {"motion": {name: str(folder / name) for name in files}}
    with running(["simulator", "relay", "motion", "watchdog"], parameters) as (_, client):
        camera, remote = Camera(client), Remote(client)

        def is_discovered():
            sent = remote.send(PHOTO)
            client.wait_for(lambda: camera.goals or sent.result.done(), "the first photo")
            if camera.goals:
                camera.finish(success=True)
            return remote.result(sent).success

        client.wait_for(is_discovered, "motion to find the camera")
        yield client, remote, camera


def test_the_server_has_its_place_in_a_sequence(studio):
    client, remote, camera = studio
    sent = remote.send(Step("portrait"))
    assert from_steps(camera.begun().request.steps) == (Step("take_photo", {"zoom": 2}),)
    client.wait_for(lambda: "delegating" in sent.phases, "the phase")
    assert sent.phases[-2:] == ["turning", "delegating"]
    camera.finish(success=True)
    assert remote.result(sent).success
    client.wait_for(lambda: sent.phases[-1] == "gesturing", "the nod")


def test_the_servers_failure_is_the_goals_and_nothing_follows_it(studio):
    _, remote, camera = studio
    sent = remote.send(PHOTO, Step("nod"))
    camera.begun()
    camera.finish(cause="too_dark", subject="board", detail="3 lux")
    result = remote.result(sent)
    assert (result.cause, result.subject, result.detail) == ("too_dark", "board", "3 lux")
    assert (result.success, result.steps_done) == (False, 0)
    assert "gesturing" not in sent.phases


def test_a_server_that_is_not_running_is_named(studio):
    result = studio[1].perform(Step("print"))
    assert result.cause == "link_lost"
    assert "/printer/perform" in result.detail


def test_stop_cancels_the_servers_goal_without_waiting_for_it(studio):
    client, remote, camera = studio
    sent = remote.send(PHOTO, Step("nod"))
    goal = camera.begun()
    client.send("stop", Empty())
    assert remote.result(sent).cause == "stopped"
    client.wait_for(lambda: goal.is_cancel_requested, "the camera's goal to be cancelled")
    camera.finish(cause="cancelled")
    assert "gesturing" not in sent.phases
