"""Finds the words of a text that state one of a scene's times or amounts: "leaving before noon"."""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from whichone.contract import work
from whichone.lang.base import Grammar
from whichone.meaning.cache import SizedCache
from whichone.meaning.quantities import NO_UNIT, Amount, Extreme, Period, Quantity
from whichone.parsing.quantities.atoms import Atom, atoms_of, listed
from whichone.parsing.quantities.mentions import Mentions, QuantityMention, QuantitySpan, related
from whichone.scene.gauges.adjectives import GaugeAdjectives
from whichone.scene.gauges.amount_gauge import AmountGauge
from whichone.scene.gauges.base import Gauge
from whichone.scene.gauges.board import Board
from whichone.scene.gauges.key_context import KeyContext, Wording

_BETTER_LOW = frozenset({"price", "duration", "weight", "distance"})
"""The best of these is not the most."""


class _Candidate(NamedTuple):
    """A mention with the words around it, and its readings with their keys."""

    mention: QuantityMention
    wording: Wording
    readings: tuple[Quantity, ...]
    is_measured: bool = True

    @property
    def is_bare(self) -> bool:
        is_number = self.mention.needs == "key word" and isinstance(self.readings[0], Amount)
        return is_number and not self.wording.is_named

    @property
    def merit(self) -> tuple[int, ...]:
        """A key that ranks overlapping candidates, first by how many words they explain.

        Of two that explain the same, "14.53 uur" is one time, and not a time with the name of a key.
        """
        wording = self.wording
        return (
            wording.end - wording.start,
            self.is_measured,
            not self.is_bare,
            self.mention.end,
            wording.named,
            wording.small,
        )


class SpanFinder:
    """Finds the times and amounts in a text.

    `nouns` are the folded nouns of the scene's objects, which are not taken for the words of a key.
    """

    def __init__(self, board: Board, grammar: Grammar, now: datetime | None, nouns: Container[str]) -> None:
        self._board = board
        self._adjectives = GaugeAdjectives(board, grammar)
        self._language = grammar.language
        self._now = now
        self._nouns = nouns
        self._found: SizedCache[str, list[QuantitySpan]] = SizedCache()

    def find(self, text: str) -> list[QuantitySpan]:
        """The spans from left to right. Of those that overlap, the one that explains most words is kept."""
        found = self._found.get(text) if self._board else []
        return self._found.keep(text, self._spans_in(text), len(text)) if found is None else found

    @property
    def extremes(self) -> dict[str, Extreme]:
        """What each folded comparative or superlative asks for: "cheapest", "newer"."""
        return self._adjectives.extremes

    def _spans_in(self, text: str) -> list[QuantitySpan]:
        atoms = atoms_of(text, self._language)
        mentions = Mentions(atoms, self._language, self._now)
        found = [each for at in range(len(atoms)) for each in (*mentions.at(at), *self._zero(atoms, at))]
        work.charge(work.spanning(len(atoms), len(found) * len(self._board.gauges) if found else 0))
        around = KeyContext(atoms, self._language, self._nouns, {each.start for each in found})
        candidates = [each for mention in found for each in self._candidates(mention, around)]
        candidates.sort(key=lambda each: (each.merit, -each.wording.start, -each.mention.start), reverse=True)
        spans: list[QuantitySpan] = []
        taken: set[int] = set()
        for _, tied in groupby(candidates, key=lambda each: (each.merit, each.wording.start)):
            best, *others = tied
            if taken.isdisjoint(range(best.mention.start, best.mention.end)):
                start = max((at + 1 for at in taken if at < best.mention.start), default=0)
                best = best._replace(wording=best.wording._replace(start=max(best.wording.start, start)))
                taken.update(range(best.wording.start, best.wording.end))
                spans.append(self._span(best, others, atoms))
        return sorted(spans)

    def _span(self, best: _Candidate, others: Sequence[_Candidate], atoms: Sequence[Atom]) -> QuantitySpan:
        mention, wording = best.mention, best.wording
        readings = tuple(dict.fromkeys(reading for each in (best, *others) for reading in each.readings))
        return QuantitySpan(
            atoms[wording.start].start,
            atoms[mention.start].start,
            atoms[wording.end - 1].end,
            readings,
            atoms[mention.start].key in listed("preposition", self._language),
            best.is_bare,
            best.is_measured,
        )

    def _candidates(self, mention: QuantityMention, around: KeyContext) -> Iterator[_Candidate]:
        """The candidates for a mention by itself, and after a comparative: "heavier than 5 kg"."""
        first = mention.readings[0]
        gauges = [each for each in self._board.gauges if _may_be_about(each, mention)]
        is_implied = isinstance(first, Period) and bool(mention.only)
        start, comparative = around.comparative(mention.start)
        if not comparative:  # "Fancier than 5 kg" is not 5 kg.
            yield from self._keyed(mention, gauges, around, is_implied=is_implied)
        amounts = [each for each in mention.readings if isinstance(each, Amount) and each.low == each.high]
        by_relation = self._adjectives.comparatives.get(comparative, {}) if comparative and amounts else {}
        for relation, named in by_relation.items():
            bound = QuantityMention(
                start, mention.end, tuple(related(each.low, each.unit, relation) for each in amounts)
            )
            yield from self._keyed(
                bound, [each for each in named if each.suits(first)], around, is_implied=True
            )

    def _keyed(
        self, mention: QuantityMention, gauges: list[Gauge], around: KeyContext, *, is_implied: bool = False
    ) -> Iterator[_Candidate]:
        """The mention as a candidate, tied to the gauges that the words around it name best.

        Nothing if it needs a word for its key and has none.
        """
        wordings = {each: around.of(mention, each) for each in gauges}
        best = max(wordings.values(), key=lambda each: each.rank, default=None)
        if best and (best.is_named or is_implied):
            keys = tuple(
                each.key
                for each, wording in wordings.items()
                if wording.rank == best.rank or not best.is_named
            )
            if mention.needs != "counted noun" or best.is_counted:
                yield _Candidate(mention, best, tuple(each._replace(keys=keys) for each in mention.readings))
        elif not is_implied and (readings := self._unnamed(mention)):
            found = _Candidate(mention, around.of(mention, None), readings)
            board = self._board
            is_measured = board.fit(readings).certain if found.is_bare else any(map(board.meant, readings))
            yield found._replace(is_measured=bool(is_measured))

    def _unnamed(self, mention: QuantityMention) -> tuple[Quantity, ...]:
        """The readings of a mention beside which no word names a key."""
        first, board = mention.readings[0], self._board
        if isinstance(first, Extreme):
            scheduled = (each.key for each in board.times if each.attribute.scale != "recency")
            keys = tuple(scheduled) if first.from_now else ()
            return (first._replace(keys=keys),) if keys else ()
        if mention.needs == "counted noun" or (
            mention.needs == "holder" and not board.fit(mention.readings).certain
        ):
            return ()
        return mention.readings if isinstance(first, Amount) or board.times else ()

    def _zero(self, atoms: Sequence[Atom], at: int) -> Iterator[QuantityMention]:
        """A word for none of something, in one atom or two: "direct", "non-stop"."""
        zeros = self._adjectives.zeros
        for end in range(at + 1, min(at + 2, len(atoms)) + 1) if zeros else ():
            if keys := zeros.get("".join([each.key for each in atoms[at:end]])):
                yield QuantityMention(at, end, (Amount(0, 0, keys=keys),))


def _may_be_about(gauge: Gauge, mention: QuantityMention) -> bool:
    """Whether a word for the gauge's key could make the mention be about it."""
    first, attribute = mention.readings[0], gauge.attribute
    if isinstance(first, Period):
        return gauge.suits(first) and mention.only in ("", attribute.concept)
    if isinstance(first, Amount):
        takes_any_unit = isinstance(gauge, AmountGauge) and gauge.unit == NO_UNIT and not attribute.counted
        return not first.keys and (takes_any_unit or gauge.suits(first))
    if mention.only == "merit":
        return gauge.kind == "amount" and attribute.base not in _BETTER_LOW and attribute.kind != "code"
    return gauge.kind == (mention.only or "amount")
