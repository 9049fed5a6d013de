"""Fills a template's slots in turn, each in view of what went before."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from whichone.lang.base import Case, Grammar
from whichone.lang.realiser import realise
from whichone.lang.vocabulary.relations import prepositions
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Referent, Relation
from whichone.narration.clauses import SentencePlace, places, starts_sentence
from whichone.narration.phrases import Phrases
from whichone.narration.story import Story
from whichone.narration.template import Agreement, Reference, Template
from whichone.scene.scene import IndexedScene


class Span(NamedTuple):
    object: int
    start: int
    end: int


class Narrator:
    def __init__(self, scene: IndexedScene, grammar: Grammar, story: Story, phrases: Phrases) -> None:
        self._scene = scene
        self._grammar = grammar
        self._story = story
        self._phrases = phrases
        self._party_at = {index: party for party, index in scene.parties.items()}
        self._last_subject: tuple[int, ...] = ()
        self.text = ""
        self.spans: list[Span] = []
        self.spoken: list[Referent] = []

    def fill(self, template: Template) -> None:
        slots = zip(template.texts, template.slots, places(template, self._grammar.language), strict=False)
        for text, slot, place in slots:
            self.text += text
            if isinstance(slot, Agreement):
                self._write(self._agreeing(slot))
            else:
                self._refer(slot, place)
        self.text += template.texts[-1]

    def _write(self, words: str) -> None:
        self.text += words[:1].upper() + words[1:] if starts_sentence(self.text) else words

    def _agreeing(self, slot: Agreement) -> str:
        first, *others = slot.objects
        if not others and (party := self._party_at.get(first)):
            return self._grammar.agreeing_with("I" if party == self._grammar.speaker else "you", slot.words)
        return slot.words[bool(others) or self._is_plural(first)]

    def _refer(self, slot: Reference, place: SentencePlace) -> None:
        objects, case = slot.objects, _case_of(slot, place)
        pronoun = None if slot.form == "full" else self._pronoun(objects, case, place)
        if pronoun:
            self._say(objects, pronoun, case)
        else:
            self._list(objects, case, place)
        if place.is_subject:
            self._last_subject = objects

    def _list(self, objects: Sequence[int], case: Case, place: SentencePlace) -> None:
        items = self._phrases.grouped(objects) if len(objects) > 1 else [(objects, None)]
        joined = False
        for at, (members, together) in enumerate(items, 1):
            if at > 1:
                self.text += f" {self._grammar.and_word} " if at == len(items) else ", "
            own_case = case if case != "possessive" or at == len(items) else "object"
            self._say(members, together or self._one(members[0], place), own_case, joined=joined)
            joined = joined or members[0] not in self._party_at

    def _say(self, objects: Sequence[int], said: Referent, case: Case, *, joined: bool = False) -> None:
        words = realise(said, self._grammar, case)
        if case == "possessive" and not (said.pronoun or said.party):
            words = self._grammar.owning(words, self._third(objects))
        start = len(self.text)
        self._write(words)
        self.spoken.append(said)
        for at, index in enumerate(objects):
            self.spans.append(Span(index, start, len(self.text)))
            if not said.party:
                self._story.add(index, words, joined=joined or at > 0)

    def _one(self, index: int, place: SentencePlace) -> Referent:
        if party := self._party_at.get(index):
            return Referent(party=party)
        owner = self._scene.owners.of.get(index)
        options = self._phrases.for_one(index, with_owner=place.subject == (owner,))
        said = self._with_owner(index, next(options), place)
        for longer in options:
            if self._story.resolves_to(realise(said, self._grammar), index):
                break
            said = self._with_owner(index, longer, place)
        return said

    def _with_owner(self, index: int, said: Referent, place: SentencePlace) -> Referent:
        """An owner who is an object is part of the story too: "his sword", "the other goblin's sword"."""
        owner = self._scene.owners.of.get(index)
        others = tuple(each for each in said.properties if not each.term.owner)
        if not isinstance(owner, int) or len(others) == len(said.properties):
            return said
        whose = self._pronoun((owner,), "possessive", place)
        if whose is None:
            whose = next(self._phrases.for_one(owner))
            if not self._story.mentioned >> owner & 1:
                self._story.add(owner, realise(whose, self._grammar))
        of = Relation(prepositions(self._grammar.language)["of"], (whose,))
        return replace(said, properties=others, relations=(of, *said.relations))

    def _pronoun(self, objects: tuple[int, ...], case: Case, place: SentencePlace) -> Referent | None:
        if not self._party_at.keys().isdisjoint(objects):
            return None
        who, noun = self._third(objects), self._scene.read(objects[0])[0].term.word
        if case == "reflexive":
            return Referent(pronoun="they" if who == "person" else who)
        # A bare name may be anyone's, so it is never "it".
        is_bare_name = who == "it" and self._scene.read(objects[0])[0].term.slot == "name" and not noun.kinds
        pronoun = self._grammar.pronoun_for(
            who, noun, after_preposition=place.after_preposition and case == "object"
        )
        if pronoun is None or is_bare_name:
            return None
        if not self._story.leads_to(self._grammar.heard_as(pronoun, case), objects):
            return None
        # After "The goblin hits the orc", a reader takes "He falls" to be about the goblin.
        rival = self._last_subject
        is_rivalled = (
            rival and rival != objects and rival[0] not in self._party_at and self._third(rival) == who
        )
        return None if is_rivalled and self._story.is_recent(rival) else Referent(pronoun=pronoun)

    def _third(self, objects: Sequence[int]) -> Third:
        first, *others = objects
        return "they" if others or self._is_plural(first) else self._scene.sexes.pronoun(first)

    def _is_plural(self, index: int) -> bool:
        noun = self._scene.read(index)[0].term.word
        return self._grammar.is_plural(noun) or self._scene.quantities.get(index, 1) > 1


def _case_of(slot: Reference, place: SentencePlace) -> Case:
    if slot.form == "possessive":
        return "possessive"
    if place.is_subject:
        return "subject"
    return "reflexive" if slot.objects == place.subject and slot.form is None else "object"
