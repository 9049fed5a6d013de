"""A text's times and amounts as clues."""

from whichone.listener.evidence.clues import Clue
from whichone.parsing.talk import SpokenWord
from whichone.scene.scene import IndexedScene


def quantity_clues(scene: IndexedScene, text: str, words: list[SpokenWord], within: int) -> list[Clue]:
    return []
