"""Cuts a text into words, signs and numbers. A number is one atom, in digits or spelled out."""

import re
from collections.abc import Container, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from text_to_num import alpha2digit

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.amounts import read_digits, unit_named
from whichone.meaning.tables import read_table, split_cell

LAST_DAY = 31
LONGEST_NUMBER = 12
"""In words."""

_ATOM = re.compile(
    r"(?P<digits>(?:(?<![\w.,)])[-\u2212])?(?:\d+(?:[.,]\d+)*|(?<![\w.])\.\d+))"
    r"|(?P<half>[ap]\.m\b\.?)|(?P<clitic>['\u2019]s\b)"
    r"|(?P<word>[^\W\d_](?:\w|[\u0300-\u036f]|['\u2019](?!s\b)(?=\w))*)"
    r"|(?<=\d)-(?=\d)|[^\w\s-]",
    re.IGNORECASE,
)
_NUMERAL = re.compile(r"(\d+(?:[.,]\d+)?)([a-z]*)")


class Atom(NamedTuple):
    """A word, a sign or a number, and its place in the text."""

    key: str
    """A word folded, and anything else as it was typed."""
    start: int
    end: int
    number: float | None = None
    is_ordinal: bool = False

    @property
    def is_spelled(self) -> bool:
        return self.number is not None and self.key[0].isalpha()


@cache
def listed(name: str, language: str) -> frozenset[str]:
    """The words of a plain list in the language's table of quantities."""
    rows = (row for row in read_table(f"{language}/quantities") if row[0] == name)
    return frozenset(word for *_, cell in rows for word in split_cell(cell))


@lru_cache(maxsize=256)
def atoms_of(text: str, language: str) -> tuple[Atom, ...]:
    """The atoms of a text. Hyphens between words are left out."""
    atoms: list[Atom] = []
    endings = listed("ordinal ending", language)
    for found in _ATOM.finditer(text):
        kind, (start, end) = found.lastgroup, found.span()
        if kind == "digits":
            atoms += _in_digits(found[0], start, language)
        elif kind in ("word", "half"):
            key = fold(found[0])
            if key in endings and atoms and atoms[-1].end == start and atoms[-1].key.isdigit():
                atoms[-1] = atoms[-1]._replace(key=atoms[-1].key + key, end=end, is_ordinal=True)
            else:
                atoms += _split_compound(Atom(key, start, end), language)
        else:
            atoms.append(Atom("'s" if kind else found[0], start, end))
    return tuple(_with_spelled_numbers(atoms, text, language))


def with_codes(atoms: Sequence[Atom], language: str) -> list[Atom]:
    """Makes one number of a code that is spoken with a zero in it: "two oh seven"."""
    zeros, joined = listed("zero", language) | listed("zero in a code", language), list[Atom]()
    for atom in atoms:
        is_apart = bool(joined) and joined[-1].key in zeros
        has_zero = is_apart or atom.key.startswith(tuple(listed("zero", language)))
        first = len(joined) - 1 - is_apart
        if has_zero and first >= 0 and joined[first].is_spelled and atom.number in range(1, 10):
            number = 100 * (joined[first].number or 0) + (atom.number or 0)
            joined[first:] = [joined[first]._replace(end=atom.end, number=number)]
        else:
            joined.append(atom)
    return joined


def with_digits(text: str, language: str) -> str:
    """The text with its spelled numbers in digits."""
    for atom in reversed(atoms_of(text, language)):
        if atom.is_spelled and not atom.is_ordinal:
            text = f"{text[: atom.start]}{atom.number:g}{text[atom.end :]}"
    return text


def _in_digits(typed: str, start: int, language: str) -> list[Atom]:
    """One number, or the pieces of what is none: 31.01.2024."""
    number = read_digits(typed, language)
    if number is not None:
        return [Atom(typed, start, start + len(typed), number)]
    return [
        Atom(piece[0], start + piece.start(), start + piece.end(), read_digits(piece[0], language))
        for piece in re.finditer(r"\d+|\D", typed)
    ]


def _split_compound(word: Atom, language: str) -> list[Atom]:
    """Parts a word for a time that is written as one: Dutch "dinsdagmiddag"."""
    for last in listed("compound end", language):
        if word.key.endswith(last) and (first := word.key[: -len(last)]) in listed(
            "compound start", language
        ):
            middle = word.end - len(last)
            return [Atom(first, word.start, middle), Atom(last, middle, word.end)]
    return [word]


def _with_spelled_numbers(atoms: list[Atom], text: str, language: str) -> list[Atom]:
    merged: list[Atom] = []
    links, articles = listed("number link", language), listed("article", language)
    for_later = 0
    for at, atom in enumerate(atoms):
        if at < for_later:
            continue
        typed = text[atom.start : atom.end].lower()
        starts = atom.number is None and typed not in articles and _numeral(typed, language)
        if starts or atom.key in listed("decimal point", language):
            atom, for_later = _longest_number(atoms, at, text, language, links)
        if starts and typed in listed("counted number", language) and merged and merged[-1].key in articles:
            atom = atom._replace(start=merged.pop().start)  # "a hundred"
        merged.append(atom)
    return merged


def _longest_number(
    atoms: list[Atom], first: int, text: str, language: str, links: Container[str]
) -> tuple[Atom, int]:
    """The longest number that is spelled from this atom on, and where it ends. Else the atom itself."""
    best, start = (atoms[first], first + 1), atoms[first].start
    words = [*listed("zero", language)] if atoms[first].key in listed("decimal point", language) else []
    for at, atom in enumerate(atoms[first : first + LONGEST_NUMBER], first):
        words.append(text[atom.start : atom.end].lower())
        if atom.key in links:
            continue
        if atom.number is not None or not _numeral(words[-1], language):
            break
        numeral = _numeral(" ".join(words), language)
        # "The thirty second timer" is no thirty-second one, though a month has a twenty-second.
        if numeral and not (numeral[0] > LAST_DAY and numeral[1] and unit_named(atom.key, language)):
            key = "".join(each.key for each in atoms[first : at + 1])
            best = Atom(key, start, atom.end, *numeral), at + 1
    return best


@lru_cache(maxsize=8_192)
def _numeral(words: str, language: str) -> tuple[float, bool] | None:
    """The one number that the words spell, and whether it is an ordinal."""
    if not words[0].isalpha() or words.rpartition(" ")[2] in listed("plural number", language):
        return None
    found = _NUMERAL.fullmatch(alpha2digit(words, language, 0))
    if found is None or (found[2] and found[2] not in listed("ordinal ending", language)):
        return None
    return float(found[1].replace(",", ".")), bool(found[2])
