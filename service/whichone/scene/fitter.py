"""The objects that a property fits, whether a speaker chose it or a parser heard it."""

from collections.abc import Mapping

from whichone.meaning.cache import Cache
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Property
from whichone.meaning.words import Term
from whichone.scene.fields.base import Field
from whichone.scene.indexing import Index
from whichone.space.geometry import Floats


class Fitter:
    def __init__(self, index: Index, fields: Mapping[str, Field], size: int) -> None:
        self._index = index
        self._fields = fields
        self._size = size
        self._everything = (1 << size) - 1
        self._fits: Cache[Term, Fit] = Cache()

    def fit(self, said: Property) -> Fit:
        """The objects that certainly and that possibly have a property."""
        term = said.term
        fit = self._fits.get(term)
        if fit is None:
            fit = self._fits.keep(term, self._fit_of(term))
        return self.complement(fit) if said.negated or term.truth is False else fit

    def chances(self, said: Property) -> Floats | None:
        """For each object, the chance that it has the property. None where no score bears on it."""
        scores = self._index.scores
        chances = scores.chances(_cues_of(said.term), self._size) if scores else None
        is_lacking = said.negated or said.term.truth is False
        return 1 - chances if chances is not None and is_lacking else chances

    def complement(self, fit: Fit) -> Fit:
        return Fit(self._everything & ~fit.possible, self._everything & ~fit.certain)

    def forget(self) -> None:
        """Clears the remembered fits. Call it when the cue index has changed."""
        self._fits.clear()

    def _fit_of(self, term: Term) -> Fit:
        if term.field:
            return self._fields[term.field].fit(term) if term.field in self._fields else Fit(0, 0)
        if term.quantities:
            return self._index.board.fit(term.quantities)
        return self._index.cue_index.fit(_cues_of(term))


def _cues_of(term: Term) -> tuple[str, ...]:
    """The cues that an object needs to fit a term. The noun "thing" needs none."""
    return term.said[:-1] if term.slot == "noun" and term.word.concept == "thing" else term.said
