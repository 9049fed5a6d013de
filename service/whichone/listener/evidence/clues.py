"""Finds the clues in a text: the runs of words that some objects have in a value."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from whichone.listener.evidence.lookup import holders_of, kind_of
from whichone.listener.evidence.prepositions import fields_after
from whichone.meaning.masks import union_of
from whichone.parsing.talk import SpokenWord, Use
from whichone.scene.scene import IndexedScene
from whichone.scene.word_index import ByKey, by_key

LONGEST_RUN = 16
_MAY_TELL = (Use.CONTENT, Use.TALK, Use.RANKING)


class Clue(NamedTuple):
    """The words from `start` up to `end`, with the objects that they fit."""

    start: int
    end: int
    holders: ByKey
    whole: int = 0
    """The holders of which the words are a whole value."""
    kind: str = ""
    """For a time or an amount, which. Otherwise each key of `holders` has its own kind."""
    is_telling: bool = True
    """False for a word that is as likely to be part of the conversation: "found", "nice"."""
    is_denied: bool = False

    @property
    def objects(self) -> int:
        return union_of(self.holders.values())

    def kinds(self, scene: IndexedScene) -> dict[str, int]:
        """The holders by the kind of field."""
        found: dict[str, int] = {}
        for key, objects in self.holders.items():
            kind = self.kind or kind_of(scene, key)
            found[kind] = found.get(kind, 0) | objects
        return found


def find_clues(
    scene: IndexedScene, words: Sequence[SpokenWord], quantities: Sequence[Clue] = ()
) -> list[Clue]:
    """The clues from left to right, each as long as it can be.

    `quantities` are the text's times and amounts.
    """
    keys = [word.key for word in words]
    measured = {each.start: each for each in quantities}
    found, at = [], 0
    while at < len(words):
        quantity = measured.get(at)
        # The "at 1" of "at 1 Addington Street" is no time.
        inside = range(at + 1, quantity.end) if quantity else ()
        if quantity and any(_whole(scene, words, each)[0] > quantity.end for each in inside):
            quantity = None
        clue = _either(_in_values(scene, words, keys, at), quantity)
        if clue is None:
            at += 1
            continue
        found.append(clue)
        at = clue.end
    return list(_with_denials(scene, words, found))


def _either(in_values: Clue | None, quantity: Clue | None) -> Clue | None:
    """The longer of two clues, or both in one: "Friday" may be a day and a word of a title."""
    if not (in_values and quantity):
        return in_values or quantity
    if in_values.end != quantity.end:
        return max(in_values, quantity, key=lambda each: each.end)
    if quantity.kind == "number" and in_values.whole:
        return in_values
    return quantity._replace(holders={"": quantity.objects | in_values.objects * in_values.is_telling})


def _in_values(scene: IndexedScene, words: Sequence[SpokenWord], keys: list[str], at: int) -> Clue | None:
    """The longest whole value or piece of a value that begins here."""
    word = words[at]
    end, holders = _piece(scene, words, keys, at) if word.use in _MAY_TELL else (at, {})
    whole_end, whole = _whole(scene, words, at)
    if whole and whole_end >= end:
        inside = holders if whole_end == end else _run(scene, keys[at:whole_end])
        end, holders = whole_end, {key: inside.get(key, 0) | whole.get(key, 0) for key in {*inside, *whole}}
    else:
        whole = {}
    if not holders:
        return None
    holders = fields_after(scene, words, at, holders)
    exact = union_of(whole.get(key, 0) & objects for key, objects in holders.items())
    is_plain = word.use != Use.CONTENT or word.is_count or word.key in scene.words.keys_by_word
    is_telling = end - at > 1 or word.is_capitalised or not is_plain
    return Clue(at, end, holders, exact, is_telling=is_telling or bool(exact))


def _piece(scene: IndexedScene, words: Sequence[SpokenWord], keys: list[str], at: int) -> tuple[int, ByKey]:
    """The end and the holders of the longest piece of a value that begins here.

    It does not end with a small word.
    """
    runs = scene.words.longest_run(keys[at : at + LONGEST_RUN]) if keys[at] in scene.words else []
    for length in range(len(runs), 1, -1):
        if words[at + length - 1].use == Use.CONTENT:
            return at + length, by_key(runs[length - 1])
    return at + 1, holders_of(scene, keys[at])


def _run(scene: IndexedScene, keys: list[str]) -> ByKey:
    runs = scene.words.longest_run(keys)
    return by_key(runs[-1]) if len(runs) == len(keys) else {}


def _whole(scene: IndexedScene, words: Sequence[SpokenWord], at: int) -> tuple[int, ByKey]:
    """The end and the holders of the longest whole value that begins here.

    One of small words alone, such as the film "Us", needs its capital.
    """
    found: tuple[int, ByKey] = at, {}
    joined, stands_out = "", False
    for end, word in enumerate(words[at : at + LONGEST_RUN], at + 1):
        joined += word.key
        if not scene.words.may_begin_whole(joined):
            break
        stands_out |= word.use in _MAY_TELL or (word.is_capitalised and len(joined) > 1)
        if stands_out and (holders := scene.words.whole(joined)):
            found = end, holders
    return found


def _with_denials(scene: IndexedScene, words: Sequence[SpokenWord], clues: list[Clue]) -> Iterator[Clue]:
    """Marks the clues that are denied.

    A denial reaches to the next pause. Two with no clue between them cancel out. "Not the red mug" is another
    mug, so a noun is denied only if it stands alone.
    """
    at, is_denied = 0, False
    for number, clue in enumerate(clues):
        stretch = words[clue.start].stretch
        before = (word.use for word in words[at : clue.start] if word.stretch == stretch)
        denials = sum(use == Use.DENIAL for use, _ in groupby(before))
        is_denied = denials % 2 == 1 if denials else is_denied and words[at - 1].stretch == stretch
        at = clue.end
        beside = clues[max(number - 1, 0) : number + 2] if is_denied and "noun" in clue.kinds(scene) else []
        is_qualified = any(
            each.is_telling and words[each.start].stretch == stretch and "noun" not in each.kinds(scene)
            for each in beside
        )
        yield clue._replace(is_denied=True) if is_denied and not is_qualified else clue
