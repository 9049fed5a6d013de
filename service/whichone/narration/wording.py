"""Puts a phrase into words, with its quantity and the right form of a name."""

from dataclasses import replace

from whichone.lang.prose import Prose
from whichone.lang.realiser import realise
from whichone.meaning.tree import Referent
from whichone.narration.quantities import Quantity
from whichone.narration.twins import Phrase


def words_of(phrase: Phrase, prose: Prose) -> str:
    if phrase.quantity:
        return _measured(phrase.said, phrase.quantity, prose)
    words = realise(phrase.said, prose.grammar)
    # "Add salt" and "diagnosed with asthma" read better than with "some".
    return phrase.frame.format(
        words if phrase.said.definite else words.removeprefix(prose.wording("some") + " ")
    )


def renamed(said: Referent, name: str) -> Referent:
    assert said.head
    word = replace(said.head.term.word, text=name, tail="", predicate="")
    return replace(said, head=replace(said.head, term=replace(said.head.term, word=word)))


def _measured(said: Referent, quantity: Quantity, prose: Prose) -> str:
    if quantity.whole:
        return realise(replace(said, count=quantity.whole), prose.grammar)
    if quantity.number == 0:
        unowned = tuple(each for each in said.properties if not each.term.owner)
        return prose.wording("none", _bare(replace(said, properties=unowned, relations=()), prose))
    if quantity.unit:
        if said.definite:
            return prose.wording("several of", quantity.words, realise(said, prose.grammar))
        return prose.wording("measure", quantity.words, _bare(said, prose))
    if quantity.number == 0.5 and said.head:
        return prose.half_of(_bare(said, prose), said.head.term.word)
    is_part = quantity.number is not None and not said.plural
    return (
        f"{quantity.words} {_bare(said, prose)}".lstrip()
        if not is_part or not said.head
        else prose.wording("measure", quantity.words, realise(said, prose.grammar))
    )


def _bare(said: Referent, prose: Prose) -> str:
    """Without an article: "flour", "arrows"."""
    is_plural = said.plural or bool(said.head and prose.grammar.is_plural(said.head.term.word))
    words = realise(replace(said, definite=False, plural=is_plural, other=False), prose.grammar)
    first, _, rest = words.partition(" ")
    return rest if rest and first in prose.words["indefinite"] else words
