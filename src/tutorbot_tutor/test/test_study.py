from collections import Counter

import numpy as np
import pandas as pd
import pytest
from statsmodels.formula.api import ols
from statsmodels.stats.meta_analysis import effectsize_smd
from statsmodels.stats.weightstats import DescrStatsW

from tutorbot_tutor.office import Office
from tutorbot_tutor.records.class_lists import new_learner
from tutorbot_tutor.records.store import Band, Store
from tutorbot_tutor.study.analysis import compare
from tutorbot_tutor.study.groups import Pair, draw_groups, stored_pairs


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
        Office(store).change_learner(learner.id, level=level)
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
