"""What a relation's words take in besides the relations that a scene states: depth, values and owners."""

from collections.abc import Callable
from dataclasses import replace

from whichone.lang.vocabulary.furnishings import is_worn
from whichone.listener.binding.phrase import among
from whichone.listener.graded.meanings import is_shown
from whichone.meaning.masks import first_of, indices_of, mask_of, union_of
from whichone.meaning.tree import Property, Referent, Relation, SelectorStep, View
from whichone.meaning.words import PHRASE
from whichone.scene.scene import IndexedScene

MOST_OWNERS = 20
_WITHIN = frozenset({"in", "on", "at", "of", "from"})
_WORN = frozenset({"in", "with", "wearing", "from"})
_CARRYING = frozenset({"holding", "wearing", "with"})


def viewers_room(scene: IndexedScene) -> int:
    """All that is in the viewer's room. Nothing, where that is not known."""
    return scene.containment.room_of(scene.parties["viewer"]) if "viewer" in scene.parties else 0


def deeper_in(scene: IndexedScene, said: Property) -> int:
    """The objects inside those that a value places: what is in a box "in the kitchen" is there too."""
    return (
        scene.containment.inside(scene.fit(said).certain)
        if said.term.slot == "phrase" and not said.term.owner
        else 0
    )


def as_step(scene: IndexedScene, said: Relation) -> SelectorStep | None:
    """The selector step for a relation with a party that is no object: "near me" is nearest to me."""
    party, concept = said.landmarks[0].party, said.preposition.concept
    if party is None or party in scene.parties:
        return None
    if concept in ("left of", "right of") and not said.negated:
        return SelectorStep("across", from_high=concept == "right of", view=View(party))
    if concept in ("near", "next to", "at", "in front of", "opposite"):
        return SelectorStep(
            "distance", from_high=said.negated != (concept == "opposite"), origin=Referent(party=party)
        )
    return None


def further(scene: IndexedScene, said: Relation, landmarks: int) -> int:
    """The objects that stand in a relation to the landmarks, though no relation of the scene says so."""
    concept = said.preposition.concept
    located = _located(scene, said, landmarks) if concept in _WITHIN else 0
    return located | (
        owned(scene, said.landmarks[0], landmarks) if concept in ("of", "part of", "from") else 0
    )


def rooms(scene: IndexedScene, said: Relation, fitting: Callable[[Referent], int]) -> int | None:
    """What is "here", "in the other rooms" or "in the room with the TV". None for any other relation."""
    landmark, containment = said.landmarks[0], scene.containment
    if landmark.pronoun == "here":  # Where the viewer's room is not known, it rules nothing out.
        return viewers_room(scene) or (0 if said.negated else scene.everything)
    if not (landmark.head and landmark.head.term.word.concept == "room" and said.preposition.concept == "in"):
        return None
    if landmark.other and viewers_room(scene):
        return containment.in_rooms & ~viewers_room(scene)
    held = [
        fitting(each.landmarks[0])
        for each in landmark.relations
        if each.preposition.concept == "with" and not each.negated
    ]
    return containment.room_of(first_of(held[0])) or None if len(held) == 1 == held[0].bit_count() else None


def _located(scene: IndexedScene, said: Relation, landmarks: int) -> int:
    """The objects in the landmarks at any depth: the key is "in the bag" if it is in a box there."""
    concept, landmark, containment = said.preposition.concept, said.landmarks[0], scene.containment
    found = containment.inside(landmarks & containment.places)
    if concept in ("in", "from"):
        # A mug on a table is taken from it, but is not in it.
        found |= containment.inside(landmarks) & ~(containment.placed_on(landmarks) if concept == "in" else 0)
    if landmark.head and not (landmark.relations or landmark.selector or landmark.properties):
        found |= containment.at("".join(word.cue for word in (*landmark.labels, landmark.head.term.word)))
    return found


def owned(scene: IndexedScene, owner: Referent, objects: int) -> int:
    """The objects that belong to an owner, or are carried by it."""
    indices = indices_of(objects)[:MOST_OWNERS]
    found = 0
    for each in [owner.party] if owner.party else indices:
        found |= scene.owners.owned_by.get(each, 0)
    bearers = objects if owner.party else objects & scene.sexes.living
    found |= scene.containment.inside(bearers)
    for bearer in indices_of(bearers)[:MOST_OWNERS] if "relations" in scene.inventory.structured else ():
        edges = scene.relations.stated.get(bearer, ())
        found |= mask_of([edge.landmark for edge in edges if edge.preposition.concept in _CARRYING])
    # An owner may be given by name, and need not be an object.
    names = [head for index in indices if (head := scene.read(index)[0]).term.slot == "name"]
    of = PHRASE + scene.interpreter.preposition("of").cue
    for name in [*names, *([owner.head] if owner.head and not (objects and owner.properties) else [])]:
        found |= scene.cue_index.stated(of + name.term.word.cue)
    return found


def is_stated(scene: IndexedScene, said: Relation) -> bool:
    """Whether the scene gives relations of this kind itself."""
    return "relations" in scene.inventory.structured and scene.relations.states(said.preposition)


def can_check(scene: IndexedScene, said: Relation, landmarks: int) -> bool:
    concept, geometry = said.preposition.concept, scene.geometry
    if concept == "of" and (said.landmarks[0].party or landmarks & scene.sexes.living):
        return False  # What is near someone is not theirs.
    if concept in _WORN and is_anything(scene, said.landmarks[0]):
        return False  # The "blue" of "the man in blue" is not one of the objects.
    if is_stated(scene, said) or scene.open_world:
        return True
    return geometry is not None and is_shown(concept, geometry)


def as_wearer(scene: IndexedScene, said: Referent) -> Referent:
    """Takes "the red shirt on the left" for its wearer, in a picture of people that lists no shirts."""
    geometry, head = scene.geometry, said.head
    if not (geometry and said.selector and head and is_worn(head)) or geometry.has_depth:
        return said
    people = scene.of_kind("person")
    if not people or scene.fit(head).possible:
        return said
    worn = Relation(
        scene.interpreter.preposition("wearing"), (Referent(head, said.properties, labels=said.labels),)
    )
    return among(
        replace(said, head=None, properties=(), labels=(), plural=False, relations=(*said.relations, worn)),
        people,
    )


def is_anything(scene: IndexedScene, landmark: Referent) -> bool:
    """Whether nothing is left of a bound landmark but where it is."""
    is_tied = landmark.antecedents is not None and len(landmark.antecedents) < scene.size
    return not (landmark.head or landmark.party or landmark.properties or is_tied)


def goes_without_saying(scene: IndexedScene, said: Relation) -> bool:
    """Whether a relation holds of everything: "my lights" where nothing has an owner, "in every area", and
    "on the table" where the scene is just what lies on one."""
    concept, landmark, geometry = said.preposition.concept, said.landmarks[0], scene.geometry
    if concept == "of":
        return landmark.party is not None and not (_with_owner(scene) or _has_assignees(scene))
    if (
        concept == "in"
        and landmark.everywhere
        and landmark.head
        and not (landmark.properties or landmark.labels)
    ):
        return landmark.head.term.word.concept == "area" and not said.negated
    is_the_table = (
        landmark.head and landmark == Referent(landmark.head) and landmark.head.term.word.concept == "table"
    )
    is_on = concept in ("on", "from") and not said.negated
    return bool(is_on and is_the_table and geometry and geometry.is_table_top(geometry.placed))


def elsewhere(scene: IndexedScene, said: Relation) -> int:
    """For a relation that the scene cannot check: the objects that it puts somewhere else."""
    concept, containment, head = said.preposition.concept, scene.containment, said.landmarks[0].head
    if concept == "of":
        return _with_owner(scene)
    if concept not in ("in", "on", "below", "from"):
        return 0
    is_room = head is not None and containment.is_place(head.term.word)
    return containment.in_rooms if is_room else containment.held


def _has_assignees(scene: IndexedScene) -> bool:
    """Whether some field says whose task each object is, so that "my tickets" are not all of them."""
    fields = (each for each in scene.fields.values() if each.column.attribute.concept == "assignee")
    return any(len(each.column.distinct) > 1 for each in fields)


def _with_owner(scene: IndexedScene) -> int:
    owned = (objects for term, objects in scene.objects_by_term.items() if term.owner or term.word.possessor)
    return union_of(owned) | scene.names.possessed
