"""What the words around each slot tell: its case, its clause's subject, and whether a pronoun fits there."""

from collections.abc import Sequence
from dataclasses import dataclass

from whichone.lang.usage import FIGURE, NAME, REFERENCE, VERB, ClauseWords, Role, WrittenUsage
from whichone.narration.clauses import TemplateClause
from whichone.narration.slots import Agreement, Reference
from whichone.narration.tokens import TemplateToken

# How many words around a slot are looked at, which keeps the time linear however long a clause is.
SIGHT = 16
NEVER = -10
"""The number of a clause that lies before all others."""


@dataclass(slots=True)
class SlotPlace:
    """Where a slot stands."""

    token: TemplateToken
    sentence: int
    clause: int
    starts_sentence: bool
    is_subordinate: bool
    around: ClauseWords
    following: Sequence[TemplateToken]
    """The next tokens of its clause."""
    subject: tuple[int, ...] = ()
    """That of its clause, where an earlier slot is the subject."""
    role: Role = "object"
    is_listed: bool = False
    """Whether it is one item of "a, b and c"."""
    follows_item: bool = False
    takes_pronoun: bool = True
    after_subject: bool = False
    has_free_verbs: bool = False
    """Whether it is a subject all of whose verbs could be plural too."""
    is_had: bool = False
    """Whether it is the object of "have"."""
    last_thing: int = NEVER
    last_person: int = NEVER
    """The last clauses before it in which the author's own words may name a thing, or a person."""
    particle_after: TemplateToken | None = None
    """For a separable verb, the word after which its particle goes. None if the two stay together."""

    @property
    def is_subject(self) -> bool:
        return self.role == "subject"

    @property
    def word_before(self) -> str:
        return self.around.before[-1] if self.around.before else ""


def places_of(clauses: Sequence[TemplateClause], usage: WrittenUsage) -> list[SlotPlace]:
    """The place of each slot, in order."""
    reader = _Reader(clauses, usage)
    for number in range(len(clauses)):
        reader.read(number)
    return reader.places


class _Reader:
    def __init__(self, clauses: Sequence[TemplateClause], usage: WrittenUsage) -> None:
        self._clauses = clauses
        self._usage = usage
        self._words = usage.words
        self._subject: tuple[int, ...] = ()
        self._sentence_subject: tuple[int, tuple[int, ...]] = NEVER, ()
        """The last subject with its sentence, which outlasts an aside."""
        self._last_thing = self._last_person = NEVER
        self.places: list[SlotPlace] = []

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
        first = clause.tokens[0].slot
        if has_article or (isinstance(first, Reference) and "possessive" in first.forms):
            self._last_thing = number
        if not self._subject and (has_article or NAME in clause.words or self._starts_with_subject(clause)):
            self._last_person = number

    def _place(self, number: int, at: int) -> SlotPlace:
        clause = self._clauses[number]
        before, after = clause.words[max(0, at - SIGHT) : at], clause.words[at + 1 : at + SIGHT]
        return SlotPlace(
            clause.tokens[at],
            clause.sentence,
            number,
            clause.starts_sentence and at == 0,
            clause.is_subordinate,
            ClauseWords(clause.opening, before, after),
            clause.tokens[at + 1 : at + SIGHT],
            self._subject,
            last_thing=self._last_thing,
            last_person=self._last_person,
        )

    def _read_reference(
        self, place: SlotPlace, slot: Reference, at: int, verbs: set[tuple[int, ...]]
    ) -> None:
        """Fills in a reference's place.

        `verbs` are the objects with which a word of the clause agrees that has no subject yet.
        """
        clause, last = self._clauses[place.clause], self.places[-1] if self.places else None
        before = clause.tokens[at - 1] if at else None
        place.role = self._role(place, slot, has_verb=slot.objects in verbs)
        place.after_subject = bool(last and last.token is before and last.is_subject)
        verb = before.slot.verb.one if before and isinstance(before.slot, Agreement) else place.word_before
        place.is_had = (
            verb in self._words["has"] and not place.is_subject and self._usage.is_had(place.around)
        )
        place.takes_pronoun = place.takes_pronoun and self._takes_pronoun(place)
        if not at and clause.opening in ("conjunction", "comma") and place.clause:
            self._read_as_item(place, last)
        is_alone = not (at or place.around.after)
        place.is_listed |= is_alone and self._opening(place.clause + 1) in ("conjunction", "comma")
        if place.is_subject:
            verbs.discard(slot.objects)
            place.has_free_verbs = self._has_free_verbs(place)
            earlier = self._subject[:SIGHT] if place.follows_item else ()
            self._subject, place.subject = (*earlier, *slot.objects), ()
            self._sentence_subject = place.sentence, slot.objects

    def _role(self, place: SlotPlace, slot: Reference, *, has_verb: bool) -> Role:
        if "subject" in slot.forms:
            return "subject"
        if not slot.forms.isdisjoint(("object", "possessive", "reflexive")):
            return "object"
        if not has_verb or place.word_before in self._words["preposition"]:
            return self._usage.role(place.around)
        if VERB not in place.around.before:
            return "subject"
        role = self._usage.role(place.around)
        if role != "subject" and self._sentence_subject == (place.sentence, slot.objects):
            # In "he falls and hurts himself", the verb has its subject already.
            place.subject = self._subject = slot.objects
            return role
        place.takes_pronoun = role == "subject"
        return "subject"

    def _read_as_item(self, place: SlotPlace, last: SlotPlace | None) -> None:
        """Decides whether a reference after "and" or a comma starts a clause or goes on with a list."""
        earlier = self._clauses[place.clause - 1]
        if last and last.token is earlier.tokens[-1] and last.token.word == REFERENCE:
            if last.is_subject and len(earlier.tokens) == 1:
                place.role = "subject"
            if last.is_subject == place.is_subject:
                last.is_listed = place.is_listed = place.follows_item = True
                place.is_had = last.is_had
        elif not place.is_subject:
            place.is_listed = True
        elif place.around.opening == "conjunction":
            place.is_listed = not any(map(self._usage.is_finite, earlier.words[-SIGHT:]))

    def _has_free_verbs(self, place: SlotPlace) -> bool:
        """Whether its own verb, and each that "and" adds to it, is a slot or has one form for all."""
        usage, later = self._usage, self._clauses[place.clause + 1 : place.clause + 4]
        added = (
            each.words for each in later if each.sentence == place.sentence and usage.is_finite(each.words[0])
        )
        return usage.has_free_verb(place.around.after) and all(map(usage.has_free_verb, added))

    def _takes_pronoun(self, place: SlotPlace) -> bool:
        """Whether a pronoun fits: not alone, after a title or "is", or before what says more of it."""
        words, (_, before, after) = self._words, place.around
        last = place.word_before
        if not (before or after) or (last in words["copula"] and not place.is_subject):
            return False
        if place.token.aside_end or last in words["determiner"] or (last and self._usage.is_title(last)):
            return False
        if after:
            return after[0] not in words["modifies"] and bool(place.following[0].space)
        if place.clause + 1 == len(self._clauses):
            return True
        following = self._clauses[place.clause + 1]
        is_aside = following.opener == "," and (following.words[0] in words["article"] | {FIGURE})
        is_relative = not words["relative"].isdisjoint((following.opener, following.words[0]))
        return following.starts_sentence or not (is_aside or is_relative or following.opener == "(")

    def _may_have_subject(self, clause: TemplateClause) -> bool:
        """Whether its first words may be a subject of its own, as in "and doctors expect"."""
        words = [each for each in clause.words[:SIGHT] if each not in self._words["adverb"]]
        first, second = [*words, "", ""][:2]
        if first in (REFERENCE, "") or first in self._words["preposition"] or self._usage.is_verb(first):
            return False
        if first == NAME or self._usage.is_among(first, "determiner", "personal"):
            return True
        return second.isalpha() and not self._usage.is_among(second, "preposition", "particle", "determiner")

    def _starts_with_subject(self, clause: TemplateClause) -> bool:
        """Whether it starts with a subject in the author's own words that is not "I" or "you"."""
        first, *others = clause.words[:2]
        if first in self._words["article"] or first == NAME:
            return any(map(self._usage.is_finite, clause.words[1:SIGHT]))
        is_small = self._usage.is_among(first, "speakers", "adverb", "preposition", "relative")
        is_plain = first.isalpha() and not is_small and not self._usage.is_finite(first)
        return is_plain and bool(others) and others[0] != VERB and self._usage.is_finite(others[0])

    def _opening(self, number: int) -> str:
        return self._clauses[number].opening if number < len(self._clauses) else ""

    def _end_of_main_clause(self, number: int, verb: SlotPlace) -> TemplateToken | None:
        """The word after which a particle goes. None in a subordinate clause, where it stays on its verb."""
        clause = self._clauses[number]
        # After "and", a subject with a verb that is not the last word starts a main clause again.
        has_own_subject = clause.opening == "conjunction" and verb.word_before == REFERENCE and verb.following
        if clause.is_subordinate and not has_own_subject:
            return None
        if (at := self._usage.particle_place(verb.around.after)) is not None:
            return verb.following[at - 1] if at else verb.token
        for following in self._clauses[number + 1 : number + SIGHT]:
            is_joined = following.opening in ("conjunction", "comma")
            if not (is_joined and self._usage.is_item(following.words[:SIGHT])):
                break
            clause = following
        return clause.tokens[-1]
