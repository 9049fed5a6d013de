"""Which objects a noun and its labels name, also where it is not word for word: "the kitchen lights"."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from whichone.contract.spelling import fold
from whichone.listener.confusions import near_misses
from whichone.listener.evidence.search import described
from whichone.meaning.masks import indices_of, mask_of, union_of
from whichone.meaning.quantities import Amount
from whichone.meaning.tree import Referent
from whichone.meaning.words import MODIFIER, NOUN, Word, coin
from whichone.scene.fields.base import Field
from whichone.scene.scene import IndexedScene

Way = Literal["word for word", "shortened", "loosely", "piece"]
"""A "piece" is a word of a name that does not say what the object is: the oven of "oven light"."""
_FIGURE = re.compile(r"-?\d+(\.\d+)?(e[+-]\d+)?", re.ASCII)
_INDEX = re.compile(r"\d{1,5}", re.ASCII)


class Naming(NamedTuple):
    objects: int
    way: Way
    unconfirmed: tuple[Word, ...] = ()
    """Labels that none of them has."""


def named(scene: IndexedScene, said: Referent, within: int, *, by_any_word: bool) -> Naming:
    """The objects that a phrase's noun and labels name.

    `by_any_word` is for an answer or an exception, where "the kitchen" may be the light in it.
    """
    labels = {word: labelled(scene, word) for word in said.labels}
    fallback = None
    for objects, way in _ways(scene, said, within, by_any_word=by_any_word):
        fallback = fallback or ((objects, way) if objects and way != "piece" else None)
        for mask in labels.values():
            objects &= mask
        if objects:
            # "The Continue button" is not "Continue with Passkey", if one is called just that.
            whole = scene.words.whole("".join(word.cue for word in labels)) if not said.plural else {}
            objects = (
                objects & union_of(each for key, each in whole.items() if scene.fields[key].kind == "name")
                or objects
            )
            return Naming(objects, "shortened" if labels and way == "piece" else way)
    objects, way = fallback or (0, "word for word")
    unconfirmed = []
    for word, mask in labels.items():
        unconfirmed += [] if objects & mask else [word]
        objects = objects & mask or objects
    return Naming(objects, way, tuple(unconfirmed))


def _ways(
    scene: IndexedScene, said: Referent, within: int, *, by_any_word: bool
) -> Iterator[tuple[int, Way]]:
    """What the noun may name, the most literal first."""
    head = said.head
    yield (scene.fit(head).possible if head else within) & within, "word for word"
    if head:
        word = head.term.word
        yield scene.names.shortened_to(word.cue) & within, "shortened"
        if by_any_word:
            yield labelled(scene, word) & within or described(scene, word.text, within), "shortened"
        if not _has_labels_as_values(scene, said, scene.fit(head).possible & within):
            # No room is loosely "the bathroom".
            yield near_misses(scene, head) & within & ~scene.containment.places, "loosely"
        yield (labelled(scene, word) if said.labels else scene.names.containing(word.cue)) & within, "piece"
        # A value of a key that is not known may or may not say what the object is: the risotto of a `dish`.
        holders = scene.words.holding(word.cue).items()
        unknown = (objects for key, objects in holders if _is_unknown_category(scene.fields[key]))
        yield 0 if said.labels else union_of(unknown) & within, "piece"


def _has_labels_as_values(scene: IndexedScene, said: Referent, objects: int) -> bool:
    """Whether a label is a word of some value of the objects, like the section of "the network switch"."""
    return any(union_of(scene.words.holding(word.cue).values()) & objects for word in said.labels)


def _is_unknown_category(field: Field) -> bool:
    return field.kind == "category" and not field.column.attribute.base


def labelled(scene: IndexedScene, word: Word) -> int:
    """The objects that have a word in their name, as a value, or as the name of where they are."""
    if is_number(word):
        return _numbered(scene, word)
    cue, containment = word.cue, scene.containment
    nouns, names = scene.cue_index.fit([NOUN + cue]).certain, scene.names.containing(cue)
    names |= scene.names.containing(fold(scene.setting.grammar.plural(word)))  # the "shadow cloak" of shadows
    inside = containment.at(cue) | containment.inside(nouns or names)
    return nouns | names | inside | scene.cue_index.stated(MODIFIER + cue)


def _numbered(scene: IndexedScene, word: Word) -> int:
    """The objects with a number in their name or as a value. Locker 13b is not locker 13."""
    number, cue = float(word.text), fold(word.text + word.tail)
    # Where parcels have numbers, parcel 7 is not the one that weighs 7 kg.
    amounts = 0 if word.tail else scene.board.fit([Amount(number, number)]).certain & ~_with_number(scene)
    in_name = scene.names.containing(cue) or scene.names.containing(f"0{cue}")  # "web two" for web-02
    return in_name | union_of(scene.words.whole(cue).values()) | amounts


def with_digits_joined(scene: IndexedScene, said: Referent) -> Referent:
    """Takes "parcel two one five" for parcel 215, if some object has that number."""
    numbers = [word for word in said.labels if word.text.isdecimal() and not word.tail]
    if len(numbers) < 2 or said.plural or "," in said.text:
        return said
    joined = coin("".join(word.text for word in numbers))
    others = (word for word in said.labels if word not in numbers)
    return replace(said, labels=(*others, joined)) if _numbered(scene, joined) else said


def _with_number(scene: IndexedScene) -> int:
    """The objects with a number in their name, or with a code."""
    codes = (mask_of(field.values) for field in scene.fields.values() if field.kind == "code")
    return scene.names.numbered | union_of(codes)


def index_among(scene: IndexedScene, label: Word, objects: int) -> int:
    """The place in the list that a number stands for, as in "torch-2" where torches have no numbers.

    Otherwise 0.
    """
    if label.tail or not _INDEX.fullmatch(label.text) or scene.names.numbered & objects:
        return 0
    numbering = (each for each in scene.fields.values() if each.kind in ("code", "amount"))
    codes = (each.values for each in numbering if not each.column.attribute.measure)
    indices = indices_of(objects)
    return 0 if any(index in numbers for numbers in codes for index in indices) else int(label.text)


def is_number(label: Word) -> bool:
    return bool(_FIGURE.fullmatch(label.text))


def names_a_room(scene: IndexedScene, label: Word) -> bool:
    """Whether it is one of the scene's rooms, floors or other named places."""
    return bool(labelled(scene, label) & scene.containment.places or scene.containment.at(label.cue))


def is_contradicted(scene: IndexedScene, label: Word, objects: int) -> bool:
    """Whether the scene plainly lacks what a label names: each object has another number, or another room."""
    if is_number(label):
        return not (label.concept or label.tail or objects & ~_with_number(scene))
    return scene.containment.is_place(label) and not objects & ~scene.containment.in_rooms
