"""What the speakers do beyond their papers: short phrases, and typical colours."""

import pytest

import whichone
from benchmarks.brevity import lengths
from tests.speaker.models.contrasts import contrast, spoken

BOX = {"type": "box", "size": "small", "age": "old", "shape": "round", "colour": "red", "pattern": "striped"}
UNLIKE = {"type": "box", "size": "large", "age": "new", "shape": "square", "colour": "blue"}


def test_with_three_properties_pro_is_the_papers():
    scene = contrast("age colour size state", "colour size state", "state")
    assert spoken("pro", scene, conditioned=True, max_modifiers=1) == spoken("pro", scene)


def test_a_box_that_differs_in_age_is_not_given_every_attribute():
    scene = {
        "target": BOX | {"material": "wood"},
        "distractors": [BOX | {"material": "wood", "age": "new"}, UNLIKE],
    }
    short = whichone.describe(**scene, top=100).descriptions
    assert short[0].text == "the old red box"
    assert max(len(each.attributes) for each in short) == 3
    published = whichone.describe(**scene, top=100, allow_ambiguous=True).descriptions
    assert max(len(each.attributes) for each in published) == 6


def test_what_is_needed_is_said_however_long():
    scene = contrast("a b c d e", "b c d e", "a c d e", "a b d e", "a b c e", "")
    assert spoken("pro", scene, conditioned=True) == {"a b c d": 1}


def test_phrases_among_ten_objects_with_nine_attributes():
    average, long = lengths(scenes=30)
    assert average <= 3
    assert long == 0


@pytest.mark.parametrize(("language", "profile"), [("en", None), ("nl", None), ("en", "degen2020-exp2")])
def test_an_odd_colour_is_said_more_than_a_usual_one(language, profile):
    def chance(colour):
        reply = whichone.describe(
            target={"type": "banana", "colour": colour},
            distractors=[{"type": "pear", "colour": colour}, {"type": "carrot", "colour": "orange"}],
            model="learned",
            profile=profile,
            language=language,
        )
        return sum(each.probability for each in reply.descriptions if "colour" in each.attributes)

    assert chance("yellow") + 0.1 < chance("brown") < chance("blue") - 0.1
