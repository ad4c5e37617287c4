from pathlib import Path

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.saving import replacing


def test_a_full_disk_leaves_the_earlier_file_and_names_the_cure(tmp_path):
    (file := tmp_path / "results.csv").write_text("earlier")

    def save():
        with replacing(file) as draft:
            draft.write_text("half")
            Path("/dev/full").write_text("the rest")

    with pytest.raises(UserError, match=f"cannot write {file}: No space .*: free some space"):
        save()
    assert (file.read_text(), list(tmp_path.iterdir())) == ("earlier", [file])


def test_a_linked_file_stays_linked_and_private(tmp_path):
    (file := tmp_path / "private").touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    with replacing(link) as draft:
        draft.write_text("new")
    assert (file.read_text(), file.stat().st_mode & 0o777) == ("new", 0o600)
