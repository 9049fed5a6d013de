"""A command's verb, the roles around its object, and the rest that refers to nothing."""

from dataclasses import dataclass, field

from whichone.contract import replies
from whichone.lang.roles import TURNING, Role
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.items.places import read_place
from whichone.parsing.lattice import Match
from whichone.parsing.postmodifiers import read_phrase

# The cost of taking a phrase after the object for part of its description, or the other way round.
OTHER_ROLE = 0.5
INSTRUMENT = 0.1
"""So low that "with the sword" describes the object only where it surely does."""
ODD_DESTINATION = 2.0
"""For "put" with none, or with both a destination and a goal."""
CHOOSING = ("choose", "mean", "find", "ask", "check")
"""Kinds of verb that only single something out. They give way to a later verb."""
_PLACING = {"on", "in", "below", "above", "behind", "in front of", "next to", "near", "between"}
_PLACING |= {"left of", "right of", "against", "at", "hanging on"}
_VALUES = (Role.AMOUNT, Role.NUMBER, Role.MODIFIER, Role.SETTING, Role.UNIT)

Span = tuple[int, int]


@dataclass(slots=True)
class Command:
    cursor: Cursor
    kind: str = ""
    """The verb's meaning in the syntax table; "act" if it has none, "ask" or "check" for a question."""
    words: list[Span] = field(default_factory=list)
    rest: list[Span] = field(default_factory=list)
    roles: list[tuple[replies.Role, Draft]] = field(default_factory=list)
    asked: str = ""
    """The attribute that a question is about."""
    has_goal: bool = False
    """Whether "on" or "to 50" says what is to become of the object, so that it needs no destination."""
    awaits_object: bool = False
    could_have_destination: bool = False

    def text_of(self, spans: list[Span]) -> str:
        return " ".join(self.cursor.lattice.typed(*span) for span in spans)

    def oddness(self, *, has_object: bool) -> float:
        """What the command as a whole adds to the cost."""
        has_destination = any(role == "destination" for role, _ in self.roles)
        is_odd = has_destination if self.has_goal else self.could_have_destination and not self.roles
        return ODD_DESTINATION * is_odd + UNPLACED * (self.awaits_object and not has_object)

    def take_verb(self, end: int, kind: str) -> None:
        cursor, span = self.cursor, (self.cursor.at, end)
        if (
            not self.words
            or "avoid" in (kind, self.kind)
            or (self.kind in ("go", *CHOOSING) and kind != self.kind)
        ):
            self.words, self.kind = [span], kind
        elif cursor.lattice.pauses[end] or cursor.find(Role.VERB, at=end):
            self.words.append(span)  # "laat de rolluiken zakken"
            self.has_goal |= kind == "switch"
        cursor.pass_to(end, Role.VERB)

    def take_rest(self, end: int, role: Role = Role.REST) -> None:
        self.rest.append((self.cursor.at, end))
        self.cursor.pass_to(end, role)

    def take_preposition(self) -> bool:
        """The "at" of "look at", which leaves the next phrase as the object."""
        cursor = self.cursor
        found = cursor.spot(Role.PARTICLE, Role.TO, Role.RELATION, Role.FROM, Role.USING)
        reach = cursor.lattice.scene_reach[cursor.at]
        if found is None or cursor.pause or (reach > found.end + 1 and not cursor.has_noun(reach)):
            return False
        # "Schakel in de keuken de lampen uit" has its object further on.
        may_place = found.end > cursor.at + 1 or not cursor.spot(Role.PARTICLE) or cursor.spot(Role.RELATION)
        if may_place and cursor.instead("place before object", OTHER_ROLE):
            self.awaits_object = True
            return False
        self._add_particle(found)
        return True

    def take_particle(self) -> bool:
        cursor = self.cursor
        found = cursor.find(Role.PARTICLE)
        if found is None:
            return False
        has_phrase = cursor.starts_phrase(found.end) or cursor.spot(Role.KEY, at=found.end)
        opens_phrase = has_phrase and cursor.find(Role.RELATION, Role.FROM, Role.TO)
        if opens_phrase and not cursor.find(Role.PARTICLE, Role.VERB, at=found.end):
            return False
        self._add_particle(found)
        return True

    def _add_particle(self, found: Match) -> None:
        cursor = self.cursor
        self.words.append((cursor.at, found.end))
        self.has_goal |= self.kind != "put" or cursor.spot(Role.STATE) is not None
        self.kind = self.kind or "switch"
        cursor.accept(found, Role.VERB)

    def take_setting(self) -> bool:
        """ "The volume of", "this song on": the object is what has it."""
        cursor = self.cursor
        article = cursor.find(Role.DEFINITE, Role.POSSESSIVE)
        start = article.end if article else cursor.at
        found = cursor.spot(Role.SETTING, at=start)
        if found is None:
            return False
        own = [
            each for each in cursor.lattice.matches[start] if each.sense.familiar and each.end >= found.end
        ]
        if any(each.sense.role != Role.LABEL or each.end > found.end for each in own):
            return False
        # In "take speed helm", it is a word of a name.
        is_label = self.kind in ("", "act", *CHOOSING)
        if own and cursor.has_noun(found.end) and is_label != cursor.instead("setting or name", OTHER_ROLE):
            return False
        self.take_rest(found.end)
        self.has_goal = True
        self.kind = "switch" if self.kind in ("", "avoid", "go") else self.kind
        return True

    def take_goal(self) -> bool:
        """ "To 50 percent", or the "red" of "make it red"."""
        cursor, sets = self.cursor, self.kind in ("put", "switch")
        opening = cursor.find(Role.TO) or (cursor.find(Role.PARTICLE) if sets else None)
        if not (opening or sets or self.kind == "act" or cursor.spot(Role.AMOUNT, at=cursor.at + 1)):
            return False
        start = opening.end if opening else cursor.at
        state = cursor.spot(Role.PARTICLE, at=start) if opening else None  # "naar uit"
        end = state.end if state else self._end_of_values(start, any_word=bool(opening and sets))
        describes = (
            cursor.has_noun(end)
            or cursor.spot(Role.ONE, Role.ONES, Role.END, at=end)
            or (state and cursor.starts_phrase(end))
        )
        is_stray = (
            self.has_goal and not opening and end == start + 1 and cursor.spot(Role.NUMBER)
        )  # "bedroom 2"
        if end == start or describes or is_stray:
            return False
        self.take_rest(end)
        self.has_goal = True
        return True

    def _end_of_values(self, start: int, *, any_word: bool) -> int:
        cursor, end = self.cursor, start
        while end < cursor.lattice.size and (end == start or not cursor.lattice.pauses[end]):
            value = cursor.spot(*_VALUES, at=end)
            if cursor.spot(*TURNING, at=end) or not (value or (any_word and not cursor.lattice.roles[end])):
                break
            end = value.end if value else end + 1
        return end

    def take_predicate(self) -> bool:
        """The "red" of "is the mug on the table red?", which is asked and not known."""
        cursor, last = self.cursor, self.cursor.lattice.size - 1
        value = cursor.spot(Role.MODIFIER, Role.STATE, Role.PREDICATE)
        is_place = cursor.find(Role.RELATION, Role.SIDE, Role.AT) and not cursor.spot(
            Role.MODIFIER, Role.STATE, at=last
        )
        if not (
            is_place
            or (value and value.end > last)
            or cursor.find(Role.INDEFINITE, Role.NOT, Role.THAN, Role.DEGREE)
        ):
            return False
        self.asked = "location" if is_place else value.sense.word.modifier_class if value else ""
        self.take_rest(last + 1)
        return True

    def take_role(self) -> bool:
        """A phrase after the object that says where to, where from, to whom or with what."""
        cursor, mark = self.cursor, self.cursor.mark()
        role = self._role_here()
        if role is None:
            return False
        if role == "destination" and (end := self._end_of_place()):
            self.take_rest(end)  # "put it on the left"
            self.has_goal = True
            return True
        opening = cursor.find(Role.TO, Role.FROM, Role.USING, Role.RELATION) or cursor.spot(Role.RELATION)
        if opening:
            cursor.accept(opening)
        if opening and cursor.done:  # "Put the coins in" leaves it open.
            self.roles.append((role, Draft(named=True)))
            return True
        phrase = read_phrase(cursor, 1) if opening and not cursor.pause else None
        if phrase is None or phrase.is_empty:
            cursor.back_to(mark)
            return False
        self.roles.append((role, phrase))
        return True

    def _end_of_place(self) -> int:
        """0 unless a place follows that is of no object."""
        cursor, mark = self.cursor, self.cursor.mark()
        end = cursor.at if read_place(cursor) and not cursor.find(Role.OF) else 0
        cursor.back_to(mark)
        return end

    def _role_here(self) -> replies.Role | None:
        cursor, taken = self.cursor, {role for role, _ in self.roles}
        relation = cursor.spot(Role.RELATION)
        concept = relation.sense.preposition.concept if relation else ""
        if cursor.find(Role.USING) and "instrument" not in taken and self.kind not in ("give", *CHOOSING):
            return "instrument" if cursor.instead("instrument", INSTRUMENT) else None
        if cursor.find(Role.FROM) and "source" not in taken and not cursor.find(Role.ORIGIN):
            return "source" if concept != "of" or cursor.instead("source", OTHER_ROLE) else None
        if taken & {"destination", "recipient"}:
            return None
        if self.kind == "put" and concept in _PLACING and not self.has_goal:
            self.could_have_destination = True
            return None if cursor.instead("describes the object", OTHER_ROLE) else "destination"
        if (
            not cursor.find(Role.TO)
            or cursor.find(Role.SIDE, Role.PHRASE)
            or concept not in ("", "at", "hanging on", "in", "near")
        ):
            return None
        if self.kind in CHOOSING and concept and not cursor.instead("destination", OTHER_ROLE):
            return None
        if self.kind != "put" and self._end_of_place():
            return None
        return "recipient" if self.kind == "give" else "destination"
