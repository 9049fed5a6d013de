"""The state of a conversation, which the caller keeps and sends back."""

from typing import Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from whichone.contract import limits
from whichone.contract.base import Id, Model, Probability, Text, omitted

QuestionKind = Literal["confirm", "property", "value", "choice", "open", "quantity"]


class Mention(Model):
    """The words by which an object was spoken of."""

    object: Id
    text: Text
    joined: bool | None = omitted(
        'Whether it was named together with the one before, so that "them" is both. By default, only if '
        "their words are the same."
    )


class Candidate(Model):
    """An object that may be meant."""

    id: Id
    probability: Probability


class PendingQuestion(Model):
    """The question that was asked last, as far as its answer needs it."""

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


class Progress(Model):
    """A request, with what has been settled of it. Its phrases are counted through all its steps."""

    text: Text | None = omitted("The words of the request.")
    settled: list[list[Id]] | None = omitted(
        "The referents of each phrase; none for a phrase that is not settled.", max_length=limits.TEXT_LENGTH
    )
    quantities: list[PositiveInt | None] | None = omitted(
        "For each of those phrases, how many of a stack are meant.", max_length=limits.TEXT_LENGTH
    )
    condition: Text | None = omitted('A condition that an answer added: "yes, if Tom comes".')


class OpenReference(Progress):
    """The request that a question is pending for. Empty when there is none."""

    place: NonNegativeInt | None = omitted(
        "The phrase that is asked about. By default, the one after `settled`."
    )
    wordings: list[Text] | None = omitted(
        "Set while `text` itself is being confirmed: what to try next if it is denied.",
        max_length=limits.ALTERNATIVES,
    )
    answers: list[Text] | None = omitted("Descriptions given since.", max_length=limits.QUESTIONS)
    candidates: list[Candidate] | None = omitted(
        "What those words could mean; 0 for those ruled out since.", max_length=limits.OBJECTS, fail_fast=True
    )
    question: PendingQuestion | None = omitted("How to read a yes or a no.")
    asked: list[Text] | None = omitted(
        "The questions so far, the pending one last.", max_length=limits.QUESTIONS
    )
    terse: bool | None = omitted('Set once the speaker has answered with a bare "no".')


class Crowd(Model):
    """A reference to too many objects to give each a mention."""

    objects: list[Id] = Field(max_length=limits.OBJECTS, fail_fast=True)
    after: NonNegativeInt = Field(description="The number of mentions before it. A later one outdates it.")


class Dialogue(Model):
    """The whole memory of a conversation. Send it back with the next request."""

    format: Literal[1] = 1
    mentions: list[Mention] = Field(default_factory=list, max_length=limits.MENTIONS, fail_fast=True)
    open: OpenReference = Field(default_factory=OpenReference)
    last: Progress | None = omitted('The command that has just ended, which "no, the shelf" corrects.')
    crowd: Crowd | None = omitted('The last reference if it was to more than 20 objects, for "them".')
    excluding: bool | None = omitted('Set after an exception, which "and the saw" may add to.')
    missed: bool | None = omitted('Set after a noun that fitted nothing, since "it" may now stand for that.')
