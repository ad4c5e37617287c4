"""Reads YAML against a schema, and names the file and line of any mistake."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.text_files import MAX_BYTES, read_text

MAX_DEPTH = 20

_STRAIGHT_QUOTES = 'put straight quotes (") in place of curly ones'
_CURLY_QUOTED = re.compile("“([^“”]+)(”?)")
_LOOK_ALIKES = {
    r" *[\t\u3000]": "indent with ordinary spaces, not tabs or full-width spaces",
    "```": "remove the lines that start with ```",
    "[^:]*：": "put a colon and a space (: ) in place of the full-width colon",
    r".*[:\[,-] ?“": _STRAIGHT_QUOTES,
}

Location = Sequence[str | int]


class Schema(BaseModel):
    """Base of every file's schema: a misspelt key is an error, not a silent default."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


S = TypeVar("S", bound=BaseModel)


def load_yaml(path: Path, schema: type[S], max_bytes: int = MAX_BYTES) -> S:
    """Scalars reach the schema as text, so the words `no`, `on` and `010` stay as typed."""
    try:
        return schema.model_validate(_plain(_compose(path, max_bytes), path) or {})
    except ValidationError as error:
        raise first_mistake(path, error) from error


def first_mistake(path: Path, error: ValidationError) -> UserError:
    first = error.errors()[0]
    return mistake(path, first["loc"], first["msg"].removeprefix("Value error, "))


def mistake(path: Path, location: Location, problem: str) -> UserError:
    """The error for a problem at `location`, a path of keys and list indices into the file."""
    node = _compose(path)
    line = 0
    for part in location:
        if isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if key.value == part:
                    node, line = value, key.start_mark.line
        elif isinstance(node, yaml.SequenceNode) and part in range(len(node.value)):
            node = node.value[int(part)]
            line = node.start_mark.line
    where = ".".join(map(str, location))
    return _error(path, line, f"{where}: {problem}" if where else problem)


def _error(path: Path, line: int, problem: str) -> UserError:
    return UserError(f"{path}, line {line + 1}: {problem}")


def _compose(path: Path, max_bytes: int = MAX_BYTES) -> yaml.Node | None:
    # Phones and web pages give no-break spaces, which nobody can tell from spaces.
    text = read_text(path, max_bytes).replace("\xa0", " ")
    try:
        _refuse_blowups(text, path)
        node: yaml.Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        raise _error(path, line, f"not valid YAML: {_cause(text, error)}") from error
    except yaml.YAMLError as error:
        raise UserError(f"{path} is not YAML text: save it again as UTF-8") from error
    return node


def _cause(text: str, error: yaml.MarkedYAMLError) -> str | None:
    """The parser's own words name none of the characters that only look right."""
    lines = text.split("\n")
    marks = filter(None, (error.problem_mark, error.context_mark))
    suspects = [line for mark in marks for line in lines[mark.line : mark.line + 1]]
    for pattern, cure in _LOOK_ALIKES.items():
        if any(re.match(pattern, line) for line in suspects):
            return cure
    return error.problem


def _refuse_blowups(text: str, path: Path) -> None:
    # Deep nesting overflows the parser's stack, and aliases can expand without bound.
    depth = 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        line = event.start_mark.line if event.start_mark else 0
        if depth > MAX_DEPTH:
            raise _error(path, line, f"nested more than {MAX_DEPTH} deep")
        if isinstance(event, yaml.AliasEvent):
            raise _error(path, line, "aliases (*name) are not supported")


def _plain(node: yaml.Node | None, path: Path) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(item, path) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise _error(path, key.start_mark.line, "a key must be plain text")
            if key.value in mapping:
                raise _error(path, key.start_mark.line, f"'{key.value}' appears twice")
            mapping[key.value] = _plain(value, path)
        return mapping
    return _scalar(node, path) if isinstance(node, yaml.ScalarNode) else None


def _scalar(node: yaml.ScalarNode, path: Path) -> str:
    """To YAML a curly quote is only text, so a comma between two of them divides a list."""
    text: str = node.value
    if node.style or not (quoted := _CURLY_QUOTED.fullmatch(text)):
        return text
    if not quoted[2]:
        raise _error(path, node.start_mark.line, _STRAIGHT_QUOTES)
    return quoted[1]
