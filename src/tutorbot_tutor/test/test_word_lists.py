import pytest
from openpyxl import Workbook

from tutorbot_runtime.errors import UserError
from tutorbot_tutor import course, planning
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.word_lists import make_lesson, read_words


@pytest.fixture
def lesson_of(tmp_path):
    def make(text):
        (file := tmp_path / "list.txt").write_text(text, newline="")
        make_lesson(read_words(file), "week 1", "beginner")
        return course.lesson("week 1")

    return make


WORDS = ["mooncake", "ice cream", "MTR", "no", "word"]


@pytest.mark.parametrize(
    "text",
    [
        "mooncake\nice cream\nMTR\nno\nword\n",
        "\ufeffmooncake \r\n\r\nice  cream\r\nMTR\r\nno\r\nword",
        "1. mooncake 月餅\n2. ice cream (雪糕)\n3. MTR\n4. no\n5. word",
        "mooncake, ice cream，MTR; no, word, mooncake",
        "Week 1\nWord,Chinese\nmooncake,月餅\nice cream,雪糕\nMTR,\nno,\nword,字\n",
    ],
)
def test_a_word_list_becomes_a_lesson_with_no_word_dropped(lesson_of, text):
    lesson_of(text)
    plan = planning.session_for(Learner(name="Ann"), "week 1", 0).plan
    assert [each.word for each in course.lesson("week 1").words] == WORDS
    assert {each.word for each in plan if each.word and each.kind != "talk"} == set(WORDS)


@pytest.mark.parametrize(
    "text",
    [
        "apple (n.) 蘋果\nbank 銀行；河岸\n",
        "1. apple n. 蘋果\r\n2. bank (n., v.) 銀行、河岸\r\n",
        "apple,n.,蘋果\nbank [noun] (銀行；河岸)\n",
        "apple（名詞）蘋果, bank n.銀行, bank 河岸, apple 蘋果",
        "Module 2 Lesson 4\nOn the street\n1. apple [ˈæp(ə)l] 蘋果\n2. bank /bank/ n. 銀行；河岸",
        "第三課\napple\tˈæpəl\t蘋果\tI ate an apple.\nbank\tbæŋk\t銀行\t河岸",
        "1 apple 蘋果\n2 bank 銀行；河岸",
        "蘋果 apple\n銀行；河岸,bank",
        "Week 2: apple 蘋果, bank 銀行、河岸",
        "apple 蘋果 bank 銀行；河岸",
        "Unit,單字,音標,中文\n1,apple,/ˈæpl/,n. 蘋果\n,Unit 2,,\n2,bank /bæŋk/,,銀行；河岸",
        "Word,Translation\napple (n.),蘋果\nbank,銀行；河岸\n",
        "單字\t詞性\t意思\napple\tn.\t蘋果\nbank\tn.\t銀行\nbank\tn.\t河岸\n",
    ],
)
def test_a_word_list_keeps_every_meaning_and_no_tag_or_header(lesson_of, text):
    lesson_of(text)
    words = [(each.word, each.traditional) for each in course.lesson("week 1").words]
    assert words == [("apple", "蘋果"), ("bank", "銀行；河岸")]


def test_every_word_of_a_list_is_practised_even_if_the_lstm_lacks_it(lesson_of, pupil):
    lesson_of("apple\nH2O\nphotosynthesis\n")
    learner = pupil()
    heard = [learner.do("start", lesson="week 1").reply]
    while learner.task:
        heard.append(learner.do("skip").reply)
    said = " ".join(heard).lower()
    assert [word for word in ("apple", "h2o", "photosynthesis") if word not in said] == [], said


def test_each_of_the_teachers_meanings_is_shown_and_then_tested(lesson_of, pupil):
    meanings = {"kite": "風箏", "flag": "旗", "rope": "繩", "tent": "帳篷", "foal": "a baby horse"}
    lesson_of("\n".join(f"{word} - {meaning}" for word, meaning in meanings.items()))
    learner, shown, tested = pupil(), {}, {}
    learner.do("start", lesson="week 1")
    while task := learner.task:
        if task.kind == "repeat" and task.cue:
            shown[task.sentence] = task.cue
            assert task.cue in task.say
        if task.kind == "meaning":
            tested[task.answers[0]] = task.cue
            assert task.word in shown
        learner.do("skip")
    assert shown == tested == meanings


def test_a_word_list_from_a_phone_has_plain_words(lesson_of):
    lesson_of("o’clock\ncafe\u0301\nＴ－shirt\u200b\n")
    assert [each.word for each in course.lesson("week 1").words] == ["o'clock", "café", "T-shirt"]


@pytest.mark.parametrize(
    ("line", "word", "meaning"),
    [
        ("X-ray X光", "X-ray", "X光"),
        ("X-ray\tX光", "X-ray", "X光"),
        ("X光 X-ray", "X-ray", "X光"),
        ("DVD光碟", "DVD", "光碟"),
        ("he/she/it 他／她／它", "he/she/it", "他／她／它"),
        ("unit 單位", "unit", "單位"),
        ("play (the piano) 彈（鋼琴）", "play (the piano)", "彈（鋼琴）"),
        ("foal - a baby horse", "foal", "a baby horse"),
        ("foal\ta baby horse, or donkey", "foal", "a baby horse, or donkey"),
        ('foal,"a baby horse, or donkey"', "foal", "a baby horse, or donkey"),
        ("a baby\xa0horse\tfoal", "foal", "a baby horse"),
        ("foal\ta baby horse\tanimals", "foal", "a baby horse"),
        ("Term,Definition\nfoal,colt", "foal", "colt"),
    ],
)
def test_a_word_is_parted_from_its_meaning_in_the_right_place(lesson_of, line, word, meaning):
    assert [(each.word, each.chinese("en")) for each in lesson_of(line).words] == [(word, meaning)]


@pytest.mark.parametrize(
    ("text", "chinese"),
    [
        ('foal,"a baby\nhorse"\nkite,風箏\nflag,旗', ""),
        ("foal\ta baby horse\0\nkite\t風箏\nflag\t旗", ""),
        ("foal\ta baby horse\t小馬\nkite\t\t風箏\nflag\tcloth on a pole\t旗", "小馬"),
        ("foal,小馬,a baby horse\nkite,風箏,\nflag,旗,\n,,\n,,", "小馬"),
    ],
)
def test_a_definition_among_chinese_meanings_is_no_word(lesson_of, text, chinese):
    words = lesson_of(text).words
    found = {each.word: each.traditional for each in words}
    assert found == {"foal": chinese, "kite": "風箏", "flag": "旗"}
    assert words[0].definition == "a baby horse"


@pytest.mark.parametrize("text", ["huge\tvery big\ntiny\tsmall", "huge,very big,大\ntiny,small,小"])
def test_two_columns_that_may_both_be_words_are_not_guessed_at(lesson_of, text):
    with pytest.raises(UserError, match="'very big' may be the meaning of 'huge'"):
        lesson_of(text)
    header = "word\tmeaning" if "\t" in text else "word,meaning,chinese"
    assert [each.definition for each in lesson_of(f"{header}\n{text}").words] == [
        "very big",
        "small",
    ]


@pytest.mark.parametrize(
    "text", ["foal,a baby horse\ncat,\nhen,", "foal,a baby horse,ok\nhen,雞,ok"]
)
def test_a_definition_on_only_some_rows_is_not_taken_for_a_word(lesson_of, text):
    with pytest.raises(UserError, match="'a baby horse' may be the meaning of 'foal'"):
        lesson_of(text)


@pytest.mark.parametrize(
    "text",
    [
        "cat, dog\ngo to bed, hen",
        "cat\t貓\tdog\t狗\ngo to bed\t睡\then\t雞",
        "cat\t貓\tI like my cat.\ndog\t狗\tIt is a dog.\ngo to bed\t睡\nhen\t雞",
    ],
)
def test_neither_a_second_word_nor_an_example_is_a_definition(lesson_of, text):
    words = {each.word: each.definition for each in lesson_of(text).words}
    assert words == dict.fromkeys(["cat", "dog", "go to bed", "hen"], "")


def test_every_sheet_gives_its_words_and_what_is_skipped_is_named(tmp_path):
    book = Workbook()
    for row in (["Unit 1"], ["kite", "風箏"]):
        book.active.append(row)
    for row in (["Word", "Meaning"], ["flag", "旗"]):
        (book["Two"] if "Two" in book else book.create_sheet("Two")).append(row)
    book.create_sheet("Notes").append(["Made by Ms Ho"])
    book.save(file := tmp_path / "list.xlsx")
    listed = read_words(file)
    assert [(each.word, *each.chinese) for each in listed.words] == [
        ("kite", "風箏"),
        ("flag", "旗"),
    ]
    assert listed.skipped == [
        "sheet Sheet, line 1: Unit 1",
        "sheet Notes: it has no header and no meanings",
    ]
