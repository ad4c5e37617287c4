"""Installs the Debian or Ubuntu packages that are missing."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from tutorbot_launcher.needs import listed
from tutorbot_launcher.tasks import alone, announce, call
from tutorbot_runtime.errors import UserError


def install_for(source: Path, lock: Path, *, testing: bool) -> None:
    """What set-up itself needs, and what the packages list."""
    own = ["ca-certificates", "g++", "make"] + ([] if find_spec("ensurepip") else ["python3-venv"])
    install(own + listed(source, "apt", testing=testing), lock)


def missing(packages: Sequence[str]) -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package}\n", *packages]
    states = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    return [name for name in packages if f"installed {name}" not in states]


def install(packages: Sequence[str], lock: Path) -> None:
    """Does nothing on other distributions, whose users install the equivalents themselves."""
    if not shutil.which("apt-get") or not missing(packages):
        return
    with alone(lock):
        if not (names := missing(packages)):
            return
        announce(f"Missing system packages: {' '.join(names)}")
        cure = f"as root, run: apt-get install {' '.join(names)}"
        if os.geteuid() and not shutil.which("sudo"):
            raise UserError(f"system packages are missing and there is no sudo: {cure}")
        as_root = ["sudo"] * bool(os.geteuid()) + ["env", "DEBIAN_FRONTEND=noninteractive"]
        apt = "apt-get -o DPkg::Lock::Timeout=300"
        # An interrupted dpkg blocks apt until it is finished; one dead source need not block us.
        script = f'dpkg --configure -a; {apt} update; {apt} install -y --no-install-recommends "$@"'
        call([*as_root, "sh", "-c", script, "sh", *names], f"apt failed ({cure})")
