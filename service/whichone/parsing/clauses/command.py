"""A verb and what goes with it besides its object: particles, a goal, a time and other roles."""

from typing import NamedTuple

from whichone.contract import replies
from whichone.lang.roles import Role
from whichone.parsing.clauses.clause import Clause, Span
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.verbs import Verb, VerbKind, verbs, with_particles

OTHER_ROLE = 0.5
"""The cost of taking a phrase after the object for part of its description, or the other way round."""
ODD_DESTINATION = 2.0
"""The cost of "put" without a destination, or with both a destination and a goal."""


class Argument(NamedTuple):
    """A noun phrase with another role than that of the object."""

    role: replies.Role
    draft: Draft
    relation: str = ""


class Command:
    def __init__(self, cursor: Cursor, clause: Clause) -> None:
        self.cursor = cursor
        self.clause = clause
        self.kind = clause.kind
        self.particles: list[Span] = []
        self.arguments: list[Argument] = []
        self.rest: list[Span] = []
        self.times: list[Span] = []
        self.relation = ""
        """The preposition between the verb and its object, as in "go into the hall"."""
        self.asked = clause.verb.concept if clause.verb and clause.kind == VerbKind.ASK else ""
        self.nickname = ""
        self.has_goal = False
        """Whether "on" or "to 50" says what is to become of the object, so that it needs no destination."""
        self.awaits_object = False
        self.could_have_destination = False

    def has(self, *roles: replies.Role) -> bool:
        return any(each.role in roles for each in self.arguments)

    def add_rest(self, end: int, role: Role = Role.REST) -> None:
        """Passes the words up to `end`, which refer to no object."""
        self.rest.append((self.cursor.at, end))
        self.cursor.pass_to(end, role)

    def add_goal(self, end: int) -> None:
        self.add_rest(end)
        self.has_goal = True

    def verb(self) -> Verb | None:
        """The verb as its particles make it. "Lights off" has only a particle."""
        lattice = self.cursor.lattice
        verb = self.clause.verb or (verbs()["change"] if self.kind else None)
        if verb is None or not self.particles:
            return verb
        words = [token.key for start, end in self.clause.words for token in lattice.tokens[start:end]]
        particles = [token.key for start, end in self.particles for token in lattice.tokens[start:end]]
        return with_particles(verb, words, particles, lattice.lexicon.grammar.language)

    def oddness(self, *, has_object: bool) -> float:
        """What the command as a whole adds to the cost of a reading."""
        is_odd = (
            self.has("destination") if self.has_goal else self.could_have_destination and not self.arguments
        )
        return ODD_DESTINATION * is_odd + UNPLACED * (self.awaits_object and not has_object)
