"""Gives a property that was heard the key and the value under which a scene would state it."""

from dataclasses import replace
from typing import Any

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.entries import WordClass, entries
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Property
from whichone.meaning.words import Term, Word
from whichone.scene.scene import IndexedScene


def keyed(said: Property, scene: IndexedScene) -> Property:
    if said.key:
        return said
    term = said.term
    stated = (
        item
        for item, own in scene.terms.items()
        if own.said == term.said and own.slot == term.slot and own.truth is not False
        if attribute_name(item[0]) != "aliases" and item in scene.inventory.holders
    )
    key, value = next(stated, None) or _measured(said, scene) or _usual(term, scene)
    return replace(said, key=key, value=value, excluded=said.negated or term.truth is False)


def as_value(word_class: WordClass, word: Word, scene: IndexedScene) -> str:
    """The word in the language of the scene's values."""
    options = scene.setting.options
    entry = entries(word_class, options.scene_language).get(word.concept)
    return entry.text if entry and options.language != options.scene_language else word.text + word.tail


def _measured(said: Property, scene: IndexedScene) -> tuple[str, Any] | None:
    """For a time or an amount, its key, with the one value that it fits or else its own words."""
    term = said.term
    gauges = [each for reading in term.quantities for each in scene.board.meant(reading)]
    fitting = scene.fit(Property(term)).certain
    gauge = next((each for each in gauges if each.valued & fitting), gauges[0] if gauges else None)
    if gauge is None:
        return None
    values = [gauge.column.values[index] for index in indices_of(gauge.valued & fitting)]
    is_one = len(set(map(repr, values))) == 1
    return gauge.column.key, values[0] if is_one else term.word.text


def _usual(term: Term, scene: IndexedScene) -> tuple[str, str]:
    if term.slot == "modifier":
        key = term.word.modifier_class
        is_attribute = key and scene.interpreter.attribute(key).values == "modifier"
        return key if is_attribute else "traits", as_value("modifiers", term.word, scene)
    modifiers = [as_value("modifiers", each, scene) for each in term.modifiers]
    words = " ".join([*modifiers, as_value("nouns", term.word, scene)])
    if term.slot == "phrase":
        return ("owner", "me" if term.owner == "viewer" else words) if term.owner else ("location", words)
    return {"name": "proper_name", "noun": scene.head_key, "part": "parts"}[term.slot], words
