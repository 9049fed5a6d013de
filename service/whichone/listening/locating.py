"""What a relation's words take in besides the relations that a scene states: depth, values and owners."""

from collections.abc import Callable
from dataclasses import replace

from whichone.listening.meanings import RELATIONS
from whichone.listening.senses import has_boxes
from whichone.meaning.tree import Property, Referent, Relation, Step, View
from whichone.meaning.words import PHRASE
from whichone.scene.masks import first_of, indices_of, mask_of
from whichone.scene.scene import Scene

MOST_OWNERS = 20
_WITHIN = frozenset({"in", "on", "at", "of", "from"})
_CARRYING = frozenset({"holding", "wearing", "with"})
_IN_A_PICTURE = frozenset(
    {"near", "next to", "at", "between", "left of", "right of", "above", "below", "opposite"}
)
_NEED_DEPTH = frozenset({"in front of", "behind"})


def viewers_room(scene: Scene) -> int:
    """All that is in it. Nothing, where it is not known."""
    return scene.whereabouts.room_of(scene.parties["viewer"]) if "viewer" in scene.parties else 0


def deeper_in(scene: Scene, said: Property) -> int:
    """What is in a box that is "in the kitchen" is in the kitchen too."""
    return (
        scene.whereabouts.inside(scene.fit(said)[0])
        if said.term.slot == "phrase" and not said.term.owner
        else 0
    )


def as_step(scene: Scene, said: Relation) -> Step | None:
    """For a party that is no object: "near me" is nearest to me, and "left of you" is on your left."""
    party, concept = said.landmarks[0].party, said.preposition.concept
    if party is None or party in scene.parties:
        return None
    if concept in ("left of", "right of") and not said.negated:
        return Step("across", from_high=concept == "right of", view=View(party))
    if concept in ("near", "next to", "at", "in front of", "opposite"):
        return Step(
            "distance", from_high=said.negated != (concept == "opposite"), origin=Referent(party=party)
        )
    return None


def further(scene: Scene, said: Relation, landmarks: int) -> int:
    """The objects that stand in a relation to the landmarks, though no relation of the scene says so."""
    concept = said.preposition.concept
    located = _located(scene, said, landmarks) if concept in _WITHIN else 0
    if concept in ("of", "part of") and (head := said.landmarks[0].head):
        located |= scene.names.ending_in(head.term.word.cue)  # "the one of healing"
    return located | (
        owned(scene, said.landmarks[0], landmarks) if concept in ("of", "part of", "from") else 0
    )


def rooms(scene: Scene, said: Relation, fitting: Callable[[Referent], int]) -> int | None:
    """What is "in the other rooms", or "in the room with the TV". None for any other relation."""
    landmark, whereabouts = said.landmarks[0], scene.whereabouts
    if not (landmark.head and landmark.head.term.word.concept == "room" and said.preposition.concept == "in"):
        return None
    if landmark.other and viewers_room(scene):
        return whereabouts.in_rooms & ~viewers_room(scene)
    held = [
        fitting(each.landmarks[0])
        for each in landmark.relations
        if each.preposition.concept == "with" and not each.negated
    ]
    return whereabouts.room_of(first_of(held[0])) or None if len(held) == 1 == held[0].bit_count() else None


def _located(scene: Scene, said: Relation, landmarks: int) -> int:
    """The key is "in the bag" if it is in a box there, and the lamp "upstairs" if its room is."""
    concept, landmark, whereabouts = said.preposition.concept, said.landmarks[0], scene.whereabouts
    found = whereabouts.inside(landmarks & whereabouts.places)
    if concept in ("in", "from"):
        # A mug on a table is taken from it, but is not in it.
        found |= whereabouts.inside(landmarks) & ~(whereabouts.placed_on(landmarks) if concept == "in" else 0)
    if landmark.head and not (landmark.relations or landmark.selector or landmark.properties):
        found |= whereabouts.at("".join(word.cue for word in (*landmark.labels, landmark.head.term.word)))
    return found


def owned(scene: Scene, owner: Referent, objects: int) -> int:
    """What belongs to it, or is carried by it."""
    indices = indices_of(objects)[:MOST_OWNERS]
    found = 0
    for each in [owner.party] if owner.party else indices:
        found |= scene.owners.owned_by.get(each, 0)
    bearers = objects if owner.party else objects & scene.sexes.living
    found |= scene.whereabouts.inside(bearers)
    for bearer in indices_of(bearers)[:MOST_OWNERS] if "relations" in scene.inventory.structured else ():
        edges = scene.relations.stated.get(bearer, ())
        found |= mask_of([edge.landmark for edge in edges if edge.preposition.concept in _CARRYING])
    # An owner may be given by name, and need not be an object.
    names = [head for index in indices if (head := scene.read(index)[0]).term.slot == "name"]
    of = PHRASE + scene.interpreter.preposition("of").cue
    for name in [*names, *([owner.head] if owner.head and not (objects and owner.properties) else [])]:
        found |= scene.hearing.stated(of + name.term.word.cue)
    return found


def touching(scene: Scene, said: Relation) -> list[Relation]:
    """Where a scene states only what is on or next to what, that is all that can be touching."""
    if (
        said.preposition.concept not in ("touching", "against")
        or said.negated
        or scene.geometry
        or is_stated(scene, said)
    ):
        return []
    return [
        replace(said, preposition=scene.interpreter.preposition(each)) for each in ("next to", "on", "below")
    ]


def is_stated(scene: Scene, said: Relation) -> bool:
    """Whether the scene gives relations of this kind itself."""
    return "relations" in scene.inventory.structured and scene.relations.states(said.preposition)


def can_check(scene: Scene, said: Relation, landmarks: int) -> bool:
    concept, geometry = said.preposition.concept, scene.geometry
    if concept == "of" and (said.landmarks[0].party or landmarks & scene.sexes.living):
        return False  # What is near someone is not theirs.
    if is_stated(scene, said) or scene.open_world:
        return True
    if geometry is None or (concept in _NEED_DEPTH and not geometry.has_depth):
        return False
    return concept in (RELATIONS if has_boxes(scene) else _IN_A_PICTURE | _NEED_DEPTH)


def goes_without_saying(scene: Scene, said: Relation) -> bool:
    """ "My lights" are simply the lights, where nothing has an owner."""
    return said.preposition.concept == "of" and said.landmarks[0].party is not None and not _with_owner(scene)


def elsewhere(scene: Scene, said: Relation) -> int:
    """For a relation that the scene cannot check: the objects that it puts somewhere else."""
    concept, whereabouts, head = said.preposition.concept, scene.whereabouts, said.landmarks[0].head
    if concept == "of":
        return _with_owner(scene)
    if concept not in ("in", "on", "below", "from"):
        return 0
    is_room = head is not None and whereabouts.is_place(head.term.word)
    return whereabouts.in_rooms if is_room else whereabouts.held


def _with_owner(scene: Scene) -> int:
    found = 0
    for term, objects in scene.objects_by_term.items():
        found |= objects if term.owner else 0
    return found
