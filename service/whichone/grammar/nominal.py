"""Reads the core of a noun phrase: the words between the article and whatever follows the noun.

A word can be a noun or a modifier, and part of a longer one, so this takes the cheapest path through the
tokens. Words of the scene cost next to nothing, which is what brings a spoken phrase back to its target.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from whichone.grammar.phrasebook import Sense
from whichone.grammar.tokens import ASIDES, STRUCTURE, Tokens

_SMALL_WORDS = frozenset(
    ["end", "ordinal", "other", "hedge", "emphasis", "portion", "comparative", "superlative"]
)

# Costs below 1 only choose among readings that are equally well understood.
IN_SCENE = 0.001
SMALL_WORD = 0.02
NO_NOUN = 0.3
RUN_TOGETHER = 1
AFTER_NOUN = 1.5
NOT_IN_SCENE = 2
NOUN_AS_MODIFIER = 5
CUT_SHORT = 6
UNKNOWN = 10


class Piece(NamedTuple):
    start: int
    end: int
    sense: Sense


class Path(NamedTuple):
    cost: float
    pieces: tuple[Piece, ...]


def read_nominal(
    tokens: Tokens, start: int, familiar: Callable[[Sense], bool], *, noun_expected: bool = True
) -> tuple[int, tuple[Piece, ...]]:
    """Where the core ends, and its pieces. A word that is not understood has the role "unknown"."""
    paths: dict[int, dict[bool, Path]] = {start: {False: Path(0, ())}}
    best: tuple[tuple[int, int, float], tuple[Piece, ...]] | None = None
    while paths:
        at = min(paths)
        structural = tokens.first(at, STRUCTURE)
        for has_noun, path in paths.pop(at).items():
            ending = _ending_cost(tokens, at, has_noun, path, structural is not None, noun_expected)
            if ending is not None:
                # Of readings that are equally well understood, the longest wins.
                rank = (int(path.cost + ending), -at, path.cost + ending)
                if best is None or rank < best[0]:
                    best = rank, path.pieces
            for cost, piece, now_has_noun in _steps(tokens, at, has_noun, path, familiar, structural):
                reached = paths.setdefault(piece.end, {})
                if now_has_noun not in reached or path.cost + cost < reached[now_has_noun].cost:
                    reached[now_has_noun] = Path(path.cost + cost, (*path.pieces, piece))
    return (-best[0][1], best[1]) if best else (start, ())


def _ending_cost(
    tokens: Tokens, at: int, has_noun: bool, path: Path, structural: bool, noun_expected: bool
) -> float | None:
    if at == tokens.size or structural or (path.pieces and _lists_a_name(tokens, at)):
        return NO_NOUN if has_noun != noun_expected else 0
    if has_noun and (at in tokens.pauses or tokens.first(at, ASIDES) or tokens.first(at, ("name",))):
        return 0
    if path.pieces and tokens.first(at, ASIDES):
        return CUT_SHORT
    return None


def _lists_a_name(tokens: Tokens, at: int) -> bool:
    """In "the book that is not wet, Excalibur and the key" there is no wet Excalibur."""
    return at in tokens.pauses and tokens.first(at, ("name",)) is not None


def _steps(
    tokens: Tokens,
    at: int,
    has_noun: bool,
    path: Path,
    familiar: Callable[[Sense], bool],
    structural: tuple[int, Sense] | None,
) -> Iterator[tuple[float, Piece, bool]]:
    counted = any(piece.sense.role == "number" and piece.sense.meaning > 1 for piece in path.pieces[:3])
    counted = counted and not any(piece.sense.role == "portion" for piece in path.pieces[:4])
    for end, sense in tokens.matches[at]:
        piece = Piece(at, end, sense)
        known = familiar(sense)
        if structural and not known and structural[0] > end - (sense.role not in _SMALL_WORDS | {"one"}):
            continue
        cost = (IN_SCENE if known else NOT_IN_SCENE) + (RUN_TOGETHER if sense.length != end - at else 0)
        if sense.role == "modifier":
            # A word's plain form comes first: "the cooler box" may be no comparison.
            cost += -IN_SCENE if sense.form == "hedged" and not known else SMALL_WORD if sense.form else 0
            yield cost + (AFTER_NOUN if has_noun else 0), piece, has_noun
        elif has_noun or (path.pieces and _lists_a_name(tokens, at)):
            continue
        elif sense.role in ("noun", "name"):
            unexpected = sense.form == ("singular" if counted else "plural") or (
                counted and sense.form == "either"
            )
            yield cost + (SMALL_WORD if unexpected else 0), piece, True
            yield NOUN_AS_MODIFIER, Piece(at, end, Sense("unknown")), False
        elif sense.role in ("one", "ones"):
            yield 1.5 * SMALL_WORD, piece, True  # after a noun of the scene, even in an unexpected number
        elif sense.role in _SMALL_WORDS:
            yield SMALL_WORD, piece, False
        elif sense.role == "number" and all(each.sense.role != "unknown" for each in path.pieces):
            yield 2 * SMALL_WORD, piece, False
    joined = tokens.end_of(at, "and")
    if (
        joined
        and not has_noun
        and path.pieces
        and tokens.first(joined, ("modifier",))
        and not tokens.starts_noun_phrase(joined)
    ):
        yield SMALL_WORD, Piece(at, joined, Sense("and")), False
    if at < tokens.size and not structural:
        yield UNKNOWN, Piece(at, at + 1, Sense("unknown")), has_noun
