"""Ordinary large requests are served, and a stage that is too dear can be done without."""

import random

import pytest

import whichone
from benchmarks.operation.shapes import related
from benchmarks.operation.traffic import word
from whichone.contract import limits, work

STATES = "open locked wet dirty broken full hot sharp lit heavy shiny rusty striped cracked folded magic"


def test_a_catalogue_is_served_with_only():
    products = [
        {"type": "shirt", "colour": "blue" if number else "red", "size": "SML"[number % 3]}
        | {key: f"{word(number)} {key * 30}" for key in ("title", "blurb", "slug")}
        for number in range(limits.OBJECTS)
    ]
    reply = whichone.describe(objects=products, target=0, only=["type", "colour"])
    assert reply.descriptions[0].text == "the red shirt"
    assert "does not see ['blurb', 'slug']" in reply.warnings[0]


def test_many_objects_with_relations_are_served():
    assert whichone.describe(objects=related(limits.OBJECTS, 3), target=0).descriptions[0].distinguishing


def test_many_objects_with_many_booleans_are_labelled():
    rng = random.Random(0)
    patterns = rng.sample(range(2**16), limits.LABELLED_OBJECTS)
    boxes = [
        {"type": "box"} | {key: bool(bits >> place & 1) for place, key in enumerate(STATES.split())}
        for bits in patterns
    ]
    reply = whichone.label(objects=boxes)
    assert [each.distinguishing for each in reply.labels] == [True] * len(boxes)
    assert "'greedy' chose" in reply.warnings[0]


def test_a_stage_that_is_too_dear_is_left_and_the_request_goes_on():
    done = []
    with work.counted():
        with work.if_affordable():
            while True:
                work.charge(1000)
                done.append(1000)
        work.charge(work.RESERVE)
        with pytest.raises(whichone.WhichOneError, match="Split it"):
            work.charge(1)
    assert sum(done) == limits.WORK - work.RESERVE


def test_another_error_is_not_passed_over():
    with pytest.raises(whichone.WhichOneError, match="wrong"), work.counted(), work.if_affordable():
        raise whichone.WhichOneError("invalid_request", "wrong")
