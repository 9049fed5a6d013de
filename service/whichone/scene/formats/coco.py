"""COCO's instances, panoptic segments and detector results. LVIS and labelling tools write these too."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import TypeAdapter

from whichone.contract.base import Probability
from whichone.contract.errors import WhichOneError
from whichone.scene.formats.base import Fields, Hints, Record, Scenes, first_item, has_keys, ids_or_indices
from whichone.scene.formats.classes import NUMBERINGS, class_names, detection, name_of_class


class Category(Record):
    id: int | str
    name: str


class CocoSegment(Record):
    id: int | str | None = None
    category_id: int | str
    bbox: tuple[float, float, float, float] | None = None
    score: Probability | None = None
    iscrowd: bool = False


class Annotation(CocoSegment):
    image_id: int | str


class PanopticAnnotation(Record):
    image_id: int | str
    segments_info: list[CocoSegment]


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
    categories, found = _parts(document)
    segments = list(found)
    names = class_names(hints.classes) or {str(each.id): each.name for each in categories}
    used = {str(segment.category_id) for *_, segment in segments}
    if not names:
        names = _only_naming(
            used, list(NUMBERINGS.values()), f"one of {', '.join(NUMBERINGS)}, or your own names"
        )
    elif isinstance(hints.classes, list) and isinstance(first_item(hints.classes), str):
        from_one = {str(int(number) + 1): name for number, name in names.items()}
        # Ultralytics counts from 1, and puts a file's name where COCO has a number.
        is_ultralytics = "0" not in used and all(isinstance(image, str) for image, *_ in segments)
        namings = [from_one] if is_ultralytics else [names, from_one]
        names = _only_naming(used, namings, 'names by id, such as {"1": "mug"}')
    images: dict[str, list[Fields]] = {}
    for image, pointer, segment in segments:
        name = name_of_class(segment.category_id, names, f"{pointer}/category_id")
        images.setdefault(str(image), []).append(_object(segment, name))
    for objects in images.values():
        for each, identifier in zip(objects, ids_or_indices([each["id"] for each in objects]), strict=True):
            each["id"] = identifier
    scenes = {image: {"objects": objects} for image, objects in images.items()}
    return {"0": {"objects": []}} if document == [] else scenes


def _only_naming(used: set[str], namings: list[dict[str, str]], option: str) -> dict[str, str]:
    """The one naming that has all the ids in use. A wrong guess would misname every object."""
    fitting = [names for names in namings if used <= names.keys()]
    if any(names[each] != fitting[0][each] for names in fitting for each in used):
        first = min(each for each in used if len({names[each] for names in fitting}) > 1)
        meanings = " or ".join(dict.fromkeys(repr(names[first]) for names in fitting))
        detail = (
            f"The file does not tell how its classes are numbered: {first} may be {meanings}. "
            f"Give `classes` (--classes) as {option}."
        )
        raise WhichOneError("invalid_request", detail, pointer="/classes")
    return (fitting or namings)[0]


def _parts(document: Any) -> tuple[Sequence[Category], Iterator[tuple[int | str, str, CocoSegment]]]:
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


def _object(segment: CocoSegment, name: str) -> Fields:
    # A crowd annotation is one region for many objects, so it must not be counted as one of them.
    noun = ("crowd" if name == "person" else "group") if segment.iscrowd else name
    return detection(segment.id, noun, segment.score) | ({"box": list(segment.bbox)} if segment.bbox else {})
