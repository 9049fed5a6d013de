"""Keeps each modifier and part of a phrase, takes it in another sense, or sets it aside."""

from collections.abc import Sequence

from whichone.listener.binding import appearance, modifiers, relations
from whichone.listener.binding.phrase import BoundPhrase, Kept, Use
from whichone.listener.binding.quantities import bind_quantity
from whichone.listener.confusions import near_misses
from whichone.listener.evidence.search import described
from whichone.meaning.tree import Property, Referent
from whichone.scene.scene import IndexedScene


def bind_properties(
    scene: IndexedScene, said: Sequence[Property], use: Use, kept: Kept, notes: BoundPhrase
) -> None:
    colours, partly = modifiers.partly_coloured(scene, said, kept.pool)
    kept.pool = partly or kept.pool
    # "The green and yellow bowls" are simply the bowls of each colour.
    is_list = notes.said.plural and all(partly & scene.fit(each).certain for each in colours)
    for each in said:
        if each.term.quantities and not each.term.stack:
            bind_quantity(scene, each, kept, notes)
        elif each not in colours:
            _bind(scene, each, use, kept, notes)
        elif partly & ~scene.fit(each).possible and not is_list:
            notes.unverified.append(Referent(properties=(each,)))


def _bind(scene: IndexedScene, said: Property, use: Use, kept: Kept, notes: BoundPhrase) -> None:
    pool = kept.pool
    fitting = scene.fit(said).possible & pool
    deeper = 0 if said.negated else relations.deeper_in(scene, said) & pool & ~fitting
    if step := modifiers.as_step(scene, said, pool):
        kept.steps.insert(0 if kept.steps and kept.steps[-1].place > 1 else len(kept.steps), step)
    elif deeper and (notes.said.plural or not fitting):
        kept.pool = fitting | deeper
    elif not fitting and (lacking := appearance.stated_lacking(scene, said) & pool):
        kept.pool = lacking
    elif said.negated and (found := _in_values(scene, said, pool)):
        kept.pool &= ~found
    elif said.negated and modifiers.is_unheard_of(scene, said, pool):
        notes.unverified.append(Referent(properties=(said,)))
    elif fitting or said.negated or not pool or modifiers.is_measured_colour(scene, said, pool):
        kept.properties.append(said)
    else:
        _misfit(scene, said, use, kept, notes)


def _in_values(scene: IndexedScene, said: Property, pool: int) -> int:
    """The objects with the property's words in some value, such as a description."""
    term = said.term
    if term.slot not in ("modifier", "part") or term.said[-1] in scene.cue_index.sources:
        return 0
    return described(scene, " ".join(each.text for each in (*term.modifiers, term.word)), pool)


def _misfit(scene: IndexedScene, said: Property, use: Use, kept: Kept, notes: BoundPhrase) -> None:
    """Binds a property that no object has word for word."""
    pool = kept.pool
    if found := _in_values(scene, said, pool) or modifiers.of_like_size(scene, said) & pool:
        kept.pool = found
    elif rough := appearance.roughly(scene, said, pool):
        kept.pool = rough
        notes.unverified.append(Referent(properties=(said,)))
    elif (near := near_misses(scene, said) & pool) and use != "object":
        kept.pool, notes.is_loose = near, True
    elif not near and (silent := modifiers.silent_on(scene, said, pool)):
        kept.pool = silent
        notes.unverified.append(Referent(properties=(said,)))
    elif use == "landmark" and modifiers.has_boxes(scene):
        notes.is_loose = True  # Where things were measured, a landmark's looks are often off.
    else:
        kept.properties.append(said)
