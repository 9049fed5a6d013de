"""What a relation's words take in besides the relations that a scene states: depth, values and owners."""

from functools import reduce
from operator import or_

from whichone.meaning.tree import Relation
from whichone.meaning.words import PHRASE
from whichone.scene.masks import indices_of, mask_of
from whichone.scene.scene import Scene

_WITHIN = frozenset({"in", "on", "at", "of", "from"})


def located(scene: Scene, said: Relation, landmarks: int) -> int:
    """The key is "in the bag" if it is in a box there, and the lamp "upstairs" if its room is."""
    concept, landmark = said.preposition.concept, said.landmarks[0]
    if concept not in _WITHIN or landmark.party:
        return 0
    whereabouts = scene.whereabouts
    found = whereabouts.inside(landmarks if concept in ("in", "from") else landmarks & whereabouts.places)
    if concept == "in":  # A mug on a table is not in it.
        found &= whereabouts.inside(landmarks & whereabouts.places) | ~whereabouts.placed_on(landmarks)
    if landmark.head and not (landmark.relations or landmark.selector or landmark.properties):
        found |= whereabouts.at(
            "".join([*(word.cue for word in landmark.labels), landmark.head.term.word.cue])
        )
    return found


def owned(scene: Scene, said: Relation, landmarks: int) -> int:
    """What belongs to the landmark, or is carried by it."""
    if said.preposition.concept not in ("of", "from"):
        return 0
    landmark = said.landmarks[0]
    owners = {landmark.party} if landmark.party else set(indices_of(landmarks))
    found = mask_of([index for index, owner in scene.owners.of.items() if owner in owners])
    holders = indices_of(landmarks & scene.sexes.living)
    if landmark.party in scene.parties:
        holders = [scene.parties[landmark.party]]
    if holders and "relations" in scene.inventory.structured:
        edges = (edge for holder in holders for edge in scene.relations.stated.get(holder, ()))
        found |= mask_of(
            [edge.landmark for edge in edges if edge.preposition.concept in ("holding", "wearing", "with")]
        )
        found |= scene.whereabouts.inside(mask_of(holders))
    names = [scene.read(index)[0] for index in indices_of(landmarks)[:20]] + (
        [landmark.head] if landmark.head else []
    )
    of = scene.interpreter.preposition("of").cue
    for name in names:
        found |= scene.hearing.stated(PHRASE + of + name.term.word.cue)
    return found


def unlocated(scene: Scene, said: Relation) -> int:
    """Where the scene lacks a landmark: the objects that are not said to be in, on or of something else."""
    if said.preposition.concept == "of":
        return ~reduce(or_, (objects for term, objects in scene.objects_by_term.items() if term.owner), 0)
    if said.preposition.concept == "from":
        return ~(
            scene.whereabouts.placed(scene.interpreter.preposition("in").cue)
            | scene.whereabouts.placed(scene.interpreter.preposition("on").cue)
        ) | scene.whereabouts.inside(scene.whereabouts.places)
    return ~scene.whereabouts.placed(said.preposition.cue)
