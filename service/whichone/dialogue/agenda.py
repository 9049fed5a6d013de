"""A request while it is being worked out, and the steps that it comes to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from whichone.contract.dialogue import OpenReference
from whichone.contract.replies import Role
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.heard import Heard
from whichone.listener.posterior import Floats
from whichone.meaning.tree import Referent
from whichone.parsing.parser import Readings


@dataclass(frozen=True, slots=True)
class Agenda:
    """The words of a request, with all that this turn and earlier ones add to them."""

    text: str
    clauses: Sequence[Readings | Heard]
    """One for each step. A request that did not come as words has just one reading."""
    gesture: Floats | None = None
    """Log weights from where the speaker points."""
    known: Mapping[int, Belief] = field(default_factory=dict)
    """What answers have made of some phrases, by their place among the phrases of all steps."""
    condition: str = ""
    """One that an answer added, which holds for every step."""
    record: OpenReference | None = None
    """The questions and answers so far about the phrase at `record.place`."""
    wordings: Sequence[str] | None = None
    """Set if the text itself needs confirming: what to try next if it is denied."""


class PhraseBelief(NamedTuple):
    """One phrase of a step, with what the listener makes of it."""

    place: int
    """Its number among the phrases of all steps."""
    role: Role
    bound: BoundPhrase
    belief: Belief
    is_final: bool = False
    """Whether it is resolved, and no answer about another phrase can change that."""
    is_pointed: bool = False

    @property
    def said(self) -> Referent:
        return self.bound.said

    @property
    def is_resolved(self) -> bool:
        return self.belief.outcome == "resolved"


class StepBelief(NamedTuple):
    """One step of a request, with what the listener makes of its phrases."""

    heard: Heard
    phrases: list[PhraseBelief]
    condition: str
    span: tuple[int, int]
    """Its characters in the request's text."""


def phrases_of(steps: Sequence[StepBelief]) -> Iterator[PhraseBelief]:
    return (phrase for step in steps for phrase in step.phrases)


def step_with(steps: Sequence[StepBelief], phrase: PhraseBelief) -> StepBelief:
    return next(step for step in steps if any(each is phrase for each in step.phrases))


def is_complete(steps: Sequence[StepBelief]) -> bool:
    """Whether the steps can be carried out as they stand. Beside others, a step needs no roles: "and
    wait"."""
    phrases = list(phrases_of(steps))
    bare = (step.heard.utterance for step in steps if not step.phrases)
    return (
        bool(phrases)
        and all(each.is_resolved for each in phrases)
        and not any(step.condition for step in steps)
        and all(each.verb and not (each.unplaced or each.forbids) for each in bare)
    )
