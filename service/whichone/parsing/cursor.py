"""One attempt at reading a text: how far it has come, what it has cost, and which way it went."""

from collections.abc import Collection
from typing import NamedTuple

from whichone.lang.roles import ARTICLES, CLAUSAL, CONTENT, NAMING, STRUCTURE, Role
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.tree import Party, Referent, Relation
from whichone.meaning.utterance import Gloss
from whichone.parsing.lattice import Lattice, Match
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import STOP

UNPLACED = 6.0
"""The cost of a word that a reading leaves out."""
_NO_NOUNS = STRUCTURE | {Role.FILLER, Role.PARTICLE, Role.VIEWING}


class Persons(NamedTuple):
    """Who says "I", and who is "you"."""

    first: Party = "viewer"
    second: Party = "viewer"


class Fork(NamedTuple):
    """A point where a reading could have gone another way, and what that would have cost."""

    name: str
    cost: float


class Mark(NamedTuple):
    """A cursor's state, to go back to."""

    at: int
    cost: float
    unplaced: int
    glosses: int


class Cursor:
    """A position in a lattice, with the cost, the glosses and the forks of the reading so far."""

    def __init__(self, lattice: Lattice, persons: Persons, turns: Collection[int]) -> None:
        """`turns` are the forks, by their order, at which this attempt takes the less likely way."""
        self.lattice = lattice
        self.persons = persons
        self.at = 0
        self.cost = 0.0
        self.forks: list[Fork] = []
        self.unplaced: list[str] = []
        self.glosses: list[Gloss] = []
        self._turns = turns

    def instead(self, name: str, cost: float) -> bool:
        """Whether this attempt takes the less likely way at a fork. The first attempt never does."""
        self.forks.append(Fork(name, cost))
        return len(self.forks) - 1 in self._turns

    def mark(self) -> Mark:
        return Mark(self.at, self.cost, len(self.unplaced), len(self.glosses))

    def back_to(self, mark: Mark) -> None:
        self.at, self.cost = mark.at, mark.cost
        del self.unplaced[mark.unplaced :], self.glosses[mark.glosses :]

    # Looking ahead.

    @property
    def done(self) -> bool:
        return self.at == self.lattice.size

    @property
    def pause(self) -> str:
        """The punctuation before the next word. The end of the text is a stop."""
        return self.lattice.pauses[self.at]

    def spot(self, *roles: Role, at: int | None = None) -> Match | None:
        """The longest run with one of these roles, whatever else it may be the start of."""
        here = self.lattice.roles[self.at if at is None else at]
        best = None
        for role in roles:
            if role in here and (best is None or here[role].end > best.end):
                best = here[role]
        return best

    def find(self, *roles: Role, at: int | None = None) -> Match | None:
        """Like `spot`, but None if the run only begins a name or a set phrase, as "on" does "on top of"."""
        at = self.at if at is None else at
        found = self.spot(*roles, at=at)
        return found if found and found.end >= self.lattice.firm_reach[at] else None

    def has_noun(self, at: int) -> bool:
        """Whether a noun phrase without an article could go on here."""
        lattice = self.lattice
        if lattice.pauses[at]:
            return False
        here = lattice.roles[at]
        if (quantity := here.get(Role.QUANTITY)) and quantity.sense.term.slot == "modifier":
            return self.has_noun(quantity.end)  # "today's meeting", but not "today"
        if (moment := here.get(Role.MOMENT)) and not moment.sense.variant:
            # The same in a scene without times, where "tonight" may also be a name.
            return Role.CLITIC in lattice.roles[moment.end] or bool(lattice.scene_reach[at])
        if _NO_NOUNS.isdisjoint(here):
            return here.keys() <= CLAUSAL or not here.keys().isdisjoint(
                (*NAMING, Role.MODIFIER, Role.HAVING, Role.LACKING)
            )
        own = (here[role] for role in (Role.NOUN, Role.NAME, Role.MODIFIER) if role in here)
        return any(sense.familiar and end >= lattice.structure_reach[at] for end, sense in own)

    def starts_phrase(self, at: int) -> bool:
        """Whether a noun phrase begins here, with no punctuation before it."""
        opens = self.find(*ARTICLES, Role.NUMBER, Role.ORDINAL, at=at) is not None
        other = self.spot(Role.OTHER, at=at)
        return not self.lattice.pauses[at] and (opens or self.has_noun(other.end if other else at))

    def later(self, *roles: Role) -> bool:
        """Whether the sentence still has a word with one of these roles."""
        for at in range(self.at, self.lattice.size):
            if at > self.at and self.lattice.pauses[at] == STOP:
                break
            if not self.lattice.roles[at].keys().isdisjoint(roles):
                return True
        return False

    def punctuation(self, at: int) -> str:
        """The characters between this token and the one before it."""
        text, tokens = self.lattice.text, self.lattice.tokens
        following = tokens[at].start if at < len(tokens) else len(text)
        return text[tokens[at - 1].end : following] if at else ""

    # Moving on.

    def take(self, *roles: Role) -> Sense | None:
        """Passes the run that `find` gives, if any."""
        found = self.find(*roles)
        return self.accept(found) if found else None

    def take_start(self, *roles: Role) -> Sense | None:
        """Like `take`, but also where the run begins a set phrase."""
        found = self.spot(*roles)
        return self.accept(found) if found and found.end >= self.lattice.scene_reach[self.at] else None

    def skip(self, *roles: Role) -> None:
        while self.take(*roles):
            pass

    def accept(self, found: Match, role: Role | None = None) -> Sense:
        self.pass_to(found.end, role or found.sense.role, _meaning_of(found.sense))
        return found.sense

    def pass_to(self, end: int, role: Role, meaning: str = "") -> None:
        tokens = self.lattice.tokens
        self.glosses.append(Gloss(tokens[self.at].start, tokens[end - 1].end, role, meaning))
        self.at = end

    def leave_out(self, start: int) -> None:
        """Notes that the words from `start` up to here have no place in this reading."""
        self.unplaced.append(self.lattice.typed(start, self.at))
        self.cost += UNPLACED

    # Making leaves.

    def party(self, person: str) -> Party:
        return self.persons.first if person == "first" else self.persons.second

    def relation(self, concept: str, *landmarks: Referent) -> Relation:
        return Relation(prepositions(self.lattice.lexicon.grammar.language)[concept], landmarks)


def _meaning_of(sense: Sense) -> str:
    """The meaning as a gloss shows it."""
    if sense.role in CONTENT or sense.role == Role.STATE:
        return sense.word.text + sense.word.tail
    if sense.role in (Role.RELATION, Role.THEREON):
        return sense.preposition.concept or sense.preposition.text
    return sense.variant if sense.role in (Role.END, Role.SIDE, Role.ORIGIN, Role.NEAR_END) else ""
