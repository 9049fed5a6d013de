"""What a narrator has to know of each object: its name, its number, and the pronoun that fits it."""

import re
from dataclasses import dataclass
from functools import cached_property

from whichone.lang.prose import Prose, prose_of
from whichone.lang.vocabulary.sexes import Third, sex_named
from whichone.meaning.tree import Party, Property
from whichone.meaning.words import LIVING, Word
from whichone.narration.quantities import Quantities, Quantity
from whichone.scene.scene import IndexedScene


@dataclass(frozen=True, slots=True)
class Character:
    """One object of a story."""

    noun: Word
    """What it is, also if it has a name."""
    party: Party | None
    is_named: bool
    is_someone: bool
    quantity: Quantity | None
    is_plural: bool
    who: Third
    is_neither: bool
    """Whether it is one person whose pronoun is "they"."""
    is_clear: bool
    """Whether its pronoun is sure enough to stand for it."""


class Cast:
    def __init__(self, scene: IndexedScene, prose: Prose) -> None:
        self._scene = scene
        self._prose = prose
        self._parties = {index: party for party, index in scene.parties.items()}
        self._characters: dict[int, Character] = {}
        self._quantities = Quantities(scene, prose)
        self._pronoun_keys = self._keys("pronouns key")
        self._sex_keys = [key for key in scene.fields if scene.interpreter.attribute(key).concept == "gender"]
        self.hides_sex = any(
            scene.interpreter.attribute(name).concept == "gender" for name in scene.scope.never
        )
        self.unsaid = self._quantities.keys.union(self._pronoun_keys, self._keys("short name key"))
        """The keys that show in the form of a reference, and are no attributes to say."""

    def __getitem__(self, index: int) -> Character:
        if index not in self._characters:
            self._characters[index] = self._read(index)
        return self._characters[index]

    def short_name(self, index: int) -> str:
        """The one that the scene gives, if any."""
        fields = (self._scene.fields[key] for key in self._short_name_keys)
        return next(
            (
                each.written(index)
                for each in fields
                if self._scene.scope.allows(each.name) and each.written(index)
            ),
            "",
        )

    @cached_property
    def _short_name_keys(self) -> list[str]:
        return self._keys("short name key")

    def _keys(self, row: str) -> list[str]:
        names = self._words(row)
        return [key for key, field in self._scene.fields.items() if field.name in names]

    def _words(self, row: str) -> frozenset[str]:
        return prose_of(self._scene.setting.options.scene_language).words[row] | prose_of("en").words[row]

    def _read(self, index: int) -> Character:
        scene, head = self._scene, self._scene.read(index)[0]
        is_named = self._is_name(head)
        kind = scene.kind_behind_name(index) if head.term.slot == "name" else []
        noun = (kind[0] if kind else head).term.word
        quantity = self._quantities.of(index)
        is_plural = (
            self._is_band(head, noun) if head.term.slot == "name" else self._prose.grammar.is_plural(noun)
        )
        if quantity:
            is_plural = is_plural or (
                quantity.is_plural(noun, self._prose) and (noun.counting != "mass" or bool(quantity.whole))
            )
        declared = self._declared(index)
        who = declared or scene.sexes.pronoun(index)
        is_bare_name = head.term.slot == "name" and not kind and not noun.kinds & LIVING and is_named
        is_unlisted = not noun.concept and not noun.kinds & LIVING
        is_someone = who != "it" or bool(noun.kinds & LIVING)
        if who == "it" and (
            is_bare_name or (is_unlisted and noun.text.endswith((*self._prose.words["agent ending"],)))
        ):
            who, is_someone = "person", True
        if self.hides_sex and who in ("he", "she"):
            who = "it" if noun.kinds & LIVING and "person" not in noun.kinds else "person"
        is_clear = who != "it" or not (is_named and is_someone)
        is_neither = declared == "person" and not self.hides_sex
        who = "they" if is_plural else who
        party = self._parties.get(index)
        return Character(noun, party, is_named, is_someone, quantity, is_plural, who, is_neither, is_clear)

    def _is_band(self, name: Property, noun: Word) -> bool:
        """Whether a name is a plural, as that of "The Strokes" is."""
        word = name.term.word
        is_group = noun.text in self._prose.words["group"] and bool(word.predicate)
        return is_group and self._prose.grammar.singular(word.text.rpartition(" ")[2].lower()) is not None

    def _declared(self, index: int) -> Third | None:
        """From `pronouns` or `gender`. The scene itself knows no sex for a noun that is not in its tables."""
        language = self._scene.setting.options.scene_language
        for key in (*self._pronoun_keys, *self._sex_keys):
            given = self._scene.fields[key].values.get(index)
            first = re.split(r"\s*[/,]", given.lower())[0].strip() if isinstance(given, str) else ""
            if sex := sex_named(first, language):
                return "he" if sex == "male" else "she"
            if first in self._words("they"):
                return "person"
        return None

    def _is_name(self, head: Property) -> bool:
        """Whether it is a name, as "the Amulet of Yendor" is, where "rusty key" only says what it is."""
        term, field = head.term, self._scene.fields.get(head.key)
        if term.slot == "name" or term.word.possessor or head.kind:
            return True
        words = " ".join([term.word.text, term.word.tail, *(word.text for word in term.modifiers)])
        return field is not None and field.kind == "name" and not words.islower()
