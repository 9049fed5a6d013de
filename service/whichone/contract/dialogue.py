from typing import Annotated, Literal

from pydantic import Field

from whichone.contract import limits
from whichone.contract.base import Id, Model, Probability, Text, omitted

QuestionKind = Literal["confirm", "property", "value", "choice", "open"]


class Mention(Model):
    object: Id
    text: Text


class Candidate(Model):
    id: Id
    probability: Probability


class OpenReference(Model):
    """The reference that a question is pending for. Empty when there is none."""

    text: Text | None = omitted("The words that began it.")
    candidates: Annotated[list[Candidate], Field(max_length=limits.OBJECTS)] | None = omitted(
        "The objects still in play, with their weights."
    )


class Dialogue(Model):
    """The whole memory of a conversation. Send it back with the next request."""

    format: Literal[1] = 1
    mentions: list[Mention] = Field(default_factory=list, max_length=limits.MENTIONS)
    open: OpenReference = Field(default_factory=OpenReference)
