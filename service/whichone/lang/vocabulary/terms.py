"""Makes terms of words, with the cues that a listener takes from them."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from whichone.contract.base import LANGUAGES
from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.base import Nominal
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.meaning.words import LIVING, MODIFIER, NOUN, PHRASE, Slot, Term, Word, coin

# What is said of one of these is said of them all: "with blue eyes".
ALIKE_PARTS = frozenset({"eye", "eyebrow", "lip", "cheek", "sleeve", "shoe", "sock"})
VALUE_SLOT = re.compile(r"\{(the |inflected |)value\}")


def modifier_term(word: Word) -> Term:
    return Term(
        "modifier",
        word,
        (MODIFIER + word.cue,),
        _marked(MODIFIER, word.cues) | _marked(NOUN, word.noun_cues),
        lookalikes=_read_apart(MODIFIER, word.spaced),
    )


def label_term(word: Word, language: str) -> Term:
    """A noun or a brand that is said before the noun: "the Volvo car", which is "a Volvo"."""
    if word.concept and not word.kinds & LIVING:
        return sort_term(word, language)  # A fire sword is not "a fire".
    predicate = grammar_of(language).noun_phrase(Nominal(word, determiner="with"))
    return _first_part(word, predicate, language)


def sort_term(word: Word, language: str) -> Term:
    """A noun that says what sort of thing it is: "the fire sword", which is "a fire one"."""
    word = replace(word, modifier_class="purpose", coined=True)
    return _first_part(word, grammar_of(language).of_sort(word), language)


def _first_part(word: Word, predicate: str, language: str) -> Term:
    """The term for a compound's first part, also heard in its linked form: the "mannen" of "mannenschoen"."""
    linked = grammar_of(language).compound(word.text, "x")[:-1].rstrip(" -")
    forms = (replace(word, text=linked),) if linked != word.text else ()
    return modifier_term(
        replace(word, predicate=predicate, joins_noun=True, coined_relatives=(*word.coined_relatives, *forms))
    )


def noun_term(modifiers: tuple[Word, ...], noun: Word) -> Term:
    said = (*(MODIFIER + word.cue for word in modifiers), NOUN + noun.cue)
    heard = _marked(NOUN, noun.cues).union(*(_marked(MODIFIER, word.cues) for word in modifiers))
    # A numbered thing is named without an article: "room 101".
    slot: Slot = "name" if noun.tail.strip().isdigit() else "noun"
    return Term(slot, noun, said, heard, modifiers, lookalikes=_read_apart(NOUN, noun.spaced))


def name_term(name: str, language: str) -> Term:
    """The term for a proper name.

    A proper name has a noun's cue, so that a ship called "Candle" is not told from a candle. Its own article
    is kept as its predicate, for where it stands alone.
    """
    word = coin(" ".join(name.split()))
    pieces = _pieces(name)
    if len(pieces) > 1 and pieces[0] in small_words("articles", language):
        del pieces[0]
        word.predicate, word.text = word.text, word.text.partition(" ")[2] or word.text
    word.cue, word.gender = "".join(pieces), patterns(language)["gender of names"]
    word.cues = frozenset({word.cue})
    return Term(
        "name",
        word,
        (NOUN + word.cue,),
        _marked(NOUN, word.cues),
        lookalikes=_read_apart(NOUN, [" ".join(pieces)]),
    )


def part_term(modifiers: tuple[Word, ...], noun: Word, language: str, preposition: str = "") -> Term:
    """The term for something that an object has.

    Whatever the preposition, the cues are those of "with", as "with a hat" fits one who wears it.
    """
    if modifiers and noun.concept in ALIKE_PARTS:
        noun = replace(noun, is_plural=True)
    plain = patterns(language)["with"]
    start = PHRASE + plain
    said = tuple(start + word.cue + noun.cue for word in modifiers) or (start + noun.cue,)
    qualities = {"", *(cue for word in modifiers for cue in word.cues)}
    heard = frozenset(start + quality + cue for quality in qualities for cue in noun.cues)
    return Term("part", noun, said, heard, modifiers, preposition or plain)


def phrase_term(pattern: str, value: Word, language: str, modifiers: tuple[Word, ...] = ()) -> Term:
    before, _, after = VALUE_SLOT.sub("\0", pattern).partition("\0")
    start, end = PHRASE + phrase_cue(before, language), phrase_cue(after, language)
    qualities = "".join(word.cue for word in modifiers)
    heard = frozenset(start + quality + cue + end for quality in ("", qualities) for cue in value.cues)
    return Term("phrase", value, (start + qualities + value.cue + end,), heard, modifiers, pattern)


def phrase_cue(text: str, language: str) -> str:
    return "".join(piece for piece in _pieces(text) if piece not in small_words("articles", language))


def _marked(mark: str, cues: Iterable[str]) -> frozenset[str]:
    return frozenset(mark + cue for cue in cues)


def _pieces(text: str) -> list[str]:
    return [piece for piece in map(fold, text.replace("-", " ").split()) if piece]


@cache
def _and_words() -> frozenset[str]:
    return frozenset().union(*(small_words("and", language) for language in LANGUAGES))


def _read_apart(mark: str, texts: Iterable[str]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    return tuple(
        (
            mark + "".join(pieces),
            (*(MODIFIER + piece for piece in pieces[:-1] if piece not in _and_words()), mark + pieces[-1]),
        )
        for pieces in map(_pieces, texts)
        if len(pieces) > 1
    )
