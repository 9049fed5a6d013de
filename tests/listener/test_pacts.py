import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whichone.contract.errors import WhichOneError
from whichone.contract.pact import PactParameters
from whichone.contract.validation import validate
from whichone.listener.pacts import pact_scores, pact_work

DEFAULT = PactParameters()
NAMED = [(0, "the ice skater"), (1, "the rabbit with long ears"), (2, "the monk")]


def posterior(text, objects, mentions, parameters=DEFAULT):
    ids = [str(index) for index in range(objects)]
    scores = pact_scores(text, ids, mentions, parameters).log_weights
    return np.exp(scores - np.logaddexp.reduce(scores))


@pytest.mark.parametrize("objects", [3, 12, 10_000])
def test_a_repeated_name_resolves_in_a_scene_of_any_size(objects):
    assert posterior("The Ice-Skater!", objects, NAMED)[0] > 0.9


def test_a_shortened_name_resolves():
    assert posterior("the skater", 3, NAMED)[0] > 0.9


@pytest.mark.parametrize("text", ["the wizard", "the", "", "?!"])
def test_words_that_tell_nothing_resolve_nothing(text):
    assert posterior(text, 3, NAMED).max() < 0.6


def test_new_words_suggest_an_object_not_yet_mentioned():
    assert posterior("the wizard", 4, NAMED).argmax() == 3


@pytest.mark.parametrize(
    ("meant", "other", "text"),
    [
        ("die grüne Treppe", "der blaue Balken", "den GRÜNEN"),
        ("the starfish", "the starship", "the starfish"),
        ("room101", "room102", "room101"),
        ("красный крест", "синяя полоса", "красного"),
        ("那个跳舞的人", "那只兔子", "跳舞的"),
        ("नाचने वाला", "बैठा खरगोश", "नाचने"),
        ("🐇", "💃", "🐇"),
    ],
)
def test_any_words_in_any_script(meant, other, text):
    assert posterior(text, 2, [(0, meant), (1, other)])[0] > 0.55


@pytest.mark.parametrize("word", ["hellgrüne", "blalerina"])
def test_compounds_and_misspellings_count_for_something(word):
    mentions = [(0, "grüne ballerina"), (1, "blauer mönch")] * 3
    assert posterior(word, 2, mentions)[0] > posterior("zauberer", 2, mentions)[0] + 0.02


def test_a_word_that_has_moved_goes_with_its_later_object():
    mentions = [(0, "the bird")] * 3 + [(1, "the bird"), (0, "the vase")] * 8
    assert posterior("the bird", 2, mentions).argmax() == 1


def test_the_order_of_the_dialogue_decides_what_recency_means():
    in_turn = [(index, "it") for _ in range(4) for index in range(6)] + [(0, "it")]
    dwelling = [(index, "it") for index in reversed(range(6)) for _ in range(4)]
    assert posterior("it", 6, in_turn).argmin() == 0
    assert posterior("it", 6, dwelling).argmax() == 0


def test_experience_speaks_until_the_pair_settles_on_something_else():
    earlier = PactParameters(experience={"0": {"Cross": 9}, "1": {"bridge": 9}, "gone": {"tower": 9}})
    assert posterior("the cross", 2, [], earlier)[0] > 0.9
    assert posterior("the cross", 2, [(1, "the cross"), (0, "the plus")] * 5, earlier)[1] > 0.9


def test_familiar_words_are_those_of_the_pair_and_of_the_objects_present():
    earlier = PactParameters(experience={"a": {"cross": 1}, "gone": {"tower": 1}})
    evidence = pact_scores(
        "Take the GRÜNE zig-zag cross tower", ["a"], [(0, "the grüne zig zag bit")], earlier
    )
    assert evidence.familiar == {"the", "grune", "zig", "zag", "zigzag", "cross"}


def test_the_published_mixture_by_hand():
    parameters = PactParameters(method="mixture", experience={"a": {"red": 3, "cross": 1}, "b": {"blue": 2}})
    scores = pact_scores("red plus", ["a", "b"], [(0, "plus")] * 3, parameters).log_weights
    share = 0.1 * 3 / 6
    experience, pact = (3.9 * 0.9) / (4 + 4 * 0.9) ** 2, (0.1 * 3.1) / (3 + 4 * 0.1) ** 2
    expected = [(1 - share) * experience + share * pact, 0.9**2 / (2 + 4 * 0.9) ** 2]
    assert np.exp(scores) == pytest.approx(expected)


texts = st.text(max_size=12) | st.lists(st.sampled_from(["red", "reddish", "cross", "l"])).map(" ".join)


@settings(max_examples=60)
@given(
    texts,
    st.lists(st.tuples(st.integers(0, 3), texts), max_size=8),
    st.permutations(range(4)),
    st.sampled_from(["cues", "mixture"]),
)
def test_scores_are_finite_and_follow_their_objects(text, mentions, order, method):
    parameters = PactParameters(
        method=method, experience={"a": {"red": 2, "": 1}, "c": {}}, associations={"_red": {"b": 1}}
    )
    scores = pact_scores(text, "abcd", mentions, parameters).log_weights
    moved = [(order.index(index), words) for index, words in mentions]
    shuffled = pact_scores(text, ["abcd"[index] for index in order], moved, parameters).log_weights
    assert np.isfinite(scores).all()
    assert shuffled == pytest.approx(scores[order])


def test_the_work_bound_allows_for_a_profile_that_it_is_not_shown():
    earlier = PactParameters(experience={"a": {"red": 2}})
    assert pact_work(10, 3, DEFAULT) < pact_work(10, 3, earlier) < pact_work(10, 3) < pact_work(11, 4)


@pytest.mark.parametrize(
    ("block", "cause"),
    [
        ({"experience": {"a": {"red": -1}}}, "/experience/a/red"),
        (
            {"experience": dict.fromkeys("abcdef", dict.fromkeys(map(str, range(9_000)), 1))},
            "the limit is 50,000",
        ),
        ({"weights": {"recensy": 1}}, "Did you mean 'recency'"),
        ({"mixture": {"pact_smoothing": 0}}, "/mixture/pact_smoothing"),
    ],
)
def test_a_wrong_block_is_refused_with_its_cause(block, cause):
    with pytest.raises(WhichOneError, match=cause):
        validate(PactParameters, block)
