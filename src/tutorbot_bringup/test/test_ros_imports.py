"""import-linter holds the layers, but cannot match a module by the end of its name."""

import re
from pathlib import Path

import grimp

ROS = re.compile(r"(rclpy|launch|launch_ros|\w+_(msgs|srvs|interfaces)|tutorbot_\w+\.ros)\b")
MAY_IMPORT_ROS = re.compile(r".*_node|tutorbot_\w+\.ros\..*|.*\.launch_description")
# These run the stack, and so reach ROS through node modules.
RUN_THE_STACK = re.compile(r"tutorbot_bringup\.(session|recording|examination|commands\.(up|demo))")


def test_only_node_modules_import_ros():
    packages = [init.parent.name for init in Path(__file__).parents[2].glob("*/*/__init__.py")]
    graph = grimp.build_graph(*packages, include_external_packages=True, cache_dir=None)
    assert "tutorbot_dialogue.dialogue_node" in graph.modules
    offences = [
        f"{module} imports {imported}"
        for module in graph.modules
        if not (MAY_IMPORT_ROS.fullmatch(module) or RUN_THE_STACK.fullmatch(module))
        for imported in graph.find_modules_directly_imported_by(module)
        if ROS.match(imported) or imported.endswith("_node")
    ]
    assert offences == []
