"""Decides whether a name describes its object, as "rusty key" does, or is to be kept whole, as "Iguana"
is."""

import re
from dataclasses import replace

from whichone.contract.spelling import split_words
from whichone.lang import grammar_of
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import LIVING, Term, Word, coin
from whichone.scene.fields.groups import is_in
from whichone.scene.fields.wording import is_untranslated

MOST_DESCRIBING = 8
"""A name of more words is never taken apart."""
BROAD_BEINGS = frozenset({"animal", "creature", "monster", "mammal", "bird", "fish", "insect"})
"""Beside these nouns, common names are those of species."""
IDENTIFIER = re.compile(r"\S*_\S*|[A-Z]?[a-z]{2,}(?:[A-Z][a-z]+)+\d*")

_PLAIN = re.compile(r"(?:[^\W\d]|[ '\u2019&-])+(?:[ _.#+-]*\d+)?")
_INNER_CAPITAL = re.compile(r"\b[a-z][A-Z]")
_BRACKETS = re.compile(r" ?\(.*|,.*| [-\u2013] .*")
_POSSESSOR = re.compile(r"\S+(?:['\u2019]s|s['\u2019]) ")
_MODEL = re.compile(r"\d")


def of_name(interpreter: Interpreter, text: str, noun: Word | None, *, is_common: bool) -> Term | None:
    """The term by which a listener knows a name. `noun` is the object's own, and `is_common` says whether the
    other names of its field are mostly common nouns."""
    words = text.split()
    if _is_proper(interpreter, words, noun, is_common=is_common):
        return terms.name_term(text, interpreter.language)
    is_plain = len(words) <= MOST_DESCRIBING and _PLAIN.fullmatch(text) and not _INNER_CAPITAL.search(text)
    is_device = noun is not None and is_in(noun, "device")
    if is_plain and (is_device or _is_styled(text) or _is_understood(interpreter, words)):
        term = interpreter.noun(text)
        if term is None or is_device or _is_faithful(interpreter, term, text):
            return term
    return _whole(interpreter, text, is_common=is_common)


def of_alias(interpreter: Interpreter, text: str) -> Term | None:
    """An alias is only heard. One without a known noun has no kinds to find, so it need not be taken
    apart."""
    words = split_words(text)
    if len(words) <= MOST_DESCRIBING and (len(words) == 1 or _head_of(interpreter, words)):
        return interpreter.noun(text)
    return terms.noun_term((), coin(text))


def looks_common(interpreter: Interpreter, text: str) -> bool:
    """Whether a name, taken by itself, looks like a common noun."""
    words = text.split()
    if not words or _is_styled(text):
        return True
    return _head_of(interpreter, words) is not None or (len(words) < 5 and words[-1].islower())


def _is_styled(text: str) -> bool:
    """Whether its capitals tell nothing."""
    return text.islower() or bool(IDENTIFIER.fullmatch(text)) or (text.isupper() and len(text) > 4)


def _head_of(interpreter: Interpreter, words: list[str]) -> Word | None:
    """The known noun that the name is built on: the last word before any preposition, bracket or number."""
    words = split_words(_BRACKETS.sub("", " ".join(words[: 2 * MOST_DESCRIBING])))
    links = (at for at in range(1, len(words)) if _is_link(interpreter, words[at]))
    front = words[: next(links, len(words))]
    knows = interpreter.lexicon.knows
    singular = grammar_of(interpreter.lexicon.source).singular
    for spelling in (" ".join(front[-2:]).lower(), *(each.lower() for each in front[-1:])):
        if knows("nouns", spelling) or knows("nouns", singular(spelling) or ""):
            return interpreter.key_noun(spelling)
    return None


def _is_link(interpreter: Interpreter, word: str) -> bool:
    return word.lstrip("+#").isdigit() or any(
        interpreter.means(each, word) for each in ("prepositions", "labelled", "of")
    )


def _is_understood(interpreter: Interpreter, words: list[str]) -> bool:
    """Whether every word is known up to the first link or after a possessor: "Amulet of Yendor", "Otto's
    phone"."""
    if _POSSESSOR.match(" ".join(words)) or interpreter.values.is_article(words[0]):
        words = words[1:]
    end = next((at for at in range(1, len(words)) if _is_link(interpreter, words[at])), len(words))
    if interpreter.key_noun(" ".join(words[:end])):
        return True
    is_known = interpreter.values.is_known
    return _head_of(interpreter, words) is not None and all(map(is_known, words[:end]))


def _is_faithful(interpreter: Interpreter, term: Term, text: str) -> bool:
    """Whether the reading says the name. A name in capitals is translated only where nothing is guessed."""
    noun = term.word
    if interpreter.lexicon.source == interpreter.language:
        return text.islower() or not IDENTIFIER.fullmatch(text) or bool(noun.concept)
    if noun.tail:  # "Amulet of Yendor".
        return bool(noun.concept) and not any(
            each.islower() and each in text.split() for each in noun.untranslated
        )
    if _POSSESSOR.match(text) or not (
        _is_styled(text) or is_untranslated(term) or noun.coined or len(term.modifiers) > 1
    ):
        return all(each.modifier_class != "origin" for each in term.modifiers)
    return (_is_styled(text) or noun.concept.startswith("+")) and not is_untranslated(term)


def _is_proper(interpreter: Interpreter, words: list[str], noun: Word | None, *, is_common: bool) -> bool:
    """Whether it names without describing, so that it takes no article of its own."""
    text = " ".join(words)
    if noun is None or noun.concept == "thing":
        return _is_proper_without_noun(interpreter, words, is_common=is_common)
    if is_in(noun, "titled") or is_in(noun, "control") or is_in(noun, "place"):
        head = _head_of(interpreter, words) if _is_styled(text) and "." not in text else None
        return not (head and (head.kinds & noun.kinds or (is_in(noun, "place") and text.islower())))
    if noun.kinds & LIVING or is_in(noun, "person"):
        return not _describes_being(interpreter, words, noun, is_common=is_common)
    if not noun.concept:
        return _is_proper_without_noun(interpreter, words, is_common=is_common)
    return (
        len(words) == 1
        and text.istitle()
        and is_in(noun, "christened")
        and not interpreter.values.is_known(text)
    )


def _is_proper_without_noun(interpreter: Interpreter, words: list[str], *, is_common: bool) -> bool:
    text = " ".join(words)
    if _is_styled(text):
        return "." in text or (not is_common and _head_of(interpreter, words) is None)
    if is_sentence(words):
        return True
    if len(words) == 1 and text.isalpha() and not is_common:
        return not interpreter.values.is_known(text)
    return not (is_common or _MODEL.search(text) or _is_understood(interpreter, words) or words[-1].islower())


def is_sentence(words: list[str]) -> bool:
    """Whether it reads as a subject line and not as a noun: "Lunch on Friday?"."""
    return words[-1].endswith(("?", "!")) or (len(words) > 4 and sum(each.islower() for each in words) > 3)


def _describes_being(interpreter: Interpreter, words: list[str], noun: Word, *, is_common: bool) -> bool:
    """Whether it says what someone is, as "Old Guard" and "Goblin King" do and "Rose" and "Ada Smith" do
    not."""
    is_person = "person" in noun.kinds or is_in(noun, "person")
    if words[-1].islower() or _is_styled(" ".join(words)):
        return not is_person or _head_of(interpreter, words) is not None
    if len(words) > 1 and interpreter.values.is_article(words[0]):
        return True
    head = _head_of(interpreter, words)
    if head is None or not head.kinds & LIVING:
        return is_common and noun.concept in BROAD_BEINGS
    if (
        not is_person
        and is_common
        and (len(words) > 1 or noun.concept in head.kinds or "monster" in noun.kinds)
    ):
        return True
    reader = interpreter.values
    nouns = (reader.known_noun(word) for word in words if not reader.known_modifier(word))
    return all(each and each.kinds & LIVING for each in nouns) and bool(
        head.kinds & {"person", "monster", noun.concept}
    )


def _whole(interpreter: Interpreter, text: str, *, is_common: bool) -> Term:
    """A name that takes an article but is neither taken apart nor translated: "the Realme C35"."""
    words = text.replace("_", " ").split() if _is_styled(text) else text.split()
    if len(words) > 1 and interpreter.values.is_article(words[0]):
        words = words[1:]
    if _starts_sentence(interpreter, words, is_common=is_common):
        words[0] = words[0].lower()
    word = coin(" ".join(words))
    word.gender = patterns(interpreter.language)["gender of names"]
    if head := _head_of(interpreter, words):
        word = replace(word, cues=word.cues | head.cues, kinds=head.kinds, gender=head.gender)
        word.counting = "plural" if head.is_plural else ""
    return terms.noun_term((), word)


def _starts_sentence(interpreter: Interpreter, words: list[str], *, is_common: bool) -> bool:
    """Whether its one capital is only that of the first word, as in "Desert hedgehog"."""
    first, *rest = words
    if not (rest and first[1:].islower() and all(each.islower() for each in rest)):
        return False
    modifier = interpreter.values.known_modifier(first)
    if modifier:
        return modifier.modifier_class != "origin"
    return is_common or interpreter.values.is_known(first)
