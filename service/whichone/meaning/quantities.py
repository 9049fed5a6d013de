"""What can be said of a number or a time: that it lies in a range, or that it is the most or the least."""

from datetime import date, datetime
from math import inf
from typing import NamedTuple, Self


class Unit(NamedTuple):
    """A number plus `shift`, times `factor`, is in the base unit of the dimension."""

    name: str
    dimension: str
    factor: float
    shift: float = 0

    def to_base(self, number: float) -> float:
        """Rounded, so that 12 inches are exactly a foot."""
        return float(f"{(number + self.shift) * self.factor:.13g}") if self.dimension else number

    def from_base(self, number: float) -> float:
        return float(f"{number / self.factor - self.shift:.13g}")


NO_UNIT = Unit("", "", 1)
STACK = Unit("", "stack", 1)
"""The unit of the 30 in "30 coins", where they are one object."""


class Amount(NamedTuple):
    """The numbers from `low` to `high`. For one number, both are that number."""

    low: float = -inf
    high: float = inf
    unit: Unit = NO_UNIT
    excludes_ends: bool = False
    only_ends: bool = False
    """For "two or four"."""
    slack: float = 0
    """How far outside the range a number may still be meant, as after "about"."""
    keys: tuple[str, ...] = ()
    """The fields that it is said of. The other quantities have this too."""


class Moment(NamedTuple):
    """A time, with only the parts that are given: "in March" has a month and nothing else."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    """0 is Monday."""
    hour: int | None = None
    minute: int | None = None
    second: int | None = None

    @classmethod
    def on(cls, day: date) -> Self:
        return cls(day.year, day.month, day.day, day.weekday())

    @classmethod
    def at(cls, time: datetime) -> Self:
        return cls(time.year, time.month, time.day, time.weekday(), time.hour, time.minute, time.second)

    @property
    def parts(self) -> tuple[int, ...]:
        """The places in this tuple of the parts that it has."""
        return tuple([place for place, part in enumerate(self) if part is not None])

    def only(self, parts: tuple[int, ...]) -> "Moment":
        return Moment(*[part if place in parts else None for place, part in enumerate(self)])

    def joined(self, other: "Moment") -> "Moment":
        """With the parts of the other that it lacks itself."""
        return Moment(*[theirs if own is None else own for own, theirs in zip(self, other, strict=True)])


YEAR, MONTH, DAY, WEEKDAY, HOUR, MINUTE, SECOND = range(7)
DATE = (YEAR, MONTH, DAY, WEEKDAY)
CLOCK = (HOUR, MINUTE)


class Period(NamedTuple):
    """The times from `first` to `last`, which have the same parts. None leaves that end open.

    Both are None for words such as "tomorrow" where the present is not known."""

    first: Moment | None = None
    last: Moment | None = None
    excludes_ends: bool = False
    names_ends: bool = False
    """Whether both ends were said, so that they may be an object's own start and end."""
    keys: tuple[str, ...] = ()


class Extreme(NamedTuple):
    """The object with the highest or the lowest value among those that fit the rest of a phrase."""

    is_high: bool
    place: int = 1
    from_now: bool = False
    """Whether only the times on one side of the present count, as for "next" and "previous"."""
    keys: tuple[str, ...] = ()


Quantity = Amount | Period | Extreme
