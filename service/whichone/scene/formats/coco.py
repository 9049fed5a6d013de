"""COCO's instances, panoptic segments and detector results. LVIS and labelling tools write these too."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import TypeAdapter

from whichone.contract.base import Probability
from whichone.scene.formats.base import Fields, Hints, Record, Scenes, first_item, has_keys, ids_or_indices
from whichone.scene.formats.classes import detection, name_of_class

# A results file names no classes. These are COCO's from id 1, with a gap where an id is not in use.
_CLASSES = """person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,,
stop sign,parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,,backpack,umbrella,,,
handbag,tie,suitcase,frisbee,skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,surfboard,
tennis racket,bottle,,wine glass,cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,broccoli,carrot,
hot dog,pizza,donut,cake,chair,couch,potted plant,bed,,dining table,,,toilet,,tv,laptop,mouse,remote,keyboard,
cell phone,microwave,oven,toaster,sink,refrigerator,,book,clock,vase,scissors,teddy bear,hair drier,
toothbrush"""
COCO_CLASSES = {str(number): name.strip() for number, name in enumerate(_CLASSES.split(","), 1) if name}


class Category(Record):
    id: int | str
    name: str


class Segment(Record):
    id: int | str | None = None
    category_id: int | str
    bbox: tuple[float, float, float, float] | None = None
    score: Probability | None = None
    iscrowd: bool = False


class Annotation(Segment):
    image_id: int | str


class PanopticAnnotation(Record):
    image_id: int | str
    segments_info: list[Segment]


class Instances(Record):
    annotations: list[Annotation]
    categories: tuple[Category, ...] = ()


class Panoptic(Record):
    annotations: list[PanopticAnnotation]
    categories: tuple[Category, ...] = ()


def recognises(document: Any) -> bool:
    return has_keys(document, "annotations") or (
        isinstance(document, list) and has_keys(first_item(document), "image_id", "category_id")
    )


def read(document: Any, hints: Hints) -> Scenes:
    categories, segments = _parts(document)
    names = hints.classes or {str(each.id): each.name for each in categories} or COCO_CLASSES
    images: dict[str, list[Fields]] = {}
    for image, pointer, segment in segments:
        name = name_of_class(segment.category_id, names, f"{pointer}/category_id")
        images.setdefault(str(image), []).append(_object(segment, name))
    for objects in images.values():
        for each, identifier in zip(objects, ids_or_indices([each["id"] for each in objects]), strict=True):
            each["id"] = identifier
    return {image: {"objects": objects} for image, objects in images.items()}


def _parts(document: Any) -> tuple[Sequence[Category], Iterator[tuple[int | str, str, Segment]]]:
    """The categories, and each segment with its image and its place in the file."""
    if isinstance(document, list):
        results = TypeAdapter(list[Annotation]).validate_python(document)
        return [], ((each.image_id, f"/{number}", each) for number, each in enumerate(results))
    if has_keys(document, "annotations") and has_keys(first_item(document["annotations"]), "segments_info"):
        panoptic = Panoptic.model_validate(document)
        return panoptic.categories, (
            (image.image_id, f"/annotations/{number}/segments_info/{place}", each)
            for number, image in enumerate(panoptic.annotations)
            for place, each in enumerate(image.segments_info)
        )
    file = Instances.model_validate(document)
    return file.categories, (
        (each.image_id, f"/annotations/{number}", each) for number, each in enumerate(file.annotations)
    )


def _object(segment: Segment, name: str) -> Fields:
    # A crowd annotation is one region for many objects, so it must not be counted as one of them.
    noun = ("crowd" if name == "person" else "group") if segment.iscrowd else name
    return detection(segment.id, noun, segment.score) | ({"box": list(segment.bbox)} if segment.bbox else {})
