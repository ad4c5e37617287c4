import pytest

from tutorbot_language.confusions import confusions
from tutorbot_language.encoders import ENCODERS
from tutorbot_language.grammar import Grammar
from tutorbot_language.matcher import Matcher
from tutorbot_language.tables import read_examples
from tutorbot_runtime.errors import UserError
from tutorbot_runtime.paths import config_file
from tutorbot_runtime.steps import Step

PETS = """
kinds:
  pet: {cat: [kitten, 猫], dog: [puppy]}
intents:
  dance: [do a little dance, dance for me, 跳个舞]
  feed:
    slots: {pet: {takes: pet, required: true}}
    examples: [feed the cat, give the dog some food]
"""
CAFE = """
kinds:
  drink: [latte, iced coffee, coffee]
  size: {small: [], medium: [], large: [big]}
  roast: [medium roast, dark roast]
intents:
  order:
    slots:
      drink: {takes: drink, required: true, anywhere: true}
      size: {takes: size, anywhere: true}
      roast: {takes: roast, anywhere: true}
    examples: [brew a small latte, can I get a coffee]
"""
LIGHTS = [
    ("turn on the light", "light_on"),
    ("switch the lamp on", "light_on"),
    ("turn off the light", "light_off"),
    ("switch the lamp off", "light_off"),
    ("open the door", "open"),
    ("open the door, please", "open"),
]
TSV = "text\tlabel\n" + "".join(f"{text}\t{label}\n" for text, label in LIGHTS)
CSV = "text,label\n" + "".join(f'"{text}",{label}\n' for text, label in LIGHTS)


def test_a_few_plain_examples_make_an_intent(saved):
    match = Matcher.load(saved("pets.yaml", PETS)).match
    assert match("请跳个舞吧").steps == (Step("dance"),)
    assert match("Could you feed the puppy, then dance?").steps == (
        Step("feed", {"pet": "dog"}),
        Step("dance"),
    )
    assert match("give the kitten food").steps == (Step("feed", {"pet": "cat"}),)
    assert match("perform a dance").steps == (Step("dance"),)
    assert [match(text).decision for text in ("feed the fish", "don't dance")] == ["reject"] * 2
    assert match("stop!").steps == (Step("stop"),)


def test_slots_can_be_optional_and_in_any_order(saved):
    match = Matcher.load(saved("cafe.yaml", CAFE), "tfidf").match
    order = Step("order", {"drink": "iced coffee", "size": "large", "roast": "medium roast"})
    assert match("can I get a medium roast big iced coffee").steps == (order,)
    assert match("brew an iced coffee, large, medium roast").steps == (order,)
    assert match("brew a large").clarification.slot == "drink"
    assert match("brew a large tea").steps == ()


def test_a_new_object_needs_only_its_name_and_qualities(saved):
    text = config_file("commands.yaml").read_text(encoding="utf-8")
    text = text.replace("adjectives:\n", "adjectives:\n  green: [绿, 绿色]\n")
    text = text.replace(
        "  object:\n    red", "  object:\n    green_cube: {is: [green, cube]}\n    red"
    )
    match = Matcher.load(saved("commands.yaml", text), "tfidf").match
    assert match("拿起绿色方块").steps == (Step("pick", {"object": "green_cube"}),)
    assert len(match("pick up the block").clarification.options) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: intents: Field required"),
        ("intents:\n  a: [x]\n  b:\n    example: [y]\n", "line 4"),
        ("intents:\n  a:\n    - ok\n    - (open|shut the door\n", "line 4.*is missing"),
        ("intents:\n  a:\n    examples:\n      - feed {pet}\n", "line 4.*unknown placeholder"),
        ("intents:\n  a:\n    examples:\n      - {pet}\n", "line 4.*quotes"),
        ("intents:\n  a:\n    slots: {p: pets}\n    examples: [x]\n", "line 3.*no kind"),
        ("intents:\n  a:\n    examples: ['[maybe]']\n", "line 3.*not optional"),
        ("intents:\n  a: [<verb> it]\n", "line 2.*not under lists"),
        ("intents:\n  a: [x]\nkinds:\n  k:\n    v: {is: [blue]}\n", "line 5.*adjectives"),
        ("intents:\n  a: ['" + "(" * 50 + "']\n", "line 2.*nested"),
    ],
)
def test_a_broken_catalogue_names_its_file_and_line(saved, text, message):
    with pytest.raises(UserError, match=f"broken.yaml, {message}"):
        Grammar.load(saved("broken.yaml", text))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("t.tsv", TSV),
        ("t.csv", CSV),
        ("t.csv", "\ufeff" + CSV.replace("\n", "\r\n")),
        ("t.csv", "My commands;\n\n" + TSV.replace("\t", ";").replace("text;", " Text ;") + ";\n"),
        ("t.txt", "label\tnote\ttext\n" + "".join(f"{b}\t\t{a}\n" for a, b in LIGHTS)),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(saved, name, text):
    assert read_examples(saved(name, text)) == LIGHTS


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        ("sentence,intent\nwave,wave\n", "utf-8", "columns text and label"),
        ("text,label\nwave,\n", "utf-8", "line 2: the label is missing"),
        ("text,label\nwave, please,wave\n", "utf-8", "line 2: more cells"),
        ("text,label\n", "utf-8", "no examples"),
        ("text,label\n挥手,\n", "gbk", "line 2: the label is missing"),
    ],
)
def test_a_broken_table_names_the_cause(saved, text, encoding, message):
    with pytest.raises(UserError, match=message):
        read_examples(saved("t.csv", text, encoding))


@pytest.mark.parametrize("encoder", ENCODERS.names)
def test_every_encoder_finds_a_tables_own_example(saved, encoder):
    result = Matcher.load(saved("t.tsv", TSV), encoder).match("open the door")
    assert result.candidates[0].intent == "open"
    assert [each.score for each in result.candidates] == sorted(
        (each.score for each in result.candidates), reverse=True
    )


def test_a_table_too_is_not_fooled_by_negation_questions_or_other_things(saved):
    match = Matcher.load(saved("t.tsv", TSV)).match
    assert match("could you turn the light off").steps == (Step("light_off"),)
    assert match("请打开门").candidates[0].intent == "open"
    for text in ("don't open the door", "is the door open", "open the window", "close the door"):
        assert match(text).steps == (), text
    assert match("open the door and turn on the light").steps == ()


def test_a_label_filed_under_the_wrong_intent_shows_as_a_confusion(saved):
    table = TSV + "open the door now\tlight_on\nswitch on the light\tlight_on\n"
    found = confusions(Matcher.load(saved("t.tsv", table), "tfidf"))
    assert ("light_on", "open", ("open the door now",)) in [
        (each.meant, each.taken_for, each.examples) for each in found
    ]


def test_a_damaged_cache_is_learnt_again(saved, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    table = saved("t.tsv", TSV)
    before = Matcher.load(table, "tfidf").match("lamp off")
    (cached,) = (tmp_path / "tutorbot/indexes").iterdir()
    cached.write_bytes(cached.read_bytes()[:100])
    assert Matcher.load(table, "tfidf").match("lamp off") == before


def test_a_label_that_a_phone_restyled_is_no_second_intent(saved):
    table = saved("t.csv", "text,label\nopen it,open\nunlock it,Open.\nundo it,ｏｐｅｎ\n")
    assert [label for _, label in read_examples(table)] == ["open"] * 3
