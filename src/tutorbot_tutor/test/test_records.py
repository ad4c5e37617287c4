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
from openpyxl import load_workbook

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner, Skill
from tutorbot_tutor.records import reports
from tutorbot_tutor.records.exports import export
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Band, Concern, Entry, Store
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
    service, other = RecordsService(store := Store(url)), Store(url)
    ann, bo = added(other, "Ann"), added(other, "Bo")

    def polled():
        report = service.class_report()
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


def test_two_records_of_one_pupil_become_one_with_nothing_lost(url):
    service = RecordsService(store := Store(url))
    kept = Learner(name="Ann Lee", class_name="4A", number="3", assigned=["pre-test"])
    other = Learner(name="Annie", level="advanced", is_placed=True, group="robot", finished=["x"])
    kept.words = {"cat": Skill(known=0.95, lesson="x"), "dog": Skill(known=0.2, lesson="x")}
    other.words = {"cat": Skill(known=0.3, lesson="x"), "owl": Skill(known=0.95, lesson="x")}
    store.add([kept, other])
    for learner, answer in ((other, "one"), (other, "two"), (kept, "three")):
        note_turn(store, learner, answer)
    store.change(other.id, lambda _: (None, [Concern(1.0, "home", "Help", "", False, False)]))
    service.enter_band(other.id, "pre", 5)
    service.class_report()
    service.merge_learners(kept.id, other.id)
    report = service.learner_report(kept.id)
    shown = ("label", "level", "group", "turns", "assigned", "finished")
    assert [report[each] for each in shown] == [
        "Ann Lee (4A, no. 3)", "advanced", "robot", 3, ["pre-test"], ["x"],
    ]  # fmt: skip
    assert (set(report["words_mastered"]), len(report["words_met"])) == ({"cat", "owl"}, 3)
    assert [turn["answer"] for turn in report["transcript"]] == ["one", "two", "three"]
    assert [band["band"] for band in report["bands"]] == [5]
    assert [pupil["id"] for pupil in service.waiting_concerns()] == [kept.id]
    assert service.class_report()["errors"][0]["count"] == 3
    assert (service.profile(kept.key)["id"], service.profile(other.key)) == (kept.id, None)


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
    RecordsService(store).run(
        "enter_band", {"learner": learner.id, "occasion": "pre", "band": "5.5"}
    )
    store.change(learner.id, lambda _: (None, [Band(2.0, "pre", "test-a", "estimate", 4.0, 4.1)]))
    assert reports.pre_and_post(store.bands(learner.id))[0].band == 5.5


def test_a_mistyped_band_can_be_removed_and_an_estimate_cannot(url):
    learner, service = added(store := Store(url)), RecordsService(store)
    store.change(learner.id, lambda _: (None, [Band(2.0, "pre", "test-a", "estimate", 4.0, 4.1)]))
    for band in (9, 5, 1):
        service.enter_band(learner.id, "pre", band)
    service.remove_band(learner.id, "pre", store.bands(learner.id)[1].at)
    service.remove_band(learner.id, "pre")
    assert [each.band for each in store.bands(learner.id)] == [4, 5]
    with pytest.raises(UserError, match="no examiner's band"):
        service.remove_band(learner.id, "pre", 2.0)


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


def test_a_class_is_one_however_its_name_is_typed():
    service = RecordsService(Store())
    for name, class_name in [("Ann", "4B"), ("Bo", "4b"), ("Cy", "４Ｂ"), ("Di", "5A")]:
        service.add_learner(name, class_name)
    report = service.class_report("4B")
    assert report["classes"] == ["4B", "5A"]
    for listed in (report["learners"], service.cards("4b")):
        assert [each["name"] for each in listed] == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("name", ["\x1f", "", "x" * 81])
def test_a_name_that_could_not_be_read_back_is_not_stored(name):
    learner = added(store := Store())
    with pytest.raises(UserError, match="name"):
        RecordsService(store).run("change_learner", {"learner": learner.id, "name": name})
    assert store.everyone() == [learner]
