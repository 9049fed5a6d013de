"""COCO's instance annotations, which LVIS and most labelling tools also write."""

from typing import Any

from pydantic import BaseModel

from whichone.contract.errors import WhichOneError, choices_for


class Category(BaseModel):
    id: int | str
    name: str


class Annotation(BaseModel):
    id: int | str
    image_id: int | str
    category_id: int | str
    bbox: tuple[float, float, float, float]
    iscrowd: bool = False


class File(BaseModel):
    annotations: list[Annotation]
    categories: list[Category]


def read(document: Any) -> dict[str, dict[str, Any]]:
    file = File.model_validate(document)
    names = {category.id: category.name for category in file.categories}
    scenes: dict[str, dict[str, Any]] = {}
    for number, each in enumerate(file.annotations):
        if each.category_id not in names:
            detail = f"No category has the id {each.category_id!r}. {choices_for(each.category_id, names)}"
            raise WhichOneError("invalid_request", detail, pointer=f"/annotations/{number}/category_id")
        name = names[each.category_id]
        # A crowd annotation is one region for many objects, so it must not be counted as one of them.
        noun = ("crowd" if name == "person" else "group") if each.iscrowd else name
        scene = scenes.setdefault(str(each.image_id), {"objects": []})
        scene["objects"].append({"id": each.id, "type": noun, "box": list(each.bbox)})
    return scenes
