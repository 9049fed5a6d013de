"""Model-labelled requests with their right values. `before` holds the earlier turns of the dialogue."""

import json
from pathlib import Path

import pytest

import whichone

HERE = Path(__file__).parent
CASES = [json.loads(line) for line in (HERE / "requests.jsonl").read_text("utf-8").splitlines()]
WORDINGS = json.loads((HERE / "wordings.json").read_text("utf-8"))
NEAR_MISSES = json.loads((HERE / "near_misses.json").read_text("utf-8"))


def after(before, request):
    dialogue = request.get("dialogue")
    for text in before:
        dialogue = whichone.resolve(**request | {"text": text, "dialogue": dialogue}).dialogue
    return request | {"dialogue": dialogue} if dialogue else request


def assert_heard(request, expect):
    reply = whichone.resolve(**request)
    found = set(reply.referents) if reply.outcome == "resolved" else set()
    if "steps" in expect:
        steps = [{each for role in step.roles.values() for each in role.referents} for step in reply.steps]
        assert (reply.complete, steps) == (True, [set(ids) for ids in expect["steps"]])
    elif "no_action" in expect:
        assert not reply.complete or reply.act in ("question", "statement")
    elif "quantity" in expect:
        assert not found or reply.roles["object"].quantity == expect["quantity"]
    elif "referents" in expect:
        assert found == set(expect["referents"]), request.get("text")
    else:
        assert not found & set(expect.get("never", found)), request.get("text")


def assert_round_trip(request, descriptions):
    scene = {name: value for name, value in request.items() if name != "target"}
    target = request["target"] if isinstance(request["target"], list) else [request["target"]]
    for each in descriptions:
        if each.distinguishing:
            assert set(whichone.resolve(**scene, text=each.text).referents) == set(target), each.text


@pytest.mark.parametrize("case", CASES, ids=[f"{each['area']}-{each['kind']}" for each in CASES])
def test_case(case):
    request, expect = after(case.get("before", ()), case["request"]), case["expect"]
    if case["operation"] == "resolve":
        assert_heard(request, expect)
        return
    reply = getattr(whichone, case["operation"])(**request)
    if "labels" in expect:
        for label, texts in zip(reply.labels, expect["labels"], strict=True):
            assert label.text in texts
    elif expect.keys() & {"has", "lacks"}:
        phrases = getattr(reply, "labels", None) or getattr(reply, "descriptions", [reply])
        said = " | ".join(each.text for each in phrases)
        assert [part for part in expect.get("has", ()) if part not in said] == [], said
        assert [part for part in expect.get("lacks", ()) if part in said] == [], said
    elif "round_trip" in expect:
        assert_round_trip(request, reply.descriptions)
    else:
        first = reply.descriptions[0] if case["operation"] == "describe" else reply
        assert first.text in expect["text"] if "text" in expect else not first.distinguishing


@pytest.mark.parametrize("group", WORDINGS, ids=range(len(WORDINGS)))
def test_other_wordings(group):
    for said in group["said"]:
        words = {name: said[name] for name in ("text", "texts", "pointing") if name in said}
        assert_heard(after(said.get("before", ()), group["scene"] | words), said)


@pytest.mark.parametrize("group", NEAR_MISSES, ids=range(len(NEAR_MISSES)))
def test_a_command_is_complete_only_for_what_it_names(group):
    """Null stands for a command that nothing in the scene surely fits."""
    scene = whichone.Scene(**group["scene"])
    for text, meant in group["said"].items():
        reply = scene.resolve(text=text)
        assert (sorted(reply.referents) if reply.complete else None) == meant, text
