"""People's utterances with the objects that they meant, from which the listener is fitted and scored."""

from collections.abc import Iterable, Iterator, Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.requests import ResolveRequest
from whichone.contract.trial import UtteranceTrial
from whichone.contract.validation import validate
from whichone.fitting.trials.json_lines import json_records
from whichone.fitting.trials.reader import read_text
from whichone.fitting.trials.records import Record, fault
from whichone.scene.scene import Scene, scene_of

Utterances = str | PathLike[str] | Iterable[Mapping[str, Any]]
_SCENE_FIELDS = ResolveRequest.model_fields.keys() - {"text", "description"}


class Example(NamedTuple):
    request: ResolveRequest
    scene: Scene
    referents: list[int]


def read_utterances(source: Utterances, **options: Any) -> list[Example]:
    """A row holds its scene's fields, or names a `scene` of the file NAME.scenes.jsonl beside NAME.jsonl.

    `options` are fields for each request that lacks them."""
    named: dict[Any, dict[str, Any]] = {}
    if isinstance(source, str | PathLike):
        path = Path(source)
        records = list(_records(path))
        beside = path.with_suffix(".scenes" + path.suffix)
        if beside.exists():
            named = {str(each.fields.get("scene")): each.fields for each in _records(beside)}
    else:
        records = [Record(f"utterance {number}", dict(row)) for number, row in enumerate(source, 1)]
    if not records:
        raise fault(
            str(source) if isinstance(source, str | PathLike) else "The list", "It holds no utterances."
        )
    scenes: dict[int, Scene] = {}
    return [_example(record, named, scenes, options) for record in records]


def _records(path: Path) -> Iterator[Record]:
    return json_records(read_text(path), path.name)


def _example(
    record: Record, named: Mapping[Any, dict[str, Any]], scenes: dict[int, Scene], options: dict[str, Any]
) -> Example:
    try:
        row = validate(UtteranceTrial, record.fields)
        if "objects" not in record.fields and str(row.scene) not in named:
            detail = f"It has no `objects`, and there is no scene {shown(row.scene)}. {choices_for(row.scene, named)}"
            raise WhichOneError("invalid_request", detail)
        given = {**named.get(str(row.scene), {}), **record.fields}
        fields = options | {name: value for name, value in given.items() if name in _SCENE_FIELDS}
        request = validate(ResolveRequest, fields | ({} if "texts" in fields else {"text": row.text}))
        # Rows that differ only in their words share one scene.
        shared = _SCENE_FIELDS.isdisjoint(record.fields.keys() - {"pointing", "texts"})
        scene = (scenes.get(id(given["objects"])) if shared else None) or scene_of(request)
        if shared:
            scenes[id(given["objects"])] = scene
        meant = row.referents or [row.target]
        return Example(
            request, scene, [scene.index_of(each, "/referents") for each in meant if each is not None]
        )
    except WhichOneError as error:
        raise fault(record.source, str(error)) from None
