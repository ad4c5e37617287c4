import pytest

from tutorbot_generator import model
from tutorbot_generator.generator import Generator, available_levels
from tutorbot_runtime.errors import UserError


def flip_a_byte(data):
    return data[:100_000] + bytes([data[100_000] ^ 1]) + data[100_001:]


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-999], flip_a_byte])
def test_a_damaged_model_is_named_and_not_used(damage):
    path = model.own_model_path("beginner")
    path.parent.mkdir(parents=True)
    path.write_bytes(damage((model.SHIPPED / "beginner.zip").read_bytes()))
    with pytest.raises(UserError, match=f"{path} is damaged"):
        Generator("beginner")


def test_a_level_without_a_model_says_how_to_train_one(monkeypatch, tmp_path):
    monkeypatch.setattr(model, "SHIPPED", tmp_path)
    assert available_levels() == []
    with pytest.raises(UserError, match="train --level advanced --corpus"):
        Generator("advanced")
