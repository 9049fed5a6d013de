"""The chance that the speaker believes each thing that they said, of each object."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from whichone.contract.listener import ListenerParameters
from whichone.contract.spelling import fold
from whichone.grammar.reader import Reader
from whichone.grounding.denotation import denote, fit_of_relation
from whichone.lang.vocabulary.entries import WordClass, concepts, entries
from whichone.listener.posterior import Floats, log_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.words import MODIFIER, NOUN, Word
from whichone.reference.memory import Memory
from whichone.scene.masks import Fit, flags_of, mask_where
from whichone.scene.scene import Scene

# Reading is dear, so beliefs come from this much of the history: the latest mentions of each object.
CHARACTERS_RECALLED = 1_500
MENTIONS_RECALLED = 5
# An object has one of each, so that calling it blue denies that it is green.
EXCLUSIVE_CLASSES = frozenset({"colour", "size", "shape"})
# Light green is not like light blue for being light.
SHADES = frozenset({"light", "dark", "bright"})

Recalled = dict[int, list[Property]]
"""For some objects, what the speaker has said of them, the latest first."""


class Beliefs:
    def __init__(self, scene: Scene, parameters: ListenerParameters, memory: Memory, reader: Reader) -> None:
        self._scene = scene
        self._parameters = parameters
        self._memory = memory
        self._reader = reader
        self._size = scene.size

    def of(
        self, description: Referent, hedged: set[Property], pool: int, among: int, *, exact: bool
    ) -> tuple[Floats, float]:
        """The logarithm of the product for each object, and of that for an exact match. With `exact`, the
        pool fits already, so that nothing but hedged words can be mistaken."""
        parameters = self._parameters
        said = [each for each in (description.head, *description.properties) if each]
        telling = any(self._scene.fit(each)[1] not in (0, self._scene.everything) for each in said)
        recalled = self._recall(pool) if telling and self._memory.mentions else {}
        total, factors = np.zeros(self._size), 0.0
        for each in said:
            chances = self._by_fit(self._scene.fit(each))
            if each in hedged or not exact:
                self._add_confusions(chances, each)
            for index, earlier in recalled.items():
                chances[index] = _settled(self._scene, each, earlier, index, chances[index])
            force = parameters.hedge if each in hedged else 1
            total += force * log_of(chances)
            factors += force
        for relation in description.relations:
            total += log_of(self._by_fit(fit_of_relation(self._scene, relation)))
        for exception in description.exceptions:
            total += log_of(self._by_fit(self._scene.complement(denote(self._scene, exception))))
        if description.selector:
            fitting = denote(self._scene, replace(description, selector=()), within=among)[1]
            # It picks among the objects that fit the other words, or else among those that fit them best.
            best = mask_where(total >= total[flags_of(pool, self._size)].max() - 1e-9) & pool
            bare = replace(description, head=None, properties=(), relations=(), exceptions=())
            total += log_of(self._by_fit(denote(self._scene, bare, within=fitting or best)))
        factors += len(description.relations) + len(description.exceptions) + bool(description.selector)
        return total, factors * float(log_of(parameters.match))

    def _by_fit(self, fit: Fit) -> Floats:
        chances = np.full(self._size, self._parameters.mismatch)
        if fit[1] != fit[0]:
            chances[flags_of(fit[1], self._size)] = self._parameters.unknown
        chances[flags_of(fit[0], self._size)] = self._parameters.match
        return chances

    def _add_confusions(self, chances: Floats, said: Property) -> None:
        if said.negated or said.term.slot not in ("noun", "modifier"):
            return
        for objects, chance in self._confusions(
            said.term.word, "nouns" if said.term.slot == "noun" else "modifiers"
        ):
            if mistaken := objects & ~self._scene.fit(said)[1]:
                np.maximum(chances, chance, out=chances, where=flags_of(mistaken, self._size))

    def _confusions(self, word: Word, word_class: WordClass) -> Iterator[tuple[int, float]]:
        """Objects that might be called `word` by mistake, with the chance."""
        scene, parameters = self._scene, self._parameters
        interpreter, mark = scene.interpreter, NOUN if word_class == "nouns" else MODIFIER
        listed = (
            entries(word_class, language).get(word.concept) for language in ("en", interpreter.lexicon.source)
        )
        names = {
            word.cue,
            *(fold(text) for entry in listed if entry for text in (entry.text, *entry.synonyms)),
        }
        for true, row in parameters.confusions.items():
            for chance in (chance for called, chance in row.items() if fold(called) in names):
                readers = (interpreter.english, interpreter.values)
                known = (
                    each.known_noun(true) if mark == NOUN else each.known_modifier(true) for each in readers
                )
                cue = next((each.cue for each in known if each), fold(true))
                yield scene.hearing.fit([mark + cue])[0], chance
        if word.concept in concepts(word_class):
            broader = interpreter.lexicon.word(word_class, word.concept).kinds
            parents = set(concepts(word_class)[word.concept].kinds) - SHADES
            for term in scene.terms.values():
                if term.said[-1].startswith(mark) and term.truth is not False:
                    own = concepts(word_class).get(term.word.concept)
                    if term.word.concept in broader:
                        yield scene.objects_by_term[term], parameters.unknown
                    elif own and parents.intersection(own.kinds):
                        chance = parameters.same_kind if mark == NOUN else parameters.unknown / 2
                        yield scene.objects_by_term[term], chance

    def _recall(self, pool: int) -> Recalled:
        recalled: Recalled = {}
        left = CHARACTERS_RECALLED
        for index, text in _in_turn(
            (index, texts) for index, texts in self._memory.texts.items() if pool >> index & 1
        ):
            left -= len(text)
            if left < 0:
                break
            reading = self._reader.read(text)
            for part in reading.parts[:1]:
                said = (each for each in (part.head, *part.properties) if each and not each.negated)
                recalled.setdefault(index, []).extend(each for each in said if each not in reading.hedged)
        return recalled


def _in_turn(texts: Iterable[tuple[int, list[str]]]) -> list[tuple[int, str]]:
    ranked = [
        (age, index, text) for index, each in texts for age, text in enumerate(each[:MENTIONS_RECALLED])
    ]
    return [(index, text) for _, index, text in sorted(ranked, key=lambda entry: entry[0])]


def _settled(scene: Scene, said: Property, earlier: list[Property], index: int, otherwise: float) -> float:
    if said.negated:
        return otherwise
    word = said.term.word
    for before in earlier:
        if before.term.said == said.term.said:
            return 1.0
        # Two true words, such as navy and blue, do not exclude each other.
        both_true = (scene.fit(before)[1] & scene.fit(said)[1]) >> index & 1
        if (
            word.modifier_class in EXCLUSIVE_CLASSES
            and before.term.word.modifier_class == word.modifier_class
            and not both_true
        ):
            return 0.0 if not scene.fit(said)[1] >> index & 1 else otherwise
    return otherwise
