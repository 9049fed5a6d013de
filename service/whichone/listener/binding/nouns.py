"""Ties a phrase's pronoun, name and labels to objects."""

from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.listener.binding.labels import index_among, named
from whichone.listener.binding.phrase import BoundPhrase, Use, among
from whichone.meaning.tree import Referent, SelectorStep
from whichone.scene.scene import IndexedScene


def bind_noun(
    scene: IndexedScene, said: Referent, use: Use, within: int, notes: BoundPhrase
) -> tuple[Referent, int]:
    """The phrase that is left, and the objects that its noun fits."""
    notes.unknown += said.unknown
    objects, way, unconfirmed = named(scene, said, within, by_any_word=use in ("answer", "exception"))
    # The 2 of "all but 2" may be a count.
    may_be_index = len(unconfirmed) == 1 and (said.head or use != "exception")
    if may_be_index and (place := index_among(scene, unconfirmed[0], objects)):
        said, unconfirmed = replace(said, selector=(*said.selector, SelectorStep("order", place))), ()
    notes.unverified += [Referent(labels=(word,)) for word in unconfirmed]
    if use == "landmark" and said.other and scene.geometry is None and not said.exceptions:
        # Without places, nothing says which one "the other box" is not.
        notes.unverified.append(Referent(other=True))
    if use != "landmark" and way == "piece" and said.head:
        notes.guessed.append(said.head.term.word.text)  # "The oven" is no oven light.
    notes.is_loose |= way in ("loosely", "piece") and use != "object"
    if not said.labels and (way == "word for word" or (way == "loosely" and use == "object")):
        # The listener itself weighs an object's near misses, and reports them.
        return said if within == scene.everything else among(said, within), objects
    head = said.head if way == "word for word" else None
    return among(replace(said, head=head, labels=()), objects), objects


def tied(scene: IndexedScene, said: Referent, known: list[int]) -> tuple[Referent, int]:
    """The same for a pronoun or a pair's own name, whose words need not be true."""
    found = replace(said, antecedents=tuple(known), pronoun=None, unknown=())
    if not said.pronoun:
        head = said.head if said.head and scene.fit(said.head).possible else None
        true = tuple(each for each in said.properties if scene.fit(each).possible)
        found = replace(found, head=head, properties=true, labels=())
    return found, denote(scene, Referent(found.head, antecedents=found.antecedents)).possible
