"""The default pact model's cues. An object's log weight is their weighted sum plus `crowding`."""

from collections.abc import Sequence
from math import log, sqrt

import numpy as np

from whichone.contract.pact import Associations, CueWeights, Experience, PactParameters
from whichone.listener.pacts.words import Floats, Mentions, Usage, fragments_in, usage

CUES = tuple(CueWeights.model_fields)

DECAY = 0.95  # of a mention, at each later mention of the same object
PACT_PRIOR = 10  # how many words the experience counts for in a pact
EXPERIENCE_PRIOR = 50  # how many words the language at large counts for in an object's experience
EXPERIENCE_SHARE = 0.5  # of a word in the experience, beside one in the pact, in how telling it is
UNHEARD = 100  # words of the language at large, imagined beside those that were heard
DOUBT = 0.3  # keeps a word that was heard once from being wholly telling
LENGTH_POWER = 0.25  # the words of one description are not independent evidence
WHOLE_WORDS = 0.25  # their share beside stems, which cannot tell a starfish from a starship
VOTE_PRIOR = 4  # how many uses of a fragment by this pair the experience counts for
LEAST_SHARE = 0.02  # of a fragment's uses, imagined for an object that has had none
ROTATION_PRIOR = 2  # mentions in no order, imagined before the dialogue's own
STRANGERS = 12  # the objects not yet mentioned together weigh no more than this many would


def _faded_usage(text: str, objects: Sequence[str], mentions: Mentions, experience: Experience) -> Usage:
    latest: dict[int, float] = {}
    strengths = []
    for index, _ in reversed(mentions):
        strengths.append(latest.get(index, 1.0))
        latest[index] = strengths[-1] * DECAY
    return usage(text, objects, mentions, strengths[::-1], experience)


def cues(
    text: str, objects: Sequence[str], mentions: Mentions, earlier: PactParameters
) -> tuple[Floats, Usage]:
    """A row for each of `CUES` and a column for each object, with the words that they rest on."""
    words = _faded_usage(text, objects, mentions, earlier.experience)
    stems = words.by_stem()
    telling = _telling(stems)
    by_stem, by_word = _likeness(stems, telling), _likeness(words, _telling(words))
    likeness = (1 - WHOLE_WORDS) * by_stem + WHOLE_WORDS * by_word
    verbatim = _containment(words)
    recency = _recency(mentions, words.objects)
    length = max(int(np.count_nonzero(stems.said)), 1)
    found = {
        "likelihood": _likelihood(stems, telling) / length**LENGTH_POWER,
        "likeness": likeness**2,
        "associations": _associated(text, objects, earlier.associations),
        "containment": verbatim if verbatim.any() else _containment(stems),
        "spelling": _spelling(words.by_fragment()) * length ** (1 - LENGTH_POWER),
        "unmentioned": recency == 0,
        "new_words": (recency == 0) * _new_share(stems) ** 0.5,
        "recency": recency,
        "rotation": _rotation(mentions, words.objects),
    }
    return np.array([found[cue] for cue in CUES]), words


def crowding(mentions: Mentions, objects: int) -> Floats:
    """A correction that keeps many objects that nobody speaks of from drowning a pact."""
    mentioned = list({index for index, _ in mentions})
    weights = np.full(objects, -log(max((objects - len(mentioned)) / STRANGERS, 1)))
    weights[mentioned] = 0
    return weights


def _telling(used: Usage) -> Floats:
    """For each term, near 1 if it is kept for one object, and 1 / sqrt(n) if n objects share it."""
    counts = used.pact + EXPERIENCE_SHARE * used.experience
    return np.sqrt(used.per_term(counts**2)) / (used.per_term(counts) + DOUBT)


def _likelihood(used: Usage, telling: Floats) -> Floats:
    """The log ratio of the text's chance under each object's pact to its chance in the language at large.

    The pact backs off to the experience and that to the language at large, against which it is measured. That
    ratio has one factor for each object and one for each filled cell, so no table is made of all.
    """
    heard = used.per_term(used.pact + used.experience)
    at_large = (heard + 0.5) / (heard.sum() + UNHEARD)
    pact_size = used.per_object(used.pact) / PACT_PRIOR + 1
    experience_size = used.per_object(used.experience) / EXPERIENCE_PRIOR + 1
    own = used.pact * experience_size[used.owner] / PACT_PRIOR + used.experience / EXPERIENCE_PRIOR
    weights = telling * (used.said > 0)
    hits = used.per_object(weights[used.term] * np.log1p(own / at_large[used.term]))
    total: Floats = hits - weights.sum() * np.log(pact_size * experience_size)
    return total


def _likeness(used: Usage, telling: Floats) -> Floats:
    """The cosine between the text and each object's pact, in which telling terms count most."""
    text = telling * (used.said > 0)
    cells = np.sqrt(used.pact) * telling[used.term]
    lengths = np.sqrt(used.per_object(cells**2) * np.square(text).sum())
    cosines: Floats = used.per_object(cells * text[used.term]) / (lengths + 0.01)
    return cosines


def _spelling(used: Usage) -> Floats:
    """The mean vote of the text's fragments. The more this pair has used one, the less others count."""
    earlier = used.experience / (used.per_term(used.experience) + DOUBT)[used.term]
    shares = (used.pact + VOTE_PRIOR * earlier) / (used.per_term(used.pact) + VOTE_PRIOR)[used.term]
    agreement = np.sqrt(used.per_term(shares**2))
    return used.per_object(agreement[used.term] * np.log1p(shares / LEAST_SHARE)) / max(len(used.terms), 1)


def _associated(text: str, objects: Sequence[str], associations: Associations) -> Floats:
    fragments = fragments_in(text)
    length = sqrt(max(len(fragments), 1))
    totals: dict[str, float] = {}
    for fragment in fragments:
        for name, weight in associations.get(fragment, {}).items():
            totals[name] = totals.get(name, 0) + weight
    return np.array([totals.get(name, 0.0) / length for name in objects])


def _containment(used: Usage) -> Floats:
    """A vote that is shared among the objects whose pact holds every term of the text, as when a name is
    shortened.
    """
    held = used.per_object(np.minimum(np.ceil(used.pact), 1) * (used.said > 0)[used.term])
    holders = held == max(np.count_nonzero(used.said), 1)
    shares: Floats = holders / max(np.count_nonzero(holders), 1)
    return shares


def _new_share(used: Usage) -> float:
    said = used.per_term(used.pact)[used.said > 0]
    return float(np.count_nonzero(said == 0) / max(len(said), 1))


def _recency(mentions: Mentions, objects: int) -> Floats:
    gaps = {index: len(mentions) - turn for turn, (index, _) in enumerate(mentions)}
    recency = np.zeros(objects)
    recency[list(gaps)] = [1 / gap for gap in gaps.values()]
    return recency


def _rotation(mentions: Mentions, objects: int) -> Floats:
    """How much more often than by chance this dialogue has gone back to an object of the current round.

    A round ends at a repeat, or when every object has had its turn. The cue is positive where people dwell
    on a few objects, and negative in a game that names each once a round."""
    in_play = min(objects, len({index for index, _ in mentions}) + STRANGERS)
    current: set[int] = set()
    repeats, by_chance = 0, 0.0
    for index, _ in mentions:
        by_chance += len(current) / in_play
        if index in current:
            repeats += 1
            current.clear()
        current.add(index)
        if len(current) == in_play:
            current.clear()
    back = (repeats + ROTATION_PRIOR) / (by_chance + ROTATION_PRIOR)
    onward = (len(mentions) - repeats + ROTATION_PRIOR) / (len(mentions) - by_chance + ROTATION_PRIOR)
    rotation = np.zeros(objects)
    rotation[list(current)] = log(back / onward)
    return rotation
