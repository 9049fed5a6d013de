"""A clause of a text, as far as it is known before its noun phrases are read."""

from enum import Enum, auto
from typing import NamedTuple

from whichone.parsing.verbs import Verb, VerbKind

Span = tuple[int, int]
"""A run of tokens."""


class Mood(Enum):
    COMMAND = auto()
    QUESTION = auto()
    STATEMENT = auto()
    DESCRIPTION = auto()
    CONDITION = auto()  # "if Tom comes"
    REASON = auto()  # "because it is dirty"
    CANCELLATION = auto()  # "never mind"


class Joint(Enum):
    """How a clause is joined to the one before."""

    SENTENCE = auto()
    AND = auto()
    BUT = auto()
    OR = auto()
    COMMA = auto()
    NONE = auto()
    REPAIR = auto()  # It takes the place of the one before: "no wait, ..."
    FIRST = auto()  # It is to be done before it: "but first ..."


class Clause(NamedTuple):
    start: int
    """Its first token, which may be a joining word."""
    body: int
    """The first token after its opening."""
    end: int = 0
    joint: Joint = Joint.SENTENCE
    mood: Mood = Mood.DESCRIPTION
    verb: Verb | None = None
    words: tuple[Span, ...] = ()
    """Those of its verb, which lie in another clause if it leaves the verb out."""
    is_framed: bool = False
    """Whether its own words before the verb set its mood, as "can you" and "should I" do."""
    forbids: bool = False
    implies_object: bool = False
    """Whether it leaves out the object of the step before: "take the apple and put in the bowl"."""
    is_doubtful: bool = False
    """Whether the denial of the clause before may reach it too: "don't open it and take the key"."""
    cost_of_joining: float | None = None
    """Set if it may also be part of the clause before: how much less likely that is."""

    @property
    def kind(self) -> VerbKind | None:
        return self.verb.kind if self.verb else None

    @property
    def is_bare_command(self) -> bool:
        """Whether nothing but the form of its verb makes it a command."""
        return self.mood == Mood.COMMAND and not self.is_framed
