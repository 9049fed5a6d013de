"""The objects that a speaker might call by a word which is not quite theirs."""

from collections.abc import Iterator
from functools import cache

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import WordClass, concepts, entries
from whichone.meaning.masks import union_of
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import Property
from whichone.meaning.words import MODIFIER, NOUN, Word
from whichone.scene.scene import IndexedScene

# Light green is not like light blue for being light.
SHADES = frozenset({"light", "dark", "bright"})
# From this chance on, a word is a loose way to speak of an object and no longer a mistake.
LOOSE = 0.15


@cache
def _loosely_called() -> dict[str, frozenset[str]]:
    """For a noun, the kinds of thing that people also use it for."""
    found: dict[str, set[str]] = {}
    for concept, near in read_table("near_nouns"):
        for called in split_cell(near):
            found.setdefault(called, set()).add(concept)
    return {called: frozenset(kinds) for called, kinds in found.items()}


def more_general(scene: IndexedScene, noun: Property) -> int:
    """The objects whose own noun is broader than this one: the saw, for "jigsaw". Not those that people
    commonly call so, as a light is called a lamp."""
    concept = noun.term.word.concept
    if concept not in concepts("nouns"):
        return 0
    broader = scene.interpreter.lexicon.word("nouns", concept).kinds - _loosely_called().get(
        concept, frozenset()
    )
    own = scene.objects_by_term.items()
    return union_of(objects for term, objects in own if term.slot == "noun" and term.word.concept in broader)


def near_misses(scene: IndexedScene, said: Property) -> int:
    """The objects that people often call by this word, though it is not theirs."""
    found = 0
    for objects, chance in confusions(scene, said):
        found |= objects if chance >= LOOSE else 0
    return found


def confusions(scene: IndexedScene, said: Property) -> Iterator[tuple[int, float]]:
    """Objects, with the chance that a speaker believes this of them."""
    if said.negated or said.term.slot not in ("noun", "modifier"):
        return
    word, is_noun = said.term.word, said.term.slot == "noun"
    word_class: WordClass = "nouns" if is_noun else "modifiers"
    yield from _listed(scene, word, word_class)
    if word.concept not in concepts(word_class):
        return
    parameters, mark = scene.setting.listener, NOUN if is_noun else MODIFIER
    broader = scene.interpreter.lexicon.word(word_class, word.concept).kinds
    parents = set(concepts(word_class)[word.concept].kinds) - SHADES
    near = _loosely_called().get(word.concept, frozenset()) if is_noun else frozenset()
    for term, objects in scene.objects_by_term.items():
        if term.said[-1].startswith(mark) and term.truth is not False:
            own = concepts(word_class).get(term.word.concept)
            if term.word.concept in broader or not near.isdisjoint(term.word.kinds):
                yield objects, parameters.unknown
            elif own and parents.intersection(own.kinds):
                yield objects, parameters.same_kind if is_noun else parameters.unknown / 2


def _listed(scene: IndexedScene, word: Word, word_class: WordClass) -> Iterator[tuple[int, float]]:
    """The confusions that the profile's table gives for a word."""
    interpreter, mark = scene.interpreter, NOUN if word_class == "nouns" else MODIFIER
    listed = (entries(word_class, each).get(word.concept) for each in ("en", interpreter.lexicon.source))
    names = {word.cue, *(fold(text) for entry in listed if entry for text in (entry.text, *entry.synonyms))}
    for true, row in scene.setting.listener.confusions.items():
        for called, chance in row.items():
            if fold(called) in names:
                readers = (interpreter.english, interpreter.values)
                known = (
                    each.known_noun(true) if mark == NOUN else each.known_modifier(true) for each in readers
                )
                cue = next((each.cue for each in known if each), fold(true))
                yield scene.cue_index.fit([mark + cue]).certain, chance
