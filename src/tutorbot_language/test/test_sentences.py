from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutorbot_language.understanding import Cause, Clarification
from tutorbot_runtime.steps import Step


def groups(name):
    """Under each `== steps` line, the sentences that mean them, separated by ` | `."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    for group in text.split("\n== ")[1:]:
        meaning, *lines = group.splitlines()
        yield meaning, [sentence for line in lines for sentence in line.split(" | ")]


def meaning(matcher, text):
    return ", ".join(map(str, matcher.match(text).steps))


REQUESTS = list(groups("requests.txt"))
# Bare orders, to be wrapped in words that make them something else.
ORDERS = {
    "en": "pick up the red cube|put the blue cube on the table|go to the door|wave|nod|"
    "open the drawer|turn left|move forward two metres|point at the board",
    "zh": "拿起红色方块|把蓝色方块放到桌子上|走到门口|挥手|点头|打开抽屉|向左转|后退|看黑板",
    "yue": "攞起個紅色方塊|行去門口|揮手|閂櫃桶|轉右|望住黑板|拍手",
}
ENGLISH, MANDARIN = ORDERS["en"].split("|"), ORDERS["zh"].split("|")
NOT_NOW = {
    "en": "don't {}|never {}|please do not {}|no need to {}|you mustn't {}|try not to {}|"
    "{}, no, don't|{}, just kidding|she said {}|she said, {}|Tom, {}|{}, Tom|I {}|I want to {}|"
    "I'd like to {}|did you {}|why did you {}|if you {}|{} if it rains|{} tomorrow|later, {}|"
    "when I clap, {}|say: {}|how do I {}",
    "zh": "不要{}|别{}|请勿{}|不用{}|不{}|没{}|先别{}|{}，算了|他{}|她{}|我{}|小明{}|小明，{}|"
    "老师说，{}|你{}了吗|你在{}|你会{}吗|机器人会{}|机器人在{}|如果你{}|明天{}|吃完饭以后，{}|"
    "要不要{}|谁{}|{}了",
    "yue": "唔好{}|咪{}|唔使{}|唔准{}|冇{}|未{}|佢{}|我{}|阿媽叫我{}|你識唔識{}|你點解{}|"
    "聽日先{}|你有冇{}",
}


@pytest.mark.parametrize(("steps", "sentences"), REQUESTS, ids=[steps for steps, _ in REQUESTS])
def test_a_request_is_understood_exactly(matcher, steps, sentences):
    assert {text: found for text in sentences if (found := meaning(matcher, text)) != steps} == {}


@pytest.mark.parametrize(("_", "sentences"), list(groups("no_requests.txt")))
def test_nothing_is_done_that_was_not_asked(matcher, _, sentences):
    assert {text: found for text in sentences if (found := meaning(matcher, text))} == {}


@pytest.mark.parametrize("language", ORDERS)
def test_no_order_survives_negation_report_condition_or_another_addressee(matcher, language):
    orders, frames = ORDERS[language].split("|"), NOT_NOW[language].split("|")
    assert all(meaning(matcher, order) for order in orders)
    texts = [frame.format(order) for frame in frames for order in orders]
    assert {text: found for text in texts if (found := meaning(matcher, text))} == {}


@given(
    st.sampled_from(ENGLISH),
    st.sampled_from(["green", "under", "not", "zork"]),
    st.data(),
)
def test_one_unknown_word_anywhere_keeps_the_robot_still(matcher, order, word, data):
    words = order.split()
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert meaning(matcher, " ".join(words)) == ""


@settings(max_examples=300)
@given(data=st.data())
def test_any_jumble_of_known_words_gets_a_whole_answer(matcher, grammar, data):
    known = [
        *grammar.words("en")[:120],
        *grammar.words("zh")[:120],
        *["no", ",", "?", "it", "不", "and", "2"],
    ]
    pieces = st.sampled_from(known + (ENGLISH + MANDARIN) * 20) | st.text(max_size=3)
    result = matcher.match(" ".join(data.draw(st.lists(pieces, max_size=6))))
    assert result.candidates and result.reason
    assert bool(result.steps) == (result.decision == "execute")
    assert bool(result.clarification) == (result.decision == "clarify")
    assert not any(map(grammar.open_slot, result.steps))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", Cause.EMPTY),
        ("🤖🎉 …", Cause.EMPTY),
        ("wave " * 200_000, Cause.TOO_LONG),
        ("wave and then nod and then " * 7 + "bow", Cause.TOO_LONG),
        ("唔好開櫃桶", Cause.NEGATED),
        ("Is the drawer open?", Cause.NOT_A_REQUEST),
        ("Open the drawer if it rains", Cause.CONDITIONAL),
        ("Throw the red cube", Cause.UNSUPPORTED),
        ("Pick up the green cube", Cause.UNKNOWN_OBJECT),
        ("Open the table", Cause.UNKNOWN_OBJECT),
        ("往前走八十米", Cause.OUT_OF_RANGE),
        ("lovely weather for ducks", Cause.UNKNOWN_COMMAND),
        ("Okay, go ahead.", Cause.UNSURE),
        ("No, open the drawer", Cause.UNSURE),
        ("Look at the cube and put it on the cylinder", Cause.TOO_VAGUE),
    ],
    ids=lambda value: str(value)[:30],
)
def test_each_refusal_names_its_cause(matcher, text, cause):
    assert matcher.match(text).cause is cause


OBJECTS = ("red_cube", "blue_cube", "red_cylinder", "blue_cylinder")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("pick up the cube", Clarification((Step("pick"),), 0, "object", OBJECTS[:2])),
        ("pick it up", Clarification((Step("pick"),), 0, "object", OBJECTS, "it")),
        ("拿另一个方块", Clarification((Step("pick"),), 0, "object", OBJECTS[:2], "other")),
        (
            "wave, then turn 90 degrees",
            Clarification(
                (Step("gesture", {"name": "wave"}), Step("turn", {"angle_deg": 90})),
                *(1, "direction", ("left", "right", "around")),
            ),
        ),
        (
            "put the red cube on the cylinder",
            Clarification((Step("place", {"object": "red_cube"}),), 0, "target", OBJECTS[2:]),
        ),
    ],
)
def test_a_doubt_becomes_one_question(matcher, text, question):
    assert matcher.match(text).clarification == question


@pytest.mark.parametrize(
    "text",
    ["go to the door, stop!", "stop and turn left", "stop " + "x" * 9000, "Ben, stop that now"],
)
def test_stop_wins_over_whatever_else_is_said(matcher, grammar, text):
    assert matcher.match(text).steps == (Step("stop"),)
    assert grammar.is_stop(text)


def test_a_stop_is_obeyed_whoever_it_is_for(grammar):
    assert all(map(grammar.is_stop, ["Ben, stay still", "Whoa! Help!", "小明，唔好再郁"]))


@pytest.mark.parametrize("text", ["don't stop", "stop the lesson", "go forward and then stop"])
def test_these_do_not_halt_the_robot_at_once(grammar, text):
    assert not grammar.is_stop(text)


@pytest.mark.parametrize(
    ("text", "language"),
    [("wave", "en"), ("挥手", "zh"), ("揮手", "zh-Hant"), ("唔該揮手", "yue"), ("请 wave", "zh")],
)
def test_the_answer_is_to_be_in_the_speakers_language(matcher, text, language):
    assert matcher.match(text).language == language


@given(st.integers(1, 999))
def test_a_number_is_read_alike_in_digits_and_numerals(matcher, number):
    from cn2an import an2cn

    wide = str(number).translate({ord("0") + digit: ord("０") + digit for digit in range(10)})
    for text in (f"go back {number}cm", f"后退{an2cn(number)}厘米", f"褪後{wide}ｃｍ"):
        assert matcher.match(text).steps[0].slots["distance_m"] == pytest.approx(number / 100)


@given(
    st.sampled_from([("red", "红色"), ("blue", "蓝色")]),
    st.sampled_from([("cube", "方块"), ("cylinder", "圆柱")]),
    st.sampled_from([("table", "on the table", "桌子上"), ("drawer", "in the drawer", "抽屉里")]),
    st.sampled_from(["{}", "please {}", "Robot, {}!", "could you {}?"]),
)
def test_each_value_fills_its_own_slot_in_either_language(matcher, colour, shape, place, frame):
    english = frame.format(f"put the {colour[0]} {shape[0]} {place[1]}")
    [step] = matcher.match(english).steps
    assert step.slots == {"object": f"{colour[0]}_{shape[0]}", "target": place[0]}
    assert matcher.match(f"把{colour[1]}{shape[1]}放到{place[2]}").steps == (step,)


@pytest.mark.parametrize(
    "text",
    [
        *("等一下再转身", "等陣先拍手", "等等，再打开抽屉", "nod in a little while"),
        *("turn to her right", "lift my right arm", "向我的左边转", "舉起佢隻左手"),
        *("Ben has the answer, go to the window", "Kim is first, raise your left hand"),
        *("a boy's hand is inside the drawer, shut it", "有人挡在前面，往前走"),
        *("go to the window without turning", "go back fiev metres", "put on the blue cylinder"),
        *("wave goodbye to your holiday", "后退慢一点五米", "去门口，让他去门口"),
        *("move forward, not two metres", "What's the next stop?"),
        *(
            "sunny yip, go to the door",
            "Small ones, nod",
            "听见喇叭响，向右转",
            "Once rested, bow",
            "他们一小时之后下课",
        ),
    ],
)
def test_a_wait_anothers_side_a_warning_or_a_doubtful_value_keeps_the_robot_still(matcher, text):
    assert meaning(matcher, text) == ""


@pytest.mark.parametrize("text", ["hand it to Ben", "tidy the drawer"])
def test_a_skill_that_the_robot_lacks_is_refused(matcher, text):
    assert matcher.match(text).cause is Cause.UNSUPPORTED


def test_a_verb_that_can_mean_carrying_means_going_if_nothing_is_to_be_carried(matcher):
    assert meaning(matcher, "麻烦移动到桌子那里") == "go_to(target=table)"


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("褪後個半米", 1.5),
        ("褪後兩個半米", 2.5),
        ("go back 1/4 of a metre", 0.25),
        ("go back two fifths of a metre", 0.4),
        ("go back one and three quarters metres", 1.75),
        ("go back two point seventy five metres", 2.75),
        ("后退四分之三米", 0.75),
        ("后退两米零八", 2.08),
        ("轉右百二度", 120),
    ],
)
def test_fractions_and_spoken_short_forms_are_read(matcher, text, number):
    [step] = matcher.match(text).steps
    assert list(step.slots.values())[-1] == pytest.approx(number)
