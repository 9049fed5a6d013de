"""From the readings of one phrase to a belief about the objects."""

from dataclasses import replace

import numpy as np

from whichone.contract.replies import Outcome
from whichone.grounding.denotation import denote
from whichone.listener import doubts, posterior, priors
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.crisp import Context, CrispFit, weigh_crisply
from whichone.listener.graded.mixture import graded, own_noun
from whichone.listener.graded.parts import Hint, Part, alone, split
from whichone.listener.graded.weights import weights_of
from whichone.listener.posterior import Floats
from whichone.listener.readings import PhraseReading
from whichone.meaning.masks import Fit, flags_of, indices_of, mask_of, mask_where
from whichone.meaning.tree import Referent, Relation, SelectorStep
from whichone.scene.scene import IndexedScene

# Among graded candidates, one below this share of the leader's probability is not asked about.
WORTH_ASKING = 0.02
_NEARNESS = frozenset({"near", "next to", "at", "of", "with", "facing", "opposite"})


def identify(scene: IndexedScene, options: list[PhraseReading], context: Context) -> Belief:
    settled, fit = options[0].settled, options[0].fit
    said = settled.referent
    if context.among != scene.everything:
        fit = denote(scene, said, within=context.among)
        if options[0].fit.certain and not fit.possible:
            # The words fit an object that is out of reach, so a near miss within reach is not what is meant.
            return Belief.about_nothing(scene.size)
    is_misplaced = doubts.is_alone_on_other_side(scene, said)
    if is_misplaced or _is_word_for_word(scene, settled, fit, context):
        belief = _by_number(scene, said, flags_of(fit.possible, scene.size).astype(float), fit)
        return belief.in_doubt() if is_misplaced else belief
    belief = _weighed(scene, options, fit, context)
    reasons = (doubts.is_barely_seen, doubts.may_be_own_landmark)
    is_doubtful = settled.is_doubtful or any(reason(scene, said, belief.referents) for reason in reasons)
    return belief.in_doubt() if is_doubtful else belief


def _weighed(scene: IndexedScene, options: list[PhraseReading], fit: Fit, context: Context) -> Belief:
    settled, (certain, possible) = options[0].settled, fit
    said, plain = settled.referent, weigh_crisply(scene, settled, context)
    plain = plain if context.cautious else _without_needless_degrees(scene, settled, plain)
    is_several = said.plural and not _is_one_plural_thing(scene, said, plain)
    takes_any = is_several or not (said.definite or context.is_pointing)
    is_clear = takes_any and settled.is_literal and certain and (is_several or certain == possible)
    # Where the other words leave one object, a place that is true of it has nothing to decide.
    is_decided = said.properties and certain.bit_count() == 1 and certain == plain.contenders
    if is_clear or is_decided or not (plain.parts and plain.contenders):
        return _plainly(scene, settled, plain, fit, takes_any=takes_any)
    plains = [plain, *(weigh_crisply(scene, each.settled, context) for each in options[1:])]
    belief = _by_degrees(scene, options, plains, context)
    # "The curtains behind the sofa" may be one object, if no other could be there.
    is_one = not (said.count or possible & ~mask_of(belief.referents))
    return belief.in_doubt() if is_several and not is_one else belief


def _is_word_for_word(scene: IndexedScene, settled: BoundPhrase, fit: Fit, context: Context) -> bool:
    """The promise: where just one thing fits word for word, nothing else competes."""
    said, (certain, fitting) = settled.referent, fit
    if certain != fitting or fitting.bit_count() != 1 or not settled.is_literal or context.cautious:
        return False
    if any(each.hedged for each in said.properties) or not priors.is_there(scene, fitting):
        return False
    if not split(scene, said, fitting)[1]:
        return True
    # "The table closest to the couch" may not be counting the coffee table.
    own = own_noun(scene, said)
    return not (context.is_pointing or (own and not own & fitting))


def _without_needless_degrees(scene: IndexedScene, settled: BoundPhrase, plain: CrispFit) -> CrispFit:
    """ "The cup on the book" is the mug there, if all but its noun is so."""
    if plain.exact or not plain.parts or settled.unknown or settled.is_loose:
        return plain
    certain, possible = denote(scene, replace(settled.referent, head=None), within=plain.contenders)
    is_found = certain == possible and certain.bit_count() == 1
    return plain._replace(parts=[], pool=certain, contenders=certain) if is_found else plain


def _is_one_plural_thing(scene: IndexedScene, said: Referent, plain: CrispFit) -> bool:
    """ "The shelves by the door" may be one object, where objects are called shelves."""
    if said.count or not plain.parts:
        return False
    nouns = scene.objects_by_term.items()
    return any(
        term.slot == "noun" and term.word.is_plural and objects & plain.contenders for term, objects in nouns
    )


def _plainly(
    scene: IndexedScene, settled: BoundPhrase, plain: CrispFit, fit: Fit, *, takes_any: bool
) -> Belief:
    said = settled.referent
    if not plain.pool:
        return Belief.about_nothing(scene.size)
    probabilities, in_pool = np.zeros(scene.size), flags_of(plain.pool, scene.size)
    probabilities[in_pool] = posterior.normalised(plain.log_weights[in_pool])
    if takes_any and not plain.exact:
        # "The cups" are the mugs where there is no cup, but all else that was said has to be so.
        fit = denote(scene, replace(said, head=None), within=plain.contenders)
    if takes_any and (found := fit.possible & plain.contenders):
        belief = _by_number(scene, said, probabilities, Fit(fit.certain & found, found))
        is_sure = found.bit_count() == 1 or (not settled.unverified and (fit.certain or not _rules_out(said)))
    else:
        is_literal = (
            plain.exact and settled.is_literal and (fit.certain == fit.possible or not said.relations)
        )
        belief = by_lead(scene, probabilities, plain.contenders, literal=is_literal)
        is_sure = (said.count or 0) < 2
    return belief if belief.outcome != "resolved" or (is_sure and not settled.unknown) else belief.in_doubt()


def _rules_out(said: Referent) -> bool:
    narrows = said.exceptions or said.comparisons or said.relations or said.selector
    return bool(narrows) or any(each.negated for each in said.properties)


def by_lead(scene: IndexedScene, probabilities: Floats, contenders: int, *, literal: bool) -> Belief:
    best = int(probabilities.argmax())
    if not contenders:
        return Belief("no_referent", probabilities, 0)
    outcome = posterior.outcome_of(probabilities, scene.setting.listener)
    if not contenders >> best & 1:
        outcome = "ambiguous" if contenders.bit_count() > 1 else "uncertain"
    return Belief(outcome, probabilities, contenders, [best] if outcome == "resolved" else [], literal)


def _by_number(scene: IndexedScene, said: Referent, probabilities: Floats, fit: Fit) -> Belief:
    """One object fits, or the phrase is plural or leaves the choice to the listener."""
    belief = Belief("resolved", probabilities, fit.possible)
    fitting = fit.possible & priors.likely_there(scene) or fit.possible
    wanted = said.count or (None if said.plural else 1)
    surest = fitting if fitting.bit_count() == wanted else fit.certain & fitting or fitting
    if said.count and (stack := _stack(scene, said, said.count, surest)) is not None:
        return replace(belief, referents=[stack], quantity=said.count)
    if wanted is None or surest.bit_count() == wanted:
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


def _by_degrees(
    scene: IndexedScene, options: list[PhraseReading], plains: list[CrispFit], context: Context
) -> Belief:
    (settled, fit, *_), plain, parameters = options[0], plains[0], scene.setting.listener
    log_chances, objects = graded(scene, options, plains, context)
    chances = np.exp(log_chances.value(weights_of(parameters)))
    probabilities = np.bincount(objects[:-1], chances[:-1], scene.size).astype(float)
    weighed = mask_of(objects[:-1].tolist())
    allowed = weighed
    for part in plain.parts:
        allowed &= _allowed_by(
            scene, part, settled.referent, weighed, is_alone=plain.contenders.bit_count() == 1
        )
    # Where a room was only measured, what is false of every box may still be nearly so.
    is_measured = scene.geometry is not None and not scene.geometry.poses and weighed.bit_count() > 1
    if not allowed and not (is_measured and chances[-1] < 0.5):
        return Belief("no_referent", probabilities, 0)
    best = int(probabilities.argmax())
    contenders = mask_where(probabilities >= WORTH_ASKING * probabilities[best]) & weighed
    is_guess = settled.unknown and plain.contenders.bit_count() == 1
    if (
        probabilities[best] > parameters.resolved_above
        and (allowed & plain.contenders) >> best & 1
        and not is_guess
    ):
        return Belief("resolved", probabilities, contenders, [best], literal=False)
    runner_up = np.sort(np.append(probabilities, 0))[-2]
    outcome: Outcome = (
        "uncertain" if probabilities[best] >= parameters.clear_lead * runner_up else "ambiguous"
    )
    return Belief(
        outcome, probabilities, contenders, literal=settled.is_literal and fit == (contenders, contenders)
    )


def _allowed_by(scene: IndexedScene, part: Part, said: Referent, objects: int, *, is_alone: bool) -> int:
    """Without those of which it is plainly false. The nearest of several is "near", however far it is."""
    if isinstance(part, SelectorStep):
        return (
            objects & ~priors.behind_everyone(scene)
            if part.axis == "depth" and not part.from_high
            else objects
        )
    is_relative = isinstance(part, Relation) and not part.negated and part.preposition.concept in _NEARNESS
    if isinstance(part, Hint) or (is_relative and not is_alone):
        return objects
    return denote(scene, alone(part, said.view), within=objects).possible
