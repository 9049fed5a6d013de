"""Chooses a pronoun only where a reader would take it to the right object, and where it fits the sentence."""

from collections.abc import Sequence

from whichone.lang.base import Case
from whichone.lang.usage import NAME, WrittenUsage
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Party, Pronoun
from whichone.narration.cast import Cast
from whichone.narration.places import NEVER, SlotPlace
from whichone.narration.story import REACH, Occurrence, Story

NEITHER = "neither"
"""The row of the table of pronouns for one person who is neither he nor she."""
# Whom a reader may take each pronoun for.
_FITS: dict[Pronoun, tuple[Third, ...]] = {
    "he": ("he", "person"),
    "she": ("she", "person"),
    "it": ("it",),
    "they": ("they",),
    "he or it": ("he", "person"),
    "she or they": ("she", "person", "they"),
}


class Pronouns:
    """Its methods give a row of the language's table of pronouns, or None where a noun is needed."""

    def __init__(self, cast: Cast, story: Story, usage: WrittenUsage) -> None:
        self._cast = cast
        self._story = story
        self._usage = usage

    def choose(self, objects: tuple[int, ...], case: Case, place: SlotPlace) -> str | None:
        if case == "reflexive":
            return self.own(objects) or NEITHER
        if case == "possessive" and objects == place.subject:
            return self.own(objects)
        first = self._cast[objects[0]]
        if not first.is_clear and len(objects) == 1:
            return None
        who = self._who(objects)
        is_neither = first.is_neither and len(objects) == 1
        pronoun = "they" if is_neither else self._usage.pronoun(who, first.noun, is_named=first.is_named)
        row = NEITHER if is_neither else pronoun
        if not (pronoun and row and self._fits_sentence(row, case, place, is_someone=first.is_someone)):
            return None
        if objects == place.subject:
            return row
        heard = self._usage.heard_as(pronoun, self._usage.grammar.pronoun(row, case))
        return row if self._is_in_focus(objects, heard, case, place) else None

    def with_party(self, objects: tuple[int, ...], case: Case, place: SlotPlace) -> str | None:
        """The pronoun for the viewer or the agent.

        A group with either has only a possessive and a reflexive.
        """
        parties = [party for index in objects if (party := self._cast[index].party)]
        if len(objects) == 1:
            return self.of_party(parties[0], is_stressed=place.is_listed and case != "possessive")
        if case not in ("possessive", "reflexive"):
            return None
        return "we" if self._cast.speaker in parties else "you and others"

    def of_party(self, party: Party, *, is_stressed: bool = False) -> str:
        if party == self._cast.speaker:
            return "I"
        if self._cast.is_formal(party):
            return "you, formal"
        return "you" if is_stressed else "you, unstressed"

    def own(self, objects: tuple[int, ...]) -> str | None:
        """The pronoun for the subject of the same clause, as in "its head" and "herself"."""
        first, who = self._cast[objects[0]], self._who(objects)
        if who != "person":
            return who
        return (
            NEITHER
            if first.is_neither
            else self._usage.own_pronoun(is_sex_kept=first.is_named or self._cast.hides_sex)
        )

    def _who(self, objects: Sequence[int]) -> Third:
        return "they" if len(objects) > 1 else self._cast[objects[0]].who

    def _fits_sentence(self, row: str, case: Case, place: SlotPlace, *, is_someone: bool) -> bool:
        if case == "possessive":
            return True
        grammar, before = self._usage.grammar, place.around.before
        if place.is_listed or not place.takes_pronoun:
            return False
        if place.role.startswith("perhaps") and grammar.pronoun(row, "subject") != grammar.pronoun(
            row, "object"
        ):
            return False
        if case == "subject":
            # A verb in the author's own words is singular.
            return not (row == NEITHER and self._usage.they_takes_plural) or place.has_free_verbs
        is_weak = row == "they" or not is_someone
        return not is_weak or self._usage.has_room_for_it(before, after_subject=place.after_subject)

    def _is_in_focus(self, objects: tuple[int, ...], heard: Pronoun, case: Case, place: SlotPlace) -> bool:
        """Whether it was mentioned in this sentence or the last, and nothing else that the pronoun fits."""
        near = [each for each in self._story.recent if each.sentence >= place.sentence - 1]
        own = [each for each in near if self._holds(each, objects)]
        if all(each.is_owner for each in own):
            return False
        last = own[-1]
        if last.sentence < 0 and not self._story.leads_to(heard, objects):
            return False  # A dialogue does not tell where its sentences end, so the nearest one counts.
        written = place.last_person if self._cast[objects[0]].is_someone else place.last_thing
        if written > last.clause or (written == last.clause and not last.is_subject):
            return False
        # Once it has been a subject, or named in this sentence, what came before is out of the reader's mind.
        fresh = (each.clause for each in own if each.is_subject or each.sentence == place.sentence)
        since = max(fresh, default=NEVER)
        rivals = [each for each in near if each.clause >= since and self._is_rival(each, objects, heard)]
        if case == "object":
            return all(each.objects == place.subject and self._excludes_subject(place) for each in rivals)
        return not rivals or (last.is_subject and self._stays_topic(last, rivals))

    def _excludes_subject(self, place: SlotPlace) -> bool:
        """Whether its clause's subject would be "himself" here, unlike in "he asks Ann to help him"."""
        latest, usage = self._story.latest, self._usage
        if latest.clause == place.clause and latest.objects != place.subject:
            return False
        has_other = any(word == NAME or usage.is_title(word) for word in place.around.before)
        return not (has_other or place.word_before in usage.words["nearby"])

    def _stays_topic(self, subject: Occurrence, rivals: Sequence[Occurrence]) -> bool:
        """Whether a reader keeps to the last subject: someone who was a pronoun already, or among things."""
        if not self._cast[subject.objects[0]].is_someone or any(each.is_subject for each in rivals):
            return False
        return subject.is_pronoun or not any(self._cast[each.objects[0]].is_someone for each in rivals)

    def _holds(self, occurrence: Occurrence, objects: tuple[int, ...]) -> bool:
        members = occurrence.objects
        if len(objects) > 1:
            return len(members) == len(objects) and {*members} == {*objects}
        return members == objects or (occurrence.is_list and len(members) <= REACH and objects[0] in members)

    def _is_rival(self, occurrence: Occurrence, objects: tuple[int, ...], heard: Pronoun) -> bool:
        members = occurrence.objects
        if len(objects) > 1 and self._holds(occurrence, objects):
            return False
        fitting = {*_FITS[heard], self._who(objects)}
        if "he" in fitting and not self._cast[objects[0]].is_someone:
            fitting.add("she")  # Among people, a thing is no "he".
        if len(members) > 1 and ("they" in fitting or not occurrence.is_list):
            return "they" in fitting
        others = (self._cast[index] for index in members[:REACH] if index not in objects)
        # A goblin may be a "he" to the reader, and so may an animal that acts.
        may_be_he = "he" in fitting and (
            occurrence.is_subject or "animal" not in self._cast[members[0]].noun.kinds
        )
        return any(
            each.who in fitting
            or (may_be_he and each.is_someone and each.who == "it")
            or ("it" in fitting and each.is_plural and not each.quantity)  # "A pair of boots".
            for each in others
        )
