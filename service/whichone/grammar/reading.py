"""What a text was understood to say, and the draft that collects it."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from whichone.grammar.nominal import Piece
from whichone.grammar.phrasebook import Sense
from whichone.lang.base import Degree
from whichone.lang.selectors import END_STEPS
from whichone.lang.vocabulary.terms import modifier_term
from whichone.meaning.tree import MIDDLE, Property, Referent, Relation, Step
from whichone.meaning.words import MODIFIER, NOUN, Term, Word
from whichone.scene.scales import MEDIUM
from whichone.scene.scene import Scene

Answer = Literal["yes", "no", "neither", "unsure", "indifferent"]

# A scene that has colours and no green shows that nothing is green. It shows no such thing of "enchanted".
EVIDENT_CLASSES = frozenset({"colour", "size", "shape", "material", "pattern"})
_HEIGHTS = {"high": END_STEPS["top"], "low": END_STEPS["bottom"]}


@dataclass(slots=True)
class Reading:
    parts: list[Referent] = field(default_factory=list)
    """One for each phrase of "the mug and the plate"; none for a bare answer."""
    unknown: list[str] = field(default_factory=list)
    hedged: set[Property] = field(default_factory=set)
    other: bool = False
    again: bool = False
    """Whether "it" is all that it names."""
    answer: Answer | None = None
    start: int = 0
    """Where in the text the first phrase begins, after any command."""


class Draft:
    """One noun phrase while it is being read."""

    def __init__(self, scene: Scene, reading: Reading, *, hedging: bool = False) -> None:
        self._scene = scene
        self._reading = reading
        self.description = Referent(None)
        self.properties: list[Property] = []
        self.relations: list[Relation] = []
        self.exceptions: list[Referent] = []
        self.steps: list[Step] = []
        self.ordinal: int | None = None
        self.hedging = hedging

    @property
    def is_empty(self) -> bool:
        return not (
            self.description.head
            or self.properties
            or self.relations
            or self.exceptions
            or self.steps
            or self.ordinal
        )

    def finished(self) -> Referent:
        steps = [*self.steps, *([Step("order", self.ordinal)] if self.ordinal else [])]
        # Beside another place, "in the middle" is the middle column.
        steps[:-1] = [Step("row", MIDDLE) if step.axis == "line" else step for step in steps[:-1]]
        return replace(
            self.description,
            properties=tuple(self.properties),
            relations=tuple(self.relations),
            selector=tuple(steps),
            exceptions=tuple(self.exceptions),
        )

    def mark(self, *, plural: bool = False, comparative: bool = False) -> None:
        said = self.description
        self.description = replace(
            said, plural=said.plural or plural, comparative=said.comparative or comparative
        )

    def add(self, found: Property) -> None:
        self.properties.append(found)
        if self.hedging:
            self._reading.hedged.add(found)

    def hedge(self, *, all_so_far: bool) -> None:
        self.hedging = True
        self._reading.hedged.update(self.properties if all_so_far else ())

    def merge(self, other: "Draft") -> None:
        said = other.finished()
        self.description = replace(self.description, head=self.description.head or said.head)
        self.relations += said.relations
        self.exceptions += said.exceptions
        self.steps[:0] = said.selector
        for each in said.properties:
            self.add(each)

    def appose(self, other: "Draft") -> bool:
        """Takes in the other half of "Rex the dog" or "the dog Rex". False for "Rex the bone"."""
        name, noun = self.description.head, other.description.head
        if name and noun and noun.term.slot == "name":
            name, noun = noun, name
        if not (
            name
            and noun
            and name.term.slot == "name" != noun.term.slot
            and self._scene.fit(name)[0] & self._scene.fit(noun)[0]
        ):
            return False
        self.description = replace(self.description, head=name)
        self.add(noun)
        self.merge(other)
        return True

    def add_core(self, determiner: Sense | None, pieces: tuple[Piece, ...], typed: list[str]) -> None:
        self._add_pieces(pieces, typed)
        description, role = self.description, determiner.role if determiner else ""
        definite = role != "indefinite" and not (description.count and not role)
        self.description = replace(description, definite=definite, plural=description.plural or role == "all")
        if determiner and role == "indefinite" and determiner.length > 2:
            self.description = replace(self.description, plural=False, count=None)  # "one of the coins"

    def _add_pieces(self, pieces: tuple[Piece, ...], typed: list[str]) -> None:
        degree = ""
        hedged_throughout = self.hedging
        for start, end, sense in pieces:
            match sense.role:
                case "noun":
                    self.description = replace(
                        self.description, head=self._scene.property_of(_noun_heard(sense.meaning), "type")
                    )
                    self.mark(plural=sense.form == "plural")
                case "name":
                    self.description = replace(
                        self.description, head=self._scene.property_of(sense.meaning, "type")
                    )
                case "modifier":
                    self.hedging |= sense.form == "hedged"
                    self._add_modifier(
                        sense.meaning,
                        degree or (sense.form if sense.form in get_args(Degree) else ""),
                        typed[start:end],
                    )
                    degree, self.hedging = "", hedged_throughout
                case "end":
                    self.mark(comparative=sense.form == "comparative")
                    self.add_step(END_STEPS[sense.meaning])
                case "ordinal":
                    self.ordinal = sense.meaning
                case "number":
                    self.description = replace(self.description, count=sense.meaning)
                    self.mark(plural=sense.meaning > 1)
                case "ones":
                    self.description = replace(self.description, plural=True)
                case "comparative" | "superlative":
                    degree = sense.role
                case "hedge":
                    self.hedging = True
                case "other":
                    self._reading.other = True
                case "unknown":
                    self._reading.unknown += typed[start:end]

    def add_step(self, step: Step) -> None:
        """Words nearer the noun narrow first: "the top left drawer" is the top one of those on the left."""
        if self.ordinal and step.place == 1:
            step, self.ordinal = replace(step, place=self.ordinal), None
        self.steps.insert(0, step)

    def _add_modifier(self, word: Word, degree: str, typed: list[str]) -> None:
        scene = self._scene
        stated = MODIFIER + word.cue in scene.hearing.sources
        if degree or not stated:
            step = Step("measure", MIDDLE if word.concept == MEDIUM else 1, adjective=word)
            measured = bool(scene.scales.named_by(word))
            if degree and not (measured or stated) and scene.geometry:
                heights = (
                    end
                    for concept, end in _HEIGHTS.items()
                    if word.cue in scene.interpreter.lexicon.word("modifiers", concept).cues
                )
                step = next(heights, step)
            if measured or (not stated and (degree or word.concept == MEDIUM)):
                self.mark(comparative=degree == "comparative")
                self.add_step(step)
                return
        found = scene.property_of(modifier_term(word), word.modifier_class)
        if stated or self._scene.fit(found)[1] or word.modifier_class in EVIDENT_CLASSES:
            self.add(found)
        else:
            self._reading.unknown += typed


def _noun_heard(word: Word) -> Term:
    return Term("noun", word, (NOUN + word.cue,), frozenset())
