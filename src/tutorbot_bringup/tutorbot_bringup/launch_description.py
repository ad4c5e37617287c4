"""Turns a launch plan into what `ros2 launch` starts."""

from ament_index_python.packages import get_packages_with_prefixes
from launch import Action, LaunchContext, LaunchDescription
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    GroupAction,
    LogInfo,
    OpaqueFunction,
    SetEnvironmentVariable,
)
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from tutorbot_bringup.launch_arguments import declared
from tutorbot_bringup.launch_plan import Plan, Start
from tutorbot_bringup.processes import ENDS_WITH_PARENT, executable


def describe(launch_file: str) -> LaunchDescription:
    declarations = [
        DeclareLaunchArgument(name, default_value=default, description=description)
        for name, (default, description) in declared(launch_file).items()
    ]
    # Grouped, so that a launch file which includes this one keeps its own environment.
    programs = GroupAction([OpaqueFunction(function=_actions, args=[launch_file])])
    return LaunchDescription([*declarations, programs])


def _actions(context: LaunchContext, launch_file: str) -> list[Action]:
    plan = Plan(launch_file, context.launch_configurations, get_packages_with_prefixes())
    return [
        *(SetEnvironmentVariable(name, value) for name, value in plan.environment.items()),
        *(LogInfo(msg=note) for note in plan.notes),
        *(_action(plan, start) for start in plan.starts),
    ]


def _action(plan: Plan, start: Start) -> Action:
    process = {
        # Launch orphans its processes when it is terminated or killed.
        "prefix": [
            " ".join([*ENDS_WITH_PARENT, ""]),
            LaunchConfiguration("launch-prefix", default=""),
        ],
        "respawn": start.respawn,
        "respawn_delay": 2.0,
        "output": "screen",
    }
    if not start.is_node:
        command = [executable(start.package, start.executable), *start.arguments]
        return ExecuteProcess(cmd=command, name=start.name, **process)
    values = {"use_sim_time": True} if plan.use_sim_time else {}
    # Without its type, launch would read text as YAML: a microphone called 2, or a URDF's colons.
    typed = {
        name: ParameterValue(value, value_type=type(value))
        for name, value in (values | start.parameters).items()
    }
    return Node(
        package=start.package,
        executable=start.executable,
        exec_name=start.name or start.executable,
        name=start.name,
        namespace=f"/{plan.namespace}",
        arguments=start.arguments,
        parameters=[*plan.params_files, *([typed] if typed else [])],
        remappings=plan.remappings,
        **process,
    )
