"""Weighs the objects by those words of a reading that are simply so or not, such as nouns and colours."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener import posterior, priors
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.context import Context
from whichone.listener.graded.parts import Part, split, suggested_by
from whichone.listener.likelihood import log_beliefs
from whichone.listener.posterior import Floats
from whichone.meaning.masks import mask_where
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene

MOST_GRADED = 200
"""Among more objects of one noun, places too are simply so or not."""


class CrispFit(NamedTuple):
    """The weight of each object, before the words that hold by degrees are counted."""

    pool: int
    """The objects that nothing rules out."""
    contenders: int
    """Those of the pool that fit well enough."""
    log_weights: Floats
    parts: list[Part]
    """What is still to be weighed by degrees."""
    exact: bool
    """Whether the pool fits word for word, so that no near miss competes."""


def weigh_crisply(scene: IndexedScene, settled: BoundPhrase, context: Context) -> CrispFit:
    """Weighs the objects for one reading.

    Near misses compete only where nothing fits word for word, or the listener is cautious.
    """
    said = settled.referent
    nouns = denote(scene, Referent(said.head, antecedents=said.antecedents), within=context.among).possible
    plain, parts = split(scene, said, nouns or scene.everything)
    parts += suggested_by(scene, settled) if nouns.bit_count() != 1 else []
    unhedged = replace(plain, properties=tuple(each for each in plain.properties if not each.hedged))
    fitting = denote(scene, unhedged, within=context.among).possible
    exact = bool(fitting) and (not context.cautious or said.plural)
    pool = fitting if exact else denote(scene, _firm(plain), within=context.among).possible
    if not pool:
        return CrispFit(0, 0, np.zeros(scene.size), parts, exact=False)
    beliefs, log_exact = log_beliefs(scene, plain, pool, context.recall(pool), exact=exact)
    odds = posterior.log_odds(beliefs, priors.focus(scene))
    contenders = pool
    if not exact or unhedged != plain:
        contenders &= mask_where(posterior.plausible(odds, log_exact, scene.setting.listener))
    if parts and contenders.bit_count() > MOST_GRADED:
        contenders, parts = denote(scene, said, within=contenders).possible, []
        pool = contenders or pool
    if context.reweigh and fitting:
        odds = context.reweigh(plain, pool, odds)
    prior = priors.log_salience(scene, is_pointing=context.is_pointing) + priors.log_seen(scene, plain)
    return CrispFit(pool, contenders, odds + prior + context.evidence, parts, exact)


def _firm(said: Referent) -> Referent:
    """The part that no near miss makes up for: all that rules something out."""
    return Referent(
        properties=tuple(each for each in said.properties if each.negated),
        relations=tuple(each for each in said.relations if each.negated),
        comparisons=said.comparisons,
        exceptions=said.exceptions,
        alternatives=said.alternatives,
        antecedents=said.antecedents,
    )
