"""Gives nodes that a ROS 2 installation's colcon built their Python packages and models."""

import os
import shutil
import site
import sys
import sysconfig
from functools import partial
from pathlib import Path

from tutorbot_launcher import system_packages
from tutorbot_launcher.environment import PIP_INSTALL
from tutorbot_launcher.needs import listed, with_models
from tutorbot_launcher.tasks import Task, announce, call, complete, digest
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir, share_dir

_HOOK = "_tutorbot_path_hook"


def install(source: Path, *, testing: bool, models: bool) -> None:
    if not site.ENABLE_USER_SITE:
        raise UserError("run this with the Python that ROS uses, outside any virtual environment")
    if models:
        _require_workspace()
    lock = cache_dir() / "setup.lock"
    system_packages.install_for(source, lock, testing=testing)
    prefix = cache_dir() / f"python{sysconfig.get_python_version()}"
    requirements = listed(source, "requirements", testing=testing)
    work = partial(_install_packages, prefix, requirements)
    complete(
        [Task("Installing Python packages", prefix / ".done", digest(requirements), work)], lock
    )
    _install_hook(sysconfig.get_path("purelib", "venv", {"base": str(prefix)}))
    if models:
        fetch = ["-m", "tutorbot_bringup.fetch_models", *(p.name for p in with_models(source))]
        call([prefix / "bin/python", *fetch], "cannot fetch the models")
    announce(f"Tutorbot's nodes now find their packages in {prefix}")


def _require_workspace() -> None:
    try:
        share_dir("tutorbot_bringup")
    except UserError as error:
        raise UserError("run colcon build and source install/setup.bash first") from error


def _install_packages(prefix: Path, requirements: list[str]) -> None:
    # pip must not count what ROS has on the path as installed.
    variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    failure = "cannot install Python packages (it needs a network)"
    call([sys.executable, "-m", "venv", prefix], failure, variables)
    call([prefix / "bin/python", *PIP_INSTALL, *requirements], failure, variables)


def _install_hook(packages: str) -> None:
    folder = Path(site.getusersitepackages())
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(Path(__file__).with_name("path_hook.py"), folder / f"{_HOOK}.py")
    (folder / f"{_HOOK}.pth").write_text(f"import {_HOOK}; {_HOOK}.install({packages!a})\n")
