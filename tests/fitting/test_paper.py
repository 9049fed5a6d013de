"""The PRO paper's own analysis, from the reconstructed counts."""

from functools import cache
from pathlib import Path

import pytest

import whichone
from whichone.profiles import find_profile

PAPER = Path(__file__).parents[2] / "data" / "paper"

# Tables 2 and 5, by held-out condition: c of the non-deterministic IA, c of the modified IA, PRO's c and e.
TABLES = {
    "exp1_en": {
        "colour-or-size": [0.8799, 0.8454, 0.8777, -0.0449],
        "size-only": [0.9376, 0.9180, 0.8473, -0.0789],
        "colour-only": [0.8916, 0.7867, 0.8664, -0.0510],
    },
    "exp1_nl": {
        "colour-or-size": [0.8389, 0.7969, 0.8360, -0.0786],
        "size-only": [0.9240, 0.8944, 0.8122, -0.0911],
        "colour-only": [0.8381, 0.7164, 0.8161, -0.0631],
    },
    "exp2_en": {
        "colour-or-type": [0.3136, 0.1914, 0.1864, 0.1272],
        "type-only": [0.4859, 0.2477, 0.2065, 0.1508],
        "colour-only": [0.3997, 0.2125, 0.1932, 0.1451],
    },
    "exp2_nl": {
        "colour-or-type": [0.2507, 0.1563, 0.1503, 0.1004],
        "type-only": [0.3601, 0.2051, 0.1602, 0.0953],
        "colour-only": [0.3045, 0.1679, 0.1834, 0.0604],
    },
}
MODELS = ["ia-nondeterministic", "ia-modified", "pro"]


@cache
def compared(experiment):
    comparison = whichone.compare(PAPER / f"{experiment}.jsonl", models=MODELS, fix={"lapse": 0})
    return {each.model: each for each in comparison.models}


@pytest.mark.parametrize("experiment", TABLES)
def test_tables_2_and_5(experiment):
    for folds in zip(*(compared(experiment)[model].folds for model in MODELS), strict=True):
        found = [fold.parameters["preferences"]["colour"] for fold in folds] + [
            folds[-1].parameters["eagerness"]
        ]
        assert found == pytest.approx(TABLES[experiment][folds[0].held_out[0]], abs=1.5e-4)
    assert list(compared(experiment)) == MODELS[::-1]


def test_table_6_in_english():
    pro, modified = (compared("exp2_en")[model] for model in ("pro", "ia-modified"))
    assert pro.bic == pytest.approx(41.93, abs=0.005)
    # The paper predicts from its parameters as rounded, which moves the modified IA's likelihood by 2%.
    assert (pro.likelihood, modified.likelihood) == pytest.approx((8.25e-7, 1.37e-21), rel=0.025, abs=0)
    assert (pro.bayes_factor, modified.bayes_factor) == pytest.approx((1, 1.86e13), rel=0.025)


def test_observed_and_predicted_proportions():
    fold = compared("exp1_en")["pro"].folds[1]
    c, e = 0.8473, -0.0789
    assert [(each.described, each.count) for each in fold.proportions] == [
        (["colour", "size"], 264),
        (["size"], 53),
    ]
    assert fold.proportions[0].observed == 264 / 317
    assert [each.predicted for each in fold.proportions] == pytest.approx([c + e, 1 - c - e], abs=2e-4)


@pytest.mark.parametrize("experiment", TABLES)
def test_the_shipped_profiles_are_these_fits(experiment):
    shipped = find_profile(f"paper-{experiment.replace('_', '-')}", "en").models.pro
    found = whichone.fit(PAPER / f"{experiment}.jsonl").parameters
    assert found["lapse"] == 0
    assert shipped.preferences == pytest.approx(found["preferences"], abs=1e-4)
    assert shipped.eagerness == pytest.approx(found["eagerness"], abs=1e-4)


def test_learned_predicts_unseen_speakers_of_tuna(shared_data):
    trials = shared_data / "corpora" / "tuna_furniture.jsonl"
    [learned] = whichone.compare(trials, by="speaker", models=["learned"]).models
    assert learned.log_likelihood_per_trial > -2.20
    assert learned.accuracy > 0.42
