"""What the words around each slot tell: its case, its clause's subject, and whether a pronoun fits there."""

from collections.abc import Sequence
from dataclasses import dataclass

from whichone.lang.prose import FIGURE, NAME, REFERENCE, VERB, Prose, Role, Surroundings
from whichone.narration.clauses import Clause
from whichone.narration.slots import Agreement, Reference
from whichone.narration.tokens import Token

# How many words around a slot are looked at, which keeps the time linear however long a clause is.
SIGHT = 16
NEVER = -10
"""The number of a clause that lies before all others."""


@dataclass(slots=True)
class Place:
    """Where a slot stands."""

    token: Token
    sentence: int
    clause: int
    starts_sentence: bool
    around: Surroundings
    following: Sequence[Token]
    """The next tokens of its clause."""
    subject: tuple[int, ...] = ()
    """That of its clause, where an earlier slot is the subject."""
    role: Role = "object"
    is_listed: bool = False
    """Whether it is one item of "a, b and c"."""
    follows_item: bool = False
    takes_pronoun: bool = True
    after_subject: bool = False
    after_having: bool = False
    """Whether it is what someone has."""
    last_thing: int = NEVER
    last_person: int = NEVER
    """The last clauses before it in which the author's own words may name a thing, or a person."""
    particle_after: Token | None = None
    """For a separable verb, the word after which its particle goes. None if the two stay together."""

    @property
    def is_subject(self) -> bool:
        return self.role == "subject"

    @property
    def word_before(self) -> str:
        return self.around.before[-1] if self.around.before else ""


def places_of(clauses: Sequence[Clause], prose: Prose) -> list[Place]:
    """One for each slot, in order."""
    reader = _Reader(clauses, prose)
    for number in range(len(clauses)):
        reader.read(number)
    return reader.places


class _Reader:
    def __init__(self, clauses: Sequence[Clause], prose: Prose) -> None:
        self._clauses = clauses
        self._prose = prose
        self._words = prose.words
        self._subject: tuple[int, ...] = ()
        self._sentence_subject: tuple[int, tuple[int, ...]] = NEVER, ()
        """The last subject with its sentence, which outlasts an aside."""
        self._last_thing = self._last_person = NEVER
        self.places: list[Place] = []

    def read(self, number: int) -> None:
        clause = self._clauses[number]
        # "He falls and hurts himself" goes on about the same subject.
        if clause.opening not in ("conjunction", "comma") or self._may_have_subject(clause):
            self._subject = ()
        verbs = {token.slot.objects for token in clause.tokens if isinstance(token.slot, Agreement)}
        for at, token in enumerate(clause.tokens):
            if token.slot is None:
                continue
            place = self._place(number, at)
            if isinstance(token.slot, Reference):
                self._read_reference(place, token.slot, at, verbs)
            elif isinstance(token.slot, Agreement) and token.slot.verb.particle:
                place.particle_after = self._end_of_main_clause(number, place)
            self.places.append(place)
        has_article = not self._words["article"].isdisjoint(clause.words)
        self._last_thing = number if has_article else self._last_thing
        if not self._subject and (has_article or NAME in clause.words or self._starts_with_subject(clause)):
            self._last_person = number

    def _place(self, number: int, at: int) -> Place:
        clause = self._clauses[number]
        before, after = clause.words[max(0, at - SIGHT) : at], clause.words[at + 1 : at + SIGHT]
        return Place(
            clause.tokens[at],
            clause.sentence,
            number,
            clause.starts_sentence and at == 0,
            Surroundings(clause.opening, before, after),
            clause.tokens[at + 1 : at + SIGHT],
            self._subject,
            last_thing=self._last_thing,
            last_person=self._last_person,
        )

    def _read_reference(self, place: Place, slot: Reference, at: int, verbs: set[tuple[int, ...]]) -> None:
        """`verbs` are the objects with which a word of the clause agrees that has no subject yet."""
        clause, last = self._clauses[place.clause], self.places[-1] if self.places else None
        before = clause.tokens[at - 1] if at else None
        place.role = self._role(place, slot, has_verb=slot.objects in verbs)
        place.after_subject = bool(last and last.token is before and last.is_subject)
        is_having = (
            before and isinstance(before.slot, Agreement) and before.slot.verb.one in self._words["has"]
        )
        place.after_having = bool(
            is_having or place.word_before in self._words["has"]
        ) and self._prose.is_had(place.around)
        place.takes_pronoun = place.takes_pronoun and self._takes_pronoun(place)
        if not at and clause.opening in ("conjunction", "comma") and place.clause:
            self._read_as_item(place, last)
        if place.is_subject:
            verbs.discard(slot.objects)
            self._sentence_subject = place.sentence, slot.objects
            self._subject = (
                (*last.subject[:SIGHT], *slot.objects) if last and place.follows_item else slot.objects
            )
            place.subject = self._subject if place.follows_item else ()
        if not at and not place.around.after and self._opening(place.clause + 1) in ("conjunction", "comma"):
            place.is_listed = True
            place.subject = self._subject if place.is_subject else place.subject

    def _role(self, place: Place, slot: Reference, *, has_verb: bool) -> Role:
        if "subject" in slot.forms:
            return "subject"
        if not slot.forms.isdisjoint(("object", "possessive", "reflexive")):
            return "object"
        if not has_verb or place.word_before in self._words["preposition"]:
            return self._prose.role(place.around)
        if VERB not in place.around.before:
            return "subject"
        role = self._prose.role(place.around)
        if role != "subject" and self._sentence_subject == (place.sentence, slot.objects):
            # In "he falls and hurts himself", the verb has its subject already.
            place.subject = self._subject = slot.objects
            return role
        place.takes_pronoun = role == "subject"
        return "subject"

    def _read_as_item(self, place: Place, last: Place | None) -> None:
        """A reference after "and" or a comma either starts a clause or goes on with a list."""
        earlier = self._clauses[place.clause - 1]
        if last and last.token is earlier.tokens[-1] and last.token.word == REFERENCE:
            if last.is_subject and len(earlier.tokens) == 1:
                place.role = "subject"
            if last.is_subject == place.is_subject:
                last.is_listed = place.is_listed = place.follows_item = True
                place.after_having = last.after_having
        elif not place.is_subject:
            place.is_listed = True
        elif place.around.opening == "conjunction":
            place.is_listed = not any(map(self._prose.is_finite, earlier.words[-SIGHT:]))

    def _takes_pronoun(self, place: Place) -> bool:
        """Not alone in a label, after a title or "is", or before what says more of it."""
        words, (_, before, after) = self._words, place.around
        last = place.word_before
        if not (before or after) or (last in words["copula"] and not place.is_subject):
            return False
        if last in words["determiner"] or (last and self._prose.is_title(last)):
            return False
        if after:
            return after[0] not in words["modifies"] and bool(place.following[0].space)
        if place.clause + 1 == len(self._clauses):
            return True
        following = self._clauses[place.clause + 1]
        is_aside = following.opener == "," and (following.words[0] in words["article"] | {FIGURE})
        is_relative = not words["relative"].isdisjoint((following.opener, following.words[0]))
        return following.starts_sentence or not (is_aside or is_relative or following.opener == "(")

    def _may_have_subject(self, clause: Clause) -> bool:
        """Whether its first words may be a subject of its own, as in "and doctors expect"."""
        first, second, *_ = (
            *(each for each in clause.words[:SIGHT] if each not in self._words["adverb"]),
            "",
            "",
        )
        if first in (VERB, REFERENCE, "") or first in self._words["preposition"]:
            return False
        if first == NAME or first in self._words["determiner"] or first in self._words["personal"]:
            return True
        small = ("preposition", "particle", "determiner")
        return second.isalpha() and not any(second in self._words[name] for name in small)

    def _starts_with_subject(self, clause: Clause) -> bool:
        """Whether it starts with a subject in the author's own words that is not "I" or "you"."""
        first, *others = clause.words[:2]
        if first in self._words["article"] or first == NAME:
            return any(map(self._prose.is_finite, clause.words[1:SIGHT]))
        is_small = any(
            first in self._words[name] for name in ("speakers", "adverb", "preposition", "relative")
        )
        is_plain = first.isalpha() and not is_small and not self._prose.is_finite(first)
        return is_plain and bool(others) and others[0] != VERB and self._prose.is_finite(others[0])

    def _opening(self, number: int) -> str:
        return self._clauses[number].opening if number < len(self._clauses) else ""

    def _end_of_main_clause(self, number: int, verb: Place) -> Token | None:
        clause = self._clauses[number]
        has_own_subject = (
            clause.opening == "conjunction" and verb.around.before[-1:] == [REFERENCE] and verb.around.after
        )
        if clause.is_subordinate and not has_own_subject:
            return None
        if (at := self._prose.particle_place(verb.around.after)) is not None:
            return verb.following[at - 1] if at else verb.token
        for following in self._clauses[number + 1 : number + SIGHT]:
            if following.opening not in ("conjunction", "comma") or not self._prose.is_item(
                following.words[:SIGHT]
            ):
                break
            clause = following
        return clause.tokens[-1]
