"""Work grows no faster than a scene. It is counted in calls, which a busy machine does not change."""

import cProfile

import pytest

import whichone
from benchmarks.operation.records import SHAPES, nested_rooms


def calls_to_resolve(request):
    with cProfile.Profile() as profile:
        whichone.resolve(**request)
    return sum(entry.callcount for entry in profile.getstats())


@pytest.mark.parametrize("shape", SHAPES)
def test_four_times_the_objects_take_at_most_five_times_the_calls(shape):
    first, small, large = (SHAPES[shape](count) for count in (3, 10, 40))
    if "texts" in small:
        first["texts"] = small["texts"] = large["texts"] = small["texts"][:2]
    whichone.resolve(**first)  # Loads the tables.
    for_small = calls_to_resolve(small)
    assert calls_to_resolve(large) < 5 * for_small


def test_the_viewer_s_own_room_is_found_among_ten_thousand_nested_ones():
    assert whichone.resolve(**nested_rooms(9990)).referents == ["lamp"]


def test_too_many_long_names_are_refused():
    names = [{"name": f"{index} " + "a b c " * 32} for index in range(10_000)]
    with pytest.raises(whichone.WhichOneError) as refusal:
        whichone.resolve(objects=names, text="a b c")
    assert refusal.value.code == "too_much_work"


def test_thousands_of_keys_are_refused_before_they_are_read():
    objects = [{f"key {index} {each}": 1.5 for each in range(5)} for index in range(2500)]
    with pytest.raises(whichone.WhichOneError) as refusal:
        whichone.describe(objects=objects, target=0)
    assert refusal.value.code == "too_much_work"
