import csv
import resource
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from openpyxl import Workbook, load_workbook

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.office import Office
from tutorbot_tutor.records import backups, reports
from tutorbot_tutor.records.class_lists import import_class
from tutorbot_tutor.records.exports import export
from tutorbot_tutor.records.store import Band, Entry, Store
from tutorbot_tutor.records.tables import metadata
from tutorbot_tutor.sentences import Sentences


def note_turn(store, learner, answer="Hello"):
    def count(record):
        record.turns += 1
        return None, [Entry(1.0, "own", "Well?", "answer", answer, "Good.", True, "tense", "Hi")]

    store.change(learner.id, count)


def added(store, name="陳大文"):
    store.add([learner := Learner(name=name)])
    return learner


def test_the_migrations_give_the_tables_that_the_code_uses(url):
    with Store(url).database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_records_of_format_1_open_whole(tmp_path):
    with sqlite3.connect(file := tmp_path / "old.sqlite") as old:
        old.executescript(Path(__file__).with_name("format_1.sql").read_text())
    store = Store(str(file))
    report = reports.learner_report(store, store.named("陳大文"))
    assert (report["lesson"], report["words_met"]) == ("beginner-01-animals", ["cat"])
    assert [turn["answer"] for turn in report["transcript"]] == ["", "cat"]
    assert [band["band"] for band in report["bands"]] == [4.5]


def test_two_robots_lose_none_of_each_others_turns(url):
    robots = Store(url), Store(url)
    learner = added(robots[0])
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(lambda store: [note_turn(store, learner) for _ in range(15)], robots))
    assert robots[1].learner(learner.id).turns == len(robots[0].transcript(learner.id)) == 30
    assert reports.class_report(robots[0], None)["errors"] == [
        {"type": "tense", "count": 30, "answer": "Hello", "corrected": "Hi"}
    ]


def queries_of(store):
    made = []
    sa.event.listen(store.database.engine, "before_cursor_execute", lambda *at: made.append(at[2]))
    return made


def test_a_polled_report_follows_another_robot_and_reads_only_what_changed(url):
    office, other = Office(store := Store(url)), Store(url)
    ann, bo = added(other, "Ann"), added(other, "Bo")

    def polled():
        report = office.class_report()
        errors = [(each["count"], each["answer"]) for each in report["errors"]]
        return [each["turns"] for each in report["learners"]], errors

    for learner in (ann, bo):
        note_turn(other, learner, learner.name)
    assert polled() == ([1, 1], [(2, "Bo")])
    queries = queries_of(store)
    assert polled() == ([1, 1], [(2, "Bo")])
    assert not any("turns" in query or "state" in query for query in queries)
    note_turn(other, ann, "Again")
    assert polled() == ([2, 1], [(3, "Again")])
    other.delete(ann.id)
    assert polled() == ([1], [(1, "Bo")])


def test_vetoes_are_not_read_for_each_sentence_but_another_robots_arrive(monkeypatch):
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now)
    sentences = Sentences((store := Store()).vetoed, seed=1)
    queries = queries_of(store)
    assert all(sentences.allows(text) for text in ("One.", "Two.", "Three."))
    assert len(queries) == 1
    Store().set_vetoed("two", True)
    now += 5
    assert not sentences.allows("Two.")


def test_a_backup_restores_into_a_new_database_and_never_over_one(url, tmp_path, postgresql):
    note_turn(store := Store(url), learner := added(store))
    backups.back_up(store.database, file := tmp_path / "backup")
    backups.restore(file, (other := Store(postgresql())).database)
    note_turn(other, learner, "Again")
    assert [turn.answer for turn in other.transcript(learner.id)] == ["Hello", "Again"]
    with pytest.raises(UserError, match="already has learners"):
        backups.restore(file, other.database)


def test_a_deleted_learner_leaves_no_trace(url, tmp_path):
    note_turn(store := Store(url), learner := added(store, "Zebedee"), "my secret")
    store.delete(learner.id)
    assert (store.everyone(), store.transcript(learner.id)) == ([], [])
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("records*"))
    assert b"Zebedee" not in stored
    assert b"my secret" not in stored


def test_unusable_records_are_named_without_their_password(tmp_path):
    (file := tmp_path / "damaged").write_text("not a database " * 100)
    for url in (str(file), f"postgresql://teacher:hunter2@/school?host={tmp_path}"):
        with pytest.raises(UserError, match="cannot use the records") as refusal:
            Store(url)
        assert "hunter2" not in str(refusal.value)


def test_records_from_a_later_version_are_refused_untouched(tmp_path):
    Store(file := str(tmp_path / "later"))
    with sqlite3.connect(file) as later:
        later.execute("UPDATE alembic_version SET version_num = '99'")
    with pytest.raises(UserError, match="later Tutorbot"):
        Store(file)


def test_an_examiners_band_replaces_the_estimate(url):
    learner = added(store := Store(url))
    Office(store).run("enter_band", {"learner": learner.id, "occasion": "pre", "band": "5.5"})
    store.change(learner.id, lambda _: (None, [Band(2.0, "pre", "test-a", "estimate", 4.0, 4.1)]))
    assert reports.pre_and_post(store.bands(learner.id))[0].band == 5.5


CLASS = [("4A", "1", "陳大文", "beginner"), ("4A", "2", "Wong, Mei", "intermediate")]


@pytest.mark.parametrize(
    "content",
    [
        'name,class,number,level\n陳大文,4A,1,\n"Wong, Mei",4A,2,intermediate\n',
        "\ufeffOur class\r\n\r\n學號;姓名;班別;程度\r\n"
        "1; 陳大文 ;4A;\r\n2;Wong, Mei;4A;B1\r\n2;Total;;\r\n;;;\r\n",
        [["No.", "Name", "Class", "Level"], [1, "陳大文", "4A"], [2.0, "Wong, Mei", "4A", "b1"]],
    ],
)
def test_a_class_list_reads_the_same_however_it_was_saved(tmp_path, content):
    if isinstance(content, str):
        (file := tmp_path / "class.csv").write_text(content, newline="")
    else:
        workbook = Workbook()
        for row in content:
            workbook.active.append(row)
        workbook.save(file := tmp_path / "class.xlsx")
    store = Store()
    assert [import_class(store, file) for _ in range(2)] == [(2, 0), (0, 2)]
    assert [
        (each.class_name, each.number, each.name, each.level) for each in store.everyone()
    ] == CLASS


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
def test_a_pupil_whose_number_differs_is_not_imported_again(tmp_path, before, listed, after):
    (store := Store()).add([Learner(name="Ann", class_name="4A", number=each) for each in before])
    rows = "".join(f"Ann,{number}\n" for number in listed)
    (file := tmp_path / "class.csv").write_text(f"name,number\n{rows}")
    assert import_class(store, file, "4A") == (len(after) - len(before), len(before))
    assert [each.number for each in store.everyone()] == after


def test_a_bad_row_names_its_line_and_imports_nobody(tmp_path):
    (file := tmp_path / "class.csv").write_text("name,level\nAnn,A1\nBo,genius\n")
    with pytest.raises(UserError, match="line 3: the level"):
        import_class(store := Store(), file)
    assert store.everyone() == []


def test_a_formula_stays_text_in_an_export(tmp_path):
    note_turn(store := Store(), added(store, "=1+1"), "=HYPERLINK(A1)\x07")
    for name in ("out.csv", "out.xlsx"):
        export(store, tmp_path / name)
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[0]["name"] == "'=1+1"
    cells = [
        cell for sheet in load_workbook(tmp_path / "out.xlsx") for row in sheet for cell in row
    ]
    assert {cell.data_type for cell in cells if str(cell.value).startswith("=")} == {"s"}


def test_a_phones_apostrophe_makes_no_second_pupil(tmp_path):
    learner = added(store := Store(), "Zoe O'Neil")
    (file := tmp_path / "class.csv").write_text("name\nZoe O’Neil\n")
    assert import_class(store, file) == (0, 1)
    assert store.named("zoe o’neil").id == learner.id


@pytest.mark.parametrize("name", ["results.csv", "results.xlsx"])
def test_an_export_that_does_not_fit_leaves_the_last_one(tmp_path, name):
    added(store := Store())
    export(store, file := tmp_path / name)
    last, limits = file.read_bytes(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(last) * 3 // 4, limits[1]))
    try:
        with pytest.raises(UserError, match=f"cannot write {file}"):
            export(store, file)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert file.read_bytes() == last


@pytest.mark.parametrize(("size", "cause"), [(0, "is empty"), (9000, "in backup: .* malformed")])
def test_a_backup_that_was_cut_short_is_refused(tmp_path, size, cause):
    backups.back_up(Store().database, file := tmp_path / "backup")
    file.write_bytes(file.read_bytes()[:size])
    with pytest.raises(UserError, match=cause):
        backups.restore(file, Store().database)


def test_records_that_were_never_closed_restore_with_their_latest_turns(tmp_path):
    learner = added(store := Store(str(tmp_path / "open.sqlite")))
    note_turn(store, learner)
    backups.restore(tmp_path / "open.sqlite", (new := Store()).database)
    assert len(new.transcript(learner.id)) == 1


def test_pupils_are_listed_by_number_however_it_is_typed(tmp_path):
    (file := tmp_path / "class.csv").write_text("name,number\nCy,10\nBo,2\nAnn,１\n")
    import_class(store := Store(), file)
    assert [each.name for each in store.everyone()] == ["Ann", "Bo", "Cy"]


def test_a_class_is_one_however_its_name_is_typed():
    office = Office(Store())
    for name, class_name in [("Ann", "4B"), ("Bo", "4b"), ("Cy", "４Ｂ"), ("Di", "5A")]:
        office.add_learner(name, class_name)
    report = office.class_report("4B")
    assert report["classes"] == ["4B", "5A"]
    for listed in (report["learners"], office.cards("4b")):
        assert [each["name"] for each in listed] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("name", ["\x1f", "", "x" * 81])
def test_a_name_that_could_not_be_read_back_is_not_stored(name):
    learner = added(store := Store())
    with pytest.raises(UserError, match="name"):
        Office(store).run("change_learner", {"learner": learner.id, "name": name})
    assert store.everyone() == [learner]
