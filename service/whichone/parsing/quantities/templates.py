"""Matches the templates of a language's table of quantities, such as "half past {hour}", against atoms."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from whichone.lang.vocabulary.amounts import is_money, unit_named, unit_spellings
from whichone.lang.vocabulary.calendar import month_numbers, weekday_numbers
from whichone.meaning.quantities import Unit
from whichone.meaning.tables import read_table, split_cell
from whichone.parsing.phrasebook import expanded
from whichone.parsing.quantities.atoms import Atom, atoms_of, listed

KINDS = ("time", "amount", "before", "after", "range", "range link", "extreme")
"""The rows of the table that hold templates. The others are plain lists of words."""

PARTS = ("early", "middle", "late")
"""Of a decade or a century. Each has a list of words."""

Settings = dict[str, Any]
Filler = Callable[[Atom], Settings | None]
"""What an atom says in a slot. None if it does not fit there."""


class Phrasing(NamedTuple):
    """A template that matched, with the settings of its row and of its slots."""

    kind: str
    end: int
    settings: Settings


@dataclass(slots=True)
class _Node:
    words: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[str, "_Node"] = field(default_factory=dict)
    rows: list[tuple[str, Settings]] = field(default_factory=list)


class Templates:
    """All the templates of one language, as a tree of their words and slots."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._root = _Node()
        self._units: dict[tuple[str, ...], list[Unit]] = {}
        for spelling, unit in unit_spellings(language):
            units = self._units.setdefault(tuple(each.key for each in atoms_of(spelling, language)), [])
            units += [] if unit in units else [unit]
        self._unit_starts = {keys[0] for keys in self._units}
        self._named: dict[str, dict[str, Settings]] = {
            "month": _named("month", month_numbers(language, "wide"), listed("doubtful name", language)),
            "any_month": _named("month", month_numbers(language, "any")),
            "weekday": _named("weekday", weekday_numbers(language, "wide")),
            "any_weekday": _named("weekday", weekday_numbers(language, "any")),
            "part": {word: {"part": part} for part in PARTS for word in listed(part, language)},
        }
        for kind, settings, cell in read_table(f"{language}/quantities"):
            for template in split_cell(cell) if kind in KINDS else ():
                for text in dict.fromkeys(expanded(template)):
                    self._add(text.replace("'s", " 's").split(), kind, _settings(settings))
        rows = read_table(f"{language}/quantities")
        openings = (cell for kind, settings, cell in rows if kind == "before" and "relation" not in settings)
        single = {each for cell in openings for each in split_cell(cell) if each.isalpha()}
        self.small_words = single | listed("opener", language) | listed("link", language)
        """Those that may stand beside any value, and so name no key."""
        self._first_words = {*self._root.words, *self._unit_starts}.union(*self._named.values())

    def at(self, atoms: Sequence[Atom], start: int) -> list[Phrasing]:
        """Every template that matches from this atom on."""
        if start >= len(atoms) or (atoms[start].number is None and atoms[start].key not in self._first_words):
            return []
        found: list[Phrasing] = []
        waiting: list[tuple[_Node, int, Settings]] = [(self._root, start, {})]
        while waiting:
            node, at, filled = waiting.pop()
            found += [Phrasing(kind, at, filled | settings) for kind, settings in node.rows]
            if at < len(atoms):
                waiting += [(to, end, filled | more) for to, end, more in self._steps(node, atoms, at)]
        return found

    def _add(self, words: list[str], kind: str, settings: Settings) -> None:
        node = self._root
        for word in words:
            is_slot = word.startswith("{")
            node = (node.slots if is_slot else node.words).setdefault(word.strip("{}"), _Node())
        node.rows.append((kind, settings))

    def _steps(self, node: _Node, atoms: Sequence[Atom], at: int) -> Iterator[tuple[_Node, int, Settings]]:
        atom = atoms[at]
        if following := node.words.get(atom.key):
            yield following, at + 1, {}
        for slot, following in node.slots.items():
            if slot in _UNIT_SLOTS:
                units = self._units_at(atoms, at) if atom.key in self._unit_starts else ()
                yield from (
                    (following, end, {"unit": unit}) for end, unit in units if _UNIT_SLOTS[slot](unit)
                )
            elif slot in self._named:
                yield from [(following, at + 1, named)] if (named := self._named[slot].get(atom.key)) else ()
            elif atom.number is not None and (filled := _NUMBER_SLOTS[slot](atom)):
                yield following, at + 1, filled

    def _units_at(self, atoms: Sequence[Atom], at: int) -> Iterator[tuple[int, Unit]]:
        """A unit that is also a common word, as "in" is, has to be written against its number."""
        if atoms[at].key in listed("doubtful unit", self._language) and atoms[at - 1].end != atoms[at].start:
            return
        for end in range(at + 1, min(at + 3, len(atoms)) + 1):
            keys = tuple([each.key for each in atoms[at:end]])
            yield from ((end, unit) for unit in self._units.get(keys, ()))


@cache
def templates_of(language: str) -> Templates:
    return Templates(language)


def _settings(cell: str) -> Settings:
    """Reads "hour=12, relation=at most"."""
    pairs = (each.split("=") for each in split_cell(cell))
    return {name: unit_named(value) if name == "unit" else _setting(value) for name, value in pairs}


def _setting(text: str) -> str | float:
    return text if text[0].isalpha() else float(text) if "." in text else int(text)


def _named(name: str, numbers: dict[str, int], left_out: Iterable[str] = ()) -> dict[str, Settings]:
    return {word: {name: number} for word, number in numbers.items() if word not in left_out}


def _whole(name: str, low: int, high: int, *, step: int = 1, ordinal: bool | None = False) -> Filler:
    """The slot for a whole number in a range. `ordinal` is None where it may be one or not."""

    def fill(atom: Atom) -> Settings | None:
        number = atom.number or 0
        fits = low <= number <= high and number % step == 0 and ordinal in (None, atom.is_ordinal)
        return {name: int(number)} if fits and atom.key.isalnum() else None

    return fill


def _hour(atom: Atom) -> Settings | None:
    """The slot for an hour. With a leading zero it is one of the 24-hour clock."""
    filled = _whole("hour", 0, 24)(atom)
    return filled and filled | {"is_padded": atom.key.startswith("0")}


def _minute(atom: Atom) -> Settings | None:
    """The slot for minutes: two digits, or a word for ten or more."""
    return _whole("minute", 10 if atom.is_spelled else 0, 59)(atom) if len(atom.key) > 1 else None


def _clock(mark: str) -> Filler:
    """The slot for an hour and its minutes as one number: 8.30, or without a mark 830."""

    def fill(atom: Atom) -> Settings | None:
        hour, minute = atom.key[: -2 - len(mark)], atom.key[-2:]
        if not (
            hour.isdecimal() and len(hour) < 3 and minute.isdecimal() and atom.key == hour + mark + minute
        ):
            return None
        filled = {"hour": int(hour), "minute": int(minute), "is_padded": hour.startswith("0")}
        filled |= {"year_like": True} if not mark and len(hour) == 2 and 17 <= int(hour) <= 20 else {}
        return filled if int(hour) < 24 and int(minute) < 60 else None

    return fill


_NUMBER_SLOTS: dict[str, Filler] = {
    "number": lambda atom: None if atom.is_ordinal else {"number": atom.number},
    "low": lambda atom: None if atom.is_ordinal else {"low": atom.number},
    "cents": _whole("cents", 2, 99),
    "place": _whole("place", 2, 99, ordinal=True),
    "others": _whole("others", 1, 99),
    "hour": _hour,
    "minute": _minute,
    "digit_minute": _whole("minute", 1, 9),
    "second": _whole("second", 0, 59),
    "minutes": _whole("minutes", 1, 29),
    "dotted_clock": _clock("."),
    "run_on_clock": _clock(""),
    "day": _whole("day", 1, 31, ordinal=None),
    "nth_day": _whole("day", 1, 31, ordinal=True),
    "month_number": _whole("month", 1, 12),
    "year": _whole("year", 1000, 2199),
    "hundreds": _whole("hundreds", 13, 20),
    "short_year": _whole("short_year", 0, 99),
    "long_decade": _whole("decade", 1000, 2190, step=10),
    "decade": _whole("decade", 0, 90, step=10),
    "century": _whole("century", 1, 22, ordinal=True),
}
_UNIT_SLOTS: dict[str, Callable[[Unit], bool]] = {
    "unit": lambda unit: True,
    "currency": is_money,
    "time_unit": lambda unit: unit.dimension == "time",
}
