import json
import sqlite3

import pytest


def test_check_prints_one_object_for_each_line_and_nothing_else(records):
    wrong, blank, right = records("check", "-", input="I look forward to see you.\n\nI am here.\n")
    assert wrong["corrected"] == "I look forward to seeing you."
    assert set(wrong["edits"][0]) == {"start", "end", "replacement", "type", "explanation"}
    assert blank["edits"] == right["edits"] == []


def test_assess_reads_a_file_and_gives_no_band_for_too_little(records, tmp_path):
    (essay := tmp_path / "essay.txt").write_text("\ufeffPets\r\nI like cats。Tom like dogs.")
    [found] = records("assess", "--file", essay)
    assert (found["band"], found["accuracy"]["errors"]) == (None, {"agreement": 1})
    assert (found["words"], found["accuracy"]["sentences"]) == (6, 2)
    [checked] = records("check", "--file", essay)
    assert checked["corrected"] == "Pets\nI like cats。Tom likes dogs."


def test_a_typed_lesson_shows_in_the_report(records):
    typed = "My brother like football.\nsay that again\nEnd\n"
    turns = records("lesson", "--learner", "Ann", "--seed", 1, input=typed)
    assert [turn["active"] for turn in turns] == [True, True, True, False]
    assert turns[1]["reply"].endswith(turns[2]["reply"])
    [report] = records("report", "--learner", "ann")
    assert [turn["action"] for turn in report["transcript"]] == ["start", "answer", "repeat", "end"]


def test_study_reads_a_table_and_plots_it(records, tmp_path):
    rows = [
        "Group;Pre;Post",
        "robot;4;5",
        "robot;5;6,5",
        "Control;4;4,5",
        "control;5;5",
        "robot;5;",
    ]
    (table := tmp_path / "bands.csv").write_text("\n".join(rows))
    [found] = records("study", "--file", table, "--plot", tmp_path / "gains.png")
    assert (found["effect"]["difference"], found["missing"]) == (pytest.approx(1.0), 1)
    assert (tmp_path / "gains.png").read_bytes().startswith(b"\x89PNG")


def test_a_disclosure_in_a_typed_lesson_heads_the_report_until_it_is_acknowledged(
    records, tutorbot
):
    typed = "爸爸每天晚上都打我，我不敢回家\nIt was on \x1b[2J Sunday\ngo on\nend\n"
    turns = records("lesson", "--learner", "Ann", "--level", "beginner", input=typed)
    assert [bool(turn["concern"]) for turn in turns] == [False, True, False, False, False]
    assert turns[1]["reply"].startswith("谢谢你告诉我")
    assert turns[3]["task"] == turns[0]["task"]
    report = tutorbot("report").stdout
    assert report.startswith("CONCERN: Ann may need help")
    assert "我不敢回家" in report
    assert "\x1b" not in report
    assert "Ann" not in tutorbot("report", "--class", "4A").stdout
    assert len(records("report")[0]["concerns"]) == 2
    records("pupils", "--acknowledge", "Ann")
    assert "CONCERN" not in tutorbot("report").stdout


def test_a_disclosure_that_cannot_be_stored_is_still_answered_and_truly(tutorbot, tmp_path):
    options = "--database", (file := tmp_path / "records.sqlite")
    tutorbot("report", *options)
    with sqlite3.connect(file) as damaged:
        damaged.execute("DROP TABLE concerns")
    done = tutorbot(
        "lesson", "--learner", "Ann", "--json", *options, input="I want to kill myself\n"
    )
    last = json.loads(done.stdout.splitlines()[-1])
    assert (done.returncode, last["concern"]) == (2, "self_harm")
    assert "I cannot reach your teacher" in last["reply"]
    assert "kill" not in done.stderr


def test_a_class_list_can_be_tried_first_and_a_backup_replaces_emptied_records(tutorbot, tmp_path):
    options = "--database", (file := tmp_path / "records.sqlite")
    (listed := tmp_path / "class.csv").write_text("name\nAnn\nTotal\n")
    tried = tutorbot("pupils", "--import", listed, "--dry-run", *options).stdout
    assert tried == "add Ann\nskip line 3 names no pupil: Total\nNothing is stored.\n"
    assert "Added 1 learners" in tutorbot("pupils", "--import", listed, *options).stdout
    tutorbot("pupils", "--backup", tmp_path / "backup", *options)
    for each in tmp_path.glob("records*"):
        each.write_bytes(b"")
    assert "--restore" in tutorbot("report", *options).stderr
    restored = tutorbot("pupils", "--restore", tmp_path / "backup", *options).stdout
    assert restored.startswith(f"Restored 1 learners.\nThe damaged records are now {file}.damaged")
