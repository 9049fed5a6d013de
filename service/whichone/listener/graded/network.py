"""The graded listener's formula, and the tables that it is worked out on.

A *claim* says something of one object, such as that it is next to a door. It holds if it does so in some
*way*: one for each door. A way holds with a chance that is logistic in its features, averaged over the
*views* that the speaker may have taken, and only if the claims that it *needs* hold too: that the landmark
is such a door. A *candidate* is an object under one reading of a phrase, and must bear out the claims
that the reading makes of it.

A network holds one phrase when serving, and all phrases of a corpus when fitting.
"""

from collections.abc import Callable, Sequence
from math import prod
from types import ModuleType
from typing import NamedTuple

import numpy as np

from whichone.space.features import Features
from whichone.space.geometry import Floats, Indices
from whichone.space.views import Viewpoints

NONE = -1
"""The object of the candidate "none of these"."""
FOCUS = 0.9
"""The chance that the speaker has noticed an object."""
_ALMOST = 1 - 1e-6

Block = tuple[str, tuple[str, ...]]
"""A meaning, and the names of some of its features."""


class Sums(list[tuple[Block, Floats]]):
    """A column of weighted sums, as tables with a row for each feature."""

    def add(self, meaning: str, features: Features, *shape: int) -> None:
        table = np.empty((len(features), *shape))
        for row, values in enumerate(features.values()):
            table[row] = values
        self.append(((meaning, tuple(features)), table.reshape(len(features), prod(shape))))


class Claim(NamedTuple):
    """One thing that is said, for each of some objects."""

    meaning: str
    features: Features
    """By object, way and view."""
    ways: Floats
    """By object and way: 0 where the way is out of the question, and else 1."""
    views: Viewpoints | None = None
    needs: Sequence[Indices] = ()
    """The numbers of other claims, by object and way."""
    negated: bool = False


class ReadingFeatures(NamedTuple):
    """The features of one reading of a phrase."""

    likelihood: Features
    sharpness: Features
    """Of how far its claims can be relied on."""
    attention: Features
    """Of each object, whatever was said."""


class Links(NamedTuple):
    """What belongs to what. Each array holds, for each item of one kind, the number of its owner."""

    way_of_view: Indices
    claim_of_way: Indices
    needing_way: Indices
    needed_claim: Indices
    saying_candidate: Indices
    said_claim: Indices
    phrase_of_candidate: Indices
    objects: Indices
    is_open: Floats
    is_negated: Floats
    known: Floats


class Arithmetic(NamedTuple):
    """Plain numpy when serving, and operations that can be differentiated when fitting."""

    numpy: ModuleType
    weigh: Callable[[Sums], Floats]
    total: Callable[[Indices, Floats, int], Floats]
    """As `totals`."""


def totals(owners: Indices, values: Floats, count: int) -> Floats:
    """The sum of the values of each owner."""
    return np.bincount(owners, values, count).astype(float, copy=False)


class Network:
    """Collects claims and candidates, and works out the chance of each candidate."""

    def __init__(self) -> None:
        self.odds, self.views, self.slips, self.forces = Sums(), Sums(), Sums(), Sums()
        self.likelihoods, self.sharpness, self.attention = Sums(), Sums(), Sums()
        self.ways = self.claims = self.candidates = self.phrases = 0
        self._links: dict[str, list[Floats | Indices]] = {
            name: [np.zeros(0, np.intp)] for name in Links._fields
        }
        self._depths: list[int] = []
        """For each claim, the length of the longest chain of needs that it heads."""

    def add_claim(self, claim: Claim, force: str) -> Indices:
        """Returns its number for each object. `force` names the weight that says how much it counts."""
        (objects, ways), seen = claim.ways.shape, claim.views
        views = len(seen.forward) if seen else 1
        self.odds.add(claim.meaning, claim.features, objects, ways, views)
        self.views.add(*(seen[2:] if seen else ("", {})), objects, ways, views)
        for sums, name in ((self.slips, "slip"), (self.forces, force)):
            sums.add("not" if claim.negated else claim.meaning, {name: 1}, objects)
        claims = np.arange(self.claims, self.claims + objects)
        way_numbers = np.arange(self.ways, self.ways + objects * ways)
        self._link(way_of_view=way_numbers.repeat(views), claim_of_way=claims.repeat(ways))
        self._link(is_open=claim.ways.ravel(), is_negated=np.full(objects, claim.negated))
        for needed in claim.needs:
            self._link(
                needing_way=way_numbers, needed_claim=(needed + np.zeros((objects, ways), np.intp)).ravel()
            )
        self._depths += [1 + max((self._depths[each.item(0)] for each in claim.needs), default=0)] * objects
        self.claims, self.ways = self.claims + objects, self.ways + objects * ways
        return claims

    def add_candidates(
        self, objects: Indices, reading: ReadingFeatures, known: Floats, claims: Sequence[Indices]
    ) -> None:
        """`known` are the log weights that the objects have for all that is not graded."""
        count = len(objects)
        self.likelihoods.add("none" if objects[0] == NONE else "reading", reading.likelihood, count)
        self.sharpness.add("sharpness", reading.sharpness, count)
        self.attention.add("attention", reading.attention, count)
        self._link(objects=objects, known=known, phrase_of_candidate=np.full(count, self.phrases))
        for said in claims:
            self._link(saying_candidate=np.arange(self.candidates, self.candidates + count), said_claim=said)
        self.candidates += count

    def end_phrase(self, none: Features) -> None:
        """Adds the candidate "none of these", with its features."""
        self.add_candidates(np.array([NONE]), ReadingFeatures(none, {}, {}), np.zeros(1), ())
        self.phrases += 1

    @property
    def columns(self) -> list[Sums]:
        return [
            self.odds,
            self.views,
            self.slips,
            self.forces,
            self.likelihoods,
            self.sharpness,
            self.attention,
        ]

    def links(self) -> Links:
        return Links(*map(np.concatenate, self._links.values()))  # type: ignore[arg-type]

    def chances(self, links: Links, arithmetic: Arithmetic) -> Floats:
        """For each candidate, the chance that it is what its phrase means."""
        numpy, weigh, total = arithmetic
        phrase, is_object = links.phrase_of_candidate, links.objects != NONE
        said = total(
            links.saying_candidate, self._log_fits(links, arithmetic)[links.said_claim], self.candidates
        )
        attention = numpy.exp(weigh(self.attention)) * is_object
        mean_attention = total(phrase, attention, self.phrases) / np.bincount(phrase, is_object)
        prior = attention / mean_attention[phrase] + ~is_object
        fits = numpy.exp(numpy.exp(weigh(self.sharpness)) * said)
        # The speaker takes the words to fit no other object, hence the odds (Cho and Maida 1992).
        odds = (1 - FOCUS) * fits / (1 - FOCUS * fits)
        weights = prior * odds * numpy.exp(links.known + weigh(self.likelihoods))
        found: Floats = weights / total(phrase, weights, self.phrases)[phrase]
        return found

    def _log_fits(self, links: Links, arithmetic: Arithmetic) -> Floats:
        """For each claim, the logarithm of the chance that someone who means the object says it."""
        numpy, weigh, total = arithmetic
        log_fits = np.zeros(self.claims)
        if not self.claims:
            return log_fits
        views = numpy.exp(weigh(self.views))
        holds = views * (1 + numpy.tanh(weigh(self.odds) / 2)) / 2
        alone = total(links.way_of_view, holds, self.ways) / total(links.way_of_view, views, self.ways)
        alone = alone * links.is_open * _ALMOST
        # People also say what is not so, and we misread them.
        slips, forces = 1 / (1 + numpy.exp(-weigh(self.slips))), numpy.exp(weigh(self.forces))
        for _ in range(max(self._depths)):
            ways = alone * numpy.exp(total(links.needing_way, log_fits[links.needed_claim], self.ways))
            in_no_way = numpy.exp(total(links.claim_of_way, numpy.log1p(-ways), self.claims))
            is_so = 1 - in_no_way + links.is_negated * (2 * in_no_way - 1)
            log_fits = forces * numpy.log(slips + (1 - slips) * is_so)
        return log_fits

    def _link(self, **arrays: Floats | Indices) -> None:
        for name, array in arrays.items():
            self._links[name].append(array)
