"""Each model's fit finds the parameters that made the trials."""

import numpy as np
import pytest

import whichone
from benchmarks.simulation import simulate
from whichone.contract.profile import Profile
from whichone.fitting.corpus import load_corpus
from whichone.fitting.estimation import FAMILIES
from whichone.fitting.family import differences
from whichone.fitting.fixing import flattened
from whichone.fitting.outcomes import Outcomes
from whichone.speaker.models import configure

pytestmark = pytest.mark.filterwarnings("error")

ATTRIBUTES = ["colour", "size", "type"]
PREFERENCES = {"preferences": {"colour": 0.35, "size": 0.15, "type": 0.5}}
COSTS = {"costs": {"colour": 0.1, "size": 0.4, "type": -0.2}}
KNOWN = {
    "pro": PREFERENCES | {"eagerness": -0.1, "eagerness_with_type": 0.2},
    "ia-modified": PREFERENCES,
    "ia-nondeterministic": PREFERENCES,
    "rsa": COSTS | {"rationality": 3},
    "rsa-mirage": COSTS | {"rationality": 3, "mirage_mass": 0.4},
    "rsa-continuous": {
        "rationality": 12,
        "costs": {"colour": 0.02, "size": 0.05, "type": -0.05},
        "reliability": {"colour": 0.95, "size": 0.75, "type": 0.85},
    },
}


def style(share, colour, size, kind, informative):
    said = {"colour": {"said": colour}, "size": {"said": size, "rules_out": 1}, "type": {"said": kind}}
    return {"share": share, "attributes": said, "informative": informative}


@pytest.mark.parametrize("model", KNOWN)
def test_recovers_the_parameters(model):
    fit = whichone.fit(
        simulate(model, KNOWN[model], ATTRIBUTES, scenes=60, each=150, distractors=3), model=model
    )
    assert not fit.unidentified
    assert fit.parameters["lapse"] < 0.02
    for name, value in flattened(KNOWN[model]).items():
        estimate = fit.estimates[name]
        low, high = estimate.interval
        assert low < estimate.value < high
        assert abs(estimate.value - value) < high - low < max(0.2, 0.3 * abs(value)), name


def test_recovers_a_mixture_of_styles():
    known = {"styles": [style(0.7, 2, -2, 2, 3), style(0.3, -2, 1, -1, 0.5)]}
    trials = simulate("learned", known, ATTRIBUTES, scenes=60, each=150, distractors=6)
    fit = whichone.fit(trials, model="learned", fix={"styles": 2, "lapse": 0})
    found = sorted(fit.parameters["styles"], key=lambda each: -each["share"])
    assert [each["share"] for each in found] == pytest.approx([0.7, 0.3], abs=0.05)
    assert [each["informative"] for each in found] == pytest.approx([3, 0.5], abs=0.6)
    assert [each["attributes"]["colour"]["said"] for each in found] == pytest.approx([2, -2], abs=0.6)
    truth = whichone.evaluate(trials, model="learned", parameters=known)
    assert 0 < fit.log_likelihood - truth.log_likelihood < 30


def test_recovers_the_lapse():
    trials = simulate("pro", KNOWN["pro"], ATTRIBUTES, scenes=40, each=80)
    at_random = simulate("learned", {"styles": [{}]}, ATTRIBUTES, scenes=40, each=20, seed=1)
    low, high = whichone.fit(trials + at_random).estimates["lapse"].interval
    assert 0.15 < low < 0.21
    assert 0.19 < high < 0.25


@pytest.mark.parametrize("model", ["rsa", "rsa-mirage", "rsa-continuous", "learned"])
def test_the_derivatives_are_those_of_the_serving_speaker(model):
    trials = simulate("rsa", {"rationality": 1}, [*ATTRIBUTES, "pattern"], scenes=8, each=3)
    trials.append(
        {"target": {"traits": ["wet", "old"]}, "distractors": [{"traits": ["wet"]}], "described": ["traits"]}
    )
    default = configure(model, Profile(), None, "en")
    outcomes = Outcomes(load_corpus(trials).observations, default)
    family = FAMILIES[model](model, default.parameters, outcomes, {})
    point = next(family.starts()) + np.random.default_rng(0).uniform(-0.05, 0.05, len(family.free))

    def served(at):
        return outcomes.chances(family.speaker(at))

    assert family.chances(point) == pytest.approx(served(point), abs=1e-12)
    assert family.slopes(point) == pytest.approx(differences(served, point), abs=1e-4)


def test_styles_stay_close_where_people_speak_alike():
    trials = simulate("rsa", {"rationality": 2}, [*ATTRIBUTES, "pattern", "shape"], scenes=150)
    styles = whichone.fit(trials, model="learned").parameters["styles"]
    for name in styles[0]["attributes"]:
        assert np.ptp([each["attributes"][name]["said"] for each in styles]) < 1
