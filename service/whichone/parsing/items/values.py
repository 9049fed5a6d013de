"""An object's own values, said after its noun."""

from __future__ import annotations

from typing import TYPE_CHECKING

from whichone.lang.roles import DETERMINERS, Role
from whichone.lang.vocabulary.terms import noun_term, part_term
from whichone.meaning.tree import Property, Referent, Relation
from whichone.meaning.words import Preposition, Term
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.lattice import Match
from whichone.parsing.premodifiers import add_core, figure, quality
from whichone.parsing.tokens import COMMA

if TYPE_CHECKING:
    from whichone.parsing.postmodifiers import Trail

LONGEST_VALUE = 4


def stated_value(trail: Trail) -> bool:
    """Reads a value of the scene or a state: "in the kitchen", "facing left", "that is off"."""
    cursor = trail.cursor
    for match in cursor.lattice.matches[cursor.at]:
        if match.sense.role in (Role.PHRASE, Role.TAG, Role.PREDICATE, Role.STATE) and _stands_as_value(
            trail, match
        ):
            opening = cursor.lattice.tokens[cursor.at].key
            is_conjoined = cursor.spot(Role.WITH) is not None  # "with a slim fit and long sleeves"
            values = [quality(cursor.accept(match).term)]
            while match.sense.role == Role.PHRASE and (more := _joined_value(cursor, opening)):
                values.append(more)
            if len(values) > 1 and not is_conjoined:
                trail.draft.alternatives += [Referent(properties=(each,)) for each in values]
                trail.draft.plural = True
            else:
                for value in values:
                    trail.draft.add(value)
            # In "doe de lamp die aan is uit", the clause ends with its state.
            trail.relative &= match.sense.role != Role.STATE or not cursor.find(Role.COPULA)
            return True
    return False


def _joined_value(cursor: Cursor, opening: str) -> Property | None:
    """Reads the "and the attic" of "in the kitchen and the attic"."""
    joined, lattice = cursor.spot(Role.AND), cursor.lattice
    if joined is None or cursor.spot(
        Role.WITH, at=joined.end
    ):  # "With number 7 and with rank K" are both so.
        return None
    for end in range(min(joined.end + LONGEST_VALUE, lattice.size), joined.end, -1):
        words = "".join(token.key for token in lattice.tokens[joined.end : end])
        senses = (*lattice.lexicon.senses(opening + words), *lattice.lexicon.senses(words))
        sense = next((each for each in senses if each.role == Role.PHRASE), None)
        if sense and not cursor.has_noun(end):
            return quality(cursor.accept(Match(end, sense)).term)
    return None


def _stands_as_value(trail: Trail, match: Match) -> bool:
    cursor, (end, sense) = trail.cursor, match
    if sense.role == Role.TAG:
        return not (
            cursor.find(Role.FACING) and cursor.find(Role.OF, at=end)
        )  # "facing the front of the desk"
    if sense.role == Role.PREDICATE and not sense.familiar and cursor.find(Role.END, Role.SIDE, Role.AWAY):
        return False
    longer = cursor.find(Role.RELATION)
    if longer and longer.end > end and cursor.starts_phrase(longer.end):
        return False  # "on the left of the bed"
    if sense.role == Role.PHRASE or sense.length > 1:
        return not cursor.has_noun(end)
    # A lone "on" may also open a relation, or belong to the verb.
    is_predicate = trail.relative or (
        trail.predicative and sense.role == Role.PREDICATE and not cursor.spot(Role.PARTICLE)
    )
    has_object = cursor.starts_phrase(end) and not (
        cursor.spot(Role.COPULA, at=end) and not cursor.has_noun(end + 1)
    )
    return is_predicate and not (has_object and len(cursor.lattice.roles[cursor.at]) > 1)


def numbered_range(trail: Trail) -> bool:
    """Reads the end of a range, which the lattice has marked: "plugs 1 to 3"."""
    draft, end = trail.draft, trail.cursor.take(Role.THROUGH)
    if end is None or end.variant or not (end.meaning and draft.labels and draft.labels[-1].text.isdecimal()):
        return False
    numbers = range(int(draft.labels.pop().text), int(end.number) + 1)
    draft.alternatives += [Referent(labels=(figure(each),)) for each in numbers]
    return True


def subject(trail: Trail) -> bool:
    """Reads what an object is about: "the email about the invoice"."""
    cursor = trail.cursor
    may_be_place = cursor.spot(Role.RELATION) is not None
    if (not trail.draft.named and not trail.predicative and not trail.relative) or cursor.spot(
        Role.TO, Role.WHEN
    ):
        return False
    typed = cursor.lattice.tokens[cursor.at].key
    phrase = trail.phrase() if cursor.take(Role.ABOUT) and not cursor.pause else None
    if (
        phrase is None
        or phrase.is_empty
        or (may_be_place and phrase.head and cursor.lattice.lexicon.is_noun(phrase.head.term))
    ):
        return False
    trail.draft.relations.append(
        Relation(Preposition(typed, typed, frozenset({typed}), "about"), (trail.finished(phrase),))
    )
    return True


def parts(trail: Trail) -> bool:
    """Reads parts: "with a beard and glasses", "in a suit". False where the noun is another object."""
    cursor, start = trail.cursor, trail.cursor.at
    opening = cursor.take(Role.WITH, Role.WITHOUT) or cursor.take(Role.RELATION)
    if opening is None or (opening.role == Role.RELATION and opening.preposition.concept != "in"):
        return False
    part = _part(trail, may_be_new=opening.role != Role.RELATION) if not cursor.pause else None
    if part is None:
        return False
    # "Without" reaches over the whole list, and "no" only to its own noun.
    all_lacking = opening.role == Role.WITHOUT and not cursor.spot(Role.NONE, at=start + 1)
    lacking = opening.role == Role.WITHOUT
    while part:
        trail.draft.add(Property(part, negated=lacking))
        _skip_on_it(cursor)
        mark = cursor.mark()
        joiner = cursor.take_start(Role.AND, Role.BUT) or (cursor.take(Role.OR) if lacking else None)
        is_listed = (joiner or cursor.pause == COMMA) and not cursor.find(Role.DEFINITE, Role.ALL)
        lacking = (
            cursor.take_start(Role.NONE) is not None or all_lacking or bool(joiner and joiner.role == Role.OR)
        )
        part = _part(trail, may_be_new=cursor.find(Role.INDEFINITE) is not None) if is_listed else None
        if part is None:
            cursor.back_to(mark)
    return True


def bare_part(trail: Trail) -> bool:
    """Reads a part without a preposition: "old man, beard, glasses"."""
    part = _part(trail, may_be_new=False) if trail.draft.describes or trail.draft.named else None
    if part is None or trail.cursor.lattice.lexicon.has(noun_term((), part.word)):
        return False
    trail.draft.add(Property(part))
    return True


def _part(trail: Trail, *, may_be_new: bool) -> Term | None:
    """Reads one part. With `may_be_new`, also a noun that is no part and no object of the scene."""
    cursor, lexicon = trail.cursor, trail.cursor.lattice.lexicon
    if not lexicon.part_words:
        return None
    noun = cursor.spot(Role.NOUN)
    if not (noun and noun.sense.word.cue in lexicon.part_words):  # Dutch "haar" is hair, and her.
        cursor.take(*DETERMINERS)
    core = read_core(cursor.lattice, cursor.at, labels=False)
    head = next((each.sense.term for each in core.pieces if each.role == Role.HEAD), None)
    if head is None or cursor.spot(Role.CLITIC, at=core.end):
        return None
    if head.word.cue not in lexicon.part_words and (
        not may_be_new or lexicon.has(head) or cursor.has_noun(core.end)
    ):
        return None
    inner = Draft()
    add_core(cursor, inner, core)
    trail.draft.unknown += inner.unknown
    return part_term(tuple(each.term.word for each in inner.properties), head.word, lexicon.grammar.language)


def _skip_on_it(cursor: Cursor) -> None:
    mark = cursor.mark()
    cursor.skip(Role.FILLER)
    if not (cursor.take(Role.THEREON) or (cursor.take(Role.RELATION) and cursor.take(Role.PRONOUN))):
        cursor.back_to(mark)


def modifiers(trail: Trail) -> bool:
    """Reads modifiers after "is" or a pause: "red", "much darker"."""
    cursor = trail.cursor
    if not (trail.predicative or cursor.pause) or cursor.find(*DETERMINERS):
        return False
    core = read_core(cursor.lattice, cursor.at, noun_expected=False)
    if core.has(Role.HEAD, Role.ONE, Role.ONES, Role.NUMBER, Role.UNKNOWN) or not core.has(
        Role.MODIFIER, Role.TAG, Role.HAVING, Role.LACKING
    ):
        return False
    add_core(cursor, trail.draft, core)
    return True
