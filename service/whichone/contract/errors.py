"""The one exception of the library, its form over HTTP, and parts of its messages."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from http import HTTPStatus
from itertools import islice
from reprlib import Repr
from typing import Any, Self

from pydantic import Field

from whichone.contract.base import Model

MAX_CHOICES_SHOWN = 20
# RFC 9110's names, which Python has only from 3.13.
_RENAMED_STATUSES = {
    413: "Content Too Large",
    414: "URI Too Long",
    416: "Range Not Satisfiable",
    422: "Unprocessable Content",
}

_SHORT = Repr()
_SHORT.maxstring = _SHORT.maxother = 60
_SHORT.maxlevel = 2


class Fault(Model):
    pointer: str = Field(description="A JSON pointer to the part of the request that is wrong.")
    detail: str


class Problem(Model):
    """An error, as RFC 9457 lays it out."""

    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="A stable name for the kind of error.")
    detail: str
    errors: list[Fault]


class WhichOneError(Exception):
    """Every error of the library, the client and the service. `problem` is what HTTP would answer."""

    def __init__(
        self, code: str, detail: str, *, pointer: str = "", status: int = 422, errors: Sequence[Fault] = ()
    ) -> None:
        super().__init__(code, detail)
        self.code = code
        self.problem = Problem(
            title=status_title(status),
            status=status,
            code=code,
            detail=detail,
            errors=list(errors) or [Fault(pointer=pointer, detail=detail)],
        )

    def __str__(self) -> str:
        return self.problem.detail

    @classmethod
    def from_problem(cls, problem: Problem) -> Self:
        return cls(problem.code, problem.detail, status=problem.status, errors=problem.errors)


def status_title(status: int) -> str:
    return _RENAMED_STATUSES.get(status) or HTTPStatus(status).phrase


def json_pointer(*path: str | int) -> str:
    pointer = "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)
    return pointer.encode(errors="backslashreplace").decode()


def shown(value: Any) -> str:
    """A caller's value, short and safe enough to quote in a message."""
    return _SHORT.repr(value)


def choices_for(wrong: Any, valid: Iterable[Any]) -> str:
    """The end of a message about a wrong name: the near match, if there is one, and the valid names."""
    names = list(islice(valid, 500))
    near = get_close_matches(str(wrong)[:60].lower(), [str(name)[:60] for name in names], n=1)
    listed = ", ".join(map(shown, names[:MAX_CHOICES_SHOWN])) or "none"
    more = ", ..." if len(names) > MAX_CHOICES_SHOWN else ""
    return (f"Did you mean {near[0]!r}? " if near else "") + f"Valid: {listed}{more}."


def no_object_with(wanted: str | int, ids: Iterable[str | int]) -> str:
    return f"No object has the id {shown(wanted)}. {choices_for(wanted, ids)}"
