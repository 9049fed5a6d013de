"""Divides a text into its steps, where the scene chooses between rival ways to divide it."""

from collections.abc import Container
from dataclasses import replace

from whichone.lang.vocabulary.relations import prepositions
from whichone.listener.heard import Heard, option_for
from whichone.listener.readings import choose_reading, persons
from whichone.meaning.tree import Party, Referent, Relation
from whichone.parsing.parser import Division, Readings, divisions
from whichone.parsing.verbs import VerbKind
from whichone.scene.scene import IndexedScene

ALREADY_THERE = 2.0
"""The cost of a step that would put an object where it is."""


def clauses_in(
    scene: IndexedScene,
    text: str,
    speaker: Party,
    known_words: Container[str] = (),
    *,
    is_answer: bool = False,
) -> list[Readings]:
    """The readings of each step, in the order to carry them out. There is always at least one.

    `is_answer` says that a question is open."""
    found = list(divisions(text, scene.lexicon, persons(scene, speaker), known_words, is_answer=is_answer))
    steps = (min(found, key=lambda each: _cost(scene, each)) if found[1:] else found[0]).steps
    return steps[1:] if steps[1:] and _only_sets_the_scene(scene, *steps[:2]) else steps


def _only_sets_the_scene(scene: IndexedScene, first: Readings, second: Readings) -> bool:
    """Whether the first step only has the hearer look at all that the second chooses among: "look at the
    blocks and take the blue block"."""
    looking, acting = first.plainest, second.plainest
    if not (first.kind == VerbKind.FIND and len(looking.phrases) == 1 and acting.phrases):
        return False
    group, chosen = looking.phrases[0].referent, acting.phrases[0].referent
    if looking.condition or looking.unplaced or not (group.plural and chosen.head):
        return False
    seen = option_for(scene, group)
    return seen.settled.is_literal and 0 < seen.fit.certain == scene.fit(chosen.head).possible


def _cost(scene: IndexedScene, division: Division) -> float:
    steps = [choose_reading(scene, each, _anything) for each in division.steps]
    return division.cost + sum(each.cost + ALREADY_THERE * _moves_nothing(scene, each) for each in steps)


def _anything(said: Referent) -> None:
    """Lets a pronoun stand for any object, since the steps before it are not resolved yet."""


def _moves_nothing(scene: IndexedScene, heard: Heard) -> bool:
    """Whether the step's object surely is at its destination already."""
    phrases = dict(heard.utterance.phrases)
    known = prepositions(scene.lexicon.grammar.language)
    preposition = known.get(heard.utterance.relations.get("destination", ""))
    if preposition is None or "object" not in phrases:
        return False
    said, there = phrases["object"], Relation(preposition, (phrases["destination"],))
    option = option_for(scene, replace(said, relations=(*said.relations, there)))
    return option.settled.is_literal and bool(option.fit.certain)
