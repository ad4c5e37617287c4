"""Serves an action whose work is done elsewhere, with nothing on the executor meanwhile."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse

from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.node import TutorbotNode

_RESULT_KEPT_S = 60


class GoalServer(ActionServer):
    """`begin` and `cancel` get the goal's handle. Each goal that began needs one `conclude`.

    An execute callback that awaited the end would keep the events executor spinning on a core.
    """

    def __init__(
        self,
        node: TutorbotNode[Any],
        action: type,
        name: str,
        begin: Callable[[Any], None],
        cancel: Callable[[Any], None],
    ) -> None:
        def on_accepted(handle: Any) -> None:
            begin(handle)
            handle.execute()

        def on_cancel(handle: Any) -> CancelResponse:
            cancel(handle)
            return CancelResponse.ACCEPT

        super().__init__(
            node,
            action,
            name,
            lambda _: None,
            handle_accepted_callback=on_accepted,
            cancel_callback=on_cancel,
            result_timeout=_RESULT_KEPT_S,
            **qos.ACTION,
        )

    def notify_execute(self, *_: Any) -> None:
        """Put off until `conclude`."""

    def conclude(self, handle: Any, result: Any, *, succeeded: bool) -> None:
        """Any thread may call it."""

        def report(_: Any) -> Any:
            if succeeded:
                handle.succeed()
            elif handle.is_cancel_requested:
                handle.canceled()
            else:
                handle.abort()
            return result

        self._node.later(super().notify_execute, handle, report)
