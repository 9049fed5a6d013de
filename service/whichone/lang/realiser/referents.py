"""The words for a whole referent: its nominal, and the phrases and the clause that follow."""

from collections.abc import Sequence
from dataclasses import replace

from whichone.lang.base import Case, Grammar, Nominal, Statement
from whichone.lang.realiser.nominals import apposition, nominal_of, own_number
from whichone.lang.realiser.predicates import (
    in_order,
    joined,
    owner_words,
    part_words,
    predicate,
    under_one_with,
    without,
)
from whichone.lang.realiser.standards import comparison_words, view_words
from whichone.lang.selectors import selector_words
from whichone.lang.vocabulary.entries import patterns, small_words
from whichone.meaning.tree import Property, Referent, Relation
from whichone.meaning.words import LIVING, NOUN, Term


def realise(referent: Referent, grammar: Grammar, case: Case = "object") -> str:
    """The words for a referent. `case` shows only in a pronoun."""
    if referent.party:
        return grammar.personal(referent.party, case)
    if referent.pronoun not in (None, "that") and not (referent.head or referent.properties):
        return grammar.pronoun(str(referent.pronoun).removeprefix("she or "), case)
    if not referent.head and referent.alternatives and all(each.head for each in referent.alternatives):
        return grammar.listed([realise(each, grammar) for each in _spread(referent)], grammar.or_word)
    given, referent = referent, _counted(referent)
    number, noun = own_number(referent), apposition(referent)
    rest = [each for each in referent.properties if each is not number and each is not noun]
    before = [each for each in rest if _goes_before_noun(each, referent)]
    nominal = nominal_of(referent, before, grammar)
    nominal.is_stack = referent is not given
    following = [each for each in rest if not _goes_before_noun(each, referent)] if rest != before else []
    has_more = following or _has_more_than_properties(referent)
    after = _Postmodifiers(referent, nominal, grammar).words(following) if has_more else []
    if noun:
        after.insert(0, grammar.noun_phrase(Nominal(noun.term.word, noun.term.modifiers)))
    return " ".join([_up_to_noun(referent, nominal, grammar), *after])


def _has_more_than_properties(referent: Referent) -> bool:
    placed = referent.relations or referent.selector or referent.view
    return bool(placed or referent.comparisons or referent.alternatives or referent.exceptions)


def _up_to_noun(referent: Referent, nominal: Nominal, grammar: Grammar) -> str:
    is_bare = not (nominal.noun or nominal.implied or nominal.adjectives or nominal.rank or nominal.count)
    if is_bare and referent.plural and referent.exceptions and not (nominal.other or nominal.possessor):
        return grammar.wording("everything")
    words = grammar.noun_phrase(nominal)
    if referent.everywhere and nominal.determiner == "definite" and not (nominal.possessor or is_bare):
        return grammar.wording("all", words.partition(" ")[2])
    return words


def realise_parts(parts: Sequence[Referent], grammar: Grammar) -> str:
    return grammar.listed([realise(part, grammar) for part in parts], grammar.and_word)


def relation_words(relation: Relation, grammar: Grammar) -> str:
    words = relation.preposition.text
    if relation.negated:
        words = grammar.without_word if is_with(relation, grammar) else f"{grammar.not_word} {words}"
    return f"{words} {realise_parts(relation.landmarks, grammar)}"


def is_with(relation: Relation, grammar: Grammar) -> bool:
    return relation.preposition.text == patterns(grammar.language)["with"]


def _counted(referent: Referent) -> Referent:
    """The referent with a stack's number as its count, as one stack is said as its things: "the 30 coins"."""
    for each in referent.properties:
        if each.term.stack > 1:
            others = tuple(other for other in referent.properties if other is not each)
            count = each.term.stack * (referent.count or 1)
            return replace(referent, properties=others, count=count, plural=True)
    return referent


def _goes_before_noun(said: Property, referent: Referent) -> bool:
    term = said.term
    is_plain = term.slot == "modifier" and not (said.negated or said.hedged or term.word.follows_noun)
    return is_plain and not _is_role(term, referent)


def _is_role(term: Term, referent: Referent) -> bool:
    """Whether it is another noun for a person: "the employee who is a designer"."""
    head = referent.head.term.word.kinds if referent.head else frozenset()
    return "person" in head & term.word.kinds and NOUN + term.word.cue in term.heard


def _spread(referent: Referent) -> list[Referent]:
    """Each alternative, with what was said of them all."""
    return [
        replace(
            each,
            properties=(*referent.properties, *each.properties),
            relations=(*each.relations, *referent.relations),
            exceptions=(*each.exceptions, *referent.exceptions),
            selector=each.selector or referent.selector,
        )
        for each in referent.alternatives
    ]


class _Postmodifiers:
    """Collects what follows the noun. An owner or a selector may go before it instead, into the nominal."""

    def __init__(self, referent: Referent, nominal: Nominal, grammar: Grammar) -> None:
        self._referent = referent
        self._nominal = nominal
        self._grammar = grammar
        self._is_living = bool(nominal.noun and nominal.noun.kinds & LIVING)
        self._owners: list[str] = []
        self._phrases: list[str] = []
        self._states: list[str] = []
        self._parts: list[Property] = []
        self._statements: list[Statement] = []
        self._related: list[Relation] = []

    def words(self, properties: list[Property]) -> list[str]:
        referent, grammar = self._referent, self._grammar
        for each in properties:
            self._add_property(each)
        if self._states:
            self._phrases.append(grammar.listed(self._states, grammar.and_word))
        for relation in referent.relations:
            self._add_relation(relation)
        for comparison in referent.comparisons:
            self._statements.append(Statement(comparison_words(comparison, grammar, realise)))
        if referent.alternatives:
            self._add_alternatives()
        excepted = self._exceptions() if referent.exceptions else ""
        place = self._selector() if referent.selector else ""
        # What followed "closest to the door" would be about the door.
        names_landmark = any(step.origin for step in referent.selector)
        # Before "of Anna", "on the left" would be heard as "on the left of Anna".
        words = [
            *self._owners,
            "" if names_landmark else place,
            *under_one_with(self._phrases_and_parts(), grammar),
            self._clause() if self._statements else "",
            self._relations_and(place if names_landmark else ""),
            view_words(referent.view, referent, grammar, realise) if referent.view else "",
            excepted,
        ]
        return joined([each for each in words if each], grammar)

    def _phrases_and_parts(self) -> list[str]:
        """The phrases and parts, ordered so that none seems to be about the one before it, as "with glasses"
        does in "the girl in the garden with glasses".
        """
        having, doing = part_words(self._parts, self._grammar) if self._parts else ("", "")
        starts = small_words("belonging", self._grammar.language)
        belonging = [each for each in self._phrases if each.partition(" ")[0] in starts]
        belonging[:0] = [
            each for each in self._phrases if each[:1] == patterns(self._grammar.language)["quoted"][0]
        ]
        others = [each for each in self._phrases if each not in belonging]
        return [*belonging, *([having, *others] if self._is_living else [*others, having]), doing]

    def _add_property(self, said: Property) -> None:
        term, grammar = said.term, self._grammar
        if term.slot == "part":
            self._parts.append(said)
        elif said.negated and term.slot == "phrase" and (lacked := without(term, grammar)):
            self._phrases.append(lacked)
        elif _is_role(term, self._referent):
            self._statements.append(Statement(Nominal(term.word), said.negated))
        elif said.negated or said.hedged or (term.slot != "phrase" and term.word.follows_noun != "phrase"):
            self._statements.append(self._statement(said))
        elif term.slot == "modifier":
            self._states.append(predicate(term, grammar))
        elif not term.owner:
            self._phrases.append(predicate(term, grammar))
        else:
            self._add_owner(owner_words(term, grammar), predicate(term, grammar))

    def _statement(self, said: Property) -> Statement:
        term, head = said.term, self._referent.head
        if term.slot == "noun":
            if not (head and head.term.word.cue == term.word.cue and len(term.modifiers) == 1):
                # One cabinet is "not a kitchen cabinet", though its rival is "kitchen cabinets".
                noun = replace(term.word, is_plural=False)
                return Statement(Nominal(noun, in_order(term.modifiers)), said.negated)
            words = term.modifiers[0].predicate or term.modifiers[0].text
        elif term.word.joins_noun and said.negated and head and head.term.slot == "noun":
            return Statement(Nominal(replace(head.term.word, is_plural=False), [term.word]), True)
        elif term.owner and (owner := owner_words(term, self._grammar)):
            words = self._grammar.noun_phrase(Nominal(None, determiner="none", possessor=owner))
        else:
            words = predicate(term, self._grammar)
        hedged = said.hedged and not said.negated
        return Statement(self._grammar.wording("hedged", words) if hedged else words, said.negated)

    def _add_relation(self, relation: Relation) -> None:
        grammar = self._grammar
        if relation.negated and not is_with(relation, grammar):
            self._statements.append(Statement(_where(replace(relation, negated=False), grammar), True))
        elif relation.preposition.text != patterns(grammar.language)["of"]:
            self._related.append(relation)
        else:
            self._add_owner(_possessor(relation.landmarks, grammar), _where(relation, grammar))

    def _add_owner(self, possessor: str, phrase: str) -> None:
        nominal = self._nominal
        if possessor and nominal.determiner != "indefinite" and not nominal.possessor:
            nominal.possessor = possessor
        else:
            self._owners.append(phrase)

    def _add_alternatives(self) -> None:
        grammar = self._grammar
        choices = [_as_predicate(each, grammar) for each in self._referent.alternatives]
        self._statements.append(Statement(grammar.listed(choices, grammar.or_word)))

    def _exceptions(self) -> str:
        """The words with "except" for a plural. For a single thing, the exceptions go into the clause."""
        excepted = [realise(each, self._grammar) for each in self._referent.exceptions]
        if self._referent.plural:
            return self._grammar.wording("except", self._grammar.listed(excepted, self._grammar.and_word))
        self._statements += [Statement(each, True) for each in excepted]
        return ""

    def _selector(self) -> str:
        referent, nominal = self._referent, self._nominal
        followed = self._owners or self._phrases or self._parts or self._statements or self._related
        nominal.rank, place = selector_words(
            referent.selector,
            self._grammar,
            comparative=referent.comparative,
            before_only=bool(followed or nominal.possessor),
            origin_words=lambda origin: realise(origin, self._grammar),
        )
        last = referent.selector[-1]
        nominal.ordinal = last.axis == "order" or last.place > 1
        if nominal.rank and nominal.determiner == "none":
            nominal.determiner = "definite"
        is_distance = any(step.origin or step.axis == "company" for step in referent.selector)
        is_only_place = nominal.rank or len(referent.selector) == 1
        if is_distance and is_only_place and self._grammar.distance_in_clause and not followed:
            self._statements.append(Statement(place))
            return ""
        return place

    def _relations_and(self, distance: str) -> str:
        """The relations and a distance, joined by "and" so that none seems to be about a landmark."""
        relations = [relation_words(each, self._grammar) for each in self._related]
        return f" {self._grammar.and_word} ".join(filter(None, [*relations, distance]))

    def _clause(self) -> str:
        """The relative clause.

        It takes in the places, as "on the table that is not red" may be about the table.
        """
        grammar, nominal = self._grammar, self._nominal
        places = [each for each in self._related if not is_with(each, grammar)]
        self._related = [each for each in self._related if each not in places]
        statements = [*self._statements, *(Statement(_where(each, grammar)) for each in places)]
        statements.sort(key=lambda each: each.negated)
        nominal.clause_follows = True
        return grammar.clause(statements, nominal)


def _where(relation: Relation, grammar: Grammar) -> str:
    """The relation's words as they follow "it is"."""
    return relation_words(relation, grammar).removeprefix(grammar.wording("that is", ""))


def _possessor(landmarks: Sequence[Referent], grammar: Grammar) -> str:
    """The owner as said before the noun: "your", "the king's". Empty for things and for long owners."""
    owner, *others = landmarks
    is_short = all(_goes_before_noun(each, owner) or each.term.owner for each in owner.properties)
    if others or owner.relations or not is_short or any(step.axis != "order" for step in owner.selector):
        return ""
    if owner.party:
        return grammar.possessive(owner.party)
    if owner.pronoun and owner.pronoun != "that" and not owner.head:
        return grammar.pronoun(owner.pronoun.removeprefix("she or "), "possessive")
    head = owner.head.term if owner.head else None
    is_someone = head and (head.slot == "name" or head.word.kinds & LIVING)
    return grammar.genitive(realise(owner, grammar)) if is_someone else ""


def _as_predicate(alternative: Referent, grammar: Grammar) -> str:
    if alternative.head or alternative.selector or alternative.labels or alternative.pronoun:
        return realise(alternative, grammar)
    words = [
        f"{grammar.not_word} {predicate(each.term, grammar)}"
        if each.negated
        else predicate(each.term, grammar)
        for each in alternative.properties
    ]
    words += [_where(each, grammar) for each in alternative.relations]
    words += [comparison_words(each, grammar, realise) for each in alternative.comparisons]
    return " ".join(words) or realise(alternative, grammar)
