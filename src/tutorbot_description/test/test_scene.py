import json
from dataclasses import asdict

from tutorbot_description.expand import robot_urdf
from tutorbot_description.scene import Shape, classroom_parts, robot_parts, room_parts

ZERO = (0, 0, 0)


def test_the_robot_is_drawn_from_its_tracked_base_outward():
    parts = robot_parts(robot_urdf("tutorbot.urdf.xacro"))
    names = [part.name for part in parts]
    assert [(part.name, part.tracked) for part in parts if part.tracked] == [(names[0], "tutorbot")]
    assert all(part.parent in names[:index] for index, part in enumerate(parts) if index)
    head = json.loads(json.dumps(asdict(parts[names.index("head")])))
    assert (head["joint"], head["motion"], head["axis"]) == ("head_tilt", "revolute", [0, -1, 0])
    assert head["shapes"][0]["size"] == [0.3, 0.3, 0.3]
    assert head["shapes"][0]["colour"] == [0.93, 0.94, 0.96, 1]


def test_a_mimicking_finger_follows_the_other_and_a_mesh_is_left_out():
    _, finger = robot_parts("""<robot>
        <link name="finger"><visual><geometry><mesh filename="f.stl"/></geometry></visual></link>
        <link name="palm"/>
        <joint name="second" type="prismatic"><parent link="palm"/><child link="finger"/>
          <mimic joint="first" multiplier="-1" offset="0.01"/></joint></robot>""")
    assert (finger.joint, finger.multiplier, finger.offset) == ("first", -1, 0.01)
    assert (finger.axis, finger.shapes) == ((1, 0, 0), ())


def test_only_what_can_move_in_a_room_is_tracked():
    shelf, door, ball = room_parts("""<sdf><world>
        <model name="shelf"><static>true</static><pose>1 2 3 0 0 1</pose>
          <link name="door"><pose>0 0 1 0 0 0</pose></link></model>
        <model name="ball"><link name="link"><visual>
          <geometry><ellipsoid><radii>1 2 3</radii></ellipsoid></geometry>
          <material><diffuse>1 0 0</diffuse></material></visual></link></model></world></sdf>""")
    assert (shelf.xyz, shelf.rpy, shelf.tracked) == ((1, 2, 3), (0, 0, 1), "")
    assert (door.parent, door.xyz) == ("shelf", (0, 0, 1))
    assert ball.tracked == "ball"
    assert ball.shapes == (Shape("sphere", (2, 4, 6), ZERO, ZERO, (1, 0, 0, 1)),)


def test_there_is_no_classroom_where_it_is_not_installed(monkeypatch):
    monkeypatch.setenv("AMENT_PREFIX_PATH", "")
    assert classroom_parts() == []
