"""Turns the node table into what `ros2 launch` starts."""

from typing import Any

from ament_index_python.packages import get_packages_with_prefixes
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    GroupAction,
    LogInfo,
    OpaqueFunction,
    SetEnvironmentVariable,
    Shutdown,
)
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from launch import Action, LaunchContext, LaunchDescription
from tutorbot_bringup.domains import this_host_only
from tutorbot_bringup.nodes import OVERRIDES, PROGRAMS
from tutorbot_bringup.processes import executable, has_screen
from tutorbot_description.expand import robot_urdf
from tutorbot_runtime.paths import config_file

_CONTROLLER_TOPICS = ("cmd_vel", "joint_trajectory", "joint_states", "odom", "scan")


def describe(*, simulated: bool) -> LaunchDescription:
    arguments = {
        "namespace": ("tutorbot", "The namespace of every node and topic."),
        "params_file": (str(config_file("params.yaml")), "Parameters for all nodes."),
        "use_respawn": ("true", "Start a node again if it ends."),
    }
    if simulated:
        arguments["headless"] = (str(not has_screen()).lower(), "Do not open Gazebo's window.")
    else:
        for topic in _CONTROLLER_TOPICS:
            arguments[topic] = (topic, f"The robot's own name for the {topic} topic.")
    for name, node in OVERRIDES.items():
        arguments[name] = ("", f"If set, the {node} node's parameter of this name.")
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in arguments.items()
    ]
    # Grouped, so that a launch file which includes this one keeps its own environment.
    network = [SetEnvironmentVariable(name, value) for name, value in this_host_only().items()]
    programs = GroupAction([*network, OpaqueFunction(function=_programs, args=[simulated])])
    return LaunchDescription([*declarations, programs])


def _programs(context: LaunchContext, simulated: bool) -> list[Action]:
    values = context.launch_configurations
    installed = get_packages_with_prefixes()

    remappings = [] if simulated else [(topic, values[topic]) for topic in _CONTROLLER_TOPICS]

    def is_on(name: str) -> bool:
        return bool(IfCondition(LaunchConfiguration(name)).evaluate(context))

    def node(package: str, name: str, parameters: dict[str, Any]) -> Node:
        return Node(
            package=package,
            executable=name,
            name=name,
            namespace=values["namespace"],
            parameters=[values["params_file"], parameters],
            remappings=remappings,
            respawn=is_on("use_respawn"),
            respawn_delay=2.0,
            output="screen",
        )

    actions = []
    for name, program in PROGRAMS.items():
        if program.simulation_only and not simulated:
            continue
        if not program.is_node:
            command = [executable(program.package, name)] + ["--gui"] * (not is_on("headless"))
            actions.append(ExecuteProcess(cmd=command, output="screen", on_exit=Shutdown()))
        elif name == "relay" and "ros_gz_bridge" in installed:
            bridge = {"config_file": str(config_file("bridge.yaml"))}
            actions.append(node("ros_gz_bridge", "parameter_bridge", bridge))
        else:
            given = {
                key: values[key] for key in OVERRIDES if OVERRIDES[key] == name and values[key]
            }
            actions.append(node(program.package, name, given))
    if "robot_state_publisher" in installed:
        description = {
            "robot_description": robot_urdf("tutorbot.urdf.xacro"),
            "use_sim_time": simulated,
        }
        actions.append(node("robot_state_publisher", "robot_state_publisher", description))
    else:
        actions.append(LogInfo(msg="robot_state_publisher is not installed, so there is no /tf"))
    return actions
