"""What a description denotes. Speaking and listening both rest on this one function."""

from whichone.meaning.words import PHRASE
from whichone.scene.description import Description, Property, Relation
from whichone.scene.masks import Fit
from whichone.scene.scene import Scene


def denote(scene: Scene, description: Description, without: Property | None = None, within: int = -1) -> Fit:
    """`without` leaves a property out; `within` limits the objects, but not the landmarks."""
    certain = possible = scene.everything & within
    if head := description.head:
        certain &= head.certain
        possible &= head.possible
    for each in description.properties:
        if each is not without:
            certain &= each.certain
            possible &= each.possible
    for relation in description.relations:
        related = fit_of_relation(scene, relation)
        certain &= related[0]
        possible &= related[1]
    if description.selector:
        return scene.scales.select(description.selector, (certain, possible), description.count or 1)
    return certain, possible


def fit_of_relation(scene: Scene, relation: Relation) -> Fit:
    certain, possible = scene.relations.fit(relation.preposition, denote(scene, relation.landmark))
    if head := relation.landmark.head:
        # `location: kitchen` says the same as a relation with the kitchen.
        possible |= scene.hearing.stated(PHRASE + relation.preposition.cue + head.term.word.cue)
    return (
        (scene.everything & ~possible, scene.everything & ~certain)
        if relation.negated
        else (certain, possible)
    )


def singles_out(scene: Scene, description: Description, targets: int) -> bool:
    """Whether the description is true of the targets, and can be true of nothing else."""
    return denote(scene, description) == (targets, targets)


def is_overspecified(scene: Scene, description: Description, targets: int) -> bool:
    """Whether a description that singles the targets out would do so with a property less."""
    for each in description.properties:  # noqa: SIM110 - a generator costs more than the test
        if denote(scene, description, each) == (targets, targets):
            return True
    return False
