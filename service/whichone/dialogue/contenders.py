"""The candidates that a question is about, each with its description."""

from dataclasses import dataclass, replace

from whichone.dialogue.memory import Memory
from whichone.dialogue.twins import Lookalikes
from whichone.grounding.denotation import singles_out
from whichone.lang.realiser import realise
from whichone.listener.belief import Belief
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

MOST_CANDIDATES = 20


@dataclass(slots=True)
class Contender:
    """An object, together with the twins that no question could tell from it."""

    index: int
    members: int
    probability: float
    description: Referent
    text: str


def contenders_of(belief: Belief, heard: Referent, lookalikes: Lookalikes, memory: Memory) -> list[Contender]:
    """The likeliest first, with probabilities that sum to 1 among them."""
    describer, left = lookalikes.describer, belief.contenders
    found = []
    for index in belief.best_first(left):
        if not left >> index & 1:
            continue
        description, twins = lookalikes.describe(index)
        description = _without_echo(description, heard, index, describer.scene)
        text = realise(description, describer.grammar)
        others = indices_of(twins & left)[:MOST_CANDIDATES]
        one_sided = mask_of(other for other in others if not lookalikes.describe(other)[1] >> index & 1)
        members = 1 << index | twins & left & ~one_sided
        if twins and not belief.literal and index in memory.texts:
            # All that tells it from its twins is what the pair has called it.
            members, text = 1 << index, memory.texts[index][0]
        elif not belief.literal:
            members &= ~mask_of(other for other in memory.texts if other != index)
        left &= ~members
        probability = sum(map(belief.probabilities.item, indices_of(members)))
        found.append(Contender(index, members, probability, description, text))
        if len(found) == MOST_CANDIDATES:
            break
    total = sum(each.probability for each in found)
    for each in found:
        each.probability = each.probability / total if total else 1 / len(found)
    return sorted(found, key=lambda each: each.probability, reverse=True)


def cues_of(heard: Referent) -> set[str]:
    """The cues of a phrase's noun and properties."""
    return {cue for each in (heard.head, *heard.properties) if each for cue in each.term.said}


def _without_echo(description: Referent, heard: Referent, index: int, scene: IndexedScene) -> Referent:
    """Leaves out what the speaker has just said, if the rest will do: "the large cap" after "the blue
    cap"."""
    cues = cues_of(heard)
    news = tuple(each for each in description.properties if not cues.issuperset(each.term.said))
    if len(news) == len(description.properties):
        return description
    shorter = replace(description, properties=news)
    return shorter if not shorter.selector and singles_out(scene, shorter, 1 << index) else description
