"""What a referent denotes. Speaking and listening both rest on this one function."""

from dataclasses import replace
from functools import reduce
from itertools import combinations
from operator import or_

from whichone.grounding.comparisons import fit_of_comparison
from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.tree import Comparison, Party, Property, Referent, Relation, SelectorStep, View
from whichone.meaning.words import PHRASE, Preposition
from whichone.scene.scene import IndexedScene
from whichone.space.layout import DIRECTIONS
from whichone.space.selectors import Anchor
from whichone.space.views import Sight


def denote(
    scene: IndexedScene, referent: Referent, without: Property | None = None, within: int | None = None
) -> Fit:
    """The objects that a referent certainly and possibly fits. `without` leaves a property out, and `within`
    limits the objects but not the landmarks."""
    fits = [scene.fit(each) for each in (referent.head, *referent.properties) if each and each is not without]
    sight = sight_of(scene, referent.view) if referent.view else None
    fits += [fit_of_relation(scene, relation, sight) for relation in referent.relations]
    fits += [scene.complement(denote(scene, exception)) for exception in referent.exceptions]
    fits += [_compared(scene, comparison) for comparison in referent.comparisons]
    if referent.alternatives:
        fits.append(_either([denote(scene, each, within=within) for each in referent.alternatives]))
    certain = possible = scene.everything if within is None else scene.everything & within
    if referent.antecedents is not None:
        certain = possible = certain & mask_of(referent.antecedents)
    if referent.party:
        certain = possible = certain & _body(scene, referent.party)
    for surely, perhaps in fits:
        certain &= surely
        possible &= perhaps
    if referent.head and "relations" in scene.inventory.structured:
        parts = scene.own_parts(referent.head)
        certain, possible = certain & ~parts, possible & ~parts
    if scene.ghosts and possible & ~scene.ghosts:
        certain, possible = certain & ~scene.ghosts, possible & ~scene.ghosts
    return (
        select(scene, referent, Fit(certain, possible), sight)
        if referent.selector
        else Fit(certain, possible)
    )


def _compared(scene: IndexedScene, comparison: Comparison) -> Fit:
    standard = comparison.standard
    return fit_of_comparison(
        scene, comparison, denote(scene, standard) if isinstance(standard, Referent) else Fit(0, 0)
    )


def _either(fits: list[Fit]) -> Fit:
    return Fit(reduce(or_, (certain for certain, _ in fits)), reduce(or_, (possible for _, possible in fits)))


def select(scene: IndexedScene, referent: Referent, pool: Fit, sight: Sight | None = None) -> Fit:
    """What the referent's selector picks from the objects that fit its other words."""
    sight = sight or sight_of(scene, referent.view)
    for number, step in enumerate(referent.selector, 1):
        last = number == len(referent.selector)
        if step.origin and step.origin.party:
            others = ~_body(scene, step.origin.party)
            pool = Fit(pool.certain & others, pool.possible & others)
        anchor = anchor_of(scene, step, sight)
        pool = scene.space.selectors.pick(step, anchor, pool, (last and referent.count) or 1, last=last)
    return pool


def anchor_of(scene: IndexedScene, step: SelectorStep, sight: Sight) -> Anchor:
    """From where a step counts: a point of view, or the objects that a distance is taken from."""
    origin = step.origin
    if origin is None:
        return Anchor(sight_of(scene, step.view) if step.view else sight)
    if origin.party:
        return Anchor(scene.space.views.of(origin.party))
    certain, possible = denote(scene, origin)
    return Anchor(
        origins=certain if certain == possible else 0, together=origin.plural or not origin.definite
    )


def sight_of(scene: IndexedScene, view: View | None) -> Sight:
    """The poses from which left and right are seen, given what the words say of the view."""
    if view and view.landmark and not view.landmark.party:
        return scene.space.views.at(view, denote(scene, view.landmark).possible)
    if view and view.landmark:
        # Whoever faces someone has their left on the right.
        return scene.space.views.of(view.landmark.party) if view.stance == "from" else Sight()
    return scene.space.views.of(view.party if view else None)


def fit_of_relation(scene: IndexedScene, relation: Relation, sight: Sight | None = None) -> Fit:
    """The objects that stand in a relation to its landmarks. `sight` is any that the words give."""
    preposition = relation.preposition
    meant = [denote(scene, landmark) for landmark in relation.landmarks]
    certain = possible = scene.everything
    for landmark, objects in zip(relation.landmarks, meant, strict=True):
        surely, perhaps = _fit_to_landmark(scene, preposition, landmark, objects, sight)
        certain &= surely
        possible &= perhaps
    if preposition.concept == "between" and meant and scene.geometry:
        surely, perhaps = scene.relations.between(meant[0], meant[-1])
        certain, possible = certain | surely, certain | perhaps
    return scene.complement(Fit(certain, possible)) if relation.negated else Fit(certain, possible)


def _fit_to_landmark(
    scene: IndexedScene, preposition: Preposition, landmark: Referent, objects: Fit, sight: Sight | None
) -> Fit:
    directed = preposition.concept in DIRECTIONS
    if landmark.party and ((directed and scene.geometry) or not objects.possible):
        return scene.relations.to_party(preposition, scene.space.views.of(landmark.party))
    sight = sight or sight_of(scene, None) if directed else Sight()
    surely, perhaps = scene.relations.fit(preposition, objects, sight)
    if head := landmark.head:
        # `location: kitchen` says the same as a relation with the kitchen.
        perhaps |= scene.cue_index.stated(PHRASE + preposition.cue + head.term.word.cue)
    return Fit(surely, perhaps)


def _body(scene: IndexedScene, party: Party) -> int:
    """The object that a party is, if any."""
    index = scene.parties.get(party if scene.has_agent else "viewer")
    return 0 if index is None else 1 << index


def singles_out(scene: IndexedScene, referent: Referent, targets: int) -> bool:
    """Whether the referent is true of the targets, and can be true of nothing else."""
    return denote(scene, referent) == (targets, targets)


def is_overspecified(scene: IndexedScene, referent: Referent, targets: int) -> bool:
    """Whether a referent that singles the targets out would do so with a property or an addition less."""
    if any(denote(scene, referent, each) == (targets, targets) for each in referent.properties):
        return True
    relations, steps = referent.relations, referent.selector
    if len(relations) + len(steps) < 2:
        return False
    shorter = [
        replace(referent, relations=fewer) for fewer in combinations(relations, max(len(relations) - 1, 0))
    ]
    shorter += [replace(referent, selector=fewer) for fewer in combinations(steps, max(len(steps) - 1, 0))]
    return any(each != referent and singles_out(scene, each, targets) for each in shorter)
