"""Ties a phrase's pronoun, name and labels to objects."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.lang.vocabulary.entries import concepts
from whichone.listener.binding import values
from whichone.listener.binding.labels import index_among, is_contradicted, named, with_digits_joined
from whichone.listener.binding.phrase import BoundPhrase, Use, among
from whichone.listener.confusions import more_general
from whichone.meaning.tree import Referent, SelectorStep
from whichone.meaning.words import Word
from whichone.scene.fields.groups import group
from whichone.scene.scene import IndexedScene


def bind_noun(
    scene: IndexedScene, said: Referent, use: Use, within: int, notes: BoundPhrase
) -> tuple[Referent, int]:
    """The phrase that is left, and the objects that its noun fits."""
    said = with_digits_joined(scene, said)
    objects, way, unconfirmed = named(scene, said, within, by_any_word=use in ("answer", "exception"))
    # The 2 of "all but 2" may be a count.
    may_be_index = len(unconfirmed) == 1 and (said.head or use != "exception")
    if may_be_index and (place := index_among(scene, unconfirmed[0], objects)):
        said, unconfirmed = replace(said, selector=(*said.selector, SelectorStep("order", place))), ()
    with_noun, objects = objects, _by_values(scene, said, unconfirmed, objects, use, notes)
    if use == "landmark" and said.other and scene.geometry is None and not said.exceptions:
        # Without places, nothing says which one "the other box" is not.
        notes.unverified.append(Referent(other=True))
    if use != "landmark" and said.head and (way == "piece" or _is_another_s(scene, said, objects)):
        notes.guessed.append(said.head.term.word.text)  # "The oven" is no oven light.
    if use == "object" and way == "loosely" and said.head and _says_more(scene, said, objects):
        notes.unverified.append(Referent(said.head))
    notes.is_loose |= way in ("loosely", "piece") and use != "object"
    if (
        not said.labels
        and objects == with_noun
        and (way == "word for word" or (way == "loosely" and use == "object"))
    ):
        # The listener itself weighs an object's near misses, and reports them.
        return said if within == scene.everything else among(said, within), objects
    head = said.head if way == "word for word" else None
    return among(replace(said, head=head, labels=()), objects), objects


def _is_another_s(scene: IndexedScene, said: Referent, objects: int) -> bool:
    """Whether a bare word for a person fits only by a name that says whose they are: Lena's dad."""
    if not (said.head and objects) or objects & ~scene.names.possessed or said.labels or said.relations:
        return False
    concept = said.head.term.word.concept
    is_person = (
        concept in concepts("nouns") and "person" in scene.interpreter.lexicon.word("nouns", concept).kinds
    )
    return is_person and not scene.names.exactly(said.head.term)


def _says_more(scene: IndexedScene, said: Referent, objects: int) -> bool:
    """Whether the noun is narrower than the objects' own. That a person is a man is there for all to see."""
    if said.head is None or said.labels or said.head.term.word.concept in group("general person"):
        return False
    return not objects & ~more_general(scene, said.head)


def _by_values(
    scene: IndexedScene, said: Referent, labels: Sequence[Word], objects: int, use: Use, notes: BoundPhrase
) -> int:
    """Narrows the objects by the labels that are in no name, and by the words unknown to the parser."""
    for word in labels:
        found = values.narrowed(scene, word.text + word.tail, objects, notes)
        if not found and is_contradicted(scene, word, objects):
            return 0
        notes.unverified += [] if found else [Referent(labels=(word,))]
        objects = found or objects
    # A word of its prose does not say what an object is.
    has_noun = said.head or said.labels or use == "answer"
    for text in said.unknown:
        found = values.narrowed(scene, text, objects, notes) if has_noun else 0
        notes.unknown += [] if found else [text]
        objects = found or objects
    return objects


def tied(scene: IndexedScene, said: Referent, known: list[int]) -> tuple[Referent, int]:
    """Ties a pronoun or a pair's own name to the objects `known`. The name's words need not be true."""
    found = replace(said, antecedents=tuple(known), pronoun=None, unknown=())
    if not said.pronoun:
        head = said.head if said.head and scene.fit(said.head).possible else None
        true = tuple(each for each in said.properties if scene.fit(each).possible)
        found = replace(found, head=head, properties=true, labels=())
    return found, denote(scene, Referent(found.head, antecedents=found.antecedents)).possible
