from threading import Event

import rclpy
from rclpy.executors import SingleThreadedExecutor

from tutorbot_bringup.domains import private_domain
from tutorbot_runtime.ros.node import TutorbotNode
from tutorbot_runtime.ros.parameters import Parameters
from tutorbot_runtime.ros.workers import Workers


def test_finished_work_is_answered_though_nothing_else_wakes_the_node():
    with private_domain():
        rclpy.init()
        node, executor = TutorbotNode("quiet", Parameters), SingleThreadedExecutor()
        try:
            for timer in list(node.timers):
                node.destroy_timer(timer)
            executor.add_node(node)
            released = Event()
            task = executor.create_task(Workers(node, 1).run, released.wait)
            # Uses up the wakes that starting has left behind.
            for _ in range(20):
                executor.spin_once(timeout_sec=0.01)
            released.set()
            executor.spin_until_future_complete(task, timeout_sec=30)
            assert task.result() is True
        finally:
            executor.shutdown()
            node.destroy_node()
            rclpy.shutdown()
