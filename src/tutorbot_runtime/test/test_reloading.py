from tutorbot_runtime.reloading import Reloading
from tutorbot_runtime.text_files import read_text


def test_the_last_good_version_survives_a_bad_edit(tmp_path):
    path = tmp_path / "file"
    path.write_text("one")
    file = Reloading(lambda: path, read_text)
    assert not file.refresh()
    path.write_bytes(b"\xff")
    assert file.refresh()
    assert file.value == "one"
    assert "not UTF-8" in file.error
    path.write_text("three")
    assert file.refresh()
    assert (file.value, file.error) == ("three", "")
