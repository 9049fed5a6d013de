import math
from collections import Counter
from random import Random

import pytest

import whichone
from tests.promise import scenes

STATED = {key: values for key, values in scenes.VALUES.items() if key not in ("height", "weight", "floor")}


def distribution(scene, target):
    probabilities = Counter()
    for description in whichone.describe(**scene, target=target, top=10_000).descriptions:
        probabilities[description.text] += description.probability
    return probabilities


def shuffled(random, items):
    return random.sample(list(items), len(items))


def test_probabilities_sum_to_one_and_fall():
    for seed in scenes.seeds(200):
        scene = scenes.scene(seed) | {"allow_ambiguous": seed % 2 == 0, "top": (2, 10_000)[seed % 3 == 0]}
        for target in scenes.targets(seed, scene["objects"])[1:]:
            reply = whichone.describe(**scene, target=target)
            listed = [description.probability for description in reply.descriptions]
            assert sum(listed) + reply.remaining_probability == pytest.approx(1), (target, scene)
            assert listed == pytest.approx(sorted(listed, reverse=True)), (target, scene)
            assert min(listed) > 0, (target, scene)


def test_the_order_of_objects_and_keys_changes_nothing():
    for seed in scenes.seeds(400):
        scene, random = scenes.scene(seed), Random(seed)
        objects = [dict(shuffled(random, thing.items())) for thing in shuffled(random, scene["objects"])]
        target = scenes.targets(seed, objects)[0]
        expected = pytest.approx(distribution(scene, target), rel=1e-4)
        assert distribution(scene | {"objects": objects}, target) == expected, (target, scene, objects)


def test_positions_change_nothing_where_stated_attributes_suffice():
    compared = 0
    for seed in scenes.seeds(400):
        scene, random = scenes.scene(seed, layout="none", values=STATED), Random(seed)
        target = scene["objects"][0]["id"]
        best = whichone.describe(**scene, target=target).descriptions[0]
        if best.distinguishing and not (best.relations or best.excludes or best.selector):
            expected = pytest.approx(distribution(scene, target))
            scene |= scenes.place(random, scene["objects"], random.choice(["grid", "boxes", "ros", "unity"]))
            assert distribution(scene, target) == expected, scene
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("model", scenes.MODELS)
def test_draws_follow_the_probabilities(model):
    draws = 2000
    for seed in scenes.seeds(8):
        scene = scenes.scene(f"{model} {seed}") | {"model": model, "allow_ambiguous": seed % 2 == 0}
        target = scene["objects"][0]["id"]
        reply = whichone.describe(**scene, target=target, samples=draws, seed=seed)
        drawn, expected = Counter(one.text for one in reply.descriptions), distribution(scene, target)
        assert drawn.total() == draws
        assert drawn.keys() <= expected.keys()
        for text, chance in expected.items():
            spread = math.sqrt(draws * chance * abs(1 - chance))
            assert abs(drawn[text] - draws * chance) <= 5 * spread + 2, (text, scene)
