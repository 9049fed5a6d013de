"""From the readings of one phrase to a belief: picks a way to weigh the objects, and has it decided."""

from dataclasses import replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener import posterior, priors
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.context import Context
from whichone.listener.crisp import CrispFit, weigh_crisply
from whichone.listener.decision import Weighing, decide
from whichone.listener.evidence.search import Search
from whichone.listener.evidence.weights import log_weights
from whichone.listener.graded.mixture import is_weighed_by_degrees, own_noun, weigh_by_degrees
from whichone.listener.graded.parts import split
from whichone.listener.heard import PhraseReading
from whichone.meaning.masks import Fit, flags_of, mask_where
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

WORTH_ASKING = 0.02
"""A candidate below this share of the leader's probability is not asked about."""
NEGLIGIBLE = 1e-6
"""Words rule no object out, so one below this probability is dropped from the candidates."""


def identify(scene: IndexedScene, options: list[PhraseReading], context: Context) -> Belief:
    """What a phrase means. `options` are its chosen reading and then that reading's rivals."""
    return decide(scene, options[0].settled, _weigh(scene, options, context), context)


def _weigh(scene: IndexedScene, options: list[PhraseReading], context: Context) -> Weighing:
    phrase, fit = options[0].settled, options[0].fit
    if phrase.search:
        return _by_words(scene, phrase.search, context)
    if context.among != scene.everything:
        fit = denote(scene, phrase.referent, within=context.among)
        if options[0].fit.certain and not fit.possible:
            # The words fit an object that is out of reach, so a near miss within reach is not what is meant.
            return Weighing(np.zeros(scene.size), 0)
    if _is_word_for_word(scene, phrase, fit, context):
        return Weighing(flags_of(fit.possible, scene.size).astype(float), fit.possible, members=fit)
    crisp = weigh_crisply(scene, phrase, context)
    said = phrase.referent
    is_several = said.plural and not _may_be_one_plural_thing(scene, said, crisp)
    takes_any = is_several or not (said.definite or context.is_pointing)
    is_clear = takes_any and phrase.is_literal and fit.certain and (is_several or fit.certain == fit.possible)
    # Where the other words leave one object, a place that is true of it has nothing to decide.
    is_decided = said.properties and fit.certain.bit_count() == 1 and fit.certain == crisp.contenders
    is_crisp = is_clear or is_decided or (takes_any and not crisp.parts)
    if is_crisp or not is_weighed_by_degrees(scene, crisp, context):
        return _crisply(scene, phrase, crisp, fit, takes_any=takes_any)
    return _by_degrees(scene, options, crisp, context, others=fit.possible if is_several else 0)


def _by_words(scene: IndexedScene, found: Search, context: Context) -> Weighing:
    among = context.among
    if not among or (found.fitting and not found.fitting & among):
        return Weighing(np.zeros(scene.size), 0)
    prior = priors.log_salience(scene, is_pointing=context.is_pointing) + priors.log_seen(scene, Referent())
    weights = log_weights(scene, found, among) + prior + context.evidence
    probabilities = posterior.normalised(np.where(flags_of(among, scene.size), weights, -np.inf))
    probabilities[probabilities < NEGLIGIBLE] = 0
    contenders = mask_where(probabilities >= WORTH_ASKING * probabilities.max())
    return Weighing(probabilities, contenders, allowed=found.fitting, is_literal=False)


def _is_word_for_word(scene: IndexedScene, phrase: BoundPhrase, fit: Fit, context: Context) -> bool:
    """Whether just one object fits every word. Then nothing else competes, which keeps the promise."""
    said, (certain, fitting) = phrase.referent, fit
    if certain != fitting or fitting.bit_count() != 1 or not phrase.is_literal or context.cautious:
        return False
    if any(each.hedged for each in said.properties) or not priors.is_there(scene, fitting):
        return False
    if not split(scene, said, fitting)[1]:
        return True
    if context.utterance.act == "command" and priors.may_mislead(scene, said, fitting):
        return False
    # "The table closest to the couch" may not be counting the coffee table.
    own = own_noun(scene, said)
    return not (context.is_pointing or (own and not own & fitting))


def _may_be_one_plural_thing(scene: IndexedScene, said: Referent, crisp: CrispFit) -> bool:
    """Whether a contender's own noun is plural, so that "the shelves by the door" may be one object."""
    if said.count or not crisp.parts:
        return False
    return any(
        term.slot == "noun" and term.word.is_plural and objects & crisp.contenders
        for term, objects in scene.objects_by_term.items()
    )


def _crisply(
    scene: IndexedScene, phrase: BoundPhrase, crisp: CrispFit, fit: Fit, *, takes_any: bool
) -> Weighing:
    said, probabilities = phrase.referent, np.zeros(scene.size)
    if not crisp.pool:
        return Weighing(probabilities, 0)
    in_pool = flags_of(crisp.pool, scene.size)
    probabilities[in_pool] = posterior.normalised(crisp.log_weights[in_pool])
    if takes_any and not crisp.exact:
        # "The cups" are the mugs where there is no cup, but all else that was said has to be so.
        fit = denote(scene, replace(said, head=None), within=crisp.contenders)
    if takes_any and (found := fit.possible & crisp.contenders):
        return Weighing(probabilities, found, members=Fit(fit.certain & found, found))
    is_literal = crisp.exact and phrase.is_literal and (fit.certain == fit.possible or not said.relations)
    return Weighing(probabilities, crisp.contenders, is_literal=is_literal)


def _by_degrees(
    scene: IndexedScene, options: list[PhraseReading], crisp: CrispFit, context: Context, *, others: int
) -> Weighing:
    """Weighs by the fitted meanings of places and sizes.

    `others` are the objects that a plural phrase may also take in.
    """
    phrase, fit = options[0].settled, options[0].fit
    crisps = [crisp, *(weigh_crisply(scene, each.settled, context) for each in options[1:])]
    probabilities, none, weighed, allowed = weigh_by_degrees(scene, options, crisps, context)
    # Where a room was only measured, what is false of every box may still be nearly so.
    is_measured = scene.geometry is not None and not scene.geometry.poses and weighed.bit_count() > 1
    if not allowed and not (is_measured and crisp.contenders and none < 0.5):
        return Weighing(probabilities, 0)
    contenders = mask_where(probabilities >= WORTH_ASKING * probabilities.max()) & weighed
    # "The curtains behind the sofa" may be one object, if no other could be there.
    is_one = not others & ~(1 << int(probabilities.argmax()))
    return Weighing(
        probabilities,
        contenders,
        allowed=allowed & crisp.contenders if is_one else 0,
        is_literal=phrase.is_literal and fit == (contenders, contenders),
        is_calibrated=crisp.contenders.bit_count() > 1,
    )
