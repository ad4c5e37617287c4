"""Turns xacro files into XML text."""

from pathlib import Path
from xml.parsers.expat import ExpatError

import xacro

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import share_dir


def expand(path: Path, **arguments: object) -> str:
    mappings = {name: str(value) for name, value in arguments.items()}
    try:
        return str(xacro.process_file(str(path), mappings=mappings).toxml())
    except (xacro.XacroException, ExpatError) as error:
        raise UserError(f"cannot read {path}: {error}") from error


def robot_urdf(description: str, **arguments: object) -> str:
    """`description` is a file of this package's urdf folder, or an absolute path."""
    return expand(share_dir("tutorbot_description") / "urdf" / description, **arguments)
