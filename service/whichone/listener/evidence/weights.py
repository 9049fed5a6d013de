"""How much each clue counts for the objects that have it."""

from math import log

import numpy as np

from whichone.listener.evidence.clues import Clue
from whichone.listener.evidence.search import Search
from whichone.listener.posterior import Floats
from whichone.meaning.masks import flags_of
from whichone.parsing.talk import Use
from whichone.scene.scene import IndexedScene

# Log odds that a speaker says a word because the object has it, rather than by chance. They are judgements,
# checked on the studied part of the offers and the alternatives.
BY_KIND = {"code": 4.5, "time": 4.5, "amount": 4.5, "prose": 0.75, "number": 1.0}
OTHERWISE = 2.5
RARITY = 2.0
"""Rarity counts twice: for the rivals that a word rules out, and as a sign that it is no chance match."""
FURTHER_WORD = 1.0
"""For each word of a clue after the first, and for a capital, which shows a name."""
FURTHER_FIELD = 0.2
WHOLE_VALUE = 3.0
UNTELLING = 0.25
"""The share that a word of the conversation keeps, and a near miss."""
KEY_WORD = 0.3
PER_UNEXPLAINED = 0.15
"""Each word that fits nothing makes it likelier that others fit by chance, unless one is a whole name."""
MOST_UNEXPLAINED = 4


def log_weights(scene: IndexedScene, found: Search, within: int) -> Floats:
    """The sum over the clues for each object. A clue counts for more, the fewer objects have it."""
    total = np.zeros(scene.size)
    for clue in (*found.clues, *found.guesses):
        if clue.objects & within and (
            len(clue.holders) > 1 or (clue.whole or clue.objects) & within != within
        ):
            share = (1 if clue.is_telling else UNTELLING) * (-1 if clue.is_denied else 1)
            total += share * _weights(scene, clue, found, within)
    for key in {
        key
        for word in found.words
        if word.use == Use.CONTENT
        for key in scene.words.keys_by_word.get(word.key, ())
    }:
        if len(values := scene.fields[key].values) < scene.size:
            total[list(values)] += KEY_WORD
    is_named = any(clue.whole and "name" in clue.kinds(scene) for clue in found.clues)
    return total / (1 + PER_UNEXPLAINED * min(len(found.unexplained), 0 if is_named else MOST_UNEXPLAINED))


def _weights(scene: IndexedScene, clue: Clue, found: Search, within: int) -> Floats:
    further = sum(word.use == Use.CONTENT for word in found.words[clue.start + 1 : clue.end][:3])
    further += found.words[clue.start].is_capitalised
    rarity = RARITY * log(within.bit_count() / (clue.objects & within).bit_count())
    weights = np.zeros(scene.size)
    for strength, objects in sorted(
        (BY_KIND.get(kind, OTHERWISE), each) for kind, each in clue.kinds(scene).items()
    ):
        weights[flags_of(objects, scene.size)] = strength + rarity + FURTHER_WORD * further
    for objects in clue.holders.values() if len(clue.holders) > 1 else ():
        weights[flags_of(objects, scene.size)] += FURTHER_FIELD
    if clue.whole:
        weights[flags_of(clue.whole, scene.size)] += WHOLE_VALUE
    return weights
