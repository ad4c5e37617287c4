import resource

import pytest
from openpyxl import Workbook

from tutorbot_runtime.errors import UserError
from tutorbot_runtime.tables import read_table


@pytest.mark.parametrize(
    ("names", "encoding"),
    [
        (["王芳", "张伟"], "gbk"),
        (["何家豪", "盧欣"], "cp950"),
        (["何家豪", "陳邨峯"], "big5hkscs"),
        (["何家豪", "Zoë"], "utf-16"),
        (["何家豪", "Zoë"], "utf-16-le"),
        (["Zoë O’Neil"], "cp1252"),
        (["Zoë", "𡝗"], "utf-8"),
    ],
)
def test_a_table_is_read_as_excel_saves_it_in_each_language(tmp_path, names, encoding):
    (file := tmp_path / "class.csv").write_text("\r\n".join(["name", *names]), encoding)
    assert [row["name"] for _, row in read_table(file, ["name"])] == names


def test_a_cell_far_from_the_table_takes_little_memory(tmp_path):
    book = Workbook()
    book.active["A1"], book.active["Z1048576"] = "name", "x"
    book.save(file := tmp_path / "class.xlsx")
    before_kb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    with pytest.raises(UserError, match="a cell far from the others"):
        read_table(file, ["name"])
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before_kb < 50_000


def test_a_file_that_is_no_workbook_is_named(tmp_path):
    (file := tmp_path / "class.xls").write_text("<html>")
    with pytest.raises(UserError, match=r"cannot read .*class\.xls .* save it again"):
        read_table(file, ["name"])
