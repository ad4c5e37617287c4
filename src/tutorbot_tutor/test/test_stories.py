from collections import Counter

import pytest

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, lesson_forms
from tutorbot_tutor.screen import screen
from tutorbot_tutor.stories.plan import pages
from tutorbot_tutor.turn import Response

PASSAGE = (
    "Tom went to school by bus. He left his bag on the bus, under a seat. "
    "The driver found the bag and gave Tom two ice creams. His teacher read a book to the class."
)
WHERE = {"question": "Where did Tom leave his bag?", "answers": ["on the bus"]}


@pytest.fixture
def reader(pupil):
    def start(at="read", **fields):
        story = {"title": {"en": "Tom"}, "kind": "story", "level": "beginner", "passage": PASSAGE}
        learner = pupil()
        learner.do("start", lesson=lesson_forms.save("", story | fields, offer=False))
        while learner.task.kind != at:
            learner.do("skip")
        return learner

    return start


def test_each_level_has_four_stories_whose_own_answers_are_right(pupil):
    stories = {name: each for name, each in course.lessons()[0].items() if each.kind == "story"}
    assert list(Counter(each.level for each in stories.values()).values()) == [4, 4, 4]
    for name, story in stories.items():
        learner, read = pupil(story.level), []
        learner.do("start", lesson=name)
        while task := learner.task:
            read += task.say.split() * (task.kind == "read")
            learner.say(task.answers[0]) if task.answers else learner.do("skip")
        summary = learner.record.summary
        assert (read, summary.right, summary.marked) == (story.passage.split(), 8, 8)


def test_a_long_passage_is_read_in_short_pages_with_no_word_lost():
    passage = f"{PASSAGE}\n\n" * 3 + f"{PASSAGE} " * 20 + "and on " * 100
    assert " ".join(found := pages(passage)).split() == passage.split()
    assert max(len(each.split()) for each in found) <= 70


def test_a_page_is_read_again_at_the_speed_that_is_chosen(reader):
    learner = reader()
    for speed, rate in [("Slow", 0.7), ("fast", 1.2)]:
        assert learner.say(speed).reply == PASSAGE
        assert learner.record.session.rate == rate
    assert PASSAGE not in learner.say("I like it").reply
    learner.say("next")
    assert learner.task.kind != "read"


def test_a_listed_word_has_the_teachers_meaning_in_any_form(reader):
    words = [{"word": "leave", "zh": "留下"}, {"word": "ice cream", "definition": "a cold sweet"}]
    page = screen(reader(words=words).record, Response())["view"]["page"]
    assert "".join(each["text"] for each in page) == PASSAGE
    assert [each["text"] for each in page if each.get("meaning")] == ["left", "ice", "creams"]


@pytest.mark.parametrize(
    ("answer", "is_right"),
    [
        ("bus", True),
        ("I think he forgot it on the school bus.", True),
        ("He left it on the moon.", False),
        ("He did not leave it on the bus.", False),
        ("on the bus or at home", False),
        ("He left his bag.", False),
    ],
)
def test_an_answer_is_marked_by_its_meaning(reader, answer, is_right):
    assert reader("story_question", comprehension=[WHERE]).say(answer).is_right is is_right


def test_the_right_idea_in_wrong_english_counts_and_is_corrected(reader):
    response = reader("story_question", comprehension=[WHERE]).say("He leaved it on the bus.")
    assert (response.is_right, response.feedback.right) == (True, "left")


def test_without_the_teachers_answer_nothing_is_praised_and_an_invention_is_wrong(reader):
    learner = reader("story_question", comprehension=[{"question": WHERE["question"]}] * 2)
    assert learner.say("He left it on the bus.").feedback is None
    response = learner.say("He left it on the moon.")
    assert (response.is_right, "left his bag on the bus" in response.reply) == (False, True)


def test_a_question_that_was_only_half_answered_earns_no_star(reader):
    prizes = {"question": "What did everyone get?", "answers": ["a gold medal and an ice cream"]}
    learner = reader("story_question", comprehension=[prizes, WHERE])
    assert learner.say("ice cream").is_right is None
    for answer in (*prizes["answers"], "on the bus"):
        learner.say(answer)
    while learner.task:
        learner.do("skip")
    assert learner.record.summary.stars == 1


def test_a_passage_alone_gets_gaps_and_a_talk(reader):
    learner, marks = reader("story_gap"), []
    while (task := learner.task).kind == "story_gap":
        assert task.sentence.replace("___", task.answers[1]) in PASSAGE
        marks.append(learner.say(" or ".join(each.text for each in task.choices)).is_right)
        assert learner.say(task.answers[1]).feedback.verdict == "right"
    assert (marks, task.kind) == ([False] * 4, "story_talk")


def test_the_talk_takes_up_an_answer_but_not_a_skip(reader):
    learner = reader("story_talk", questions=["What do you like to eat?", "Who helps you?"])
    learner.say("I like mangoes.")
    assert "mangoes" in learner.task.say
    learner.do("skip")
    assert learner.task.say == "Who helps you?"
    learner.do("skip")
    assert learner.task is None


@pytest.mark.parametrize(
    ("fields", "problem"),
    [
        ({"passage": "word " * 1001}, "Passage: it has 1,001 words, and the limit is 1,000"),
        ({"passage": "我有一個哥哥。"}, "A story needs a passage in English"),
        ({"comprehension": [WHERE, {"question": ""}]}, "row 2, question: it needs some English"),
    ],
)
def test_the_form_says_what_is_wrong_and_stores_nothing(reader, fields, problem):
    with pytest.raises(UserError, match=problem):
        reader(**fields)
    assert course.own_files() == {}


def test_the_form_keeps_what_it_does_not_show():
    before = course.lesson(name := "beginner-15-last-weekend")
    lesson_forms.save(name, {"title": {"en": before.title.en}, "writing": "no"}, offer=False)
    assert course.lesson(name) == before.model_copy(update={"writing": "no"})
