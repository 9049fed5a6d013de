"""A noun phrase while it is being read."""

from dataclasses import dataclass, field, replace

from whichone.contract import limits
from whichone.lang.selectors import END_STEPS
from whichone.meaning.tree import MIDDLE, Comparison, Party, Pronoun, Property, Referent, Relation, Step, View
from whichone.meaning.words import Word, coin
from whichone.parsing.core import Core, Piece
from whichone.parsing.cursor import Cursor

MEDIUM = "medium-sized"
STEPS = END_STEPS | {
    "north": Step("north", from_high=True),
    "south": Step("north"),
    "east": Step("east", from_high=True),
    "west": Step("east"),
    "corner": Step("corner"),
    "centre": Step("centre"),
    "end": Step("end"),
    "alone": Step("company", from_high=True),
    "together": Step("company"),
}


@dataclass(slots=True)
class Draft:
    start: int = -1
    end: int = -1
    head: Property | None = None
    properties: list[Property] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    exceptions: list[Referent] = field(default_factory=list)
    alternatives: list[Referent] = field(default_factory=list)
    labels: list[Word] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    ordinal: int | None = None
    count: int | None = None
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
    def of(cls, said: Referent) -> "Draft":
        lists = (list(said.properties), list(said.relations), list(said.selector))
        return cls(-1, -1, said.head, *lists, labels=list(said.labels), unknown=list(said.unknown), named=True)

    @property
    def describes(self) -> bool:
        """Whether it says anything of an object besides its noun."""
        lists = (self.properties, self.relations, self.steps, self.comparisons, self.exceptions, self.labels)
        return any(lists) or bool(self.alternatives or self.ordinal or self.unknown or self.other)

    @property
    def is_empty(self) -> bool:
        return not (self.head or self.describes or self.pronoun or self.party or self.plural or self.count)

    def add(self, said: Property) -> None:
        self.properties.append(replace(said, hedged=self.hedging, sure=self.insisting))

    def add_end(self, end: str, view: View | None = None) -> None:
        for name in end.split() if end not in STEPS else [end]:
            self.add_step(replace(STEPS[name], view=view) if view else STEPS[name])

    def add_step(self, step: Step) -> None:
        """Words nearer the noun narrow first: "the top left drawer" is the top one of those on the left."""
        if self.ordinal and step.place == 1:
            step, self.ordinal = replace(step, place=self.ordinal), None
        if step not in self.steps:
            self.steps.insert(0, step)

    def merge(self, other: "Draft") -> None:
        """Takes in more words about the same object."""
        if other.named and (self.plural or self.count) and not other.plural and other.determiner != "":
            self.plural, self.count = False, None  # "There are two lamps. It's the left one."
        if other.named and not self.named:
            self.plural, self.count, self.determiner = other.plural, other.count, other.determiner
        if other.determiner:
            self.definite = other.definite and (self.definite or other.describes or other.head is not None)
            self.definite |= self.named and bool(self.determiner) and self.determiner == "definite"
        if self.head and other.head and self.head.term.said != other.head.term.said:
            self.labels.append(other.head.term.word)
        self.head, self.view = self.head or other.head, self.view or other.view
        self.ordinal = self.ordinal or other.ordinal
        self.pronoun = None if self.head else self.pronoun or other.pronoun
        self.party = self.party or other.party
        self.steps[:0] = [step for step in other.steps if step not in self.steps]
        for name in (
            "properties",
            "relations",
            "comparisons",
            "exceptions",
            "alternatives",
            "labels",
            "unknown",
        ):
            own = getattr(self, name)
            own += [each for each in getattr(other, name) if each not in own]
        for name in ("named", "other", "everywhere", "comparative"):
            setattr(self, name, getattr(self, name) or getattr(other, name))
        if other.start >= 0:
            self.start = min(self.start, other.start) if self.start >= 0 else other.start
            self.end = max(self.end, other.end)

    def finished(self, cursor: Cursor) -> Referent:
        steps = [*self.steps, *([Step("order", self.ordinal)] if self.ordinal else [])]
        # Beside another place, "in the middle" is the middle column.
        steps[:-1] = [Step("row", MIDDLE) if step.axis == "line" else step for step in steps[:-1]]
        return Referent(
            head=self.head,
            properties=tuple(self.properties),
            relations=tuple(self.relations),
            selector=tuple(steps),
            count=self.count,
            plural=self.plural,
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
            text=cursor.lattice.typed(self.start, self.end) if self.start >= 0 else "",
        )

    def add_core(self, core: Core, cursor: Cursor) -> None:
        degree, denied, hedged_throughout = "", False, self.hedging
        for before, piece in zip((None, *core.pieces), core.pieces, strict=False):
            sense = cursor.accept((piece.end, piece.sense), piece.role if piece.role == "unknown" else "")
            if before and before.role == "or":
                self._add_alternative(piece)
            elif piece.role in ("modifier", "tag"):
                self.hedging |= sense.form == "hedged"
                self._add_modifier(piece, degree, denied=denied)
                degree, denied, self.hedging = "", False, hedged_throughout
            elif piece.role == "degree":
                degree = sense.meaning
            elif piece.role == "non":
                denied = True
            elif piece.role == "number":
                self._add_number(piece, core, cursor)
            else:
                self._add_piece(piece, cursor)
                degree = "" if piece.role in ("end", "near end") and degree in ("more", "most") else degree
        if denied or degree in ("less", "least"):
            self.unknown.append(cursor.lattice.typed(core.pieces[0].start, core.end))
        if not self.count and any(each.role == "portion" and each.sense.meaning == "one" for each in core.pieces):
            self.plural = False  # "a pair of boots"
        self.named |= bool(core.pieces)

    def _add_piece(self, piece: Piece, cursor: Cursor) -> None:
        sense = piece.sense
        match piece.role:
            case "head":
                self.head = Property(sense.meaning, "type")
                self.plural |= sense.form == "plural" or "collective" in cursor.lattice.roles[piece.end - 1]
            case "label" if sense.role == "number":
                self.labels.append(figure(sense.meaning, unit=sense.form))
            case "label":
                self.labels.append(sense.meaning.word)
                is_plural = sense.form == "plural" or "collective" in cursor.lattice.roles[piece.end - 1]
                self.plural |= is_plural and bool(cursor.lattice.lexicon.syntax.links)
            case "end" | "near end":
                self.comparative |= sense.form == "comparative"
                self.add_end(sense.meaning)
            case "ordinal":
                self.ordinal = sense.meaning
            case "last":
                self.add_step(Step("order", from_high=True))
            case "ones":
                self.plural = True
            case "hedge":
                self.hedging = True
            case "sure":
                self.insisting = True
            case "other":
                self.other = True
            case "unknown":
                self.unknown.append(cursor.lattice.typed(piece.start, piece.end))

    def _add_modifier(self, piece: Piece, degree: str, *, denied: bool) -> None:
        term, form = piece.sense.meaning, piece.sense.form
        if term.slot == "modifier" and not denied and (degree or form in ("comparative", "superlative")):
            self.comparative |= degree in ("more", "less") or form == "comparative"
            self.add_step(Step("measure", adjective=term.word, from_high=degree in ("less", "least")))
        else:
            self.add(
                Property(term, term.word.modifier_class if term.slot == "modifier" else "", negated=denied)
            )

    def _add_alternative(self, piece: Piece) -> None:
        """ "The red or blue mug"."""
        if not self.alternatives and (self.properties or self.steps):
            first = (
                Referent(properties=(self.properties.pop(),))
                if self.properties
                else Referent(selector=(self.steps.pop(0),))
            )
            self.alternatives.append(first)
        meaning = piece.sense.meaning
        if piece.role in ("modifier", "tag"):
            self.alternatives.append(Referent(properties=(Property(meaning, meaning.word.modifier_class),)))
        elif piece.role == "end" and meaning in STEPS:
            self.alternatives.append(Referent(selector=(STEPS[meaning],)))
        else:
            self.alternatives.append(Referent())

    def _add_number(self, piece: Piece, core: Core, cursor: Cursor) -> None:
        """It counts objects, unless one object follows: "2.sword", "the 55-inch TV"."""
        value, tokens = piece.sense.meaning, cursor.lattice.tokens
        later = [each for each in core.pieces if each.start >= piece.end]
        single = any(each.role == "head" and each.sense.form == "singular" for each in later)
        single &= not any(each.role in ("portion", "collection") for each in later)
        glued = bool(later) and cursor.lattice.text[tokens[piece.start].end] in ".-"
        labelled = any(each.role == "label" and each.end == piece.start for each in core.pieces)
        unit = piece.sense.form or next((each.sense.meaning for each in later[:1] if each.role == "unit"), "")
        key = next((each.sense.meaning for each in core.pieces if each.role == "key"), "")
        is_price = cursor.lattice.text[: tokens[piece.start].start].endswith(("$", "€", "£"))
        can_count = (
            value == int(value) and 1 <= value <= limits.OBJECTS and not (unit or key or is_price or labelled)
        )
        if not can_count or (single and (glued or (len(later) > 1 and value != 1))):
            self.labels.append(figure(value, key, unit))
        else:
            self.count, self.plural = int(value), self.plural or value > 1


def figure(number: float, key: str = "", unit: str = "") -> Word:
    """A number as a label. Its concept is the key that was said with it, and its tail the unit."""
    return replace(coin(f"{number:.15g}"), concept=key, tail=f" {unit}".rstrip())
