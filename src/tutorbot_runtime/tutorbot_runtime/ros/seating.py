"""Keeps a copy of dialogue's Seating up to date."""

from rclpy.node import Node

from tutorbot_interfaces import msg
from tutorbot_runtime.ros import qos
from tutorbot_runtime.seats import Seating


def follow_seating(node: Node, seating: Seating) -> None:
    def on_seating(news: msg.Seating) -> None:
        seating.robot_seat, seating.is_assigned = news.robot_seat, news.is_assigned
        seating.answering = {each.seat: each.text for each in news.answering}

    node.create_subscription(msg.Seating, "seating", on_seating, qos.LATCHED)
