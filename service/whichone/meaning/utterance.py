"""One reading of one clause: what it asks for, of which objects, and when."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from whichone.contract.replies import Act, Role
from whichone.meaning.tree import Referent

Answer = Literal["yes", "no", "neither", "unsure", "indifferent"]
Continuation = Literal["", "adds", "corrects"]
Holding = Literal["held", "loose", ""]


class Preference(NamedTuple):
    """What a verb can act on, which decides among objects that fit the words equally well."""

    holding: Holding = ""
    """Whether the doer has the object already, as for "drink", or nobody has it, as for "take"."""
    state: str = ""
    """The concept of a modifier, such as "open"."""
    has_state: bool = False
    """Whether the object is in that state beforehand: true for "close", false for "open"."""


class RolePhrase(NamedTuple):
    role: Role
    referent: Referent


class Gloss(NamedTuple):
    """How a run of the text was taken."""

    start: int
    end: int
    role: str
    meaning: str = ""


@dataclass(frozen=True, slots=True)
class Utterance:
    phrases: tuple[RolePhrase, ...] = ()
    """The objects first, one for each item of a list; none for a bare answer."""
    answer: Answer | None = None
    act: Act = "description"
    verb: str = ""
    """A command's verb with its particles, or the opening words of a question or a statement."""
    condition: str = ""
    """When or if it is to be done: "at six", "if Tom comes"."""
    relations: Mapping[Role, str] = field(default_factory=dict)
    """The preposition that introduced each role, as a concept: "in", "behind"."""
    prefers: Preference | None = None
    link: Continuation = ""
    """How a text's first step goes on from the turn before: "and the saw" adds, "no, the saw" corrects."""
    only_chooses: bool = False
    """Whether the verb may only pick something, as in "take the red one", so that it suits any command."""
    asked: str = ""
    """The attribute that a question asks for: "colour" in "what colour is the mug?"."""
    rest: str = ""
    nickname: str = ""
    """The "Bob" of "call it Bob"."""
    cancelled: bool = False
    forbids: bool = False
    """It only says what not to take. That answers a question, but is no request."""
    retracted: tuple[Referent, ...] = ()
    """What the speaker took back."""
    unplaced: tuple[str, ...] = ()
    """Words that have no place in this reading. Any of them might turn it round."""
    cost: float = 0
    choices: tuple[str, ...] = ()
    """Where it departs from the plainest reading."""
    glosses: tuple[Gloss, ...] = ()
