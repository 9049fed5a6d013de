"""A clause as the listener has heard it: its phrases, each tied to the scene."""

from dataclasses import dataclass
from typing import NamedTuple

from whichone.contract import work
from whichone.grounding.denotation import denote
from whichone.listener.binding.binder import bind
from whichone.listener.binding.phrase import Antecedents, BoundPhrase, no_antecedents
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Utterance
from whichone.scene.scene import IndexedScene


class PhraseReading(NamedTuple):
    """One reading of one phrase."""

    settled: BoundPhrase
    fit: Fit
    cost: float = 0
    choices: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Heard:
    """One reading of a clause. The lower its cost, the better it fits the scene."""

    text: str
    utterance: Utterance
    phrases: list[list[PhraseReading]]
    """For each phrase of the utterance: the chosen reading, and then its rivals."""
    cost: float = 0


def option_for(
    scene: IndexedScene, said: Referent, antecedents: Antecedents = no_antecedents
) -> PhraseReading:
    """Ties one phrase to the scene."""
    work.charge(work.grounding(_predicates(said), scene.size))
    settled = bind(scene, said, antecedents)
    return PhraseReading(settled, denote(scene, settled.referent))


def _predicates(said: Referent) -> int:
    landmarks = [landmark for each in said.relations for landmark in each.landmarks]
    inner = (
        *landmarks,
        *said.exceptions,
        *said.alternatives,
        *(each.origin for each in said.selector if each.origin),
    )
    return (
        len(said.properties)
        + len(said.selector)
        + len(said.labels)
        + sum(1 + _predicates(each) for each in inner)
    )
