"""Cho and Maida (1992): their formula's figures, and their three theorems."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import whichone
from whichone.contract.listener import ListenerParameters
from whichone.listener.posterior import log_odds, outcome_of, posterior


def believed(products, focus=1.0, salience=None):
    odds = log_odds(np.log(products), np.asarray(focus))
    return posterior(odds, np.ones(len(products)) if salience is None else np.array(salience))


@pytest.mark.parametrize(
    ("products", "other", "expected"),
    [
        ([0.81, 0.27, 0.045], {}, [0.9109, 0.0790, 0.0101]),
        ([0.81, 0.27, 0.045], {"focus": [0.1, 0.9, 0.9]}, [0.1953, 0.7112, 0.0935]),
        ([0.9, 0.3], {"salience": [0.2, 0.8]}, [0.84, 0.16]),
        ([1, 1, 0.5], {"salience": [1, 3, 1]}, [0.25, 0.75, 0]),
    ],
)
def test_posteriors(products, other, expected):
    assert believed(products, **other) == pytest.approx(expected, abs=5e-5)


@pytest.mark.parametrize(
    ("probabilities", "outcome"),
    [
        ([0.91, 0.09], "resolved"),
        ([0.9, 0.1], "uncertain"),
        ([0.5, 0.25, 0.25], "uncertain"),
        ([0.52, 0.48], "ambiguous"),
    ],
)
def test_outcomes(probabilities, outcome):
    assert outcome_of(np.array(probabilities), ListenerParameters()) == outcome


CLASSES = {"colour": ["red", "green"], "shape": ["round", "square"], "size": ["large", "small"]}
SAID = "the large round red box"
scenes = st.lists(
    st.fixed_dictionaries({name: st.sampled_from(values) for name, values in CLASSES.items()}),
    min_size=2,
    max_size=6,
)
chances = st.floats(0.05, 0.95)


def matches(box):
    return [box[name] == values[0] for name, values in CLASSES.items()]


def likeliest(boxes, **listener):
    profile = {"format": 1, "name": "theorem", "models": {"listener": {"confusions": {}} | listener}}
    objects = [box | {"type": "box"} for box in boxes]
    return boxes[
        whichone.resolve(objects=objects, text=SAID, listener="cautious", profile=profile).candidates[0].id
    ]


@given(scenes, chances)
def test_theorem_1_a_speaker_without_false_beliefs_means_an_exact_match(boxes, match):
    exact = {name: values[0] for name, values in CLASSES.items()}
    assert likeliest([*boxes, exact], match=match, mismatch=0) == exact


@given(scenes, chances, chances)
def test_theorem_2_with_the_same_chances_throughout_the_most_matches_win(boxes, match, ratio):
    best = likeliest(boxes, match=match, mismatch=ratio * match)
    assert sum(matches(best)) == max(sum(matches(box)) for box in boxes)


@given(scenes, chances, chances, chances)
def test_theorem_3_ratios_that_fall_fast_enough_relax_one_class_after_another(boxes, match, first, fall):
    ratios = [first]
    while len(ratios) < len(CLASSES):
        ratios.append(fall * np.prod(ratios))
    confusions = {
        false: {true: ratio * match} for (true, false), ratio in zip(CLASSES.values(), ratios, strict=True)
    }
    best = likeliest(boxes, match=match, mismatch=0, confusions=confusions)
    dropped = next(count for count in range(4) if any(all(matches(box)[count:]) for box in boxes))
    assert all(matches(best)[dropped:])
