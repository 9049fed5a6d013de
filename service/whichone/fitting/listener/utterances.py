"""People's utterances with the objects that they meant, from which the listener is fitted and scored."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.requests import ResolveRequest
from whichone.contract.trial import UtteranceTrial
from whichone.contract.validation import validate
from whichone.fitting.trials.options import ReadingOptions
from whichone.fitting.trials.reader import Trials, name_of, utterance_records
from whichone.fitting.trials.records import fault
from whichone.scene.scene import IndexedScene, scene_of

Fields = Mapping[str, Any]
_REQUEST_FIELDS = ResolveRequest.model_fields.keys() - {"text", "description"}
_SCENE_FIELDS = _REQUEST_FIELDS - {"pointing", "texts"}


class Example(NamedTuple):
    request: ResolveRequest
    scene: IndexedScene
    referents: list[int]
    may_ask: bool = False


def read_utterances(source: Trials, defaults: Fields, **reading: Unpack[ReadingOptions]) -> list[Example]:
    """Reads each row as a request with its scene and what was meant.

    A row holds its scene's fields, or names a `scene` of the file NAME.scenes.jsonl beside its own.
    `defaults` are fields for each request that lacks them.
    """
    named: dict[str, Fields] = {}
    if isinstance(source, str | PathLike) and (beside := Path(source).with_suffix(".scenes.jsonl")).exists():
        named = {str(each.fields.get("scene")): each.fields for each in utterance_records(beside)}
    examples: list[Example] = []
    prepared: dict[str, IndexedScene] = {}
    for place, fields in utterance_records(source, **reading):
        try:
            examples.append(_example(fields, defaults, named, prepared))
        except WhichOneError as error:
            raise fault(place, str(error)) from None
    if not any(
        (each.request.text or "").strip() or each.request.texts or each.request.pointing for each in examples
    ):
        raise fault(name_of(source), "Nothing is said in any row: `text` is wholly empty.")
    return examples


def _example(
    own: Fields, defaults: Fields, named: Mapping[str, Fields], prepared: dict[str, IndexedScene]
) -> Example:
    row = validate(UtteranceTrial, own)
    name = str(row.scene)
    if "objects" not in own and name not in named:
        detail = f"It has no `objects`, and no scene {shown(row.scene)} is in a NAME.scenes.jsonl beside it."
        raise WhichOneError("invalid_request", f"{detail} {choices_for(name, named)}" if named else detail)
    given = {key: value for key, value in {**named.get(name, {}), **own}.items() if key in _REQUEST_FIELDS}
    request = validate(
        ResolveRequest, {**defaults, **given, **({} if "texts" in given else {"text": row.text})}
    )
    is_shared = _SCENE_FIELDS.isdisjoint(own)
    scene = prepared[name] if is_shared and name in prepared else scene_of(request)
    if is_shared:
        prepared[name] = scene
    # A spreadsheet does not tell the id 7 from "7".
    ids = {str(each): each for each in scene.ids}
    meant = (each for each in row.referents or (row.target,) if each is not None)
    referents = [
        scene.index_of(each if each in scene.index_by_id else ids.get(str(each), each), "/referents")
        for each in meant
    ]
    return Example(request, scene, referents, row.may_ask)
