"""Which sense a word has in one scene: a value, a measure, a place, or nothing that the scene can check."""

from dataclasses import replace

import numpy as np

from whichone.lang.selectors import ends
from whichone.lang.vocabulary.entries import concepts
from whichone.lang.vocabulary.terms import modifier_term
from whichone.listening.meanings import RELATIONS, SCALES, colour_meaning
from whichone.listening.naming import labelled
from whichone.meaning.tree import MIDDLE, Party, Property, Referent, Relation, Step, View
from whichone.meaning.words import MODIFIER, Word, coin
from whichone.parsing.draft import MEDIUM, STEPS
from whichone.parsing.phrasebook import place_term
from whichone.scene.masks import flags_of, indices_of
from whichone.scene.scene import Scene

# An object has one of each, so that a value of the class denies the others.
ONE_OF_EACH = frozenset({"colour", "size", "shape", "material", "pattern", "age"})
_HEIGHTS = {"high": STEPS["top"], "low": STEPS["bottom"]}
_ORDER_OF_SIZES = ("tiny", "small", MEDIUM, "large", "huge")
_ALIKE_IN_SIZE = {"tall": "large", "long": "large", "wide": "large", "short": "small", "narrow": "small"}
_END_OF_STEP = {step: end for end, step in STEPS.items()} | {
    Step("row", MIDDLE): "middle",
    STEPS["centre"]: "middle",
}
_NEEDS_NO_BOXES = frozenset(
    {
        "near",
        "next to",
        "at",
        "between",
        "left of",
        "right of",
        "in front of",
        "behind",
        "above",
        "below",
        "opposite",
    }
)


def _stated(scene: Scene, word: Word) -> int:
    return scene.hearing.fit([MODIFIER + word.cue])[0]


def _has_boxes(scene: Scene) -> bool:
    return scene.geometry is not None and bool(scene.geometry.halves.any())


def as_step(scene: Scene, said: Property, pool: int) -> Step | None:
    """ "The tall mug" is the tallest, where height is a number or shows in the boxes."""
    word = said.term.word
    if (
        said.term.slot != "modifier"
        or MODIFIER + word.cue in scene.hearing.sources
        or (said.hedged and word.modifier_class == "colour")
    ):
        return None
    if word.concept == MEDIUM:
        has_sizes = any(each.is_size for each in scene.scales.measures)
        return Step("measure", MIDDLE, adjective=word) if has_sizes else None
    if word.modifier_class == "size" and _sizes_stated(scene, pool) and not scene.numbers:
        return None
    step = Step("measure", adjective=word)
    return step if pool.bit_count() > 1 and usable(scene, step, after_line=False) else None


def _sizes_stated(scene: Scene, pool: int) -> bool:
    terms = scene.objects_by_term.items()
    return any(term.word.modifier_class == "size" and objects & pool for term, objects in terms)


def usable(scene: Scene, step: Step, *, after_line: bool) -> Step | None:
    """The step as this scene can take it. None where it has no such measure or place."""
    geometry = scene.geometry
    if step.axis == "order":
        # In a row, people count from the left.
        return Step("across", step.place, step.from_high) if after_line and geometry else step
    if step.adjective is None:
        has_distances = any(scene.interpreter.attribute(key).concept == "distance" for key in scene.numbers)
        return step if geometry or (step.axis == "distance" and has_distances and not step.origin) else None
    if step.place == MIDDLE or scene.scales.named_by(step.adjective):
        return step
    concept = step.adjective.concept
    if concept in _HEIGHTS and geometry:
        height = _HEIGHTS[concept]
        return replace(height, place=step.place, from_high=height.from_high != step.from_high)
    if concept in ("dark", "light"):
        return step if scene.measured_colours is not None else None
    return step if concept in SCALES and _has_boxes(scene) else None


def as_values(scene: Scene, step: Step, pool: int) -> int:
    """The objects whose own values or names say what a step says: `side: north`, `size: small`."""
    if step.adjective and not any(each.key in scene.numbers for each in scene.scales.measures):
        return _by_stated_degree(scene, step, step.adjective, pool)
    end = _END_OF_STEP.get(replace(step, view=None))
    if end is None or (scene.geometry and step.axis not in ("east", "north")):
        return 0
    language, found = scene.interpreter.language, 0
    for place in (f"place {end}", *([f"direction {end}"] if step.axis in ("east", "north") else [])):
        if term := place_term(place, language):
            found |= scene.fit(Property(term))[0]
    words = ends(language).get(end)
    for text in {end, *(words.extreme + words.of_two + words.side if words else ())}:
        found |= scene.names.containing(coin(text).cue)
    return found & pool


def _by_stated_degree(scene: Scene, step: Step, adjective: Word, pool: int) -> int:
    """ "The larger" of a small and a medium-sized one; "the least dirty" of a dirty and a clean one."""
    concept = _ALIKE_IN_SIZE.get(adjective.concept, adjective.concept)
    if step.place != 1:
        return 0
    if (concept in _ORDER_OF_SIZES and not _stated(scene, adjective) & pool) or (
        concept == adjective.concept and concept in _ORDER_OF_SIZES
    ):
        rising = (_ORDER_OF_SIZES.index(concept) > _ORDER_OF_SIZES.index(MEDIUM)) != step.from_high
        by_size = dict.fromkeys(_ORDER_OF_SIZES[:: -1 if rising else 1], 0)
        for term, objects in scene.objects_by_term.items():
            if term.slot == "modifier" and term.word.concept in by_size:
                by_size[term.word.concept] |= objects & pool
        found = next(filter(None, by_size.values()), 0)
        if found:
            return found
    stated = _stated(scene, adjective) & pool
    return pool & ~stated if step.from_high and stated else stated


def in_other_words(scene: Scene, said: Property) -> int:
    """A modifier may be a word of a name, "tall" may be "large", and iron is grey."""
    word, lexicon = said.term.word, scene.interpreter.lexicon
    if said.term.slot == "part":
        return scene.names.containing(word.cue) if not said.term.modifiers else 0
    found = scene.names.containing(word.cue) if said.term.slot == "modifier" else 0
    if alike := _ALIKE_IN_SIZE.get(word.concept):
        found |= _stated(scene, lexicon.word("modifiers", alike))
    return found


def silent_on(scene: Scene, said: Property, pool: int) -> int:
    """The objects of which the scene says nothing either way."""
    word, sources = said.term.word, scene.hearing.sources
    if said.term.slot == "modifier" and word.modifier_class in ONE_OF_EACH:
        for term, objects in scene.objects_by_term.items():
            if (
                any(each.modifier_class == word.modifier_class for each in (term.word, *term.modifiers))
                and term.slot != "part"
            ):
                pool &= ~objects
        return pool
    if said.term.said[-1] in sources:
        return 0
    if said.term.slot == "modifier":
        opposite = scene.interpreter.opposite(modifier_term(word))
        return pool & ~scene.hearing.fit(opposite.said)[0] if opposite else pool
    for term, objects in scene.objects_by_term.items():
        same_phrase = term.slot == "phrase" and term.pattern.split()[:1] == said.term.pattern.split()[:1]
        if said.term.slot == term.slot == "part" and objects & pool:
            return 0  # Where parts are given, one that is not given is not there.
        pool &= ~objects if said.term.slot == "phrase" and same_phrase else -1
    return pool


def is_visible(said: Property) -> bool:
    """Anyone can see that a chest is wooden, but "the enchanted key" is not simply the only key."""
    word = said.term.word
    known = concepts("modifiers").get(word.concept)
    if said.term.slot != "modifier" or known is None:
        return True
    return word.modifier_class != "origin" and "magic" not in (word.concept, *known.kinds)


def is_measured_colour(scene: Scene, said: Property, pool: int) -> bool:
    colours = scene.measured_colours
    if colours is None or said.term.slot != "modifier" or not colour_meaning(said.term.word):
        return False
    return not np.isnan(colours[flags_of(pool, scene.size), 0]).any()


def index_among(scene: Scene, label: Word, objects: int) -> int:
    """The 2 of "torch-2", where the torches have no numbers of their own; or 0."""
    if not (label.text.isascii() and label.text.isdigit() and not label.concept):
        return 0
    indices = indices_of(objects)
    codes = (
        numbers for key, numbers in scene.numbers.items() if not scene.interpreter.attribute(key).measure
    )
    has_own = (
        any(index in numbers for numbers in codes for index in indices) or scene.names.numbered & objects
    )
    return 0 if has_own else int(label.text)


def is_a_name(scene: Scene, label: Word) -> bool:
    """Whether the scene tells objects apart by this kind of word, so that a wrong one is a contradiction."""
    is_room = bool(labelled(scene, label) & scene.whereabouts.places) or bool(scene.whereabouts.at(label.cue))
    return (label.text[:1].isdigit() and scene.geometry is None) or is_room or scene.geometry is None


def has_owners(scene: Scene) -> bool:
    return any(term.owner for term in scene.terms.values())


def from_party(said: Relation, party: Party) -> Step | None:
    """ "Near me" is the nearest to me, and "to the left of you" on your left."""
    concept = said.preposition.concept
    if concept in ("left of", "right of") and not said.negated:
        return Step("across", from_high=concept == "right of", view=View(party))
    if concept in ("near", "next to", "at", "in front of", "opposite"):
        return Step(
            "distance", from_high=said.negated != (concept == "opposite"), origin=Referent(party=party)
        )
    return None


def is_stated(scene: Scene, said: Relation) -> bool:
    """Whether the scene gives relations of this kind itself."""
    if "relations" not in scene.inventory.structured:
        return False
    return scene.relations.states(said.preposition)


def can_check(scene: Scene, said: Relation) -> bool:
    concept = said.preposition.concept
    if concept == "of" and said.landmarks[0].party:
        return False
    if is_stated(scene, said) or vars(scene.setting.options).get("absent") == "unknown":
        return True
    if scene.geometry is None:
        return False
    if concept in ("in front of", "behind") and not scene.geometry.has_depth:
        return False
    return concept in (RELATIONS if _has_boxes(scene) else _NEEDS_NO_BOXES)
