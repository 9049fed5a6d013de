"""Finds the words that speak for a rival and not for the chosen objects, whatever the parse made of them."""

from collections.abc import Iterator

from whichone.contract.spelling import fold
from whichone.lang.roles import Role
from whichone.listener.binding.phrase import BoundPhrase
from whichone.listener.evidence.lookup import holders_of
from whichone.listener.evidence.prepositions import direction_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing.talk import WORD, Use, use_of
from whichone.scene.scene import IndexedScene


def disputed_words(
    scene: IndexedScene, phrase: BoundPhrase, clause: Utterance, chosen: int, among: int
) -> list[str]:
    """The words that only rivals have, and that the reading does not account for. Rivals fit the noun."""
    said, head, index = phrase.said, phrase.referent.head, scene.words
    rivals = among & ~chosen & (scene.fit(head).possible if head else scene.everything)
    if not rivals or phrase.search:  # A search has no parse to check, and allows only what agrees with it.
        return []
    spoken = _folded(f"{said.text} {_restricting_rest(clause, scene.interpreter.language)}")
    suspects = [
        word for word in spoken if word in index.in_short_values and _favours(scene, word, rivals, chosen)
    ]
    if not suspects:
        return []
    texts = [*_accounted_for(scene, said, chosen), *(each.text for each in clause.retracted)]
    accounted = set(_folded(" ".join(texts)))
    return [word for word in suspects if accounted.isdisjoint([word, *index.inflections(word)])]


def _favours(scene: IndexedScene, word: str, rivals: int, chosen: int) -> bool:
    """Whether a word is telling, and in the values of a rival but not of a chosen object."""
    index, use = scene.words, use_of(word, 1, scene.interpreter.language)
    kinds = {scene.fields[key].kind for key, objects in index.holding(word).items() if objects & rivals}
    if use == Use.RANKING:  # "The last song" may be Last Christmas. Positions decide what is "right".
        kinds &= set() if scene.geometry else {"name"}
    if not kinds - {"prose"} or use == Use.GRAMMAR or word.isdigit() or word in index.keys_by_word:
        return False
    return not any(objects & chosen for objects in holders_of(scene, word).values())


def _folded(text: str) -> list[str]:
    return [fold(word) for word in WORD.findall(text)]


def _restricting_rest(clause: Utterance, language: str) -> str:
    """A command's words outside its phrases, if they open with a preposition and give no new value."""
    opening = "".join(_folded(clause.rest)[:1])
    is_small = bool(opening) and use_of(opening, 1, language) == Use.GRAMMAR
    return clause.rest if is_small and direction_of(opening, language) != Role.TO else ""


def _accounted_for(scene: IndexedScene, said: Referent, chosen: int) -> Iterator[str]:
    """The words of landmarks and denials, and those that are true of the chosen objects."""
    for each in filter(None, (said.head, *said.properties)):
        if each.negated or scene.fit(each).possible & chosen:
            yield from _words_of(each)
    for relation in said.relations:
        yield from (relation.preposition.text, *(each.text for each in relation.landmarks))
    for step in said.selector:
        yield step.origin.text if step.origin else ""
    for comparison in said.comparisons:
        yield comparison.standard.text if isinstance(comparison.standard, Referent) else ""
    yield from (word.text for word in said.labels)
    yield from (each.text for each in said.exceptions)
    yield said.view.landmark.text if said.view and said.view.landmark else ""
    for each in said.alternatives:
        yield from _accounted_for(scene, each, scene.everything)


def _words_of(said: Property) -> Iterator[str]:
    term = said.term
    yield from (term.pattern, term.wording, term.word.text + term.word.tail, term.word.predicate)
    yield from (each.text for each in term.modifiers)
