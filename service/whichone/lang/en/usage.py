"""English running text."""

import re
from collections.abc import Sequence

from whichone.lang.en import conjugation
from whichone.lang.en.articles import indefinite_article
from whichone.lang.usage import NAME, REFERENCE, VERB, ClauseWords, Role, WrittenUsage
from whichone.lang.vocabulary.sexes import Third
from whichone.meaning.tree import Pronoun
from whichone.meaning.words import Word

_GERUND = re.compile(r".*[aeiouy].*ing")


class EnglishUsage(WrittenUsage):
    language = "en"
    they_takes_plural = True
    things_have_possessive = True
    conjugated = staticmethod(conjugation.conjugated)
    agreeing = staticmethod(conjugation.agreeing)

    def is_verb(self, word: str) -> bool:
        return word == VERB or self.is_among(word, "auxiliary", "past") or word.endswith("ed")

    def is_finite(self, word: str) -> bool:
        if self.is_verb(word):
            return True
        return word not in self._no_verbs and word.endswith("s") and not word.endswith(("ss", "ous"))

    def role(self, around: ClauseWords) -> Role:
        """A reference is the subject before a verb, if at most an opening phrase stands before it."""
        opening, before, after = around
        words = self.words
        following = next((word for word in after if not self._is_adverb(word)), "")
        if not before and opening in ("sentence", "question", "subordinate", "after subordinate"):
            return (
                "subject" if following not in self._no_verbs or opening != "subordinate" else "perhaps object"
            )
        if before and before[-1] in words["preposition"]:
            return "object"
        is_auxiliary = bool(before) and (before[-1] == VERB or before[-1] in words["auxiliary"])
        if opening == "question" and is_auxiliary and set(before[:-1]) <= words["asks"]:
            return "subject"
        if opening == "after subordinate" and len(before) == 1 and self.is_finite(before[0]):
            return "perhaps subject"  # As in: "Stop," said the mayor.
        if following in self._no_verbs or _GERUND.fullmatch(following):
            return "object"
        if following == VERB or following in words["auxiliary"]:
            return "subject"
        return self._before_a_word(before, is_finite=self.is_finite(following))

    def _before_a_word(self, before: Sequence[str], *, is_finite: bool) -> Role:
        """The role of a reference before a word that may be its verb, or else a noun or an adjective."""
        words, last = self.words, before[-1] if before else ""
        if last in words["reports"] or all(map(self._is_adverb, before)):
            return "subject" if is_finite else "perhaps subject"
        if last in words["takes two"] or self.is_verb(last):
            return "object"
        if before[0] in words["preposition"] or before[0] in words["opens"] or self._ends_a_time(last):
            return "subject" if is_finite else "perhaps subject"
        return "perhaps object" if is_finite else "object"

    def _is_adverb(self, word: str) -> bool:
        return word in self.words["adverb"] or (
            word.endswith("ly") and not word.endswith(("ply", "fly", "ally"))
        )

    def _ends_a_time(self, word: str) -> bool:
        return word in self.words["time"] or self._is_adverb(word)

    def has_room_for_it(self, before: Sequence[str], *, after_subject: bool) -> bool:
        """Whether "it" can follow, as it cannot in "pick up it" or "give him it"."""
        last = before[-1] if before else ""
        is_phrasal = last in self.words["particle"] or (
            last in ("in", "on", "over") and len(before) > 1 and before[-2] in self.words["phrasal"]
        )
        return not (is_phrasal or last in (REFERENCE, NAME) or last in self.words["personal"])

    def has_free_verb(self, after: Sequence[str]) -> bool:
        verb = next((word for word in after if not self._is_adverb(word)), "")
        return (
            verb == VERB or verb.endswith("ed") or verb in self.words["past"] or verb in self.words["modal"]
        )

    def pronoun(self, who: Third, noun: Word, *, is_named: bool) -> Pronoun | None:
        return None if who == "person" else who

    def genitive(self, owner: str, *, is_name: bool) -> str | None:
        is_person = is_name and not owner.lower().startswith("the ")
        is_plural_name = not is_person and owner.endswith("s") and owner.split()[-1].istitle()
        return f"{owner}'" if is_plural_name else self.grammar.genitive(owner)

    def half_of(self, phrase: str, noun: Word) -> str:
        return f"half {indefinite_article(phrase)} {phrase}"

    def article_before(self, article: str, text: str) -> str:
        return article[0] + indefinite_article(text)[1:] if article in ("a", "an", "A", "An") else article


USAGE = EnglishUsage
