"""Takes the words that the parser could not tie to a field, and looks them up in all the values."""

from functools import reduce
from operator import and_

from whichone.contract.spelling import fold
from whichone.lang.roles import Role
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.evidence.lookup import near_misses_of
from whichone.listener.evidence.prepositions import claiming, direction, preposition_of
from whichone.listener.evidence.search import described, search
from whichone.meaning.masks import mask_of, union_of
from whichone.meaning.tree import Referent, Relation
from whichone.parsing.phrasebook import general_phrasebook
from whichone.parsing.quantities.atoms import with_digits
from whichone.parsing.talk import WORD
from whichone.scene.scene import IndexedScene

_DESCRIBING = frozenset({"of", "with", "about", "from", "part of", "holding", "wearing"})
_PLACING = frozenset({"in", "on", "at"})


def narrowed(scene: IndexedScene, text: str, pool: int, notes: BoundPhrase) -> int:
    """The objects of the pool that have a word, or else a near miss of it, which is noted as a guess."""
    if found := described(scene, text, pool):
        return found
    if found := union_of(near_misses_of(scene, fold(text)).values()) & pool:
        notes.guessed.append(text)
    return found


def with_value(scene: IndexedScene, said: Relation, pool: int) -> int:
    """The objects of the pool whose own value a relation gives: "from Sarah", "about the invoice"."""
    concept, landmark = said.preposition.concept, said.landmarks[0]
    if landmark.party or landmark.pronoun or len(said.landmarks) > 1:
        return 0
    # Among things with positions, the can "on the beans" is no can of beans.
    is_describing = concept in _DESCRIBING or (concept in _PLACING and not scene.geometry)
    wordings = _field_prepositions(scene, concept) or ([said.preposition.text] if is_describing else [])
    if landmark.head:  # A shelf is not "on the shelf", though a recording is a version "of Paper Moon".
        pool &= ~(
            scene.names.of_type(landmark.head.term) if concept == "of" else scene.fit(landmark.head).possible
        )
    texts = {landmark.text, with_digits(landmark.text, scene.interpreter.language)} if wordings else ()
    return union_of(described(scene, f"{each} {text}", pool) for each in wordings for text in texts)


def nearly_with_value(scene: IndexedScene, said: Relation, pool: int) -> int:
    """The objects with a value that a relation's name nearly is: Marta Lind, for "from Maria Lind"."""
    found = search(scene, said.landmarks[0].text, scene.everything)
    guesses = [union_of(near_misses_of(scene, found.words[at].key).values()) for at in found.unexplained]
    return reduce(and_, guesses, found.fitting & pool) if guesses and _is_bare_name(said.landmarks[0]) else 0


def with_other_value(scene: IndexedScene, said: Relation) -> int:
    """For a name that no object has, those that have another in its place: no email is "from Bob" if each has
    a sender and none is Bob."""
    landmark = said.landmarks[0]
    if not _is_bare_name(landmark):
        return 0
    keys = (
        key for each in _field_prepositions(scene, said.preposition.concept) for key in claiming(scene, each)
    )
    return union_of(mask_of(scene.fields[key].values) for key in keys)


def _is_bare_name(said: Referent) -> bool:
    words = WORD.findall(said.text)
    named = len(said.unknown) + len(said.labels) + bool(said.head and said.head.term.word.coined)
    return not (said.party or said.pronoun) and (all(map(str.istitle, words)) or named >= len(words))


def _field_prepositions(scene: IndexedScene, concept: str) -> set[str]:
    """The words for a relation with which some field of people or directions is said: "by", for "near"."""
    senses = general_phrasebook(scene.interpreter.language).senses
    keys = (
        key
        for key, field in scene.fields.items()
        if field.kind == "party" or direction(scene, key) != Role.UNKNOWN
    )
    return {
        word
        for word in {preposition_of(scene, key) for key in keys}
        if any(
            each.role == Role.RELATION and each.preposition.concept == concept
            for each in senses.get(word, ())
        )
    }
