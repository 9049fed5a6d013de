"""Judges what a reading has left unchecked: which of it restricts the phrase too much to act without it."""

from enum import IntEnum

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import small_words
from whichone.listener.binding.labels import is_number, names_a_room
from whichone.listener.binding.phrase import BoundPhrase
from whichone.meaning.tree import Property, Referent, Relation, SelectorStep
from whichone.meaning.utterance import Utterance
from whichone.scene.scene import IndexedScene

_LOOKS = frozenset({"colour", "material", "shape", "size", "pattern"})


class Restriction(IntEnum):
    """How much it matters that the scene cannot check something, the least first."""

    NONE = 0
    LOOK = 1
    """A colour, material, shape, size, pattern or part, which the speaker sees and the scene omits."""
    PLACE = 2
    """Where it is among things that have positions, or a narrower noun than the scene has: "jigsaw"."""
    CIRCUMSTANCE = 3
    """A state, an owner, a content, or a place in a scene without positions."""
    IDENTITY = 4
    """A name, a number, a room, what is ruled out, or a word that could mean anything."""


def leaves_unchecked(
    scene: IndexedScene,
    phrase: BoundPhrase,
    utterance: Utterance,
    *,
    is_one_of_several: bool = False,
    is_calibrated: bool = False,
) -> bool:
    """Whether something that restricts the phrase was not checked. `is_one_of_several` is for a set, and for
    any of several objects."""
    if utterance.unplaced or phrase.guessed:
        return True
    if found := phrase.search:
        if utterance.act == "command":
            return not (found.is_complete and found.names_object)
        return bool(found.obstacles or (found.unexplained and not found.can_spare_words))
    if phrase.is_literal:
        return False
    said = phrase.said
    is_acted_on = utterance.act == "command" or said.plural or any(each.adjective for each in said.selector)
    if phrase.unknown and not (is_calibrated and _can_spare_unknown(scene, said, is_acted_on=is_acted_on)):
        return True
    if is_one_of_several:
        tolerated = Restriction.NONE
    elif not is_acted_on and _has_rivals(scene, said):
        tolerated = Restriction.CIRCUMSTANCE
    else:
        tolerated = Restriction.PLACE if is_calibrated else Restriction.LOOK
    return gravest(scene, phrase) > tolerated


def _can_spare_unknown(scene: IndexedScene, said: Referent, *, is_acted_on: bool) -> bool:
    """Whether the unknown words are those of a landmark, or say what a person looks like or does. One before
    an article may turn all the rest round."""
    if not said.unknown:
        return True
    articles = small_words("articles", scene.interpreter.language)
    following = (word for each in said.unknown for word in said.text.rpartition(each)[2].split()[:1])
    may_govern = any(fold(word) in articles for word in following) or not all(
        each[0].isalnum() for each in said.unknown
    )
    return not (is_acted_on or may_govern or scene.everything & ~scene.sexes.living)


def gravest(scene: IndexedScene, phrase: BoundPhrase) -> Restriction:
    """The most that any unverified part of the phrase matters."""
    return max((_restriction(scene, each) for each in phrase.unverified), default=Restriction.NONE)


def _has_rivals(scene: IndexedScene, said: Referent) -> bool:
    """Whether the noun alone leaves several objects, so that checked words have done the choosing."""
    return (
        scene.fit(said.head).possible.bit_count() > 1 if said.head else bool(said.properties or said.selector)
    )


def _restriction(scene: IndexedScene, part: Referent) -> Restriction:
    """How much one unverified part of a phrase matters."""
    if part.head:
        return Restriction.PLACE
    if part.properties:
        return _of_property(scene, part.properties[0])
    if part.relations:
        return _of_relation(scene, part.relations[0])
    if part.selector:
        return _of_step(part.selector[0])
    if part.labels and scene.geometry:
        # Among things that are told apart by their places, "the kitchen table" may be any table.
        is_name = is_number(part.labels[0]) or names_a_room(scene, part.labels[0])
        return Restriction.IDENTITY if is_name else Restriction.PLACE
    return Restriction.IDENTITY


def _of_property(scene: IndexedScene, said: Property) -> Restriction:
    word = said.term.word
    if said.term.slot == "part":
        is_seen = scene.geometry or scene.sexes.living
        return Restriction.LOOK if is_seen else Restriction.CIRCUMSTANCE
    is_seen_age = word.modifier_class == "age" and scene.geometry and scene.sexes.living
    return Restriction.LOOK if word.modifier_class in _LOOKS or is_seen_age else Restriction.CIRCUMSTANCE


def _of_relation(scene: IndexedScene, said: Relation) -> Restriction:
    landmark, concept = said.landmarks[0], said.preposition.concept
    if concept == "of":
        is_owner = landmark.party or landmark.pronoun or not scene.geometry
        return Restriction.CIRCUMSTANCE if is_owner else Restriction.PLACE
    if landmark.pronoun:  # It stands for nothing yet, so it could be anything.
        return Restriction.IDENTITY
    if concept == "wearing":
        return Restriction.LOOK
    return Restriction.PLACE if scene.geometry else Restriction.CIRCUMSTANCE


def _of_step(said: SelectorStep) -> Restriction:
    if said.origin and said.origin.pronoun:
        return Restriction.IDENTITY
    # Whatever the measure, the only one that fits has the most of it.
    return Restriction.LOOK if said.adjective else Restriction.PLACE
