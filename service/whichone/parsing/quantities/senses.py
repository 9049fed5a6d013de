"""Gives the runs of a lattice's tokens their senses as spelled numbers, times and amounts."""

from collections.abc import Iterator

from whichone.lang.roles import CONTENT, DETERMINERS, NAMING, STRUCTURE, Role
from whichone.meaning.quantities import Extreme, Period
from whichone.meaning.words import PHRASE, Term, coin
from whichone.parsing.quantities.atoms import atoms_of, with_codes
from whichone.parsing.quantities.mentions import QuantitySpan
from whichone.parsing.senses import Match, Sense
from whichone.parsing.tokens import Token

_KEPT_INSIDE = CONTENT | {
    *(Role.NUMBER, Role.ORDINAL, Role.LAST, Role.UNIT, Role.AMOUNT, Role.SETTING, Role.MOMENT, Role.WHEN),
    *(Role.DEFINITE, Role.INDEFINITE, Role.COPULA, Role.AT, Role.TO, Role.FOR, Role.PARTICLE),
}
"""The roles that a quantity's words keep, in case it is a command's goal or time. The "or" of "20 or less"
and the "no" of "no stops" lose theirs."""
_DENYING = (Role.NOT, Role.NONE, Role.NO, Role.CANCEL)


class QuantitySenses:
    """Adds the numbers, times and amounts of a text to its lattice.

    It changes `tokens` and `matches`, which has one list for each token and one for the end.
    """

    def __init__(self, text: str, tokens: list[Token], matches: list[list[Match]]) -> None:
        self._text = text
        self._tokens = tokens
        self._matches = matches

    def add_spelled_numbers(self, language: str) -> None:
        """Adds the numbers in words that the phrasebook lacks: "one hundred and four"."""
        for atom in with_codes(atoms_of(self._text, language), language):
            run = self._run(atom.start, atom.end) if atom.is_spelled else ()
            role = Role.ORDINAL if atom.is_ordinal else Role.NUMBER
            if run and atom.number is not None and (len(run) > 1 or role not in self._roles(run[0])):
                own = [each for each in self._matches[run[0]] if each.sense.familiar and each.end > run[-1]]
                self._matches[run[0]] = [*own, Match(run[-1] + 1, Sense(role, atom.number))]
                for at in run[1:] if not own else ():
                    self._matches[at] = []

    def add_span(self, span: QuantitySpan) -> None:
        """Adds a time or an amount.

        It may begin at any word that leads up to its value, since the parser may use those words for
        something else.
        """
        run, value = self._run(span.start, span.end), self._run(span.value_start, span.end)
        if (
            not (span.is_measured and value)
            or (span.is_bare and run == value)
            or self._is_otherwise(span, run, value)
        ):
            return
        if run[0] < value[0] and self._has(run[0], Role.POINTING) and self._has(run[1], Role.OF, Role.WITH):
            run = run[1:]  # The "die" of "die van morgen" is the phrase that the time describes.
        end = run[-1] + 1
        starts = [*range(run[0], value[0] + 1)]
        starts += [value[0] + 1] if len(value) > 1 and self._has(value[0], *DETERMINERS) else []
        senses = {
            at: self._sense(span, at, is_phrase=at < value[0] or (at == value[0] and span.has_preposition))
            for at in starts
        }
        for at in run:
            is_kept = _KEPT_INSIDE.__contains__ if at > run[0] else lambda role: role not in _DENYING
            self._matches[at] = [each for each in self._matches[at] if is_kept(each.sense.role)]
            self._tokens[at] = self._tokens[at]._replace(pause="") if at > run[0] else self._tokens[at]
        added = [(at, Match(end, sense)) for at, sense in senses.items()]
        if isinstance(span.readings[0], Period) and self._has(value[0], Role.WHEN, Role.MOMENT):
            added.append((value[0], Match(end, Sense(Role.MOMENT))))
        for at, match in added:
            self._matches[at] = sorted([match, *self._matches[at]], key=lambda each: -each.end)
        if end < len(self._tokens) and self._text[span.end - 1] == ".":  # "at 6 p.m. in room 4"
            self._tokens[end] = self._tokens[end]._replace(pause="")

    def _is_otherwise(self, span: QuantitySpan, run: list[int], value: list[int]) -> bool:
        """Whether the words are a name of the scene or a goal, or count things: "under two chairs"."""
        first, end = value[0], run[-1] + 1
        if any(match.end >= end for match in self._own_words(first)):
            return True
        if any(each.end > end and each.sense.role == Role.RELATION for each in self._matches[end - 1]):
            return True  # "next to"
        if isinstance(span.readings[0], Extreme) and self._has(end, Role.ONE):
            return True  # "The previous one" may be the one that was spoken of.
        if run[0] and self._has(run[0] - 1, Role.TO) and not self._has(run[0], *DETERMINERS):
            return True
        is_counting = self._has(end - 1, Role.NUMBER, Role.ORDINAL) and (run != value or span.has_preposition)
        goes_on = end < len(self._tokens) and not self._tokens[end].pause
        if not (is_counting and goes_on) or self._has(end, *STRUCTURE, Role.FILLER, Role.PARTICLE):
            return False
        return self._has(end, *NAMING, Role.MODIFIER, Role.AMOUNT) and not self._has(end, Role.VERB)

    def _own_words(self, last: int) -> Iterator[Match]:
        """The scene's names and values that begin at or before a token, and are no amounts themselves."""
        for matches in self._matches[: last + 1]:
            for each in matches:
                sense = each.sense
                if each.end > last and sense.familiar and sense.role in CONTENT and sense.role != Role.LABEL:
                    yield from () if sense.term.quantities else (each,)

    def _sense(self, span: QuantitySpan, at: int, *, is_phrase: bool) -> Sense:
        word = coin(self._text[self._tokens[at].start : span.end])
        term = Term("phrase" if is_phrase else "modifier", word, (PHRASE + word.cue,), frozenset())
        term.pattern, term.quantities = "{value}" * is_phrase, span.readings
        return Sense(Role.QUANTITY, term)

    def _run(self, start: int, end: int) -> list[int]:
        """The tokens in a stretch of the text."""
        return [at for at, token in enumerate(self._tokens) if token.end > start and token.start < end]

    def _roles(self, at: int) -> set[Role]:
        return {each.sense.role for each in self._matches[at]}

    def _has(self, at: int, *roles: Role) -> bool:
        return not self._roles(at).isdisjoint(roles)
