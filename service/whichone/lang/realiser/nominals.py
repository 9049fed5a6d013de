"""The part of a phrase up to its noun."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.lang.base import Determiner, Grammar, Nominal
from whichone.lang.realiser.predicates import in_order
from whichone.lang.vocabulary.entries import entries
from whichone.lang.vocabulary.sexes import SEXES, sex_of_noun, sexed_nouns
from whichone.meaning.tree import Property, Referent
from whichone.meaning.words import LIVING, NOUN, Word


def nominal_of(referent: Referent, before: Sequence[Property], grammar: Grammar) -> Nominal:
    """The part of a referent up to its noun. `before` are the properties that go before the noun."""
    head = referent.head.term if referent.head else None
    noun = head.word if head else None
    modifiers = [each.term.word for each in before]
    modifiers += head.modifiers if head else ()
    if noun and modifiers:
        noun = _taking_in_sex(noun, modifiers, grammar.language)
    determiner: Determiner = "definite" if referent.definite else "indefinite"
    if head and head.slot == "name" and not (modifiers or _is_one_of_several(referent, head.word, before)):
        determiner = "none"
    if noun and (number := own_number(referent)):
        noun = replace(noun, tail=f"{noun.tail} {number.term.word.text}")
        determiner = "none" if not modifiers and referent.definite else determiner
    if referent.labels:
        noun, numbered = _labelled(noun, referent.labels, grammar)
        determiner = "none" if numbered and not modifiers else determiner
    return Nominal(
        noun,
        in_order(modifiers, referent.properties),
        determiner,
        noun.possessor if noun else "",
        plural=referent.plural,
        count=referent.count,
        implied=referent.implied,
        other=referent.other,
    )


def own_number(referent: Referent) -> Property | None:
    """The property that is said right after the noun: the 12 of "order 12"."""
    numbers = [each for each in referent.properties if each.term.follows_head and not each.negated]
    if not numbers or referent.head is None or referent.plural or referent.selector:
        return None
    head = referent.head.term
    is_plain = head.slot == "noun" and head.word.text.islower() and not head.word.tail
    return numbers[0] if is_plain and head.word.concept != "thing" and not head.word.kinds & LIVING else None


def apposition(referent: Referent) -> Property | None:
    """The noun that is said right after a name: "Mira the nurse"."""
    if not referent.head or referent.head.term.slot != "name" or referent.plural:
        return None
    nouns = (each for each in referent.properties if NOUN + each.term.word.cue in each.term.heard)
    return next(
        (each for each in nouns if not (each.negated or each.hedged or each.term.slot == "name")), None
    )


def _is_one_of_several(referent: Referent, name: Word, before: Sequence[Property]) -> bool:
    """Whether a name needs an article, as in "the two Johns", "the Maria with long hair"."""
    if apposition(referent):
        return False
    is_qualified = len(referent.properties) > len(before) or referent.relations or referent.selector
    return bool(
        referent.count or referent.plural or (is_qualified and name.kinds & LIVING and " " not in name.text)
    )


def _taking_in_sex(noun: Word, modifiers: list[Word], language: str) -> Word:
    """The noun that says a sex too, as "woman" does. The modifier for that sex then leaves the list."""
    for modifier in modifiers:
        if sex := next((sex for sex in SEXES if sex == modifier.concept), None):
            is_compound = noun.coined and not noun.joins_noun
            sexed = None if is_compound else sexed_nouns().get((noun.concept, sex))
            if (
                sexed
                and " " in entries("nouns", language)[sexed].text
                and any(each.joins_noun for each in modifiers)
            ):
                break  # "The female biology teacher".
            if sexed or sex_of_noun(noun) == sex:
                modifiers.remove(modifier)
            if sexed:
                entry = entries("nouns", language)[sexed]
                kinds = noun.kinds | {sexed}
                return replace(noun, text=entry.text, gender=entry.gender, plural=entry.plural, kinds=kinds)
            break
    return noun


def _labelled(noun: Word | None, labels: Sequence[Word], grammar: Grammar) -> tuple[Word, bool]:
    """A noun with its labels, as in "kitchen light" and "locker 7", and whether it ends in a number."""
    numbers = [label.text for label in labels if label.text[:1].isdigit()]
    words = [label for label in labels if label.text not in numbers]
    if noun is None:
        noun = words.pop() if words else Word(grammar.wording("number"), "", frozenset())
    for label in reversed(words):
        plural = noun.plural and grammar.compound(label.text, noun.plural)
        noun = replace(noun, text=grammar.compound(label.text, noun.text), plural=plural, predicate="")
    return replace(noun, tail=" ".join([noun.tail, *numbers])), bool(numbers)
