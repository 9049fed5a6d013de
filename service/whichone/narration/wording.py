"""Puts a noun phrase into words, with its quantity."""

from dataclasses import replace
from typing import Any, NamedTuple

from whichone.lang.realiser import realise
from whichone.lang.usage import WrittenUsage
from whichone.meaning.tree import Referent
from whichone.narration.quantities import Quantity


class NounPhrase(NamedTuple):
    said: Referent
    frame: str = "{}"
    """The words around it: "one of {}"."""
    quantity: Quantity | None = None
    """Set if the phrase says how much it is."""


def words_of(phrase: NounPhrase, usage: WrittenUsage) -> str:
    if phrase.quantity:
        return _measured(phrase.said, phrase.quantity, usage)
    said = phrase.said
    words = realise(said, usage.grammar)
    # "Add salt" and "diagnosed with asthma" read better than with "some".
    first, _, rest = words.partition(" ")
    if not (said.definite or said.other) and (
        first == usage.wording("some") or rest in usage.words["uncounted"]
    ):
        return bare(said, usage)
    return phrase.frame.replace("{}", words, 1)


def with_noun(said: Referent, **changes: Any) -> Referent:
    """The referent with these fields of its head word changed."""
    assert said.head
    term = said.head.term
    return replace(said, head=replace(said.head, term=replace(term, word=replace(term.word, **changes))))


def _measured(said: Referent, quantity: Quantity, usage: WrittenUsage) -> str:
    grammar = usage.grammar
    if quantity.whole:
        return realise(replace(said, count=quantity.whole), grammar)
    if quantity.number == 0:
        return usage.wording("none", bare(said, usage))
    if said.definite and quantity.words:
        return usage.wording("several of", quantity.words, realise(said, grammar))
    if quantity.unit:
        return usage.wording("measure", quantity.words, bare(said, usage))
    if quantity.number == 0.5 and said.head:
        return usage.half_of(bare(said, usage), said.head.term.word)
    if quantity.number is not None and not said.plural:
        return usage.wording("measure", quantity.words, realise(said, grammar))
    return f"{quantity.words} {bare(said, usage)}".lstrip()


def bare(said: Referent, usage: WrittenUsage) -> str:
    """The words without an article: "flour", "arrows"."""
    is_plural = said.plural or bool(said.head and usage.grammar.is_plural(said.head.term.word))
    words = realise(replace(said, definite=False, plural=is_plural, other=False, count=None), usage.grammar)
    first, _, rest = words.partition(" ")
    return rest if rest and first in usage.words["indefinite"] else words
