"""Commands a running motion node from sequential code, such as a test or a benchmark."""

from dataclasses import dataclass, field
from typing import Any

from rclpy.action import ActionClient
from std_srvs.srv import Trigger

from tutorbot_interfaces.action import Perform
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros.convert import to_steps
from tutorbot_runtime.steps import Step

_LONGEST_GOAL_S = 240


@dataclass
class Sent:
    handle: Any = None
    result: Any = None
    phases: list[str] = field(default_factory=list)


class Remote:
    """`client` is a node whose `wait_for(condition, what, timeout_s)` spins it."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._perform = ActionClient(client, Perform, "perform")
        self._reset = client.create_client(Trigger, "reset_room")
        client.wait_for(self._perform.server_is_ready, "the perform action")
        client.wait_for(self._reset.service_is_ready, "the reset_room service")

    def send(self, *steps: Step, turn: str = "") -> Sent:
        sent = Sent()
        accepted = self._perform.send_goal_async(
            Perform.Goal(turn=turn, steps=to_steps(steps)),
            lambda message: sent.phases.append(message.feedback.phase),
        )
        self._client.wait_for(accepted.done, "motion to take the goal")
        sent.handle = accepted.result()
        sent.result = sent.handle.get_result_async()
        return sent

    def result(self, sent: Sent) -> Any:
        self._client.wait_for(sent.result.done, "the goal to end", _LONGEST_GOAL_S)
        return sent.result.result().result

    def perform(self, *steps: Step) -> Any:
        return self.result(self.send(*steps))

    def reset_room(self) -> None:
        reply = self._reset.call_async(Trigger.Request())
        self._client.wait_for(reply.done, "the room to be reset")
        if not reply.result().success:
            raise UserError(f"cannot reset the room: {reply.result().message}")
