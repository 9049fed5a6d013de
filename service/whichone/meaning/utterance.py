"""One reading of all that a person said in a turn."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from whichone.contract.replies import Role
from whichone.meaning.tree import Referent

Answer = Literal["yes", "no", "neither", "unsure", "indifferent"]
Handling = Literal["takes", "parts with"]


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
    verb: str = ""
    is_command: bool = False
    """False for a verb such as "want" or "mean", which leaves an answer an answer."""
    handling: Handling | None = None
    """What the verb has its doer do with the object."""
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
