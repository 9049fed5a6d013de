"""A distinguishing phrase is true of its target alone, and `resolve` takes it back there."""

import json
import re
from collections import Counter
from itertools import product
from random import Random

import pytest

import whichone
from tests.promise import records, scenes, selectors
from tests.promise.checker import Checker
from whichone.scene.formats import scenes_in

HEADS = {"type", "name", "proper_name"}
SAMPLES = {"clevr": "clevr.json", "gqa": "gqa.json", "ai2thor": "ai2thor_living_room.json"}
TWO_DENIED_RELATIONS = 11_803  # the seed of a scene that invites "not on a box without the turtle"


def distinguishing(scene, target, top):
    descriptions = whichone.describe(**scene, target=target, top=top).descriptions
    return [one.model_dump(mode="json") for one in descriptions if one.distinguishing]


def as_list(target):
    return target if isinstance(target, list) else [target]


def assert_resolves(scene, target, **said):
    reply = whichone.resolve(**scene, **said)
    assert (reply.outcome, Counter(reply.referents)) == ("resolved", Counter(as_list(target))), (said, scene)


def assert_round_trip(scene, target, description):
    assert_resolves(scene, target, text=description["text"])
    assert_resolves(scene, target, description=description)
    speaker = {"speaker": scene["speaker"]} if "speaker" in scene else {}
    if all(HEADS & part["attributes"].keys() for part in description.get("parts", [description])):
        realised = whichone.realise(**description, language=scene["language"], **speaker).text
        assert realised == description["text"], scene


def assert_labels_resolve(scene, twins):
    labels = whichone.label(**scene, twins=twins).labels
    assert Counter(id for label in labels for id in label.ids) == Counter(
        one["id"] for one in scene["objects"]
    )
    for label in labels:
        if label.distinguishing:
            assert_resolves(scene, label.ids, text=label.text)
    return labels


def test_a_distinguishing_description_denotes_its_target_and_resolves_to_it():
    seen = Counter()
    for seed in (*scenes.seeds(900), TWO_DENIED_RELATIONS):
        scene = scenes.scene(seed)
        checker = Checker(scene)
        for target in scenes.targets(seed, scene["objects"])[1:]:
            for description in distinguishing(scene, target, top=2):
                assert checker.singles_out(description, as_list(target)), (description, target, scene)
                assert_round_trip(scene, target, description)
                seen.update([*description, (scene["model"], scene["language"])])
    # Marking nothing as distinguishing would keep the promise too.
    for kind in (
        "relations",
        "excludes",
        "selector",
        "count",
        "parts",
        *product(scenes.MODELS, scenes.LANGUAGES),
    ):
        assert seen[kind] >= 20, kind


def test_one_of_a_crowd_is_found_by_geometry_with_left_and_right_unswapped():
    related = 0
    for seed, target in product(scenes.seeds(100), range(3)):
        scene = scenes.crowd(seed)
        for description in distinguishing(scene, target, top=1):
            assert Checker(scene).singles_out(description, [target]), (description, target, scene)
            assert_round_trip(scene, target, description)
            relations = [relation["relation"] for relation in description.get("relations", [])]
            meant = " ".join([description.get("selector", ""), *relations])
            for side in ("left|link", "right|recht"):
                assert len(re.findall(side, description["text"])) == len(re.findall(side, meant)), description
            related += bool(relations or "origin" in description)
    assert related


def test_things_in_a_room_are_found_in_every_frame_and_for_every_party():
    seen = Counter()
    for seed in scenes.seeds(60):
        scene = scenes.room(seed)
        for target in Random(seed).sample(range(1, 10), 3):
            for description in distinguishing(scene, target, top=2):
                assert Checker(scene).singles_out(description, [target]), (description, target, scene)
                assert_round_trip(scene, target, description)
                seen.update([*description, *(each["relation"] for each in description.get("relations", []))])
    for kind in ("origin", "view", "side", "within", "on", "with"):
        assert seen[kind], kind


def test_the_listener_takes_sides_from_the_viewer():
    compared = 0
    for seed, side in product(scenes.seeds(30), selectors.SIDES):
        scene = scenes.crowd(seed)
        landmark = {"attributes": {"type": scene["objects"][-1]["type"]}, "definite": False}
        said = {"attributes": {"type": "mug"}, "relations": [{"relation": side, "description": landmark}]}
        reply = whichone.resolve(**scene, description=said)
        if reply.outcome != "no_referent" and not reply.unverified:
            assert reply.candidates[0].id in Checker(scene).denotes(said), (side, scene)
            compared += 1
    assert compared > 50


@pytest.mark.parametrize("twins", ["group", "number"])
def test_a_distinguishing_label_resolves_to_its_object(twins):
    for seed in scenes.seeds(200):
        assert_labels_resolve(scenes.scene(f"{twins} {seed}"), twins)


@pytest.mark.parametrize("language", scenes.LANGUAGES)
@pytest.mark.parametrize("format", SAMPLES)
def test_sample_scenes(shared_data, format, language):
    parsed = json.loads((shared_data / "scenes" / SAMPLES[format]).read_text("utf-8"))
    for fields in scenes_in(parsed, format).values():
        objects = [{"id": index} | thing for index, thing in enumerate(fields["objects"])]
        scene = fields | {"objects": objects, "language": language}
        assert all(label.distinguishing for label in assert_labels_resolve(scene, "group"))
        # The models take turns, so WHICHONE_SCENES=10 gives every object to every model.
        for shift, (index, thing) in product(scenes.seeds(1), enumerate(objects)):
            scene["model"] = scenes.MODELS[(index + shift) % len(scenes.MODELS)]
            (description,) = distinguishing(scene, thing["id"], top=1)
            assert_round_trip(scene, thing["id"], description)


def test_records_stacks_owners_and_scores_come_back():
    seen = Counter()
    for seed in scenes.seeds(160):
        fields = records.scene(seed)
        scene = whichone.Scene(**fields)
        kinds = {key for each in fields["objects"] for key in each}
        for target in scenes.targets(seed, fields["objects"]):
            for each in scene.describe(target=target, top=2).descriptions:
                assert not any(secret in each.text for secret in records.VALUES["password"])
                if each.distinguishing:
                    assert Counter(scene.resolve(text=each.text).referents) == Counter(as_list(target)), (
                        each.text,
                        fields,
                    )
                    seen.update([*kinds, type(target)])
    for kind in (*records.VALUES, "quantity", "owner", "confidence", "material", list):
        assert seen[kind] >= 5, kind
