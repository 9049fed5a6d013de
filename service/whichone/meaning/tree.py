"""What a phrase says. A speaker builds this tree and a parser finds it; it holds nothing about a scene's
objects, so the same tree can be put into words, into JSON, or to any scene."""

from dataclasses import dataclass, field
from typing import Any, Literal

from whichone.meaning.words import Preposition, Term, Word

Party = Literal["viewer", "agent"]
"""Who "I" and "you" are. The person is the viewer, and the service speaks for the agent."""
Pronoun = Literal["it", "he", "she", "they", "he or it", "she or they", "that", "here"]


@dataclass(frozen=True, slots=True)
class Property:
    """A noun, a modifier, a part or a phrase that an object may have."""

    term: Term
    attribute: str = ""
    """The name that speaker models know it by; a head noun is always "type"."""
    key: str = ""
    value: Any = field(default=None, compare=False)
    """`key` and `value` as the caller gave them."""
    listed: bool = False
    """Whether `value` is one item of a list."""
    negated: bool = False
    """Whether the term is said with "not" or "without"."""
    excluded: bool = False
    """Whether `value` is what the target lacks rather than what it has."""
    hedged: bool = False
    sure: bool = False
    """Said with "definitely"."""
    kind: "Property | None" = None
    """For a name, the object's noun where the wording depends on it: "the pantry light", "Rose"."""


@dataclass(frozen=True, slots=True)
class View:
    """From where left, right, front and back are seen: a party's own place, or one that the words give."""

    party: Party | None = None
    landmark: "Referent | None" = None
    stance: Literal["facing", "from"] = "facing"
    """How the viewer stands to the landmark: "facing the bed", or "seen from the door"."""


Axis = Literal[
    "across", "up", "depth", "east", "north", "distance", "line", "row", "order", "measure",
    "corner", "centre", "end", "company",
]  # fmt: skip
MIDDLE = 0
Share = Literal["few", "half", "vague"] | int
"""How many of the objects that fit are meant. "Most" is vague, and a number is the 5 of "all but 5"."""


@dataclass(frozen=True, slots=True)
class SelectorStep:
    """Picks from the objects lined up along an axis.

    "line" is whichever axis they spread along most, and "row" the same among the level ones. "corner",
    "centre", "end" and "company" are distances: to a corner of the scene, to its middle, to an end of the
    objects' own row, and to the nearest other one. So the high end of "company" is the one that is alone.
    """

    axis: Axis
    place: int = 1
    """1 for the extreme, 2 for the next and so on, or MIDDLE."""
    from_high: bool = False
    """For a measure: from the other end than the adjective's, as in "least heavy"."""
    adjective: Word | None = None
    """For a measure, which also gives the direction."""
    origin: "Referent | None" = None
    """What a distance is taken from, if not the viewer: "closest to the door", "closest to you"."""
    view: View | None = None
    """For "on your left". Without one, the referent's view holds."""


@dataclass(frozen=True, slots=True)
class Relation:
    """Where an object is, or whose, in terms of others: "on the table"."""

    preposition: Preposition
    landmarks: tuple["Referent", ...]
    """One; or for "between", two or a plural one."""
    negated: bool = False
    name: str = ""
    """The relation as the caller named it."""
    objects: tuple[int, ...] = ()
    """The landmarks that a speaker had in mind. They go into the JSON, and do not narrow the words."""


@dataclass(frozen=True, slots=True)
class Comparison:
    """That an object has more or less of a measure than another: "heavier than the blue one". In a
    description's JSON, the standard may also be a number: "under 1000"."""

    adjective: Word | None
    standard: "Referent | float"
    more: bool = True
    or_equal: bool = False
    unit: str = ""


@dataclass(frozen=True, slots=True)
class Referent:
    """One noun phrase: all that it says of the objects that it refers to."""

    head: Property | None = None
    properties: tuple[Property, ...] = ()
    relations: tuple[Relation, ...] = ()
    selector: tuple[SelectorStep, ...] = ()
    """Applied last, among the objects that fit the rest. A first step picks a column or row of a grid."""
    count: int | None = None
    plural: bool = False
    definite: bool = True
    comparative: bool = False
    """Whether the selector picks from two: "the taller", not "the tallest"."""
    implied: Word | None = None
    """The noun that is left out, whose gender and number still show."""
    view: View | None = None
    party: Party | None = None
    """Set for "me" and "you", also as the landmark of "my sword"."""

    # Only people say the rest.
    comparisons: tuple[Comparison, ...] = ()
    exceptions: tuple["Referent", ...] = ()
    """What it is not: "but the scarf", "not the one on the book"."""
    alternatives: tuple["Referent", ...] = ()
    """It fits at least one of these: "red or blue"."""
    labels: tuple[Word, ...] = ()
    """Words from its name, its number or its place: "the kitchen lights", "locker 7"."""
    pronoun: Pronoun | None = None
    other: bool = False
    share: Share | None = None
    everywhere: bool = False
    """Whether "all" or "everywhere" takes it beyond the viewer's own room."""
    unknown: tuple[str, ...] = ()
    """Its words that were not understood."""
    antecedents: tuple[int, ...] | None = None
    """The objects that a dialogue has tied it to, as for "it"."""
    text: str = field(default="", compare=False)
    """The words that it was read from."""
