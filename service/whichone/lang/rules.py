"""What a language adds to the shared parser: its word order, and rules for what no word list can hold."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from whichone.lang.roles import Role


class Found(NamedTuple):
    """The token at `at` has this role of the language's syntax table."""

    at: int
    role: Role
    meaning: str | int = ""


Rule = Callable[[Sequence[str]], Iterator[Found]]
"""Takes all the tokens of a text, in lower case."""


@dataclass(frozen=True)
class Syntax:
    rules: tuple[Rule, ...]
    approximate_endings: tuple[str, ...]
    """Endings that hedge a modifier: "purplish"."""
    denying_prefixes: tuple[str, ...]
    """A word that begins with one is never taken for a typo of the rest."""
    manner_endings: tuple[str, ...] = ()
    """Before a place, an unknown word with one says how the object is there: "nestling against"."""
    links: tuple[str, ...] = ()
    """What may stand between the parts of a compound. Empty where compounds are written apart."""
    infinitive_ending: str = ""
    """Set where a command may end with its verb."""
    bare_genitive: str = ""
    """An ending that makes a name possessive without an apostrophe."""
    verb_ends_clause: bool = False
    """Whether a relative clause has its verb last."""
