"""Credits each word to the attribute of the target that it names, be it loosely or wrongly."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from whichone.fitting.coding.labels import Labels, kinds_of
from whichone.fitting.coding.places import is_place, place_keys
from whichone.fitting.coding.runs import Run
from whichone.lang.roles import STRUCTURE, Role
from whichone.meaning.words import LIVING
from whichone.parsing.tokens import STOP

# How like a value a word must be spelt. "Read" for red is a word itself, so it must be nearer.
_LIKENESS_IF_UNKNOWN, _LIKENESS_IF_KNOWN = 0.7, 0.85
_SHORTEST_TYPO = 3
_WITHIN_A_PHRASE = frozenset({Role.AND, Role.OR, Role.PLAIN, Role.HEDGE, Role.DEGREE, Role.SURE})
_SET_PHRASES = frozenset({Role.PHRASE, Role.TAG, Role.PREDICATE, Role.STATE})
_BETWEEN_PHRASES = STRUCTURE - _WITHIN_A_PHRASE | _SET_PHRASES
_ABOUT_THE_PICTURE = frozenset(
    {Role.WHOLE, Role.PART, Role.LINE, Role.PORTION, Role.ONE, Role.ONES, Role.COLLECTION}
)
_ON_A_BODY = frozenset({"body part", "clothing"})


class Coding(NamedTuple):
    described: list[str]
    unplaced: list[str]


class CreditedPhrase(NamedTuple):
    modifiers: list[Run]
    noun: Run | None
    is_predicate: bool
    """Whether it follows "is"."""


class Crediting:
    def __init__(self, runs: Sequence[Run], labels: Labels) -> None:
        self._runs, self._labels = runs, labels
        self._keys: set[str] = set()
        self._unplaced: list[str] = []
        self._is_named = False
        """Whether the target has had its noun, or a "one" in its place."""

    def coding(self) -> Coding:
        self._keys.update(place_keys(self._runs, self._labels))
        for run in self._runs:
            for role in () if run.is_landmark or is_place(run) else _SET_PHRASES & run.senses.keys():
                self._keys.update(self._labels.of_phrase(run.senses[role].term))
        part: frozenset[str] = frozenset()  # It stays the subject in "his hair is grey".
        for phrase in self._phrases():
            part = self._part_named(phrase.noun) if phrase.noun else part
            if part and (phrase.noun or phrase.is_predicate):
                self._credit_part(phrase, part)
            else:
                self._credit_whole(phrase)
        return Coding([key for key in self._labels.keys if key in self._keys], self._unplaced)

    def _phrases(self) -> Iterator[CreditedPhrase]:
        modifiers: list[Run] = []
        is_predicate = False
        for run, following in zip(self._runs, [*self._runs[1:], None], strict=False):
            is_value = self._is_value(run)
            is_between = run.is_landmark or not (is_value or _BETWEEN_PHRASES.isdisjoint(run.senses))
            if modifiers and (is_between or run.pause == STOP):
                yield CreditedPhrase(modifiers, None, is_predicate)
                modifiers = []
            if is_between:
                is_predicate = Role.COPULA in run.senses and not run.pause
            elif not is_value and (is_place(run) or not _WITHIN_A_PHRASE.isdisjoint(run.senses)):
                continue
            elif self._is_noun(run, following):
                yield CreditedPhrase(modifiers, run, is_predicate)
                modifiers, is_predicate = [], False
            else:
                modifiers.append(run)
        if modifiers:
            yield CreditedPhrase(modifiers, None, is_predicate)

    def _is_value(self, run: Run) -> bool:
        if is_place(run):
            return False
        return bool((run.modifier and self._labels.of_modifier(run.modifier)) or self._part_named(run))

    def _is_noun(self, run: Run, following: Run | None) -> bool:
        """Whether a run serves as the noun. The first word of "light blue" or "dining chair" does not."""
        if not run.noun:
            return bool(self._part_named(run))
        is_expected = bool(self._part_named(run)) or self._labels.is_own_noun(run.noun)
        if following and not following.pause and (following.noun or following.modifier or following.mention):
            return is_expected and not (run.modifier and self._labels.of_modifier(run.modifier))
        return is_expected or not self._is_value(run)

    def _part_named(self, run: Run) -> frozenset[str]:
        """The part's concept and the broader ones. Empty if the run names no part."""
        if run.mention and run.mention.kind == "part":
            return frozenset({run.mention.concept})
        labels = self._labels
        if not run.noun or labels.has_value(run.noun):
            return frozenset()
        is_on_a_body = labels.head.word.kinds & LIVING and run.noun.kinds & _ON_A_BODY
        return kinds_of(run.noun) if is_on_a_body or labels.has_part(run.noun) else frozenset()

    def _credit_part(self, phrase: CreditedPhrase, part: frozenset[str]) -> None:
        keys = self._labels.of_part(part, [run.modifier for run in phrase.modifiers if run.modifier])
        self._keys.update(keys)
        for run in phrase.modifiers:
            is_colour = run.modifier and run.modifier.modifier_class == "colour"
            # In "old dark-haired man", the age is still the man's.
            if run.mention or not run.senses or (phrase.noun and phrase.noun.mention and not is_colour):
                self._credit_run(run)
        if phrase.noun and not keys:
            self._unplaced.append(phrase.noun.typed)

    def _credit_whole(self, phrase: CreditedPhrase) -> None:
        """Credits a run that is about the target as a whole, and not about a part.

        A first noun is the target's, whatever it is. A later one may not be: "with black legs".
        """
        noun, noun_key = phrase.noun, self._labels.noun_key
        if noun and _says_something(noun) and self._is_named and not self._keys_for(noun):
            self._unplaced += [run.typed for run in (*phrase.modifiers, noun)]
            return
        for run in phrase.modifiers:
            self._credit_run(run)
        if noun and _says_something(noun):
            is_own = noun.noun and self._labels.is_own_noun(noun.noun)
            self._keys.update([noun_key] if is_own else self._keys_for(noun) or [noun_key])
        runs = [*phrase.modifiers, *filter(None, [noun])]
        self._is_named |= noun_key in self._keys or any(map(_stands_for_a_noun, runs))

    def _credit_run(self, run: Run) -> None:
        keys = self._keys_for(run)
        self._keys.update(keys)
        if not keys and _says_something(run) and Role.FILLER not in run.senses:
            self._unplaced.append(run.typed)

    def _keys_for(self, run: Run) -> list[str]:
        labels = self._labels
        if run.mention:
            return labels.of_concept(run.mention.concept)
        if run.modifier and (keys := labels.of_modifier(run.modifier)):
            return keys
        if run.noun and _says_something(run) and labels.has_value(run.noun):
            return [labels.noun_key] if labels.is_own_noun(run.noun) else labels.of_value(run.noun)
        likeness = _LIKENESS_IF_KNOWN if run.senses else _LIKENESS_IF_UNKNOWN
        return labels.of_typo(run.key, likeness) if len(run.key) >= _SHORTEST_TYPO else []


def _stands_for_a_noun(run: Run) -> bool:
    return Role.ONE in run.senses or bool(run.noun and run.noun.concept == "thing")


def _says_something(run: Run) -> bool:
    """Whether a run could name an attribute, which "thing", "picture" and verbs cannot."""
    if run.noun and not run.modifier:
        return run.noun.concept != "thing" and _ABOUT_THE_PICTURE.isdisjoint(run.senses)
    return bool(run.modifier) or not run.senses
