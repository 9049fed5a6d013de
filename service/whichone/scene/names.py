"""The single words of objects' names, by which people shorten them: "Ada", "the healing potion"."""

from bisect import bisect_left
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from sys import maxunicode

from whichone.contract.base import LANGUAGES
from whichone.contract.spelling import fold
from whichone.lang.base import Grammar
from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import entries, senses, small_words
from whichone.meaning.masks import mask_of
from whichone.meaning.tables import rows_by_name, split_cell
from whichone.meaning.words import Term
from whichone.parsing.phrasebook import general_phrasebook, syntax_of
from whichone.parsing.tokens import CLITIC, keys_of
from whichone.scene.fields.base import Field
from whichone.scene.inventory import Inventory, Plain

SHORTEST_PART = 3
_STANDING_FOR_THE_OBJECT = frozenset({"contents", "title", "text", "job", "kind", "model", "subject"})
"""The attributes whose value alone can name an object: "the wine" of a bottle, "the captain"."""


class Names:
    """The words of names and nouns, in the language spoken. `WordIndex` has those of all values as given."""

    def __init__(
        self,
        inventory: Inventory,
        terms: Mapping[tuple[str, Plain], Term],
        fields: Mapping[str, Field],
        grammar: Grammar,
    ) -> None:
        self._grammar = grammar
        self._compounds = bool(syntax_of(grammar.language).links)
        self._left_out = frozenset().union(
            *(small_words(name, grammar.language) for name in ("articles", "prepositions", "of", "and"))
        )
        self._holders: dict[str, list[int]] = {}
        self._heads: dict[str, list[int]] = {}
        self._proper: set[str] = set()
        self._whole: dict[str, list[int]] = {}
        self._typed: dict[str, list[int]] = {}
        self.possessed = 0
        """The objects whose name says whose they are: "Theo's mum", "moeder van Sem"."""
        self.typed = 0
        """The objects that have a noun besides any name."""
        for (key, value), term in terms.items():
            field, holders = fields[key], inventory.holders.get((key, value), [])
            if field.kind in ("name", "noun"):
                self._add(term, holders, is_name=field.kind == "name")
            elif (
                field.kind == "code"
                or field.column.attribute.base in _STANDING_FOR_THE_OBJECT
                or (term.slot == "modifier" and "person" in term.word.kinds)
            ):
                self._add_stand_in(term, holders)

    @property
    def words(self) -> list[str]:
        """All but the numbers."""
        return [word for word in self._holders if not word.isdigit()]

    @cached_property
    def numbered(self) -> int:
        """The objects with a number in their name."""
        return mask_of(
            [index for word, holders in self._holders.items() if word.isdigit() for index in holders]
        )

    def containing(self, word: str) -> int:
        """The objects with the word anywhere in their name or noun."""
        return self._find(self._holders, word, inside=True)

    def shortened_to(self, word: str) -> int:
        """Those that the word could name alone. An oven light is a light, but no oven."""
        return self._find(self._heads, word, inside=False)

    def exactly(self, term: Term) -> int:
        """Those whose whole name or alias this is."""
        return mask_of(self._whole.get(term.word.cue, ()))

    def of_type(self, term: Term) -> int:
        """Those that have this noun, and not only as a name."""
        return mask_of(self._typed.get(term.word.cue, ()))

    def _find(self, table: dict[str, list[int]], word: str, *, inside: bool) -> int:
        """The holders of a word, and where words are compounded also of those that end in it. With `inside`,
        those that begin with it too."""
        wholes = [word]
        if self._compounds and len(word) >= SHORTEST_PART and not word.isdigit():
            forwards, backwards = self._compounds_sorted
            # A listed word has its own kinds: an "aardappel" is no "appel".
            listed = () if inside else senses("nouns", self._grammar.language)
            wholes += [
                each[::-1] for each in _beginning_with(backwards, word[::-1]) if each[::-1] not in listed
            ]
            wholes += _beginning_with(forwards, word) if inside else []
        return mask_of(index for each in wholes for index in table.get(each, ()))

    @cached_property
    def _compounds_sorted(self) -> tuple[list[str], list[str]]:
        """The words that may be compounds, as written and reversed. Hanna is no kind of Anna."""
        words = (self._holders.keys() | self._heads.keys()) - self._proper
        return sorted(words), sorted(each[::-1] for each in words)

    def _add(self, term: Term, holders: list[int], *, is_name: bool) -> None:
        noun, language = term.word, self._grammar.language
        front = self._keys(" ".join([*(each.text for each in term.modifiers), noun.text]))
        nouns, participles = senses("nouns", language), syntax_of(language).manner_endings
        owner = _owner_in(noun.text + noun.tail) if is_name else []
        self.possessed |= mask_of(holders) if owner else 0
        for concept in _kinds_of_file(noun.text + noun.tail) if is_name else ():
            self._heads.setdefault(fold(entries("nouns", language)[concept].text), []).extend(holders)
        self._proper.update(front if term.slot == "name" else ())
        for place, word in enumerate([*front, *self._keys(noun.tail)], 1):
            self._holders.setdefault(word, []).extend(holders)
            # "A crate stamped FRAGILE" is a crate.
            is_last = place == len(front) or (place < len(front) - 1 and front[place].endswith(participles))
            is_own = is_name and (term.slot == "name" or (word not in nouns and place > len(term.modifiers)))
            if (is_last or is_own) and word not in owner:
                self._heads.setdefault(word, []).extend(holders)
        if not is_name:
            self.typed |= mask_of(holders)
            for cue in noun.cues:
                self._typed.setdefault(cue, []).extend(holders)
        elif not term.modifiers:
            self._whole.setdefault(noun.cue, []).extend(holders)

    def _add_stand_in(self, term: Term, holders: list[int]) -> None:
        """A value names its objects whole, or by its own noun: the Captain of the Guard is no guard."""
        front = [*takewhile(lambda word: fold(word) not in self._left_out, term.word.text.split())]
        # A listed noun has its own kinds: peanut butter is no butter.
        is_listed = term.word.concept and not term.word.coined
        words = term.word.cues if is_listed else {term.word.cue, *self._keys(" ".join(front))[-1:]}
        for word in words if term.truth is None else ():
            self._heads.setdefault(word, []).extend(holders)

    def _keys(self, text: str) -> list[str]:
        """Without small words, and with numbers in digits."""
        book = general_phrasebook(self._grammar.language)
        keys, is_denied = [], False
        for key in keys_of(text, self._grammar.and_word):
            # A non-alcoholic beer is not "the alcoholic beer".
            was_denied, is_denied = is_denied, any(each.role == Role.NON for each in book.senses.get(key, ()))
            number = next(
                (each.meaning for each in book.senses.get(key, ()) if each.role == Role.NUMBER), None
            )
            if key not in self._left_out and key.isalnum() and not was_denied:
                keys.append(key if number is None else str(number))
        return keys


def _owner_in(name: str) -> list[str]:
    """The words before a possessive ending, or the proper name after a common noun with "of", in any
    language."""
    keys = keys_of(name)
    if CLITIC in keys[1:-1]:
        is_owned = any(keys[-1] in senses("nouns", language) for language in LANGUAGES)
        return [*keys[: keys.index(CLITIC)]] if is_owned else []
    if len(keys) != 3 or not name.split()[-1].istitle():
        return []
    languages = (each for each in LANGUAGES if keys[1] in small_words("of", each))
    return [keys[2]] if any(keys[0] in senses("nouns", each) for each in languages) else []


def _kinds_of_file(name: str) -> list[str]:
    """The concepts that the ending of a name stands for: budget.xlsx is a spreadsheet."""
    stem, _, ending = name.lower().rpartition(".")
    rows = rows_by_name("file_kinds").items() if stem else ()
    return [concept for concept, (endings,) in rows if ending in split_cell(endings)]


def _beginning_with(ordered: list[str], start: str) -> list[str]:
    return ordered[bisect_left(ordered, start) : bisect_left(ordered, start + chr(maxunicode))]
