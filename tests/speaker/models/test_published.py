"""The figures that the models' papers give."""

from pathlib import Path

import pytest

from tests.speaker.models.contrasts import contrast, spoken

# The attributes that distinguish alone, and what each of the two distractors shares with the target.
# X is size in the paper's Table 1 and type in its Table 4.
TWO_ATTRIBUTES = {"CX": ["", ""], "X": ["colour", ""], "C": ["X", ""]}
MODIFIED_AND_PRO = [
    ("ia-modified", "CX", "c*(1-c)+(1-c)*c", "c*c", "(1-c)*(1-c)"),
    ("ia-modified", "X", "c+(1-c)*c", "0", "(1-c)*(1-c)"),
    ("ia-modified", "C", "c*(1-c)+1-c", "c*c", "0"),
    ("pro", "CX", "c*(1-c+e)+(1-c)*(c+e)", "c*(c-e)", "(1-c)*(1-c-e)"),
    ("pro", "X", "c+e", "0", "1-c-e"),
    ("pro", "C", "1-c+e", "c-e", "0"),
]
TABLE_1 = [
    ("ia-nondeterministic", "CX", "0", "c", "1-c"),
    ("ia-nondeterministic", "X", "c", "0", "1-c"),
    ("ia-nondeterministic", "C", "1-c", "c", "0"),
    *MODIFIED_AND_PRO,
]
TABLE_4 = [
    ("ia-nondeterministic", "CX", "c", "0", "1-c"),
    ("ia-nondeterministic", "X", "c", "0", "1-c"),
    ("ia-nondeterministic", "C", "1", "0", "0"),
    *MODIFIED_AND_PRO,
]
APPENDIX_2 = [
    line.split()
    for line in Path(__file__).with_name("appendix2.txt").read_text().splitlines()
    if line[0] != "#"
]
INITIALS = {"B": "border", "C": "colour", "S": "size"}


def exactly(expected):
    return pytest.approx(expected, abs=1e-12)


def eagerness(model, e):
    return {"eagerness": e} if model == "pro" else {}


@pytest.mark.parametrize(("c", "e"), [(0.8777, -0.0449), (0.1864, 0.1272)])
@pytest.mark.parametrize(("other", "row"), [*(("size", r) for r in TABLE_1), *(("type", r) for r in TABLE_4)])
def test_tables_1_and_4(other, row, c, e):
    model, condition, *formulas = row
    scene = contrast(f"colour {other}", *(shared.replace("X", other) for shared in TWO_ATTRIBUTES[condition]))
    found = spoken(model, scene, preferences={"colour": c, other: 1 - c}, **eagerness(model, e))
    expected = [eval(formula, {"c": c, "e": e}) for formula in formulas]
    assert [found.get(name, 0) for name in (f"colour {other}", "colour", other)] == exactly(expected)


def test_the_modified_algorithm_with_eagerness():
    c, e = 0.8, -0.1
    parameters = {"preferences": {"colour": c, "size": 1 - c}, "eagerness": e}
    either = spoken("ia-modified-eager", contrast("colour size", "", ""), **parameters)
    both = c * (1 - c + e) + (1 - c) * (c + e)
    assert either == exactly({"colour": c * (c - e), "size": (1 - c) * (1 - c - e), "colour size": both})
    size_only = spoken("ia-modified-eager", contrast("colour size", "colour", ""), **parameters)
    assert size_only == exactly({"size": (1 - c) * (1 - c - e), "colour size": c + (1 - c) * (c + e)})


def test_appendix_2_is_complete():
    assert len(APPENDIX_2) == 74


@pytest.mark.parametrize(("model", "alone", "description", "formula"), APPENDIX_2)
def test_appendix_2(model, alone, description, formula):
    scene = contrast(
        "border colour size", " ".join(INITIALS[each] for each in INITIALS if each not in alone), ""
    )
    name = " ".join(INITIALS[initial] for initial in sorted(description))
    for c, s, e in [(0.6633, 0.1130, -0.0531), (0.3, 0.45, 0.1)]:
        preferences = {"colour": c, "size": s, "border": 1 - c - s}
        found = spoken(model, scene, preferences=preferences, **eagerness(model, e))
        assert found[name] == exactly(eval(formula, {"c": c, "s": s, "e": e}))


def test_the_candle_under_the_default_profile():
    expected = {"colour": 0.798, "colour size": 0.177, "size": 0.025}
    assert spoken("pro", contrast("colour size", "", "")) == pytest.approx(expected, abs=5e-4)


def test_frank_and_goodman():
    blue_circle = contrast("colour shape", "colour", "")
    found = spoken("rsa", blue_circle, rationality=1, costs={}, default_cost=0, max_attributes=1)
    assert found == exactly({"shape": 2 / 3, "colour": 1 / 3})


def test_degen_and_others():
    small_blue_pin = contrast("colour size", "colour", "")
    reliability = {"size": 0.8, "color": 0.99}
    found = spoken(
        "rsa-continuous", small_blue_pin, rationality=30, costs={}, default_cost=0, reliability=reliability
    )
    assert found == pytest.approx({"size": 0.2064, "colour": 0.0050, "colour size": 0.7886}, abs=5e-5)


def monsters(shared, mass):
    scene = contrast("ears mouth tail", shared, shared)
    return spoken("rsa-mirage", scene, rationality=3, default_cost=0.1, mirage_mass=mass)


@pytest.mark.parametrize(
    ("mass", "expected"), [(0, [0.5198, 0.3851, 0.0951]), (0.5, [0.1372, 0.4706, 0.3922])]
)
def test_mirages_lengthen_descriptions(mass, expected):
    found = monsters("", mass)
    by_length = [sum(p for name, p in found.items() if len(name.split()) == n) for n in (1, 2, 3)]
    assert by_length == pytest.approx(expected, abs=5e-5)


def test_mirages_change_nothing_where_one_feature_differs():
    assert monsters("ears mouth", 0.5) == exactly(monsters("ears mouth", 0))
