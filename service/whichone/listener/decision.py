"""The one function that turns the weighed objects into an outcome.

`resolved` needs three things: the choice is probable, no word speaks for a rival, and nothing that restricts
the phrase is left unchecked. A choice that lacks any of them is asked about.
"""

from dataclasses import dataclass, replace

from whichone.listener import doubts, posterior, priors
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.binding.stacks import counts_stacks, items_in
from whichone.listener.context import Context
from whichone.listener.evidence.disputes import is_disputed
from whichone.listener.posterior import Floats
from whichone.listener.unchecked import leaves_unchecked
from whichone.meaning.masks import Fit, indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


@dataclass(frozen=True, slots=True)
class Weighing:
    """What any way of weighing the objects hands to the decision."""

    probabilities: Floats
    contenders: int
    """The objects that are worth asking about. Without any, there is no referent."""
    members: Fit | None = None
    """Where the phrase takes all that fit it, or any of them, those objects. Otherwise the likeliest is
    meant."""
    allowed: int | None = None
    """If not all the contenders, those of which no word is plainly false."""
    is_literal: bool = True
    """Whether the contenders fit every word."""
    is_calibrated: bool = False
    """Whether a fitted model has lowered the probabilities for the looks and places that went unchecked."""


def decide(scene: IndexedScene, phrase: BoundPhrase, weighing: Weighing, context: Context) -> Belief:
    """The outcome for a phrase, with the objects that it comes to."""
    if not weighing.contenders:
        return Belief("no_referent", weighing.probabilities, 0)
    said = phrase.referent
    members = weighing.members
    belief = _by_number(scene, said, weighing, members) if members else _by_lead(scene, weighing)
    if belief.outcome == "no_referent":
        return belief
    chosen = mask_of(belief.referents)
    is_safe = (
        _is_probable(scene, said, weighing, chosen)
        and not is_disputed(scene, phrase, context.utterance, chosen or belief.contenders, context.among)
        and not leaves_unchecked(
            scene,
            phrase,
            context.utterance,
            is_one_of_several=members is not None and members.possible.bit_count() > 1,
            is_calibrated=weighing.is_calibrated,
        )
    )
    return belief if is_safe else belief.in_doubt()


def _is_probable(scene: IndexedScene, said: Referent, weighing: Weighing, chosen: int) -> bool:
    """Whether nothing speaks against the chosen objects that their probability leaves out."""
    if weighing.allowed is not None and chosen & ~weighing.allowed:
        return False
    if weighing.members is None and (said.count or 0) > 1:
        return False
    return not (
        doubts.is_alone_on_other_side(scene, said)
        or doubts.is_barely_seen(scene, said, chosen)
        or doubts.may_name_another_thing(scene, said, chosen)
        or doubts.is_numbered_otherwise(scene, said, chosen)
        or doubts.may_be_own_landmark(scene, said, chosen)
        or (weighing.members is not None and doubts.may_all_be_ruled_out(said, weighing.members))
    )


def _by_lead(scene: IndexedScene, weighing: Weighing) -> Belief:
    """Takes the likeliest object, if it is likely enough."""
    probabilities, contenders = weighing.probabilities, weighing.contenders
    best = int(probabilities.argmax())
    outcome = posterior.outcome_of(probabilities, scene.setting.listener)
    if not contenders >> best & 1:
        outcome = "ambiguous" if contenders.bit_count() > 1 else "uncertain"
    return Belief(
        outcome, probabilities, contenders, [best] if outcome == "resolved" else [], weighing.is_literal
    )


def _by_number(scene: IndexedScene, said: Referent, weighing: Weighing, members: Fit) -> Belief:
    """Takes as many of the objects that fit as the phrase asks for."""
    belief = Belief("resolved", weighing.probabilities, members.possible)
    fitting = members.possible & priors.likely_there(scene) or members.possible
    wanted = said.count or (None if said.plural else 1)
    surest = fitting if fitting.bit_count() == wanted else members.certain & fitting or fitting
    if (
        said.count
        and not counts_stacks(said)
        and (stack := _stack(scene, said, said.count, surest)) is not None
    ):
        return replace(belief, referents=[stack], quantity=said.count)
    if wanted is None or wanted in (surest.bit_count(), items_in(scene, surest)):
        return replace(belief, referents=indices_of(surest))
    if surest.bit_count() < wanted:
        return replace(belief, outcome="no_referent", contenders=0)
    if said.definite:
        return replace(belief, outcome="ambiguous")
    return replace(belief, referents=sorted(belief.best_first(surest)[:wanted]))


def _stack(scene: IndexedScene, said: Referent, count: int, fitting: int) -> int | None:
    """The smallest stack that holds so many. "The two coins" may also be two stacks."""
    stacks = [
        (size, index) for index, size in scene.quantities.items() if fitting >> index & 1 and size >= count
    ]
    size, index = min(stacks, default=(0, None))
    return None if said.definite and count == fitting.bit_count() and size != count else index
