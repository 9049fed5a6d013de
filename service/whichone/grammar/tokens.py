"""A person's text as tokens, with what each run of them could mean."""

import re
from collections.abc import Collection, Iterator
from string import ascii_lowercase

from whichone.contract import work
from whichone.grammar.phrasebook import ScenePhrasebook, Sense, general_phrasebook, split_tokens
from whichone.lang.base import Grammar
from whichone.meaning.words import MODIFIER, NOUN
from whichone.scene.scene import Scene

SHORTEST_CORRECTED = 3
LONGEST_CORRECTED = 30
Match = tuple[int, Sense]
"""Where it ends, and what it means."""

DETERMINERS = ("definite", "indefinite", "all")
STRUCTURE = frozenset(
    {*DETERMINERS, "with", "without", "not", "none", "and", "or", "that"}
    | {"relation", "side", "origin", "phrase", "predicate", "nearest to", "farthest from"}
)
"""The roles that end the core of a noun phrase."""
VERBS = ("verb", "putting verb", "using verb")
ASIDES = frozenset({*VERBS, "filler", "pronoun", "particle", "hedge", "yes", "no"})
_CONTENT = frozenset({"noun", "modifier", "name", "phrase", "end"})
# Correcting to any other small word could make a modifier that is not understood vanish.
_CORRECTED = frozenset(
    {"definite", "relation", "side", "origin", "end", "ordinal", "with", "without", "other"}
)
_DIGITS = re.compile(r"([1-9]\d{0,4})([a-z]{0,3})", re.ASCII)


class Tokens:
    def __init__(self, text: str, scene: Scene, grammar: Grammar, book: ScenePhrasebook) -> None:
        self._scene = scene
        self._grammar = grammar
        self._books = (book, general_phrasebook(grammar))
        self.folded, self.typed, self.pauses = split_tokens(text)
        self._split_run_together()
        self.size = len(self.folded)
        self._text = text
        longest = max(each.longest for each in self._books)
        work.charge(work.parsing(self.size))
        self.matches = [self._matches(start, longest) for start in range(self.size)] + [[]]
        """For each position, longest first."""
        covered = {
            at for start, found in enumerate(self.matches) for end, _ in found[:1] for at in range(start, end)
        }
        strange = [at for at in range(self.size) if at not in covered]
        if [at for at in strange if self._mend(at)]:
            work.charge(work.parsing(self.size))
        self.matches = [self._matches(start, longest) for start in range(self.size)] + [[]]

    def offset(self, at: int) -> int:
        """Where in the text the tokens before this one end."""
        offset = 0
        for token in self.typed[:at]:
            offset = max(offset, self._text.find(token, offset) + len(token))
        return len(self._text) - len(self._text[offset:].lstrip(" ,.;:!?"))

    def first(self, at: int, roles: Collection[str]) -> Match | None:
        return next((match for match in self.matches[at] if match[1].role in roles), None)

    def end_of(self, at: int, *roles: str) -> int:
        """Where the longest run with one of these roles ends; 0 if none starts here."""
        return next((end for end, sense in self.matches[at] if sense.role in roles), 0)

    def in_scene(self, sense: Sense) -> bool:
        if sense.role not in ("noun", "modifier", "predicate"):
            return sense.role in ("name", "phrase")
        word = sense.meaning
        if sense.form in ("comparative", "superlative") and self._scene.scales.measures:
            return True
        return (
            word.concept == "thing"
            or (NOUN if sense.role == "noun" else MODIFIER) + word.cue in self._scene.hearing.sources
        )

    def end_in_scene(self, at: int) -> int:
        as_written = ((end, sense) for end, sense in self.matches[at] if sense.length == end - at)
        return next((end for end, sense in as_written if self.in_scene(sense)), 0)

    def is_name_before(self, at: int, article: int) -> bool:
        """Whether a name covers the article that ends at `article`. Beside a robot A, "a coin" is a coin."""
        end = self.end_of(at, "name")
        if end != article or end == self.size or end in self.pauses:
            return end >= article
        return self.first(end, STRUCTURE | ASIDES) is not None and not self.end_in_scene(end)

    def forget_names_like_one(self) -> bool:
        """Leaves "one" and "ones" only their plain sense. False if the scene gave them no other."""
        before = sum(map(len, self.matches))
        for at, found in enumerate(self.matches):
            if end := self.end_of(at, "one", "ones"):
                found[:] = [each for each in found if each[0] != end or each[1].role not in ("noun", "name")]
        return sum(map(len, self.matches)) < before

    def fits_something(self, at: int) -> bool:
        """False for "open" in a scene whose doors are all closed."""
        senses = [sense for _, sense in self.matches[at] if self.in_scene(sense)]
        return any(
            each.role != "modifier" or self._scene.hearing.fit([MODIFIER + each.meaning.cue])[1]
            for each in senses
        )

    def names_part(self, sense: Sense) -> bool:
        return sense.role in ("noun", "modifier") and sense.meaning.cue in self._books[0].part_words

    def names_part_at(self, at: int) -> bool:
        """Dutch "haar" is hair as well as her."""
        return any(self.names_part(sense) for _, sense in self.matches[at])

    def starts_noun_phrase(self, at: int, articles: tuple[str, ...] = DETERMINERS) -> bool:
        after = self.end_of(at, *articles)
        if after and at and self.first(at, ("that",)):
            # "That" and "die" both point and open a clause, which has a verb.
            return not any(self.first(later, ("that", "not", "none")) for later in range(after, self.size))
        return bool(after or self.first(at, ("name",)))

    def _split_run_together(self) -> None:
        """Dutch writes "linkermok" as one word, and anyone may miss a space."""
        for at, token in reversed(list(enumerate(self.folded))):
            for cut in (
                range(SHORTEST_CORRECTED, len(token) - 1)
                if len(token) <= LONGEST_CORRECTED and not self._is_word(token)
                else ()
            ):
                first, second = self._senses(token[:cut]), self._senses(token[cut:])
                if any(
                    each.role in ("end", "definite") or (each.role == "modifier" and self.in_scene(each))
                    for each in first
                ) and any(map(self.in_scene, second)):
                    self.folded[at : at + 1] = token[:cut], token[cut:]
                    self.typed[at : at + 1] = self.typed[at][:cut], self.typed[at][cut:]
                    self.pauses = {pause + (pause > at) for pause in self.pauses}
                    break

    def _is_word(self, token: str) -> bool:
        return any(token in book.tokens or token in book.senses for book in self._books)

    def _senses(self, key: str) -> list[Sense]:
        return [sense for book in self._books for sense in book.senses.get(key, ())]

    def _matches(self, start: int, longest: int) -> list[Match]:
        found: list[Match] = []
        key = ""
        for end in range(start + 1, min(start + longest, self.size) + 1):
            key += self.folded[end - 1]
            if senses := self._senses(key):
                usable = [sense for sense in senses if sense.length == end - start]
                # Spaces make no difference to a name, but "to me" is no tome.
                spaced_otherwise = [
                    sense for sense in senses if sense.role in _CONTENT and sense.length != end - start
                ]
                usable += filter(self.in_scene, spaced_otherwise) if usable else spaced_otherwise
                found[:0] = [(end, sense) for sense in usable]
        found += ((start + 1, sense) for sense in self._derived(self.folded[start], known=bool(found)))
        return found

    def _derived(self, token: str, *, known: bool) -> Iterator[Sense]:
        """Digits, hedged modifiers ("purplish") and diminutives."""
        if digits := _DIGITS.fullmatch(token):
            number = int(digits[1])
            if not digits[2] or digits[2] in ("de", "ste") or token == self._grammar.digit_ordinal(number):
                yield Sense("ordinal" if digits[2] else "number", number)
        for ending in self._grammar.approximate_endings:
            if token.endswith(ending):
                stem = token.removesuffix(ending)
                senses = (sense for key in (stem, stem + "e", stem[:-1]) for sense in self._senses(key))
                yield from (
                    sense._replace(form="hedged")
                    for sense in senses
                    if sense.role == "modifier" and not sense.form
                )
        if not known or not any(map(self.in_scene, self._senses(token))):
            form = "plural" if self._grammar.singular(token) else "singular"
            for root in self._grammar.roots(token):
                yield from (sense._replace(form=form) for sense in self._senses(root) if sense.role == "noun")

    def _mend(self, at: int) -> bool:
        """Corrects a one-letter typo where just one word is that near, a word of this scene for choice."""
        token = self.folded[at]
        if not (SHORTEST_CORRECTED - 1 <= len(token) <= LONGEST_CORRECTED and token.isalpha()):
            return False
        own, general = self._books
        near = [
            edit
            for edit in _edits(token)
            if edit in own.tokens or edit in general.tokens or edit in own.senses
        ]
        ranked: dict[int, dict[object, str]] = {}
        for edit in sorted(set(near)):
            self.folded[at] = edit
            for start in range(max(0, at - 3), at + 1):
                for end, sense in self._matches(start, 6):
                    familiar = self.in_scene(sense)
                    if (
                        end > at
                        and len(edit) >= SHORTEST_CORRECTED
                        and (familiar or sense.role in _CORRECTED)
                    ):
                        ranked.setdefault(0 if familiar else 1, {})[
                            getattr(sense.meaning, "concept", "") or edit
                        ] = edit
        best = list(ranked[min(ranked)].values()) if ranked else []
        self.folded[at] = best[0] if len(set(best)) == 1 else token
        return self.folded[at] != token


def _edits(token: str) -> Iterator[str]:
    for at in range(len(token) + 1):
        before, after = token[:at], token[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for letter in ascii_lowercase:
            yield before + letter + after
            yield before + letter + after[1:]
