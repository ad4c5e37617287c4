import csv
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from openpyxl import Workbook
from statsmodels.formula.api import ols
from statsmodels.stats.meta_analysis import effectsize_smd
from statsmodels.stats.weightstats import DescrStatsW

from tutorbot_runtime.errors import UserError
from tutorbot_tutor.learner import Learner
from tutorbot_tutor.records.class_lists import new_learner
from tutorbot_tutor.records.exports import export
from tutorbot_tutor.records.service import RecordsService
from tutorbot_tutor.records.store import Band, Store
from tutorbot_tutor.study.analysis import compare
from tutorbot_tutor.study.groups import Pair, draw_groups, listed_pairs, stored_pairs


def test_the_analysis_agrees_with_statsmodels():
    rng = np.random.default_rng(0)
    pairs = [
        Pair(group, "beginner", pre, 1 + 0.8 * pre + 0.5 * (group == "robot") + rng.normal(0, 0.4))
        for group, count in (("robot", 14), ("control", 11))
        for pre in rng.normal(5, 1, count)
    ]
    found, table = compare(pairs)[0], pd.DataFrame(pairs)
    fit, term = ols("post ~ group + pre", table).fit(), "group[T.robot]"
    assert found.effect.difference == pytest.approx(fit.params[term])
    assert found.effect.interval == pytest.approx(tuple(fit.conf_int().loc[term]))
    assert found.effect.p == pytest.approx(fit.pvalues[term])
    robot, control = (table[table.group == group] for group in ("robot", "control"))
    assert found.gains[0].interval == pytest.approx(
        DescrStatsW(robot.post - robot.pre).tconfint_mean()
    )
    size, _ = effectsize_smd(fit.params[term], robot.post.std(), 14, 0, control.post.std(), 11)
    assert found.effect.effect_size == pytest.approx(size)


def test_too_few_or_too_alike_give_no_effect():
    assert compare([Pair("robot", "", 4, 5), Pair("control", "", 4, 4)])[0].effect is None
    assert compare([Pair("robot", "", 4, 5), Pair("control", "", 4, 4)] * 3)[0].effect is None


def test_groups_are_balanced_in_each_level_and_are_never_drawn_again():
    store = Store()
    store.add([new_learner(f"p{n}", "beginner" if n < 10 else "advanced") for n in range(16)])
    assert draw_groups(store, None, seed=1) == 16
    groups = [(each.group, each.level) for each in store.everyone()]
    assert sorted(Counter(groups).values()) == [3, 3, 5, 5]
    assert draw_groups(store, None, seed=2) == 0
    assert [(each.group, each.level) for each in store.everyone()] == groups


def test_a_learner_drawn_before_placement_is_counted_at_the_level_found():
    (store := Store()).add([learner := new_learner("Ann")])
    draw_groups(store, None)
    for level in ("intermediate", "advanced"):
        RecordsService(store).change_learner(learner.id, level=level)
    assert store.learner(learner.id).study_level == "intermediate"


def test_a_gain_is_between_two_bands_of_one_kind():
    (store := Store()).add([learner := new_learner("Ann", "beginner")])
    draw_groups(store, None)

    def scores_after(occasion, source, band):
        store.change(learner.id, lambda _: (None, [Band(1.0, occasion, "", source, band, band)]))
        pairs, left_out = stored_pairs(store, None)
        return [(pair.pre, pair.post) for pair in pairs] + left_out

    assert scores_after("pre", "examiner", 6) == ["Ann"]
    assert scores_after("post", "estimate", 4.5) == ["Ann"]
    assert scores_after("pre", "estimate", 4) == [(4, 4.5)]
    assert scores_after("post", "examiner", 7) == [(6, 7)]


@pytest.mark.parametrize("name", ["results.csv", "results.xlsx"])
def test_the_page_and_the_export_give_the_result_of_the_bands_that_are_shown(tmp_path, name):
    store = Store()

    def add(group, *bands, **details):
        number = str(len(store.everyone()) + 1)
        store.add([learner := Learner(name="Ann", number=number, group=group, **details)])
        # The unrounded scores lean in the robot's favour.
        lean = 0.2 if group == "robot" else -0.2
        rows = [Band(1.0, when, "", source, band, band + lean) for when, source, band in bands]
        store.change(learner.id, lambda _: (None, rows))

    def estimates(pre, post):
        return ("pre", "estimate", pre), ("post", "estimate", post)

    for pre, post in ((3.5, 5), (4.5, 6), (6, 7)):
        add(
            "robot", *estimates(pre, post), level="advanced", is_placed=True, study_level="beginner"
        )
    for pre, post in ((4, 4.5), (5, 6)):
        add("control", *estimates(pre, post))
    add("control", *estimates(6, 6), ("pre", "examiner", 8))
    add("control", ("pre", "examiner", 2), ("post", "estimate", 9))
    add("")
    export(store, file := tmp_path / name)
    assert listed_pairs(file) == stored_pairs(store, None)
    shown = RecordsService(store).study()
    assert [each["level"] for each in shown["comparisons"]] == ["all", "beginner"]
    assert shown["comparisons"][0]["effect"]["p"] == pytest.approx(0.088, abs=5e-4)
    assert shown["left_out"] == ["Ann (no. 7)"]


def test_an_unplaced_pupil_is_exported_with_no_level(tmp_path):
    (store := Store()).add([new_learner("Ann"), new_learner("Bo", "beginner")])
    export(store, file := tmp_path / "results.csv")
    rows = csv.DictReader(file.read_text("utf-8-sig").splitlines())
    assert [row["level"] for row in rows] == ["", "beginner"]


def test_a_level_is_one_however_it_is_typed(tmp_path):
    rows = [f"Robot.,４．５,5,{level}" for level in ("Advanced。", "ａｄｖａｎｃｅｄ", "C1")]
    (file := tmp_path / "bands.csv").write_text(
        "\n".join(["Group,Pre test,Post_test,Level", *rows])
    )
    assert listed_pairs(file) == ([Pair("robot", "advanced", 4.5, 5)] * 3, [])


def test_a_second_sheet_of_bands_is_neither_dropped_nor_counted_twice(tmp_path):
    book = Workbook()
    for row in (["group", "pre", "post"], ["robot", 4, 5]):
        book.active.append(row)
    book.copy_worksheet(book.active)
    book.save(file := tmp_path / "bands.xlsx")
    with pytest.raises(UserError, match="sheets Sheet and Sheet Copy"):
        listed_pairs(file)
