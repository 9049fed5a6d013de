"""What follows a noun: items such as places and relations, perhaps in a clause, perhaps denied."""

from dataclasses import replace

from whichone.lang.roles import ASIDES, Role
from whichone.meaning.tree import Referent
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items import READERS
from whichone.parsing.items.landmarks import turned_round
from whichone.parsing.nominal import read_nominal
from whichone.parsing.tokens import STOP

DEEPEST = 3
"""How far phrases nest."""
ATTACHED_HIGHER = 0.3
_OPENINGS = (
    *(
        Role.QUANTITY,
        Role.RELATION,
        Role.WITH,
        Role.WITHOUT,
        Role.RELATIVE,
        Role.WHERE,
        Role.AT,
        Role.SIDE,
        Role.END,
        Role.AWAY,
        Role.PHRASE,
        Role.THEREON,
        Role.ABOUT,
    ),
    *(Role.OF, Role.THAN, Role.ORIGIN, Role.TOWARD),
)


def read_phrase(cursor: Cursor, depth: int, *, labels: bool = True, whole: bool = False) -> Draft | None:
    """Reads a noun phrase inside another.

    What follows it may be said of the outer one, unless `whole` is set.
    """
    draft = read_nominal(cursor, labels=labels) if cursor.pause != STOP else None
    if draft is None or draft.pronoun or draft.party or depth >= DEEPEST:
        return draft
    trail = Trail(cursor, draft, depth)
    while not cursor.pause:
        mark = cursor.mark()
        cursor.skip(Role.FILLER)
        continues = trail.relative and cursor.take_start(Role.AND) and cursor.find(Role.NOT, Role.NONE)
        opening = (
            (cursor.find(*_OPENINGS) or cursor.spot(Role.RELATIVE))
            if cursor.at == mark.at or not trail.relative
            else None
        )
        if opening and not whole and cursor.instead(f"higher {opening.sense.role}", ATTACHED_HIGHER):
            opening = None
        if not (trail.denial() if continues else opening and trail.clause()):
            cursor.back_to(mark)
            break
    return draft


class Trail:
    """Reads the items that follow one noun into its draft."""

    def __init__(self, cursor: Cursor, draft: Draft, depth: int = 0) -> None:
        self.cursor = cursor
        self.draft = draft
        self.depth = depth
        self.predicative = False
        """After "is": a bare modifier may follow."""
        self.relative = False
        """After "that": "off" is a state, and no part of the verb."""

    def phrase(self, *, labels: bool = True, whole: bool = False) -> Draft | None:
        """Reads a noun phrase inside this one. Without `labels` it is a bare noun."""
        if self.depth >= DEEPEST:
            return None
        return read_phrase(self.cursor, self.depth + 1 if labels else DEEPEST, labels=labels, whole=whole)

    def finished(self, inner: Draft) -> Referent:
        return inner.finished(self.cursor.lattice)

    def item(self) -> bool:
        """Reads one item into the draft, or leaves all as it was."""
        cursor, mark = self.cursor, self.cursor.mark()
        roles = cursor.lattice.roles[cursor.at].keys()
        for openings, reader in READERS:
            if not roles.isdisjoint(openings):
                if reader(self):
                    self.draft.cover(mark.at, cursor.at)
                    return True
                cursor.back_to(mark)
        return False

    def clause(self) -> bool:
        """Reads one item, with any "that is" or "not" before it."""
        if self.item():
            return True
        if not self.opens_clause():
            return False
        self.cursor.skip(Role.COPULA, *ASIDES)
        return self.item() or self.denial()

    def opens_clause(self) -> bool:
        """Reads a relative pronoun, unless it points instead, as in "give her that apple"."""
        cursor = self.cursor
        found = cursor.spot(Role.RELATIVE)
        if (
            found is None
            or not self.draft.named
            or cursor.pause == STOP
            or cursor.lattice.scene_reach[cursor.at] > found.end
        ):
            return False
        points = cursor.spot(Role.DEFINITE) and cursor.starts_phrase(found.end)
        if points and not cursor.later(Role.COPULA, Role.NOT, Role.WITH, Role.STATE):
            return False
        cursor.accept(found)
        self.predicative = self.relative = True
        return True

    def denial(self) -> bool:
        """Reads "not" and what it denies: "not red or grey", "not the one by the door"."""
        cursor = self.cursor
        start = mark = cursor.mark()
        negation = cursor.take(Role.NOT, Role.NONE)
        while negation and (denied := self._denied(noun_expected=negation.role == Role.NONE)):
            self._deny(denied)
            self.draft.cover(start.at, cursor.at)
            self.predicative, mark = True, cursor.mark()
            if not cursor.take(Role.OR):
                break
        cursor.back_to(mark)
        return mark != start

    def _denied(self, *, noun_expected: bool) -> Draft | None:
        cursor = self.cursor
        inner = Trail(cursor, Draft(), self.depth + 1)
        inner.predicative, inner.relative = not noun_expected, self.relative or self.predicative
        while not cursor.pause:
            if inner.item():
                return inner.draft
            if not cursor.take(Role.COPULA, Role.PARTICLE, *ASIDES):
                break
        phrase = None if cursor.pause else self.phrase(whole=True)
        # In "the red one is not it", what is denied came before.
        if phrase is None or phrase.is_empty or (phrase.pronoun == "it" and self.predicative):
            return None
        # "Not a poodle" says what it is not, and "no lamp on it" what is not there.
        turned = turned_round(cursor, phrase)
        return Draft(relations=[turned]) if turned else phrase

    def _deny(self, denied: Draft) -> None:
        """Adds what is denied as a negated property or relation, or else as an exception."""
        said, draft = self.finished(denied), self.draft
        if said.alternatives and said == Referent(alternatives=said.alternatives):
            for each in said.alternatives:
                self._deny(Draft.of(each))
        elif (
            not denied.determiner
            and len(said.properties) == 1
            and said == Referent(properties=said.properties)
        ):
            draft.add(replace(said.properties[0], negated=not said.properties[0].negated))
        elif not denied.determiner and said.relations and said == Referent(relations=said.relations):
            draft.relations += [replace(each, negated=not each.negated) for each in said.relations]
        else:
            draft.exceptions.append(said)
