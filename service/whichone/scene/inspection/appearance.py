"""An object as it can be shown: its noun, its concepts and its colour."""

from functools import cache

from whichone.contract.inspection import ReadProperty
from whichone.contract.spelling import attribute_name
from whichone.lang.realiser import predicate
from whichone.lang.realiser.predicates import part_words
from whichone.lang.vocabulary.colours import hex_digits
from whichone.lang.vocabulary.entries import WordClass
from whichone.meaning.tree import Property
from whichone.meaning.words import Word
from whichone.scene.inspection.paints import foreign_concept, paint_of
from whichone.scene.scene import IndexedScene

PAINTED_CLASSES = ("colour", "material")  # A colour is what shows, whatever the material.


class Appearances:
    def __init__(self, scene: IndexedScene) -> None:
        self._scene = scene
        self._concepts = cache(self._concepts_of)

    def noun(self, index: int) -> tuple[str, list[str], bool]:
        """An object's noun, its kinds, and whether the noun says more than the first of those."""
        head = self._scene.read(index)[0].term
        kind = next((each.term for each in self._scene.kind_behind_name(index)), head)
        word = head.word
        noun = self._scene.setting.grammar.plural(word) if word.is_plural else word.text + word.tail
        words = " ".join([*(each.text for each in head.modifiers), noun])
        return words, self._concepts("nouns", kind.word), kind is not head or bool(head.modifiers)

    def properties(self, index: int) -> tuple[list[ReadProperty], str | None]:
        """All that may be said of an object, and the colour to draw it in."""
        scene = self._scene
        head, stated = scene.read(index)
        words = [(each.term.word, each) for each in stated if _is_plain_modifier(each)]
        words += [(word, head) for word in head.term.modifiers]  # "red mug" as a name
        paints = (
            (paint, source)
            for modifier_class in PAINTED_CLASSES
            for word, source in words
            if word.modifier_class == modifier_class and (paint := self._paint(index, word, source))
        )
        colour, painted = next(paints, (None, None))
        numbers = [*scene.stack(index), *scene.codes(index), *scene.figures(index)]
        said = [*stated, *(each for each in numbers if each.key in scene.objects[index])]
        return [self._read(each, painted=each is painted) for each in said], colour

    def measures(self, index: int) -> dict[str, float]:
        scene = self._scene
        return {
            scene.interpreter.attribute(key).concept or key: numbers[index]
            for key, numbers in scene.inventory.numbers.items()
            if index in numbers and scene.scope.allows(attribute_name(key))
        }

    def _read(self, stated: Property, *, painted: bool) -> ReadProperty:
        grammar = self._scene.setting.grammar
        if stated.term.slot == "part":
            text = "".join(part_words([stated], grammar))
        else:
            text = f"{grammar.not_word} " * stated.negated + predicate(stated.term, grammar)
        return ReadProperty(
            key=stated.key,
            text=text,
            concepts=self._concepts("modifiers", stated.term.word) if _is_plain_modifier(stated) else [],
            painted=painted,
        )

    def _paint(self, index: int, word: Word, source: Property) -> str | None:
        converted = self._scene.inventory.converted.get((index, source.key), ())
        plain = next((plain for given, plain in converted if given == source.value), source.value)
        if digits := hex_digits(str(plain), is_colour=True):
            return f"#{digits}"
        if not word.kinds and (concept := foreign_concept(word)):
            word = self._scene.interpreter.lexicon.word("modifiers", concept)
        return paint_of(self._concepts("modifiers", word))

    def _concepts_of(self, word_class: WordClass, word: Word) -> list[str]:
        """A word's built-in concepts, the narrowest first."""
        lexicon = self._scene.interpreter.lexicon
        built_in = sorted(kind for kind in word.kinds if not kind.startswith("+"))
        return sorted(built_in, key=lambda kind: -len(lexicon.word(word_class, kind).kinds))


def _is_plain_modifier(stated: Property) -> bool:
    return stated.term.slot == "modifier" and not stated.negated
