"""A trial's attributes, and the words that can name each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from whichone.contract.objects import STRUCTURED_KEYS
from whichone.contract.spelling import attribute_name
from whichone.fitting.contrasts import labels_of
from whichone.meaning.words import Term, Word
from whichone.scene.scene import IndexedScene

# One word of these classes stands in for another, as "purple" for blue. "Wet" says nothing of "open".
_DIMENSIONS = frozenset({"colour", "size", "age", "shape", "pattern", "material", "origin"})
# A corpus has one label for the colour of all the hair on a head.
_COLOURED_AS = {"beard": "hair", "moustache": "hair"}


@dataclass(slots=True)
class AttributeLabel:
    key: str
    concept: str
    modifier_class: str
    own: list[Term] = field(default_factory=list)
    others: list[Term] = field(default_factory=list)
    """The distractors' values."""

    @property
    def terms(self) -> list[Term]:
        return self.own + self.others


class Labels:
    """Finds the keys of a trial that a word may be credited to."""

    def __init__(self, scene: IndexedScene, target: int) -> None:
        head, _ = labels_of(scene, target)
        self.head, self.noun_key = head.term, head.key or "type"
        self.keys = list(dict.fromkeys([*scene.objects[target], self.noun_key]))
        self.other_nouns: list[Word] = []
        labels = {}
        for key in self.keys:
            if key != self.noun_key and attribute_name(key) not in STRUCTURED_KEYS:
                attribute = scene.interpreter.attribute(key)
                labels[attribute_name(key)] = AttributeLabel(key, attribute.concept, attribute.modifier_class)
        for index in range(scene.size):
            noun, properties = labels_of(scene, index)
            self.other_nouns += [] if index == target else [noun.term.word]
            for each in properties:
                if label := labels.get(attribute_name(each.key)):
                    (label.own if index == target else label.others).append(each.term)
        self._labels = list(labels.values())

    def of_concept(self, *concepts: str) -> list[str]:
        return [label.key for label in self._labels if label.concept in concepts]

    def of_phrase(self, term: Term) -> list[str]:
        return [
            label.key for label in self._labels if any(term.said[-1] in each.heard for each in label.terms)
        ]

    def of_word(self, key: str) -> list[str]:
        """The keys with a value that is spelt like the word, whatever the word means."""
        return [label.key for label in self._labels if any(key in term.word.cues for term in label.terms)][:1]

    def of_value(self, word: Word) -> list[str]:
        """The keys with a value that the word names.

        The target's own value comes first, but a distractor's counts too.
        """
        values = [(label, term) for label in self._labels for term in label.own]
        values += [(label, term) for label in self._labels for term in label.others]
        return [label.key for label, term in values if term.slot != "part" and _names(word, term.word)][:1]

    def of_modifier(self, word: Word) -> list[str]:
        if found := self.of_value(word):
            return found
        if word.cue in (cue for each in self.head.modifiers for cue in each.cues):
            return [self.noun_key]
        if word.modifier_class not in _DIMENSIONS:
            return []
        alike = [
            label.key
            for label in self._labels
            if word.modifier_class
            in (
                label.modifier_class,
                *(each.word.modifier_class for each in label.terms if each.slot == "modifier"),
            )
        ]
        # Failing those, "the blond man" is about his hair.
        of_parts = [
            label.key for label, part in self._parts() if any(_names(word, each) for each in part.modifiers)
        ]
        return self.of_concept(word.modifier_class) or alike[:1] or of_parts[:1]

    def of_part(self, concepts: Iterable[str], modifiers: list[Word]) -> list[str]:
        """The keys that are about a part. "Dark hair" says both that there is hair, and its colour."""
        kinds = set(concepts)
        classes = {word.modifier_class for word in modifiers} | {word.cue for word in modifiers}
        coloured = kinds | {_COLOURED_AS[kind] for kind in kinds & _COLOURED_AS.keys()}
        named = [(label, part) for label, part in self._parts() if _concept(part.word) in kinds]
        plain = [label.key for label, part in named if not part.modifiers]
        qualified = [
            label.key
            for label, part in self._parts()
            if _concept(part.word) in coloured
            and any((each.modifier_class or each.cue) in classes for each in part.modifiers)
        ]
        return plain + qualified or [label.key for label, _ in named]

    def has_value(self, word: Word) -> bool:
        return self.is_own_noun(word) or bool(self.of_value(word))

    def has_part(self, noun: Word) -> bool:
        return bool(self.of_part(kinds_of(noun), []))

    def is_own_noun(self, noun: Word) -> bool:
        return _names(noun, self.head.word)

    def is_other_noun(self, noun: Word) -> bool:
        return any(_names(noun, other) for other in self.other_nouns)

    def of_typo(self, typed: str, likeness: float) -> list[str]:
        """The attribute with the value that is spelt most like this, or that it abbreviates."""
        words = [(self.noun_key, self.head.word)] + [
            (label.key, term.word) for label in self._labels for term in label.terms if not term.modifiers
        ]
        scored = [
            (max(SequenceMatcher(None, typed, cue).ratio(), 0.75 * cue.startswith(typed)), key)
            for key, word in words
            for cue in sorted(word.cues)
        ]
        score, key = max(scored, key=lambda each: each[0], default=(0, ""))
        return [key] if score >= likeness else []

    def _parts(self) -> Iterator[tuple[AttributeLabel, Term]]:
        return ((label, term) for label in self._labels for term in label.terms if term.slot == "part")


def kinds_of(noun: Word) -> frozenset[str]:
    return noun.kinds or frozenset({noun.cue})


def _names(said: Word, value: Word) -> bool:
    """Whether a word names a value. It may be broader or narrower: "blue" for navy, "navy" for blue."""
    return said.cue in value.cues or value.cue in said.cues


def _concept(word: Word) -> str:
    return word.concept or word.cue
