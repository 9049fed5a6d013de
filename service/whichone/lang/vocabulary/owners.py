"""The terms that say whose a thing is. Each is heard as "of Anna", which a relation with Anna also is."""

from dataclasses import replace

from whichone.lang import grammar_of
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.compounds import Compounds
from whichone.lang.vocabulary.entries import patterns
from whichone.meaning.tree import Party
from whichone.meaning.words import LIVING, Term, coin


def owned_by_party(party: Party, pattern: str, language: str) -> Term:
    """The term for what the viewer or the agent owns.

    Its cue does not depend on who speaks: "of you" for the viewer, and "of me" for the agent.
    """
    pronoun = terms.name_term(grammar_of(language).personal(party), language)
    return replace(owned_by(pronoun, pattern, language), owner=party)


def owned_by(owner: Term, pattern: str, language: str) -> Term:
    """The term for what someone owns.

    `owner` is a name or a noun, and `pattern` the attribute's: "belonging to {value}".
    """
    word = owner.word
    if owner.slot == "name":
        word = replace(word, text=word.predicate or word.text, predicate="")
    else:
        pattern = pattern.replace("{value}", "{the value}")
    term = terms.phrase_term(patterns(language)["of"] + " {value}", word, language, owner.modifiers)
    return replace(term, pattern=pattern, owner="other")


def owner_named(value: str, reader: Compounds) -> Term:
    """The term for an owner who is no object. "The king" and "guard" are nouns, but Rose is a name."""
    words = value.replace("_", " ").split()
    has_article = len(words) > 1 and reader.is_article(words[0])
    if value.islower() or has_article:
        modifiers, noun = reader.noun_phrase(value)
        if noun.concept and (has_article or noun.kinds & LIVING):
            return terms.noun_term(modifiers, noun)
    name = " ".join("".join(each if each.isprintable() else " " for each in " ".join(words)).split())
    return replace(terms.noun_term((), coin(name)), slot="name")
