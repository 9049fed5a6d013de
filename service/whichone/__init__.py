"""Referring expressions as people make and understand them.

Each function takes the fields of the HTTP request of its name, and raises `WhichOneError` for a wrong one.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any, Unpack

from whichone import operations
from whichone.contract import inspection, keywords, replies, requests
from whichone.contract.errors import WhichOneError
from whichone.contract.signatures import takes

if TYPE_CHECKING:
    from whichone.client import Client
    from whichone.fitting import code, compare, evaluate, fit, simulate
    from whichone.prepared import Scene
    from whichone.scene.formats import read_scene

__all__ = [
    "Client",
    "Scene",
    "WhichOneError",
    "clarify",
    "code",
    "compare",
    "describe",
    "describe_batch",
    "evaluate",
    "fit",
    "inspect",
    "label",
    "narrate",
    "read_scene",
    "realise",
    "resolve",
    "simulate",
]

# These pull in requests, NumPy or SciPy, which a program may never need.
_IMPORTED_ON_USE = {
    "Client": "client",
    "Scene": "prepared",
    "code": "fitting",
    "compare": "fitting",
    "evaluate": "fitting",
    "fit": "fitting",
    "read_scene": "scene.formats",
    "simulate": "fitting",
}


def __getattr__(name: str) -> Any:
    if name == "jinja":
        return import_module(f"{__name__}.jinja")
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_IMPORTED_ON_USE[name]}"), name)


@takes(requests.DescribeRequest)
def describe(**request: Unpack[keywords.DescribeFields]) -> replies.DescribeReply:
    """The phrases that people would use for a target, with their probabilities."""
    return operations.DESCRIBE.call(request)


@takes(requests.BatchRequest)
def describe_batch(**request: Unpack[keywords.BatchFields]) -> replies.BatchReply:
    """`describe` for each of `requests`."""
    return operations.DESCRIBE_BATCH.call(request)


@takes(requests.LabelRequest)
def label(**request: Unpack[keywords.LabelFields]) -> replies.LabelReply:
    """The best phrase for each of `objects`."""
    return operations.LABEL.call(request)


@takes(requests.RealiseRequest)
def realise(**request: Unpack[keywords.RealiseFields]) -> replies.RealiseReply:
    """The phrase for `attributes`."""
    return operations.REALISE.call(request)


@takes(requests.NarrateRequest)
def narrate(**request: Unpack[keywords.NarrateFields]) -> replies.NarrateReply:
    """Running text from `template`, with the right form of each reference to `objects`."""
    return operations.NARRATE.call(request)


@takes(requests.ResolveRequest)
def resolve(**request: Unpack[keywords.ResolveFields]) -> replies.ResolveReply:
    """Which of `objects` a person means by `text`, or the best question to ask."""
    return operations.RESOLVE.call(request)


@takes(requests.ClarifyRequest)
def clarify(**request: Unpack[keywords.ClarifyFields]) -> replies.ClarifyReply:
    """Every worthwhile question about `text`, best first."""
    return operations.CLARIFY.call(request)


@takes(requests.InspectRequest)
def inspect(**request: Unpack[keywords.InspectFields]) -> inspection.InspectReply:
    """How `objects` were read, and the parameters that `model` gets for them."""
    return operations.INSPECT.call(request)
