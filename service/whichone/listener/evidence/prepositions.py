"""Which field a value is meant to be in, by the word before it: "from London" is not "to London"."""

from collections.abc import Sequence

from whichone.contract.spelling import fold
from whichone.lang.roles import DETERMINERS, Role
from whichone.listener.evidence.lookup import kind_of
from whichone.meaning.masks import mask_of, union_of
from whichone.parsing.talk import SpokenWord, roles_of
from whichone.scene.scene import IndexedScene
from whichone.scene.word_index import ByKey

_IN_PERSON = frozenset({"sender", "recipient", "author"})
_OPPOSITE = {Role.TO: Role.FROM, Role.FROM: Role.TO}


def fields_after(scene: IndexedScene, words: Sequence[SpokenWord], at: int, holders: ByKey) -> ByKey:
    """The fields of a value that the word before it speaks of, or else all that it does not contradict."""
    before = word_before(words, at, scene.interpreter.language)
    way = direction_of(before, scene.interpreter.language)
    same_way = {key for key in holders if way == Role.TO == direction(scene, key)}
    if named := scene.words.keys_by_word.get(before, set()) & holders.keys() or same_way:
        return {key: holders[key] for key in named}
    opposite = _OPPOSITE.get(way)
    # A mail that only mentions Sarah is not "from Sarah", if it has a sender.
    is_bare = at > 0 and words[at - 1].key == before
    claimed = (scene.fields[key] for key in claiming(scene, before) if is_bare)
    others = union_of(mask_of(each.values) for each in claimed if each.column.attribute.base in _IN_PERSON)
    return {
        key: objects & ~others if kind_of(scene, key) in ("prose", "party") else objects
        for key, objects in holders.items()
        if not opposite or direction(scene, key) != opposite
    }


def claiming(scene: IndexedScene, preposition: str) -> list[str]:
    """The keys of the people and organisations that are said with this preposition."""
    keys = scene.words.keys_by_word.get(preposition, ())
    return [
        key for key in keys if scene.fields[key].kind == "party" and preposition_of(scene, key) == preposition
    ]


def word_before(words: Sequence[SpokenWord], at: int, language: str) -> str:
    """The last word before a place, leaving an article out. Empty after a pause."""
    for word in reversed(words[max(at - 2, 0) : at]):
        if word.stretch == words[at].stretch and roles_of(word.key, language).isdisjoint(DETERMINERS):
            return word.key
    return ""


def preposition_of(scene: IndexedScene, key: str) -> str:
    """The first word with which a field's values are said: the "by" of an author."""
    pattern = scene.fields[key].column.attribute.pattern if key in scene.fields else ""
    return fold("".join(pattern.partition("{")[0].split()[:1]))


def direction(scene: IndexedScene, key: str) -> Role:
    """Whether a field says where an object goes to or comes from, if either."""
    return direction_of(preposition_of(scene, key), scene.interpreter.language)


def direction_of(word: str, language: str) -> Role:
    """`Role.TO`, `Role.FROM` or `Role.UNKNOWN`. A word such as "at" is also a place, so it is neither."""
    roles = roles_of(word, language)
    if Role.FROM in roles:
        return Role.FROM
    is_place = {Role.TO, Role.RELATION, Role.WHEN} <= roles
    return Role.TO if Role.TO in roles and not is_place else Role.UNKNOWN
