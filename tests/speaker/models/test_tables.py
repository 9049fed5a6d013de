import numpy as np
import pytest

from whichone.profiles import find_profile
from whichone.speaker.models import SPEAKERS, Contrast, configure
from whichone.speaker.models.tables import MOST_BYTES, Shelf

# The same names throughout, but another head noun, other properties that rule nothing out, or a list.
LOOKALIKES = [
    Contrast(["colour", "size", "type"], [0b001, 0b010, 0b100], 0b111, 2),
    Contrast(["colour", "size", "type"], [0b001, 0b010, 0b100], 0b111, None),
    Contrast(["colour", "size", "type"], [0b111, 0b010, 0b100], 0b111, 2),
    Contrast(["colour", "size", "type"], [0b001, 0b111, 0b100], 0b111, 2),
    Contrast(["colour", "size", "size", "type"], [0b001, 0b111, 0b010, 0b100], 0b111, 3),
    Contrast(["colour", "size", "type"], [0b000, 0b011, 0b110], 0b111, 2),
]


@pytest.mark.parametrize("model", SPEAKERS)
def test_earlier_scenes_change_nothing(model):
    practised = configure(model, find_profile(None, "en"), None, "en")
    for scene in LOOKALIKES * 2:
        fresh = SPEAKERS[model](practised.parameters)
        assert practised.speak(scene, conditioned=True).top(16) == fresh.speak(scene, conditioned=True).top(
            16
        )


def test_the_shelf_is_bounded_and_its_tables_cannot_be_changed():
    shelf = Shelf()
    for mark in range(100):
        key = (mark, ("colour", None))
        [table] = shelf.keep(key, (np.zeros(1 << 16),))
        assert shelf[key][0] is table
        assert sum(each.nbytes for [each] in shelf.values()) <= MOST_BYTES
    for mark in range(100):
        shelf.keep((mark, ("x" * 200,) * 1000), (np.zeros(2),))
    assert 200 * 1000 * len(shelf) <= MOST_BYTES
    with pytest.raises(ValueError, match="read-only"):
        table[0] = 1
