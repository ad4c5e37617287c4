"""The environment with Python, Gazebo and ROS, in the cache under a hash of environment.yml."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path

from tutorbot_launcher.tasks import Task, call, digest

SITE_PACKAGES = "lib/python3.11/site-packages"

_INSTALLER = ["py-rattler==0.28.0", "PyYAML==6.0.5"]
PIP_INSTALL = ["-m", "pip", "install", "--disable-pip-version-check"]
# A sourced ROS installation or another Python would mix its libraries with these. And without
# bytecode, every start would compile them all again.
_FOREIGN = re.compile(
    r"PYTHON(HOME|PATH|DONTWRITEBYTECODE)|VIRTUAL_ENV|PIP_USER|LD_LIBRARY_PATH|RMW_IMPLEMENTATION"
    r"|ROS_DISTRO|(AMENT|CMAKE|COLCON)_PREFIX_PATH|GZ_CONFIG_PATH|GZ_\w+_PLUGIN_PATH"
)


class Environment:
    def __init__(self, specification: Path, cache: Path) -> None:
        self._specification = specification
        self._cache = cache
        self.key = digest(specification.read_bytes())
        self.prefix = cache / "environments" / self.key
        self.python = self.prefix / "bin/python"

    def task(self) -> Task:
        return Task("Installing Python and Gazebo", self.prefix / ".conda", self.key, self._create)

    def wheels_task(self, what: str, requirements: Sequence[str]) -> Task:
        return Task(
            f"Installing {what}",
            self.prefix / f".{digest(what)}",
            digest(requirements),
            lambda: self._install_wheels(requirements),
        )

    def variables(self) -> dict[str, str]:
        """The process environment, activated."""
        prefix = self.prefix
        # The wheels would put the whole of `lib` here, which breaks the system's own programs.
        libraries = sorted((prefix / SITE_PACKAGES).glob("ros_*.libs"))
        return _inherited() | {
            "PATH": f"{prefix / 'bin'}:{os.environ.get('PATH', os.defpath)}",
            "LD_LIBRARY_PATH": ":".join(map(str, libraries)),
            "_ROS_WHEELS_BOOTSTRAP_COMPLETE": "1",
            "AMENT_PREFIX_PATH": str(prefix),
            "CMAKE_PREFIX_PATH": str(prefix),
            "CONDA_PREFIX": str(prefix),
            "GEM_HOME": str(prefix / "share/rubygems"),
            "OGRE_RESOURCE_PATH": str(prefix / "lib/OGRE"),
            "OGRE2_RESOURCE_PATH": str(prefix / "lib/OGRE-Next"),
            "PIP_ROOT_USER_ACTION": "ignore",
            "PYTHONNOUSERSITE": "1",
            "PYTHONUTF8": "1",
        }

    def _create(self) -> None:
        # Downloads outlast an interruption; a half-made prefix does not.
        scratch = self._cache / "downloads"
        python = scratch / "installer/bin/python"
        script = Path(__file__).with_name("conda_install.py")
        shutil.rmtree(self.prefix, ignore_errors=True)
        commands: list[list[str | Path]] = [
            [sys.executable, "-m", "venv", "--clear", scratch / "installer"],
            [python, *PIP_INSTALL, *_INSTALLER],
            [python, script, self._specification, self.prefix, scratch / "conda"],
        ]
        for command in commands:
            call(command, "cannot make the environment (it needs a network)", _inherited())
        shutil.rmtree(scratch)

    def _install_wheels(self, requirements: Sequence[str]) -> None:
        for metadata in (self.prefix / SITE_PACKAGES).glob("*.dist-info"):
            # pip would take a wheel that it was unpacking when interrupted for installed.
            if not (metadata / "INSTALLER").exists():
                shutil.rmtree(metadata)
        ros = self.prefix / "ros-requirements.txt"
        command: list[str | Path] = [self.python, *PIP_INSTALL, "-r", ros, *requirements]
        call(command, "cannot install Python packages (it needs a network)", self.variables())
        # The wheels name include folders of the machine that built them, which CMake refuses.
        for exported in self.prefix.glob("share/*/cmake/*_pyExport.cmake"):
            exported.write_text(re.sub(r'"/opt/python/[^"]*"', '""', exported.read_text()))


def _inherited() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if not _FOREIGN.fullmatch(name)}
