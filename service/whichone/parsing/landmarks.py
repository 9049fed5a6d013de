"""What becomes of a landmark: a relation, a group that the object is one of, or a relation turned round."""

from dataclasses import replace

from whichone.meaning.tree import Referent, Relation
from whichone.meaning.words import Preposition
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.nominal import relation
from whichone.parsing.places import Place, add_place

_BESIDE = {"left": "left of", "right": "right of", "front": "in front of", "back": "behind", "top": "on"}
_BACK_TO_HOST = ("it", "they", "he or it")


def is_same_kind(host: Draft, other: Draft) -> bool:
    """Whether two phrases could be about the same objects, going by their nouns."""
    if host.head is None or other.head is None:
        return True
    first, second = host.head.term.word, other.head.term.word
    if "thing" in (first.concept, second.concept) or (first.concept and first.concept == second.concept):
        return True
    return first.cue.endswith(second.cue) or second.cue.endswith(first.cue)


def add_group(host: Draft, group: Draft) -> None:
    """The mugs of "the tallest of the three mugs"."""
    host.head, group.head = host.head or group.head, None
    group.plural, group.count, group.determiner, group.named, group.other = False, None, "", False, False
    group.pronoun = None
    if host.count == 1 and not host.describes:
        host.count, host.definite = None, False
    host.merge(group)


def add_place_of(cursor: Cursor, host: Draft, place: Place, landmarks: list[Draft]) -> None:
    """ "On the left of the bed", "in the middle of the chairs", "at the end of the table"."""
    first, *others = landmarks
    found = [each.finished(cursor) for each in landmarks]
    end = place.ends[-1]
    is_several = first.plural or bool(others)
    if first.plural and not others and is_same_kind(host, first):
        add_place(host, place)
        add_group(host, first)
    elif end == "middle" and is_several:
        host.relations.append(relation(cursor, "between", *found))
    elif end in _BESIDE and (first.party or not place.is_part or is_in_scene(cursor, first)):
        host.relations += [relation(cursor, _BESIDE[end], each) for each in found]
        add_place(host, place._replace(ends=place.ends[:-1]))
    else:
        add_place(host, place)
        host.relations += [relation(cursor, "near", each) for each in found]


def add_place_of_pronoun(cursor: Cursor, host: Draft, place: Place, owner: Referent) -> None:
    host.relations.append(relation(cursor, _BESIDE.get(place.ends[-1], "near"), owner))


def is_in_scene(cursor: Cursor, phrase: Draft) -> bool:
    return phrase.head is None or cursor.lattice.lexicon.has(phrase.head.term)


def turned_round(cursor: Cursor, subject: Draft) -> Relation | None:
    """ "A lamp on it" as what it says of "it": that it is with a lamp."""
    for said in subject.relations:
        if any(each.pronoun in _BACK_TO_HOST for each in said.landmarks) and said.preposition.concept != "of":
            subject.relations.remove(said)
            turned = relation(cursor, inverse(said.preposition), subject.finished(cursor))
            return replace(turned, negated=said.negated)
    return None


def inverse(preposition: Preposition) -> str:
    return preposition.inverses[0] if preposition.inverses else "near"
