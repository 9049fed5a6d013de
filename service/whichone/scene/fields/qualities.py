"""Words a category's value as a quality of the object or of a part: "the fire sword", "with dark hair"."""

from dataclasses import replace

from whichone.contract.spelling import fold, split_words
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tables import split_cell
from whichone.meaning.words import LIVING, Term, Word
from whichone.scene.fields.groups import group, is_in
from whichone.scene.fields.wording import also_as_noun, as_given, noun_as_modifier, phrase

PERSONS_HEIGHTS = {"tall": "tall (person)", "short": "short (person)"}


def part_in(interpreter: Interpreter, key: str) -> tuple[Word | None, Attribute]:
    """The part that a key names, and what it says of it: "hairColour" is the colour of the hair."""
    attribute = interpreter.attribute(key)
    if attribute.values:
        return None, attribute
    *first, last = split_words(key.replace(".", " ")) or [""]
    quality = interpreter.attribute(last)
    if first and (
        quality.values == "modifier" or fold(last) in small_words("sorts", interpreter.lexicon.source)
    ):
        part = interpreter.key_noun(" ".join(first))
        if part and "event" in {*part.kinds, part.concept}:  # Nothing has an event as a part.
            return None, attribute
        return part, replace(quality, values="modifier", code="")
    part = interpreter.key_noun(key)
    return (part if part and "person" not in part.kinds else None), attribute


def is_colour(interpreter: Interpreter, key: str) -> bool:
    """Whether the key is the colour of the object, or of a part of it."""
    return part_in(interpreter, key)[1].modifier_class == "colour"


def quality(interpreter: Interpreter, word: Word, part: Word | None) -> Term:
    """An adjective for the object, or for its part if one is given."""
    return terms.part_term((word,), part, interpreter.language) if part else terms.modifier_term(word)


def of_person(interpreter: Interpreter, height: Term) -> Term:
    """A height as it is said of a person. In Dutch a tall tower is "hoog", and a tall person "lang"."""
    concept = PERSONS_HEIGHTS.get(height.word.concept)
    return terms.modifier_term(interpreter.lexicon.word("modifiers", concept)) if concept else height


def before_noun(interpreter: Interpreter, value: str, attribute: Attribute) -> Term:
    """A value as an adjective or as the first part of a compound."""
    reader = interpreter.values
    noun, modifier = reader.known_noun(value, attribute.sense), reader.known_modifier(value)
    is_taste = modifier is not None and modifier.modifier_class == "state"
    if noun and attribute.values == "sort" and attribute.pattern and not is_taste:
        return phrase(interpreter, attribute.pattern, noun)
    if noun and noun.is_plural and value[0].isupper() and attribute.values != "modifier":  # "Windows".
        return terms.sort_term(as_given(interpreter, value), interpreter.language)
    if attribute.sense == "animal" and value.istitle() and not (noun and noun.kinds & LIVING):  # A Jersey.
        return terms.sort_term(as_given(interpreter, value), interpreter.language)
    as_written = attribute.values == "modifier" and interpreter.lexicon.source == interpreter.language
    if noun and not (as_written or modifier):
        term = _of_noun(interpreter, noun, attribute)
    elif noun or modifier:
        term = terms.modifier_term(reader.modifier(value, attribute.modifier_class))
    else:
        term = _unlisted(interpreter, value, attribute)
    return also_as_noun(term, noun) if noun and attribute.values == "kind" else term


def job(interpreter: Interpreter, value: str, attribute: Attribute) -> Term:
    """The term for a job. Under such a key, even a word that the vocabulary lacks names a person."""
    modifiers, noun = interpreter.values.noun_phrase(value)
    if interpreter.values.is_known(value):
        return before_noun(interpreter, value, attribute)
    if modifiers or noun.untranslated:
        noun = interpreter.lexicon.unknown(
            " ".join(each if each.isupper() else each.lower() for each in split_words(value))
        )
    person = interpreter.lexicon.word("nouns", "person")
    noun = replace(noun, kinds=noun.kinds | person.kinds, cues=noun.cues | person.cues)
    return also_as_noun(noun_as_modifier(interpreter, noun), noun)


def of_part(interpreter: Interpreter, part: Word, value: str, attribute: Attribute) -> Term:
    """The term under a key that is a noun: `hair: dark` is a quality of that part, and `hat: beret` names
    it."""
    reader = interpreter.values
    if setting := _setting(interpreter, part, value):
        return setting
    (modifiers, noun), modifier = reader.noun_phrase(value), reader.known_modifier(value)
    if part.concept in noun.kinds or ("clothing" in part.kinds & noun.kinds and not modifier):
        return terms.part_term(modifiers, noun, interpreter.language)
    if part.concept == "rank" and "person" in noun.kinds:
        return before_noun(interpreter, value, interpreter.attribute("kind"))
    # The value means little without such a key: "with a nut allergy", and not "the nut patient".
    is_feature = part.concept in group("feature") and not (modifiers or attribute.values or noun.tail)
    if is_feature and (not modifier or (part.concept == "scent" and noun.concept)):
        first = noun if noun.concept else as_given(interpreter, value)
        compound = reader.coiner.joined(first.text, part, known=bool(noun.concept))
        return terms.part_term((), compound, interpreter.language)
    is_carried = is_in(part, "carried") and not (noun.concept and noun.is_plural)  # Not `suit: hearts`.
    if attribute.values or is_carried or modifier:
        return quality(interpreter, reader.modifier(value, attribute.modifier_class), part)
    return before_noun(interpreter, value, attribute)


def looks_like_adjective(interpreter: Interpreter, value: str) -> bool:
    return value.lower().endswith(tuple(small_words("adjective endings", interpreter.lexicon.source)))


def _setting(interpreter: Interpreter, part: Word, value: str) -> Term | None:
    """The position of a part that can be set, as in "with the switch on"."""
    languages = (interpreter.lexicon.source, interpreter.language)
    given, spoken = (split_cell(patterns(each)["settings"]) for each in languages)
    if fold(value) not in given:
        return None
    pattern = patterns(interpreter.language)["setting"].replace("{key}", "{the value}", 1)
    return phrase(interpreter, pattern.replace("{value}", spoken[given.index(fold(value))]), part)


def _unlisted(interpreter: Interpreter, value: str, attribute: Attribute) -> Term:
    """The term for a value that the vocabulary lacks: by its looks a phrase, a name, a noun or an
    adjective."""
    first, *rest = value.split()
    if rest and interpreter.means("prepositions", first):
        return phrase(interpreter, "{value}", interpreter.lexicon.unknown(value.lower()))
    is_adjective = looks_like_adjective(interpreter, value)
    if not rest and value.isalnum() and not is_adjective and attribute.values in ("sort", "kind"):
        return terms.sort_term(interpreter.lexicon.unknown(value), interpreter.language)
    if attribute.values in ("", "sort", "kind") and not is_adjective and _is_name(interpreter, value):
        return terms.sort_term(as_given(interpreter, value), interpreter.language)
    return terms.modifier_term(interpreter.values.modifier(value, attribute.modifier_class))


def _is_name(interpreter: Interpreter, value: str) -> bool:
    """Whether it is written as a name, as "Vodafone" and "iOS" are and "DarkRed" is not."""
    words = split_words(value.replace("-", " "))
    if " " in value and value.istitle() and not interpreter.values.is_known(words[0]):
        return True  # "Lou Tan".
    return not (value.islower() or "_" in value or any(map(interpreter.values.known_modifier, words)))


def _of_noun(interpreter: Interpreter, noun: Word, attribute: Attribute) -> Term:
    if attribute.concept == "material":
        if pattern := patterns(interpreter.language)["made of"]:
            return phrase(interpreter, pattern, noun)
        return terms.modifier_term(replace(noun, modifier_class="purpose", coined=True))
    # A knight whose race is dwarf is "a dwarf", but one whose mount is a horse is not "a horse".
    if attribute.values == "kind":
        return noun_as_modifier(interpreter, noun)
    return terms.sort_term(noun, interpreter.language)
