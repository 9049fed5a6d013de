"""Weighs every object against one phrase."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from whichone.contract import work
from whichone.grounding.denotation import denote
from whichone.listener import posterior
from whichone.listener.posterior import Floats
from whichone.listening import priors
from whichone.listening.belief import Belief
from whichone.listening.beliefs import Recalled, log_beliefs
from whichone.listening.confusions import near_misses
from whichone.listening.features import Indices
from whichone.listening.grading import MOST_OBJECTS, Grader, Hint, Part, alone, hints, split
from whichone.listening.hearing import Option
from whichone.listening.scores import Fixed, Joined, Linear, Power, Product, Score, Shares
from whichone.listening.weights import weights_of
from whichone.meaning.tree import Party, Referent, Relation, Step
from whichone.scene.masks import flags_of, indices_of, mask_of, mask_where
from whichone.scene.scene import Scene

# Among graded candidates, one below this share of the leader's probability is not asked about.
WORTH_ASKING = 0.02
NONE = -1
_NEARNESS = frozenset({"near", "next to", "at", "of", "with", "facing", "opposite"})


@dataclass(frozen=True, slots=True)
class Context:
    """All but the words."""

    among: int
    speaker: Party = "viewer"
    cautious: bool = False
    evidence: Floats | float = 0.0
    """Log weights from the dialogue, or from where the speaker points."""
    is_pointing: bool = False
    recall: Callable[[int], Recalled] = lambda pool: {}
    reweigh: Callable[[Referent, int, Floats], Floats] | None = None
    """Replaces the odds, for the pragmatic listener."""


class Plain(NamedTuple):
    """What a reading comes to before its graded parts."""

    pool: int
    contenders: int
    log_weights: Floats
    parts: list[Part]
    exact: bool


class Graded(NamedTuple):
    """A row for each reading and object, and a last one for "none of these"."""

    log_chances: Score
    objects: Indices


def identify(scene: Scene, options: list[Option], context: Context) -> Belief:
    settled = options[0].settled
    said = settled.referent
    certain, fitting = (
        options[0].fit if context.among == scene.everything else denote(scene, said, within=context.among)
    )
    if not fitting and options[0].fit[0]:
        # The words fit an object that is out of reach, so a near miss within reach is not what is meant.
        return Belief.about_nothing(scene.size)
    hedged = any(each.hedged for each in said.properties)
    # The promise: where one thing fits word for word, nothing else competes.
    if (
        settled.is_literal
        and certain == fitting
        and priors.is_seen(scene, fitting)
        and fitting.bit_count() == 1
        and not (hedged or context.cautious)
    ):
        if not (split(scene, said, fitting)[1] and (context.is_pointing or (own := _own_noun(scene, said)) and not own & fitting)):
            return _by_number(scene, said, flags_of(fitting, scene.size).astype(float), fitting, certain)
    plains = [weigh_plainly(scene, options[0], context)]
    if not plains[0].exact and settled.is_literal:
        # "The cup on the book" is the mug there, if all but its noun is so.
        rest = denote(scene, replace(said, head=None), within=plains[0].contenders)
        if rest[0] == rest[1] and rest[0].bit_count() == 1:
            plains = [plains[0]._replace(parts=[], pool=rest[0], contenders=rest[0])]
    wants_any = (said.plural and not _is_one_plural_thing(scene, said, plains[0])) or not said.definite
    if (
        plains[0].parts
        and plains[0].contenders
        and not (wants_any and certain and settled.is_literal and (said.plural or certain == fitting))
    ):
        plains += [weigh_plainly(scene, each, context) for each in options[1:]]
        belief = _by_degrees(scene, options, plains, context)
        belief = belief.in_doubt() if said.plural and wants_any else belief
    else:
        belief = _plainly(
            scene,
            options[0],
            plains[0],
            certain,
            fitting,
            wants_any=wants_any and not (context.is_pointing and not said.plural),
        )
    is_unseen = any(
        np.exp(priors.log_seen(scene, said)[index]) < priors.SEEN for index in belief.referents[:1]
    )
    return belief.in_doubt() if settled.doubts or is_unseen else belief


def _own_noun(scene: Scene, said: Referent) -> int:
    """The objects that are called just this: a chair, and no armchair."""
    word = said.head.term.word if said.head else None
    found = 0
    for term, objects in scene.objects_by_term.items() if word else ():
        if word and term.slot == "noun" and term.word.concept == word.concept and (not term.word.coined or term.word.cue == word.cue):
            found |= objects if term.word.is_plural == said.plural else 0
    return found


def _pools(scene: Scene, said: Referent, plain: Plain, among: int) -> dict[str, int]:
    """Whom the words compare: all that the noun fits, just those that are called so, or also their like."""
    own = _own_noun(scene, said) & plain.contenders
    if own in (0, plain.contenders):
        pools = {"one noun": plain.contenders}
    else:
        pools = {"own noun": own, "wider noun": plain.contenders}
    if said.head and plain.exact and (near := near_misses(scene, said.head) & ~plain.contenders):
        alike = denote(scene, replace(split(scene, said, near)[0], head=None), within=near & among)[1]
        pools |= {"like noun": alike} if alike.bit_count() > 1 else {}
    return pools


def weigh_plainly(scene: Scene, option: Option, context: Context) -> Plain:
    said, parameters = option.settled.referent, scene.setting.listener
    nouns = denote(scene, Referent(said.head, antecedents=said.antecedents))[1]
    plain, parts = split(scene, said, nouns or scene.everything)
    parts += hints(scene, option.settled.unverified) if nouns.bit_count() > 1 else []
    if nouns.bit_count() > MOST_OBJECTS:
        plain, parts = said, []
    # No near miss makes up for being ruled out.
    firm = Referent(
        properties=tuple(each for each in plain.properties if each.negated),
        relations=tuple(each for each in said.relations if each.negated and each not in parts),
        comparisons=plain.comparisons,
        exceptions=plain.exceptions,
        alternatives=plain.alternatives,
        antecedents=plain.antecedents,
    )
    allowed = denote(scene, firm, within=context.among)[1]
    unhedged = replace(plain, properties=tuple(each for each in plain.properties if not each.hedged))
    fitting = denote(scene, unhedged, within=context.among)[1]
    exact = bool(fitting) and (not context.cautious or said.plural)
    pool = fitting if exact else allowed
    if not pool:
        return Plain(0, 0, np.zeros(scene.size), parts, False)
    beliefs, log_exact = log_beliefs(scene, plain, pool, context.recall(pool), exact=exact)
    odds = posterior.log_odds(beliefs, priors.focus(scene))
    contenders = (
        pool
        if exact and unhedged == plain
        else pool & mask_where(posterior.plausible(odds, log_exact, parameters))
    )
    odds += priors.log_seen(scene, plain)
    if context.reweigh and fitting:
        odds = context.reweigh(plain, pool, odds)
    return Plain(pool, contenders, odds + priors.log_salience(scene) + context.evidence, parts, exact)


def _is_one_plural_thing(scene: Scene, said: Referent, plain: Plain) -> bool:
    """ "The shelves by the door" may be one object, where objects are called shelves."""
    heads = (scene.read(index)[0].term.word for index in indices_of(plain.contenders)[:MOST_OBJECTS])
    return bool(plain.parts) and not said.count and any(word.is_plural for word in heads)


def _plainly(
    scene: Scene, option: Option, plain: Plain, certain: int, fitting: int, *, wants_any: bool
) -> Belief:
    settled, said = option.settled, option.settled.referent
    if not plain.pool:
        return Belief.about_nothing(scene.size)
    probabilities = np.zeros(scene.size)
    in_pool = flags_of(plain.pool, scene.size)
    probabilities[in_pool] = posterior.normalised(plain.log_weights[in_pool])
    is_checked = not (settled.unverified or settled.unknown)
    if wants_any and plain.contenders:
        # "The cups" are the mugs where there is no cup, but all else that was said has to be so.
        loose = denote(scene, replace(said, head=None), within=plain.contenders)
        if found := ((certain, fitting) if plain.exact else loose)[1] & plain.contenders:
            belief = _by_number(scene, said, probabilities, found, certain if plain.exact else loose[0])
            is_sure = found.bit_count() == 1 or (
                is_checked and (certain or not plain.exact or not _rules_out(said))
            )
            return belief if is_sure and not settled.unknown else belief.in_doubt()
    is_literal = plain.exact and settled.is_literal and (certain == fitting or not said.relations)
    belief = by_lead(scene, probabilities, plain.contenders, literal=is_literal)
    is_short = (said.count or 0) > 1 and said.plural
    return belief.in_doubt() if belief.outcome == "resolved" and (is_short or settled.unknown) else belief


def _rules_out(said: Referent) -> bool:
    return bool(said.exceptions or said.comparisons or said.relations or said.selector) or any(
        each.negated for each in said.properties
    )


def by_lead(scene: Scene, probabilities: Floats, contenders: int, *, literal: bool) -> Belief:
    best = int(probabilities.argmax())
    if not contenders:
        return Belief("no_referent", probabilities, 0)
    outcome = posterior.outcome_of(probabilities, scene.setting.listener)
    if not contenders >> best & 1:
        outcome = "ambiguous" if contenders.bit_count() > 1 else "uncertain"
    return Belief(outcome, probabilities, contenders, [best] if outcome == "resolved" else [], literal)


def _by_number(scene: Scene, said: Referent, probabilities: Floats, fitting: int, certain: int) -> Belief:
    """One object fits, or the phrase is plural or leaves the choice to the listener."""
    belief = Belief("resolved", probabilities, fitting)
    if scene.confidence is not None:
        fitting = fitting & mask_where(scene.confidence >= priors.SEEN) or fitting
    wanted = said.count or (None if said.plural else 1)
    surest = fitting if fitting.bit_count() == wanted or not certain & fitting else certain & fitting
    if said.count and (stack := _stack(scene, said, surest)) is not None:
        return replace(belief, referents=[stack], quantity=said.count)
    if wanted is None or surest.bit_count() == wanted:
        return replace(belief, referents=indices_of(surest))
    if surest.bit_count() < wanted:
        return replace(belief, outcome="no_referent", contenders=0)
    if said.definite:
        return replace(belief, outcome="ambiguous")
    return replace(belief, referents=sorted(belief.best_first(surest)[:wanted]))


def _stack(scene: Scene, said: Referent, fitting: int) -> int | None:
    """The stack of just so many, or else the smallest that holds enough."""
    stacks = sorted(
        (size, index)
        for index, size in scene.quantities.items()
        if fitting >> index & 1 and size >= (said.count or 0)
    )
    if not stacks or (said.definite and said.count == fitting.bit_count() and stacks[0][0] != said.count):
        return None
    return stacks[0][1]


def graded(scene: Scene, options: list[Option], plains: list[Plain], context: Context) -> Graded:
    grader, rows, objects = Grader(scene, context.speaker), [], []
    work.charge(sum(work.grading(len(plain.parts), plain.contenders.bit_count()) for plain in plains))
    pools = [
        (option, plain, kind, pool)
        for option, plain in zip(options, plains, strict=True)
        for kind, pool in _pools(scene, option.settled.referent, plain, context.among).items()
    ]
    for option, plain, kind, pool in pools:
        indices, settled = indices_of(pool), option.settled
        if not indices or len(indices) > MOST_OBJECTS:
            continue
        doubts = {
            "unverified": min(len(settled.unverified), 2),
            "unknown": bool(settled.unknown or settled.doubts),
            "costly": option.cost >= 4,
        }
        fit = grader.score(plain.parts, settled.referent.view, pool)
        sharpness = Linear(
            "sharpness", {"base": 1.0, "parts": float(np.log(max(len(plain.parts), 1))), **doubts}, (1,)
        )
        reading = {
            "cost": option.cost - options[0].cost,
            "loose noun": not plain.exact,
            kind: 1.0,
            "lone noun": len(indices) == 1,
            "objects": float(np.log(len(indices))),
            "parts": len(plain.parts),
            **doubts,
            **dict.fromkeys(option.choices, 1.0),
        }
        known = plain.log_weights[indices] if kind != "like noun" else (np.zeros(scene.size) + context.evidence)[indices]
        rows.append(
            Product(Power(fit, sharpness), Linear("reading", reading, (1,)), Fixed(known - (plain.log_weights[indices_of(plain.contenders)].max() if kind != "like noun" else np.max(context.evidence))))
        )
        objects += indices
    none = Linear("none", {"base": 1.0, "said": len(plains[0].parts), "costly": options[0].cost >= 4}, (1,))
    return Graded(Shares(Joined([*rows, none])), np.array([*objects, NONE]))


def _by_degrees(scene: Scene, options: list[Option], plains: list[Plain], context: Context) -> Belief:
    found = graded(scene, options, plains, context)
    chances = np.exp(found.log_chances.value(weights_of(scene.setting.listener)))
    probabilities = np.bincount(found.objects[:-1], chances[:-1], scene.size).astype(float)
    said, plain = options[0].settled.referent, plains[0]
    possible = mask_of(found.objects[:-1].tolist())
    unvetoed = possible
    for part in plain.parts:
        if _is_binding(scene, part, plain.contenders):
            unvetoed &= denote(scene, alone(part, said.view), within=possible)[1]
    best = int(probabilities.argmax())
    contenders = mask_where(probabilities >= WORTH_ASKING * probabilities[best]) & possible
    if not unvetoed and (
        chances[-1] > 0.5 or possible.bit_count() == 1 or not scene.geometry or scene.geometry.poses
    ):
        contenders = 0
    if not contenders:
        return Belief("no_referent", probabilities, 0)
    parameters = scene.setting.listener
    runner_up = np.sort(np.append(probabilities, 0))[-2]
    is_sure = (
        probabilities[best] > parameters.resolved_above
        and unvetoed >> best & 1
        and plain.contenders >> best & 1
    )
    if is_sure and not (options[0].settled.unknown and plain.contenders.bit_count() == 1):
        return Belief("resolved", probabilities, contenders, [best], literal=False)
    outcome = "uncertain" if probabilities[best] >= parameters.clear_lead * runner_up else "ambiguous"
    twins = options[0].settled.is_literal and options[0].fit[0] == options[0].fit[1] == contenders
    return Belief(outcome, probabilities, contenders, literal=twins)  # type: ignore[arg-type]


def _is_binding(scene: Scene, part: Part, pool: int) -> bool:
    """Whether an object of which it is plainly false cannot be meant. The nearest of several may be "near"."""
    if isinstance(part, Step | Hint):
        return False
    is_relative = isinstance(part, Relation) and not part.negated and part.preposition.concept in _NEARNESS
    return not (is_relative and pool.bit_count() > 1)
