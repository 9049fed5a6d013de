"""What can be done with a scene's objects: who holds them, how many they are, and which state they are in."""

from whichone.lang.vocabulary.terms import modifier_term
from whichone.listener.binding.relations import owned
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tables import rows_by_name, split_cell
from whichone.meaning.tree import Party, Referent
from whichone.meaning.utterance import Preference
from whichone.scene.scene import IndexedScene


def concepts_that_are(name: str) -> tuple[str, ...]:
    """The concepts of one row of meaning/data/handling.tsv. A state without a row has none."""
    return split_cell(rows_by_name("handling").get(name, ("",))[0])


def objects_that_are(scene: IndexedScene, name: str) -> int:
    """The objects of any of one row's nouns."""
    found = 0
    for concept in concepts_that_are(name):
        found |= scene.of_kind(concept)
    return found


def held(scene: IndexedScene) -> int | None:
    """What whoever carries out the commands has. None where the scene says nothing of that party."""
    doer: Party = "agent" if scene.has_agent else "viewer"
    if doer not in scene.parties:
        return scene.owners.owned_by.get(doer)
    return owned(scene, Referent(party=doer), 1 << scene.parties[doer])


def loose(scene: IndexedScene, *, is_portable: bool = False) -> int:
    """What neither the doer nor any being in the scene has. With `is_portable`, only what one could pick
    up."""
    beings = scene.sexes.living & ~mask_of(scene.parties.values())
    taken = (held(scene) or 0) | owned(scene, Referent(), beings)
    return scene.everything & ~(taken | fixed_objects(scene) if is_portable else taken)


def fixed_objects(scene: IndexedScene) -> int:
    """Beings, places and furnishings, and all that is shut away."""
    fixed = scene.sexes.living | scene.containment.places | mask_of(scene.parties.values())
    fixed |= objects_that_are(scene, "fixed")
    closed = in_wrong_state(scene, Preference(state="open", has_state=True))
    return fixed | (scene.containment.inside(closed) & ~scene.containment.placed_on(closed))


def in_wrong_state(scene: IndexedScene, prefers: Preference) -> int:
    """The objects that the scene says are not in the state that a verb needs."""
    having, lacking = _recorded(scene, prefers.state)
    return lacking if prefers.has_state else having


def able_to_be(scene: IndexedScene, state: str) -> int:
    """The objects that can be in a state or out of it: by their noun, or because the scene says which."""
    if state in concepts_that_are("of beings"):
        return scene.sexes.living
    having, lacking = _recorded(scene, state)
    return having | lacking | objects_that_are(scene, state)


def changed_by_all(scene: IndexedScene, state: str) -> int:
    """What "turn everything off" or "open everything" acts on."""
    return (~fixed_objects(scene) | able_to_be(scene, state)) & ~objects_that_are(scene, "passive")


def fittings_for(scene: IndexedScene, state: str) -> int:
    """The objects that put something else in a state and go by its name, as a lock called Front door does."""
    fittings = objects_that_are(scene, "fitting") if state else 0
    return fittings and fittings & able_to_be(scene, state)


def _recorded(scene: IndexedScene, state: str) -> tuple[int, int]:
    """The objects whose own values put them in a state, and those whose values put them out of it."""
    term = modifier_term(scene.interpreter.lexicon.word("modifiers", state))
    opposite = scene.interpreter.opposite(term)
    having = lacking = 0
    for each, objects in scene.objects_by_term.items():
        is_state = term.said[0] in each.heard
        if is_state or (opposite and opposite.said[0] in each.heard):
            is_in_state = is_state == (each.truth is not False)
            having, lacking = (having | objects, lacking) if is_in_state else (having, lacking | objects)
    return having, lacking


def stock(scene: IndexedScene, objects: int) -> int:
    """How many things the objects are, with a stack counting for all that it holds."""
    if not scene.quantities:
        return objects.bit_count()
    return int(sum(scene.quantities.get(index, 1) for index in indices_of(objects)))


def kinds_of(scene: IndexedScene, index: int) -> frozenset[str]:
    """The concept of an object's noun, and the broader ones."""
    noun = next(iter(scene.kind_behind_name(index)), scene.read(index)[0])
    return noun.term.word.kinds - {"thing"}
