import pytest

from tutorbot_description.expand import robot_urdf
from tutorbot_motion.gestures_file import Gestures
from tutorbot_motion.kinematics import Kinematics
from tutorbot_motion.robot_file import Robot
from tutorbot_motion.room_file import Room
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.yaml_files import load_yaml


@pytest.mark.parametrize(
    ("name", "schema", "old", "new", "complaint"),
    [
        ("room.yaml", Room, "[[1.88, 0.1]]", "[[18.8, 0.1]]", "door.*outside the walls"),
        ("room.yaml", Room, "  red_cube:", "  red cube:", "names a topic"),
        ("room.yaml", Room, "  plant:", "  drawer:", "two things are called drawer"),
        ("robot.yaml", Robot, "speed_m_s: 0.7", "speed_m_s: 7", "line .*speed_m_s"),
        ("robot_armless.yaml", Robot, "look_at", "pick", "without arms"),
        ("gestures.yaml", Gestures, "intent: close", "intent: tidy_up", "cannot contain"),
        ("gestures.yaml", Gestures, "waist: 30", "waist: nan", "line .*finite"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, name, schema, old, new, complaint):
    path = tmp_path / name
    path.write_text(config_file(name).read_text().replace(old, new))
    with pytest.raises(UserError, match=complaint):
        load_yaml(path, schema)


def test_a_joint_that_the_description_lacks_is_named(robot):
    with pytest.raises(UserError, match="no link or joint called left_elbow"):
        Kinematics(robot_urdf("armless.urdf.xacro"), robot)
