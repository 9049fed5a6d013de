import pytest

import whichone
from benchmarks.operation.traffic import word

MUG = {"type": "mug"}


@pytest.mark.parametrize(
    ("fields", "code", "pointer", "words"),
    [
        ({"target": MUG, "langauge": "nl"}, "invalid_request", "/langauge", "Did you mean 'language'"),
        ({"target": MUG, "language": "fr"}, "invalid_request", "/language", "'en' or 'nl'; got 'fr'"),
        ({"target": MUG, "model": "gpt"}, "invalid_request", "/model", "'rsa'"),
        ({"target": MUG, "profile": "default"}, "unknown_profile", "/profile", "default-en"),
        (
            {"target": MUG, "parameters": {"eagernes": 1}},
            "invalid_request",
            "/parameters/eagernes",
            "'eagerness'",
        ),
        ({"objects": [MUG]}, "invalid_request", "/target", "required"),
        ({"target": 0}, "invalid_request", "", "`objects`"),
        ({"objects": [MUG | {"id": "mug1"}], "target": "mug"}, "unknown_object", "/target", "'mug1'"),
        ({"objects": [MUG | {"id": 1}, MUG], "target": 1}, "duplicate_id", "/objects/1/id", "twice"),
        ({"objects": [MUG | {"id": True}], "target": 0}, "invalid_request", "/objects/0/id", "True"),
        (
            {"target": MUG, "distractors": [{"box": [1, 2, -3, 4]}]},
            "invalid_request",
            "/distractors/0/box/2",
            "-3",
        ),
        ({"target": {"position": [1, float("nan")]}}, "invalid_request", "/target/position/1", "nan"),
        ({"target": {"position": [1, 2, 3]}}, "frame_required", "/frame", "ros (x forward"),
        (
            {"objects": [{"position": [1, 2, 3]}, {"position": [1, 2]}], "target": 0, "frame": "ros"},
            "invalid_request",
            "/objects/1/position",
            "two coordinates",
        ),
        (
            {"target": {"position": [1, 2, 3]}, "frame": "ros", "viewer": {"facing": [0, 0, -1]}},
            "invalid_request",
            "/viewer/facing",
            "no left",
        ),
        (
            {"target": {"relations": [{"relation": "on", "object": "t"}]}},
            "unknown_object",
            "/target/relations",
            "'t'",
        ),
        ({"target": {"k" * 201: "red"}}, "limit_exceeded", "", "200"),
        ({"target": {str(n): True for n in range(257)}}, "limit_exceeded", "/target", "256"),
        ({"objects": [MUG] * 10_001, "target": 0}, "limit_exceeded", "/objects", "10000"),
        (
            {"objects": [MUG], "target": 0, "dialogue": {"mentions": [{"object": 0, "text": "it"}]}},
            "id_required",
            "/objects/0",
            "`id`",
        ),
    ],
)
def test_an_error_names_its_cause_and_place(fields, code, pointer, words):
    with pytest.raises(whichone.WhichOneError) as raised:
        whichone.describe(**fields)
    fault = raised.value.problem.errors[0]
    assert (raised.value.code, raised.value.problem.status, fault.pointer) == (code, 422, pointer)
    assert words in fault.detail


def test_a_long_value_that_is_left_out_is_no_error():
    assert (
        whichone.describe(target=MUG | {"lore": "long ago " * 99}, never=["lore"]).descriptions[0].text
        == "the mug"
    )


def test_too_many_descriptions_are_refused_for_the_whole_batch():
    with pytest.raises(whichone.WhichOneError, match="100,000 descriptions"):
        whichone.describe_batch(requests=[{"target": MUG, "samples": 10_000}] * 11)


def test_too_much_work_is_refused_with_the_way_to_split_it():
    objects = [{f"tag{key}_{index}": "red" for key in range(20)} for index in range(5_000)]
    with pytest.raises(whichone.WhichOneError, match="Split it") as raised:
        whichone.describe(objects=objects, target=0)
    assert raised.value.code == "too_much_work"


@pytest.mark.parametrize("said", [{}, {"text": "the mug", "description": {"type": "mug"}}])
def test_resolve_takes_text_or_a_description(said):
    with pytest.raises(whichone.WhichOneError, match="one of `text`, `texts` and `description`"):
        whichone.resolve(objects=[MUG], **said)


def test_a_deep_vocabulary_counts_as_work():
    def describe(count):
        chain = {word(n): {"kind_of": word(n + 1)} for n in range(250)}
        leaves = {word(n): {"kind_of": word(0)} for n in range(1000, 1000 + count)}
        objects = [{"type": leaf} for leaf in leaves]
        return whichone.describe(objects=objects, target=0, vocabulary={"words": chain | leaves})

    assert describe(50).descriptions[0].text == f"the {word(1000)}"
    with pytest.raises(whichone.WhichOneError) as raised:
        describe(3000)
    assert raised.value.code == "too_much_work"
