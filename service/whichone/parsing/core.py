"""The core of a noun phrase: the words between the article and whatever follows the noun.

A word can be a noun or a modifier, and part of a longer one, so this takes the cheapest path through the
tokens. Words of the scene cost next to nothing, which is what brings a spoken phrase back to its target.
"""

from collections.abc import Iterator
from typing import NamedTuple

from whichone.parsing.lattice import DETERMINERS, STRUCTURE, Lattice
from whichone.parsing.phrasebook import Sense
from whichone.parsing.tokens import STOP

SMALL_WORDS = frozenset(
    {"end", "near end", "ordinal", "last", "other", "hedge", "sure", "plain", "degree", "non"}
    | {"portion", "collection"}
)
# Unlike a word that is not understood, these end a core.
_ASIDES = frozenset({"filler", "verb", "particle", "rephrase", "viewing", "setting", "amount", "cancel"})
_SHADES = frozenset({"light", "dark"})

# Costs below 1 only choose among readings that are equally well understood.
FAMILIAR = 0.001
SMALL_WORD = 0.02
NAME_PIECE = 0.1
NO_NOUN = 0.3
LABEL = 0.4
RUN_TOGETHER = 1
BEFORE_MODIFIER = 1
UNFAMILIAR = 2
BEFORE_UNKNOWN = 2.5
BEFORE_NOUN = 3
UNKNOWN = 4

# What a path has seen: no noun, a noun that is not the head, or the head.
BARE, LABELLED, HEADED = range(3)


class Piece(NamedTuple):
    start: int
    end: int
    role: str
    """That of the sense, or "head", "label" or "unknown"."""
    sense: Sense


class Core(NamedTuple):
    cost: float
    end: int
    pieces: tuple[Piece, ...]


def read_core(lattice: Lattice, start: int, *, noun_expected: bool = True, labels: bool = True) -> Core:
    paths: dict[int, dict[int, Core]] = {start: {BARE: Core(0, start, ())}}
    best, best_rank = Core(0, start, ()), (float("inf"), 0, 0.0)
    while paths:
        at = min(paths)
        for state, path in paths.pop(at).items():
            ending = _ending_cost(lattice, at, state, noun_expected) if path.pieces else None
            if not labels and state == HEADED:
                ending = 0
            if ending is not None:
                # Of readings that are equally well understood, the longest wins.
                rank = (int(path.cost + ending), -at, path.cost + ending)
                if rank < best_rank:
                    best, best_rank = path._replace(cost=path.cost + ending), rank
            if path.cost > best_rank[0] + 1 or (
                path.pieces and lattice.pauses[at] == STOP and not _is_index(lattice, at)
            ):
                continue
            for cost, piece, after in _steps(lattice, at, state, path):
                reached = paths.setdefault(piece.end, {})
                if (labels or after != LABELLED) and (
                    after not in reached or path.cost + cost < reached[after].cost
                ):
                    reached[after] = Core(path.cost + cost, piece.end, (*path.pieces, piece))
    return best


def _continues(lattice: Lattice, at: int) -> bool:
    """Whether more modifiers follow "and": "the blue and white bottle"."""
    roles = lattice.roles[at].keys()
    return "modifier" in roles and roles.isdisjoint(STRUCTURE) and "name" not in roles


def _is_index(lattice: Lattice, at: int) -> bool:
    return (
        at < lattice.size
        and lattice.tokens[at].start == lattice.tokens[at - 1].end + 1
        and "number" in lattice.roles[at - 1]
    )


def _ending_cost(lattice: Lattice, at: int, state: int, noun_expected: bool) -> float | None:
    """What it costs to stop before this word, which stands for the cost of making sense of it afterwards."""
    here = lattice.roles[at]
    own = NO_NOUN * ((state == HEADED) != noun_expected) if state != LABELLED else UNKNOWN
    reach = max((end for end, sense in here.values() if sense.role in STRUCTURE), default=0)
    structural = reach and here.get("noun", (0,))[0] <= reach  # The "bar" of "bar stool" is no exception.
    joined = here.get("and") or here.get("or") or here.get("but")
    if joined and state == BARE and _continues(lattice, joined[0]):
        return None
    noun = here.get("noun") or here.get("name") or here.get("label")
    if lattice.pauses[at] or structural or (state == HEADED and not SMALL_WORDS.isdisjoint(here)):
        return own
    if noun and state == HEADED and "key" in here and "number" in lattice.roles[here["key"][0]]:
        return own
    if noun and ("setting" not in here or (noun[1].role == "noun" and noun[1].meaning.word.coined)):
        colour = here.get("modifier")
        is_goal = colour and colour[1].meaning.word.modifier_class == "colour"
        if not is_goal or (colour and colour[1].meaning.word.concept in _SHADES):
            plain = (
                ("verb" in here and "noun" not in here)
                or "filler" in here
                or "particle" in here
                or "viewing" in here
            )
            return own if plain else BEFORE_NOUN if state == HEADED else None
    if not _ASIDES.isdisjoint(here) or (state == HEADED and ("tag" in here or "key" in here)):
        return own
    if state != HEADED:
        return None
    return BEFORE_MODIFIER if here else BEFORE_UNKNOWN


def _steps(lattice: Lattice, at: int, state: int, path: Core) -> Iterator[tuple[float, Piece, int]]:
    here, paused = lattice.roles[at], bool(path.pieces and lattice.pauses[at])
    reach = max((end for end, sense in here.values() if sense.role in STRUCTURE), default=0)
    if state == HEADED:
        if not paused:
            yield from _handle(lattice, at)
        return
    if paused and (state == LABELLED or "name" in here or reach):
        return
    counted = any(each.role == "number" and each.sense.meaning > 1 for each in path.pieces[:3])
    counted &= not any(each.role == "portion" for each in path.pieces[:4])
    for end, sense in lattice.matches[at]:
        role, small = (
            sense.role,
            sense.role in SMALL_WORDS or sense.role in ("one", "ones", "number", "unit", "numbered"),
        )
        if end < reach or (end == reach and not (small or (sense.familiar and role != "label"))):
            continue
        cost = (FAMILIAR if sense.familiar else UNFAMILIAR) + RUN_TOGETHER * (sense.length != end - at)
        piece = Piece(at, end, role, sense)
        if role in ("modifier", "tag"):
            # A word's plain form comes first: "the cooler box" may be no comparison.
            is_graded = sense.form in ("comparative", "superlative")
            yield min(cost, 1.5) + SMALL_WORD * is_graded, piece, state
        elif role in ("noun", "name", "label"):
            cost += NAME_PIECE * (role == "label")
            unexpected = sense.form in (("singular", "either") if counted else ("plural",))
            yield cost + SMALL_WORD * unexpected, piece._replace(role="head"), HEADED
            yield cost + LABEL + (sense.form == "plural"), piece._replace(role="label"), LABELLED
        elif role in ("one", "ones"):
            yield 1.5 * SMALL_WORD, piece, HEADED
        elif role == "part" and path.pieces and path.pieces[-1].role in ("end", "plain") and not reach:
            yield SMALL_WORD, piece, state
        elif role in ("key", "unit"):
            beside = (lattice.roles[end].get("number"), path.pieces and path.pieces[-1].role == "number")
            if any(beside):
                yield 0, piece, state
        elif role == "numbered" and "number" in lattice.roles[end] and not path.pieces:
            yield (
                SMALL_WORD,
                Piece(at, lattice.roles[end]["number"][0], "label", lattice.roles[end]["number"][1]),
                state,
            )
        elif role == "number":
            yield 2 * SMALL_WORD, piece, state
        elif small and (end > reach or lattice.roles[end].keys().isdisjoint(DETERMINERS)):
            if not (end == reach and role in ("end", "plain") and not _leads_to_noun(lattice, end)):
                yield SMALL_WORD, piece, state
    if path.pieces and path.pieces[-1].role in ("modifier", "end"):
        for role in ("and", "or", "but"):
            joined = here.get(role)
            if joined and not lattice.roles[joined[0]].keys().isdisjoint(("modifier", "end")):
                if lattice.roles[joined[0]].keys().isdisjoint(DETERMINERS):
                    yield SMALL_WORD, Piece(at, joined[0], role, joined[1]), state
    if path.pieces and "rephrase" in here and path.pieces[-1].role != "modifier":
        yield SMALL_WORD, Piece(at, here["rephrase"][0], "filler", here["rephrase"][1]), state
    if at < lattice.size and not reach and (not here or _ASIDES.isdisjoint(here)):
        yield UNKNOWN, Piece(at, at + 1, "unknown", Sense("unknown")), BARE


def _leads_to_noun(lattice: Lattice, at: int) -> bool:
    return not lattice.pauses[at] and STRUCTURE.isdisjoint(lattice.roles[at])


def _is_numbered(lattice: Lattice, at: int) -> bool:
    """Whether "spot one" is Spot 1, unlike "the sand one"."""
    return (
        lattice.lexicon.is_word(lattice.tokens[at - 1].key + "1") or "definite" not in lattice.roles[at - 2]
    )


def _handle(lattice: Lattice, at: int) -> Iterator[tuple[float, Piece, int]]:
    """A number after the noun: "locker 7", "torch number two"."""
    here = lattice.roles[at]
    start = here["numbered"][0] if "numbered" in here else at
    number = lattice.roles[start].get("number")
    if number and "tag" not in here and not ("one" in here and start == at and not _is_numbered(lattice, at)):
        after = lattice.roles[number[0]]
        if "amount" not in after and (
            lattice.pauses[number[0]] or not after.keys() & {"of", "noun"} or after.keys() & {"particle"}
        ):
            yield SMALL_WORD, Piece(at, number[0], "label", number[1]), HEADED
