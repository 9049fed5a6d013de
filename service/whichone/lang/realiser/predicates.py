"""The words for single terms, and the order of modifiers."""

from collections.abc import Sequence
from typing import get_args

from whichone.contract.vocabulary import ModifierClass
from whichone.lang.base import Determiner, Grammar, Nominal
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.terms import VALUE_SLOT
from whichone.meaning.tree import Property
from whichone.meaning.words import Term, Word

_RANK = {modifier_class: rank for rank, modifier_class in enumerate(get_args(ModifierClass))}
_RANK[""] = _RANK["origin"]


def predicate(term: Term, grammar: Grammar) -> str:
    """The term as it would follow "it is"."""
    match term.slot:
        case "modifier":
            return term.word.predicate or term.word.text
        case "phrase":
            return term.wording or _filled(term, grammar)
        case "part":
            return f"{term.pattern} {_noun_phrase('with', term.modifiers, term.word, grammar)}"
        case "name":
            return term.word.predicate or term.word.text + term.word.tail
    return _noun_phrase("indefinite", term.modifiers, term.word, grammar)


def _filled(term: Term, grammar: Grammar) -> str:
    """A phrase's pattern with its value in the slot."""
    slot = VALUE_SLOT.search(term.pattern)
    if slot is None:
        return term.pattern
    value = value_words(term, grammar, slot[1])
    return grammar.preceding(term.pattern[: slot.start()], value) + value + term.pattern[slot.end() :]


def value_words(term: Term, grammar: Grammar, form: str) -> str:
    """What fills the slot of a phrase. `form` is the slot's own first word, as in {the value}."""
    if term.owner in ("viewer", "agent"):
        return grammar.personal(term.owner)
    if form == "the ":
        return _noun_phrase("definite", term.modifiers, term.word, grammar)
    if form == "inflected " and not term.word.untranslated:
        return grammar.inflected(term.word.text)
    return grammar.plural(term.word) if term.word.is_plural else term.word.text + term.word.tail


def in_order(modifiers: Sequence[Word], stated: Sequence[Property] = ()) -> Sequence[Word]:
    if len(modifiers) < 2:
        return modifiers
    words = [*{word.cue: word for word in modifiers}.values()]
    # Where one list gives them all and some have no class, the list's own order is the best guess.
    if len(stated) < 2 or stated[0].key != stated[-1].key or all(word.modifier_class for word in words):
        words.sort(key=_nearness_to_noun)
    return words


def _nearness_to_noun(word: Word) -> tuple[bool, int, bool]:
    """The key that sorts modifiers. Within a class, what someone is doing comes last."""
    return word.joins_noun, _RANK[word.modifier_class], word.concept.endswith("ing")


def part_words(parts: Sequence[Property], grammar: Grammar) -> tuple[str, str]:
    """The words for what an object has ("with a beard and without a hat") and does ("holding a book")."""
    # The length and the colour of the hair are one part; two hats in a list stay two.
    merged: dict[str, dict[object, tuple[list[Word], Word]]] = {}
    lacked = []
    for each in parts:
        term = each.term
        if each.negated:
            lacked.append(_noun_phrase("without", term.modifiers, term.word, grammar))
        else:
            same = each if each.listed else term.word.cue
            merged.setdefault(term.pattern, {}).setdefault(same, ([], term.word))[0].extend(term.modifiers)
    phrases = {
        preposition: grammar.listed(
            [_noun_phrase("with", *part, grammar) for part in had.values()], grammar.and_word
        )
        for preposition, had in merged.items()
    }
    plain = patterns(grammar.language)["with"]
    having = [f"{plain} {phrases.pop(plain)}"] if plain in phrases else []
    having += [f"{grammar.without_word} {grammar.listed(lacked, grammar.or_word)}"] if lacked else []
    doing = [f"{participle} {what}" for participle, what in phrases.items()]
    link = f" {grammar.and_word} "
    return link.join(having), link.join(doing)


def _noun_phrase(determiner: Determiner, modifiers: Sequence[Word], noun: Word, grammar: Grammar) -> str:
    return grammar.noun_phrase(Nominal(noun, in_order(modifiers), determiner, noun.possessor))


def under_one_with(phrases: list[str], grammar: Grammar) -> list[str]:
    """Makes one phrase of neighbours that start with "with": "with a slim fit and long sleeves"."""
    start, merged = patterns(grammar.language)["with"] + " ", [""]
    for phrase in filter(None, phrases):
        if phrase.startswith(start) and merged[-1].startswith(start):
            merged[-1] += f" {grammar.and_word} {phrase.removeprefix(start)}"
        else:
            merged.append(phrase)
    return merged[1:]


def joined(phrases: list[str], grammar: Grammar) -> list[str]:
    """Joins phrases that start with "with", as "with number 7 with a hat" would put the hat on the number."""
    start = patterns(grammar.language)["with"] + " "
    return [
        f"{grammar.and_word} {phrase}" if phrase.startswith(start) and before.startswith(start) else phrase
        for before, phrase in zip(["", *phrases], phrases, strict=False)
    ]


def owner_words(term: Term, grammar: Grammar) -> str:
    """An owner as said before the noun: "your", "Anna's". Empty where the language says it after."""
    if term.owner in ("viewer", "agent"):
        return grammar.possessive(term.owner)
    return grammar.genitive(value_words(term, grammar, "the " if "{the " in term.pattern else ""))


def without(term: Term, grammar: Grammar) -> str:
    """The denial of a phrase that starts with "with": "without number 7". Empty for any other."""
    first, _, rest = predicate(term, grammar).partition(" ")
    return f"{grammar.without_word} {rest}" if first == patterns(grammar.language)["with"] else ""
