"""How a name is said beside its noun: "Ada", "the Print button", "the email “Lunch?”", "the pantry light"."""

import re
from dataclasses import replace

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.casing import LETTERS, recased
from whichone.lang.vocabulary.coining import extended
from whichone.lang.vocabulary.compounds import Compounds
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.terms import noun_term
from whichone.meaning.words import Term, Word
from whichone.scene.fields.groups import group, is_in
from whichone.scene.fields.name_reading import IDENTIFIER, is_sentence
from whichone.scene.fields.wording import printable

MOST_UNQUOTED = 3
"""The words in a control's name that need no quotation marks."""

_FILE_LIKE = re.compile(r"\w[._/]\w")
_POSSESSIVE = re.compile(r"(.+?(?:['\u2019]s|s['\u2019])) (.+)")


def spoken_name(interpreter: Interpreter, name: Term, given: str, kind: Term | None) -> Term:
    """`name` is the value as a listener knows it, and `kind` the object's own noun. The result has more
    cues than `name` only where it says that noun too."""
    given, reader = printable(given), interpreter.values
    if name.slot == "name" and not name.word.concept:
        return _proper(interpreter, name, given, kind)
    if (
        not name.word.concept
        and not name.modifiers
        and name.word.cue in fold(given)
        and not (kind and is_in(kind.word, "device"))
    ):
        return replace(name, word=replace(name.word, text=_as_written(name.word.text, given)))
    is_styled = given.islower() or IDENTIFIER.fullmatch(given) or (given.isupper() and len(given) > 4)
    words = [] if is_styled else LETTERS.findall(given)
    if words and (owned := _possessive(name, given, reader)):
        return owned
    if kind and kind.slot == "noun" and _needs_noun(name, words, kind.word):
        return _with_noun(name, words, kind, reader)
    return _in_own_case(name, words, reader)


def _as_written(text: str, given: str) -> str:
    """An unknown word keeps the capitals that it was given with."""
    return given if given.lower() == text and not given.isupper() else text


def _proper(interpreter: Interpreter, name: Term, given: str, kind: Term | None) -> Term:
    """A title or a control's name goes with its noun, and any other proper name stands alone."""
    wordings, words = patterns(interpreter.language), given.split()
    quoted = wordings["quoted"].format(value=given)
    if kind is None or kind.slot != "noun" or not (is_in(kind.word, "titled") or is_in(kind.word, "control")):
        word = replace(name.word, predicate=quoted) if is_sentence(words) else name.word
        return replace(name, word=with_kinds(word, kind))
    noun = kind.word
    if is_in(noun, "control") and len(words) <= MOST_UNQUOTED and not is_sentence(words):
        before, _, after = wordings["control"].format(value=given, noun="\0").partition("\0")
        is_said = fold(given).endswith(noun.cue)
        word = (
            replace(noun, text=given, plural="")
            if is_said
            else extended(replace(noun, text=before + noun.text, plural=""), after)
        )
    else:
        word = extended(noun, " " + (given if len(words) == 1 and _FILE_LIKE.search(given) else quoted))
    return replace(noun_term(kind.modifiers, word), slot="noun", said=(*name.said, *kind.said))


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


def _needs_noun(name: Term, words: list[str], noun: Word) -> bool:
    """Whether the name is that of a place or of what a device serves, so that people say the noun too."""
    own = name.word.kinds if name.word.concept else frozenset()
    if name.slot == "name" or noun.concept in own or name.word.concept in noun.kinds:
        return False
    if own & group("room"):
        return not is_in(noun, "room")
    return bool(words) and is_in(noun, "device") and not name.word.kinds & group("device")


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
        is_whole = not (name.word.concept or name.modifiers or name.word.text.islower())
        given = name.word.text if is_whole or not words else " ".join(words)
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
