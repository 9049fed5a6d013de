"""The operation `describe_batch`: many `describe` requests under one limit of work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from whichone.contract import limits, work
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import BatchReply, DescribeReply, Failure
from whichone.contract.requests import BatchRequest, DescribeRequest
from whichone.contract.validation import validate
from whichone.meaning.masks import first_of
from whichone.operations.describe import describe, targets_of
from whichone.scene.scene import IndexedScene, scene_of

Result = TypeVar("Result")
# Units of work. A lighter request is answered as it is read, so that its scene need not be kept.
HEAVY = 300


@dataclass(slots=True)
class _Waiting:
    request: DescribeRequest
    scene: IndexedScene
    least_work: float

    def answer(self) -> DescribeReply:
        return describe(self.request, self.scene)


def _read(fields: Any) -> tuple[DescribeRequest, IndexedScene]:
    request = validate(DescribeRequest, fields)
    return request, scene_of(request)


def describe_batch(
    request: BatchRequest, read: Callable[[Any], tuple[DescribeRequest, IndexedScene]] = _read
) -> BatchReply:
    """Answers each request, or gives its error.

    Heavy requests wait until all have been read, so that too much work is refused before it is done.
    """
    asked = (each.get("samples") for each in request.requests if isinstance(each, dict))
    work.require_descriptions(
        sum(count for count in asked if type(count) is int and 0 < count <= limits.SAMPLES)
    )
    begun = [_attempt(lambda fields: _begin(*read(fields)), each) for each in request.requests]
    work.require(sum(each.least_work for each in begun if isinstance(each, _Waiting)))
    return BatchReply(
        results=[_attempt(_Waiting.answer, each) if isinstance(each, _Waiting) else each for each in begun]
    )


def _begin(request: DescribeRequest, scene: IndexedScene) -> DescribeReply | _Waiting:
    properties = len(scene.read(first_of(targets_of(request, scene)))[1]) if scene.size > 1 else 0
    waiting = _Waiting(request, scene, scene.setting.speaker(request).work(properties, scene.size))
    return waiting if waiting.least_work > HEAVY else waiting.answer()


def _attempt(step: Callable[[Any], Result], given: Any) -> Result | Failure:
    try:
        return step(given)
    except WhichOneError as error:
        if error.code == work.TOO_MUCH:
            raise
        work.charge(work.FAILED_REQUEST)
        return Failure(error=error.problem)
