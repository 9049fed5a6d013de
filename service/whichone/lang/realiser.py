"""Puts a description into words, in any language."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from whichone.contract.vocabulary import ModifierClass
from whichone.lang.base import Determiner, Grammar
from whichone.lang.selectors import selector_words
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.terms import VALUE_SLOT
from whichone.meaning.tree import Property, Referent, Relation
from whichone.meaning.words import Term, Word

_RANK = {modifier_class: rank for rank, modifier_class in enumerate(get_args(ModifierClass))}
_RANK[""] = _RANK["origin"]


def realise(description: Referent, grammar: Grammar) -> str:
    head = description.head.term if description.head else None
    modifiers = []
    later = []
    for each in description.properties:
        if each.term.slot == "modifier" and not each.negated:
            modifiers.append(each.term.word)
        else:
            later.append(each)
    if head:
        modifiers += head.modifiers
    adjectives = _in_order(modifiers, description.properties)
    after, clause = "", False
    if later or description.selector or description.relations or description.exceptions:
        before, after, clause = _around_noun(description, later, grammar)
        adjectives[:0] = before
    if head and head.slot == "name" and not (adjectives or description.count):
        return predicate(head, grammar) + after
    front = grammar.noun_phrase(
        "definite" if description.definite else "indefinite",
        adjectives,
        head.word if head else None,
        plural=description.plural,
        count=description.count,
        implied=description.implied,
        clause_follows=clause,
    )
    return front + after


def _around_noun(
    description: Referent, later: list[Property], grammar: Grammar
) -> tuple[list[str], str, bool]:
    """The selector's words before the noun, all words after it, and whether those hold a clause."""
    head = description.head.term if description.head else None
    before, after = "", _phrases_after(later, grammar) if later else []
    if description.selector:
        before, place = selector_words(
            description.selector,
            grammar,
            comparative=description.comparative,
            before_only=bool(description.relations or later),
        )
        if not (later or description.relations or description.exceptions):
            return [before] if before else [], place and f" {place}", False
        # Before "of Anna", "on the left" would be heard as "on the left of Anna".
        of = patterns(grammar.language)["of"] + " "
        after.insert(max((at for at, words in enumerate(after, 1) if words.startswith(of)), default=0), place)
    denied = [
        _denied(each.term, head, grammar) for each in later if each.negated and each.term.slot != "part"
    ]
    denied += [each.text or realise(each, grammar) for each in description.exceptions]
    related = []
    for relation in description.relations:
        if relation.negated and not is_with(relation, grammar):
            denied.append(relation_words(replace(relation, negated=False), grammar))
        else:
            related.append(relation_words(relation, grammar))
    if denied:
        after.append(grammar.denial(denied, head.word if head else description.implied, description.plural))
    after.append(f" {grammar.and_word} ".join(related))
    return [before] if before else [], "".join([f" {words}" for words in after if words]), bool(denied)


def realise_parts(parts: Sequence[Referent], grammar: Grammar) -> str:
    if len(parts) == 1:
        return realise(parts[0], grammar)
    return grammar.listed([realise(part, grammar) for part in parts], grammar.and_word)


def relation_words(relation: Relation, grammar: Grammar) -> str:
    words = relation.preposition.text
    if relation.negated:
        words = grammar.without_word if is_with(relation, grammar) else f"{grammar.not_word} {words}"
    return f"{words} {realise_parts(relation.landmarks, grammar)}"


def is_with(relation: Relation, grammar: Grammar) -> bool:
    return relation.preposition.text == patterns(grammar.language)["with"]


def predicate(term: Term, grammar: Grammar) -> str:
    """The term as it would follow "it is"."""
    match term.slot:
        case "modifier":
            return term.word.predicate or term.word.text
        case "phrase":
            return VALUE_SLOT.sub(lambda slot: _slot_words(slot[1], term, grammar), term.pattern)
        case "part":
            return f"{term.pattern} {_noun_phrase('with', term.modifiers, term.word, grammar)}"
        case "name":
            return term.word.predicate or term.word.text + term.word.tail
    return _noun_phrase("indefinite", term.modifiers, term.word, grammar)


def untranslated(description: Referent) -> list[str]:
    found: list[str] = []
    for each in (description.head, *description.properties):
        if each:
            for word in each.term.modifiers:
                found += word.untranslated
            found += each.term.word.untranslated
    for relation in description.relations:
        found += relation.preposition.untranslated
        found += [word for landmark in relation.landmarks for word in untranslated(landmark)]
    for step in description.selector:
        found += step.adjective.untranslated if step.adjective else ()
    return found


def _in_order(modifiers: Sequence[Word], stated: Sequence[Property] = ()) -> list[str]:
    if len(modifiers) < 2:
        return [modifiers[0].text] if modifiers else []
    words = [*{word.cue: word for word in modifiers}.values()]
    # Where one list gives them all and some have no class, the list's own order is the best guess.
    if len(stated) < 2 or stated[0].key != stated[-1].key or all(word.modifier_class for word in words):
        words.sort(key=lambda word: _RANK[word.modifier_class])
    return [word.text for word in words]


def _noun_phrase(determiner: Determiner, modifiers: Sequence[Word], noun: Word, grammar: Grammar) -> str:
    return grammar.noun_phrase(determiner, _in_order(modifiers), noun)


def _slot_words(form: str, term: Term, grammar: Grammar) -> str:
    if form == "the ":
        return _noun_phrase("definite", term.modifiers, term.word, grammar)
    if form == "inflected ":
        return grammar.inflected(term.word.text)
    return grammar.plural(term.word) if term.word.is_plural else term.word.text + term.word.tail


def _phrases_after(properties: Sequence[Property], grammar: Grammar) -> list[str]:
    phrases = [
        predicate(each.term, grammar)
        for each in properties
        if each.term.slot == "phrase" and not each.negated
    ]
    parts = [each for each in properties if each.term.slot == "part"]
    # The length and the colour of the hair are one part; two hats in a list stay two.
    merged: dict[str, dict[object, tuple[list[Word], Word]]] = {}
    for each in parts:
        if not each.negated:
            term = each.term
            same = each if each.listed else term.word.cue
            merged.setdefault(term.pattern, {}).setdefault(same, ([], term.word))[0].extend(term.modifiers)
    groups = []
    for preposition in sorted(merged, key=patterns(grammar.language)["with"].__ne__):
        had = [_noun_phrase("with", *part, grammar) for part in merged[preposition].values()]
        groups.append(f"{preposition} {grammar.listed(had, grammar.and_word)}")
    if lacked := [
        _noun_phrase("without", each.term.modifiers, each.term.word, grammar)
        for each in parts
        if each.negated
    ]:
        groups.append(f"{grammar.without_word} {grammar.listed(lacked, grammar.or_word)}")
    return [*phrases, f" {grammar.and_word} ".join(groups)] if groups else phrases


def _denied(term: Term, head: Term | None, grammar: Grammar) -> str | tuple[Sequence[str], Word]:
    if term.slot != "noun":
        return predicate(term, grammar)
    if head and head.word.cue == term.word.cue and len(term.modifiers) == 1:
        return term.modifiers[0].predicate or term.modifiers[0].text
    return _in_order(term.modifiers), term.word
