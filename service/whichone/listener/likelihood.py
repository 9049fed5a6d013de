"""The chance that the speaker believes each plain thing that they said, of each object."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.confusions import confusions
from whichone.listener.posterior import Floats, log_of
from whichone.meaning.masks import Fit, flags_of, mask_of, mask_where
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import IndexedScene

# An object has one of each, so that calling it blue denies that it is green.
EXCLUSIVE_CLASSES = frozenset({"colour", "size", "shape"})
ONE_OF_ITS_COLOURS = 0.2
"""The chance that a yellow and white mug is called white, beside a mug that is all white."""

Recalled = Mapping[int, Sequence[Property]]
"""For some objects, what the speaker has said of them, the latest first."""


def log_beliefs(
    scene: IndexedScene, said: Referent, pool: int, recalled: Recalled, *, exact: bool
) -> tuple[Floats, float]:
    """The logarithm of the product for each object, and of that for an exact match. With `exact`, the pool
    fits already, so that nothing but hedged words can be mistaken."""
    parameters = scene.setting.listener
    total, factors = np.zeros(scene.size), 0.0
    for each in filter(None, (said.head, *said.properties)):
        chances = _of_property(scene, each, exact=exact)
        for index, earlier in recalled.items():
            chances[index] = _as_said_before(scene, each, earlier, index, chances[index])
        force = parameters.hedge if each.hedged else parameters.insistence if each.sure else 1
        total += force * log_of(chances)
        factors += force
    for relation in said.relations:
        total += log_of(_by_fit(scene, denote(scene, Referent(relations=(relation,), view=said.view))))
    if said.selector:
        fitting = denote(scene, replace(said, selector=())).possible & pool
        # It picks among the objects that fit the other words, or else among those that fit them best.
        best = mask_where(total >= total[flags_of(pool, scene.size)].max() - 1e-9) & pool
        bare = Referent(selector=said.selector, count=said.count, view=said.view)
        total += log_of(_by_fit(scene, denote(scene, bare, within=pool if exact else fitting or best)))
    factors += len(said.relations) + bool(said.selector)
    return total, factors * float(log_of(parameters.match))


def _by_fit(scene: IndexedScene, fit: Fit, mismatch: float | None = None) -> Floats:
    parameters = scene.setting.listener
    chances = np.full(scene.size, parameters.mismatch if mismatch is None else mismatch)
    if fit.possible != fit.certain:
        chances[flags_of(fit.possible, scene.size)] = parameters.unknown
    chances[flags_of(fit.certain, scene.size)] = parameters.match
    return chances


def _of_property(scene: IndexedScene, said: Property, *, exact: bool) -> Floats:
    fit = scene.fit(said)
    # Scores are weighed as they stand, and not as a mere doubt.
    chances = _by_fit(
        scene,
        fit if scene.chances(said) is None else Fit(fit.possible, fit.possible),
        _own_mismatch(scene, said),
    )
    if partly := _in_several_colours(scene, said) & fit.certain:
        chances[flags_of(partly, scene.size)] = ONE_OF_ITS_COLOURS
    if said.hedged or not exact:
        for objects, chance in confusions(scene, said):
            if mistaken := objects & ~fit.possible:
                np.maximum(chances, chance, out=chances, where=flags_of(mistaken, scene.size))
    return chances


def _in_several_colours(scene: IndexedScene, said: Property) -> int:
    """For a colour, the objects that are given a list of them, if some other object has just this one."""
    if said.negated or said.term.word.modifier_class != "colour":
        return 0
    colours = (field.values for field in scene.fields.values() if field.name == "colour")
    several = mask_of(
        index
        for values in colours
        for index, value in values.items()
        if isinstance(value, list) and value[1:]
    )
    return several if scene.fit(said).certain & ~several else 0


def _own_mismatch(scene: IndexedScene, said: Property) -> float | None:
    """The profile's `mismatch` for the attribute that has this value in the scene, or else for the word's
    class.
    """
    by_attribute = scene.setting.listener.mismatch_by_attribute
    if not by_attribute:
        return None
    sources = [attribute for attribute, _ in scene.cue_index.sources.get(said.term.said[-1], ())]
    names = ["type"] if said.term.slot == "noun" else [*sources, said.term.word.modifier_class]
    return next((by_attribute[name] for name in names if name in by_attribute), None)


def _as_said_before(
    scene: IndexedScene, said: Property, earlier: Sequence[Property], index: int, otherwise: float
) -> float:
    if said.negated:
        return otherwise
    word, is_true = said.term.word, scene.fit(said).possible >> index & 1
    for before in earlier:
        if before.term.said == said.term.said:
            # A shared mistake is a near miss. What is plainly false by now has changed since.
            is_plausible = (
                is_true
                or said.term.slot == "noun"
                or any(each >> index & 1 for each, _ in confusions(scene, said))
            )
            return 1.0 if is_plausible else otherwise
        # Two true words, such as navy and blue, do not exclude each other.
        is_rival = before.term.word.modifier_class == word.modifier_class in EXCLUSIVE_CLASSES
        if is_rival and not (is_true and scene.fit(before).possible >> index & 1):
            return otherwise if is_true else 0.0
    return otherwise
