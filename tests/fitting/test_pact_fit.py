import json

import pytest

from benchmarks.pacts import TEST, fitted, listen, pentocv, protocol, score, tangram_cases
from benchmarks.tangrams import games
from whichone.contract.errors import WhichOneError
from whichone.contract.pact import CueWeights, PactParameters
from whichone.contract.profile import Profile
from whichone.fitting.pacts import fit_pact


def accuracy(dialogue, parameters):
    return listen(dialogue, parameters)[:, 0].mean()


def test_a_file_gives_a_block_that_survives_a_profile(tmp_path):
    said = [(1, 7, "the cross"), (2, 7, "Red cross"), (1, "u", "the bridge"), (2, "u", "a bridge")]
    path = tmp_path / "games.jsonl"
    path.write_text("\n".join(json.dumps({"dialogue": d, "object": o, "text": t}) for d, o, t in said))
    block, fitted_on = fit_pact(path)
    assert block.experience["7"] == {"cross": 2, "red": 1, "the": 1}
    assert fitted_on.items() >= {"source": "games.jsonl", "dialogues": 2, "trials": 4}.items()
    assert Profile.model_validate_json(Profile(models={"pact": block}).model_dump_json()).models.pact == block
    assert accuracy([("u", "bridge"), ("7", "cross")], block) == 1


def test_the_published_model_keeps_plain_counts():
    block = fitted([[("x", "cross")] * 4], method="mixture")
    assert (block.method, block.experience) == ("mixture", {"x": {"cross": 4}})


@pytest.mark.parametrize("dialogue", [[("a", "the cross")], [("a", "")], [("a", "?"), ("b", "")]])
def test_data_that_say_nothing_leave_the_weights_of_words_alone(dialogue):
    assert fitted([dialogue]).weights.likelihood == CueWeights().likelihood


def test_no_mentions_are_refused():
    with pytest.raises(WhichOneError, match="got 0"):
        fit_pact([])


def test_one_dialogue_is_enough_to_weigh_recency():
    dwelling = [(name, "it") for name in "abcdabcd" for _ in range(4)]
    alternating = [(name, "it") for name in "ab" * 16]
    assert fitted([alternating]).weights.recency < CueWeights().recency < fitted([dwelling]).weights.recency


def test_experience_is_weighed_on_pairs_that_it_has_not_seen():
    # Ids that mean other figures in each game make the experience useless.
    unrelated = [games(1, seed=seed, rounds=3)[0] for seed in range(3)]
    related = games(3, seed=0, rounds=3)
    assert fitted(unrelated).weights.associations < fitted(related).weights.associations / 2


def test_long_descriptions_in_shuffled_rounds():
    alone, sure, right = score(tangram_cases(range(200, 204), 0))
    assert alone > 0.65
    assert alone > score(tangram_cases(range(200, 204), 0), "mixture")[0] + 0.1
    assert sure > 0.3
    assert right > 0.9
    assert score(tangram_cases(range(200, 204), 1))[0] > alone + 0.03


@pytest.mark.parametrize(("earlier", "least"), [(7, 0.94), (1, 0.9)])
def test_the_test_pair_of_pentocv(shared_data, earlier, least):
    accurate, _, right_when_sure = score(protocol(pentocv(shared_data), [TEST], earlier))
    assert accurate >= least
    assert right_when_sure > 0.95


def test_pentocv_without_experience(shared_data):
    assert accuracy(pentocv(shared_data)[TEST], PactParameters()) > 0.85
