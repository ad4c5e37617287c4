import pytest
from openpyxl import Workbook

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.imports import import_class
from tutorbot_tutor.records.names import label_of
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Store


@pytest.fixture
def store():
    return Store()


@pytest.fixture
def load(store, tmp_path):
    """Imports a text, or a workbook."""

    def load(content, class_name="", **options):
        if isinstance(content, str):
            (file := tmp_path / "class.csv").write_text(content, newline="")
        else:
            content.save(file := tmp_path / "class.xlsx")
        return import_class(store, file, class_name, **options)

    return load


def workbook(**sheets):
    (book := Workbook()).remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return book


def pupils(store):
    return list(map(label_of, store.everyone()))


@pytest.mark.parametrize(
    "content",
    [
        'name,class,number,level\n陳大文,4A,1,\n"Wong, Mei",4A,2,intermediate\n',
        "\ufeffOur class\r\n\r\n學號;姓名;班別;程度\r\n"
        "1; 陳大文 ;4A;\r\n2;Wong, Mei;4A;B1\r\n2;Total;;\r\n;;;\r\n",
        "序號\t學號\t座號\t姓　名 Name\t年級\t班別\tLevel\n"
        "8\t9001\t1\t陳大文\t4\tA\t\n9\t9002\t2\tWong, Mei\t4\tA\tＢ１.\n導師：何老師\n",
        workbook(
            A=[
                ["No.", "Name", "Class", "Level"],
                [1, "陳大文", "4A"],
                [2.0, "Wong, Mei", "4A", "b1"],
            ]
        ),
    ],
)
def test_a_class_list_reads_the_same_however_it_was_saved(store, load, content):
    counts = [(done["added"], done["known"]) for done in (load(content), load(content))]
    assert counts == [(2, 0), (0, 2)]
    assert pupils(store) == ["陳大文 (4A, no. 1)", "Wong, Mei (4A, no. 2)"]
    assert [each.level for each in store.everyone()] == ["beginner", "intermediate"]


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("English name,Chinese name\nHo Ka Ho,何家豪", "Ho Ka Ho 何家豪"),
        ("姓名,英文名\n何家豪,Kevin", "Kevin 何家豪"),
        ("Name (Chinese),Name (English)\n何家豪,", "何家豪"),
        ("Surname,Given name\nHo,Kevin", "Kevin Ho"),
        ("Name,Surname\nKevin,Ho", "Kevin Ho"),
        ("Name,English name\nKevin Ho,Kevin", "Kevin Ho"),
        ("姓,名\n何,家豪", "何家豪"),
    ],
)
def test_a_pupil_keeps_every_name_that_the_list_gives(store, load, content, name):
    load(content)
    assert pupils(store) == [name]


def test_a_pupil_with_two_names_is_found_by_either(store, load):
    load("英文姓名,中文姓名\nHo Ka Ho,何家豪\nHo Ka Ho,何嘉浩\nLo Yan,盧欣")
    assert store.named("lo yan") == store.named("盧欣") != store.named("何家豪")
    with pytest.raises(UserError, match=r"several learners .* for Ho Ka Ho 何家豪"):
        store.named("Ho Ka Ho")


def test_every_sheet_is_read_or_said_to_be_skipped(store, load):
    book = workbook(
        P1=[["name"], ["Ann"]],
        Notes=[["Bring a pencil"]],
        P2=[["Our class"], ["name"], ["Bo"], ["Ann"]],
        All=[["name", "class"], ["Bo", "P2"]],
        Old=[["name"], ["Cy"]],
    )
    book["Old"].sheet_state = "hidden"
    assert load(book)["skipped"] == [
        "sheet Notes: it has no header with the column name",
        "sheet Old: it is hidden",
        "sheet All, line 2: Bo is on an earlier sheet",
    ]
    assert pupils(store) == ["Ann (P1)", "Ann (P2)", "Bo (P2)"]


def test_merged_cells_hold_for_each_of_their_rows(store, load):
    book = workbook(
        A=[["class", "name", "level"], [], ["1A", "Ann", "B1"], [None, "Bo"], ["1B", "Cy"]]
    )
    for cells in ("A1:A2", "B1:B2", "C1:C2", "A3:A4", "C3:C4"):
        book["A"].merge_cells(cells)
    load(book)
    assert pupils(store) == ["Ann (1A)", "Bo (1A)", "Cy (1B)"]
    assert store.named("Bo").level == "intermediate"


def test_a_class_that_is_written_once_holds_for_the_rows_below(store, load):
    load("class,name\n1A,Ann\n,Bo\n1B,Cy\n,Di\n", "9Z")
    load("class,name\n2A,Ed\n2A,Flo\n,Gus\n", "9Z")
    assert " ".join(each.class_name for each in store.everyone()) == "1A 1A 1B 1B 2A 2A 9Z"


@pytest.mark.parametrize(
    ("before", "listed", "after"),
    [
        (["01"], ["1"], ["01"]),
        (["1"], ["2"], ["2"]),
        ([""], ["7"], ["7"]),
        (["7"], [""], ["7"]),
        (["07"], ["3", "7"], ["3", "07"]),
        (["3", "4"], ["4", "5"], ["3", "4"]),
    ],
)
def test_a_pupil_whose_number_differs_is_not_imported_again(store, load, before, listed, after):
    store.add([Learner(name="Ann", class_name="4A", number=each) for each in before])
    done = load("name,number\n" + "".join(f"Ann,{number}\n" for number in listed), "4A")
    assert (done["added"], done["known"]) == (len(after) - len(before), len(before))
    assert [each.number for each in store.everyone()] == after


@pytest.mark.parametrize(
    ("first", "box", "second", "after"),
    [
        ("name\nAnn\nBo", "4A", "name\nAnn\nBo", ["Ann (4A)", "Bo (4A)"]),
        ("name,class\nAnn,4A", "", "name\nAnn", ["Ann (4A)"]),
        ("name\nAnn\nBo Cheng", "", "name\nAnn\nBo Cheung", ["Ann", "Bo Cheung"]),
        ("name,no\n陳大丈,1", "", "name,no\n陳大文,1", ["陳大文 (no. 1)"]),
        ("name\nLo Yan", "", "name,中文姓名\nLo Yan,盧欣", ["Lo Yan 盧欣"]),
        ("name,中文姓名\nLo Yan,盧欣", "", "name\n盧欣", ["Lo Yan 盧欣"]),
        ("name\nZoe O'Neil", "", "name\nZoe O’Neil", ["Zoe O’Neil"]),
    ],
)
def test_importing_a_corrected_list_makes_no_second_pupil(store, load, first, box, second, after):
    load(first)
    cards = {each.key for each in store.everyone()}
    load(second, box)
    assert (pupils(store), {each.key for each in store.everyone()}) == (after, cards)


@pytest.mark.parametrize(
    "second", ["name\nBo Cheung", "name,no\nAnn,1\nDi Lau,2", "name,class\nBo Cheng,5A"]
)
def test_a_newcomer_is_not_given_another_pupils_record(store, load, second):
    load("name,no\nAnn,1\nBo Cheng,2", "4A")
    before = store.everyone()
    assert load(second, "4A")["added"] == 1
    assert all(each in store.everyone() for each in before)


def test_a_preview_stores_nothing_and_the_teacher_settles_each_doubt(store, load):
    load("name,no\nAnn,1\nBo Cheng,2\nCy,3\nEd,5", "4A")
    before, again = pupils(store), "name,no\nAnn,1\nBo Cheung,2\nDi,3\nEd,4"
    shown = load(again, "4A", preview=True)
    assert pupils(store) == before
    assert shown["new"] == ["Di (4A, no. 3)"]
    assert shown["changed"] == [
        "Bo Cheng (4A, no. 2) → Bo Cheung (4A, no. 2)",
        "Ed (4A, no. 5) → Ed (4A, no. 4)",
    ]
    assert [each["is_same"] for each in shown["doubts"]] == [True, False]
    load(again, "4A", same=[store.named("Cy").id])
    assert [each.name for each in store.everyone()] == ["Ann", "Bo Cheng", "Bo Cheung", "Di", "Ed"]


def test_a_pupil_cannot_be_added_twice_but_a_namesake_can(store, load):
    load("name,no\nAnn Lee,1", "4A")
    for details in ({"class_name": "4a"}, {}, {"class_name": "4A", "number": "01"}):
        with pytest.raises(UserError, match=r"already a learner called Ann Lee \(4A, no. 1\)"):
            RecordsService(store).add_learner("ann lee", **details)
    RecordsService(store).add_learner("Ann Lee", "4A", number="2")
    RecordsService(store).add_learner("Ann Lee", "4B")
    assert len(store.everyone()) == 3


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("name,level\nAnn,A1\nBo,genius\n", "line 3: the level"),
        ("name,class,no\nAnn,4A,1\n,4A,2\n", "line 3: the name is missing"),
    ],
)
def test_a_bad_row_names_its_line_and_imports_nobody(store, load, content, problem):
    with pytest.raises(UserError, match=problem):
        load(content)
    assert store.everyone() == []


def test_pupils_are_listed_by_number_however_it_is_typed(store, load):
    load("name,number\nCy,10\nBo,2\nAnn,１\n")
    assert [each.name for each in store.everyone()] == ["Ann", "Bo", "Cy"]
