"""Words each reference of a template, and notes it in the story."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.lang.base import Case
from whichone.lang.prose import Prose
from whichone.lang.realiser import realise
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Party, Referent, Relation
from whichone.narration.cast import Cast
from whichone.narration.names import shortened, without_epithet
from whichone.narration.phrases import Brief, Phrases
from whichone.narration.places import Place
from whichone.narration.pronouns import NEITHER, Pronouns
from whichone.narration.slots import Reference
from whichone.narration.story import Occurrence, Story
from whichone.narration.twins import Phrase
from whichone.narration.wording import renamed, words_of
from whichone.scene.scene import IndexedScene

Part = tuple[str, tuple[int, ...]]
"""Words, and the objects that they name."""
_NOUN_FORMS = frozenset({"full", "short", "definite", "indefinite"})


class References:
    def __init__(self, scene: IndexedScene, prose: Prose, cast: Cast, story: Story, phrases: Phrases) -> None:
        self._scene = scene
        self._prose = prose
        self._cast = cast
        self._story = story
        self._phrases = phrases
        self._pronouns = Pronouns(cast, story, prose)
        self._short_names: dict[str, int] = {}
        self.as_they: tuple[int, ...] = ()
        """The last subject, if it is one person and was worded as a pronoun that takes a plural verb."""
        self.spoken: list[Referent] = []

    def parts(self, slot: Reference, place: Place) -> list[Part]:
        objects, case = slot.objects, self._case(slot, place)
        row = self._party_row(objects, case, place)
        if not row and not (
            slot.attributes or slot.forms & _NOUN_FORMS or self._is_told_anew(objects[0], place)
        ):
            has_party = any(self._cast[index].party for index in objects)
            row = None if has_party else self._pronouns.choose(objects, case, place)
        if place.is_subject:
            self.as_they = objects if row == NEITHER and self._prose.they_takes_plural else ()
        if not row:
            return self._listed(slot, case, place)
        is_nearby = place.word_before in self._prose.words["nearby"]
        words = self._prose.pronoun_form(row, case, is_asked=case in slot.forms, is_nearby=is_nearby)
        self._note(objects, words, place, joined=place.follows_item)
        return [(words, objects)]

    def _case(self, slot: Reference, place: Place) -> Case:
        if "possessive" in slot.forms:
            return "possessive"
        if place.role.endswith("subject"):
            return "subject"
        # In "he asks Ann to help him", another has come between.
        last = self._story.recent[-1] if self._story.recent else None
        is_interrupted = (
            last
            and last.clause == place.clause
            and last.objects != slot.objects
            and self._cast[last.objects[0]].is_someone
        )
        is_own = (
            slot.objects == place.subject and not slot.forms and not is_interrupted and not place.is_listed
        )
        return "reflexive" if is_own or "reflexive" in slot.forms else "object"

    def _party_row(self, objects: tuple[int, ...], case: Case, place: Place) -> str | None:
        """The pronoun for "I" or "you", and for what belongs to a group with one of them."""
        parties = [party for index in objects if (party := self._cast[index].party)]
        if not parties:
            return None
        if len(objects) == 1:
            return self._row_of(parties[0], is_stressed=place.is_listed and case != "possessive")
        if case not in ("possessive", "reflexive"):
            return None
        return "we" if self._scene.setting.grammar.speaker in parties else "you and others"

    def _row_of(self, party: Party, *, is_stressed: bool) -> str:
        return (
            "I"
            if party == self._scene.setting.grammar.speaker
            else "you"
            if is_stressed
            else "you, unstressed"
        )

    def _is_told_anew(self, index: int, place: Place) -> bool:
        """Whether the point is how much of it there is."""
        quantity = self._cast[index].quantity
        return quantity is not None and (
            quantity.number == 0 or (place.after_having and not place.is_subject)
        )

    def _listed(self, slot: Reference, case: Case, place: Place) -> list[Part]:
        speaker, grammar = self._scene.setting.grammar.speaker, self._prose.grammar
        objects = sorted(slot.objects, key=lambda index: self._cast[index].party == speaker)
        brief = self._brief(objects[0], slot, place)
        items = self._phrases.grouped(objects, brief) if len(objects) > 1 else [(objects, None)]
        parts: list[Part] = []
        joined = place.follows_item
        for at, (members, together) in enumerate(items, 1):
            if at > 1:
                parts.append((f" {grammar.and_word} " if at == len(items) else ", ", ()))
            if party := self._cast[members[0]].party:
                words = grammar.pronoun(
                    self._row_of(party, is_stressed=True), "subject" if case == "subject" else "object"
                )
            else:
                words = self._noun_words(members[0], together, slot, place)
                self._note(members, words, place, joined=joined)
                joined = True
            parts.append((words, tuple(members)))
        return self._owning(parts, place) if case == "possessive" else parts

    def _brief(self, index: int, slot: Reference, place: Place) -> Brief:
        definite = True if "definite" in slot.forms else False if "indefinite" in slot.forms else None
        owner = self._owner(index)
        is_had = (
            place.after_having and not place.is_subject and (not place.subject or place.subject == (owner,))
        )
        if (
            definite is None
            and is_had
            and (self._cast[index].quantity or not self._story.mentioned >> index & 1)
        ):
            return Brief(
                slot.attributes,
                False if owner is not None or self._cast[index].quantity else None,
                owner=False,
            )
        if definite is False:
            return Brief(slot.attributes, False, owner=False)
        if owner is not None and place.subject == (owner,):
            is_sayable = self._cast[owner].party or self._pronouns.own((owner,))
            return Brief(slot.attributes, definite if is_sayable else True, owner=bool(is_sayable))
        return Brief(slot.attributes, definite)

    def _owner(self, index: int) -> int | None:
        owner = self._scene.owners.of.get(index)
        return self._scene.parties.get(owner) if isinstance(owner, str) else owner

    def _noun_words(self, index: int, together: Phrase | None, slot: Reference, place: Place) -> str:
        phrase = together or self._phrases.for_one(index, self._brief(index, slot, place))
        is_possessive = "possessive" in slot.forms
        said = self._named(
            index,
            phrase.said,
            is_short="short" in slot.forms,
            in_full="full" in slot.forms,
            is_owner=is_possessive,
        )
        said = self._with_owner(index, said, place)
        self.spoken.append(said)
        words = words_of(phrase._replace(said=said), self._prose)
        kind = self._scene.kind_behind_name(index) if slot.attributes else []
        if kind and kind[0].key in slot.attributes and said.head and said.head.term.slot == "name":
            self.spoken.append(Referent(kind[0]))
            noun = realise(Referent(kind[0]), self._prose.grammar)
            return f"{noun.partition(' ')[2] if 'person' in self._cast[index].noun.kinds else noun} {words}"
        return words

    def _named(
        self, index: int, said: Referent, *, is_short: bool = False, in_full: bool = False, is_owner: bool
    ) -> Referent:
        """An epithet is said once, and not of an owner. A short name is said only if nobody else has it."""
        character, head = self._cast[index], said.head
        if not (head and character.is_named):
            return said
        name = head.term.word.text + head.term.word.tail
        is_known = bool(self._story.mentioned >> index & 1) and not in_full
        is_someone = character.is_someone and head.term.slot == "name"
        if is_short or (is_known and self._cast.short_name(index)):
            short = self._cast.short_name(index) or (
                shortened(name, self._prose) if is_someone else name.partition(", ")[0]
            )
            is_own = self._short_names.setdefault(short, index) == index and short != name
            return renamed(said, short) if is_own else said
        if is_someone and (is_owner or is_known) and (plain := without_epithet(name, self._prose)) != name:
            return renamed(said, plain)
        return said

    def expect(self, objects: Sequence[int]) -> None:
        """Notes which of the story's people share a short name."""
        for index in objects:
            character, head = self._cast[index], self._scene.read(index)[0]
            if character.is_named and character.is_someone:
                short = self._cast.short_name(index) or shortened(head.term.word.text, self._prose)
                self._short_names[short] = -1 if self._short_names.get(short, index) != index else index

    def _with_owner(self, index: int, said: Referent, place: Place) -> Referent:
        """An owner who is an object is part of the story too: "his sword", "the second goblin's sword"."""
        owner = self._scene.owners.of.get(index)
        others = tuple(each for each in said.properties if not each.term.owner)
        if owner is None or len(others) == len(said.properties):
            return said
        if isinstance(owner, str):
            row: str | None = self._row_of(owner, is_stressed=False)
        else:
            row = self._pronouns.choose((owner,), "possessive", place)
        if row and said.head:
            word = replace(said.head.term.word, possessor=self._prose.grammar.pronoun(row, "possessive"))
            return replace(
                said, head=replace(said.head, term=replace(said.head.term, word=word)), properties=others
            )
        assert isinstance(owner, int)
        phrase = self._phrases.for_one(owner, Brief(owner=False))
        whose = phrase.said if phrase.frame == "{}" else replace(phrase.said, plural=False, definite=False)
        whose = self._named(owner, whose, is_owner=True)
        self._story.add(
            Occurrence((owner,), place.sentence, place.clause), realise(whose, self._prose.grammar)
        )
        of = Relation(prepositions(self._prose.language)["of"], (whose,))
        return replace(said, properties=others, relations=(of, *said.relations))

    def _owning(self, parts: list[Part], place: Place) -> list[Part]:
        """Where the language has no genitive for the owner, the noun that follows it is moved before it."""
        (words, objects), prose = parts[-1], self._prose
        owner, owned = self._cast[objects[0]], prose.owned_words(place.around.after)
        if owned and objects == place.subject:
            return [(owned[0], ())]  # One's own needs no owner, where no pronoun is safe.
        if genitive := prose.genitive(words, is_name=len(parts) == 1 and owner.is_named and owner.is_someone):
            return [*parts[:-1], (genitive, objects)]
        if owned:
            article, length = owned
            moved = place.following[:length]
            noun = " ".join(token.text for token in moved)
            for token in moved:
                token.text, token.space = "", token.space.strip()
            return [(prose.wording("belonging to", f"{article} {noun}", ""), ()), *parts]
        who = "they" if len(parts) > 1 or len(objects) > 1 else owner.who
        return [*parts, (" " + prose.grammar.pronoun("he" if who == "person" else who, "possessive"), ())]

    def _note(self, objects: Sequence[int], words: str, place: Place, *, joined: bool) -> None:
        """The viewer and the agent are no part of the dialogue."""
        if others := tuple(index for index in objects if not self._cast[index].party):
            recent = self._story.recent
            joined = (
                joined
                and bool(recent)
                and recent[-1].sentence == place.sentence
                and recent[-1].clause >= place.clause - 1
            )
            self._story.add(
                Occurrence(others, place.sentence, place.clause, place.is_subject), words, joined=joined
            )
