import pytest

from whichone.contract.trial import Trial
from whichone.fitting.contrasts import prepare_trial


def test_one_label_under_two_attributes_is_two_properties():
    target, other = {"pitch": "high", "tempo": "low"}, {"pitch": "low", "tempo": "high"}
    contrast, meanings, missing = prepare_trial(
        Trial(target=target, distractors=[other], described=["Tempo", "key"])
    )
    assert (contrast.attributes, contrast.fits, contrast.distractors) == (["pitch", "tempo"], [0, 0], 0b10)
    assert (meanings, missing) == ([0b10], ["key"])


@pytest.mark.parametrize(("no", "yes"), [(False, True), (0, 1), ("0", "1")])
def test_a_bald_man_with_a_hair_colour_is_still_bald(no, yes):
    men = [{"type": "person", "hasHair": each, "hairColour": "light"} for each in (no, yes, no)]
    men[2]["age"] = "young"
    trial = Trial(target=men[0] | {"age": "old"}, distractors=men[1:], described=["hasHair"])
    contrast, meanings, missing = prepare_trial(trial)
    assert (contrast.attributes[2], contrast.fits[2], meanings, missing) == ("hashair", 0b100, [0b100], [])
