import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutorbot_language.encoders import ENCODERS, make_encoder
from tutorbot_language.encoders.base import NotFittedError
from tutorbot_language.encoders.hashed import HashedEncoder
from tutorbot_language.encoders.pretrained import ENGLISH, MULTILINGUAL
from tutorbot_language.encoders.transformer import transformer
from tutorbot_language.text import words
from tutorbot_runtime.errors import UserError

CORPUS = [
    *("拿起红色方块", "放下蓝色圆柱", "抓取红色方块", "放置蓝色圆柱到桌面", "移动到门口"),
    *("走到窗边", "打开抽屉", "关闭抽屉", "拿起蓝色方块", "放下红色圆柱"),
]


def test_the_hashed_encoder_meets_its_three_conditions_whatever_the_salt():
    for salt in range(300):
        encoder = HashedEncoder(salt=salt).fit(CORPUS)
        similarity, vectors = encoder.similarity, encoder.encode_batch(CORPUS)
        assert (
            similarity("拿起红色方块", "抓取红色方块") - similarity("拿起红色方块", "打开抽屉")
            > 0.3
        )
        assert vectors.shape == (10, 64)
        assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
        alike = similarity("移动到门口", "走到窗边")
        assert alike > similarity("移动到门口", "拿起红色方块")
        assert alike > similarity("走到窗边", "拿起红色方块")


def test_each_word_adds_its_idf_at_one_position_and_subtracts_it_at_another():
    vector = HashedEncoder().fit(["a b", "a", "a c"]).encode("A b")
    rare = math.log(4 / 2) + 1
    expected = np.array([-rare, -1, 1, rare]) / math.sqrt(2 + 2 * rare**2)
    assert np.sort(vector[vector != 0]) == pytest.approx(expected)


def test_a_words_two_positions_are_not_always_neighbours_and_depend_on_the_salt():
    places = {
        tuple(np.flatnonzero(HashedEncoder(salt=s).fit(["a"]).encode("a"))) for s in range(40)
    }
    assert len({second - first for first, second in places}) > 10


def test_unseen_words_and_digits_count():
    encoder = HashedEncoder().fit(CORPUS)
    assert encoder.similarity("不要拿起红色方块", "拿起红色方块") < 0.9
    assert encoder.similarity("移动1", "移动2") < 0.9


@given(st.text(max_size=30).filter(words), st.sampled_from(["hashed", "tfidf"]))
def test_any_word_at_all_gives_a_unit_vector(text, name):
    assert np.linalg.norm(make_encoder(name).fit(CORPUS).encode(text)) == pytest.approx(1, 1e-4)


@pytest.mark.parametrize(("name", "cosine"), [("ids", 0.4924), ("onehot", 0.7746)])
def test_the_reference_cosines(name, cosine):
    encoder = make_encoder(name).fit(["我是中國人"])
    assert round(encoder.similarity("我是中國人", "我是人"), 4) == cosine


def test_ids_count_from_one_and_pad_with_zero():
    encoder = make_encoder("ids").fit(["我是中國人"])
    assert encoder.encode("我是人").tolist() == [1, 2, 5, 0, 0]
    assert encoder.encode("我是一个中國人").tolist() == [1, 2, 6, 6, 3, 4, 5]


@pytest.mark.parametrize("name", ENCODERS.names)
def test_encoding_before_fitting_is_an_error(name):
    with pytest.raises(NotFittedError):
        make_encoder(name).encode("wave")


def test_an_unknown_encoder_is_refused_by_name():
    with pytest.raises(UserError, match=r"'bert': choose from .*ids"):
        make_encoder("bert")


@pytest.mark.parametrize("name", ["neural", "fused"])
@pytest.mark.parametrize(
    ("text", "synonym", "unrelated"),
    [("go backward", "reverse", "eat an apple"), ("走去門口", "walk to the door", "nod your head")],
)
def test_a_pretrained_encoder_knows_synonyms_that_share_no_word(name, text, synonym, unrelated):
    encoder = make_encoder(name).fit([text, synonym, unrelated])
    assert encoder.similarity(text, synonym) > encoder.similarity(text, unrelated) + 0.2


@pytest.mark.parametrize(("model", "cosine"), [(ENGLISH, 0.2903), (MULTILINGUAL, 0.2109)])
def test_a_converted_model_agrees_with_the_original(model, cosine):
    # The cosines are those of sentence-transformers in float32.
    texts = [
        "open the drawer",
        "could you walk over to the window and then wave at all of the children",
    ]
    first, second = (transformer(model).layers(text)[-1] for text in texts)
    found = first @ second / np.linalg.norm(first) / np.linalg.norm(second)
    assert found == pytest.approx(cosine, abs=0.01)
