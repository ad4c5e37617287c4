import pytest

from tutorbot_tutor import answers
from tutorbot_tutor.exercises.variants import completed
from tutorbot_tutor.learner import Task


def test_an_answer_from_a_chinese_keyboard_is_corrected_like_any_other(facing):
    plain = facing(kind="talk").say("I like cats. She don't like dogs.")
    wide = facing(kind="talk").say("I like cats。She don‘t like dogs。")
    assert wide.feedback == plain.feedback
    assert wide.feedback.sentence == "She doesn't like dogs."


@pytest.mark.parametrize("kind", ["repeat", "gap", "order", "fix", "tense"])
def test_the_model_answer_is_accepted_however_it_is_typed(doing, kind):
    learner = doing(kind, "use")
    assert learner.task.kind == kind
    assert learner.say(f" {learner.task.answers[0].lower().rstrip('.')}  ").is_right


GAP = {
    "kind": "gap",
    "sentence": "She ___ to the park.",
    "answers": ["She went to the park.", "went"],
}
ORDER = {"kind": "order", "answers": ["We played football yesterday."]}
FIX = {"kind": "fix", "sentence": "The boy like milk.", "answers": ["The boy likes milk.", "likes"]}
SHORT_FIX = {"kind": "fix", "sentence": "He are happy.", "answers": ["He is happy.", "is"]}
PERFECT = {"answers": ["She has played football today."]}
REPEAT = {
    "kind": "repeat",
    "sentence": "I don't have two colours.",
    "answers": ["I don't have two colours."],
}

NAMES = {"kind": "repeat", "sentence": "May plays with Tom on Monday."}
TENSE = {
    "kind": "tense",
    "sentence": "She plays tennis.",
    "point": "past_simple",
    "answers": ["She played tennis.", "played"],
}


def gap(sentence, word):
    return {"kind": "gap", "sentence": sentence, "answers": [sentence.replace("___", word), word]}


def fix(sentence, wrong, right):
    return {"kind": "fix", "sentence": sentence, "answers": [sentence.replace(wrong, right), right]}


def order(sentence):
    return {"kind": "order", "answers": [sentence]}


@pytest.mark.parametrize(
    ("task", "answer", "is_right"),
    [
        (GAP, "went", True),
        (GAP, "goes", True),
        (GAP, "She is going to the park", True),
        (GAP, "go", False),
        (GAP, "ate", False),
        (ORDER, "yesterday we played football", True),
        (ORDER, "football we yesterday played", False),
        (FIX, "The boys like milk.", True),
        (FIX, "The boy liked milk.", True),
        (FIX, "The boy like milk.", False),
        (FIX, "The boy liking milk.", False),
        (FIX, "The boy.", False),
        (FIX, "The boy is here.", False),
        (SHORT_FIX, "Thank you", False),
        (SHORT_FIX, "They are happy.", True),
        (PERFECT | {"kind": "order"}, "She's played football today", True),
        (PERFECT | {"kind": "order"}, "Today she's played football", True),
        (GAP, "She's going to the park", True),
        (REPEAT, "i do not have 2 colors", True),
        (REPEAT, "I have two colours.", False),
        (NAMES, "May plays with Tim on Monday", True),
        (NAMES, "May plays with Tom on Friday", False),
        (gap("The baby ___ warm milk.", "drinks"), "drank", True),
        (gap("The baby ___ warm milk.", "drinks"), "drinking", False),
        (gap("His brother ___ to school.", "walks"), "walk", False),
        (gap("They ___ at home.", "were"), "are", True),
        (gap("He ___ not feel hungry last night.", "did"), "does", False),
        (gap("If it ___, we will stay in the tent.", "rains"), "rained", False),
        (gap("If it ___, we will stay in the tent.", "rains"), "will rain", False),
        (gap("If it ___, we will stay in the tent.", "rains"), "is raining", True),
        (gap("It was ___ all night.", "raining"), "rain", False),
        (gap("She has ___ here for a year.", "lived"), "been living", True),
        (gap("I like ___ in the sea.", "swimming"), "to swim", True),
        (gap("The ant is the ___ animal here.", "smallest"), "small", False),
        (gap("The price is ___ than usual.", "lower"), "more low", False),
        (order("I need a long ruler."), "I need a ruler long", False),
        (order("We are watching television now."), "We are television watching now", False),
        (order("We are watching television now."), "Now we are watching television", True),
        (order("There is a tiger in the water."), "Is there a tiger in the water?", True),
        (order("I like tea and she likes milk."), "She likes milk and I like tea", True),
        (order("I like cats and dogs."), "I like dogs and cats", True),
        (order("Put on your coat."), "Put your coat on", True),
        (order("I often play football."), "I play often football", False),
        (TENSE, "She played tennis yesterday", True),
        (TENSE, "She did not play tennis", False),
        (TENSE, "Yesterday she played tennis", True),
        (TENSE, "She played", True),
        (TENSE, "tennis", False),
        (TENSE, "She has played tennis", False),
        (TENSE, "She played chess", False),
        (GAP, "Um, I think it's went.", True),
        (GAP, "go, no, went", True),
        (GAP, "went, no, go", False),
        (GAP, "went or goes", False),
        (GAP, "She go she went to the park", True),
        (GAP, "She went to park", False),
        (GAP | {"choices": [{"text": "goes"}, {"text": "went"}]}, "goes", True),
        (GAP | {"choices": [{"text": "go"}, {"text": "went"}]}, "the second one", True),
        (GAP, "went, because it is over", True),
        (fix("I play the flute yesterday.", "play", "played"), "I played flute yesterday", True),
        (FIX, "like is wrong, it should be likes", True),
        (FIX, "not like, likes", True),
        (gap("Ken ___ not swim.", "does"), "doesn't", True),
        (order("This is Amy's pen."), "this is amys pen", True),
        ({"kind": "repeat", "sentence": "I think so."}, "OK, I think so.", True),
        (FIX, "change like to likes", True),
        (REPEAT, "I don't have three, sorry, two colours", True),
        (gap("It ___ a lot in June.", "rains"), "It is rains a lot in June", False),
        (gap("I am sure that they ___ late.", "are"), "were", True),
        (gap("Our team has ___ a prize.", "won"), "has won", True),
        (gap("Our team has ___ a prize.", "won"), "just won", True),
        (gap("Our team has ___ a prize.", "won"), "has win", False),
        (gap("My mother ___ the violin.", "plays"), "can play", True),
        (order("There is a tree in the valley."), "In the valley there is a tree", True),
        (order("She is sitting on the sofa."), "Is she sitting on the sofa", True),
        (fix("There are a panda here.", "are", "is"), "There is panda here", False),
        (
            fix("The blue whale are the biggest animal.", "are", "is"),
            "Blue whales are the biggest animals",
            True,
        ),
    ],
)
def test_every_reasonable_answer_is_accepted_and_no_other(facing, task, answer, is_right):
    assert facing(**task).say(answer).is_right is is_right


@pytest.mark.parametrize(
    ("task", "answer", "sentence"),
    [
        (GAP, "is going", "She is going to the park."),
        (GAP, "She's going to", "She's going to the park."),
        (GAP, "Ken goes there", "Ken goes there"),
        (FIX, "boy likes milk", "boy likes milk."),
        (gap("Our team has ___ a prize.", "won"), "has just won", "Our team has just won a prize."),
    ],
)
def test_a_short_answer_is_judged_in_its_sentence(task, answer, sentence):
    assert completed(Task(say="", **task), answer) == sentence


@pytest.mark.parametrize(
    ("answer", "model", "is_same"),
    [
        ("She's played", "She has played.", True),
        ("She has played", "She's played.", True),
        ("She'd feel", "She would feel.", True),
        ("I'd never seen it", "I had never seen it.", True),
        ("She's tired because she's run", "She is tired because she has run.", True),
        ("Tom's playing", "Tom is playing.", True),
        ("Tom is bag", "Tom's bag.", False),
        ("She's a cat", "She has a cat.", False),
        ("She is played", "She has played.", False),
    ],
)
def test_a_contraction_stands_for_whichever_word_fits(answer, model, is_same):
    assert answers.is_among(answer, [model]) is is_same


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("It is a cat", True),
        ("It is a dog", False),
        ("It is not a cat", False),
        ("I can see a dog there", False),
        ("It is a zebra", False),
        ("I went shopping with my mother", None),
    ],
)
def test_a_word_in_a_whole_sentence_is_an_answer_and_not_small_talk(pupil, answer, is_right):
    learner = pupil()
    learner.do("start", lesson="beginner-01-animals")
    assert learner.task.word == "cat"
    assert learner.say(answer).is_right is is_right


def test_an_answer_that_sounds_like_a_control_is_an_answer(facing):
    learner = facing(
        kind="gap", sentence="I am ___ than you.", answers=["I am slower than you.", "slower"]
    )
    assert learner.do("slower", "slower").is_right


def test_one_error_is_corrected_in_a_turn_and_the_talk_goes_on(doing):
    learner = doing("talk", "talk")
    response = learner.say("Yesterday I play football. My brother like it.")
    assert (response.feedback.wrong, response.feedback.right) == ("play", "played")
    assert "likes" not in response.reply
    assert learner.say(response.feedback.sentence).reply.endswith("?")


def test_an_uncertain_hearing_is_confirmed_before_it_counts(facing):
    learner = facing(**GAP)
    assert "Is that what you said?" in learner.say("go", confidence=0.6).reply
    assert "again" in learner.say("no").reply
    assert learner.record.session.marked == 0
    learner.say("go", confidence=0.6)
    assert learner.say("Yes.").is_right is False


def test_the_record_holds_the_words_that_were_confirmed(facing, tutor):
    learner = facing(**GAP)
    learner.say("go", confidence=0.6)
    learner.say("Yes.")
    last = tutor.store.transcript(learner.id)[-1]
    assert (last.answer, last.is_right) == ("go", False)


@pytest.mark.parametrize("has_screen", [True, False])
@pytest.mark.parametrize(
    ("text", "confidence"), [("She are happy.", 0.01), (" ".join(["She are happy."] * 9), 0.6)]
)
def test_a_test_answer_with_errors_counts_even_if_it_cannot_be_said_back(
    pupil, text, confidence, has_screen
):
    learner = pupil()
    learner.do("start", lesson="pre-test")
    asked = learner.do("answer", text, confidence=confidence, has_screen=has_screen)
    assert text[:12] not in asked.reply
    assert learner.record.session.answers == []
    learner.do(
        "answer", "Yes" if has_screen else text, confidence=confidence, has_screen=has_screen
    )
    assert learner.record.session.answers == [text]


def test_unfit_words_are_never_said_back(doing):
    for text in ("He want to kill his teacher.", "She are a stupid idiot."):
        for confidence in (0.5, 1.0):
            reply = doing("talk", "use").say(text, confidence).reply
            assert not any(word in reply for word in ("kill", "idiot"))


@pytest.mark.parametrize(
    ("reply", "stands"),
    [
        ("Yes, she likes dogs.", "Yes, she likes dogs."),
        *(
            (yes, "Yes, she like dogs.")
            for yes in ("Yes, I do.", "yes miss", "yes, that's right", "係呀", "对")
        ),
    ],
)
def test_a_yes_confirms_what_was_heard_unless_it_opens_the_answer_said_again(doing, reply, stands):
    learner = doing("talk", "use")
    learner.say("Yes, she like dogs.", confidence=0.8)
    learner.say(reply)
    assert learner.record.session.answers == [stands]


@pytest.mark.parametrize(
    ("reply", "agreed"),
    [
        ("That's correct", True),
        ("对对", True),
        ("Yes, she like dogs", True),
        ("OK, she likes dogs", False),
    ],
)
def test_a_yes_that_mends_the_sentence_confirms_nothing(reply, agreed):
    assert answers.agrees(reply, "She like dogs.") is agreed
