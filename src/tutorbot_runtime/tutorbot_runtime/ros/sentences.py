"""Follows what people say and type, so that every node gives a sentence the same turn and time."""

import uuid
from collections.abc import Callable
from typing import Any

from std_msgs.msg import String

from tutorbot_interfaces.msg import Utterance
from tutorbot_runtime.ros import qos
from tutorbot_runtime.ros.convert import sent_at, typed
from tutorbot_runtime.ros.hold_ups import HoldUps
from tutorbot_runtime.ros.node import TutorbotNode

# Too long for a command, but it may be an essay for the tutor, whose own limit is lower.
LONGEST_PASSED_ON = 10_000


def follow_sentences(
    node: TutorbotNode[Any], hold_ups: HoldUps, take: Callable[[Utterance], None]
) -> None:
    """`take` gets each `utterance`, partial ones too, and each `command` as one."""

    def on_command(command: String, info: dict[str, Any]) -> None:
        turn = uuid.uuid5(uuid.NAMESPACE_OID, f"{info['source_timestamp']} {command.data}")
        take(typed("", str(turn), command.data, sent_at(info, hold_ups.earliest)))

    node.create_subscription(String, "command", on_command, qos.EVENTS)
    node.create_subscription(Utterance, "utterance", take, qos.EVENTS)
