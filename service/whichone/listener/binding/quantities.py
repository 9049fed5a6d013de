"""Binds a phrase's times and amounts, and picks its extremes: "with the most damage", "the last email"."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.listener.binding.phrase import BoundPhrase, Kept, among
from whichone.meaning.masks import union_of
from whichone.meaning.quantities import YEAR, Extreme
from whichone.meaning.tree import Property, Referent, SelectorStep
from whichone.scene.scene import IndexedScene

_ENDS = (SelectorStep("order"), SelectorStep("order", from_high=True))


def bind_quantity(scene: IndexedScene, said: Property, kept: Kept, notes: BoundPhrase) -> None:
    """Keeps a quantity, or leaves it unverified. So it is for "tomorrow" where the present is not known, and
    for a set that depends on how the words are taken: "all meetings before nine"."""
    if _extreme_of(said):
        return
    certain, possible = scene.fit(said)
    doubted = possible & ~certain & kept.pool
    is_vague = notes.said.plural and doubted & ~union_of(each.unclear for each in scene.board.gauges)
    if doubted and (is_vague or not certain & kept.pool):
        kept.pool &= possible
        notes.unverified.append(Referent(properties=(said,)))
    else:
        kept.properties.append(said)


def at_extremes(
    scene: IndexedScene, bound: Referent, said: Sequence[Property], notes: BoundPhrase
) -> Referent:
    """The phrase, narrowed to the extremes that its properties ask for among what fits the rest."""
    for each in said:
        if extreme := _extreme_of(each):
            pool = denote(scene, replace(bound, selector=())).possible
            picked = None if each.negated else scene.board.pick(extreme, pool, bound.count or 1)
            notes.unverified += [] if picked else [Referent(properties=(each,))]
            bound = among(bound, picked.possible) if picked else bound
    return bound


def by_time(scene: IndexedScene, bound: Referent) -> Referent:
    """Takes "the first" and "the last" by the objects' own time. With nothing else said they may also mean an
    end of the list, and then both count; but the last email is the newest."""
    step = bound.selector[0] if len(bound.selector) == 1 else None
    if step is None or step not in _ENDS or not bound.head or scene.geometry or not scene.board.times:
        return bound
    rest = replace(bound, selector=())
    own = [each for each in scene.board.times if not each.telling]
    extreme = Extreme(step.from_high, keys=tuple(each.key for each in own))
    picked = scene.board.pick(extreme, denote(scene, rest).possible, bound.count or 1) if own else None
    listed = denote(scene, bound).possible
    if not (picked and picked.possible) or picked.possible & listed == listed:
        return bound
    is_narrowed = bound.properties or bound.relations or bound.antecedents is not None
    is_clear = is_narrowed or (step.from_high and YEAR in own[0].parts)
    return among(rest, picked.possible if is_clear else picked.possible | listed)


def _extreme_of(said: Property) -> Extreme | None:
    return next((each for each in said.term.quantities if isinstance(each, Extreme)), None)
