"""Finds the words of a text that state one of a scene's times or amounts: "leaving before noon"."""

from collections.abc import Container, Iterator, Sequence
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple, get_args

from whichone.contract import work
from whichone.contract.spelling import fold
from whichone.lang.base import Degree, Grammar
from whichone.lang.vocabulary.attributes import MeasureWords
from whichone.meaning.cache import SizedCache
from whichone.meaning.quantities import NO_UNIT, Amount, Extreme, Period, Quantity
from whichone.parsing.quantities.atoms import Atom, atoms_of, listed
from whichone.parsing.quantities.mentions import Mention, Mentions, QuantitySpan, related
from whichone.scene.gauges.amounts import AmountGauge
from whichone.scene.gauges.base import Gauge
from whichone.scene.gauges.board import Board
from whichone.scene.gauges.surroundings import Surroundings, Wording

_BETTER_LOW = frozenset({"price", "duration", "weight", "distance"})
"""The best of these is not the most."""


class _Candidate(NamedTuple):
    """A mention with the words around it, and its readings with their keys."""

    mention: Mention
    wording: Wording
    readings: tuple[Quantity, ...]
    is_measured: bool = True

    @property
    def is_bare(self) -> bool:
        is_number = self.mention.needs == "key word" and isinstance(self.readings[0], Amount)
        return is_number and not self.wording.is_named

    @property
    def merit(self) -> tuple[int, ...]:
        """The words that it explains count first. Of two that explain the same, "14.53 uur" is one time, and
        not a time with the name of a key."""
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
    """`nouns` are the folded nouns of the scene's objects, which are not taken for the words of a key."""

    def __init__(self, board: Board, grammar: Grammar, now: datetime | None, nouns: Container[str]) -> None:
        self._board = board
        self._grammar = grammar
        self._language = grammar.language
        self._now = now
        self._nouns = nouns
        self._found: SizedCache[str, list[QuantitySpan]] = SizedCache()

    def find(self, text: str) -> list[QuantitySpan]:
        """From left to right. Of those that overlap, the one that explains most words is kept."""
        found = self._found.get(text) if self._board else []
        return self._found.keep(text, self._spans_in(text), len(text)) if found is None else found

    @cached_property
    def extremes(self) -> dict[str, Extreme]:
        """By folded comparative or superlative, what it asks for: "cheapest", "newer"."""
        found: dict[str, Extreme] = {}
        ordered = {each.key: each.ranking for each in self._board.orders()}
        for key, ranking in ordered.items():
            for is_high, adjective in _adjectives_of(ranking):
                graded = (self._grammar.graded(adjective, degree) for degree in get_args(Degree))
                for word in {fold(form) for each in graded for form in (each, self._grammar.inflected(each))}:
                    earlier = found.get(word, Extreme(is_high))
                    found[word] = (
                        earlier._replace(keys=(*earlier.keys, key)) if earlier.is_high == is_high else earlier
                    )
        return found

    def _spans_in(self, text: str) -> list[QuantitySpan]:
        atoms = atoms_of(text, self._language)
        mentions = Mentions(atoms, self._language, self._now)
        found = [each for at in range(len(atoms)) for each in (*mentions.at(at), *self._zero(atoms, at))]
        work.charge(work.spanning(len(atoms), len(found) and len(found) * len(self._board.gauges)))
        if not found:
            return []
        around = Surroundings(atoms, self._language, self._nouns)
        candidates = [each for mention in found for each in self._candidates(mention, atoms, around)]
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

    def _candidates(
        self, mention: Mention, atoms: Sequence[Atom], around: Surroundings
    ) -> Iterator[_Candidate]:
        """The mention as it stands, and after a comparative: "heavier than 5 kg"."""
        first = mention.readings[0]
        gauges = [each for each in self._board.gauges if _may_be_about(each, mention)]
        yield from self._keyed(
            mention, gauges, around, is_implied=isinstance(first, Period) and bool(mention.only)
        )
        if (
            isinstance(first, Amount)
            and first.low == first.high
            and (start := around.comparative(mention.start)) >= 0
        ):
            words = "".join(each.key for each in atoms[start : mention.start - 1])
            for relation, compared in self._comparatives.get(words, {}).items():
                readings = tuple(
                    related(each.low, each.unit, relation)
                    for each in mention.readings
                    if isinstance(each, Amount)
                )
                compared = [each for each in compared if each in gauges and each.suits(first)]
                yield from self._keyed(
                    Mention(start, mention.end, readings), compared, around, is_implied=True
                )

    def _keyed(
        self, mention: Mention, gauges: list[Gauge], around: Surroundings, *, is_implied: bool = False
    ) -> Iterator[_Candidate]:
        """With the gauges that the words around it name best, unless it lacks the support that it needs."""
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

    def _unnamed(self, mention: Mention) -> tuple[Quantity, ...]:
        """The readings of a mention beside which no word names a key."""
        first, board = mention.readings[0], self._board
        if isinstance(first, Extreme):
            keys = tuple(each.key for each in board.times) if first.from_now else ()
            return (first._replace(keys=keys),) if keys else ()
        if mention.needs == "counted noun" or (
            mention.needs == "holder" and not board.fit(mention.readings).certain
        ):
            return ()
        return mention.readings if isinstance(first, Amount) or board.times else ()

    def _zero(self, atoms: Sequence[Atom], at: int) -> Iterator[Mention]:
        """A word for none of something: a "direct" flight has no stops."""
        for end in range(at + 1, min(at + 2, len(atoms)) + 1) if self._zero_words else ():
            if keys := self._zero_words.get("".join(each.key for each in atoms[at:end])):
                yield Mention(at, end, (Amount(0, 0, keys=keys),))

    @cached_property
    def _zero_words(self) -> dict[str, tuple[str, ...]]:
        found: dict[str, tuple[str, ...]] = {}
        for key, gauge in self._board.amounts.items():
            for text in {
                form for each in gauge.attribute.zero for form in (each, self._grammar.inflected(each))
            }:
                found[fold(text)] = (*found.get(fold(text), ()), key)
        return found

    @cached_property
    def _comparatives(self) -> dict[str, dict[str, list[Gauge]]]:
        """By folded comparative and by relation, the gauges that it compares."""
        found: dict[str, dict[str, list[Gauge]]] = {}
        for gauge in self._board.amounts.values():
            for is_high, adjective in _adjectives_of(gauge.attribute.ranking):
                relations = found.setdefault(fold(self._grammar.graded(adjective, "comparative")), {})
                relations.setdefault("above" if is_high else "below", []).append(gauge)
        return found


def _adjectives_of(ranking: MeasureWords | None) -> set[tuple[bool, str]]:
    """The adjectives that order some values, each with whether it is for the high end."""
    if ranking is None:
        return set()
    return {
        (is_high, adjective)
        for is_high in (False, True)
        for adjective in (
            ranking.things[is_high].text,
            ranking.living[is_high].text,
            *ranking.understood[is_high],
        )
    }


def _may_be_about(gauge: Gauge, mention: Mention) -> bool:
    first = mention.readings[0]
    if isinstance(first, Extreme):
        is_merit = gauge.attribute.base not in _BETTER_LOW and gauge.column.hint != "code"
        return (
            gauge.kind == "time"
            if mention.only == "time"
            else gauge.kind == "amount" and (is_merit or not mention.only)
        )
    if isinstance(first, Amount):
        is_bare = isinstance(gauge, AmountGauge) and gauge.unit == NO_UNIT
        return not first.keys and (is_bare or gauge.suits(first))
    return gauge.suits(first) and mention.only in ("", gauge.attribute.concept)
