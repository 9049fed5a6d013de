"""Divides a text into its steps, where the scene chooses between rival ways to divide it."""

from collections.abc import Container

from whichone.listener.readings import persons
from whichone.meaning.tree import Party
from whichone.parsing import Readings
from whichone.scene.scene import IndexedScene


def clauses_in(
    scene: IndexedScene, text: str, speaker: Party, known_words: Container[str] = ()
) -> list[Readings]:
    """The readings of each step, in the order to carry them out. There is always at least one."""
    return [Readings.of(text, scene.lexicon, persons(scene, speaker), known_words)]
