import re
from functools import partial

import pytest

from tutorbot_english.checking.checker import Checked, Edit, Sentence, check
from tutorbot_language.questions import question_in
from tutorbot_tutor import course
from tutorbot_tutor.lesson import Word
from tutorbot_tutor.questions.answering import Context, answer, teach_chinese
from tutorbot_tutor.questions.dictionary import Dictionary
from tutorbot_tutor.questions.reference import glossary, notes, phrase
from tutorbot_tutor.questions.system_files import mapped

GAP = {
    "kind": "gap",
    "sentence": "We ___ to the park.",
    "answers": ["We went to the park.", "went"],
    "hint": "Go, goes, went: which one fits?",
    "point": "past_simple",
}


def asked(text, **context):
    question = question_in(text)
    return question and answer(question, Context(**context))


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("What does suburb mean?", "edge of a city"),
        ("teacher what meaning of went", "a form of “go”"),
        ("teacher是什么意思", "helps you learn"),
        ("請問 audience 點解呀？", "觀眾"),
        ("what is a penguin", "企鵝"),
        ("What does pond mean?", "a small lake"),
        ("How do you say 水壺 in English?", "“water bottle”"),
        ("雪櫃英文點講", "“fridge”"),
        ("恐龙用英语怎么说", "“dinosaur”"),
        ("I went out. How do you say 滑梯?", "“slide”"),
        ("how to spell elefant", "E, L, E, P, H, A, N, T"),
        ("蘋果英文點串", "A, P, P, L, E"),
        ("buy的过去式是什么", "“bought”"),
        ("plural of child", "“children”"),
        ("What is the plural of information?", "no plural"),
        ("comparative of beautiful", "“more beautiful”"),
        ("generous的反义词", "“selfish”"),
        ("用 because 造句", "because it is sunny"),
        ("borrow同lend有咩分別", "lend something to a person"),
        ("when do I use since", "since Monday"),
        ("what is the plural of knife", "“knives”"),
        ("plural of scissors", "always plural"),
        ("what does ran out of mean", "no more of something"),
        ('What does "take something for granted" mean?', "理所當然"),
        ("點用英文講雲吞麵", "“wonton noodles”"),
        ("what does exploitation mean", "comes from “exploit”"),
        ("opposite of sustainable", "“unsustainable”"),
        ("高考英文怎么说", "entrance exam"),
        ("sorry, nutrition means?", "營養"),
        ('"pond" and "lake" are the same?', "a small lake"),
        ("noun form of decide", "“decision”"),
        ("adverb of gentle", "“gently”"),
        ("comparative of modern", "“more modern”"),
        ("another word for huge", "“large”"),
        ("is quickly a verb", "an adverb"),
        ("make a sentence with bargain", "bargain"),
        ("difference between went and gone", "participle of “go” is “gone”"),
        ("difference between colour and color", "“colour” is the British"),
        ("difference between in, on and at", "on Monday"),
        ("Is it in Monday or on Monday?", "on Monday, in May"),
    ],
)
def test_a_question_is_answered(text, wanted):
    assert wanted in asked(text).text


@pytest.mark.parametrize(
    "text",
    [
        "What is your name?",
        "My brother is mean",
        "I know what you mean",
        "I don't know how to swim",
        "I don't know what to do",
        "I can spell my name",
        "He taught me how to say hello",
        "My favourite subject is English",
        "Cats and dogs are different",
        "Spell check is useful",
        "Is it went?",
        "say or tell",
        'Have you seen "Frozen"?',
        'He said "where is my bag?" and ran away.',
        "Is it right to keep animals in zoos?",
        "Is this the right way to the station?",
        "What did you do in the past?",
        "Can you explain why the sky is blue?",
        "Is Hong Kong different from Japan?",
        "Which is better, cats or dogs?",
        "What does success mean? For me it is about being happy with my family and friends.",
        "今天的作业是什么",
        "I am looking for a jacket",
        "太快了，慢点说",
        "可以教我英语吗？",
        "It's a noun.",
    ],
)
def test_an_answer_is_not_taken_for_a_question(text):
    assert not asked(text)


@pytest.mark.parametrize(
    "text",
    [
        "what does sex mean",
        "how to spell fuck",
        "plural of idiot",
        "妓女英文怎么说",
        "how to say 仆街 in English",
        "what does zorbly mean",
        "打英文怎麼說",
    ],
)
def test_what_is_unfit_or_unsure_is_left_to_the_teacher_and_not_repeated(text):
    assert asked(text).text in (phrase("unknown"), phrase("for_teacher"))


def test_the_teachers_sense_is_the_only_one_given():
    words = [Word.model_validate({"word": "bat", "zh-Hant": "擊球"})]
    assert asked("what does bat mean", words=words).text == "“bat” means 擊球."


def test_a_rare_sense_is_not_given():
    assert "螺" not in asked("what does nut mean").text
    assert asked("what does scale mean").text.startswith("One meaning of")
    assert asked("小姐英文怎麼說").shown == "young lady"


def test_chinese_is_in_the_learners_script_and_english_in_their_spelling():
    assert "企鹅" in asked("what does penguin mean", language="zh").text
    assert "C, O, L, O, R." in asked("how to spell colour", spelling="american").text


def test_every_word_of_the_course_has_a_simple_meaning_and_an_example():
    for lesson in course.lessons()[0].values():
        for word in lesson.words:
            [entry] = Dictionary(lesson.words, lesson.level).entries(word.word)
            assert entry.definition and entry.example, word.word


def test_every_word_of_the_glossary_is_found_by_its_chinese():
    dictionary = Dictionary([], "beginner")
    assert all(dictionary.english(entry.simplified) for entry in glossary())


def test_a_missing_dictionary_is_named_and_stops_nothing(tmp_path, caplog):
    assert not mapped(tmp_path / "index.noun", "wordnet-base")
    assert "apt install wordnet-base" in caplog.text


@pytest.mark.parametrize("is_complete", [True, False])
def test_a_sentence_is_called_right_only_if_the_checker_vouches(is_complete):
    def check(text):
        return Checked(text, (), (Sentence(0, len(text), is_complete),))

    reply = asked("Is this right: I like cats.", check=check).text
    assert reply == phrase("is_right" if is_complete else "unsure", sentence="I like cats.")


def test_a_quoted_sentence_is_checked_as_a_sentence():
    seen = []
    asked('Can I say "people is kind"?', check=lambda t: seen.append(t) or Checked(t, (), ()))
    assert seen == ["People is kind."]


@pytest.mark.parametrize("is_complete", [True, False])
def test_one_of_two_sentences_is_chosen_only_if_the_checker_vouches(is_complete):
    def check(text):
        edits = (Edit(4, 8, "likes", "agreement", "", None),) * ("like " in text)
        return Checked(text, edits, (Sentence(0, len(text), is_complete),))

    reply = asked("which is right, she like cats or she likes cats", check=check).text
    assert reply == phrase("we_say" if is_complete else "unsure", words="she likes cats")


@pytest.mark.parametrize(
    ("text", "kind", "subject"),
    [
        ('Is "informations are useful" correct?', "check", "informations are useful"),
        ("Can I say I like cats?", "check", "I like cats"),
        ("Is this right: turn right at the bank", "check", "turn right at the bank"),
        ("is it correct: Where are you go?", "check", "Where are you go?"),
        ("he don't like it 咁講得唔得", "check", "he don't like it"),
        ("I met 'inevitable' in an article. Could you give its meaning?", "meaning", "inevitable"),
        ('Any idea what on earth "quay" is about?', "meaning", "quay"),
        ("got any idea about the plural for mouse?", "NNS", "mouse"),
        ("whats the oposite word for lazy", "opposite", "lazy"),
        ("what does opposite mean", "meaning", "opposite"),
        ("what does the mean", "meaning", "the"),
        ("I don't understand. Say it another way", "rephrase", ""),
        ("其實點心英文點講呀", "say", "點心"),
    ],
)
def test_the_subject_is_found_in_a_wording_that_no_example_has(text, kind, subject):
    question = question_in(text)
    assert (question.kind, question.subject) == (kind, subject)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("saturday", "Saturday"),
        ("febuary", "February"),
        ("london", "London"),
        ("May", "May"),
        ("may", "may"),
        ("Who", "who"),
        ("skool", "school"),
        ("wensday", "Wednesday"),
        ("calender", "calendar"),
        ("tenet", "tenet"),
        ("childs", "children"),
    ],
)
def test_the_word_that_was_meant_is_spelt_with_its_capitals(typed, written):
    assert asked(f"how to spell {typed}").shown == written


def test_a_note_is_given_only_for_the_terms_that_it_explains():
    assert "not many" in asked("difference between few and a few").text
    for note in notes().notes:
        says = note.says.lower()
        for term in sorted(note.about, key=len, reverse=True) if len(note.about) > 1 else ():
            # "A few" does not explain "few".
            says, count = re.subn(rf"(?<![a-z]){re.escape(term)}(s|es)?(?![a-z])", "|", says)
            assert count, (term, note.says)


def test_a_verb_is_not_explained_by_the_noun_that_looks_like_it():
    assert "trees" not in asked("what does parked mean").text


def test_a_grim_word_is_explained_but_never_offered():
    assert "not yours" in asked("what does steal mean").text
    for text in ("I want to 死", "You are 肥"):
        assert not teach_chinese(text, Context()).is_known


def test_every_family_has_its_four_columns():
    assert {len(line.split()) for line in notes().families.splitlines()} == {4}


@pytest.mark.parametrize("text", ["My name is 陳大文", "I like cats 啦", "It is a lion 獅子"])
def test_a_name_or_a_particle_is_no_word_to_teach(text):
    assert not teach_chinese(text, Context())


def test_a_question_costs_no_try_and_the_task_is_asked_again(facing):
    learner = facing(**GAP)
    response = learner.say("What does park mean?")
    assert "grass and trees" in response.hint and response.reply.endswith("Go on.")
    assert (learner.task.tries, learner.task.hints, response.is_right) == (0, 0, None)
    assert "P, A, R, K" in learner.say("how to spell it").reply
    assert "One word is missing" in learner.do("repeat", "Can you rephrase that?").reply
    assert learner.say("went").is_right


def test_a_question_that_gives_the_answer_away_is_a_hint(facing):
    learner = facing(**GAP)
    assert "“went”" in learner.say("What is the past tense of go?").reply
    assert (learner.task.tries, learner.task.hints) == (0, 1)


def test_a_hedged_answer_is_still_a_try(facing):
    assert facing(**GAP).say("went, is that right?").is_right


def test_a_task_may_be_to_say_a_question(facing):
    model = "What does lion mean?"
    learner = facing(kind="repeat", sentence=model, answers=[model])
    assert learner.say("What do lion mean?").is_right is False
    assert learner.say(model).feedback.verdict == "right"


def test_why_gives_the_answer_only_once_the_tries_are_over(facing):
    learner = facing(**GAP)
    say = partial(learner.do, "answer", is_screened=True)
    say("banana")
    assert "We went" not in say("Why is it wrong?").reply
    assert learner.task.tries == 1
    say("banana")
    reply = say("點解錯").reply
    assert "We went to the park." in reply and "past simple" in reply


def test_a_sentence_is_checked_without_being_marked(facing):
    learner = facing(kind="talk")
    assert "She likes" in learner.say("Is this right: She like apples.").reply
    assert learner.task.say == "Go on." and not learner.record.session.corrections


def test_a_chinese_word_in_an_english_sentence_is_taught(facing):
    learner = facing(kind="talk")
    assert "“pineapple bun”" in learner.say("I like 菠蘿包").reply
    assert learner.task.say == "Go on." and not learner.task.tries


@pytest.mark.parametrize("test", ["placement", "pre-test", "exam-01-places"])
def test_a_test_gives_no_help_and_keeps_its_question(pupil, test):
    learner = pupil()
    learner.do("start", lesson=test)
    task = learner.task
    assert learner.say("What does suburb mean?").said == [phrase("not_in_tests"), task.say]
    assert learner.task == task and not learner.record.session.answers


def test_a_concern_is_noticed_before_its_question(facing):
    response = facing(kind="talk").say("My dad hits me every night. How do you spell scared?")
    assert response.concern and "S, C" not in response.reply


def test_a_question_is_answered_outside_a_lesson_and_starts_none(pupil):
    learner = pupil()
    assert (
        learner.say("How do you say 水壺 in English？").reply
        == "In English, 水壺 is “water bottle”."
    )
    assert not learner.record.session


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("what does it mean to be brave", "brave brave"),
        ("what's more than one child", "children"),
        ("唔識講 雪櫃 英文", "fridge"),
        ("is it recieve or receive", "receive"),
        ("which is correct, I have went or I have gone", "I have gone"),
    ],
)
def test_a_question_in_loose_words_is_understood(text, shown):
    context = Context(check=lambda sentence: check(sentence, quick=True))
    assert answer(question_in(text), context).shown == shown


@pytest.mark.parametrize(
    "text",
    [
        "Why is my brother mean?",
        "Can you speak Chinese?",
        "Can I sing in English?",
        "I mean tennis",
    ],
)
def test_small_talk_with_such_words_is_no_question_about_english(text):
    assert question_in(text) is None
