import base64
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records import backups, concerns, reports
from tutorbot_tutor.records.exports import export
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Band, Concern, Entry, Store

LESSON = "title: {en: Week 1}\nlevel: beginner\nwords: [{word: kite, zh-Hant: 風箏}]\n"
ROWS = [
    Entry(1.0, "own", "Well?", "answer", "Hello", "Good.", True, "tense", "Hi"),
    Band(2.0, "pre", "", "examiner", 5.0, 5.0),
    Concern(3.0, "bullying", "They hit me", "", False, False),
]


def school(url=""):
    (store := Store(url)).add([Learner(name=name, class_name="4A") for name in ("Ann", "Zebedee")])
    for learner in store.everyone():
        store.change(learner.id, lambda _: (None, ROWS))
    return store


@pytest.fixture
def backup(tmp_path):
    backups.back_up((store := school(str(tmp_path / "first.sqlite"))).database, tmp_path / "backup")
    store.database.engine.dispose()
    return tmp_path / "backup"


def test_a_backup_restores_into_a_new_database_and_never_over_one(url, tmp_path, postgresql):
    backups.back_up(school(url).database, file := tmp_path / "backup")
    backups.restore(file, other := postgresql())
    ann = (store := Store(other)).named("Ann")
    store.change(ann.id, lambda _: (None, ROWS))
    assert store.transcript(ann.id) == ROWS[:1] * 2
    with pytest.raises(UserError, match="already has learners"):
        backups.restore(file, other)


def test_a_backup_brings_back_the_teachers_lessons_and_overwrites_none(tmp_path, monkeypatch):
    for name in ("week 1", "week 2"):
        course.save(name, LESSON)
    (file := tmp_path / "backup").write_bytes(base64.b64decode(RecordsService(school()).backup()))
    monkeypatch.setenv("TUTORBOT_HOME", str(tmp_path / "another robot"))
    course.save("week 2", newer := LESSON.replace("kite", "flag"))
    assert backups.restore(file).differing == ["week 2"]
    assert [course.source(name) for name in ("week 1", "week 2")] == [LESSON, newer]


def test_a_backup_of_the_first_release_restores_and_is_left_as_it_was(tmp_path):
    with closing(sqlite3.connect(file := tmp_path / "old")) as old:
        old.execute("PRAGMA journal_mode=WAL")
        old.executescript(Path(__file__).with_name("format_1.sql").read_text())
    before = file.read_bytes()
    assert backups.restore(file).lessons == 0
    assert [band.band for band in Store().bands(Store().named("陳大文").id)] == [4.5]
    assert [each.read_bytes() for each in tmp_path.glob("old*")] == [before]


def test_records_that_were_never_closed_restore_with_their_latest_turns(tmp_path):
    still_open = school(str(tmp_path / "open.sqlite"))
    for suffix in ("", "-wal"):
        shutil.copy(tmp_path / f"open.sqlite{suffix}", tmp_path / f"cut.sqlite{suffix}")
    backups.restore(tmp_path / "cut.sqlite")
    assert Store().transcript(still_open.named("Ann").id) == ROWS[:1]


@pytest.mark.parametrize(("size", "cause"), [(0, "is empty"), (9000, "damaged .* another backup")])
def test_a_backup_that_was_cut_short_is_refused(backup, size, cause):
    os.truncate(backup, size)
    with pytest.raises(UserError, match=cause):
        backups.restore(backup)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda whole: b"",
        lambda whole: b"not a database " * 100,
        lambda whole: whole[:9000],
        lambda whole: whole[:-16384] + b"\xff" * 16384,
    ],
    ids=["emptied", "overwritten", "cut", "last pages"],
)
def test_damaged_records_are_not_backed_up_and_a_restore_takes_their_place(tmp_path, backup, spoil):
    damaged = spoil((tmp_path / "first.sqlite").read_bytes())
    (tmp_path / "progress.sqlite").write_bytes(damaged)
    with pytest.raises(UserError, match=r"are damaged .* --restore"):
        backups.back_up(Store().database, tmp_path / "second")
    assert backups.restore(backup).set_aside.read_bytes() == damaged
    assert [each.name for each in Store().everyone()] == ["Ann", "Zebedee"]


def test_a_running_tutor_notices_that_its_records_were_emptied_and_then_replaced(tmp_path, backup):
    service = RecordsService(school())
    os.truncate(tmp_path / "progress.sqlite", 0)
    with pytest.raises(UserError, match="the file is empty"):
        service.backup()
    backups.restore(backup)
    with pytest.raises(UserError, match="start Tutorbot again"):
        service.add_learner("Cy")


@pytest.mark.parametrize(
    "change",
    [
        "learners SET state = substr(state, 1, 120) WHERE id",
        "learners SET state = x'ff00' WHERE id",
        "learners SET state = '[]' WHERE id",
        """learners SET state = replace(state, '"beginner"', '7') WHERE id""",
        "turns SET at = 'noon' WHERE learner",
        "turns SET at = 1e300, answer = CAST(x'ff' AS TEXT) WHERE learner",
        "bands SET band = 'five' WHERE learner",
    ],
)
def test_one_bad_row_is_named_and_costs_nobody_else_their_record(tmp_path, change):
    zebedee = school().named("Zebedee")
    with closing(sqlite3.connect(tmp_path / "progress.sqlite")) as records, records:
        records.execute(f"UPDATE {change} = ?", [zebedee.id])
        records.execute("UPDATE concerns SET kind = 'x', at = 'y' WHERE learner = ?", [zebedee.id])
    export(store := Store(), tmp_path / "out.xlsx")
    assert [each.lower()[:39] for each in store.damage()] == [
        "the record of zebedee (4a) is damaged: "
    ]
    assert len(reports.class_report(store, "4A")["learners"]) == len(concerns.waiting(store)) == 2
    assert len(reports.learner_report(store, store.named("Ann"))["transcript"]) == 1
    backups.back_up(store.database, tmp_path / "backup")
    store.delete(store.named("Zebedee").id)
    assert (len(store.everyone()), store.damage()) == (1, [])


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_only_its_owner_can_read_an_export_or_a_backup(tmp_path, backup, name):
    (file := tmp_path / name).touch(0o644)
    export(school(), file)
    assert [each.stat().st_mode & 0o777 for each in (file, backup)] == [0o600, 0o600]


# It dies, as by SIGKILL, when the function returns.
KILLED = """
import os, sys
from base64 import b64encode
from pathlib import Path
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.backups import back_up, restore
from tutorbot_tutor.records.store import Store
store, home = Store(), Path(os.environ["TUTORBOT_HOME"])
sys.setprofile(lambda at, event, _: (event, at.f_code.co_name) == ("return", "{}") and os._exit(9))
{}
"""


@pytest.mark.parametrize(
    ("function", "call"),
    [
        ("_copy", "back_up(store.database, home / 'out/second')"),
        ("_has_learners", "restore(home / 'backup', str(home / 'out/new'))"),
        ("read_class", "RecordsService(store).import_class('a.csv', b'name\\nZebedee')"),
    ],
)
def test_a_killed_backup_restore_or_import_leaves_no_copy(tmp_path, backup, function, call):
    school()
    (out := tmp_path / "out").mkdir()
    command = [sys.executable, "-c", KILLED.format(function, call)]
    assert subprocess.run(command, env=os.environ | {"TMPDIR": str(out)}).returncode == 9
    assert [each for each in out.rglob("*") if each.is_file()] == []
