"""What a narrator has to know of each object: its name, its number, and the pronoun that fits it."""

from dataclasses import dataclass

from whichone.contract.base import LANGUAGES
from whichone.lang import grammar_of
from whichone.lang.usage import WrittenUsage
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Party, Property
from whichone.meaning.words import LIVING, Word
from whichone.narration.quantities import Quantities, Quantity, fields_named
from whichone.scene.owners import Owner
from whichone.scene.scene import IndexedScene
from whichone.scene.sexes import declared_pronoun


@dataclass(frozen=True, slots=True)
class Character:
    """One object of a story."""

    noun: Word
    """What it is, also if it has a name."""
    kind: Property | None
    """That noun, if a name is said in its place."""
    party: Party | None
    owner: Owner | None
    is_named: bool
    is_someone: bool
    """Whether it is a person, an animal or a creature."""
    quantity: Quantity | None
    is_plural: bool
    who: Third
    is_neither: bool
    """Whether it is one person whose pronoun is "they"."""
    is_clear: bool
    """Whether its pronoun is sure enough to stand for it."""


class Cast:
    def __init__(self, scene: IndexedScene, usage: WrittenUsage) -> None:
        self._scene = scene
        self._usage = usage
        self._language = scene.setting.options.scene_language
        self._parties = {index: party for party, index in scene.parties.items()}
        self._characters: dict[int, Character] = {}
        self._quantities = Quantities(scene, usage)
        pronouns, self._short_names = (fields_named(scene, row) for row in ("pronouns key", "short name key"))
        self._sexes = [*pronouns, *(each for each in scene.fields.values() if self._is_sex(each.key))]
        self.speaker = scene.setting.grammar.speaker
        self.hides_sex = any(map(self._is_sex, scene.scope.never))
        self.unsaid = self._quantities.keys.union(each.key for each in (*pronouns, *self._short_names))
        """The keys that show in the form of a reference, and are no attributes to say."""

    def __getitem__(self, index: int) -> Character:
        if index not in self._characters:
            self._characters[index] = self._read(index)
        return self._characters[index]

    def owner_of(self, index: int) -> int | None:
        """The object that owns it, also if that is the viewer or the agent."""
        owner = self[index].owner
        return self._scene.parties.get(owner) if isinstance(owner, str) else owner

    def is_only_one(self, index: int) -> bool:
        """Whether its noun fits nothing else in the scene."""
        return self._scene.fit(self._scene.read(index)[0]).possible == 1 << index

    def is_formal(self, party: Party) -> bool:
        """Whether its `pronouns` ask for the polite form of "you"."""
        given = (field.values.get(self._scene.parties.get(party, -1)) for field in self._sexes)
        return any(isinstance(each, str) and each.lower() in self._usage.words["formal"] for each in given)

    def short_name(self, index: int) -> str:
        """The short name that the scene gives an object, or an empty string."""
        allowed = (each for each in self._short_names if each.name not in self._scene.scope.never)
        return next(filter(None, (each.written(index) for each in allowed)), "")

    def _is_sex(self, key: str) -> bool:
        return self._scene.interpreter.attribute(key).concept == "gender"

    def _read(self, index: int) -> Character:
        scene, head = self._scene, self._scene.read(index)[0]
        kind = next(iter(scene.kind_behind_name(index)), None) if head.term.slot == "name" else None
        noun, quantity = (kind or head).term.word, self._quantities.of(index)
        is_named, is_plural = self._is_name(head), self._is_plural(head, noun, quantity)
        declared = self._declared(index)
        who = declared or scene.sexes.pronoun(index)
        if (
            who == "it"
            and not declared
            and self._may_be_person(noun, is_bare_name=is_named and not kind and head.term.slot == "name")
        ):
            who = "person"
        is_someone = who != "it" or bool(noun.kinds & LIVING)
        if self.hides_sex and who in ("he", "she"):
            who = "it" if noun.kinds & LIVING and "person" not in noun.kinds else "person"
        return Character(
            noun=noun,
            kind=kind,
            party=self._parties.get(index),
            owner=scene.owners.of.get(index),
            is_named=is_named,
            is_someone=is_someone,
            quantity=quantity,
            is_plural=is_plural,
            who="they" if is_plural else who,
            is_neither=declared == "person" and not self.hides_sex,
            is_clear=bool(declared) or who != "it" or not (is_named and is_someone),
        )

    def _may_be_person(self, noun: Word, *, is_bare_name: bool) -> bool:
        """Whether it is a name without a noun, or an unlisted noun that ends as those for people do."""
        is_unlisted = not (noun.concept or noun.kinds & LIVING or noun.text in self._usage.words["unique"])
        return is_unlisted and (is_bare_name or noun.text.endswith((*self._usage.words["agent ending"],)))

    def _is_plural(self, head: Property, noun: Word, quantity: Quantity | None) -> bool:
        grammar, word = self._usage.grammar, head.term.word
        if quantity and quantity.is_plural(noun, self._usage) and (noun.counting != "mass" or quantity.whole):
            return True
        if head.term.slot != "name":
            return grammar.is_plural(noun)
        # A group's name with an article and a plural, such as The Strokes.
        is_group = noun.text in self._usage.words["group"] and bool(word.predicate)
        last = word.text.rpartition(" ")[2].lower()
        return is_group and any(grammar_of(language).singular(last) for language in LANGUAGES)

    def _declared(self, index: int) -> Third | None:
        """The pronoun that `pronouns` or `gender` gives."""
        given = (declared_pronoun(field.values.get(index), self._language) for field in self._sexes)
        return next(filter(None, given), None)

    def _is_name(self, head: Property) -> bool:
        """Whether it is a name, as "the Amulet of Yendor" is, where "rusty key" only says what it is."""
        term, field = head.term, self._scene.fields.get(head.key)
        if term.slot == "name" or term.word.possessor or head.kind:
            return True
        words = " ".join([term.word.text, term.word.tail, *(word.text for word in term.modifiers)])
        return field is not None and field.kind == "name" and not words.islower()
