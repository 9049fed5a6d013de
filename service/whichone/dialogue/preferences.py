"""Where words fit several objects, which of them a speaker takes for granted."""

from dataclasses import replace
from functools import partial

from whichone.dialogue.memory import Memory
from whichone.dialogue.pronouns import is_plural
from whichone.grounding.denotation import denote
from whichone.listener.binding.relations import owned, viewers_room
from whichone.listener.readings import PhraseReading
from whichone.meaning.masks import first_of, indices_of, mask_of
from whichone.meaning.tree import Party, Referent
from whichone.meaning.utterance import Handling
from whichone.scene.scene import IndexedScene

MOST_PLURAL_THINGS = 200


def preferred(
    scene: IndexedScene,
    memory: Memory,
    option: PhraseReading,
    among: int,
    handling: Handling | None,
    *,
    pointing: bool,
) -> int:
    """The part of `among` that is left. A phrase that singles an object out loses nothing."""
    said, fitting = option.settled.said, option.fit.possible & among
    if said.other and not said.exceptions:
        return among & _others(scene, memory, option, among)
    if fitting.bit_count() < 2 or pointing or said.selector or not option.settled.is_literal:
        return among
    narrowed = fitting
    for narrow in (
        _things,
        _of_that_type,
        _exactly_named,
        partial(_at_hand, handling),
        _nearby,
        _just_spoken_of,
    ):
        kept = narrow(scene, memory, said, narrowed) & narrowed
        narrowed = kept if kept.bit_count() >= (said.count or 1) else narrowed
    return among if narrowed == fitting else narrowed


def _things(scene: IndexedScene, memory: Memory, said: Referent, fitting: int) -> int:
    """ "Everything" is not the room, nor the people who are talking."""
    return fitting if said.head else ~(scene.containment.places | mask_of(scene.parties.values()))


def _of_that_type(scene: IndexedScene, memory: Memory, said: Referent, fitting: int) -> int:
    """A sensor that is called Light is not one of the lights."""
    is_thing = said.head and not (said.count or fitting & scene.sexes.living)
    typed = scene.names.of_type(said.head.term) & fitting if said.head and is_thing else 0
    return typed | ~scene.names.typed if typed else fitting


def _exactly_named(scene: IndexedScene, memory: Memory, said: Referent, fitting: int) -> int:
    """ "Lamp" is the lamp, and not the desk lamp."""
    is_bare = said.head and not (said.plural or said.properties or said.labels)
    return scene.names.exactly(said.head.term) if said.head and is_bare else fitting


def _at_hand(
    handling: Handling | None, scene: IndexedScene, memory: Memory, said: Referent, fitting: int
) -> int:
    """One drops a coin that one has, and takes a coin that one has not."""
    doer: Party = "agent" if scene.has_agent else "viewer"
    if handling is None or doer not in scene.parties or (said.definite and said.head):
        return fitting
    own = owned(scene, Referent(party=doer), 1 << scene.parties[doer])
    return own if handling == "parts with" else ~own


def _nearby(scene: IndexedScene, memory: Memory, said: Referent, fitting: int) -> int:
    """ "The lights" are those here. "All the lights" are not, though "everything" is."""
    return fitting if said.everywhere else viewers_room(scene)


def _just_spoken_of(scene: IndexedScene, memory: Memory, said: Referent, fitting: int) -> int:
    """ "A goblin" is a new one. "The goblin" is the one that has been called so, or else the last."""
    if not memory.mentions or said.pronoun:
        return fitting
    if not said.definite:
        return ~mask_of(memory.texts)
    if (said.plural and not _are_plural(scene, fitting)) or said.head is None:
        return fitting
    called = mask_of(memory.called(said.text)) & fitting or fitting
    return next((last for objects in memory.references if (last := mask_of(objects) & called)), fitting)


def _are_plural(scene: IndexedScene, objects: int) -> bool:
    """Whether "the boots" could be just one of them."""
    return objects.bit_count() <= MOST_PLURAL_THINGS and all(
        is_plural(scene, index) for index in indices_of(objects)
    )


def _others(scene: IndexedScene, memory: Memory, option: PhraseReading, among: int) -> int:
    said, fitting = option.settled.said, option.fit.possible & among
    mentioned = [last for objects in memory.references if (last := mask_of(objects) & fitting)]
    if not mentioned:
        return among if fitting.bit_count() > 1 or said.head is None else 0
    last, ever = mentioned[0], mask_of(memory.texts) & fitting
    if said.head is None:
        fitting = _alike(scene, memory, first_of(last), fitting & ~last) | last
        ever &= fitting
    if not said.definite and fitting & ~ever:
        return fitting & ~ever
    return (
        ever & ~last
        if ever.bit_count() == 2 and ever != last and (not said.plural or _are_plural(scene, fitting))
        else fitting & ~last
    )


def _alike(scene: IndexedScene, memory: Memory, last: int, others: int) -> int:
    """After "the blue mug", "the other one" is another blue mug, or else another mug."""
    noun = Referent(scene.kind_behind_name(last)[0] if scene.kind_behind_name(last) else scene.read(last)[0])
    before = replace(noun, properties=memory.phrase(memory.texts[last][0]).properties)
    return denote(scene, before, within=others).possible or denote(scene, noun, within=others).possible
