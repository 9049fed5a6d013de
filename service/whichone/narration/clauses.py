"""Splits a template's tokens into sentences and clauses, by its marks and its small words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from whichone.lang.usage import FIGURE, NAME, REFERENCE, VERB, Opening, WrittenUsage
from whichone.narration.slots import Agreement, Reference
from whichone.narration.tokens import END, LINE, PARAGRAPH, QUOTE, TemplateToken

_PAUSES = frozenset(";:()\u2014\u2013|")
_NOBODY = TemplateToken("", "", END, is_word=False)


@dataclass(slots=True)
class TemplateClause:
    opening: Opening
    sentence: int
    """Its sentence's number. A new paragraph skips one."""
    starts_sentence: bool = False
    opener: str = ""
    """The word or the mark that opens it."""
    is_subordinate: bool = False
    tokens: list[TemplateToken] = field(default_factory=list)
    """Its words and slots, without the opener."""
    words: list[str] = field(default_factory=list)
    """Theirs, with NAME for a word that has a capital inside a sentence."""


def clauses_of(tokens: Sequence[TemplateToken], usage: WrittenUsage) -> list[TemplateClause]:
    tokens = _without_asides(tokens)
    splitter = _Splitter(usage, _subjects(tokens))
    padded = [_NOBODY, *tokens, _NOBODY, _NOBODY]
    for before, token, after, later in zip(padded, tokens, padded[2:], padded[3:], strict=False):
        if token.is_word:
            splitter.take_word(token, after)
        else:
            splitter.take_mark(before, token, after, later)
    return [clause for clause in splitter.clauses if clause.tokens]


def _without_asides(tokens: Sequence[TemplateToken]) -> list[TemplateToken]:
    """Leaves out brackets after a word that hold no reference and no verb, since the clause goes on."""
    kept: list[TemplateToken] = []
    start = 0
    for token in tokens:
        if token.word == ")" and start:
            del kept[start:]
            kept[-1].aside_end, start = token, 0
            continue
        if token.word == "(" and kept and kept[-1].is_word:
            start = len(kept)
        elif token.word in ("(", REFERENCE, VERB, PARAGRAPH):
            start = 0
        kept.append(token)
    return kept


def _subjects(tokens: Sequence[TemplateToken]) -> set[TemplateToken]:
    """The references that are subjects, as a verb slot of theirs follows before any other verb or mark."""
    found: set[TemplateToken] = set()
    waiting: dict[tuple[int, ...], TemplateToken] = {}
    for token in tokens:
        if isinstance(token.slot, Reference):
            waiting[token.slot.objects] = token
        elif isinstance(token.slot, Agreement) or not token.is_word:
            if isinstance(token.slot, Agreement) and token.slot.objects in waiting:
                found.add(waiting[token.slot.objects])
            waiting = {}
    return found


class _Splitter:
    def __init__(self, usage: WrittenUsage, subjects: set[TemplateToken]) -> None:
        self._subjects = subjects
        self._usage = usage
        self._words = usage.words
        self._first = TemplateClause("sentence", 0, starts_sentence=True)
        """The first clause of the sentence."""
        self.clauses = [self._first]

    def take_word(self, token: TemplateToken, after: TemplateToken) -> None:
        clause, word = self.clauses[-1], token.word
        is_first = clause.starts_sentence and not clause.tokens
        if word in self._words["joins"] or (word in self._words["correlative"] and after.word == REFERENCE):
            self._open("sentence" if is_first else "conjunction", word, is_subordinate=clause.is_subordinate)
        elif self._subordinates(word, after, is_first=is_first):
            self._open("subordinate", word, is_subordinate=True)
        else:
            clause.tokens.append(token)
            clause.words.append(
                NAME
                if token.text[:1].isupper() and not is_first and word not in self._words["speakers"]
                else word
            )

    def take_mark(
        self, before: TemplateToken, token: TemplateToken, after: TemplateToken, later: TemplateToken
    ) -> None:
        word, clause = token.word, self.clauses[-1]
        if word == PARAGRAPH or (word == LINE and not self._runs_on(before, after)):
            self._start_sentence(skip=word == PARAGRAPH)
        elif word in (".", "!", "?") and self._ends_sentence(before, token, after):
            if word == "?" and self._first.tokens:
                self._first.opening = "question"
            if after.word == QUOTE and (later.word == VERB or later.text[:1].islower()):
                self._open("after subordinate", word)
            else:
                self._start_sentence()
        elif word == QUOTE and token.space and before.word in (",", ":"):
            self._start_sentence()
        elif word == ",":
            follows_quote = before.word == QUOTE or (after.word == QUOTE and not after.space)
            is_first = clause.is_subordinate and self._first.is_subordinate
            self._open("after subordinate" if follows_quote or is_first else "comma", word)
        elif word in _PAUSES or (word == "-" and token.space):
            self._open("sentence", word)

    def _subordinates(self, word: str, after: TemplateToken, *, is_first: bool) -> bool:
        """Whether a word opens a subordinate clause.

        "That" and "after" do so only before a likely subject.
        """
        words = self._words
        if word in words["subordinates"] or (word in words["embeds"] and after in self._subjects):
            return True
        if word in words["relative"] and not is_first and after.word == VERB:
            return True
        if word not in words["opens"] and (is_first or word not in words["relative"]):
            return False
        starts = after.word in words["article"] or after.word in words["personal"] or after.text[:1].isupper()
        return starts or after.word == REFERENCE or after.word in words["speakers"]

    def _runs_on(self, before: TemplateToken, after: TemplateToken) -> bool:
        """Whether a line break stands inside a sentence."""
        needs_more = self._usage.is_among(before.word, "preposition", "determiner", "joins")
        has_verb = VERB in (before.word, after.word) and before.is_word
        return needs_more or has_verb or before.word == "," or (before.is_word and after.text[:1].islower())

    def _ends_sentence(self, before: TemplateToken, stop: TemplateToken, after: TemplateToken) -> bool:
        if after.is_word and not after.space:
            return False
        is_initial = len(before.text) == 1 and before.text.isupper() and after.word not in (REFERENCE, FIGURE)
        return stop.word != "." or not (is_initial or before.word in self._words["abbreviation"])

    def _start_sentence(self, *, skip: bool = False) -> None:
        last = self.clauses[-1]
        is_empty = last is self._first and not last.tokens
        self._first = TemplateClause("sentence", last.sentence + (not is_empty) + skip, starts_sentence=True)
        self.clauses.append(self._first)

    def _open(self, opening: Opening, opener: str, *, is_subordinate: bool = False) -> None:
        last = self.clauses[-1]
        if last is self._first and not last.tokens and not opener.isalpha():
            return
        clause = TemplateClause(opening, last.sentence, opener=opener, is_subordinate=is_subordinate)
        if last is self._first and not last.tokens:
            self._first = clause
        self.clauses.append(clause)
