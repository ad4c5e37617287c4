"""Environments for heavy packages that only some commands need, made on first use."""

import hashlib
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import cache_dir


def tool_python(name: str, requirements: Sequence[str]) -> Path:
    """A Python that has this one's packages, with `requirements` laid over them."""
    key = hashlib.sha256(repr([sys.prefix, *requirements]).encode()).hexdigest()[:12]
    folder = cache_dir() / "tools" / f"{name}-{key}"
    python = folder / "bin/python"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (folder / "complete").exists():
            print(f"Installing {', '.join(requirements)}", file=sys.stderr)
            venv = ["venv", "--clear", "--system-site-packages", "--without-pip", str(folder)]
            install = ["pip", "install", "--no-warn-conflicts", *requirements]
            for command in ([sys.executable, "-m", *venv], [str(python), "-m", *install]):
                if subprocess.call(command, stdout=sys.stderr):
                    raise UserError(f"cannot install {name}: check the network and the disk space")
            (folder / "complete").touch()
    return python
