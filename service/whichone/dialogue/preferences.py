"""Where words fit several objects, which of them a speaker takes for granted."""

from dataclasses import replace

from whichone.contract.replies import Role
from whichone.dialogue.affordances import (
    changed_by_all,
    fittings_for,
    fixed_objects,
    held,
    in_wrong_state,
    loose,
    stock,
)
from whichone.dialogue.focus import Focus
from whichone.dialogue.memory import Memory
from whichone.dialogue.pronouns import is_plural
from whichone.grounding.denotation import denote
from whichone.listener.binding.relations import viewers_room
from whichone.listener.context import Context
from whichone.listener.heard import PhraseReading
from whichone.meaning.masks import first_of, indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Preference
from whichone.scene.scene import IndexedScene

MOST_PLURAL_THINGS = 200


class Habits:
    """The preferences that bear on one phrase. Each takes the objects that are left, and gives those it
    keeps."""

    def __init__(
        self,
        scene: IndexedScene,
        memory: Memory,
        focus: Focus,
        option: PhraseReading,
        context: Context,
        role: Role,
    ) -> None:
        self._scene, self._memory, self._focus = scene, memory, focus
        self._option, self._context = option, context
        self._said = option.settled.said
        by_role = {"object": context.utterance.prefers, "instrument": Preference(holding="held")}
        self._prefers = by_role.get(role) or Preference()
        self._is_moved = any(each.role == "destination" for each in context.utterance.phrases)

    def preferred(self) -> int:
        """The part of the context's candidates that is left. A phrase that singles an object out loses
        nothing."""
        said, among, (certain, possible) = self._said, self._context.among, self._option.fit
        if said.other and not said.exceptions:
            return among & self._others(possible & among)
        among &= self._within_reach()
        fitting = possible & among
        is_decided_by_place = said.selector or (said.relations and (certain & among).bit_count() < 2)
        if fitting.bit_count() < 2 or self._context.is_pointing or is_decided_by_place:
            return among
        if not self._option.settled.is_literal:
            return among
        narrowed = fitting
        for narrow in (
            self._things,
            self._of_that_type,
            self._exactly_named,
            self._touched,
            self._at_hand,
            self._nearby,
            self._in_fit_state,
            self._just_spoken_of,
        ):
            kept = narrow(narrowed) & narrowed
            narrowed = kept if kept and stock(self._scene, kept) >= (said.count or 1) else narrowed
        return among if narrowed == fitting else narrowed

    def _within_reach(self) -> int:
        """What a bare "all" can be: one takes all that lies loose, and drops all that one holds."""
        said, scene, holding = self._said, self._scene, self._prefers.holding
        has_noun = said.head is not None and said.head.term.word.concept != "thing"
        if not (holding and said.plural) or has_noun or said.pronoun or said.relations or said.labels:
            return scene.everything
        taken = self._focus.taken
        own = (held(scene) or 0) | taken if taken else held(scene)
        if holding == "loose":
            return loose(scene, is_portable=True)
        if own is None or (self._is_moved and (scene.has_agent or not own)):
            return (own or 0) | loose(scene, is_portable=True)
        return own

    def _things(self, fitting: int) -> int:
        """Keeps what "everything" can be, which is not the rooms that things are in, nor the people who are
        talking."""
        scene = self._scene
        if self._said.head:
            return fitting
        rooms = scene.containment.places if scene.containment.in_rooms else 0
        return ~(rooms | mask_of(scene.parties.values()))

    def _of_that_type(self, fitting: int) -> int:
        """Keeps those whose type the noun is. A sensor that is called Light is not one of the lights."""
        scene, noun = self._scene, self._said.head
        if noun is None or self._said.count or fitting & scene.sexes.living:
            return fitting
        typed = scene.names.of_type(noun.term) & fitting
        return typed | fittings_for(scene, self._prefers.state) | ~scene.names.typed if typed else fitting

    def _exactly_named(self, fitting: int) -> int:
        """Keeps those with just that name: Lamp, and not Desk Lamp. A light called Light in another room is
        no better than the lights here."""
        scene, said = self._scene, self._said
        if said.head is None or said.plural or said.properties or said.labels:
            return fitting
        named = scene.names.exactly(said.head.term)
        here = viewers_room(scene) & scene.names.of_type(said.head.term) & fitting if named else 0
        return fitting if here and not here & named else named

    def _touched(self, fitting: int) -> int:
        """Keeps what earlier steps of the text were about, whatever the scene says of its state."""
        return self._focus.touched if self._said.definite and not self._said.plural else fitting

    def _at_hand(self, fitting: int) -> int:
        """Keeps what the doer holds, or what nobody holds, as the verb prefers."""
        said, holding = self._said, self._prefers.holding
        if holding and said.pronoun and not said.plural and self._option.settled.referent.antecedents:
            return ~fixed_objects(self._scene)
        if (
            not holding
            or said.pronoun
            or fitting & self._focus.touched
            or (said.plural and (self._is_moved or said.relations))
        ):
            return fitting
        own = held(self._scene) or 0
        return own if holding == "held" else loose(self._scene) & fitting or ~own

    def _nearby(self, fitting: int) -> int:
        """Keeps those in the viewer's room, unless "all" or an exception elsewhere shows that more is
        meant."""
        room = 0 if self._said.everywhere or self._said.pronoun else viewers_room(self._scene)
        excepted = (denote(self._scene, each).possible for each in self._option.settled.referent.exceptions)
        return fitting if room and any(each and not each & room for each in excepted) else room

    def _in_fit_state(self, fitting: int) -> int:
        """Keeps what the verb can change: one opens what is closed. A plural still takes in the rest."""
        said, state = self._said, self._prefers.state
        if state and said.plural and not (said.head or said.pronoun):
            return changed_by_all(self._scene, state)
        if not state or (said.plural and not said.count) or said.pronoun or fitting & self._focus.touched:
            return fitting
        return ~in_wrong_state(self._scene, self._prefers)

    def _just_spoken_of(self, fitting: int) -> int:
        """Keeps a new one for "a goblin". For "the goblin", the one that has been called so, or else the
        last."""
        said, memory = self._said, self._memory
        if not memory.mentions or said.pronoun or said.share is not None:
            return fitting
        if not said.definite:
            return ~mask_of(memory.texts)
        if (said.plural and not self._are_plural(fitting)) or said.head is None:
            return fitting
        fitting = self._option.fit.certain & fitting or fitting
        called = mask_of(memory.called(said.text)) & fitting or fitting
        return next(
            (last for objects in self._focus.references if (last := mask_of(objects) & called)),
            self._scene.everything,
        )

    def _are_plural(self, objects: int) -> bool:
        """Whether "the boots" could be just one of the objects."""
        return objects.bit_count() <= MOST_PLURAL_THINGS and all(
            is_plural(self._scene, index) for index in indices_of(objects)
        )

    def _others(self, fitting: int) -> int:
        """What "the other one" and "another" can be."""
        said = self._said
        last = next((found for objects in self._focus.references if (found := mask_of(objects) & fitting)), 0)
        if not last:
            return self._within_reach() if fitting.bit_count() > 1 or said.head is None else 0
        if said.head is None:
            takes_all = said.plural and self._prefers.holding == "loose"  # "take the rope, then the rest"
            rest = self._within_reach() & fitting if takes_all else 0
            fitting = (self._alike(first_of(last), fitting & ~last) or rest) | last
        ever = (mask_of(self._memory.texts) | last) & fitting
        if not said.definite and fitting & ~ever:
            return fitting & ~ever
        is_pair = ever.bit_count() == 2 and ever != last and (not said.plural or self._are_plural(fitting))
        return (ever if is_pair else fitting) & ~last

    def _alike(self, last: int, others: int) -> int:
        """The others of the last one's sort: after "the blue mug", the blue mugs, or else the mugs."""
        scene, memory = self._scene, self._memory
        noun = Referent(next(iter(scene.kind_behind_name(last)), scene.read(last)[0]))
        before = replace(
            noun, properties=memory.phrase(memory.texts[last][0]).properties if last in memory.texts else ()
        )
        return denote(scene, before, within=others).possible or denote(scene, noun, within=others).possible
