"""The runs of a text that may state a time, an amount or an extreme, with their bounds: "before noon"."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache, cached_property
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from whichone.lang.vocabulary.amounts import SECONDS, about, whole_second
from whichone.meaning.quantities import NO_UNIT, Amount, Extreme, Moment, Period, Quantity, Unit
from whichone.parsing.quantities.atoms import Atom, atoms_of, listed
from whichone.parsing.quantities.periods import go_together, periods
from whichone.parsing.quantities.templates import Phrasing, Settings, templates_of

Support = Literal["", "holder", "key word", "counted noun"]
"""What a mention needs before it is believed: an object that has the value, a word for its field, or the
noun that it counts. The 2011 of "the 2011 film" needs a holder, and "one" a counted noun."""

MOST_PIECES = 4
_OF_DISTANCE = {"below": "above", "above": "below", "at most": "at least", "at least": "at most"}


class QuantityMention(NamedTuple):
    """A run of atoms, and the ways to take it. They are all amounts, all periods or all extremes."""

    start: int
    end: int
    readings: tuple[Quantity, ...]
    needs: Support = ""
    only: str = ""
    """For an extreme, "time" if its word is for times, and "merit" if it is one such as "best". For a
    time, the attribute that its word implies, as "expired" does."""


class QuantitySpan(NamedTuple):
    """The characters of a text that state a quantity, with any words that name its key."""

    start: int
    value_start: int
    """Where the quantity itself begins, with its bound."""
    end: int
    readings: tuple[Quantity, ...]
    has_preposition: bool
    """Whether the quantity itself begins with one, as "at six" and "under 100" do."""
    is_bare: bool
    """Whether it is a number without a unit, a bound or a key."""
    is_measured: bool
    """Whether the scene has a key that it can be about."""


class Mentions:
    """The mentions in one text. They overlap, and it takes a scene to choose among them."""

    def __init__(self, atoms: Sequence[Atom], language: str, now: datetime | None = None) -> None:
        self._atoms = atoms
        self._language = language
        self._now = now
        templates = templates_of(language)
        self._phrasings = cache(lambda start: _without_false_hours(templates.at(atoms, start)))
        self._values = cache(self._values_at)

    def at(self, start: int) -> list[QuantityMention]:
        """The mentions that begin with this atom."""
        if not self._phrasings(start) or self._cuts_a_word(start):
            return []
        found = [each for value in self._values(start) for each in self._alone(start, value)]
        for opening in self._phrasings(start):
            if opening.kind == "before":
                values = self._values(opening.end)
                found += [each for value in values for each in self._bounded(start, opening.settings, value)]
            elif opening.kind == "range":
                found += self._ranges(start, opening)
            elif opening.kind == "extreme":
                found.append(_extreme(start, opening))
        return [each for each in found if each.readings and not self._cuts_a_word(each.end)]

    def _cuts_a_word(self, at: int) -> bool:
        """Whether a mention may not begin or end before this atom, as inside seat 30a or 8:30."""
        if not 0 < at < len(self._atoms) or self._atoms[at - 1].end != self._atoms[at].start:
            return False
        last, (first, *more) = self._atoms[at - 1].key, (each.key for each in self._atoms[at : at + 2])
        if last == ":":
            return at > 1 and self._atoms[at - 2].key.isdigit() and first.isdigit()
        return last[-1].isdigit() and (first.isalnum() or (first == ":" and "".join(more).isdigit()))

    def _values_at(self, start: int) -> list[Phrasing]:
        """The times and amounts from here on, also those of several pieces."""
        found = pieces = [each for each in self._phrasings(start) if each.kind in ("time", "amount")]
        for _ in range(MOST_PIECES - 1):
            pieces = [longer for each in pieces for longer in self._extended(each)]
            found = found + pieces
        return found

    def _extended(self, first: Phrasing) -> Iterator[Phrasing]:
        """The value with one more piece added: "Tuesday at six", "an hour and ten minutes"."""
        links = listed(f"{first.kind} link", self._language)
        at, anchor = first.end, ""
        while at < len(self._atoms):
            for second in self._phrasings(at):
                if second.kind == first.kind and (both := _joined(first, second, anchor)):
                    yield Phrasing(first.kind, second.end, both)
            if at > first.end + 1 or self._atoms[at].key not in links:
                return
            anchor += "".join(each.settings.get("gives", "") for each in self._phrasings(at))
            at += 1

    def _alone(self, start: int, value: Phrasing) -> Iterator[QuantityMention]:
        settings = value.settings
        for closing in self._phrasings(value.end):
            if closing.kind == "after":
                yield from self._bounded(start, closing.settings, value._replace(end=closing.end))
        if value.kind == "amount":
            needs = self._support_of(value, self._atoms[start])
            yield QuantityMention(start, value.end, _amounts(settings, "at"), needs)
        elif "needs" not in settings or "alone" in settings:
            needs = "holder" if "needs" in settings else ""
            yield QuantityMention(
                start, value.end, tuple(periods(settings, self._now)), needs, settings.get("for", "")
            )

    def _support_of(self, value: Phrasing, first: Atom) -> Support:
        if "unit" in value.settings or "minute" in value.settings:
            return ""
        is_pronoun = first.key in listed("pronoun", self._language)
        return "counted noun" if is_pronoun or value.settings.get("needs") else "key word"

    def _bounded(self, start: int, bound: Settings, value: Phrasing) -> Iterator[QuantityMention]:
        settings, relation = value.settings, bound.get("relation", "at")
        if "ago" in settings and bound.get("for") == "amount":  # "more than a week ago"
            relation = _OF_DISTANCE.get(relation, relation) if settings["ago"] < 0 else relation
        elif bound.get("for", value.kind) != value.kind:
            return
        if value.kind == "amount":
            needs: Support = "counted noun" if settings.get("needs") else ""
            yield QuantityMention(start, value.end, _amounts(settings, relation), needs)
        elif "year_like" in settings and "needs" in settings and "date" in bound.get("gives", ""):
            return  # "Since 2025" is no clock time.
        elif settings.get("needs", "") in bound.get("gives", ""):
            yield QuantityMention(start, value.end, tuple(periods(settings, self._now, relation)))

    def _ranges(self, start: int, opening: Phrasing) -> Iterator[QuantityMention]:
        """The ranges that begin here.

        In "between two and four kilos", the first end takes the unit of the second.
        """
        for low in self._values(opening.end):
            for link in self._phrasings(low.end):
                settings = link.settings
                if link.kind != "range link" or settings["after"] != opening.settings["name"]:
                    continue
                highs = () if "unless moved" in settings and self._is_about_moving else self._values(link.end)
                for high in (each for each in highs if each.kind == low.kind):
                    yield QuantityMention(start, high.end, tuple(self._between(low, high)))

    @cached_property
    def _is_about_moving(self) -> bool:
        """Whether "from Monday to Tuesday" may be an old and a new value."""
        keys, verbs = ["", *(each.key for each in self._atoms)], listed("moving", self._language)
        return any(
            word in verbs and before not in listed("determiner", self._language)
            for before, word in pairwise(keys)
        )

    def _between(self, low: Phrasing, high: Phrasing) -> Iterator[Quantity]:
        first, last = low.settings, high.settings
        if low.kind == "amount":
            unit: Unit = last.get("unit") or first.get("unit") or NO_UNIT
            own: Unit = first.get("unit") or unit
            least = _number(first) if own == unit else unit.from_base(own.to_base(_number(first)))
            yield from [Amount(least, _number(last), unit)] if own.dimension == unit.dimension else ()
            return
        shared = {name: last[name] for name in ("month", "year") if name in last and "day" in first}
        starts = periods(shared | first, self._now, "at least" if "hour" in first else "at")
        for end in periods(last, self._now):
            if end.last is None:
                yield end
                continue
            firsts = [each.first for each in starts if each.first and each.first.parts == end.last.parts]
            if earlier := [each for each in firsts if each <= end.last]:
                yield Period(max(earlier), end.last, names_ends=True)
                return


def whole_text(text: str, language: str) -> list[Quantity]:
    """The readings of a text that is one time or amount and nothing else."""
    atoms = atoms_of(text, language)
    mentions = Mentions(atoms, language).at(0)
    return [
        reading for each in mentions if each.end == len(atoms) and not each.needs for reading in each.readings
    ]


def first_date(text: str, language: str) -> Moment | None:
    """The first date with a year in a text: "1998 (UK), 1999 (US)"."""
    atoms = atoms_of(text, language)
    mentions = Mentions(atoms, language)
    for at in range(len(atoms)):
        for mention in sorted(mentions.at(at), key=lambda each: -each.end):
            period = mention.readings[0]
            if (
                isinstance(period, Period)
                and period.first
                and period.first.year
                and period.first == period.last
            ):
                return period.first
    return None


def _without_false_hours(found: list[Phrasing]) -> list[Phrasing]:
    """Drops the readings as a clock time of a number that has a unit, as in "at 5 kg"."""
    measured = max(
        (each.end for each in found if each.kind == "amount" and "unit" in each.settings), default=0
    )
    return [each for each in found if each.end >= measured or each.settings.get("needs") != "clock"]


def _joined(first: Phrasing, second: Phrasing, anchor: str) -> Settings | None:
    one, other = first.settings, second.settings
    if first.kind == "time":
        is_anchored = other.get("needs", "") in f"{anchor} piece" or ("alone" in other and "needs" not in one)
        is_year = "year_like" in other and "month" in one and not anchor  # The 2007 of "10 May 2007".
        if is_year or not (is_anchored and go_together(one, other)):
            return None
        # "Six in the morning" needs no "at", but the 4 of "room 4 on Tuesday" does.
        is_completed = one.get("needs") == "clock" and not other.keys().isdisjoint({"half", "since"})
        dropped = ("needs", "alone")
        both = {name: value for name, value in (one | other).items() if name not in dropped}
        return both if is_completed else both | {name: one[name] for name in dropped if name in one}
    large, small = one.get("unit"), other.get("unit")
    if (
        "low" in one
        or "low" in other
        or not (large and small and large.dimension == small.dimension and large.factor > small.factor)
    ):
        return None
    return {"number": small.from_base(large.to_base(_number(one))) + _number(other), "unit": small}


def _number(settings: Settings) -> float:
    number = settings.get("number", 1) + settings.get("plus", 0) + settings.get("cents", 0) / 100
    scaled = number * settings.get("times", 1)
    return float(f"{scaled:.15g}")


def _amounts(settings: Settings, relation: str) -> tuple[Amount, ...]:
    if "low" in settings:
        number, unit = _number(settings), settings.get("unit", NO_UNIT)
        either = Amount(settings["low"], number, unit, only_ends="either" in settings)
        return (either,) if relation == "at" and settings["low"] < number else ()
    if "minute" in settings:  # 4:34 is in minutes or in hours.
        seconds = 60 * settings["number"] + settings["minute"]
        counts = [60 * seconds + settings["second"]] if "second" in settings else [seconds, 60 * seconds]
        return tuple(
            whole_second(each) if relation == "at" else related(each, SECONDS, relation) for each in counts
        )
    return (related(_number(settings), settings.get("unit", NO_UNIT), relation),)


def related(number: float, unit: Unit, relation: str) -> Amount:
    """The amount that a number and a relation such as "below" or "about" give."""
    match relation:
        case "below" | "at most":
            return Amount(-inf, number, unit, excludes_ends=relation == "below")
        case "above" | "at least":
            return Amount(number, inf, unit, excludes_ends=relation == "above")
        case "about":
            return about(number, unit)
    return Amount(number, number, unit)


def _extreme(start: int, phrasing: Phrasing) -> QuantityMention:
    settings = phrasing.settings
    place = settings.get("place", settings.get("others", 0) + 1)
    extreme = Extreme(bool(settings["high"]), place, "from now" in settings)
    return QuantityMention(
        start, phrasing.end, (extreme,), "" if extreme.from_now else "key word", settings.get("for", "")
    )
