"""Reads a key from its parts: `number_of_beds`, `price_per_night`, `directed_by`, `bill_length_mm`."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache

from whichone.contract.spelling import attribute_name, fold, split_words
from whichone.lang import grammar_of
from whichone.lang.vocabulary.amounts import NO_UNIT, Unit, unit_named
from whichone.lang.vocabulary.attribute_table import Attribute, concepts_by_key, listed_attribute
from whichone.lang.vocabulary.entries import small_words
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Word

Words = tuple[str, ...]

MOST_WORDS = 6
"""Of a longer key, only this many words at its end are read."""
SHORTEST_PART = 4
UNWORDED = 2.0
"""The factor on the effort of a key that is understood only in part."""
# Of these measures, a noun before the key names the part that has them.
MEASURES_OF_PARTS = frozenset({"size", "height", "length", "width", "depth", "thickness", "weight"})

_SEPARATORS = re.compile(r"[.:/()\[\]-]+|(?<=[^\W\d_]{3})\d$")
_OTHER_UNITS = re.compile(r"[cfk]|db|px")
_ALSO_WORDS = frozenset({"in", "min", "second", "foot", "feet", "year", "hour", "minute", "cc", "gr"})


@cache
def _parts(role: str, language: str) -> tuple[Words, ...]:
    """The words of a role in a language and in English, the longest first."""
    rows = (row for each in {language, "en"} for row in read_table(f"{each}/key_parts") if row[0] == role)
    found = {tuple(part.split()) for _, cell in rows for part in split_cell(cell)}
    return tuple(sorted(found, key=len, reverse=True))


@cache
def _qualifiers(source: str, language: str) -> dict[str, str]:
    """For each spelling of a qualifier such as "max", the pattern of a noun with it."""
    nouns = {qualifier: noun for qualifier, _, noun in read_table(f"{language}/qualifiers")}
    rows = read_table("en/qualifiers") + read_table(f"{source}/qualifiers")
    return {spelling: nouns[qualifier] for qualifier, cell, _ in rows for spelling in split_cell(cell)}


class KeyReader:
    """Tries its rules in order on a key's words. Each gives an attribute, or None if it does not apply."""

    def __init__(self, source: str, language: str, known_noun: Callable[[str, str], Word | None]) -> None:
        self._source = source
        self._language = language
        self._known_noun = known_noun
        self._rules = (
            self._with_unit,
            self._share,
            self._rate,
            self._count,
            self._flag,
            self._inverted,
            self._without_filler,
            self._qualified,
            self._agent,
            self._moment,
            self._name,
            self._number,
            self._sort,
            self._headed,
            self._closed_compound,
        )
        self._known: dict[Words, Attribute] = {}

    def read(self, key: str) -> Attribute:
        if listed := self._listed((attribute_name(key),)):
            return listed
        words = tuple(filter(None, map(fold, split_words(_SEPARATORS.sub(" ", key)))))[-MOST_WORDS:]
        attribute = self._read(words)
        self._known.clear()
        own = (word for word in words if len(word) > 2 and self._source == self._language)
        return replace(attribute, words=attribute.words.union(own))

    def _read(self, words: Words) -> Attribute:
        if words not in self._known:
            found = self._listed(words) or next(filter(None, (rule(words) for rule in self._rules)), None)
            self._known[words] = found or self._plain_noun(words)
        return self._known[words]

    def _listed(self, words: Words) -> Attribute | None:
        """The row of a key in the scene's language or in English, or else in the language spoken."""
        name = "".join(words).replace("color", "colour")
        concept = concepts_by_key(self._source).get(name) or concepts_by_key("en").get(name)
        if not concept and name in concepts_by_key(self._language) and not self._noun(words):
            concept = concepts_by_key(self._language)[name]
        return listed_attribute(concept, self._language) if concept else None

    def _noun(self, words: Words, sense: str = "") -> Word | None:
        return self._known_noun(" ".join(words), sense) if words else None

    def _after(self, role: str, words: Words) -> Words:
        """What follows a word of this role at the start. Empty if there is none."""
        return next(
            (words[len(part) :] for part in _parts(role, self._source) if words[: len(part)] == part), ()
        )

    def _before(self, role: str, words: Words) -> Words:
        """What precedes a word of this role at the end. Empty if there is none."""
        parts = _parts(role, self._source)
        return next((words[: -len(part)] for part in parts if words[-len(part) :] == part), ())

    def _around(self, role: str, words: Words) -> tuple[Words, Words] | None:
        parts = _parts(role, self._source)
        at = next((at for at in range(1, len(words) - 1) if words[at : at + 1] in parts), None)
        return (words[:at], words[at + 1 :]) if at else None

    def _as_noun(self, words: Words) -> str:
        """The words in the output language. Empty if they would have to stay untranslated."""
        if noun := self._noun(words):
            return grammar_of(self._language).plural(noun) if noun.is_plural else noun.text
        return " ".join(words) if self._source == self._language else ""

    def _plain_noun(self, words: Words) -> Attribute:
        """A key that no rule reads may still be a noun. In the plural, it says what its numbers count."""
        noun = self._noun(words)
        is_plural = noun.is_plural if noun else grammar_of(self._source).singular(" ".join(words))
        counted = self._counted(words) if is_plural else ()
        heard = {*(noun.cues if noun and not noun.kinds else ()), *map(fold, counted)}
        text = self._as_noun(words)
        return Attribute(
            noun="" if counted else text, counted=counted, words=frozenset(filter(None, {*heard, fold(text)}))
        )

    def _counted(self, words: Words) -> tuple[str, ...]:
        if noun := self._noun(words):
            return noun.text, grammar_of(self._language).plural(noun)
        text = self._as_noun(words)
        return (grammar_of(self._language).singular(text) or text, text) if text else ()

    def _with_unit(self, words: Words) -> Attribute | None:
        """A unit at the end: `weight_in_lbs`. A short word is one only after a measure."""
        if not words:
            return None
        last, rest = words[-1], self._before("in", words[:-1]) or words[:-1]
        unit: Unit | None = unit_named(last, self._source)
        if not unit and not _OTHER_UNITS.fullmatch(last):
            return None
        subject = self._read(rest)
        is_doubtful = last in _ALSO_WORDS or len(last) == 1 or not unit
        if is_doubtful and not (subject.scale and subject.kind != "time" and _suits(unit, subject)):
            return None
        if subject.kind == "time":
            subject = self._plain_noun(rest)
        return replace(subject, kind=subject.kind or "amount", unit=unit or NO_UNIT)

    def _share(self, words: Words) -> Attribute | None:
        """A percentage: `discountPercentage`, `pct_complete`."""
        if not (subject := self._before("share", words) or self._after("share", words)):
            return None
        attribute = self._read(subject)
        if attribute.base not in ("discount", "amount"):
            attribute = Attribute(noun=attribute.noun, words=attribute.words, effort=UNWORDED)
        return replace(attribute, kind="amount", unit=unit_named("%") or NO_UNIT)

    def _rate(self, words: Words) -> Attribute | None:
        """An amount for each of something: `price_per_night`."""
        if not (sides := self._around("per", words)):
            return None
        amount, each = self._read(sides[0]), self._as_noun(sides[1])
        if not each:
            return Attribute(base=amount.base, kind="amount", scale=amount.scale, effort=UNWORDED)
        per = f"{_parts('per', self._language)[0][0]} {each}"
        return replace(amount, kind="amount", per=per, words=amount.words | {fold(each)})

    def _count(self, words: Words) -> Attribute | None:
        """A number of things: `number_of_beds`, `reviewCount`."""
        things = self._after("counter before", words) or self._before("counter after", words)
        if not things:
            return None
        for spelling in (things, (*things[:-1], things[-1] + "s")):
            if (listed := self._listed(spelling)) and listed.counted:
                return listed
        counted = self._counted(things)
        return Attribute(kind="amount", counted=counted, words=frozenset(map(fold, counted)))

    def _flag(self, words: Words) -> Attribute | None:
        """A yes or no: `has_wifi`, `parking_available`."""
        subject = self._after("flag before", words) or self._before("flag after", words)
        if not subject:
            return None
        attribute = self._read(subject)
        if attribute.flag:
            return replace(attribute, kind="flag")
        return Attribute(kind="flag", words=attribute.words)

    def _inverted(self, words: Words) -> Attribute | None:
        """The subject first: `city_of_event` is `event_city`."""
        sides = self._around("of", words)
        attribute = self._read(sides[1] + sides[0]) if sides else None
        return attribute if attribute and attribute.base else None

    def _without_filler(self, words: Words) -> Attribute | None:
        """A word that adds nothing, such as the name of a usual record: `average_rating`, `flight_price`."""
        rest = self._after("filler before", words) or self._before("filler after", words)
        attribute = self._read(rest) if rest else None
        return attribute if attribute and (attribute.base or attribute.counted) else None

    def _qualified(self, words: Words) -> Attribute | None:
        """One of several values of a measure: `temp_max`, `monthly_fee`."""
        qualifiers = _qualifiers(self._source, self._language)
        for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])) if len(words) > 1 else ():
            if word in qualifiers and (subject := self._read(rest)).base:
                return _resembling(subject, subject.noun and qualifiers[word].format(noun=subject.noun))
        return None

    def _agent(self, words: Words) -> Attribute | None:
        """Who did something to it: `approved_by`."""
        if not self._before("by", words):
            return None
        done = self._as_noun(words)
        return Attribute(kind="party", values="named", pattern=done and done + " {value}")

    def _moment(self, words: Words) -> Attribute | None:
        """When something happened to it: `created_at`, `event_date`."""
        if not (event := self._before("when", words)):
            return None
        attribute = self._read(event)
        if attribute.kind == "time" or attribute.base == "duration":
            return attribute
        time = listed_attribute("time", self._language)
        if not attribute.base and self._noun(event):
            return time
        return _resembling(time, self._as_noun(words))

    def _name(self, words: Words) -> Attribute | None:
        """The name of a party or a place (`customer.name`), or else of the object (`hotel_name`)."""
        if not (named := self._before("name", words)):
            return None
        bearer, own = self._read(named), self._listed(words[len(named) :])
        if own and own.kind == "prose" and bearer.kind not in ("", "category"):
            return own
        return bearer if bearer.concept and bearer.kind not in ("time", "amount", "flag") else own

    def _number(self, words: Words) -> Attribute | None:
        """The number of a place (`seat_number`) or of something else (`order_id`)."""
        numbered = self._before("number", words)
        if not (subject := numbered or self._before("identifier", words)):
            return None
        attribute = self._read(subject)
        if attribute.code or attribute.kind in ("secret", "address") or (numbered and attribute.values):
            return attribute
        code = listed_attribute("code" if numbered else "id", self._language)
        return replace(code, concept="", noun=self._compound(subject, self._read(words[-1:]).noun))

    def _sort(self, words: Words) -> Attribute | None:
        """A sort of something: `cuisine_type` is `cuisine`, and `car_type` says what kind of car it is."""
        if not (subject := self._before("sort", words)):
            return None
        attribute = self._read(subject)
        if attribute.kind == "category":
            return attribute
        return Attribute(kind="category", noun=self._compound(subject, self._read(words[-1:]).noun))

    def _headed(self, words: Words) -> Attribute | None:
        """A listed key after other words, which may name a part: `bill_length`, `db_password`."""
        heads = ((at, self._listed(words[at:])) for at in range(1, len(words)))
        at, head = next(((at, head) for at, head in heads if head), (0, None))
        if head is None or words[-1] in small_words("prepositions", self._source):
            return None
        if head.kind in ("secret", "prose", "address"):
            return head
        part = self._noun(words[:at], "body part")
        attribute = _resembling(head, self._compound(words[:at], head.noun))
        if part and head.base in MEASURES_OF_PARTS:
            return replace(attribute, part=part, scale="", effort=head.effort, words=head.words | {part.cue})
        return replace(attribute, scale="")

    def _closed_compound(self, words: Words) -> Attribute | None:
        """A key of the scene's language in one word, such as the Dutch `keuringsdatum` or `klantnaam`."""
        if len(words) != 1 or " " in grammar_of(self._source).compound("a", "b") or self._noun(words):
            return None
        word = words[0]
        for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if word[at:] in concepts_by_key(self._source):
                attribute = self._read((word[:at], word[at:]))
                is_own_noun = self._source == self._language and not attribute.concept
                return replace(attribute, noun=word) if is_own_noun else attribute
        return None

    def _compound(self, first: Words, head: str) -> str:
        """The noun for a head with other words before it. Empty unless both can be said."""
        noun = self._noun(first, "body part")
        start = noun.text if noun else self._as_noun(first)
        return start and head and grammar_of(self._language).compound(start, head)


def _suits(unit: Unit | None, subject: Attribute) -> bool:
    """Whether a doubtful unit can be one of this measure: minutes are none of `temp_min`."""
    return unit is None or (unit.dimension == "time") == (subject.base in ("duration", "age"))


def _resembling(attribute: Attribute, noun: str) -> Attribute:
    """What a key shares with a listed one whose wording might be false of it."""
    return Attribute(
        base=attribute.base,
        kind=attribute.kind,
        noun=noun,
        scale=attribute.scale,
        unit=attribute.unit,
        effort=attribute.effort * UNWORDED,
        words=attribute.words,
    )
