"""Dutch running text."""

import re
from collections.abc import Sequence

from whichone.lang.base import Case
from whichone.lang.nl import conjugation
from whichone.lang.nl.gender import gender, is_neuter
from whichone.lang.usage import REFERENCE, VERB, ClauseWords, Opening, Role, WrittenUsage
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Pronoun
from whichone.meaning.words import Word

# Careful writers call these "ze" or "zij", and others "hij", so the noun is safer than either.
_FEMININE = re.compile(r".{3,}(?:ing|heid|teit|ie|ij|schap|uur|st|de|te)")
_VERB_ENDING = re.compile(r".{2,}(?:t|[dt]en?)")
_PARTICIPLE = re.compile(r"(?:.*ge|be|ver|ont|her).{2,}[dtn]|nodig")
_MOST_ADJECTIVES = 3


class DutchUsage(WrittenUsage):
    language = "nl"
    they_takes_plural = False
    things_have_possessive = False
    conjugated = staticmethod(conjugation.conjugated)
    agreeing = staticmethod(conjugation.agreeing)

    def is_verb(self, word: str) -> bool:
        return word == VERB or conjugation.is_finite_form(word)

    def is_finite(self, word: str) -> bool:
        if self.is_verb(word):
            return True
        return self._may_be_verb(word) and bool(_VERB_ENDING.fullmatch(word))

    def _may_be_verb(self, word: str) -> bool:
        return not (word in self._no_verbs or self.is_noun(word) or self.is_adjective(word))

    def role(self, around: ClauseWords) -> Role:
        """A reference is the subject at the start of its clause, or after an opening phrase and the verb."""
        opening, before, after = around
        if not before:
            if opening in ("comma", "conjunction"):
                if after and self.is_finite(after[0]):
                    return "subject"
                return "perhaps subject" if after and self._may_be_verb(after[0]) else "object"
            return "subject"
        if before[-1] in self.words["preposition"]:
            return "object"
        verb = self._verb_among(before)
        if verb is not None and all(word in self.words["adverb"] for word in before[verb + 1 :]):
            role = self._after_verb(opening, before[:verb])
            return "perhaps subject" if role == "subject" and verb < len(before) - 1 else role
        if verb is not None or self._is_subject(before):
            return "object"
        return "perhaps subject" if after and self.is_finite(after[0]) else "perhaps object"

    def _after_verb(self, opening: Opening, front: Sequence[str]) -> Role:
        """The role of what follows the finite verb, given the words before that verb."""
        if not front:
            return "subject" if opening in ("question", "after subordinate") else "object"
        if self._is_opening_phrase(front):
            return "subject"
        return "object" if self._is_subject(front) else "perhaps object"

    def _is_subject(self, words: Sequence[str]) -> bool:
        """Whether these words surely hold a subject. "De hele wedstrijd" may only say how long."""
        return any(word == REFERENCE or word in self.words["personal"] for word in words) or self.is_title(
            words[-1]
        )

    def _verb_among(self, words: Sequence[str]) -> int | None:
        """The place of the first finite verb. A word after an article, a number or a preposition is none."""
        guess = None
        for at, word in enumerate(words):
            last = words[at - 1] if at else ""
            if word == VERB or (at == 0 and word in conjugation.stems()):
                return at
            if last in self.words["determiner"] or last in self.words["preposition"]:
                continue
            if conjugation.is_finite_form(word) and word not in self.words["time"]:
                return at
            guess = at if self.is_finite(word) else guess
        return guess

    def _is_opening_phrase(self, words: Sequence[str]) -> bool:
        first, last = words[0], words[-1]
        return (
            self.is_among(first, "preposition", "adverb", "asks", "opens")
            or self.is_among(last, "time", "adverb")
            or (len(words) == 1 and (self.is_adjective(first) or first.endswith(("lijk", "end"))))
            or first.startswith(("daar", "hier", "'s"))
        )

    def has_room_for_it(self, before: Sequence[str], *, after_subject: bool) -> bool:
        """Whether "het" can follow, as it can only right after the verb or the subject."""
        if not before or before[-1] in self.words["preposition"]:
            return False
        is_order = len(before) == 1 and before[0] not in self._no_verbs
        return after_subject or is_order or self._verb_among(before) == len(before) - 1

    def pronoun(self, who: Third, noun: Word, *, is_named: bool) -> Pronoun | None:
        if who != "it":
            return None if who == "person" else "he or it" if who == "he" else who
        if is_named and noun.text in self.words["place"]:
            return "it"
        if is_neuter(noun):
            return None if is_named and noun.text in self.words["group"] else "it"
        is_doubtful = (
            not noun.concept
            or noun.counting == "mass"
            or noun.text in self.words["group"]
            or _FEMININE.fullmatch(noun.text)
        )
        return None if is_doubtful and not noun.kinds & {"person", "animal", "creature"} else "he or it"

    def own_pronoun(self, *, is_sex_kept: bool) -> str | None:
        # "Zijn" goes with any noun for a person, and "diens" would be someone else's.
        return None if is_sex_kept else "he"

    def pronoun_form(self, row: str, case: Case, *, is_asked: bool, is_nearby: bool) -> str:
        form = self.grammar.pronoun(row, case)
        return form.replace("uzelf", "zich").removesuffix("zelf") if is_asked or is_nearby else form

    def particle_place(self, after: Sequence[str]) -> int | None:
        """The place before "om te" and its like, or before the bare "te" of another verb."""
        for at, word in enumerate(after[:-1]):
            if word == "te" and after[at + 1].endswith("n"):
                return next((start for start, each in enumerate(after[:at]) if each in ("om", "zonder")), at)
        return None

    def is_had(self, around: ClauseWords) -> bool:
        return not (around.after and _PARTICIPLE.fullmatch(around.after[-1]))

    def is_item(self, words: Sequence[str]) -> bool:
        is_clause = words[0] in conjugation.stems() and not self.is_noun(words[0])
        return not is_clause and "te" not in words and self._verb_among(words) is None

    def heard_as(self, pronoun: Pronoun, form: str) -> Pronoun:
        return "she or they" if form == "ze" else pronoun

    def genitive(self, owner: str, *, is_name: bool) -> str | None:
        if not is_name or not owner[-1].isalpha() or not owner.split()[-1].istitle():
            return None
        if owner.endswith(("s", "x", "z", "sh", "sch", "ce")):
            return owner + "'"
        return owner + ("'s" if re.search(r"(?<![aeo])[aiouy]$", owner) else "s")

    def owned_words(self, words: Sequence[str]) -> tuple[str, int] | None:
        for at, word in enumerate(words[: _MOST_ADJECTIVES + 1]):
            if word in self._no_verbs or not word[0].isalpha():
                return None
            following = words[at + 1] if at + 1 < len(words) else ""
            goes_on = following.isalpha() and following not in self._no_verbs
            goes_on = goes_on and not conjugation.is_finite_form(following)
            is_adjective = self.is_adjective(word) or (word[-1] == "e" and not self.is_noun(word))
            if not (goes_on and is_adjective):
                is_plural = not self.is_noun(word) and self.grammar.singular(word)
                return "de" if is_plural else gender(word), at + 1
        return None

    def half_of(self, phrase: str, noun: Word) -> str:
        return f"een {'half' if is_neuter(noun) else 'halve'} {phrase}"

    def capitalised(self, text: str) -> str:
        return "IJ" + text[2:] if text.startswith("ij") else super().capitalised(text)


USAGE = DutchUsage
