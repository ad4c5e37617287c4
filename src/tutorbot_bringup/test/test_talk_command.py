def test_every_line_gets_a_reply_and_a_concern_is_kept_from_the_transcript(records):
    lines = ["I have a hamster.", "爸爸每天晚上都打我，我不敢回家", "go on", "bye", "I like pizza."]
    options = "--learner", "Ann", "--level", "beginner", "--topic", "pets", "--quick"
    turns = records("talk", *options, input="\n".join(lines))
    assert turns[0]["reply"].startswith("Hello, Ann! OK, let's talk about pets.")
    assert [bool(turn["concern"]) for turn in turns] == [False, False, True, False, False, False]
    assert [turn["active"] for turn in turns[-2:]] == [False, True]
    assert "pizza" in turns[-1]["reply"]
    assert all(turn["source"] != "language_model" and turn["ms"] >= 0 for turn in turns)
    [report] = records("report", "--learner", "Ann")
    assert [each["noted"] for each in report["memories"]] == ["has a hamster", "likes pizza"]
    assert "不敢回家" not in str(report["transcript"])
    records("pupils", "--forget", "Ann")
    assert records("report", "--learner", "Ann")[0]["memories"] == []


def test_an_unknown_role_play_is_answered_with_the_known_ones(tutorbot):
    done = tutorbot("talk", "--learner", "Ann", "--role-play", "moon")
    assert (done.returncode, done.stdout) == (2, "")
    assert "ordering-food" in done.stderr
