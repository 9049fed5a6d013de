"""The terms of a name in each style: the one by which a listener knows it, and the one that is said."""

import re
from dataclasses import replace

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.vocabulary.casing import LETTERS, recased
from whichone.lang.vocabulary.coining import extended
from whichone.lang.vocabulary.compounds import Compounds
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.terms import name_term, noun_term
from whichone.meaning.words import Term, Word, coin
from whichone.scene.fields.groups import group, is_in
from whichone.scene.fields.name_style import MOST_DESCRIBING, POSSESSOR, NameStyle, WrittenName
from whichone.scene.fields.wording import is_untranslated

MOST_UNQUOTED = 3
"""The words in a control's name that need no quotation marks."""

_PLAIN = re.compile(r"(?!.*\b[a-z][A-Z])(?:[^\W\d]|[ '\u2019&-])+(?:[ _.#+-]*\d+|, [a-z]+)?")
_FILE_LIKE = re.compile(r"\S*\w[._/-]\w\S*")


def heard_name(name: WrittenName, style: NameStyle, *, may_translate: bool) -> Term | None:
    """The term by which a listener knows a name.

    Only a name that is plainly a description is read as one, with its modifiers and its translation.
    """
    interpreter = name.interpreter
    if style not in (NameStyle.COMMON, NameStyle.DEVICE):
        return name_term(name.text, interpreter.language)
    is_plain = len(name.words) <= MOST_DESCRIBING and _PLAIN.fullmatch(name.text)
    if is_plain and style is NameStyle.DEVICE and may_translate:
        return interpreter.noun(name.text)
    if is_plain and (name.is_uncased or (may_translate and name.is_understood())):
        term = interpreter.noun(name.text)
        if term is None or _is_faithful(name, term):
            return term
    return whole_name(name)


def spoken_name(name: WrittenName, style: NameStyle, heard: Term, noun: Term | None) -> Term:
    """The term that is said.

    `noun` is the object's own. The result has more cues than `heard` only where it says that noun too.
    """
    if heard.slot == "name" and not heard.word.concept:
        if noun and noun.slot == "noun" and style in (NameStyle.TITLE, NameStyle.CONTROL):
            return replace(_beside_noun(name, style, noun), said=(*heard.said, *noun.said))
        quoted = patterns(name.interpreter.language)["quoted"].format(value=name.text)
        return with_kinds(
            replace(heard, word=replace(heard.word, predicate=quoted)) if name.is_sentence else heard, noun
        )
    reader, words = name.interpreter.values, [] if name.is_uncased else LETTERS.findall(name.text)
    is_read = bool(heard.word.concept or heard.modifiers)
    if words and is_read and (owned := _possessive(heard, name.text, reader)):
        return owned
    if (
        noun
        and noun.slot == "noun"
        and _needs_noun(heard, noun.word, is_device=bool(words) and style is NameStyle.DEVICE)
    ):
        return _with_noun(heard, words, noun, reader)
    return _in_own_case(heard, words, reader) if is_read or style is NameStyle.DEVICE else heard


def with_kinds(name: Term, noun: Term | None) -> Term:
    """Gives a name the kinds of its bearer, on which "who", "she" and "younger" depend."""
    return replace(name, word=replace(name.word, kinds=noun.word.kinds)) if noun else name


def _is_faithful(name: WrittenName, term: Term) -> bool:
    """Whether a reading says the name. One in capitals is translated only where nothing has to be guessed."""
    noun, interpreter = term.word, name.interpreter
    if interpreter.lexicon.source == interpreter.language:
        return name.text.islower() or bool(noun.concept)
    if noun.tail:  # "Amulet of Yendor".
        return bool(noun.concept) and not any(
            each.islower() and each in name.words for each in noun.untranslated
        )
    if POSSESSOR.match(name.text):
        return True
    is_simple = (
        not noun.coined
        and len(term.modifiers) < 2
        and all(each.modifier_class != "origin" for each in term.modifiers)
    )
    return not is_untranslated(term) and (
        name.is_uncased or is_simple or interpreter.lexicon.is_own(name.text)
    )


def whole_name(name: WrittenName) -> Term:
    """A name that takes an article but is neither taken apart nor translated: "the Realme C35"."""
    interpreter, words = name.interpreter, name.text.replace("_", " ").split()
    if words[1:] and interpreter.values.is_article(words[0]):
        words = words[1:]
    if words[1:] and words[0][1:].islower() and all(each.islower() for each in words[1:]):
        # Its one capital is that of a sentence, unless it belongs to the word: "Brazilian tapir".
        first = interpreter.values.known_modifier(words[0])
        is_common = (
            first.modifier_class != "origin"
            if first
            else interpreter.values.is_known(words[0].partition("-")[0])
        )
        words[0] = words[0].lower() if is_common else words[0]
    word = coin(" ".join(words))
    word.gender = patterns(interpreter.language)["gender of names"]
    if head := name.head:
        counting = "plural" if head.is_plural else ""
        word = replace(word, cues=word.cues | head.cues, kinds=head.kinds, counting=counting)
        if interpreter.lexicon.source == interpreter.language:  # A foreign head has no gender to give.
            word.gender = head.gender
    if interpreter.lexicon.source != interpreter.language:  # "De vijf Health Potions".
        word.plural = (
            word.text if word.counting else grammar_of(interpreter.lexicon.source).plural(coin(word.text))
        )
    return noun_term((), word)


def _beside_noun(name: WrittenName, style: NameStyle, noun: Term) -> Term:
    """A title or a control's name with its noun. A file's name needs no quotation marks."""
    wordings, text, word = patterns(name.interpreter.language), name.text, noun.word
    if style is NameStyle.TITLE or len(name.words) > MOST_UNQUOTED or name.is_sentence:
        word = extended(
            word, " " + (text if _FILE_LIKE.fullmatch(text) else wordings["quoted"].format(value=text))
        )
    elif fold(text).endswith(word.cue):
        word = replace(word, text=text, plural="")
    else:
        before, _, after = wordings["control"].format(value=text, noun="\0").partition("\0")
        word = extended(replace(word, text=before + word.text, plural=""), after)
    return replace(noun_term(noun.modifiers, word), slot="noun")


def _possessive(heard: Term, given: str, reader: Compounds) -> Term | None:
    """A name with someone's name in place of its article: "Otto's phone"."""
    found = POSSESSOR.fullmatch(given)
    if not found or reader.known_noun(given):
        return None
    possessor, rest = found.groups()
    if not possessor[0].isupper() or reader.known_noun(LETTERS.findall(possessor)[0]):
        return None
    modifiers, noun = reader.noun_phrase(rest)
    owned = replace(heard, word=replace(noun, possessor=possessor), modifiers=modifiers)
    return _in_own_case(owned, LETTERS.findall(given), reader)


def _needs_noun(heard: Term, noun: Word, *, is_device: bool) -> bool:
    """Whether the name is that of a room or of what a device serves, so that people say the noun too."""
    kinds = heard.word.kinds
    if heard.slot == "name" or noun.concept in kinds or heard.word.concept in noun.kinds:
        return False
    if heard.word.concept and kinds & group("room"):
        return not is_in(noun, "room")
    return is_device and not kinds & group("device")


def _with_noun(heard: Term, words: list[str], noun: Term, reader: Compounds) -> Term:
    """A device's name with its noun: "the pantry light"."""
    first, own = reader.known_noun(words[0]) if words else None, heard.word
    if first and noun.word.concept in first.kinds:  # The name starts with it: "Gordijn Links".
        word = recased(replace(first, tail=" ".join(["", *words[1:]])), words, inflected=True)
        return replace(heard, word=word, modifiers=())
    if own.concept and not (own.tail or own.is_plural or own.untranslated):
        label = _in_own_case(heard, words, reader)
        word, modifiers = reader.coiner.joined(label.word.text, noun.word, known=True), label.modifiers
    else:
        is_whole = not (own.concept or heard.modifiers or own.text.islower())
        given = own.text if is_whole or not words else " ".join(words)
        given = given[0].lower() + given[1:] if words and _starts_sentence(words, reader) else given
        word, modifiers = reader.coiner.joined(given, noun.word, known=False), ()
    return replace(heard, word=word, modifiers=modifiers, said=(*heard.said, noun.said[-1]))


def _in_own_case(heard: Term, words: list[str], reader: Compounds) -> Term:
    """Gives a name its capitals back, but for that of a common word at its start, as in "Rusty key"."""
    if words and (reader.is_article(words[0]) or _starts_sentence(words, reader)):
        words = words[1:]
    alike = reader.lexicon.source == reader.lexicon.language
    if all(word.islower() for word in words):
        return heard
    if not (alike or heard.word.coined or is_untranslated(heard)):
        words = []  # A translation has the capitals of its own language.
    # The name's own modifiers stay together, next to the noun.
    modifiers = tuple(
        replace(recased(word, words, inflected=alike), modifier_class="purpose") for word in heard.modifiers
    )
    return replace(heard, word=recased(heard.word, words, inflected=alike), modifiers=modifiers)


def _starts_sentence(words: list[str], reader: Compounds) -> bool:
    first, *rest = words
    return first.istitle() and not any(word.istitle() for word in rest) and reader.is_known(first)
