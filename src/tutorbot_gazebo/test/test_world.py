import subprocess
from xml.etree import ElementTree

import numpy as np
import pytest
import yaml
from PIL import Image

from tutorbot_description.scene import classroom_parts
from tutorbot_gazebo.film import LONGEST_S, MAX_FRAMES, Film
from tutorbot_gazebo.simulator import write_world
from tutorbot_runtime.paths import config_file


def numbers(element, path):
    return np.array(element.findtext(path).split(), dtype=float)


def test_the_world_is_the_room_that_the_robot_is_told_about(tmp_path):
    world = ElementTree.parse(write_world(tmp_path)).find("world")
    room = yaml.safe_load(config_file("room.yaml").read_text())
    models = {model.get("name"): model for model in world.findall("model")}
    for name, place in room["places"].items():
        assert numbers(models[name], "pose")[:2] == pytest.approx(place["at"][:2])
    for name in ("table", "cabinet"):
        corners = [
            numbers(models[name], "pose")[:3]
            + numbers(part, "pose")[:3]
            + side * numbers(part, "geometry/box/size")
            for part in models[name].findall("link/collision")
            for side in (-0.5, 0.5)
        ]
        assert np.ptp(corners, axis=0) == pytest.approx(room["furniture"][name]["size"])
        middle = np.min(corners, axis=0) + np.ptp(corners, axis=0) / 2
        assert middle[:2] == pytest.approx(room["furniture"][name]["centre"])
    assert set(room["objects"]) < set(models)


def test_the_bridge_carries_the_pose_of_all_that_is_drawn_moving():
    topics = {e["ros_topic_name"] for e in yaml.safe_load(config_file("bridge.yaml").read_text())}
    moving = {f"poses/{part.tracked}" for part in classroom_parts() if part.tracked and part.shapes}
    assert moving | {"poses/tutorbot"} == {name for name in topics if name.startswith("poses/")}


@pytest.mark.parametrize("description", ["tutorbot.urdf.xacro", "armless.urdf.xacro"])
def test_gazebo_finds_no_fault_in_the_world(tmp_path, description):
    world = write_world(tmp_path, description, camera=True, gpu_lidar=True)
    check = subprocess.run(["gz", "sdf", "--check", world], capture_output=True, text=True)
    assert check.stdout.strip() == "Valid.", check.stderr


def test_a_long_film_is_thinned_evenly_and_sped_up(tmp_path):
    film = Film()
    for index in range(4000):
        picture = Image.linear_gradient("L").resize((16, 16)).rotate(index * 7)
        film.add(index / 4, picture.convert("RGB"))
    times_s = [time_s for time_s, _ in film.frames]
    assert MAX_FRAMES / 2 <= len(times_s) <= MAX_FRAMES
    assert np.ptp(np.diff(times_s)) <= 0.25 * np.diff(times_s).mean()
    film.save(tmp_path / "film.gif")
    saved = Image.open(tmp_path / "film.gif")
    assert saved.n_frames * saved.info["duration"] < 1100 * LONGEST_S
