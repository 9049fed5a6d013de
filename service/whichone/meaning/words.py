"""The leaves of the tree: words, and terms, each of which is one thing to say of an object.

Meaning is kept as *cues*: folded words of the output language. A phrase fits an object that has all of
its cues, so synonyms, kinds and two values that become one word need no rules of their own.
"""

from dataclasses import dataclass
from typing import Literal

from whichone.contract.spelling import fold
from whichone.meaning.quantities import STACK, Amount, Quantity

NOUN, MODIFIER, PHRASE = "n:", "m:", "p:"
LIVING = frozenset({"person", "animal", "creature"})
PAIRED = frozenset({"footwear", "glove", "mitten", "gauntlet", "sock", "stocking", "earring", "ski", "skate"})
"""One object that is named by the plural of one of these is a pair: "boots"."""


@dataclass(slots=True, eq=False)
class Word:
    text: str
    cue: str
    cues: frozenset[str]
    """Every word that fits what this one names: itself, its synonyms and its kinds."""
    concept: str = ""
    kinds: frozenset[str] = frozenset()
    """Its concept and all broader ones."""
    gender: str = ""
    plural: str = ""
    counting: str = ""
    """Like `gender` and `plural`, empty where the grammar must work it out."""
    is_plural: bool = False
    tail: str = ""
    """What follows the part that inflects: " of soup"."""
    modifier_class: str = ""
    predicate: str = ""
    follows_noun: str = ""
    """For a modifier that is said after the noun: as a "phrase" (on sale) or a "clause" (that is awake)."""
    joins_noun: bool = False
    """For a modifier that is itself a noun, and forms a compound: "fire sword", "vuurzwaard"."""
    possessor: str = ""
    """What a name has in place of an article: the "Otto's" of "Otto's phone"."""
    coined: bool = False
    """Not in the built-in tables, so a reader has to learn it from the scene."""
    coined_relatives: tuple["Word", ...] = ()
    untranslated: tuple[str, ...] = ()
    spaced: tuple[str, ...] = ()
    """The words behind `cues` that are written apart, such as "dark blue" for navy."""
    noun_cues: frozenset[str] = frozenset()
    """For a modifier, the nouns that fit whatever it is true of: "enemy" for hostile."""


def coin(text: str, *, like: frozenset[str] = frozenset(), modifier_class: str = "") -> Word:
    cue = fold(text)
    spaced = (text,) if " " in text or "-" in text else ()
    return Word(text, cue, like | {cue}, modifier_class=modifier_class, coined=True, spaced=spaced)


Slot = Literal["name", "noun", "modifier", "part", "phrase"]


@dataclass(slots=True, eq=False)
class Term:
    slot: Slot
    word: Word
    said: tuple[str, ...]
    """The cues that an object must all have for the words to fit it."""
    heard: frozenset[str]
    """The cues that an object gets from having this value."""
    modifiers: tuple[Word, ...] = ()
    pattern: str = ""
    """A phrase's words around `word`, or a part's preposition."""
    lookalikes: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Cues with the others that spell the same words: "hot dog" also reads as a dog that is hot."""
    truth: bool | None = None
    """The value, if it is a boolean; the cues are those of true."""
    owner: Literal["", "viewer", "agent", "other"] = ""
    """For a phrase that says whose it is, who that is."""
    wording: str = ""
    """A phrase's words, where they are not its pattern filled in: "on the third floor" for floor 3."""
    quantities: tuple[Quantity, ...] = ()
    """For a time or an amount, each way to take the words. They decide which objects fit, not the cues."""
    follows_head: bool = False
    """For a phrase with the object's own number: whether that may stand right after the noun, as in "order
    12"."""
    field: str = ""
    """The key of the field that decides which objects fit, in place of the cues."""

    @property
    def stack(self) -> int:
        """The 30 of "30 coins", where they are one object. 0 for any other term."""
        first = self.quantities[0] if self.quantities else None
        return int(first.low) if isinstance(first, Amount) and first.unit == STACK else 0


@dataclass(frozen=True, slots=True)
class Preposition:
    text: str
    cue: str
    cues: frozenset[str]
    """Its own cue and those of the relations that it implies."""
    concept: str = ""
    inverses: tuple[str, ...] = ()
    untranslated: tuple[str, ...] = ()
