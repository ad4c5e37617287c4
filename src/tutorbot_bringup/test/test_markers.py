import pytest
import yaml
from geometry_msgs.msg import PoseStamped
from visualization_msgs.msg import MarkerArray

from tutorbot_interfaces.msg import Instruction, Reply, Slot, Step
from tutorbot_runtime.paths import config_file


def test_rviz_is_shown_the_room_the_robot_and_the_conversation_only_while_it_looks(running):
    layout = yaml.safe_load(config_file("tutorbot.rviz").read_text())["Visualization Manager"]
    with running(["markers"]) as (_, client):
        assert client.count_subscribers("joint_states") == 0
        drawn = {}
        viewer = client.create_subscription(
            MarkerArray,
            layout["Displays"][0]["Topic"]["Value"],
            lambda array: drawn.update({(m.ns, m.id): m for m in array.markers}),
            5,
        )
        step = Step(intent="go_to", slots=[Slot(name="target", value="door")])
        command = Instruction(text="去门口", decision="execute", steps=[step])
        client.send("screened_instruction", command)
        client.send("reply", Reply(text="OK."))
        pose = PoseStamped()
        pose.pose.position.x = 1.5

        def is_all_drawn():
            client.send("poses/tutorbot", pose)
            names = {name for name, _ in drawn}
            everything = {"room", "things", "robot", "heard", "decision", "reply"}
            return names == everything and drawn["robot", 0].pose.position.x == pytest.approx(1.5)

        client.wait_for(is_all_drawn, "the picture")
        assert client.count_subscribers("instruction") == 0
        assert [drawn[name, 0].text for name in ("heard", "decision", "reply")] == [
            "heard: qu men kou",
            "decision: execute, go_to door",
            "reply: OK.",
        ]
        client.send("reply", Reply(text="Thank you for telling me.", is_private=True))
        client.wait_for(lambda: drawn["heard", 0].text == "heard:", "a concern to be wiped")
        assert drawn["reply", 0].text == "reply:"
        frames = {marker.header.frame_id for marker in drawn.values()}
        assert frames == {layout["Global Options"]["Fixed Frame"]}
        client.destroy_subscription(viewer)
        client.wait_for(lambda: not client.count_subscribers("joint_states"), "markers to rest")
