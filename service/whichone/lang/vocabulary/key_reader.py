"""Reads a key from its parts: `number_of_beds`, `price_per_night`, `directed_by`, `bill_length_mm`."""

import re
from dataclasses import replace

from whichone.contract.spelling import attribute_name, fold
from whichone.lang import grammar_of
from whichone.lang.vocabulary.amounts import NO_UNIT, Unit, unit_named
from whichone.lang.vocabulary.attribute_table import Attribute, concepts_by_key, listed_attribute
from whichone.lang.vocabulary.entries import small_words
from whichone.lang.vocabulary.key_words import SHORTEST_NOUN, KeyWords, Words, words_of_key

SHORTEST_PART = 4
UNWORDED = 2.0
"""The factor on the effort of a key that is understood only in part."""
OF_THE_WHOLE = frozenset({"browser", "operating system", "currency", "priority", "severity", "environment"})
"""The attributes that are the object's own under a longer key too. The colour of its door is not."""

_YEAR = re.compile(r"(?:19|20)\d\d")


def read_key(key: str, vocabulary: KeyWords) -> Attribute:
    """What a key means, as far as the built-in tables tell."""
    if listed := vocabulary.listed((attribute_name(key),)):
        return replace(listed, noun=key.lower()) if _is_own_noun(key.lower(), listed, vocabulary) else listed
    words = words_of_key(key)
    attribute = _KeyReader(vocabulary).read(words)
    own = (word for word in words if len(word) > 2 and vocabulary.source == vocabulary.language)
    return replace(attribute, words=attribute.words.union(own))


def _is_own_noun(key: str, listed: Attribute, vocabulary: KeyWords) -> bool:
    """Whether a key is said rather than its row's noun: a margin is not quite a profit."""
    if key not in listed.words or key.endswith("s") or key[:SHORTEST_PART] in listed.noun:
        return False
    return listed.kind in ("amount", "party") and bool(len(key) >= SHORTEST_NOUN or vocabulary.noun((key,)))


class _KeyReader:
    """Tries its rules in order on a key's words. Each gives an attribute, or None if it does not apply."""

    def __init__(self, vocabulary: KeyWords) -> None:
        self._words = vocabulary
        self._source = vocabulary.source
        self._language = vocabulary.language
        self._is_english = self._source == self._language == "en"
        self._rules = (
            self._with_unit,
            self._share,
            self._dated,
            self._rate,
            self._count,
            self._tally,
            self._flag,
            self._inverted,
            self._without_filler,
            self._qualified,
            self._agent,
            self._moment,
            self._name,
            self._number,
            self._sort,
            self._nested,
            self._headed,
            self._closed_compound,
        )
        self._known: dict[Words, Attribute] = {}

    def read(self, words: Words) -> Attribute:
        if words not in self._known:
            ruled = (rule(words) for rule in self._rules)
            found = self._words.listed(words) or next(filter(None, ruled), None)
            self._known[words] = found or self._plain_noun(words)
        return self._known[words]

    def _plain_noun(self, words: Words) -> Attribute:
        """A key that no rule reads may still be a noun. In the plural, it says what its numbers count."""
        noun = self._words.noun(words)
        is_plural = noun.is_plural if noun else grammar_of(self._source).singular(" ".join(words))
        counted = self._words.counted(words) if is_plural else ()
        text = self._words.said(words)
        return Attribute(
            noun="" if counted else text,
            counted=counted,
            effort=UNWORDED if counted and not noun else 1,
            words=frozenset(filter(None, map(fold, (text, *counted)))),
        )

    def _with_unit(self, words: Words) -> Attribute | None:
        """A unit at the end: `weight_in_lbs`. A short word is one only after a measure."""
        if not words:
            return None
        last, rest = words[-1], self._words.before("in", words[:-1]) or words[:-1]
        unit = unit_named(last, self._source)
        if not unit and not self._words.has_role("other unit", last):
            return None
        subject = self.read(rest)
        is_doubtful = self._words.has_role("doubtful unit", last) or len(last) == 1 or not unit
        if is_doubtful and not _suits(unit, subject):
            return None
        if subject.kind == "time":
            is_span = subject.concept == "time" and unit and unit.dimension == "time"
            subject = listed_attribute("duration", self._language) if is_span else self._plain_noun(rest)
        return replace(subject, kind=subject.kind or "amount", unit=unit or NO_UNIT)

    def _share(self, words: Words) -> Attribute | None:
        """A percentage: `discountPercentage`, `pct_complete`."""
        if not (subject := self._words.before("share", words) or self._words.after("share", words)):
            return None
        attribute = self.read(subject)
        if attribute.base not in ("discount", "amount"):
            attribute = Attribute(noun=attribute.noun, words=attribute.words, effort=UNWORDED)
        return replace(attribute, kind="amount", unit=unit_named("%") or NO_UNIT)

    def _dated(self, words: Words) -> Attribute | None:
        """An amount in one year: `population_2021`."""
        if (
            len(words) < 2
            or not _YEAR.fullmatch(words[-1])
            or (amount := self.read(words[:-1])).kind != "amount"
        ):
            return None
        return replace(
            amount, concept="", per=self._words.linked("in", words[-1]), effort=amount.effort * UNWORDED
        )

    def _rate(self, words: Words) -> Attribute | None:
        """An amount for each of something: `price_per_night`."""
        if not (sides := self._words.around("per", words)):
            return None
        amount, each = self.read(sides[0]), self._words.said(sides[1])
        if not each:
            return Attribute(base=amount.base, kind="amount", scale=amount.scale, effort=UNWORDED)
        return replace(
            amount, kind="amount", per=self._words.linked("per", each), words=amount.words | {fold(each)}
        )

    def _count(self, words: Words) -> Attribute | None:
        """A number of things: `number_of_beds`, `reviewCount`."""
        things = self._words.after("counter before", words) or self._words.before("counter after", words)
        if not things:
            return None
        for spelling in (things, (*things[:-1], things[-1] + "s")):
            if (listed := self._words.listed(spelling)) and listed.counted:
                return listed
        counted = self._words.counted(things)
        effort = 1 if self._words.noun(things[-1:]) else UNWORDED
        return Attribute(kind="amount", counted=counted, effort=effort, words=frozenset(map(fold, counted)))

    def _tally(self, words: Words) -> Attribute | None:
        """A number of things that something was done to: `emails_sent`, `tickets_closed`."""
        things = self._words.noun(words[:-1])
        if not (things and things.is_plural and not self._words.before("flag after", words)):
            return None
        if not (words[-1].endswith("ed") or self._words.has_role("counted", words[-1])):
            return None
        forms = self._words.counted(words[:-1]) if self._is_english else ()
        return Attribute(counted=tuple(f"{each} {words[-1]}" for each in forms), effort=UNWORDED)

    def _flag(self, words: Words) -> Attribute | None:
        """A yes or no: `has_wifi`, `parking_available`."""
        subject = self._words.after("flag before", words) or self._words.before("flag after", words)
        if not subject:
            return None
        attribute = self.read(subject)
        if attribute.flag:
            return replace(attribute, kind="flag")
        return Attribute(kind="flag", words=attribute.words)

    def _inverted(self, words: Words) -> Attribute | None:
        """The subject first: `city_of_event` is `event_city`."""
        sides = self._words.around("of", words)
        attribute = self.read(sides[1] + sides[0]) if sides else None
        return attribute if attribute and attribute.base else None

    def _without_filler(self, words: Words) -> Attribute | None:
        """A word that adds nothing, such as the name of a usual record: `average_rating`, `flight_price`."""
        rest = self._words.after("filler before", words) or self._words.before("filler after", words)
        attribute = self.read(rest) if rest else None
        if attribute is None or attribute.concept == "id":  # A reading's `device_id` is not its own.
            return None
        return attribute if attribute.base or attribute.counted else None

    def _qualified(self, words: Words) -> Attribute | None:
        """One of several values of a measure: `temp_max`, `monthly_fee`."""
        for word, rest in ((words[0], words[1:]), (words[-1], words[:-1])) if len(words) > 1 else ():
            if (noun := self._words.qualifier(word)) and (subject := self.read(rest)).base:
                return _resembling(subject, subject.noun and noun.format(noun=subject.noun))
        return None

    def _agent(self, words: Words) -> Attribute | None:
        """Who did something to it: `approved_by`."""
        if not self._words.before("by", words):
            return None
        done = self._words.said(words)
        return Attribute(kind="party", values="named", pattern=done and done + " {value}")

    def _moment(self, words: Words) -> Attribute | None:
        """When something happened to it: `created_at`, `event_date`."""
        if not (event := self._words.before("when", words)):
            return None
        attribute = self.read(event)
        if attribute.kind == "time" or attribute.base == "duration":
            return attribute
        time = listed_attribute("time", self._language)
        if not attribute.base and self._words.noun(event):
            return time
        attribute = _resembling(time, self._words.said(words))
        if self._is_english and event[-1].endswith("ed") and not self._words.noun(event[-1:]):
            return replace(attribute, pattern=" ".join(event) + " {when}")
        return attribute

    def _name(self, words: Words) -> Attribute | None:
        """The name of a party or a place (`customer.name`), or else of the object (`hotel_name`)."""
        if not (named := self._words.before("name", words)):
            return None
        bearer, own = self.read(named), self._words.listed(words[len(named) :])
        if own and own.kind == "prose" and bearer.kind not in ("", "category"):
            return own
        if bearer.concept and bearer.kind not in ("time", "amount", "flag"):
            return bearer
        if bearer.base and bearer.kind in ("category", "party") and not bearer.concept:
            return bearer
        name = listed_attribute("name", self._language)
        noun = bearer.noun if self._words.noun(named[-1:]) else self._compound(words, len(named), name)
        return replace(name, noun=noun) if noun else own

    def _number(self, words: Words) -> Attribute | None:
        """The number of a place (`seat_number`) or of something else (`order_id`)."""
        numbered = self._words.before("number", words)
        if not (subject := numbered or self._words.before("identifier", words)):
            return None
        attribute = self.read(subject)
        if (
            attribute.code
            or attribute.kind in ("secret", "address")
            or (numbered and attribute.values == "label")
        ):
            return attribute
        code = listed_attribute("code" if numbered else "id", self._language)
        noun = self._compound(words, len(subject), self.read(words[-1:]))
        return replace(code, concept="", noun=noun, pattern="", code="")

    def _sort(self, words: Words) -> Attribute | None:
        """A sort of something: `cuisine_type` is `cuisine`, and `car_type` says what kind of car it is."""
        if not (subject := self._words.before("sort", words)):
            return None
        attribute = self.read(subject)
        if attribute.kind == "category" and attribute.values != "named":
            return attribute
        return Attribute(kind="category", noun=self._compound(words, len(subject), self.read(words[-1:])))

    def _nested(self, words: Words) -> Attribute | None:
        """A key whose wording holds whatever stands before it: `client.browser`."""
        head = self._words.listed(words[-1:]) if words[1:] else None
        return head if head and head.concept in OF_THE_WHOLE else None

    def _headed(self, words: Words) -> Attribute | None:
        """A listed key after other words, which may name a part: `bill_length`, `db_password`."""
        heads = ((at, self._words.listed(words[at:])) for at in range(1, len(words)))
        at, head = next(((at, head) for at, head in heads if head), (0, None))
        if head is None or words[-1] in small_words("prepositions", self._source):
            return None
        if head.kind in ("secret", "prose", "address"):
            return head
        part = self._words.noun(words[:at], "body part")
        attribute = _resembling(head, self._compound(words, at, head))
        if part and head.modifier_class == "size":
            return replace(attribute, part=part, scale="", effort=head.effort, words=head.words | {part.cue})
        return replace(attribute, scale="")

    def _compound(self, words: Words, at: int, head: Attribute) -> str:
        """The noun for a key whose last words, from `at` on, are `head`."""
        return " ".join(words) if self._is_english else self._words.compound(words[:at], head.noun)

    def _closed_compound(self, words: Words) -> Attribute | None:
        """A key of two parts in one word, in a language that writes its compounds so."""
        if len(words) != 1 or " " in grammar_of(self._source).compound("a", "b") or self._words.noun(words):
            return None
        word = words[0]
        for at in range(SHORTEST_PART, len(word) - SHORTEST_PART + 1):
            if word[at:] in concepts_by_key(self._source):
                attribute = self.read((word[:at], word[at:]))
                is_own_noun = self._source == self._language and not attribute.concept
                return replace(attribute, noun=word) if is_own_noun else attribute
        return None


def _suits(unit: Unit | None, subject: Attribute) -> bool:
    """Whether a doubtful unit can be one of this measure: minutes are none of `temp_min`, nor litres of
    `total_l`."""
    is_measured = (
        subject.scale and subject.kind != "time" and subject.base not in ("price", "money", "things")
    )
    return bool(is_measured) and (
        not unit or (unit.dimension == "time") == (subject.base in ("duration", "age"))
    )


def _resembling(attribute: Attribute, noun: str) -> Attribute:
    """What a key shares with a listed one whose wording might be false of it."""
    return Attribute(
        base=attribute.base,
        kind=attribute.kind,
        noun=noun,
        sense=attribute.sense,
        scale=attribute.scale,
        unit=attribute.unit,
        effort=attribute.effort * UNWORDED,
        words=attribute.words,
    )
