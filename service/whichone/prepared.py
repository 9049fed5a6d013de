"""A scene that is read once and then asked many things."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import Any, TypeVar, Unpack

from whichone import operations
from whichone.contract import inspection, keywords, replies, requests, work
from whichone.contract.base import Model
from whichone.contract.options import SceneOptions
from whichone.contract.signatures import takes
from whichone.contract.validation import refuse_surrogates, validate
from whichone.operations.describe_batch import describe_batch
from whichone.scene import scene as reading
from whichone.scene.setting import Setting

M = TypeVar("M", bound=Model)

_OBJECT_FIELDS = ("objects", "distractors")
_READ_WITH = frozenset(SceneOptions.model_fields)
# A request must have objects, but an operation looks only at its scene.
_NO_OBJECTS: list[dict[str, Any]] = [{}]


class Scene:
    """Reads `objects` once, and has every operation as a method. It is safe to share between threads.

    Its options hold for every call. A call may give others, but one that changes how the objects are read,
    such as `language` or `viewer`, reads them again.
    """

    @takes(requests.SceneRequest)
    def __init__(self, **options: Unpack[keywords.SceneFields]) -> None:
        given = validate(requests.SceneRequest, options)
        refuse_surrogates(vars(given))
        self._objects = given.objects
        self._options = {name: getattr(given, name) for name in given.model_fields_set - {"objects"}}
        with work.counted():
            self._scene = reading.scene_of(given)

    @takes(requests.DescribeRequest, without=_OBJECT_FIELDS)
    def describe(self, **request: Unpack[keywords.DescribeFields]) -> replies.DescribeReply:
        """The phrases that people would use for a target, with their probabilities."""
        return self._call(operations.DESCRIBE, request)

    @takes(requests.LabelRequest, without=_OBJECT_FIELDS)
    def label(self, **request: Unpack[keywords.LabelFields]) -> replies.LabelReply:
        """The best phrase for each object."""
        return self._call(operations.LABEL, request)

    @takes(requests.NarrateRequest, without=_OBJECT_FIELDS)
    def narrate(self, **request: Unpack[keywords.NarrateFields]) -> replies.NarrateReply:
        """Running text from `template`, with the right form of each reference."""
        return self._call(operations.NARRATE, request)

    @takes(requests.ResolveRequest, without=_OBJECT_FIELDS)
    def resolve(self, **request: Unpack[keywords.ResolveFields]) -> replies.ResolveReply:
        """Which object a person means by `text`, or the best question to ask."""
        return self._call(operations.RESOLVE, request)

    @takes(requests.ClarifyRequest, without=_OBJECT_FIELDS)
    def clarify(self, **request: Unpack[keywords.ClarifyFields]) -> replies.ClarifyReply:
        """Every worthwhile question about `text`, best first."""
        return self._call(operations.CLARIFY, request)

    @takes(requests.InspectRequest, without=_OBJECT_FIELDS)
    def inspect(self, **request: Unpack[keywords.InspectFields]) -> inspection.InspectReply:
        """How the objects were read, and the parameters that `model` gets for them."""
        return self._call(operations.INSPECT, request)

    @takes(requests.BatchRequest)
    def describe_batch(self, **request: Unpack[keywords.BatchFields]) -> replies.BatchReply:
        """`describe` for each of `requests`."""
        with work.counted():
            batch = validate(requests.BatchRequest, request)
            refuse_surrogates(vars(batch))
            return describe_batch(batch, partial(self._read, requests.DescribeRequest))

    @takes(requests.RealiseRequest)
    def realise(self, **request: Unpack[keywords.RealiseFields]) -> replies.RealiseReply:
        """The phrase for `attributes`, in the scene's language and vocabulary."""
        return operations.REALISE.call(self._options_of(requests.RealiseRequest) | request)

    def _call(self, operation: operations.Operation[M], request: Mapping[str, Any]) -> M:
        with work.counted():
            return operation.function(*self._read(operation.request, request))

    def _options_of(self, model: type[Model]) -> dict[str, Any]:
        known = model.model_fields
        return {name: value for name, value in self._options.items() if name in known}

    def _read(self, model: type[M], given: Any) -> tuple[M, reading.IndexedScene]:
        """A call's request, and the scene to put it to."""
        whole = (
            {"objects": _NO_OBJECTS, **self._options_of(model), **given} if isinstance(given, dict) else given
        )
        request = validate(model, whole)
        refuse_surrogates(given)
        assert isinstance(request, SceneOptions)
        if "objects" in given:
            return request, reading.scene_of(request)
        options = self._scene.setting.options
        if any(getattr(request, name) != getattr(options, name) for name in _READ_WITH.intersection(given)):
            return request, reading.IndexedScene(self._objects, Setting(request))
        return request, self._scene
