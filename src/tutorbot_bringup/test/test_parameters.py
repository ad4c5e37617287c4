from pathlib import Path

import pytest

from tutorbot_bringup.nodes import OVERRIDES, PROGRAMS
from tutorbot_bringup.parameter_reference import COMMAND, allowed, declared, page


@pytest.mark.parametrize("node", [name for name in PROGRAMS if PROGRAMS[name].is_node])
def test_every_parameter_is_described_and_every_number_bounded(node):
    for name, field in declared(node).items():
        assert field.description, name
        assert field.annotation not in (int, float) or " to " in allowed(field), name


def test_each_launch_argument_has_the_type_of_its_parameter():
    for name, override in OVERRIDES.items():
        for node in override.nodes:
            assert type(declared(node)[name].default) is override.kind, (node, name)


def test_the_reference_page_is_up_to_date():
    written = (Path(__file__).parents[3] / "docs/parameters.md").read_text(encoding="utf-8")
    assert written == page(), f"run {COMMAND}"
