"""Words each reference of a template, as a pronoun or as noun phrases, and notes it in the story."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.lang.base import Case
from whichone.lang.realiser import realise
from whichone.lang.usage import WrittenUsage
from whichone.meaning.tree import Referent
from whichone.narration.cast import Cast
from whichone.narration.names import NameForms
from whichone.narration.ownership import Ownership
from whichone.narration.phrases import Brief, Phrases
from whichone.narration.places import SlotPlace
from whichone.narration.pronouns import NEITHER, Pronouns
from whichone.narration.slots import ARTICLES, Reference
from whichone.narration.story import Occurrence, Story
from whichone.narration.tokens import Part
from whichone.narration.wording import NounPhrase, bare, words_of

_NOUN_FORMS = ARTICLES | {"full", "short"}
_NAMELESS_FORMS = frozenset({"indefinite", "bare"})


class References:
    def __init__(
        self, cast: Cast, story: Story, phrases: Phrases, names: NameForms, usage: WrittenUsage
    ) -> None:
        self._cast = cast
        self._story = story
        self._phrases = phrases
        self._names = names
        self._usage = usage
        self._pronouns = Pronouns(cast, story, usage)
        self._ownership = Ownership(cast, story, phrases, self._pronouns, names, usage)
        self.as_they: tuple[int, ...] = ()
        """The last subject, if it is one person and was worded as a pronoun that takes a plural verb."""
        self.spoken: list[Referent] = []

    def parts(self, slot: Reference, place: SlotPlace) -> list[Part]:
        case = self._case(slot, place)
        row = self._pronoun(slot, case, place)
        if place.is_subject:
            self.as_they = slot.objects if row == NEITHER and self._usage.they_takes_plural else ()
        if not row:
            parts = self._listed(slot, case, place)
            return self._ownership.owning(parts, place) if case == "possessive" else parts
        is_nearby = place.word_before in self._usage.words["nearby"]
        words = self._usage.pronoun_form(row, case, is_asked=case in slot.forms, is_nearby=is_nearby)
        self._note(slot.objects, words, place, joined=place.follows_item, is_pronoun=True)
        return [(words, slot.objects)]

    def _case(self, slot: Reference, place: SlotPlace) -> Case:
        if "possessive" in slot.forms:
            return "possessive"
        if place.role in ("subject", "perhaps subject"):
            return "subject"
        is_own = slot.objects == place.subject and not (slot.forms or place.is_listed)
        return (
            "reflexive"
            if "reflexive" in slot.forms or (is_own and not self._follows_another(place))
            else "object"
        )

    def _follows_another(self, place: SlotPlace) -> bool:
        """Whether someone stands between it and its clause's subject, as in "he asks Ann to help him"."""
        last = self._story.latest
        return (
            last.clause == place.clause
            and last.objects != place.subject
            and self._cast[last.objects[0]].is_someone
        )

    def _pronoun(self, slot: Reference, case: Case, place: SlotPlace) -> str | None:
        if any(self._cast[index].party for index in slot.objects):
            return self._pronouns.with_party(slot.objects, case, place)
        quantity = self._cast[slot.objects[0]].quantity
        is_about_amount = quantity and (quantity.number == 0 or place.is_had)
        if slot.attributes or slot.forms & _NOUN_FORMS or is_about_amount:
            return None
        return self._pronouns.choose(slot.objects, case, place)

    def _listed(self, slot: Reference, case: Case, place: SlotPlace) -> list[Part]:
        """The objects as a list of noun phrases. The one who speaks comes last: "Mira and I"."""
        cast, grammar = self._cast, self._usage.grammar
        objects = sorted(slot.objects, key=lambda index: cast[index].party == cast.speaker)
        items = self._items(objects, slot, place)
        parts: list[Part] = []
        joined = place.follows_item
        for at, (members, together) in enumerate(items, 1):
            if at > 1:
                parts.append((f" {grammar.and_word} " if at == len(items) else ", ", ()))
            if party := cast[members[0]].party:
                row = self._pronouns.of_party(party, is_stressed=True)
                words = grammar.pronoun(row, "subject" if case == "subject" else "object")
            else:
                words = self._noun_words(members[0], together, slot, place)
                self._note(members, words, place, joined=joined)
                joined = True
            parts.append((words, tuple(members)))
        return parts

    def _items(
        self, objects: list[int], slot: Reference, place: SlotPlace
    ) -> list[tuple[Sequence[int], NounPhrase | None]]:
        """The items of a list. Without their names, two of one kind are "two doctors"."""
        first, *others = (self._cast[index].kind for index in objects)
        is_nameless = slot.forms & _NAMELESS_FORMS and not slot.attributes
        if (
            is_nameless
            and first
            and others
            and all(each and each.term.said == first.term.said for each in others)
        ):
            return [(objects, NounPhrase(Referent(first, count=len(objects), plural=True)))]
        return self._phrases.grouped(objects, self._brief(objects[0], slot, place))

    def _brief(self, index: int, slot: Reference, place: SlotPlace) -> Brief:
        character, attributes = self._cast[index], slot.attributes
        owner = self._cast.owner_of(index)
        is_subjects = owner is not None and place.subject == (owner,)
        if slot.forms & _NAMELESS_FORMS or (character.quantity and character.quantity.number == 0):
            return Brief(attributes, definite=False, owner=False)
        if "definite" in slot.forms:
            return Brief(attributes, definite=True)
        # "You have three arrows", not "your three arrows" or "the arrows".
        is_news = character.quantity or (owner is not None and not self._story.has(index))
        if place.is_had and is_news and (is_subjects or not place.subject or owner is None):
            return Brief(attributes, definite=False, owner=False)
        if owner is not None and is_subjects:
            has_pronoun = self._cast[owner].party or self._pronouns.own((owner,))
            return Brief(attributes, None if has_pronoun else True, owner=bool(has_pronoun))
        return Brief(attributes)

    def _noun_words(self, index: int, together: NounPhrase | None, slot: Reference, place: SlotPlace) -> str:
        phrase = together or self._phrases.for_one(index, self._brief(index, slot, place))
        kind, is_named = self._cast[index].kind, self._cast[index].is_named
        if kind and slot.forms & _NAMELESS_FORMS:
            said, is_named = replace(phrase.said, head=kind, definite=False), False
        else:
            said = self._names.named(index, phrase.said, slot.forms)
        said = self._ownership.with_owner(index, said, place)
        self.spoken.append(said)
        is_bare = "bare" in slot.forms and not is_named
        words = bare(said, self._usage) if is_bare else words_of(phrase._replace(said=said), self._usage)
        if not (is_named and kind and kind.key in slot.attributes):
            return words
        # Before a person's name, a noun has no article: "striker De Wit", but "the dog Rex".
        self.spoken.append(Referent(kind))
        noun = realise(Referent(kind), self._usage.grammar)
        return f"{noun if self._cast[index].who == 'it' else noun.partition(' ')[2]} {words}"

    def _note(
        self, objects: Sequence[int], words: str, place: SlotPlace, *, joined: bool, is_pronoun: bool = False
    ) -> None:
        """Adds a mention to the story. The viewer and the agent are no part of it."""
        if others := tuple(index for index in objects if not self._cast[index].party):
            last = self._story.latest
            joined = joined and last.sentence == place.sentence and last.clause >= place.clause - 1
            occurrence = Occurrence(
                others, place.sentence, place.clause, place.is_subject and not place.is_subordinate
            )
            self._story.add(occurrence._replace(is_pronoun=is_pronoun), words, joined=joined)
