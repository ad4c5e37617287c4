"""Puts Tutorbot's Python packages on the path of the programs that import Tutorbot, and no others.

colcon's executables ignore a virtual environment, and PYTHONPATH would give NumPy 2 to the robot's
other nodes, which breaks cv_bridge. So `tutorbot dependencies` copies this to the user's
site-packages, with a .pth file that calls `install`. Delete both to undo it.
"""

import os
import sys


class _Watcher:
    def __init__(self, packages: str) -> None:
        self._packages = packages

    def find_spec(self, name: str, *_: object) -> None:
        ours = name.startswith("tutorbot_") and not name.startswith("tutorbot_interfaces")
        if ours and self._packages not in sys.path:
            # After the workspace and any virtual environment, and before the system's packages.
            here = os.path.dirname(__file__)
            sys.path.insert(sys.path.index(here) if here in sys.path else 0, self._packages)


def install(packages: str) -> None:
    sys.meta_path.insert(0, _Watcher(packages))
