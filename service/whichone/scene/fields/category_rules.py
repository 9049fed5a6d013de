"""The rules that word a category's value, tried from the most particular to the most general."""

import re
from collections.abc import Callable
from dataclasses import replace

from whichone.contract.spelling import fold
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.compounds import plain_words
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.figures import Figure
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.places import places
from whichone.lang.vocabulary.regions import language_named, region_named
from whichone.lang.vocabulary.sayable import is_words
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.lang.vocabulary.sexes import sex_named
from whichone.meaning.tables import split_cell
from whichone.meaning.words import Term, Word, coin
from whichone.scene.fields import qualities
from whichone.scene.fields.groups import group, is_in
from whichone.scene.fields.hints import words_of
from whichone.scene.fields.numbering import as_code, numbered
from whichone.scene.fields.wording import also_as_noun, as_given, noun_as_modifier, phrase, with_key

PLACES = frozenset({"location", "room", "area", "zone"})
REGIONS = frozenset({"country", "city", "continent", "destination", "origin"})
COMMON_NAMES = frozenset({"language", "department", "ward", "study", "shift", "mode"})
AS_NAMES = {"state": "province", "statename": "province", "origin": "country", "team": "club"}
"""What these keys mean where their value is a name."""

_DESIGNATION = re.compile(r"(?=.*\d)(?=.*[A-Z])[A-Z\d]{2,8}")
_NO_NOUN = re.compile(r"\w[.=:]\w")

Rule = Callable[[Interpreter, str, str, Attribute], Term | None]
"""From a key, a value and what the key means to a term. None where the rule does not apply."""


def category_term(interpreter: Interpreter, key: str, value: str, pattern: str = "") -> Term | None:
    """How a string is said under a key, in its own pattern or this one. None if it is unknown or has no
    words."""
    part, attribute = qualities.part_in(interpreter, key)
    attribute = replace(attribute, pattern=pattern) if pattern else attribute
    if attribute.concept == "gender" and (sex := sex_named(value, interpreter.lexicon.source)):
        return terms.modifier_term(interpreter.lexicon.word("modifiers", sex))
    if term := _in_sense(interpreter, value, attribute):
        return term
    if written := interpreter.number(key, value):
        return interpreter.figure(key, Figure(written))
    if interpreter.means("none", value):
        return replace(terms.part_term((), part, interpreter.language), truth=False) if part else None
    if interpreter.means("unknown", value) or not is_words(value):
        return None
    if term := _as_designation(interpreter, value, attribute) or as_code(interpreter, key, value, attribute):
        return term
    if part:
        return qualities.of_part(interpreter, part, value, attribute)
    return _checked(interpreter, key, value.strip(), attribute)


def _as_designation(interpreter: Interpreter, value: str, attribute: Attribute) -> Term | None:
    """A sort that is written in capitals and digits: "the 3D screening"."""
    is_one = attribute.values in ("kind", "sort") and not attribute.code and _DESIGNATION.fullmatch(value)
    return terms.sort_term(as_given(interpreter, value), interpreter.language) if is_one else None


def _checked(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    """A value as said of the whole object, or after its key where that would be false or odd."""
    term = _of_whole(interpreter, key, value, attribute)
    if _is_foreign(term, attribute, key) or _is_odd_status(interpreter, term, attribute, key):
        return _quoted(interpreter, value, attribute)
    if _is_guessed_sense(interpreter, term, attribute, key):
        return _quoted(interpreter, value, attribute)
    if _is_about_key(term, attribute, key):
        return with_key(interpreter, key, as_given(interpreter, value, translate=True))
    if attribute.concept == "height":
        term.heard |= qualities.of_person(interpreter, term).heard
    return term


def _is_foreign(term: Term, attribute: Attribute, key: str) -> bool:
    """Whether it is an untranslated value that would not pass for an adjective, as "taupe" does."""
    is_borrowed = (
        attribute.values == "modifier" and not fold(key).endswith("status") and " " not in term.word.text
    )
    is_plain = term.slot == "modifier" and not term.word.joins_noun
    return is_plain and term.word.text[:1].isalpha() and bool(term.word.untranslated) and not is_borrowed


def _is_guessed_sense(interpreter: Interpreter, term: Term, attribute: Attribute, key: str) -> bool:
    """Whether it is a noun that was translated under a technical key: the bridge of a `network_mode`."""
    is_sort = attribute.kind == "category" and not attribute.base
    if attribute.values or is_sort or interpreter.lexicon.source == interpreter.language:
        return False
    return bool(term.word.joins_noun and term.word.concept) and len(words_of(key)) > 1


def _is_about_key(term: Term, attribute: Attribute, key: str) -> bool:
    """Whether an adjective may hold only of what its key names: a `review_score` is good, not the ticket."""
    word = term.word
    if attribute.values or term.slot != "modifier" or not word.concept or word.joins_noun:
        return False
    if word.concept in group("degree"):  # "Full" or "high" needs the key to say what is.
        return True
    return len(words_of(key)) > 1 and word.modifier_class not in ("colour", "pattern", "material")


def _is_odd_status(interpreter: Interpreter, term: Term, attribute: Attribute, key: str) -> bool:
    """Whether a status is no adjective, and so cannot go before the noun: "Negotiation", "resign"."""
    if attribute.base != "state" or fold(key) in ("state", "condition") or term.slot != "modifier":
        return False
    is_adjective = term.word.concept and not term.word.joins_noun
    return not (is_adjective or qualities.looks_like_adjective(interpreter, term.word.text))


def _quoted(interpreter: Interpreter, value: str, attribute: Attribute) -> Term:
    """A value in quotation marks, after its key if that has words."""
    wordings, word = patterns(interpreter.language), as_given(interpreter, value)
    keyed = (
        wordings["code"].replace("{key}", attribute.noun)
        if attribute.noun and attribute.values != "kind"
        else "{value}"
    )
    pattern = keyed.replace("{value}", wordings["quoted"])
    is_foreign = interpreter.lexicon.source != interpreter.language
    return phrase(interpreter, pattern, replace(word, untranslated=(word.text,)) if is_foreign else word)


def _in_sense(interpreter: Interpreter, value: str, attribute: Attribute) -> Term | None:
    """A word whose sense follows the key: a `genre` of rock is no stone."""
    word = word_in_sense(value, attribute.sense, interpreter.lexicon)
    if word and attribute.pattern:
        return phrase(interpreter, attribute.pattern, word)
    if word and "person" in word.kinds:
        return also_as_noun(noun_as_modifier(interpreter, word), word)
    if word and not word.modifier_class:
        return terms.sort_term(word, interpreter.language)
    return terms.modifier_term(word) if word else None


def _of_whole(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    reader = interpreter.values
    if attribute.concept == "zone" and reader.known_noun(value) and not reader.known_modifier(value):
        attribute = interpreter.attribute("area")
    first, _, rest = value.partition(" ")
    if attribute.concept in PLACES and rest and first.lower() == attribute.pattern.split()[0]:
        value = rest  # "In the kitchen" has the pattern's own preposition.
    if attribute.concept in COMMON_NAMES:
        attribute = replace(attribute, values="term")
    if fold(key) in AS_NAMES and _is_name(interpreter, value):
        attribute = interpreter.attribute(AS_NAMES[fold(key)])
    if attribute.concept == "platform" and value.isalpha() and len(value) > 2:  # Linux is no quay.
        attribute = interpreter.attribute("node")
    rules = (_as_place, _as_region, _BY_VALUES.get(attribute.values))
    worded = (rule(interpreter, key, value, attribute) for rule in rules if rule)
    return next(filter(None, worded), None) or qualities.before_noun(interpreter, value, attribute)


def _as_place(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """A place or a direction that has words of its own: "top left"."""
    place = places(interpreter.lexicon.source, interpreter.language).get((attribute.values, fold(value)))
    if place is None:
        return None
    if place.modifier:
        return terms.modifier_term(coin(place.modifier, modifier_class="state"))
    term, *broader = (phrase(interpreter, each, coin("")) for each in (place.phrase, *place.broader))
    term.heard = term.heard.union(*(each.heard for each in broader))
    return term


def _as_region(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """A country, a city or a language, under its name in the language spoken."""
    subjects, languages = (
        {attribute.concept, attribute.base},
        (interpreter.lexicon.source, interpreter.language),
    )
    if "language" in subjects:
        name = language_named(value, *languages)
        if not name and attribute.pattern:  # Python takes no article in any language.
            return phrase(
                interpreter, patterns(interpreter.language)["located"], as_given(interpreter, value)
            )
    elif subjects & REGIONS and not (
        attribute.values == "modifier" and interpreter.values.known_modifier(value)
    ):
        name = region_named(
            value,
            *languages,
            by_code="country" in (*subjects, *words_of(key)) or attribute.concept == "origin",
        )
    else:
        return None
    if name and attribute.values == "modifier":
        attribute = interpreter.attribute("country")
    if name and attribute.pattern:
        return phrase(interpreter, attribute.pattern, as_given(interpreter, name))
    if name and attribute.base != "city":
        return with_key(interpreter, key, as_given(interpreter, name))
    return _as_label(interpreter, key, name, attribute) if name else None


def _as_name(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    """A name in the key's pattern: "from Acme"."""
    is_own = attribute.values == "own"
    if (
        not is_own
        and value.islower()
        and " " in value
        and interpreter.means("prepositions", value.split()[0])
    ):
        return qualities.before_noun(interpreter, value, attribute)  # "In store" has its preposition.
    is_word = (
        is_own
        and interpreter.lexicon.source != interpreter.language
        and interpreter.values.known_modifier(value)
    )
    word = as_given(interpreter, value.lower() if is_word else value, translate=is_own)
    return (
        phrase(interpreter, attribute.pattern, word)
        if attribute.pattern
        else with_key(interpreter, key, word)
    )


def _as_term(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    """A common word in the key's pattern, translated whatever its capitals: "with high priority"."""
    reader, text = interpreter.values, " ".join(plain_words(value))
    known = reader.known_modifier(text) if "{inflected" in attribute.pattern else None
    known = known or reader.known_noun(text, attribute.sense) or reader.known_modifier(text)
    is_name = not (known or value.isupper() or "_" in value) and (value.istitle() or not value[1:].islower())
    is_name = (
        is_name
        and not reader.known_modifier(text.rpartition(" ")[2])
        and "{inflected" not in attribute.pattern
    )
    word = as_given(interpreter, value if is_name else text, translate=True)
    if interpreter.lexicon.source != interpreter.language:
        if "{inflected" in attribute.pattern and not (known and known.modifier_class):
            return _quoted(interpreter, value, attribute)
        word = known or (word if is_name else replace(word, untranslated=(text,)))
    return (
        phrase(interpreter, attribute.pattern, word)
        if attribute.pattern
        else with_key(interpreter, key, word)
    )


def _as_label(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term:
    """A name before the noun. A Volvo car is "a Volvo", but a Paris hotel is not "a Paris"."""
    label = as_given(interpreter, value)
    if attribute.pattern:
        return phrase(interpreter, attribute.pattern, label)
    is_sort = attribute.concept in ("city", "series", "operating system")
    return (terms.sort_term if is_sort else terms.label_term)(label, interpreter.language)


def _as_part(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """Something that the object has, wears or holds."""
    if _is_only_modifier(interpreter, value):
        return _as_quality_of_key(interpreter, key, value)
    modifiers, noun = interpreter.values.noun_phrase(value, attribute.sense)
    if not noun.concept and _NO_NOUN.search(value):
        return with_key(interpreter, key, as_given(interpreter, value))
    if "food" in noun.kinds and fold(key) in small_words("ingredients", interpreter.lexicon.source):
        noun = noun if noun.is_plural else replace(noun, counting="mass")  # "With pineapple".
    return terms.part_term(modifiers, noun, interpreter.language, attribute.pattern)


def _as_noun(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """A noun in the key's pattern: "in the kitchen", "facing the door"."""
    if _is_only_modifier(interpreter, value):
        return _as_quality_of_key(interpreter, key, value) if attribute.values == "noun" else None
    modifiers, noun = interpreter.values.noun_phrase(
        value, "shape" if attribute.concept == "border" else attribute.sense
    )
    if attribute.values == "place" and "person" in noun.kinds:  # A player's position.
        return qualities.before_noun(interpreter, value, interpreter.attribute("kind"))
    if attribute.concept in PLACES and (name := _place_name(interpreter, value, noun)):
        return phrase(interpreter, attribute.pattern.replace("{the ", "{"), as_given(interpreter, name))
    pattern = (
        patterns(interpreter.language)["on"] if _is_on(interpreter, noun, attribute) else attribute.pattern
    )
    return terms.phrase_term(pattern, noun, interpreter.language, modifiers)


def _as_kind(interpreter: Interpreter, key: str, value: str, attribute: Attribute) -> Term | None:
    """What a person does for a living."""
    is_job = fold(key) in small_words("jobs", interpreter.lexicon.source) or attribute.base == "job"
    return qualities.job(interpreter, value, attribute) if is_job else None


def _as_quality_of_key(interpreter: Interpreter, key: str, value: str) -> Term | None:
    """An adjective for the noun that the key is: `border: red` is "with a red border"."""
    part = interpreter.key_noun(key)
    return qualities.quality(interpreter, interpreter.values.modifier(value), part) if part else None


_BY_VALUES: dict[str, Rule] = {
    "named": _as_name,
    "term": _as_term,
    "own": _as_name,
    "text": _as_name,
    "label": _as_label,
    "code": numbered,
    "part": _as_part,
    "place": _as_noun,
    "noun": _as_noun,
    "direction": _as_noun,
    "kind": _as_kind,
}


def _is_name(interpreter: Interpreter, value: str) -> bool:
    """Whether a value is a name such as Ohio or "NY", and no adjective."""
    is_name = (value.istitle() or (value.isupper() and len(value) == 2)) and "_" not in value
    is_condition = interpreter.values.known_modifier(value) or qualities.looks_like_adjective(
        interpreter, value
    )
    return is_name and (value.isupper() or not is_condition) and value not in ("ON", "OK")


def _is_only_modifier(interpreter: Interpreter, value: str) -> bool:
    return bool(interpreter.values.known_modifier(value)) and not interpreter.values.known_noun(value)


def _place_name(interpreter: Interpreter, value: str, noun: Word) -> str:
    """The name that a place is, as "San Jose", "Turkey" and "eu-west-1" are. Empty for "Living Room"."""
    if not noun.concept and any(map(str.isdigit, value)):
        return value
    if not value[0].isupper() or value.isupper() or is_in(noun, "room") or is_in(noun, "surface"):
        return ""
    region = region_named(value, interpreter.lexicon.source, interpreter.language, by_code=False)
    return region or (value if not noun.concept or (noun.coined and " " in value) else "")


def _is_on(interpreter: Interpreter, place: Word, attribute: Attribute) -> bool:
    if attribute.values == "place" and place.kinds and is_in(place, "surface"):
        return True
    open_places = split_cell(patterns(interpreter.language)["open places"])
    return attribute.concept in PLACES and place.concept in open_places
