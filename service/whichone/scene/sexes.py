"""Who is a he, a she or an it, whether the noun says so or a value of `gender` or `pronouns`."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property

from whichone.lang.usage import usage_of
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.sexes import SEXES, Sex, Third, sex_named, sex_of_noun, sexed_nouns
from whichone.lang.vocabulary.terms import modifier_term, noun_term
from whichone.meaning.masks import Fit
from whichone.meaning.words import MODIFIER, NOUN, Term
from whichone.scene.cue_index import CueIndex


def declared_pronoun(value: object, language: str) -> Third | None:
    """The pronoun that a value such as "she/her", "they" or "F" gives."""
    first = re.split(r"[/,]", value.lower())[0].strip() if isinstance(value, str) else ""
    if sex := sex_named(first, language):
        return "he" if sex == "male" else "she"
    for who in ("person", "it"):
        if any(first in usage_of(each).words[f"declares {who}"] for each in (language, "en")):
            return who
    return None


class Sexes:
    """The sex of each object.

    It tells the cue index that a queen is female, and that a female waiter is a waitress.
    """

    def __init__(
        self,
        cue_index: CueIndex,
        lexicon: Lexicon,
        terms: Iterable[Term],
        pronouns: Mapping[int, object] | None = None,
    ) -> None:
        """`pronouns` are the values of that key, by object."""
        self._declared: dict[Third, int] = {}
        for index, value in (pronouns or {}).items():
            if who := declared_pronoun(value, lexicon.source):
                self._declared[who] = self._declared.get(who, 0) | 1 << index
        self._cue_index = cue_index
        self._lexicon = lexicon
        beings = [term.word for term in terms if "person" in term.word.kinds or "creature" in term.word.kinds]
        for noun in beings:
            if sex := sex_of_noun(noun):
                cues = modifier_term(lexicon.word("modifiers", sex)).heard
                cue_index.imply(cues, "gender", cue_index.stated(NOUN + noun.cue))
        if beings:
            self._imply_nouns(frozenset().union(*(noun.kinds for noun in beings)))

    def of(self, sex: Sex) -> Fit:
        """The objects that certainly and that possibly have this sex."""
        certain, possible = self._cue_index.fit([MODIFIER + self._lexicon.cue("modifiers", sex)])
        declared = self._declared.get("he" if sex == "male" else "she", 0)
        return Fit(certain | declared, possible | declared)

    @cached_property
    def people(self) -> int:
        return self._are("person").certain

    @cached_property
    def living(self) -> int:
        return self.people | self._are("creature").certain

    def pronoun(self, index: int) -> Third:
        own = (who for who, objects in self._declared.items() if objects >> index & 1)
        return next(own, None) or self.pronoun_of_each(1 << index)

    def pronoun_of_each(self, objects: int) -> Third:
        """The pronoun that fits any one of these objects."""
        for who, fitting in self._by_pronoun.items():
            if fitting & objects == objects:
                return who
        return "it"

    @cached_property
    def _by_pronoun(self) -> dict[Third, int]:
        """The objects that each pronoun surely fits, the most specific first."""
        found: dict[Third, int] = {"he" if sex == "male" else "she": self.of(sex).certain for sex in SEXES}
        return found | {"person": self.people}

    def _are(self, concept: str) -> Fit:
        return self._cue_index.fit([NOUN + self._lexicon.cue("nouns", concept)])

    def _imply_nouns(self, kinds: frozenset[str]) -> None:
        children = self._are("child").certain
        implied = []
        for (general, sex), concept in sexed_nouns().items():
            if general in kinds:
                left_out = children if general == "person" else 0
                sure, possible = (
                    a & b & ~left_out for a, b in zip(self.of(sex), self._are(general), strict=True)
                )
                implied.append((concept, sure, possible))
        for concept, sure, possible in implied:
            if possible:
                cues = noun_term((), self._lexicon.word("nouns", concept)).heard
                self._cue_index.imply(cues, "type", sure)
                self._cue_index.doubt(cues, possible)
