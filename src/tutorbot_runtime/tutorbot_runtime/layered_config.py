"""Configuration in layers: the default, then what plug-ins add, then a file that extends those."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

from pydantic import ConfigDict, ValidationError

from tutorbot_runtime.paths import default_config_file
from tutorbot_runtime.plugins import Plugins
from tutorbot_runtime.yaml_files import S, Schema, first_mistake, load_yaml

# Each is a Python package whose `config` folder is laid out like Tutorbot's own.
_CONFIGS = Plugins[ModuleType]("tutorbot.config", "configuration")

Merge = Callable[[Any, Any], Any]


class Layer(Schema):
    model_config = ConfigDict(extra="allow")
    extends: Literal["default"] | None = None

    @property
    def content(self) -> dict[str, Any]:
        return self.model_extra or {}


def default_files(name: str) -> list[Path]:
    """Tutorbot's own file or folder of that name, and then each plug-in's."""
    added = (Path(_CONFIGS.load(each).__path__[0], "config", name) for each in _CONFIGS.names)
    return [default_config_file(name), *(path for path in added if path.exists())]


def load_config(path: Path, name: str, schema: type[S], joined: Collection[str] = ()) -> S:
    """Mappings are merged. A list replaces the one below it, unless its key is among `joined`."""
    return load_layers(path, name, schema, partial(overlaid, joined=joined))


def load_layers(path: Path, name: str, schema: type[S], merge: Merge) -> S:
    """`name` is the default's. `merge` gets a layer, and what is below it."""
    defaults = default_files(name)
    if path == defaults[0]:
        files = defaults
    else:
        files = [*defaults, path] if load_yaml(path, Layer).extends else [path]
    content = load_yaml(files[0], Layer).content
    for below, file in enumerate(files[1:]):
        if below:
            # So that a plug-in's mistake is not blamed on the file above it.
            checked(files[below], schema, content)
        content = merge(load_yaml(file, Layer).content, content)
    return checked(files[-1], schema, content)


def checked(path: Path, schema: type[S], content: dict[str, Any]) -> S:
    try:
        return schema.model_validate(content)
    except ValidationError as error:
        raise first_mistake(path, error) from error


def overlaid(own: Any, below: Any, joined: Collection[str] = ()) -> Any:
    if not (isinstance(own, dict) and isinstance(below, dict)):
        return own
    merged = below | own
    for key in own.keys() & below.keys():
        is_joined = key in joined and isinstance(own[key], list)
        merged[key] = below[key] + own[key] if is_joined else overlaid(own[key], below[key])
    return merged
