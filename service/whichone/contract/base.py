"""The base of the contract's models, and the types that they share."""

from functools import partial
from operator import is_
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt, StringConstraints

from whichone.contract import limits

# A language exists once it has a data folder, so adding one changes nothing here.
LANGUAGES = tuple(
    sorted(table.parents[1].name for table in Path(__file__).parents[1].glob("lang/*/data/nouns.tsv"))
)
if TYPE_CHECKING:
    Language = str
else:
    Language = Literal[LANGUAGES]

Value = Annotated[str, StringConstraints(max_length=limits.VALUE_LENGTH)]
Text = Annotated[str, StringConstraints(max_length=limits.TEXT_LENGTH)]
Id = Annotated[Value, StringConstraints(strict=True)] | StrictInt
Names = Annotated[list[Value], Field(max_length=limits.ATTRIBUTES)]
Probability = Annotated[float, Field(ge=0, le=1)]


class Model(BaseModel):
    # Validators are built on first use, so that a command pays only for the operation that it runs.
    model_config = ConfigDict(
        extra="forbid",
        allow_inf_nan=False,
        defer_build=True,
        serialize_by_alias=True,
    )


def omitted(description: str, **constraints: Any) -> Any:
    """A field that is left out of the JSON while it is None."""
    return Field(None, description=description, exclude_if=partial(is_, None), **constraints)
