"""Prints docs/parameters.md, from the nodes' own declarations."""

import importlib
import json
from typing import Literal, get_args, get_origin

from pydantic.fields import FieldInfo

from tutorbot_bringup.nodes import PROGRAMS

COMMAND = (
    "./tutorbot shell -c 'python -m tutorbot_bringup.parameter_reference' > docs/parameters.md"
)

_HEAD = f"""# Parameters

Set them in a copy of `config/params.yaml`: in `TUTORBOT_HOME/config`, or named by `params_file:=`.
`ros2 param set` changes the live ones while the node runs. This page is written by:

```sh
{COMMAND}
```
"""


def declared(node: str) -> dict[str, FieldInfo]:
    module = importlib.import_module(f"{PROGRAMS[node].package}.{node}_node")
    return dict(getattr(module, f"{node.title()}Parameters").model_fields)


def allowed(field: FieldInfo) -> str:
    if get_origin(field.annotation) is Literal:
        return ", ".join(choice or "empty" for choice in get_args(field.annotation))
    bounds = [getattr(m, key) for key in ("ge", "le") for m in field.metadata if hasattr(m, key)]
    return " to ".join(map(str, bounds))


def page() -> str:
    lines = [_HEAD]
    for node in (name for name, program in PROGRAMS.items() if program.is_node):
        lines += [f"## {node}\n", "| name | default | allowed | live | meaning |", "|---" * 5 + "|"]
        for name, field in declared(node).items():
            live = "yes" if field.json_schema_extra == {"live": True} else ""
            cells = [f"`{name}`", f"`{json.dumps(field.default)}`", allowed(field), live]
            lines.append(f"| {' | '.join(cells)} | {(field.description or '').rstrip('.')} |")
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    print(page(), end="")
