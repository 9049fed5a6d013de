from typing import Literal

from pydantic import Field

from whichone.contract import limits
from whichone.contract.base import Id, Model, Probability, Text, omitted

QuestionKind = Literal["confirm", "property", "value", "choice", "open"]


class Mention(Model):
    object: Id
    text: Text
    joined: bool | None = omitted(
        'Whether it was named together with the one before, so that "them" is both. By default, only if '
        "their words are the same."
    )


class Candidate(Model):
    id: Id
    probability: Probability


class PendingQuestion(Model):
    kind: QuestionKind
    about: list[Id] = Field(
        default_factory=list,
        max_length=limits.OBJECTS,
        fail_fast=True,
        description='The objects that "yes" keeps and "no" drops; for a choice, its options in order.',
    )
    either_way: list[Id] | None = omitted(
        "Objects that both answers keep, as their value is unknown.",
        max_length=limits.OBJECTS,
        fail_fast=True,
    )


class OpenReference(Model):
    """The reference that a question is pending for. Empty when there is none."""

    text: Text | None = omitted("The words that began it.")
    answers: list[Text] | None = omitted("Descriptions given since.", max_length=limits.QUESTIONS)
    candidates: list[Candidate] | None = omitted(
        "What those words could mean; 0 for those ruled out since.", max_length=limits.OBJECTS, fail_fast=True
    )
    question: PendingQuestion | None = omitted("How to read a yes or a no.")
    asked: list[Text] | None = omitted(
        "The questions so far, the pending one last.", max_length=limits.QUESTIONS
    )
    terse: bool | None = omitted('Set once the speaker has answered with a bare "no".')
    settled: list[list[Id]] | None = omitted(
        'The referents of the earlier phrases of "the mug and the plate".', max_length=limits.TEXT_LENGTH
    )


class Dialogue(Model):
    """The whole memory of a conversation. Send it back with the next request."""

    format: Literal[1] = 1
    mentions: list[Mention] = Field(default_factory=list, max_length=limits.MENTIONS, fail_fast=True)
    open: OpenReference = Field(default_factory=OpenReference)
    excluding: bool | None = omitted('Set after an exception, which "and the saw" may add to.')
    missed: bool | None = omitted('Set after a noun that fitted nothing, since "it" may now stand for that.')
