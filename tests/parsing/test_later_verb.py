"""A clause may be read with a verb that lies beyond its own words."""

import whichone


def test_a_modifier_that_is_also_a_verb_does_not_break_the_reading():
    objects = [
        {"id": "door", "type": "door"},
        {"id": "b", "type": "door"},
        {"id": "window", "type": "window"},
    ]
    reply = whichone.resolve(objects=objects, text="the main, closed door. Not the window")
    assert "window" not in reply.referents
