"""Keeps a Seating up to date from the class's topics."""

from rclpy.node import Node
from std_msgs.msg import String

from tutorbot_interfaces.msg import LessonState
from tutorbot_runtime.ros import qos
from tutorbot_runtime.seats import Seating


def follow_seating(node: Node, seating: Seating) -> None:
    def on_lesson(state: LessonState) -> None:
        if is_news(state):
            answering = seating.answering
            (answering.add if state.awaiting_answer else answering.discard)(state.seat)

    def on_robot_seat(seat: String) -> None:
        seating.robot_seat = seat.data

    node.create_subscription(LessonState, "lesson_state", on_lesson, qos.LATCHED_EVENTS)
    node.create_subscription(String, "robot_seat", on_robot_seat, qos.LATCHED)


def is_news(state: LessonState) -> bool:
    """A tutor that has only just started knows of nobody yet, which ends no lesson."""
    return bool(state.learner or state.active)
