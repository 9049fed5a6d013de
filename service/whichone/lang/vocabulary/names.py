"""How a `name` is said: "the Amulet of Yendor", "Ada", "Otto's phone", "the pantry light"."""

import re
from dataclasses import replace

from whichone.lang.vocabulary.casing import LETTERS, recased
from whichone.lang.vocabulary.compounds import Compounds
from whichone.meaning.words import LIVING, Term, Word, coin

# People name these after what they light, open or stand near, and say the noun too.
DEVICES = frozenset(
    {
        "device",
        "light",
        "switch",
        "socket",
        "plug",
        "window covering",
        "cover",
        "shutter",
        "lock",
        "valve",
        "fan",
    }
    | {"scene", "script", "automation", "floor", "storey"}
)
PLACES = frozenset({"room", "storey", "floor", "building", "area", "garden"})
# With a name of one unknown word, these go without an article: "Excalibur".
CHRISTENED = frozenset({"weapon", "robot", "toy"})

_POSSESSIVE = re.compile(r"(.+?(?:['\u2019]s|s['\u2019])) (.+)")
_IDENTIFIER = re.compile(r"\S*_\S*|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)+\d*")


def spoken_name(name: Term, given: str, kind: Term | None, reader: Compounds) -> Term:
    """`name` is the value as a listener knows it, and `kind` the object's own noun. The result has more
    cues than `name` only where it says that noun too."""
    given = " ".join(given.split())
    is_styled = given.islower() or _IDENTIFIER.fullmatch(given) or (given.isupper() and len(given) > 4)
    words = [] if is_styled or not given.isprintable() else LETTERS.findall(given)
    if words and (owned := _possessive(name, given, reader)):
        return owned
    if words and words[0][0].isupper() and _is_proper(name, words, kind, reader):
        return replace(name, slot="name", word=with_kinds(coin(given), kind), modifiers=())
    if kind and kind.slot == "noun" and _needs_noun(name, words, kind.word, reader):
        return _with_noun(name, words, kind, reader)
    return _in_own_case(name, words, reader)


def with_kinds(name: Word, kind: Term | None) -> Word:
    """A name tells nothing of what bears it, which "who", "she" and "younger" depend on."""
    return replace(name, kinds=kind.word.kinds) if kind else name


def _possessive(name: Term, given: str, reader: Compounds) -> Term | None:
    found = _POSSESSIVE.fullmatch(given)
    if not found or reader.known_noun(given):
        return None
    possessor, rest = found.groups()
    if not possessor[0].isupper() or reader.known_noun(LETTERS.findall(possessor)[0]):
        return None
    modifiers, noun = reader.noun_phrase(rest)
    owned = replace(name, word=replace(noun, possessor=possessor), modifiers=modifiers)
    return _in_own_case(owned, LETTERS.findall(given), reader)


def _is_proper(name: Term, words: list[str], kind: Term | None, reader: Compounds) -> bool:
    if name.slot == "name" or reader.is_article(words[0]):
        return False
    kinds = kind.word.kinds if kind else frozenset()
    if kinds & LIVING:
        # "Old Guard" and "Goblin King" say what someone is; "Rose" and "Ada Smith" do not.
        what = {"person", "monster", kind.word.concept if kind else ""}
        nouns = (reader.known_noun(word) for word in words if not reader.known_modifier(word))
        describes = all(noun and noun.kinds & LIVING for noun in nouns) and name.word.kinds & what
        return not describes and words[-1][0].isupper()
    if name.word.concept or name.modifiers or not all(word.istitle() for word in words):
        return False
    return kind is None or (len(words) == 1 and bool(kinds & CHRISTENED))


def _needs_noun(name: Term, words: list[str], noun: Word, reader: Compounds) -> bool:
    own = name.word.kinds if name.word.concept else frozenset()
    if name.slot == "name" or noun.concept in own or name.word.concept in noun.kinds:
        return False
    if own & PLACES:
        return not noun.kinds & PLACES
    return bool(words) and bool(noun.kinds & DEVICES) and not own & DEVICES


def _with_noun(name: Term, words: list[str], kind: Term, reader: Compounds) -> Term:
    first = reader.known_noun(words[0]) if words else None
    if first and kind.word.concept in first.kinds:
        # The name starts with its noun: "Gordijn Links".
        noun = recased(replace(first, tail=" ".join(["", *words[1:]])), words, inflected=True)
        return replace(name, word=noun, modifiers=())
    label = _in_own_case(name, words, reader)
    if name.word.concept and not (name.word.tail or name.word.is_plural or name.word.untranslated):
        noun, modifiers = reader.coiner.joined(label.word.text, kind.word, known=True), label.modifiers
    else:
        given = " ".join(words) or name.word.text
        given = given[0].lower() + given[1:] if words and _starts_sentence(words, reader) else given
        noun, modifiers = reader.coiner.joined(given, kind.word, known=False), ()
    return replace(name, word=noun, modifiers=modifiers, said=(*name.said, kind.said[-1]))


def _in_own_case(name: Term, words: list[str], reader: Compounds) -> Term:
    """Only a common word's capital at the very start is dropped, as that of "Rusty key"."""
    if words and (reader.is_article(words[0]) or _starts_sentence(words, reader)):
        words = words[1:]
    if all(word.islower() for word in words):
        return name
    alike = reader.lexicon.source == reader.lexicon.language
    # The name's own modifiers stay together, next to the noun.
    modifiers = tuple(
        replace(recased(word, words, inflected=alike), modifier_class="purpose") for word in name.modifiers
    )
    return replace(name, word=recased(name.word, words, inflected=alike), modifiers=modifiers)


def _starts_sentence(words: list[str], reader: Compounds) -> bool:
    first, *rest = words
    return first.istitle() and not any(word.istitle() for word in rest) and reader.is_known(first)
