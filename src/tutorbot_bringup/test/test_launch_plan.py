"""What the launch files would start. launch_tests/ runs them, where `ros2 launch` exists."""

import re
import sys
from pathlib import Path

import psutil
import pytest

from tutorbot_bringup import domains
from tutorbot_bringup.client_node import Client
from tutorbot_bringup.dds_profiles import opened_profile
from tutorbot_bringup.launch_plan import Plan
from tutorbot_bringup.nodes import PROGRAMS
from tutorbot_bringup.stack import Stack
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file

STOCK = ["ros_gz_bridge", "robot_state_publisher", "rviz2", "rqt_gui"]


def starts(launch_file, installed=STOCK, **given):
    return {start.executable: start for start in Plan(launch_file, given, installed).starts}


def test_the_relay_runs_only_where_the_bridge_is_not_installed():
    assert set(starts("sim", [])) == {*PROGRAMS, "announcer"}
    stock = starts("sim")
    assert set(stock) ^ {*PROGRAMS, "announcer"} == {"relay", "parameter_bridge", STOCK[1]}
    assert set(stock["announcer"].arguments) == set(PROGRAMS) - {"relay", "simulator"}


def test_an_engineer_starts_only_some_nodes():
    assert list(starts("robot", nodes="listener, matcher")) == ["listener", "matcher", "announcer"]
    assert set(starts("robot")) - set(starts("robot", without="web")) == {"web"}
    assert set(starts("monitor")) == {"rviz2", "static_transform_publisher", "rqt_gui"}


def test_arguments_reach_their_nodes_with_the_right_types():
    started = starts("robot", port="8080", classroom="True", microphone="2")
    assert started["web"].parameters == {"port": 8080, "classroom": True}
    assert started["listener"].parameters == {"microphone": "2"}
    assert started["tutor"].parameters == {}


def test_another_robot_is_simulated_described_and_drawn():
    started = starts("sim", robot_file="robot_armless.yaml", headless="false")
    assert started["simulator"].arguments == ["--robot", "armless.urdf.xacro", "--gui"]
    assert 'name="pole"' in started["robot_state_publisher"].parameters["robot_description"]
    assert started["markers"].parameters == {"robot_file": "robot_armless.yaml"}
    assert started["web"].parameters == {"description": "armless.urdf.xacro"}


def test_two_robots_share_neither_a_gazebo_nor_their_frames():
    plans = [Plan("sim", {"namespace": name}, STOCK) for name in ("tutorbot", "/room/b")]
    assert len({plan.environment["GZ_PARTITION"] for plan in plans}) == 2
    assert starts("sim", namespace="/room/b")[STOCK[1]].parameters["frame_prefix"] == "room/b/"


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"nodes": "simulator"}, "nodes:=simulator: choose from listener, "),
        ({"nodes": "web", "without": "web"}, "nothing to start"),
        ({"port": "eighty"}, "port:=eighty: must be a whole number"),
        ({"classroom": "maybe"}, "must be true or false"),
        ({"namespace": "class 3"}, "must be a ROS name"),
        ({"params_file": "/nowhere.yaml"}, "no such file"),
        ({"peers": "::1"}, "no way to '::1'"),
        ({"use_rviz": "true"}, "rviz2 is not installed"),
    ],
)
def test_a_bad_argument_is_named(given, message):
    with pytest.raises(UserError, match=re.escape(message)):
        Plan("robot", given, [])


def test_an_early_jazzy_is_told_to_update(monkeypatch):
    monkeypatch.setitem(sys.modules, "rclpy.experimental", None)
    with pytest.raises(UserError, match="apt upgrade"):
        Plan("robot", {}, STOCK)


def test_dds_is_left_alone_only_on_request(monkeypatch):
    assert set(Plan("monitor", {"peers": "any"}, STOCK).environment) == {"GZ_IP", "GZ_PARTITION"}
    monkeypatch.setenv("RMW_IMPLEMENTATION", "rmw_cyclonedds_cpp")
    plan = Plan("monitor", {"peers": "127.0.0.2,127.0.0.3"}, STOCK)
    assert plan.environment["ROS_AUTOMATIC_DISCOVERY_RANGE"] == "LOCALHOST"
    assert plan.environment["ROS_STATIC_PEERS"] == "127.0.0.2;127.0.0.3"
    assert "firewall" in plan.notes[0]


def test_jazzy_gets_the_profile_in_its_own_spelling(monkeypatch):
    monkeypatch.setenv("ROS_DISTRO", "jazzy")
    text = Path(domains.dds_variables()["FASTRTPS_DEFAULT_PROFILES_FILE"]).read_text()
    assert "<initialAcknackDelay>" in text
    assert set(re.findall(r"<(\w+_\w+)", text)) == {
        "transport_descriptors",
        "transport_descriptor",
        "transport_id",
        "data_reader",
    }


def test_fast_dds_takes_the_profile_for_peers_and_stops_listening_to_multicast(tmp_path):
    profile = opened_profile(config_file("fastdds.xml"), [("127.0.0.1", "127.0.0.2")])
    assert profile.read_text().count("<address>127.0.0.2</address>") == 1
    with domains.private_domain(), pytest.MonkeyPatch.context() as patch:
        for name, value in domains.dds_variables(["127.0.0.2"]).items():
            patch.setenv(name, value)
        with Stack(tmp_path, ["watchdog"]) as stack, Client() as client:
            client.wait_until_ready(stack)
            sockets = psutil.Process(stack.processes["watchdog"].pid).net_connections("inet")
    assert {socket.laddr.ip for socket in sockets} == {"127.0.0.1"}
    assert "XMLPARSER" not in stack.log("watchdog").read_text()
