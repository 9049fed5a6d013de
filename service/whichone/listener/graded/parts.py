"""Which parts of a phrase hold by degrees in a scene: its places, sizes and measured colours."""

from dataclasses import dataclass, replace

from whichone.lang.vocabulary.furnishings import is_kind_of, is_worn
from whichone.listener.binding import modifiers
from whichone.listener.binding.binder import bind
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.binding.relations import is_stated
from whichone.listener.graded.meanings import RELATIONS, SCALES, SHOWN_BY_A_BOX, SURFACES, colour_meaning
from whichone.meaning.tree import MIDDLE, Property, Referent, Relation, SelectorStep, View
from whichone.scene.scene import IndexedScene

_ADJOINING = ("on", "against", "near", "at", "next to", "touching")
_TOGETHER = (*_ADJOINING, "in", "with", "of")
_DEPTHS = {"in front of": "before something", "behind": "behind something"}
_UNSEEN_LANDMARK = {"with": "with something", "on": "on something"}


@dataclass(frozen=True, slots=True)
class Hint:
    """What an unverified phrase still suggests."""

    said: str | Relation | SelectorStep
    """A scale, as what is "on the floor" is low; or the place of a landmark that the scene lacks, as the man
    "in a hat on the left" is on the left."""
    negated: bool = False


Part = Property | Relation | SelectorStep | Referent | Hint
"""A referent here is an exception."""


def split(scene: IndexedScene, said: Referent, pool: int) -> tuple[Referent, list[Part]]:
    """Divides a phrase into what is simply so or not, and the parts that hold by degrees."""
    if scene.geometry is None and scene.measured_colours is None:
        return said, []
    parts: list[Part] = [each for each in said.properties if modifiers.is_measured_colour(scene, each, pool)]
    steps = [each for each in said.selector if _is_graded(scene, each)]
    if len(steps) == len(said.selector):  # "The heaviest near the door" needs to know which are near it.
        parts += [each for each in said.relations if _is_spatial(scene, each)]
    parts += [*steps, *(each for each in said.exceptions if split(scene, each, pool)[1])]
    if not parts:
        return said, []
    plain = replace(
        said,
        properties=tuple(each for each in said.properties if each not in parts),
        relations=tuple(each for each in said.relations if each not in parts),
        selector=tuple(each for each in said.selector if each not in parts),
        exceptions=tuple(each for each in said.exceptions if each not in parts),
    )
    return plain, parts


def suggested_by(scene: IndexedScene, phrase: BoundPhrase) -> list[Part]:
    """What the words that could not be checked say of where the object is, and how large."""
    if scene.geometry is None:
        return []
    head = phrase.said.head
    is_child = head and is_kind_of(head.term.word.concept, ["child"]) and not scene.fit(head).possible
    looks = (each for part in phrase.unverified for each in part.properties if not each.negated)
    shown = ["child"] * bool(is_child) + [SHOWN_BY_A_BOX.get(each.term.word.concept) for each in looks]
    return [
        *(Hint(each) for each in dict.fromkeys(shown) if each and scene.geometry.boxed.any()),
        *hints(scene, phrase.unverified),
    ]


def hints(scene: IndexedScene, unverified: list[Referent]) -> list[Part]:
    """What the relations that could not be checked say of where the object is."""
    if scene.geometry is None:
        return []
    found: list[Part] = []
    for said in (each for part in unverified for each in part.relations):
        meaning = backdrop_meaning(said) or _UNSEEN_LANDMARK.get(said.preposition.concept)
        if meaning and scene.geometry.has_depth:
            found.append(Hint(meaning, said.negated))
        if said.preposition.concept in _DEPTHS and scene.geometry.is_picture and scene.geometry.boxed.any():
            found.append(Hint(_DEPTHS[said.preposition.concept], said.negated))
        if not said.negated and RELATIONS.get(said.preposition.concept) in _TOGETHER:
            found += _place_of(scene, said)
    return found


def _place_of(scene: IndexedScene, said: Relation) -> list[Part]:
    """The parts that place a landmark which the scene lacks."""
    landmark = said.landmarks[0]
    is_own = is_worn(landmark.head) or (landmark.head is None and said.preposition.concept in ("in", "with"))
    # "Her left arm" is a side of her, and only a place after the noun is one in the scene.
    is_own_side = is_own and not landmark.comparative and not landmark.properties
    places = tuple(each for each in landmark.selector if each.adjective is None and not is_own_side)
    if not (places or landmark.relations):
        return []
    bound = bind(scene, Referent(relations=landmark.relations, selector=places))
    parts = split(scene, bound.referent, scene.everything)[1]
    # What someone wears is just where they are.
    if landmark.head and not is_worn(landmark.head):
        parts = [Hint(each) for each in parts if isinstance(each, Relation | SelectorStep)]
    return [*parts, *hints(scene, bound.unverified)]


def backdrop_meaning(said: Relation) -> str | None:
    """The meaning of "on the floor" or "against the wall", which lie all around."""
    head = said.landmarks[0].head
    return (
        SURFACES.get(head.term.word.concept)
        if head and RELATIONS.get(said.preposition.concept) in _ADJOINING
        else None
    )


def alone(part: Property | Relation | SelectorStep | Referent, view: View | None) -> Referent:
    """The phrase that says just this part."""
    if isinstance(part, Property):
        return Referent(properties=(part,))
    if isinstance(part, Relation):
        return Referent(relations=(part,), view=view)
    return (
        Referent(selector=(part,), view=view)
        if isinstance(part, SelectorStep)
        else Referent(exceptions=(part,))
    )


def _is_spatial(scene: IndexedScene, said: Relation) -> bool:
    is_known = said.preposition.concept in RELATIONS and not any(each.party for each in said.landmarks)
    return scene.geometry is not None and is_known and not is_stated(scene, said)


def _is_graded(scene: IndexedScene, step: SelectorStep) -> bool:
    if step.adjective is None:
        return scene.geometry is not None and step.axis != "order"
    if step.place == MIDDLE or modifiers.is_in_numbers(scene, step.adjective):
        return False
    if colour_meaning(step.adjective):
        return scene.measured_colours is not None
    return step.adjective.concept in SCALES and scene.geometry is not None
