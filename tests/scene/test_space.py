"""What spatial words surely and possibly fit."""

from itertools import product
from random import Random
from typing import get_args

import pytest

from tests.promise import scenes
from whichone.contract.options import SceneOptions
from whichone.grounding.denotation import denote
from whichone.lang.realiser import realise
from whichone.lang.vocabulary.relations import prepositions
from whichone.listener.readings import hear
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Axis, Referent, Relation, SelectorStep, View
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting


def scene_of(objects, **options):
    return IndexedScene(objects, Setting(SceneOptions(**{"frame": "blender"} | options)))


def fits(text, objects, **options):
    """The ids that the words surely fit, and those that they only may."""
    scene = scene_of(objects, **options)
    certain, possible = hear(scene, text, "viewer").phrases[0][0].fit
    return [[scene.ids[index] for index in indices_of(mask)] for mask in (certain, possible & ~certain)]


def box(id, east, north, bottom=0, sides=(0.2, 0.2, 0.2), **more):
    noun = id.rstrip("0123456789")
    return {"id": id, "type": noun, "position": [east, north, bottom + sides[2] / 2], "extent": sides, **more}


STUDY = [
    box("floor", 0, 0, -0.1, (6, 6, 0.1)),
    box("desk1", -2, 2.5, sides=(1.4, 0.8, 0.75)),
    box("desk2", 2, 2.5, sides=(0.8, 0.6, 0.75)),
    box("laptop", -2.4, 2.5, 0.75, (0.3, 0.2, 0.03)),
    box("cabinet", 2.6, -2.6, sides=(0.8, 0.8, 1.8)),
    box("clock", 2, 2.8, 1.8),
    box("door", -2.9, -1, sides=(0.1, 0.9, 2)),
    box("box1", -1.8, 2.5, 0.75),
    box("box2", -1.8, 2.5),
    box("box3", 2.6, -2.6, 1),
    box("box4", -2.6, -0.3),
    box("tv", 0, 2.8, 1, (1, 0.1, 0.6), facing=[0, -1, 0]),
    box("chair1", 0, 0, sides=(0.5, 0.5, 0.9)),
    box("chair2", 0.9, 2.9, sides=(0.5, 0.2, 0.9)),
]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the box on the larger desk", "box1"),
        ("the box under a desk", "box2"),
        ("the box in the cabinet", "box3"),
        ("the box next to the door", "box4"),
        ("the box closest to the door", "box4"),
        ("the box farthest from the laptop", "box3"),
        ("the box by itself", "box3"),
        ("the top box on a desk", "box1"),
        ("the desk with a laptop on it", "desk1"),
        ("the desk below the clock", "desk2"),
        ("the longer desk", "desk1"),
        ("the least large desk", "desk2"),
        ("the desk on the left when facing the tv", "desk1"),
        ("the desk on the right when facing the desks", "desk2"),
        ("the easternmost desk", "desk2"),
        ("the chair in front of the tv", "chair1"),
        ("the chair in the middle of the room", "chair1"),
        ("the chair between the tv and the clock", "chair2"),
    ],
)
def test_boxes_show_it(text, meant):
    assert fits(text, STUDY) == [[meant], []]


MUGS = [box("mug1", -0.3, 1), box("mug2", 0.3, 1.5)]
VIEWER = {"position": [0, 0, 0], "facing": [0, 1, 0]}
OPPOSITE = {"position": [0, 3, 0], "facing": [0, -1, 0]}


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the mug on my left", "mug1"),
        ("the mug on your left", "mug2"),
        ("the mug closest to me", "mug1"),
        ("the mug closest to you", "mug2"),
    ],
)
def test_each_party_has_its_own_sides(text, meant):
    assert fits(text, MUGS, viewer=VIEWER, agent=OPPOSITE) == [[meant], []]


@pytest.mark.parametrize("text", ["the mug on the left", "the nearest mug"])
def test_a_bare_side_is_open_where_the_parties_disagree_or_nobody_is_placed(text):
    assert fits(text, MUGS, viewer=VIEWER, agent=VIEWER) == [["mug1"], []]
    assert fits(text, MUGS, viewer=VIEWER, agent=OPPOSITE) == [[], ["mug1", "mug2"]]
    assert fits(text, [*MUGS, box("door", 0, -2)]) == [[], ["mug1", "mug2"]]


def test_the_mug_in_front_is_never_behind_the_viewer():
    assert fits("the mug in front", [*MUGS, box("mug3", 0, -1)], viewer=VIEWER) == [["mug1"], []]


def test_many_landmarks_are_compared_only_with_their_surroundings():
    places = list(product(range(0, 60, 3), repeat=2))
    pallets = [box(f"pallet{number}", *place, sides=(1, 1, 0.2)) for number, place in enumerate(places)]
    crates = [box(f"crate{number}", x + 1.5 * (number % 2), y, 0.2) for number, (x, y) in enumerate(places)]
    certain, _ = fits("the crates on a pallet", pallets + crates)
    assert certain == [crate["id"] for crate in crates[::2]]


def random_tree(random, scene, depth):
    def inner():
        return random_tree(random, scene, depth - 1)

    def view():
        views = [None, View("viewer"), View("agent"), View()]
        return random.choice(views + [View(None, inner(), random.choice(["facing", "from"]))] * (depth > 0))

    if depth < 0 or random.random() < 0.1:
        return Referent(party=random.choice(["viewer", "agent"]))
    known = list(prepositions(scene.interpreter.language).values())
    tall = scene.interpreter.lexicon.word("modifiers", "tall")
    steps = [
        SelectorStep(
            axis,
            random.choice([0, 1, 1, 1, 2, 50]),
            random.random() < 0.5,
            tall if axis == "measure" else None,
            inner() if axis == "distance" and random.random() < 0.7 else None,
            view(),
        )
        for axis in random.choices(get_args(Axis), k=random.randint(0, 2))
    ]
    landmarks = [inner() for _ in range(random.randint(0, 2) * (depth > 0))]
    return Referent(
        random.choice([None, scene.read(random.randrange(scene.size))[0]]),
        relations=(Relation(random.choice(known), tuple(landmarks), random.random() < 0.2),)
        * bool(landmarks),
        selector=tuple(steps),
        count=random.choice([None, None, 2]),
        plural=random.random() < 0.3,
        view=view(),
    )


@pytest.mark.filterwarnings("error")
def test_any_tree_denotes_in_any_scene_and_has_words():
    for seed in scenes.seeds(300):
        random = Random(seed)
        fields = random.choice([scenes.scene, scenes.room])(seed)
        objects = fields.pop("objects")
        for thing in objects:
            if random.random() < 0.1:
                thing.pop("position", None)
            elif "position" in thing and seed % 7 == 0:
                thing["position"] = [0] * len(thing["position"])
        fields.pop("model", None)
        scene = scene_of(objects, **{"frame": None} | fields)
        for _ in range(5):
            tree = random_tree(random, scene, 1)
            certain, possible = denote(scene, tree)
            assert not certain & ~possible
            assert not possible & ~scene.everything
            assert realise(tree, scene.setting.grammar)


def test_a_corner_is_near_two_walls():
    bins = [STUDY[0], box("bin1", 2.8, 2.8), box("bin2", 2.8, 0)]
    assert fits("the bin in the corner", bins) == [["bin1"], []]
    assert fits("the bin in the corner", [STUDY[0], box("bin1", 1.5, 1.5), box("bin2", 0, 0)])[0] == []
