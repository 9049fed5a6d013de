"""Matches what is said of a person's parts with the little that a scene gives of them.

People say more of a part than a scene gives: "a long white beard", where it has only `hasBeard`.
"""

from whichone.lang.vocabulary.terms import part_term
from whichone.listener.graded.meanings import shade_of
from whichone.meaning.tree import Property
from whichone.meaning.words import Word
from whichone.scene.scene import IndexedScene

_HAIRY = frozenset({"hair", "beard", "moustache"})


def roughly(scene: IndexedScene, said: Property, pool: int) -> int:
    """The objects that have the part, and of which the scene denies nothing that was said of it."""
    term = said.term
    if term.slot != "part" or not term.modifiers:
        return 0
    found = _with(scene, term.word) & pool
    for modifier in term.modifiers:
        given = _described(scene, term.word, modifier.modifier_class)
        found &= _with(scene, term.word, modifier) | _of_its_shade(scene, term.word, modifier) | ~given
        if term.word.concept in _HAIRY:  # A beard is about as light as the hair.
            hair = scene.interpreter.lexicon.word("nouns", "hair")
            found = found & _of_its_shade(scene, hair, modifier) or found
    return found


def stated_lacking(scene: IndexedScene, said: Property) -> int:
    """The objects of which the scene denies a part outright: a man with `hasHair: false` is bald, though he
    has a hair colour.
    """
    found = 0
    for term, objects in scene.objects_by_term.items() if said.negated and said.term.slot == "part" else ():
        found |= objects if term.truth is False and term.said == said.term.said else 0
    return found


def _with(scene: IndexedScene, part: Word, *modifiers: Word) -> int:
    return scene.fit(Property(part_term(modifiers, part, scene.interpreter.language))).possible


def _of_its_shade(scene: IndexedScene, part: Word, colour: Word) -> int:
    """The objects whose part has the shade of a colour: light hair, for "white hair"."""
    shade = shade_of(colour)
    return _with(scene, part, scene.interpreter.lexicon.word("modifiers", shade)) if shade else 0


def _described(scene: IndexedScene, part: Word, modifier_class: str) -> int:
    """The objects whose part is given a value of this class."""
    found = 0
    for term, objects in scene.objects_by_term.items():
        if term.slot == "part" and term.word.cue == part.cue:
            found |= objects if any(each.modifier_class == modifier_class for each in term.modifiers) else 0
    return found
