"""The chance that a description is understood, which the speaker takes from the listener."""

from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.context import Context
from whichone.listener.crisp import weigh_crisply
from whichone.listener.graded.mixture import weigh_by_degrees
from whichone.listener.graded.parts import split
from whichone.listener.readings import PhraseReading
from whichone.meaning.masks import Fit, first_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

MOST_WEIGHED = 12
"""Among more twins than this the crisp verdicts alone decide, since weighing each phrase is costly."""


def chance_of_being_understood(scene: IndexedScene, said: Referent, target: int, pool: int) -> float:
    """How likely the listener finds the target among the pool, by the words that hold by degrees.

    It is 1 for words that are simply so or not, and for a set, which the listener takes as it fits."""
    if target.bit_count() > 1 or pool.bit_count() > MOST_WEIGHED or not split(scene, said, pool)[1]:
        return 1.0
    # An even prior, since the words are judged and not where the target happens to stand.
    phrase, context = BoundPhrase(said, said), Context(pool, scene.setting.grammar.speaker, is_pointing=True)
    crisp = weigh_crisply(scene, phrase, context)
    if not crisp.contenders:
        return 0.0
    reading = PhraseReading(phrase, Fit(target, target))
    return weigh_by_degrees(scene, [reading], [crisp], context).probabilities.item(first_of(target))
