import pytest

from tutorbot_description.expand import robot_urdf
from tutorbot_motion.arms.kinematics import Kinematics
from tutorbot_motion.config.gestures import Gestures, load_gestures
from tutorbot_motion.config.robot import Robot, load_robot
from tutorbot_motion.config.room import Room, load_room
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
        ("robot.yaml", Robot, "look_at", "juggle", "line 3.*no skill is called 'juggle'"),
        ("robot.yaml", Robot, "\nbase:", "\nservers: {photo: my camera}\nbase:", "servers.photo"),
        ("gestures.yaml", Gestures, "intent: close", "intent: tidy_up", "cannot contain"),
        ("gestures.yaml", Gestures, "waist: 30", "waist: nan", "line .*finite"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path, name, schema, old, new, complaint):
    path = tmp_path / name
    path.write_text(config_file(name).read_text().replace(old, new))
    with pytest.raises(UserError, match=complaint):
        load_yaml(path, schema)


def extending(folder, text):
    (path := folder / "own.yaml").write_text(f"extends: default\n{text}")
    return path


def test_a_file_that_extends_the_default_holds_only_what_differs(tmp_path, robot, room):
    own = load_room(extending(tmp_path, "places: {mat: {at: [1, 1, 0]}, home: {at: [0, 0, 0]}}"))
    assert (own.places["mat"].at, own.places["home"].at) == ((1, 1, 0), (0, 0, 0))
    assert (own.places["door"], own.objects) == (room.places["door"], room.objects)
    slow = load_robot(extending(tmp_path, "base: {speed_m_s: 0.2}\nskills: [turn]"))
    assert (slow.base.speed_m_s, slow.base.radius_m) == (0.2, robot.base.radius_m)
    assert set(slow.skills) == set(robot.skills)
    gestures = load_gestures(extending(tmp_path, "gestures: {nod: {poses: [{head_tilt: 5}]}}"))
    assert gestures.gestures["nod"].poses == ({"head_tilt": 5},)
    assert "wave" in gestures.gestures


def test_a_mistake_in_an_extending_file_names_its_line(tmp_path):
    with pytest.raises(UserError, match=r"own\.yaml, line 3: places\.mat"):
        load_room(extending(tmp_path, "places:\n  mat: {at: [1]}"))


def test_a_joint_that_the_description_lacks_is_named(robot):
    with pytest.raises(UserError, match="no link or joint called left_elbow"):
        Kinematics(robot_urdf("armless.urdf.xacro"), robot)
