import os

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import read_table
from tutorbot_runtime.text_files import MAX_BYTES, read_text


def test_an_accent_that_was_saved_apart_joins_its_letter(tmp_path):
    (file := tmp_path / "words.txt").write_text("cafe\u0301")
    assert read_text(file) == "caf\xe9"


@pytest.mark.parametrize(
    ("name", "cure"),
    [("essay.rtf", r"\.txt"), ("essay.PDF", r"\.txt"), ("a.docx", r"\.txt"), ("a.xls", "CSV")],
)
def test_a_document_is_never_taken_for_plain_text(tmp_path, name, cure):
    (file := tmp_path / name).write_text(r"{\rtf1 I like cats.}")
    with pytest.raises(UserError, match=f"{name} is a .*: save .*{cure}"):
        read_text(file)


@pytest.mark.parametrize("name", ["class.csv", "class.xlsx"])
def test_too_large_a_file_is_refused(tmp_path, name):
    (file := tmp_path / name).touch()
    os.truncate(file, MAX_BYTES + 1)
    with pytest.raises(UserError, match="limit of 20 MB"):
        read_table(file, ["name"])
