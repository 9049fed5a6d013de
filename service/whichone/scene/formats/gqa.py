"""GQA's scene graphs: a file of them by image id, or a single one."""

from typing import Any

from pydantic import RootModel

from whichone.contract import limits
from whichone.contract.spelling import fold
from whichone.lang.vocabulary.entries import concepts, senses
from whichone.scene.formats.base import Hints, Record, Scenes, first_item, has_keys

ONE_VALUED = ("colour", "size", "shape", "material", "pattern")


class GraphRelation(Record):
    name: str
    object: str


class GraphObject(Record):
    name: str
    x: float
    y: float
    w: float
    h: float
    attributes: tuple[str, ...] = ()
    relations: tuple[GraphRelation, ...] = ()


class Graph(Record):
    objects: dict[str, GraphObject]


def recognises(document: Any) -> bool:
    graph = document if has_keys(document, "objects") else first_item(document)
    return has_keys(graph, "objects") and isinstance(graph["objects"], dict)


def read(document: Any, hints: Hints) -> Scenes:
    single = has_keys(document, "objects")
    graphs = RootModel[dict[str, Graph]].model_validate({"0": document} if single else document).root
    # Annotators name some of what they see, so what is not listed may still be so.
    return {
        image: {"objects": [_object(each, graph) for each in graph.objects], "absent": "unknown"}
        for image, graph in graphs.items()
        if graph.objects
    }


def _object(identifier: str, graph: Graph) -> dict[str, Any]:
    thing = graph.objects[identifier]
    values: dict[str, list[str]] = {}
    for value in thing.attributes:
        meanings = senses("modifiers", "en").get(fold(value))
        modifier_class = concepts("modifiers")[meanings[0][0]].modifier_class if meanings else ""
        values.setdefault(modifier_class if modifier_class in ONE_VALUED else "traits", []).append(value)
    return {
        "id": identifier,
        "type": thing.name,
        # One colour rules the others out; a list does not.
        **{key: each[0] if key in ONE_VALUED and len(each) == 1 else each for key, each in values.items()},
        "box": [thing.x, thing.y, max(thing.w, 0), max(thing.h, 0)],
        "relations": [
            {"relation": each.name, "object": each.object}
            for each in thing.relations
            if each.object in graph.objects
        ][: limits.ATTRIBUTES],
    }
