"""A noun phrase while it is being read."""

from dataclasses import dataclass, field, replace
from operator import attrgetter
from typing import Any, Self

from whichone.lang.selectors import END_STEPS
from whichone.meaning.tree import (
    MIDDLE,
    Comparison,
    Party,
    Pronoun,
    Property,
    Referent,
    Relation,
    SelectorStep,
    Share,
    View,
)
from whichone.meaning.words import Word
from whichone.parsing.lattice import Lattice

STEPS = END_STEPS | {
    "north": SelectorStep("north", from_high=True),
    "south": SelectorStep("north"),
    "east": SelectorStep("east", from_high=True),
    "west": SelectorStep("east"),
    "middle_row": SelectorStep("up", MIDDLE),
    "corner": SelectorStep("corner"),
    "centre": SelectorStep("centre"),
    "end": SelectorStep("end"),
    "alone": SelectorStep("company", from_high=True),
    "together": SelectorStep("company"),
}
"""For each end and side of the syntax tables."""
_LISTS = ("properties", "relations", "comparisons", "exceptions", "alternatives", "labels", "unknown")
_lists_of = attrgetter(*_LISTS)


@dataclass(slots=True)
class Draft:
    """The mutable form of a `Referent`, with what the parser needs to know of how it was said."""

    span: tuple[int, int] | None = None
    """Its tokens."""
    head: Property | None = None
    properties: list[Property] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    steps: list[SelectorStep] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    exceptions: list[Referent] = field(default_factory=list)
    alternatives: list[Referent] = field(default_factory=list)
    labels: list[Word] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    ordinal: int | None = None
    """A "second" that has not yet been told from where."""
    count: int | None = None
    share: Share | None = None
    view: View | None = None
    party: Party | None = None
    pronoun: Pronoun | None = None
    determiner: str = ""
    plural: bool = False
    definite: bool = True
    comparative: bool = False
    other: bool = False
    everywhere: bool = False
    named: bool = False
    """Whether it has an article or a core, and so is more than what was said around it."""
    hedging: bool = False
    insisting: bool = False

    @classmethod
    def of(cls, said: Referent) -> Self:
        lists: dict[str, Any] = {name: list(getattr(said, name)) for name in _LISTS}
        return cls(head=said.head, steps=list(said.selector), named=True, **lists)

    @property
    def describes(self) -> bool:
        """Whether it says anything of an object besides its noun."""
        return bool(self.steps or self.ordinal or self.other) or any(_lists_of(self))

    @property
    def is_empty(self) -> bool:
        return not (self.head or self.pronoun or self.party or self.plural or self.count or self.describes)

    def cover(self, start: int, end: int) -> None:
        self.span = (min(start, self.span[0]), max(end, self.span[1])) if self.span else (start, end)

    def add(self, said: Property) -> None:
        marked = self.hedging or self.insisting
        self.properties.append(replace(said, hedged=self.hedging, sure=self.insisting) if marked else said)

    def hedge_all(self) -> None:
        self.properties = [replace(each, hedged=True) for each in self.properties]

    def add_end(self, end: str, view: View | None = None) -> None:
        """Adds the selector steps for a named end. "North east" has two."""
        for name in end.split():
            self.add_step(replace(STEPS[name], view=view) if view else STEPS[name])

    def add_step(self, step: SelectorStep) -> None:
        """Adds a selector step before the others, since words nearer the noun narrow first.

        "The top left drawer" is the top one of those on the left.
        """
        if self.ordinal and step.place == 1:
            step, self.ordinal = replace(step, place=self.ordinal), None
        if step not in self.steps:
            self.steps.insert(0, step)

    def merge(self, other: "Draft") -> None:
        """Takes in more words about the same object."""
        if other.named and (not self.named or (self.is_empty and self.definite)):
            self.plural, self.count, self.definite = other.plural, other.count, other.definite
            self.determiner, self.share = other.determiner, other.share
        elif other.determiner:
            # "There are two lamps. It's the left one."
            self.plural, self.count = self.plural and other.plural, self.count if other.plural else None
            self.definite |= other.definite
            self.everywhere &= other.plural
        if self.head and other.head and self.head.term.said != other.head.term.said:
            self.labels.append(other.head.term.word)
        for name in ("head", "view", "ordinal", "party", "named", "other", "everywhere", "comparative"):
            setattr(self, name, getattr(self, name) or getattr(other, name))
        self.pronoun = None if self.head else self.pronoun or other.pronoun
        self.party = None if self.head else self.party
        self.steps[:0] = [step for step in other.steps if step not in self.steps]
        for name in _LISTS:
            own = getattr(self, name)
            own += [each for each in getattr(other, name) if each not in own]
        if other.span:
            self.cover(*other.span)

    def finished(self, lattice: Lattice) -> Referent:
        steps = [*self.steps, *([SelectorStep("order", self.ordinal)] if self.ordinal else [])]
        # "Your leftmost block" is seen from your side.
        owners = [each.landmarks[0].party for each in self.relations if each.preposition.concept == "of"]
        if party := next(filter(None, owners), None):
            steps = [
                replace(each, view=each.view or View(party)) if each.axis == "across" else each
                for each in steps
            ]
        # Beside another place, "in the middle" is the middle column.
        steps[:-1] = [SelectorStep("row", MIDDLE) if step.axis == "line" else step for step in steps[:-1]]
        return Referent(
            head=self.head,
            properties=tuple(self.properties),
            relations=tuple(self.relations),
            selector=tuple(steps),
            count=self.count,
            share=self.share,
            plural=self.plural or self.everywhere,
            definite=self.definite,
            comparative=self.comparative,
            view=self.view,
            party=self.party,
            comparisons=tuple(self.comparisons),
            exceptions=tuple(self.exceptions),
            alternatives=tuple(self.alternatives),
            labels=tuple(self.labels),
            pronoun=self.pronoun,
            other=self.other,
            everywhere=self.everywhere,
            unknown=tuple(self.unknown),
            text=lattice.typed(*self.span) if self.span else "",
        )
