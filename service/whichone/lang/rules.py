"""What a language adds to the shared parser: its word order, and rules for what no word list can hold."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from whichone.lang.roles import Role

LONGEST_PHRASE = 8
END = r"(?=[,.] |$)"
"""In a pattern: the end of the text, or punctuation."""


class Found(NamedTuple):
    """The token at `at` has this role of the language's syntax table."""

    at: int
    role: Role
    meaning: str | int = ""


def phrase(*, without: str) -> str:
    """A pattern for one phrase: a few words, with no punctuation and none of those in `without`."""
    return rf"(?:(?!(?:{without}) )[^ ,.]\S* ){{1,{LONGEST_PHRASE}}}?"


@dataclass(frozen=True)
class Rule:
    """Gives words a role because of other words nearby."""

    name: str
    pattern: str
    """A regular expression over the words in lower case. A space follows each word, comma and full stop."""
    gives: Mapping[str, tuple[Role, str]]
    """For each named group, the role and the meaning of its word. An ordinal means its group's digits."""
    example: str
    """A text that the rule applies to. The tests run it."""
    counter_example: str
    """A similar text that the rule must leave alone."""

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![^ ])(?:{self.pattern})")

    def matches(self, line: str) -> Iterator[Found]:
        """`line` is in the form that `line_of` gives."""
        for match in self._compiled.finditer(line):
            for group, (role, meaning) in self.gives.items():
                at = sum(word not in ",." for word in line[: match.start(group)].split())
                yield Found(at, role, int(match[group]) if role == Role.ORDINAL else meaning)


def line_of(keys: Sequence[str], pauses: Sequence[str]) -> str:
    """Tokens, each with the punctuation before it, as the text that patterns are matched against."""
    return "".join(f"{pause} {key} " if pause else f"{key} " for key, pause in zip(keys, pauses, strict=True))


@dataclass(frozen=True)
class Syntax:
    rules: tuple[Rule, ...]
    approximate_endings: tuple[str, ...]
    """Endings that hedge a modifier: "purplish"."""
    denying_prefixes: tuple[str, ...]
    """A word that begins with one is never taken for a typo of the rest."""
    inflected_verb: str
    """A regular expression for the forms of a verb that cannot be an imperative: "unlocked"."""
    dropped_letter: str = ""
    """A last letter that is dropped before an approximate ending: "purple", "purplish"."""
    loose_plural: str = ""
    """An ending that people put on any noun, whatever its listed plural: "mouses", "ventilators"."""
    manner_endings: tuple[str, ...] = ()
    """The endings of participles and adverbs."""
    links: tuple[str, ...] = ()
    """What may stand between the parts of a compound. Empty where compounds are written apart."""
    infinitive_ending: str = ""
    """Set where a command may end with its verb."""
    bare_genitive: str = ""
    """An ending that makes a name possessive without an apostrophe."""
    verb_ends_clause: bool = False
    """Whether a relative clause has its verb last."""

    def found_in(self, keys: Sequence[str], pauses: Sequence[str]) -> Iterator[Found]:
        """What all the rules make of a text's tokens, given the punctuation before each."""
        line = line_of(keys, pauses)
        for rule in self.rules:
            yield from rule.matches(line)
