"""Finds the candidates that one phrase of an answer picks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from whichone.dialogue.resolver import Resolver
from whichone.grounding.denotation import denote
from whichone.listener.binding.binder import bind
from whichone.listener.graded.parts import split
from whichone.listener.heard import PhraseReading
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Referent


class Picked(NamedTuple):
    """The candidates that a phrase picks."""

    objects: int
    is_understood: bool
    option: PhraseReading | None = None
    """None for a place in the list."""
    names_another: bool = False
    """Whether the words, as they stand, fit an object that is no candidate, and no candidate."""


@dataclass(frozen=True, slots=True)
class OfferedOptions:
    """The candidates as a question has put them."""

    resolver: Resolver
    candidates: int
    asked_about: int
    """Those that "yes" would keep."""
    listed: Sequence[int | None]
    """The options of a choice in order, with None for any that has gone."""

    def pick(self, said: Referent, left: int) -> Picked | None:
        """Those of `left` that the phrase picks. None where it fits none."""
        if self.is_listed(said):
            objects = left & mask_of(self._at_place(said))
            return Picked(objects or left, bool(objects))
        option = self._reading(self._tied(said), left)
        if option is None:
            return None
        phrase, fitting = option.settled, option.fit.possible & left
        names_another = self._names_another(said, left)
        if names_another and not phrase.is_literal:
            return None
        named = self.resolver.scene.names.exactly(said.head.term) if said.head and not said.plural else 0
        is_understood = not (phrase.guessed or phrase.unknown or phrase.unverified)
        return Picked(fitting & named or fitting, is_understood, option, names_another)

    def _names_another(self, said: Referent, left: int) -> bool:
        if not said.head:
            return False
        other = self.resolver.option(said)
        return other.settled.is_literal and bool(other.fit.certain) and not other.fit.possible & left

    def is_listed(self, said: Referent) -> bool:
        """Whether the phrase is a place in a list. A bare number is one even where no list was offered."""
        return _place_in_list(said) is not None and bool(self.listed or said.count or said.labels)

    def _at_place(self, said: Referent) -> list[int]:
        place = _place_in_list(said)
        is_there = place is not None and -len(self.listed) <= place < len(self.listed)
        index = self.listed[place] if place is not None and is_there else None
        return [] if index is None else [index]

    def _tied(self, said: Referent) -> Referent:
        """Ties "that one" to the object that was asked about, and "the other one" to the rest."""
        if self.listed and _place_in_list(said) is not None:
            return Referent(antecedents=tuple(self._at_place(said)))
        exceptions = tuple(map(self._tied, said.exceptions))
        asked = tuple(indices_of(self.asked_about))
        if said.pronoun and said.plural:
            return replace(said, pronoun=None, exceptions=exceptions)
        if said.pronoun:
            return replace(said, pronoun=None, antecedents=asked or None, exceptions=exceptions)
        if said.other and asked:
            exceptions += (Referent(antecedents=asked),)
        return replace(said, exceptions=exceptions, other=False)

    def _reading(self, said: Referent, left: int) -> PhraseReading | None:
        """The first reading that fits. "The left mug" counts among all mugs, "the left one" among the
        candidates."""
        scene, pools = self.resolver.scene, [self.candidates, left]
        by_degrees = None
        for pool in [scene.everything, *pools] if said.head and said.selector else pools:
            phrase = bind(scene, said, self.resolver.antecedents, pool)
            option = PhraseReading(phrase, denote(scene, phrase.referent, within=pool))
            if option.fit.possible & left:
                return option
            plain, parts = split(scene, phrase.referent, pool)
            by_degrees = option if parts and denote(scene, plain).possible & left else None
        return by_degrees


def _place_in_list(said: Referent) -> int | None:
    """The place that "2", "number two" or "the second one" gives, from 0. "The last one" is -1."""
    if said.count and said == Referent(count=said.count, plural=said.plural, definite=False):
        return said.count - 1
    if len(said.labels) == 1 and said == Referent(labels=said.labels):
        label = said.labels[0]
        is_number = not label.tail and label.text.isascii() and label.text.isdigit() and int(label.text)
        return int(label.text) - 1 if is_number else None
    if len(said.selector) == 1 and said == Referent(selector=said.selector):
        step = said.selector[0]
        return None if step.axis != "order" else -step.place if step.from_high else step.place - 1
    return None
