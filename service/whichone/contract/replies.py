"""The reply of each operation."""

from typing import Any, Literal

from pydantic import Field

from whichone.contract.base import Id, Model, omitted
from whichone.contract.description import Description, GivenDescription
from whichone.contract.dialogue import Candidate, Dialogue, QuestionKind
from whichone.contract.errors import Problem


class DescribeReply(Model):
    model: str
    profile: str
    language: str
    exact: bool = Field(description="False where the model ran on a shortlist of the attributes.")
    descriptions: list[Description]
    remaining_probability: float = Field(description="The probability of all that is not listed.")
    confusable_with: list[Id] = Field(description="The objects that nothing separates from the target.")
    seed: int | None = omitted("Repeats these draws.")
    warnings: list[str]


class Failure(Model):
    error: Problem


class BatchReply(Model):
    results: list[DescribeReply | Failure]


class Label(Model):
    ids: list[Id]
    text: str
    distinguishing: bool


class LabelReply(Model):
    labels: list[Label]
    warnings: list[str]


class RealiseReply(Model):
    text: str
    warnings: list[str]


class NarratedMention(Model):
    object: Id
    text: str
    start: int = Field(description="Where it starts in the whole text, in characters from 0.")
    end: int = Field(description="Where the next character is.")


class NarrateReply(Model):
    text: str
    mentions: list[NarratedMention]
    dialogue: Dialogue
    warnings: list[str]


class Option(Model):
    id: Id
    text: str


class Question(Model):
    text: str
    kind: QuestionKind
    options: list[Option]


class Mismatch(Model):
    """Something that the speaker said of the best candidate and that is not so."""

    attribute: str
    said: str
    actual: Any = Field(description="The object's own value, or null where it has none.")
    actual_text: str | None = Field(description="That value in the language spoken.")


Outcome = Literal["resolved", "uncertain", "ambiguous", "no_referent"]
Role = Literal["object", "destination", "source", "recipient", "instrument", "topic", "target"]
Act = Literal["description", "command", "question", "statement"]


class RoleReply(Model):
    """The objects that have one role in a step."""

    text: str
    relation: str | None = Field(description='What introduced the role, in English: "in", "behind".')
    outcome: Outcome
    referents: list[Id]
    candidates: list[Candidate]
    quantity: int | None = Field(description="How many of a stack are meant.")
    quantities: list[int | None] | None = omitted(
        'For a list such as "5 coins and the key": that of each referent.'
    )


class Step(Model):
    """One clause that asks for something."""

    act: Act = Field(description='"Can you open it?" is a command; "should I open it?" is a question.')
    verb: str | None = Field(
        description='A command\'s verb as typed, with its particle ("pick up"), or else the opening words.'
    )
    roles: dict[Role, RoleReply] = Field(description="As far as they are said, the object first.")
    condition: str | None = Field(description='When or if: "at six", "if Tom comes".')
    rest: str | None = Field(description='What refers to nothing: "to 50 percent".')


class Word(Model):
    """How a run of the text was understood."""

    text: str
    start: int
    end: int
    role: str = Field(examples=["noun", "modifier", "relation", "place", "verb", "filler", "unknown"])
    meaning: str | None = Field(description="The word or concept that it was taken for.")


class ResolveReply(Step):
    """The steps that a text comes to, and any question. It repeats the fields of its first step."""

    outcome: Outcome = Field(description="Like `referents` and `candidates`, of the first of `roles`.")
    referents: list[Id]
    candidates: list[Candidate] = Field(description="Best first, at most 20.")
    steps: list[Step] = Field(description="In the order to carry them out. A description is one step.")
    complete: bool = Field(
        description="Every role of every step is resolved, and no step has a `condition`. `question` is "
        "about the first role that is not resolved."
    )
    cancelled: bool = Field(description='The speaker gave up: "never mind".')
    understood: GivenDescription | None = Field(description="The winning reading, as `realise` takes it.")
    mismatches: list[Mismatch]
    unverified: list[str] = Field(description="What was understood, but the scene cannot confirm.")
    unknown_words: list[str]
    words: list[Word]
    question: Question | None
    dialogue: Dialogue
    warnings: list[str]


class ScoredQuestion(Model):
    text: str
    kind: QuestionKind
    expected_entropy: float = Field(description="Bits left after the answer.")
    expected_error: float = Field(description="The chance of then guessing wrong.")
    question_cost: float
    answer_cost: float


class ClarifyReply(Model):
    questions: list[ScoredQuestion]
    warnings: list[str]
