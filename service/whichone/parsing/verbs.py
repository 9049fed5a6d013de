"""The verbs of a language: what each does with its object, and what it prefers to act on."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple, cast

from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.utterance import Holding, Preference


class VerbKind(StrEnum):
    """Decides which roles a verb has. A value is the kind's name in meaning/data/commands.tsv."""

    ACT = "act"  # any verb that none of the others describes
    CHOOSE = "choose"  # take, click
    FIND = "find"  # may only draw attention to a landmark: find, look at
    WISH = "wish"  # says which object, and not what to do with it: want, mean
    HAVE = "have"
    PUT = "put"  # has a destination
    THROW = "throw"  # has a destination or a target
    GIVE = "give"  # has a recipient
    APPLY = "apply"  # has a target: use, aim
    TELL = "tell"  # has a topic
    SWITCH = "switch"  # has a goal such as "on" or "red"
    GO = "go"
    LIGHT = "light"  # its object is a room, and what is meant are the lights there
    NAME = "name"  # gives a nickname
    CALL = "call"  # gives a nickname, or rings somebody
    AVOID = "avoid"  # rules its object out
    SPARE = "spare"  # rules its object out of another command, or else is a command itself: keep, skip
    ASK = "ask"  # the opening of "what colour is the mug?"
    CHECK = "check"  # the opening of "is the mug red?"


CHOOSING = frozenset(
    {VerbKind.CHOOSE, VerbKind.FIND, VerbKind.WISH, VerbKind.HAVE, VerbKind.ASK, VerbKind.CHECK}
)
"""These only single something out."""
PLACING = frozenset({VerbKind.PUT, VerbKind.THROW})


class Verb(NamedTuple):
    concept: str
    kind: VerbKind
    prefers: Preference | None = None


@cache
def verbs() -> dict[str, Verb]:
    """By concept."""
    return {
        concept: Verb(
            concept,
            VerbKind(kind),
            Preference(cast(Holding, holding), state, has_state == "yes") if holding or state else None,
        )
        for concept, kind, holding, state, has_state in read_table("commands")
    }


def with_particles(verb: Verb, words: Iterable[str], particles: Iterable[str], language: str) -> Verb:
    """The verb that its particles make of it: "take" with "off" is no longer to take."""
    table, alone = _phrasal_verbs(language), frozenset(particles)
    is_neutral = verb.kind in (VerbKind.SWITCH, VerbKind.PUT)
    return table.get(alone.union(words)) or (table.get(alone) if is_neutral else None) or verb


@cache
def _phrasal_verbs(language: str) -> dict[frozenset[str], Verb]:
    rows = read_table(f"{language}/commands")
    return {frozenset(text.split()): verbs()[name] for name, _, cell in rows for text in split_cell(cell)}
