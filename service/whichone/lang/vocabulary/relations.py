"""The words that join an object to a landmark."""

from collections.abc import Sequence
from functools import cache

from whichone.contract.spelling import fold, split_words
from whichone.contract.vocabulary import Vocabulary
from whichone.lang.vocabulary.entries import small_words
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.words import Preposition


@cache
def relation_words(language: str) -> dict[str, tuple[str, ...]]:
    return {concept: split_cell(words) for concept, words in read_table(f"{language}/relations")}


@cache
def prepositions(language: str) -> dict[str, Preposition]:
    """The built-in prepositions, by concept."""
    rows = {
        concept: (split_cell(kinds), split_cell(inverses))
        for concept, kinds, inverses in read_table("relations")
    }
    spoken = {concept: words[0] for concept, words in relation_words(language).items()}

    def preposition(concept: str) -> Preposition:
        text, (kinds, inverses) = spoken[concept], rows[concept]
        broader = [preposition(kind) for kind in kinds]
        cues = frozenset({fold(text)}).union(*(each.cues for each in broader))
        inverses += tuple(inverse for each in broader for inverse in each.inverses)
        return Preposition(text, fold(text), cues, concept, tuple(dict.fromkeys(inverses)))

    return {concept: preposition(concept) for concept in spoken}


@cache
def _concepts_by_words(source: str) -> dict[str, str]:
    tables = (*relation_words("en").items(), *reversed(relation_words(source).items()))
    return {fold(text): concept for concept, words in tables for text in words}


class Prepositions:
    def __init__(self, source: str, language: str, vocabularies: Sequence[Vocabulary]) -> None:
        self._source = source
        self._language = language
        self._own = {
            fold(relation): wording[language]
            for vocabulary in vocabularies
            for relation, wording in vocabulary.relations.items()
            if language in wording
        }

    def find(self, relation: str) -> Preposition:
        if own := self._own.get(fold(relation)):
            return self._known(own, self._language, keep=True) or _coined(own)
        words = [piece.lower() for word in split_words(relation) for piece in word.split("-") if piece]
        if len(words) > 1 and fold(words[0]) in small_words("postures", self._source):
            plain = self._known(relation, self._source) or self._known(" ".join(words[1:]), self._source)
            if plain:
                return plain
        text = " ".join(words)
        if known := self._known(relation, self._source):
            return known
        # "Leaping over" may well be heard as "over".
        last = self._known(words[-1], self._source) if words else None
        untranslated = () if self._source == self._language else (text,)
        return _coined(text, last.cues if last else frozenset(), untranslated)

    def _known(self, text: str, source: str, *, keep: bool = False) -> Preposition | None:
        concept = _concepts_by_words(source).get(fold(text))
        known = prepositions(self._language)[concept] if concept else None
        if known and (keep or source == self._language) and known.concept not in _REWORDED:
            spelled = (
                words for words in relation_words(self._language)[known.concept] if fold(words) == fold(text)
            )
            return Preposition(
                text if keep else next(spelled, known.text),
                known.cue,
                known.cues,
                known.concept,
                known.inverses,
            )
        return known


# The caller's own word ("under", "beside") is kept, except where it is often a bare label such as "left".
_REWORDED = frozenset(
    {"left of", "right of", "in front of", "with", "on", "in", "holding", "wearing", "of", "part of"}
)


def _coined(text: str, like: frozenset[str] = frozenset(), untranslated: tuple[str, ...] = ()) -> Preposition:
    return Preposition(text, fold(text), like | {fold(text)}, untranslated=untranslated)
