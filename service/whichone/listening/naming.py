"""Which objects a noun and its labels name, also where it is not word for word: "the kitchen lights"."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from whichone.lang.vocabulary.amounts import unit_named
from whichone.listening.confusions import near_misses
from whichone.meaning.tree import Referent
from whichone.meaning.words import MODIFIER, NOUN, Word
from whichone.scene.masks import mask_of
from whichone.scene.scene import Scene

_FIGURE = re.compile(r"-?\d+(\.\d+)?(e[+-]\d+)?", re.ASCII)


class Naming(NamedTuple):
    objects: int
    way: Literal["word for word", "shortened", "loosely", "piece"]
    """A "piece" is a word of a name that does not say what the object is: the oven of "oven light"."""
    unconfirmed: tuple[Word, ...] = ()
    """Labels that none of them has."""


def named(scene: Scene, said: Referent, within: int, *, by_any_word: bool) -> Naming:
    """`by_any_word` is for an answer or an exception, where "the kitchen" may be the light in it."""
    ways = list(_ways(scene, said, within, by_any_word=by_any_word))
    labels = [labelled(scene, word) for word in said.labels]
    for naming in ways:
        objects = naming.objects
        for mask in labels:
            objects &= mask
        if objects:
            return naming._replace(
                objects=objects, way="shortened" if said.labels and naming.way == "piece" else naming.way
            )
    naming = next(
        (each for each in ways if each.objects and each.way in ("word for word", "shortened", "loosely")),
        Naming(0, "word for word"),
    )
    objects, unconfirmed = naming.objects, []
    for word, mask in zip(said.labels, labels, strict=True):
        if objects & mask:
            objects &= mask
        else:
            unconfirmed.append(word)
    return Naming(objects, naming.way, tuple(unconfirmed))


def _ways(scene: Scene, said: Referent, within: int, *, by_any_word: bool) -> Iterator[Naming]:
    head = said.head
    if head is None:
        yield Naming(within, "word for word")
        return
    word = head.term.word
    literal = scene.fit(head)[1] & within
    yield Naming(literal, "word for word")
    if literal and not said.labels:
        return
    yield Naming(scene.names.shortened_to(word.cue) & within, "shortened")
    if by_any_word:
        yield Naming(labelled(scene, word) & within, "shortened")
    yield Naming(near_misses(scene, head) & within, "loosely")
    yield Naming(
        (labelled(scene, word) if said.labels else scene.names.containing(word.cue)) & within, "piece"
    )


def is_figure(word: Word) -> bool:
    return _FIGURE.fullmatch(word.text) is not None


def labelled(scene: Scene, word: Word) -> int:
    """The objects that have a word in their name, as a value, or as the name of where they are."""
    if is_figure(word):
        return _numbered(scene, word)
    cue, whereabouts = word.cue, scene.whereabouts
    nouns, names = scene.hearing.fit([NOUN + cue])[0], scene.names.containing(cue)
    inside = whereabouts.at(cue) | whereabouts.inside(nouns or names)
    return nouns | names | inside | scene.hearing.stated(MODIFIER + cue) | scene.names.valued(cue)


def _numbered(scene: Scene, word: Word) -> int:
    number = float(word.text)
    unit, mask = unit_named(word.tail.strip(), scene.interpreter.language), 0
    for key, numbers in scene.numbers.items():
        own = scene.units.get(key)
        if word.concept in ("", key) and not (unit and own and own.dimension not in ("", unit.dimension)):
            wanted = own.from_base(unit.to_base(number)) if unit and own and own.dimension else number
            mask |= mask_of([index for index, value in numbers.items() if value == wanted])
    return mask if word.concept else mask | scene.names.containing(word.text) | scene.names.valued(word.cue)
