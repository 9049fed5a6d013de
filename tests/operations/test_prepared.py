import inspect
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import whichone
from whichone.meaning.cache import Cache
from whichone.operations import OPERATIONS
from whichone.scene.inventory import Inventory

COLOURS = ["red", "blue", "green"]
OBJECTS = [
    {"id": f"o{n}", "type": ["mug", "bowl"][n % 2], "colour": COLOURS[n % 3], "position": [n, n % 4]}
    for n in range(12)
]
CALLS = [
    ("describe", {"target": "o3"}),
    ("describe", {"target": ["o0", "o6"], "model": "rsa"}),
    ("describe", {"target": "o4", "language": "en"}),
    ("describe", {"target": "o4", "never": ["colour"]}),
    ("label", {}),
    ("resolve", {"text": "de rode mok"}),
    ("resolve", {"text": "de linker blauwe kom"}),
    ("clarify", {"text": "de kom"}),
]


@pytest.mark.parametrize(("name", "fields"), CALLS)
def test_a_method_answers_as_its_function_does(name, fields):
    scene = whichone.Scene(objects=OBJECTS, language="nl")
    assert getattr(scene, name)(**fields) == getattr(whichone, name)(
        objects=OBJECTS, **{"language": "nl"} | fields
    )


def test_realise_and_a_batch_take_the_scene_s_options():
    scene = whichone.Scene(objects=OBJECTS, language="nl", frame="image")
    assert scene.realise(attributes={"type": "mug", "colour": "red"}).text == "de rode mok"
    found, missing, wrong = scene.describe_batch(requests=[{"target": "o1"}, {"target": "x"}, 3]).results
    assert found == scene.describe(target="o1")
    assert (missing.error.code, wrong.error.code) == ("unknown_object", "invalid_request")


def test_a_call_does_not_read_the_objects_again(monkeypatch):
    scene = whichone.Scene(objects=OBJECTS, language="nl")
    monkeypatch.delattr(Inventory, "__init__")
    assert scene.resolve(text="de linker rode mok", language="nl").referents == ["o0"]


def test_later_changes_to_the_objects_do_not_reach_it():
    objects = [{"type": "mug", "colour": "red"}, {"type": "mug", "colour": "blue"}]
    scene = whichone.Scene(objects=objects)
    objects[0]["colour"] = "blue"
    assert scene.describe(target=0).descriptions[0].text == "the red mug"


def test_wrong_objects_are_refused_at_once():
    with pytest.raises(whichone.WhichOneError, match="used twice"):
        whichone.Scene(objects=[{"id": 1}, {"id": 1}])
    with pytest.raises(whichone.WhichOneError, match="at most 2,000"):
        whichone.Scene(objects=[{}] * 2001).label()


def test_threads_share_it_while_its_caches_overflow(monkeypatch):
    expected = [getattr(whichone.Scene(objects=OBJECTS, language="nl"), name)(**each) for name, each in CALLS]
    scene = whichone.Scene(objects=OBJECTS, language="nl")
    monkeypatch.setattr(Cache, "MOST", 3)
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(6) as pool:
            replies = list(pool.map(lambda call: getattr(scene, call[0])(**call[1]), CALLS * 6))
    finally:
        sys.setswitchinterval(interval)
    assert replies == expected * 6


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda each: each.name)
def test_every_operation_shows_its_fields_as_keywords(operation):
    fields = set(operation.request.model_fields)
    assert set(inspect.signature(getattr(whichone, operation.name)).parameters) == fields
    method = inspect.signature(getattr(whichone.Scene(objects=OBJECTS), operation.name))
    assert set(method.parameters) == fields - {"objects", "distractors"}


def test_numpy_is_not_loaded_before_the_command_has_set_its_threads():
    program = "import sys, whichone.cli; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
