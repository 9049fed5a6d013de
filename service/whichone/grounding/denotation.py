"""What a referent denotes. Speaking and listening both rest on this one function."""

from whichone.meaning.tree import Property, Referent, Relation
from whichone.meaning.words import PHRASE
from whichone.scene.masks import Fit, first_of
from whichone.scene.scene import Scene


def denote(scene: Scene, referent: Referent, without: Property | None = None, within: int = -1) -> Fit:
    """`without` leaves a property out; `within` limits the objects, but not the landmarks."""
    fits = [scene.fit(each) for each in (referent.head, *referent.properties) if each and each is not without]
    fits += [fit_of_relation(scene, relation) for relation in referent.relations]
    fits += [scene.complement(denote(scene, exception)) for exception in referent.exceptions]
    certain = possible = scene.everything & within
    for surely, perhaps in fits:
        certain &= surely
        possible &= perhaps
    return _selected(scene, referent, (certain, possible)) if referent.selector else (certain, possible)


def _selected(scene: Scene, referent: Referent, pool: Fit) -> Fit:
    landmarks = {step: denote(scene, step.origin)[1] for step in referent.selector if step.origin}
    origins = {step: first_of(objects) for step, objects in landmarks.items() if objects.bit_count() == 1}
    return scene.scales.select(referent.selector, pool, referent.count or 1, origins)


def fit_of_relation(scene: Scene, relation: Relation) -> Fit:
    certain = possible = scene.everything
    for landmark in relation.landmarks:
        surely, perhaps = scene.relations.fit(relation.preposition, denote(scene, landmark))
        if head := landmark.head:
            # `location: kitchen` says the same as a relation with the kitchen.
            perhaps |= scene.hearing.stated(PHRASE + relation.preposition.cue + head.term.word.cue)
        certain &= surely
        possible &= perhaps
    return scene.complement((certain, possible)) if relation.negated else (certain, possible)


def singles_out(scene: Scene, referent: Referent, targets: int) -> bool:
    """Whether the referent is true of the targets, and can be true of nothing else."""
    return denote(scene, referent) == (targets, targets)


def is_overspecified(scene: Scene, referent: Referent, targets: int) -> bool:
    """Whether a referent that singles the targets out would do so with a property less."""
    return any(denote(scene, referent, each) == (targets, targets) for each in referent.properties)
