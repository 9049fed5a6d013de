"""Referring expressions as people make and understand them.

Each function takes the fields of the HTTP request of its name, and raises `WhichOneError` for a wrong one.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from whichone import operations
from whichone.contract import replies
from whichone.contract.errors import WhichOneError

if TYPE_CHECKING:
    from whichone.client import Client
    from whichone.fitting import compare, evaluate, fit

__all__ = [
    "Client",
    "WhichOneError",
    "clarify",
    "compare",
    "describe",
    "describe_batch",
    "evaluate",
    "fit",
    "label",
    "realise",
    "resolve",
]

# These pull in requests or SciPy, which most programs never need.
_IMPORTED_ON_USE = {"Client": "client", "compare": "fitting", "evaluate": "fitting", "fit": "fitting"}


def __getattr__(name: str) -> Any:
    if name not in _IMPORTED_ON_USE:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_IMPORTED_ON_USE[name]}"), name)


def describe(**request: Any) -> replies.DescribeReply:
    """The phrases that people would use for a target, with their probabilities."""
    return operations.DESCRIBE.call(request)


def describe_batch(**request: Any) -> replies.BatchReply:
    """`describe` for each of `requests`."""
    return operations.DESCRIBE_BATCH.call(request)


def label(**request: Any) -> replies.LabelReply:
    """The best phrase for each of `objects`."""
    return operations.LABEL.call(request)


def realise(**request: Any) -> replies.RealiseReply:
    """The phrase for `attributes`."""
    return operations.REALISE.call(request)


def resolve(**request: Any) -> replies.ResolveReply:
    """Which of `objects` a person means by `text`, or the best question to ask."""
    return operations.RESOLVE.call(request)


def clarify(**request: Any) -> replies.ClarifyReply:
    """Every worthwhile question about `text`, best first."""
    return operations.CLARIFY.call(request)
