"""New nouns from known ones, in the output language: "keukenstoel", "blik met soep"."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar, Protocol

from whichone.contract.spelling import fold
from whichone.lang import grammar_of
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.meaning.tables import rows_by_name, split_cell
from whichone.meaning.words import Word, coin


class Morphology(Protocol):
    """What reading and coining words needs from a language's grammar."""

    language: ClassVar[str]

    def __hash__(self) -> int: ...
    def singular(self, noun: str) -> str | None: ...
    def roots(self, noun: str) -> Iterable[str]: ...
    def cardinal(self, number: int) -> str: ...
    def ordinal(self, number: int) -> str: ...
    def inflected(self, adjective: str) -> str: ...
    def compound(self, first: str, head: str) -> str: ...
    def borrowed_compound(self, first: str, head: str) -> str: ...


class Coiner:
    def __init__(self, lexicon: Lexicon, spoken: Morphology) -> None:
        self._lexicon = lexicon
        self._spoken = spoken

    def compound(self, firsts: Sequence[str], last: str, head: Word) -> Word:
        """The noun `head`, which the scene spells as `last`, with other words before it.

        It is translated as a whole or not at all, so that no word is in two languages.
        """
        lexicon = self._lexicon
        if lexicon.source == lexicon.language:
            return _written_apart(firsts, head)
        start = self._start(" ".join(firsts))
        end = word_in_sense(last, "compound end", lexicon)
        if start and end:
            head = replace(end, cues=end.cues | head.cues, kinds=head.kinds, is_plural=head.is_plural)
        if start and not head.untranslated:
            return self.joined(start.text, head, known=True)
        plural = last if head.is_plural else grammar_of(lexicon.source).plural(coin(last))
        word = _written_apart(firsts, replace(head, text=last, plural=plural))
        return replace(word, untranslated=(word.text,))

    def _start(self, text: str) -> Word | None:
        """The translation of a compound's first part."""
        lexicon = self._lexicon
        return word_in_sense(text, "compound start", lexicon) or lexicon.noun(text) or lexicon.modifier(text)

    def joined(self, first: str, head: Word, *, known: bool) -> Word:
        """A compound of words that are in the output language already, or of a name that is not `known`."""
        join = self._spoken.compound if known else self._spoken.borrowed_compound
        word = renamed(head, join(first, head.text), head.tail)
        word.plural = head.plural and join(first, head.plural)
        return word

    def with_tail(
        self, head: Word, tail: Sequence[str], modifiers: Sequence[Word], noun: Word | None
    ) -> Word:
        """A noun with words after it, such as "of soup".

        `modifiers` and `noun` are what those name, if known.
        """
        text = " ".join(tail)
        if self._lexicon.source == self._lexicon.language:
            return extended(head, " " + text)
        of = fold(tail[0]) in small_words("of", self._lexicon.source)
        inner = noun if of else None
        if inner and inner.cue == head.cue:
            return head  # A loaf and bread are both "brood".
        if fold(tail[0]) in small_words("labelled", self._lexicon.source):
            return extended(head, " ".join(["", patterns(self._lexicon.language)["inscribed"], *tail[1:]]))
        if inner and head.concept == "bag" and not head.coined:
            head = replace(self._lexicon.word("nouns", "sack"), is_plural=head.is_plural)
        is_portion = not head.kinds.isdisjoint(split_cell(rows_by_name("portions")["holder"][0]))
        wording = "amount of" if is_portion else "containing" if "container" in head.kinds else "of"
        link = f" {patterns(self._lexicon.language)[wording]}".rstrip()
        if inner and not (inner.is_plural and not inner.plural):
            qualities = [self._spoken.inflected(word.text) for word in modifiers]
            return extended(
                head, " ".join([link, *qualities, inner.plural if inner.is_plural else inner.text])
            )
        word = extended(head, " ".join([link, *tail[1:]]) if of else " " + text)
        word.untranslated += (" ".join(tail[1:]) if of else text,)
        return word


def _written_apart(firsts: Sequence[str], head: Word) -> Word:
    """A compound with spaces. Each shorter one fits it too: a kitchen door handle is a door handle."""
    for first in reversed(firsts):
        plural = head.plural and f"{first} {head.plural}"
        head = replace(renamed(head, f"{first} {head.text}", head.tail), plural=plural)
    return head


def extended(head: Word, tail: str) -> Word:
    return renamed(head, head.text, head.tail + tail)


def renamed(head: Word, text: str, tail: str) -> Word:
    cue = fold(text + tail)
    return replace(
        head,
        text=text,
        tail=tail,
        cue=cue,
        cues=head.cues | {cue},
        coined=True,
        coined_relatives=coined_in(head),
        spaced=(*head.spaced, text + tail),
    )


def coined_in(word: Word) -> tuple[Word, ...]:
    return (word, *word.coined_relatives) if word.coined else word.coined_relatives
