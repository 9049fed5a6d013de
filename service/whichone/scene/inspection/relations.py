"""Each object's relations: those stated, and what its box is on or in."""

from whichone.contract.inspection import ReadRelation
from whichone.lang.vocabulary.relations import prepositions
from whichone.meaning.words import Preposition
from whichone.scene.relations import EXCLUSIVE, SPATIAL
from whichone.scene.scene import IndexedScene

ABOUT_PLACES = SPATIAL | EXCLUSIVE | {"around", "opposite"}


def read_relations(scene: IndexedScene) -> list[list[ReadRelation]]:
    known = prepositions(scene.interpreter.language)
    spatial_cues = {known[concept].cue for concept in ABOUT_PLACES}

    def relation(preposition: Preposition, landmark: int, stated: str | None) -> ReadRelation:
        return ReadRelation(
            concept=preposition.concept,
            text=preposition.text,
            object=scene.ids[landmark],
            stated=stated,
            spatial=not spatial_cues.isdisjoint(preposition.cues),
        )

    edges = scene.relations.stated
    found = [[relation(*edge) for edge in edges.get(index, ())] for index in range(scene.size)]
    layout = scene.space.layout
    for concept in sorted(EXCLUSIVE, reverse=True):
        shown = known[concept]
        for index, landmark in layout.stacked(concept) if layout else ():
            if not any(shown.cue in edge.preposition.cues for edge in edges.get(index, ())):
                found[index].append(relation(shown, landmark, None))
    return found
