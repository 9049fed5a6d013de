"""The noun or name by which an object is called."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.names import spoken_name, with_kinds
from whichone.lang.vocabulary.sexes import sex_of_noun
from whichone.meaning.tree import Property
from whichone.meaning.words import LIVING, NOUN, Term

# These say little more than a sex, so a role takes their place: a woman who is a teacher is a teacher.
PLAIN_PEOPLE = frozenset({"man", "woman"})


def choose_head(
    names: Mapping[str, Property], kind: Property, properties: list[Property], interpreter: Interpreter
) -> tuple[Property, list[Property]]:
    """The head, and the properties that are left. `kind` has no key if the object has no noun."""
    typed = kind if kind.key else None
    term = typed.term if typed else None
    if term and "person" in term.word.kinds:
        properties = [
            replace(each, term=interpreter.of_person(each.term)) if each.attribute == "height" else each
            for each in properties
        ]
    if name := names.get("propername"):
        spoken = replace(name.term, word=with_kinds(name.term.word, term))
        return replace(name, term=spoken, kind=typed if spoken.word.kinds & LIVING else None), properties
    if name := names.get("name"):
        spoken = spoken_name(name.term, name.value, term, interpreter.values)
        needs_kind = spoken.said != name.term.said or spoken.slot != name.term.slot
        return replace(name, term=spoken, kind=typed if needs_kind else None), properties
    return _narrowed(kind, properties, interpreter)


def head_term(attributes: Mapping[str, Any], keys: Collection[str], interpreter: Interpreter) -> Term:
    """What an object is called, from those of its name and noun that are among `keys`."""
    found = {}
    for key, value in attributes.items():
        if (name := attribute_name(key)) in keys and isinstance(value, str):
            term = interpreter.proper_name(value) if name == "propername" else interpreter.noun(value)
            if term:
                found[name if name in ("name", "propername") else "type"] = Property(term, "type", key, value)
    return choose_head(found, found.get("type") or Property(interpreter.thing), [], interpreter)[0].term


def _narrowed(
    kind: Property, properties: list[Property], interpreter: Interpreter
) -> tuple[Property, list[Property]]:
    """A dog whose breed is poodle is "the poodle", not "the poodle dog"."""
    noun = kind.term.word
    for each in properties:
        word = each.term.word
        if NOUN + word.cue not in each.term.heard or each.listed or kind.term.modifiers or noun.coined:
            continue
        is_role = noun.concept in PLAIN_PEOPLE and "person" in word.kinds
        if is_role or noun.concept in word.kinds or not kind.key:
            rest = [other for other in properties if other is not each]
            if is_role and (sex := sex_of_noun(noun)):
                term = terms.modifier_term(interpreter.lexicon.word("modifiers", sex))
                rest.append(replace(kind, term=term, attribute="gender"))
            return replace(each, term=terms.noun_term((), word), attribute="type"), rest
    return kind, properties
