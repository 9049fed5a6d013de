from collections import Counter
from math import sqrt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.speaker.models.contrasts import contrast, contrasts, speaker, spoken
from whichone.speaker.models import SPEAKERS

models = st.sampled_from(list(SPEAKERS))


@settings(max_examples=60)
@given(models, contrasts(), st.integers(1, 70))
def test_top_is_the_head_of_the_whole_list(model, scene, n):
    distribution = speaker(model).speak(scene, conditioned=False)
    everything, nothing = distribution.top(64)
    chances = [chance for _, chance in everything]
    assert nothing == 0
    assert chances == sorted(chances, reverse=True)
    assert 0 < min(chances) <= max(chances) <= 1
    assert sum(chances) == pytest.approx(1, abs=1e-12)
    listed, remaining = distribution.top(n)
    assert listed == everything[:n]
    assert remaining == pytest.approx(sum(chances[n:]), abs=1e-12)
    assert (remaining == 0) == (n >= len(everything))


def test_ties_go_to_the_shorter_and_then_by_name():
    found = spoken("rsa", contrast("a b c d", ""), default_cost=0)
    assert list(found) == "a,b,c,d,a b,a c,a d,b c,b d,c d,a b c,a b d,a c d,b c d,a b c d".split(",")  # noqa: SIM905


@pytest.mark.parametrize("model", ["pro", "ia-modified", "rsa", "rsa-continuous", "rsa-mirage", "learned"])
def test_rounding_does_not_break_ties(model):
    found = spoken(model, contrast("a b c d e f g h i j", "", "", ""))
    for length in range(1, 11):
        equals = [name for name in found if len(name.split()) == length]
        assert equals == sorted(equals)


@settings(max_examples=60)
@given(models, contrasts(), st.integers(0, 63))
def test_including_merges_sets_that_become_equal(model, scene, always):
    always &= (1 << len(scene.fits)) - 1
    distribution = speaker(model).speak(scene, conditioned=True)
    expected = Counter()
    for subset, chance in distribution.top(64)[0]:
        expected[subset | always] += chance
    assert dict(distribution.including(always).top(64)[0]) == pytest.approx(dict(expected))


@settings(max_examples=30)
@given(models, contrasts(), st.integers(0, 2**64 - 1))
def test_draws_follow_the_probabilities(model, scene, seed):
    distribution, n = speaker(model).speak(scene, conditioned=True), 4_000
    drawn = Counter(distribution.sample(n, seed))
    assert all(chance == distribution.probability(subset) > 0 for subset, chance in drawn)
    for subset, chance in distribution.top(64)[0]:
        assert abs(drawn[subset, distribution.probability(subset)] - n * chance) < 5 * sqrt(n * chance) + 2


def test_a_seed_always_gives_the_same_draws():
    scene = contrast("colour size", "")
    distribution = speaker("rsa", costs={}, default_cost=0).speak(scene, conditioned=True)
    # Random(42) gives .64, .03, .28, .22, .74, and each of the three sets has a third.
    assert [subset for subset, _ in distribution.sample(5, 42)] == [2, 1, 1, 1, 3]
