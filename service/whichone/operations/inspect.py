"""The operation `inspect`: how a scene was read."""

from typing import Any

from whichone.contract import work
from whichone.contract.inspection import InspectReply, ReadObject
from whichone.contract.parameters import SpeakerParameters
from whichone.contract.requests import InspectRequest
from whichone.scene.inspection.appearance import Appearances
from whichone.scene.inspection.coordinates import Coordinates
from whichone.scene.inspection.fields import read_kinds
from whichone.scene.inspection.relations import read_relations
from whichone.scene.scene import IndexedScene

# Each table of a model's parameters, with the parameter that holds for the attributes that it leaves out.
DEFAULTS = {
    "preferences": "default_preference",
    "costs": "default_cost",
    "reliability": "default_reliability",
}


def inspect(request: InspectRequest, scene: IndexedScene) -> InspectReply:
    work.charge(work.inspecting(scene.size, sum(map(len, scene.objects)) + 30 * len(scene.fields)))
    places = Coordinates(scene, request.frame)
    appearances, relations = Appearances(scene), read_relations(scene)
    objects = []
    for index, id in enumerate(scene.ids):
        noun, kinds, named = appearances.noun(index)
        properties, colour = appearances.properties(index)
        objects.append(
            ReadObject(
                id=id,
                noun=noun,
                named=named,
                kinds=kinds,
                colour=colour,
                properties=properties,
                confidence=1 if scene.confidence is None else scene.confidence[index],
                measures=appearances.measures(index),
                relations=relations[index],
                position=places.positions[index],
                extent=places.extents[index],
                facing=places.facings[index],
                seen=places.seen[index],
            )
        )
    return InspectReply(
        view=places.view(),
        axes=places.viewer_axes,
        viewer=places.pose("viewer"),
        agent=places.pose("agent"),
        fields=read_kinds(scene),
        objects=objects,
        parameters=_for_each_attribute(scene.setting.speaker(request).parameters, scene),
        warnings=scene.warnings(),
    )


def _for_each_attribute(parameters: SpeakerParameters, scene: IndexedScene) -> dict[str, Any]:
    stated = (each.attribute for index in range(scene.size) for each in scene.read(index)[1])
    attributes = ["type", *sorted({*stated} - {"type"})]
    values = parameters.model_dump()
    for table, default in DEFAULTS.items():
        if table in values:
            values[table] = {name: values[table].get(name, values[default]) for name in attributes}
    return values
