"""The two values that cross the layers: a property and a description."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from whichone.meaning.words import Preposition, Term, Word


@dataclass(slots=True, eq=False)
class Property:
    """Something sayable, with the objects that certainly and that possibly have it."""

    term: Term
    certain: int
    possible: int
    attribute: str = ""
    """The name that speaker models know it by; a head noun is always "type"."""
    key: str = ""
    value: Any = None
    """`key` and `value` as the caller gave them."""
    listed: bool = False
    """Whether `value` is one item of a list."""
    negated: bool = False
    """Whether the term is said with "not" or "without"."""
    excluded: bool = False
    """Whether `value` is what the target lacks rather than what it has."""


Axis = Literal["across", "up", "depth", "distance", "line", "row", "order", "measure"]
MIDDLE = 0


class Step(NamedTuple):
    """Picks from the objects lined up along an axis. "line" is whichever axis they spread along most,
    and "row" the same among the level ones."""

    axis: Axis
    place: int = 1
    """1 for the extreme, 2 for the next and so on, or MIDDLE."""
    from_high: bool = False
    adjective: Word | None = None
    """For a measure, which also gives the direction."""
    origin: int | None = None
    """The object that a distance is taken from, if not the viewer."""


@dataclass(slots=True, eq=False)
class Relation:
    preposition: Preposition
    landmark: "Description"
    name: str = ""
    """The relation as the caller named it."""
    index: int | None = None
    negated: bool = False


@dataclass(slots=True, eq=False)
class Description:
    head: Property | None
    properties: tuple[Property, ...] = ()
    relations: tuple[Relation, ...] = ()
    selector: tuple[Step, ...] = ()
    """Applied last, among the objects that fit the rest. A first step picks a column or row of a grid."""
    count: int | None = None
    plural: bool = False
    definite: bool = True
    comparative: bool = False
    """Whether the selector picks from two: "the taller", not "the tallest"."""
    implied: Word | None = None
    """The noun that is left out, whose gender and number still show."""
