"""Fits the choice of additions to what people said about objects that have twins.

Each cue that the speaker could have added is one case. It counts as said if the person's words name its
landmark, side or size. Where they name a cue that is true of a twin instead, it counts as not found.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from whichone.contract.additions import AdditionParameters
from whichone.contract.options import SceneOptions
from whichone.fitting.optimiser import minimise
from whichone.meaning.masks import indices_of
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting
from whichone.space.geometry import Floats
from whichone.speaker.candidate_cues import Offers
from whichone.speaker.cues import Cue, Traits

Case = tuple[Traits, bool]
LEAST_CASES = 60
"""A feature that is seen less often keeps its judged weight."""
SPREAD_OF_WEIGHTS = 0.7

# Scanned rooms have no stated measures, relations or parts, and no viewer. These log odds are judged, so
# that what the caller stated comes before what is worked out, and denials and counting come last.
JUDGED = {
    "measure": 1.5,
    "not a size": -0.1,
    "medium": -1.0,
    "code": 1.5,
    "stated relation": 1.3,
    "stated place": -1.2,
    "stated modifiers": -0.6,
    "stated of several": -0.8,
    "lacked part": 0.3,
    "denial": -1.0,
    "denied noun": -3.5,
    "inverse relation": -2.0,
    "denied relation": -4.5,
    "in": -1.6,
    "in view": 1.0,
    "rests in view": 3.5,
    "side": -1.0,
    "own distance": -1.2,
    "depth": -1.3,
    "distance": -2.0,
    "grid": -2.5,
    "grid of rows": -0.1,
    "out of view": -1.5,
    "seen otherwise": -3.0,
    "counted": -2.5,
    "rank": -0.3,
    "irregular": -0.8,
    "landmark modifiers": -0.5,
}

# The English words by which people name each kind of cue, at its low and at its high end.
_SIDES = ("left", "right(?! (next|by|beside|above|under|in front))")
_NEARNESS = "close|near|next|by|beside"
_WORDS: dict[str, tuple[str, ...]] = {
    "facing": _SIDES,
    "level": ("bottom|lower|lowest", "(?<!on )top|upper|higher|highest"),
    "size": ("small|little|tiny", "large|big"),
    "height": ("short|small", "tall"),
    "length": ("short", "long|wide"),
    "middle": ("(middle|cent(er|re))(?! of the room)",),
    "centre": ("(middle|cent(er|re)) of the room",),
    "corner": ("corner",),
    "alone": ("", "by itself|alone|own|lone|away from the other"),
    "closest": (_NEARNESS,),
    "farthest": ("", "far|furthe"),
    "between": ("between",),
    "on": ("on|atop",),
    "in": ("in|inside",),
    "below": ("under|below|beneath",),
    "above": ("above|over",),
    "with": ("with|has",),
    "next to": (_NEARNESS,),
    "near": (_NEARNESS,),
}
_DENIAL = re.compile(r"\bnot\b|n't")


class CueTrial(NamedTuple):
    scene: Mapping[str, Any]
    """The fields of a request."""
    text: str
    target: str | int


def fit_additions(utterances: Iterable[CueTrial]) -> AdditionParameters:
    """From English utterances."""
    said: list[Case] = []
    found: list[Case] = []
    scenes: dict[int, tuple[IndexedScene, Offers]] = {}
    for fields, text, target in utterances:
        if id(fields) not in scenes:
            options = SceneOptions(**{key: value for key, value in fields.items() if key != "objects"})
            scene = IndexedScene(fields["objects"], Setting(options))
            scenes[id(fields)] = scene, Offers(scene)
        scene, offers = scenes[id(fields)]
        for cue, of_target, singles_out in _cues(scene, offers, scene.index_of(target, "/referents")):
            landmark, words = _named(cue, text.lower())
            if of_target:
                # Any word for nearness will do, since the likeliest way to name a landmark is wanted.
                by_landmark = landmark is not None and cue.kind != "farthest"
                said.append((cue.features()[1:], bool(landmark if by_landmark else words)))
            if words and singles_out:
                general = tuple(each for each in cue.features() if not each[0].startswith("landmark: "))
                found.append((general, of_target))
    return AdditionParameters(said=_regression(said, JUDGED), found=_regression(found, {}))


def _cues(scene: IndexedScene, offers: Offers, target: int) -> Iterator[tuple[Cue, bool, bool]]:
    """Those of each object of the target's noun: with whether it is the target, and is singled out."""
    head = scene.read(target)[0]
    pool = scene.fit(head).possible
    for index in indices_of(pool) if pool.bit_count() > 1 else ():
        for cue in offers.usual(head, 1 << index, pool):
            if cue.kind in _WORDS:
                yield cue, index == target, cue.kept & pool == 1 << index or cue.clarity < 0


def _named(cue: Cue, text: str) -> tuple[bool | None, bool]:
    """Whether the text names the cue's landmarks, if it has any; and whether it has all of its words."""
    landmarks = [] if cue.kind == "facing" else cue.landmarks()
    nouns = [
        each.head.term.word.text.lower().split()[-1].removesuffix("s") for each in landmarks if each.head
    ]
    named = all(re.search(rf"\b{re.escape(noun)}(e?s)?\b", text) for noun in nouns)
    if _DENIAL.search(text):
        return (named if nouns else None), False
    pattern = rf"\b({_WORDS[cue.kind][_is_high(cue)]})"
    if cue.selector and cue.selector[0].place > 1:
        pattern = rf"\b(second|third|2nd|3rd).*{pattern}"
    if nouns:
        pattern += rf"\w*( \S+){{0,4}} {re.escape(nouns[0])}"
    return (named if nouns else None), named and re.search(pattern, text) is not None


def _is_high(cue: Cue) -> bool:
    step = cue.selector[0] if cue.selector else None
    if step and step.adjective:
        return step.adjective.concept in ("large", "tall", "long")
    return bool(step and step.from_high)


def _regression(cases: Sequence[Case], judged: Mapping[str, float]) -> dict[str, float]:
    """Logistic, with each weight drawn towards its judged value or 0."""
    counts = Counter(name for features, _ in cases for name, value in features if value)
    common = sorted(name for name, count in counts.items() if count >= LEAST_CASES)
    columns = {name: column for column, name in enumerate(common)}
    table, offsets = np.zeros((len(cases), len(columns))), np.zeros(len(cases))
    for row, (features, _) in enumerate(cases):
        for name, value in features:
            if name in columns:
                table[row, columns[name]] = value
            else:
                offsets[row] += judged.get(name, 0) * value
    outcomes = np.array([outcome for _, outcome in cases], float)
    prior = np.array([judged.get(name, 0) for name in columns])
    precision = SPREAD_OF_WEIGHTS**-2

    def loss(weights: Floats) -> float:
        scores = table @ weights + offsets
        penalty = precision * np.square(weights - prior).sum() / 2
        return float((np.logaddexp(0, scores) - outcomes * scores).sum() + penalty)

    def derivatives(weights: Floats) -> tuple[Floats, Floats]:
        chances = 1 / (1 + np.exp(-(table @ weights + offsets)))
        gradient = table.T @ (chances - outcomes) + precision * (weights - prior)
        return gradient, (table.T * chances * (1 - chances)) @ table + precision * np.eye(len(weights))

    bound = np.full(len(columns), 20.0)
    weights, _ = minimise(loss, derivatives, prior, -bound, bound, 1e-4)
    return {**judged, **dict(zip(columns, weights.round(2).tolist(), strict=True))}
