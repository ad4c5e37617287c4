"""Hands a step to another node's `Perform` action."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from tutorbot_interfaces.action import Perform
from tutorbot_motion.refusals import Cause, Refusal
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.ros.convert import to_steps
from tutorbot_runtime.ros.goals import Goals
from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.steps import Step


class PerformClient:
    """Any thread may send and cancel."""

    def __init__(self, node: TutorbotNode[Any], action: str) -> None:
        self._node, self._action = node, node.resolve_topic_name(action)
        if self._action == node.resolve_topic_name("perform"):
            raise UserError(f"servers: {action} is motion's own action, which would await itself")
        self._goals = Goals(node, Perform, action)

    def send(self, step: Step) -> Future[None]:
        goal, outcome = Perform.Goal(steps=to_steps([step])), Future[None]()
        self._node.later(self._goals.send, goal, "", partial(self._on_end, outcome))
        return outcome

    def cancel(self) -> None:
        self._node.later(self._goals.cancel, lambda _: True)

    def _on_end(self, outcome: Future[None], result: Any) -> None:
        if result is None:
            detail = f"the server of {self._action} is not running, or rejected the goal"
            outcome.set_exception(Refusal(Cause.LINK_LOST, detail=detail))
        elif result.success:
            outcome.set_result(None)
        else:
            cause = result.cause or Cause.FAULT
            outcome.set_exception(Refusal(cause, result.subject, result.detail))
