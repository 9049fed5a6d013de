"""Looks one word up in a scene's values, also in its other forms and by its meaning."""

from collections.abc import Iterator
from functools import cache, lru_cache

from whichone.contract.spelling import fold
from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import WordClass, entries
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import MODIFIER, NOUN
from whichone.parsing.phrasebook import general_phrasebook
from whichone.scene.scene import IndexedScene
from whichone.scene.word_index import SPELLED_EXACTLY, ByKey

AS_NOUN, AS_QUALITY = "(noun)", "(quality)"
"""Stand in for the key where a word fits by the vocabulary's synonyms and kinds."""

_WORD_CLASSES: dict[Role, WordClass] = {Role.NOUN: "nouns", Role.MODIFIER: "modifiers"}


def holders_of(scene: IndexedScene, word: str) -> ByKey:
    """The objects that a folded word fits. Names are not stemmed: Anne is not Ann."""
    index, language = scene.words, scene.interpreter.language
    found = dict(index.holding(word))
    for other in _same_meaning(word, language, scene.interpreter.lexicon.source):
        _add(found, index.holding(other))
    for other in index.inflections(word) if word.isalpha() else ():
        is_ending = word in (other, other + "s")
        for key, objects in index.holding(other).items():
            if is_ending or scene.fields[key].kind not in SPELLED_EXACTLY:
                found[key] = found.get(key, 0) | objects
    for key, cue in _cues(word, language):
        if cue in scene.cue_index.sources:
            _add(found, {key: scene.cue_index.fit([cue]).certain})
    return found


def near_misses_of(scene: IndexedScene, word: str) -> ByKey:
    """The objects with a word that is one slip away. Nothing where several such words are, since then it
    resembles none of them in particular."""
    is_long_enough = len(word) > (2 if any(map(str.isdigit, word)) else 3)
    near = scene.words.neighbours.of(word) if is_long_enough and word not in scene.words else []
    return scene.words.holding(near[0]) if len(near) == 1 else {}


def kind_of(scene: IndexedScene, key: str) -> str:
    """The kind of a key's field."""
    return "noun" if key == AS_NOUN else "category" if key == AS_QUALITY else scene.fields[key].kind


def _add(found: ByKey, more: ByKey) -> None:
    for key, objects in more.items():
        if objects:
            found[key] = found.get(key, 0) | objects


@lru_cache(maxsize=16_384)
def _cues(word: str, language: str) -> tuple[tuple[str, str], ...]:
    senses = general_phrasebook(language).senses.get(word, ())
    return tuple(
        (AS_NOUN, NOUN + each.word.cue) if each.role == Role.NOUN else (AS_QUALITY, MODIFIER + each.word.cue)
        for each in senses
        if each.role in _WORD_CLASSES and each.form not in ("comparative", "superlative")
    )


@lru_cache(maxsize=16_384)
def _same_meaning(word: str, spoken: str, written: str) -> tuple[str, ...]:
    """Its other forms, synonyms and translations: "factuur" for "invoices", and "France" for "French"."""

    def texts() -> Iterator[str]:
        for sense in general_phrasebook(spoken).senses.get(word, ()):
            if sense.role in _WORD_CLASSES and sense.form not in ("comparative", "superlative"):
                for language in {spoken, written}:
                    if entry := entries(_WORD_CLASSES[sense.role], language).get(sense.word.concept):
                        yield from (entry.text, *entry.synonyms, *entry.sources)

    return tuple({*map(fold, texts()), *_other_names(spoken, written).get(word, ())})


@cache
def _other_names(spoken: str, written: str) -> dict[str, set[str]]:
    """For a place, its other names in both languages and the adjectives that come from it."""
    by_place: dict[str, set[str]] = {}
    for language in {spoken, written}:
        for place, cell in read_table(f"{language}/regions"):
            names = (name.split() for name in (*split_cell(cell), place))
            by_place.setdefault(place, set()).update(
                fold(each[-1])
                for each in names
                if each[-1][1:].islower() and not any(map(str.istitle, each[:-1]))
            )
    found = {name: names for names in by_place.values() for name in names}
    for entry in entries("modifiers", spoken).values():
        for source in map(fold, entry.sources):
            found[source] = {*found.get(source, ()), fold(entry.text)}
    return found
