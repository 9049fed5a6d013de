"""The lists of concepts in meaning/data/handling.tsv."""

from whichone.meaning.tables import rows_by_name, split_cell
from whichone.scene.scene import IndexedScene


def concepts_that_are(name: str) -> tuple[str, ...]:
    """The concepts of one row. A state without a row has none."""
    return split_cell(rows_by_name("handling").get(name, ("",))[0])


def objects_that_are(scene: IndexedScene, name: str) -> int:
    """The objects of any of one row's nouns."""
    found = 0
    for concept in concepts_that_are(name):
        found |= scene.of_kind(concept)
    return found
