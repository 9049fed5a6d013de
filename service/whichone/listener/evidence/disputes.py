"""Finds the words that speak for a rival and not for the chosen objects, whatever the parse made of them."""

from collections.abc import Iterator

from whichone.contract.spelling import fold
from whichone.grounding.denotation import denote
from whichone.lang.roles import Role
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.evidence.lookup import holders_of
from whichone.listener.evidence.prepositions import direction_of
from whichone.meaning.masks import union_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import RolePhrase, Utterance
from whichone.parsing.talk import WORD, Use, use_of
from whichone.scene.scene import IndexedScene


def is_disputed(scene: IndexedScene, phrase: BoundPhrase, clause: Utterance, chosen: int, among: int) -> bool:
    """Whether some word fits a rival and no chosen object, and the reading does not account for it. A rival
    fits the noun too."""
    said, head = phrase.said, phrase.referent.head
    rivals = ~chosen & (scene.fit(head).possible if head else scene.everything)
    if not rivals or phrase.search:  # A search has no parse to check, and allows only what agrees with it.
        return False
    own = _favouring(scene, f"{said.text} {_restricting_rest(scene, clause)}", rivals & among, chosen)
    if own:
        texts = [*_accounted_for(scene, phrase, said, chosen), *(each.text for each in clause.retracted)]
        accounted = (
            form for word in _folded(" ".join(texts)) for form in (word, *scene.words.inflections(word))
        )
        if set(own).difference(accounted):
            return True
    further = _bare_roles(scene, said, clause)
    return any(
        _favouring(scene, each.referent.text, rivals & _described_by(scene, phrase, each), chosen)
        for each in further
    )


def _described_by(scene: IndexedScene, phrase: BoundPhrase, other: RolePhrase) -> int:
    """The objects that another role may really be describing. In "delete the meeting with Tom", the meeting
    about Tom is no instrument for deleting the other. A goal or a whole name is a role of its own, unless it
    would decide between objects that the phrase fits."""
    whole = scene.words.whole("".join(_folded(other.referent.text))).items()
    named = union_of(objects for key, objects in whole if scene.fields[key].kind in ("name", "code"))
    described = 0 if other.role in ("recipient", "destination") else ~named
    return ~scene.sexes.living & (denote(scene, phrase.referent).possible | described)


def _favouring(scene: IndexedScene, text: str, rivals: int, chosen: int) -> list[str]:
    """The telling words of a text that are in the values of a rival and not of a chosen object."""
    index = scene.words
    return [
        word
        for typed in WORD.findall(text)
        if (word := fold(typed)) in index.in_short_values
        and _tells(scene, typed, rivals)
        and not any(objects & chosen for objects in holders_of(scene, word).values())
    ]


def _tells(scene: IndexedScene, typed: str, rivals: int) -> bool:
    word, index = fold(typed), scene.words
    use = use_of(word, 1, scene.interpreter.language)
    kinds = {scene.fields[key].kind for key, objects in index.holding(word).items() if objects & rivals}
    if use == Use.RANKING:  # "The last song" may be Last Christmas, but positions decide what is "left".
        return "name" in kinds and not scene.geometry
    is_small = use == Use.GRAMMAR and not (typed.istitle() and len(word) > 3)
    is_amount = word.isdigit() and not (len(word) > 2 and "code" in kinds)
    return bool(kinds - {"prose"}) and not (is_small or is_amount or word in index.keys_by_word)


def _folded(text: str) -> list[str]:
    return [fold(word) for word in WORD.findall(text)]


def _restricting_rest(scene: IndexedScene, clause: Utterance) -> str:
    """A command's words outside its phrases, if they open with a preposition and give no new value."""
    opening, language = "".join(_folded(clause.rest)[:1]), scene.interpreter.language
    is_small = bool(opening) and use_of(opening, 1, language) == Use.GRAMMAR
    return clause.rest if is_small and direction_of(opening, language) != Role.TO else ""


def _bare_roles(scene: IndexedScene, said: Referent, clause: Utterance) -> Iterator[RolePhrase]:
    """For a command's object, its other roles that have no noun and name no being."""
    is_object = any(role == "object" and each == said for role, each in clause.phrases)
    for role, each in clause.phrases if is_object else ():
        has_noun = each.head and (
            scene.names.of_type(each.head.term) or scene.fit(each.head).certain & scene.sexes.living
        )
        if role != "object" and not has_noun:
            yield RolePhrase(role, each)


def _accounted_for(scene: IndexedScene, phrase: BoundPhrase, said: Referent, chosen: int) -> Iterator[str]:
    """The words of denials and of real landmarks, and those that are true of a chosen object."""
    for each in filter(None, (said.head, *said.properties)):
        if each.negated or scene.fit(each).possible & chosen:
            yield from _words_of(each)
    if said.head and said.labels and not phrase.referent.head:  # The kitchen of Dutch "lampen keuken".
        yield from _words_of(said.head)
    for relation in said.relations:
        is_object = all(each.head and scene.names.of_type(each.head.term) for each in relation.landmarks)
        if is_object or relation.negated or Referent(relations=(relation,)) not in phrase.unverified:
            yield from (relation.preposition.text, *(each.text for each in relation.landmarks))
    standards = (each.standard for each in said.comparisons)
    inner = (*(step.origin for step in said.selector), *standards, said.view and said.view.landmark)
    yield from (each.text for each in (*inner, *said.exceptions) if isinstance(each, Referent))
    yield from (word.text for word in said.labels if Referent(labels=(word,)) not in phrase.unverified)
    for alternative in said.alternatives:
        yield from _accounted_for(scene, phrase, alternative, scene.everything)


def _words_of(said: Property) -> Iterator[str]:
    term = said.term
    yield from (term.pattern, term.wording, term.word.text + term.word.tail, term.word.predicate)
    yield from (each.text for each in term.modifiers)
