"""Keeps each modifier and part of a phrase, takes it in another sense, or sets it aside."""

from collections.abc import Sequence

from whichone.listening import locating, looks, senses
from whichone.listening.confusions import near_misses
from whichone.listening.settled import Kept, Settled, Use
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import Scene


def settle_properties(scene: Scene, said: Sequence[Property], use: Use, kept: Kept, notes: Settled) -> None:
    colours, partly = senses.partly_coloured(scene, said, kept.pool)
    kept.pool = partly or kept.pool
    # "The green and yellow bowls" are simply the bowls of each colour.
    is_list = notes.said.plural and all(partly & scene.fit(each)[0] for each in colours)
    for each in said:
        if each not in colours:
            _settle(scene, each, use, kept, notes)
        elif partly & ~scene.fit(each)[1] and not is_list:
            notes.unverified.append(Referent(properties=(each,)))


def _settle(scene: Scene, said: Property, use: Use, kept: Kept, notes: Settled) -> None:
    pool = kept.pool
    fitting = scene.fit(said)[1] & pool
    deeper = 0 if said.negated else locating.deeper_in(scene, said) & pool & ~fitting
    if step := senses.as_step(scene, said, pool):
        kept.steps.insert(0 if kept.steps and kept.steps[-1].place > 1 else len(kept.steps), step)
    elif deeper and (notes.said.plural or not fitting):
        kept.pool = fitting | deeper
    elif not fitting and (lacking := looks.stated_lacking(scene, said) & pool):
        kept.pool = lacking
    elif fitting or said.negated or not pool or senses.is_measured_colour(scene, said, pool):
        kept.properties.append(said)
    else:
        _misfit(scene, said, use, kept, notes)


def _misfit(scene: Scene, said: Property, use: Use, kept: Kept, notes: Settled) -> None:
    """A property that no object has word for word."""
    pool = kept.pool
    if reworded := senses.in_other_words(scene, said) & pool:
        kept.pool = reworded
    elif rough := looks.roughly(scene, said, pool):
        kept.pool = rough
        notes.unverified.append(Referent(properties=(said,)))
    elif (near := near_misses(scene, said) & pool) and use != "object":
        kept.pool, notes.is_loose = near, True
    elif not near and (silent := senses.silent_on(scene, said, pool)):
        kept.pool = silent
        if senses.is_visible(said) or use == "landmark":
            notes.unverified.append(Referent(properties=(said,)))
        else:
            notes.unknown.append(said.term.word.text)
            notes.is_doubtful = True
    elif use == "landmark" and senses.has_boxes(scene):
        notes.is_loose = True  # Where things were measured, a landmark's looks are often off.
    else:
        kept.properties.append(said)
