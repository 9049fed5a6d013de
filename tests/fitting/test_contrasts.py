from whichone.contract.trial import Trial
from whichone.fitting.contrasts import prepare_trial


def test_one_label_under_two_attributes_is_two_properties():
    target, other = {"pitch": "high", "tempo": "low"}, {"pitch": "low", "tempo": "high"}
    contrast, meanings, missing = prepare_trial(
        Trial(target=target, distractors=[other], described=["Tempo", "key"])
    )
    assert (contrast.attributes, contrast.fits, contrast.distractors) == (["pitch", "tempo"], [0, 0], 0b10)
    assert (meanings, missing) == ([0b10], ["key"])
