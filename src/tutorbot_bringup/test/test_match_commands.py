import pytest


def test_match_prints_one_object_for_each_line_in_order(records):
    moved, empty, vague = records("match", "-", "--why", input="后退半米\n\npick up the cube\n")
    slots = {"direction": "backward", "distance_m": 0.5}
    assert (moved["decision"], moved["steps"]) == ("execute", [{"intent": "move", "slots": slots}])
    assert moved["candidates"][0] == {"intent": "move", "score": moved["score"]}
    assert moved["nearest"][0]["example"] == "后退" and moved["ms"] > 0
    assert (empty["decision"], empty["steps"], len(empty["candidates"])) == ("reject", [], 1)
    assert (vague["decision"], vague["steps"]) == ("clarify", [])


@pytest.mark.parametrize(("encoder", "printed"), [("ids", "0.4924"), ("onehot", "0.7746")])
def test_similarity_prints_the_reference_values_with_or_without_a_file(
    tutorbot, tmp_path, encoder, printed
):
    (corpus := tmp_path / "corpus.txt").write_text("我是中國人\n", encoding="utf-8")
    for options in ([], ["--fit", corpus]):
        done = tutorbot("similarity", "我是中國人", "我是人", "--encoder", encoder, *options)
        assert done.stdout == f"{printed}\n"


def test_encode_prints_a_unit_vector_of_64_numbers(records):
    (record,) = records("encode", "拿起红色方块", "--encoder", "hashed")
    assert len(record["vector"]) == 64
    assert sum(value**2 for value in record["vector"]) == pytest.approx(1, abs=1e-5)


def test_confusions_lists_and_draws_the_intents_that_look_alike(records, tmp_path):
    rows = [
        "text,label",
        "lamp on,on",
        "light on,on",
        "door shut,on",
        "door shut now,off",
        "shut door,off",
    ]
    (table := tmp_path / "table.csv").write_text("\n".join(rows))
    options = ("--commands", table, "--encoder", "tfidf", "--plot", tmp_path / "plot.png")
    pairs = [(each["meant"], each["taken_for"]) for each in records("confusions", *options)]
    assert ("on", "off") in pairs
    assert (tmp_path / "plot.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["match", "wave", "--commands", "missing.yaml"], "cannot read missing.yaml"),
        (["match", "wave", "--encoder", "bert"], "invalid choice"),
        (["encode", "wave", "--fit", "missing.txt"], "cannot read missing.txt"),
        (["similarity", "-", "-"], "only one"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(tutorbot, arguments, cause):
    done = tutorbot(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
