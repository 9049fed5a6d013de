"""Contrasts for tests, and the speakers' answers in a form that is easy to compare."""

from hypothesis import strategies as st

from whichone.contract.profile import Profile
from whichone.speaker.models import Contrast, configure


def contrast(attributes, *distractors):
    """Each distractor is given as the attributes that it shares with the target: "colour size"."""
    names = sorted(attributes.split())
    fits = [
        sum(1 << bit for bit, shared in enumerate(distractors) if name in shared.split()) for name in names
    ]
    return Contrast(
        names, fits, (1 << len(distractors)) - 1, names.index("type") if "type" in names else None
    )


def speaker(model, **parameters):
    return configure(model, Profile(), parameters, "en")


def spoken(model, scene, conditioned=False, **parameters):
    """The probability of each description, named as "colour size"."""
    listed, _ = speaker(model, **parameters).speak(scene, conditioned=conditioned).top(1 << 16)
    return {named(scene, subset): probability for subset, probability in listed}


def named(scene, subset):
    return " ".join(name for index, name in enumerate(scene.attributes) if subset >> index & 1)


def from_rows(names, rows, places=None):
    """A row for each distractor, with a bit for each property that it has; `places` are its bits."""
    places = places or range(len(rows))
    fits = [
        sum((row >> index & 1) << place for row, place in zip(rows, places, strict=True))
        for index in range(len(names))
    ]
    distractors = sum(1 << place for place in places)
    is_head = "type" in names and fits[names.index("type")] != distractors
    return Contrast(names, fits, distractors, names.index("type") if is_head else None)


NAMES = ["age", "colour", "size", "traits", "traits", "type"]


@st.composite
def contrasts(draw):
    names = sorted(draw(st.permutations(NAMES))[: draw(st.integers(1, len(NAMES)))])
    rows = draw(st.lists(st.integers(0, (1 << len(names)) - 2), min_size=1, max_size=7))
    places = draw(st.lists(st.integers(0, 70), min_size=len(rows), max_size=len(rows), unique=True))
    scene = from_rows(names, rows, places)
    scene.atypical = draw(st.tuples(*[st.sampled_from([-1, 0, 1])] * len(names)))
    return scene
