"""Where the user's data, the cache and the configuration live."""

import os
from pathlib import Path

from tutorbot_runtime.errors import UserError


def home_dir() -> Path:
    """The user's own data, which cannot be made again."""
    data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
    return Path(os.environ.get("TUTORBOT_HOME") or data / "tutorbot").expanduser().absolute()


def cache_dir() -> Path:
    """What can be downloaded or computed again."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "tutorbot"


def share_dir(package: str) -> Path:
    """An installed package's data, found without importing ROS."""
    for prefix in os.environ.get("AMENT_PREFIX_PATH", "").split(os.pathsep):
        if prefix and (share := Path(prefix, "share", package)).is_dir():
            return share
    raise UserError(f"{package} is not installed: use ./tutorbot, or source the workspace")


def config_file(name: str) -> Path:
    """The user's copy of a configuration file if there is one, otherwise the default."""
    edited = home_dir() / "config" / name
    return edited if edited.exists() else default_config_file(name)


def catalogue_file(chosen: str = "") -> Path:
    """The commands that a node's parameter names, or the usual ones."""
    return Path(chosen).expanduser() if chosen else config_file("commands.yaml")


def default_config_file(name: str) -> Path:
    return share_dir("tutorbot_bringup") / "config" / name
