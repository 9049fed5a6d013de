from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.speaker.models import oracle
from tests.speaker.models.contrasts import NAMES, contrast, contrasts, from_rows, named, speaker, spoken
from whichone import WhichOneError
from whichone.contract import limits
from whichone.speaker.models import SPEAKERS, Contrast

pytestmark = pytest.mark.filterwarnings("error")


def by_name(values):
    return st.fixed_dictionaries(dict.fromkeys(NAMES, values))


def parameters(model, preference, eagerness, rationality, cost, probability, weight):
    if model == "learned":
        own = st.fixed_dictionaries(
            dict.fromkeys(["said", "rules_out", "rules_out_alike", "atypical"], weight)
        )
        of_subsets = dict.fromkeys(["distinguishing", "minimal", "informative"], weight)
        style = {
            "share": preference,
            "attributes": st.fixed_dictionaries({"colour": own}),
            "default_attribute": own,
        }
        return st.fixed_dictionaries(
            {"styles": st.lists(st.fixed_dictionaries(style | of_subsets), min_size=1, max_size=2)}
        )
    keys = {"preferences": by_name(preference)}
    if model.startswith("rsa"):
        keys = {
            "rationality": rationality,
            "costs": by_name(cost),
            "max_attributes": st.sampled_from([None, 2, 256]),
        }
    keys |= {
        "pro": {"eagerness": eagerness, "eagerness_with_type": eagerness},
        "ia-modified-eager": {"eagerness": eagerness, "eagerness_with_type": eagerness},
        "rsa-continuous": {"reliability": by_name(probability)},
        "rsa-mirage": {"mirage_mass": probability.map(lambda mass: min(mass, 1 - 1e-16))},
    }.get(model, {})
    return st.fixed_dictionaries(keys)


def ordinary(model):
    ranges = [(0.01, 10), (-1, 1), (0, 10), (-1, 1), (0, 1), (-3, 3)]
    return parameters(model, *(st.floats(*ends) for ends in ranges))


def extreme(model):
    ranges = [(1e-12, 1e12), (-1, 1), (0, 1e4), (-1e4, 1e4), (0, 1), (-1e3, 1e3)]
    return parameters(model, *map(st.sampled_from, ranges))


def wide(k, distractors, seed=0):
    random = Random(seed)
    rows = [random.randrange((1 << k) - 1) for _ in range(distractors)]
    return from_rows(sorted([*NAMES, *(f"x{number:03}" for number in range(k - len(NAMES)))]), rows)


def members(subset):
    return frozenset(index for index in range(subset.bit_length()) if subset >> index & 1)


def singles_out(scene, subset):
    return not oracle.fitting(scene, members(subset))


@pytest.mark.parametrize("model", oracle.ORACLES)
@settings(max_examples=40)
@given(scene=contrasts(), conditioned=st.booleans(), data=st.data())
def test_matches_the_oracle(model, scene, conditioned, data):
    configured = speaker(model, **data.draw(ordinary(model)))
    expected = oracle.ORACLES[model](model, scene, configured.parameters)
    if conditioned and model == "pro":
        expected = oracle.kept_short(scene, expected, configured.parameters)
    distinguishing = {said: chance for said, chance in expected.items() if not oracle.fitting(scene, said)}
    distribution = configured.speak(scene, conditioned=conditioned)
    if conditioned:
        assert distribution.conditioned == bool(distinguishing)
        expected = oracle.normalised(distinguishing or expected)
    for subset in range(1 << len(scene.fits)):
        assert distribution.probability(subset) == pytest.approx(expected.get(members(subset), 0), abs=1e-10)


@pytest.mark.parametrize("model", SPEAKERS)
@settings(max_examples=15)
@given(scene=contrasts(), data=st.data())
def test_the_order_of_the_objects_changes_nothing(model, scene, data):
    rows = [sum(1 << index for index in has) for has in oracle.objects(scene)]
    shuffled = from_rows(scene.attributes, data.draw(st.permutations(rows)))
    shuffled.atypical = scene.atypical
    first, second = (speaker(model).speak(each, conditioned=True) for each in (scene, shuffled))
    assert first.top(64) == second.top(64)
    assert first.sample(5, 1) == second.sample(5, 1)


@pytest.mark.parametrize("model", SPEAKERS)
@settings(max_examples=20)
@given(scene=contrasts() | st.just(wide(16, 40)), conditioned=st.booleans(), data=st.data())
def test_sums_to_one_at_the_bounds_of_the_parameters(model, scene, conditioned, data):
    distribution = speaker(model, **data.draw(extreme(model))).speak(scene, conditioned=conditioned)
    assert distribution.weights.min() >= 0
    assert distribution.weights.sum() / distribution.total == pytest.approx(1, abs=1e-9)
    listed, _ = distribution.top(3)
    assert listed
    if conditioned and distribution.conditioned:
        assert all(singles_out(scene, subset) for subset, _ in listed)


@pytest.mark.parametrize("model", ["rsa", "rsa-continuous", "rsa-mirage", "learned"])
def test_matches_the_oracle_where_tables_are_split(model):
    scene, configured = wide(9, 3), speaker(model)
    if model == "rsa-mirage":
        configured = speaker(model, max_attributes=2)  # the oracle is slow
    distribution = configured.speak(scene, conditioned=False)
    for said, chance in oracle.ORACLES[model](model, scene, configured.parameters).items():
        assert distribution.probability(sum(1 << index for index in said)) == pytest.approx(chance, abs=1e-10)


@pytest.mark.parametrize("model", SPEAKERS)
@pytest.mark.parametrize("scene", [Contrast([], [], 0, None), Contrast(["colour"], [0], 0, None)])
def test_without_distractors_nothing_is_said(model, scene):
    assert spoken(model, scene) == {"": 1}


@pytest.mark.parametrize("model", SPEAKERS)
def test_many_properties_and_objects(model):
    scene = wide(40, limits.OBJECTS - 1)
    distribution = speaker(model).speak(scene, conditioned=True)
    assert distribution.exact == (model in ("ia", "greedy"))
    listed, remaining = distribution.top(2)
    assert sum(chance for _, chance in listed) + remaining == pytest.approx(1)
    for subset, chance in listed:
        assert distribution.probability(subset) == pytest.approx(chance)
        left = scene.distractors
        for index in members(subset):
            left &= scene.fits[index]
        assert not left


def test_the_shortlist_keeps_what_is_needed_and_then_what_is_preferred():
    fillers = " ".join(f"x{number:02}" for number in range(20))
    scene = contrast(f"{fillers} size zone", f"{fillers} size", "")
    shortlist = speaker("pro").speak(scene, conditioned=True).properties
    assert [scene.attributes[index] for index in shortlist] == ["size", *fillers.split()[:14], "zone"]


def test_properties_that_rule_nothing_out_need_no_shortlist():
    fillers = " ".join(f"x{number:02}" for number in range(20))
    assert speaker("pro").speak(contrast(f"{fillers} zone", fillers), conditioned=True).exact


def test_a_greedy_set_longer_than_the_shortlist_is_the_one_description():
    everything = (1 << 17) - 1
    scene = from_rows([f"x{number:02}" for number in range(17)], [everything ^ 1 << i for i in range(17)])
    distribution = speaker("rsa").speak(scene, conditioned=True)
    assert (distribution.top(5), distribution.exact) == (([(everything, 1)], 0), False)


@pytest.mark.parametrize(
    ("model", "expected"), [("ia", "a b c"), ("greedy", "a b c"), ("full-brevity", "b c")]
)
def test_only_full_brevity_always_finds_the_shortest(model, expected):
    scene = contrast("a b c", "b", "b", "c", "c", "a b", "a c")
    assert spoken(model, scene, preferences={"a": 3, "b": 2, "c": 1}) == {expected: 1}


@pytest.mark.parametrize(
    ("model", "expected"), [("ia", "colour size type"), ("greedy", "size"), ("full-brevity", "size")]
)
def test_only_the_incremental_algorithm_adds_the_noun(model, expected):
    scene = contrast("age colour size type", "colour type", "")
    assert spoken(model, scene, preferences={"colour": 4, "size": 3, "age": 2, "type": 1}) == {expected: 1}


@settings(max_examples=40)
@given(contrasts())
def test_full_brevity_is_shortest(scene):
    [(subset, _)], _ = speaker("full-brevity").speak(scene, conditioned=True).top(1)
    lengths = [each.bit_count() for each in range(1 << len(scene.fits)) if singles_out(scene, each)]
    assert singles_out(scene, subset)
    assert subset.bit_count() == min(lengths)


@pytest.mark.parametrize("model", SPEAKERS)
def test_the_defaults_do_not_say_everything(model):
    scene = contrast("age colour material owner pattern shape size state", "age owner shape", "pattern size")
    [(subset, _)], _ = speaker(model).speak(scene, conditioned=True).top(1)
    assert named(scene, subset) == "colour"
    assert speaker(model).preference("colour") > speaker(model).preference("owner") > 0


@pytest.mark.parametrize(
    ("model", "wrong", "pointer"),
    [
        ("pro", {"eagerness": 2}, "/parameters/eagerness"),
        ("pro", {"preferences": {"colour": 0}}, "/parameters/preferences/colour"),
        ("pro", {"preferences": {"colour": 1, "Color": 2}}, "/parameters/preferences"),
        ("rsa", {"eagerness": 0}, "/parameters/eagerness"),
        ("rsa", {"rationality": float("nan")}, "/parameters/rationality"),
        ("rsa-mirage", {"mirage_mass": 1}, "/parameters/mirage_mass"),
        ("learned", {"styles": []}, "/parameters/styles"),
    ],
)
def test_wrong_parameters_are_pointed_at(model, wrong, pointer):
    with pytest.raises(WhichOneError) as caught:
        speaker(model, **wrong)
    assert caught.value.problem.errors[0].pointer == pointer
