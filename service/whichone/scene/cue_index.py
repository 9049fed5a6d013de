"""Which objects a listener would take each cue to fit."""

from collections.abc import Iterable, Sequence

from whichone.lang.vocabulary.entries import concepts, senses
from whichone.meaning.cache import Cache
from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.words import MODIFIER, NOUN, Term

Source = tuple[str, Sequence[int]]
"""An attribute, and the objects that get a cue from it."""


class CueIndex:
    """The objects that each cue fits. Masks are made on demand, so a scene costs no more than its size."""

    __slots__ = ("_denied", "_doubted", "_everything", "_fits", "_implied", "_language", "sources", "unknown")

    def __init__(self, everything: int, language: str) -> None:
        self._everything = everything
        self._language = language
        self.sources: dict[str, list[Source]] = {}
        self.unknown: dict[str, int] = {}
        """For each attribute, the objects whose value is not known."""
        self._implied: dict[str, int] = {}
        self._doubted: dict[str, int] = {}
        self._denied: dict[str, int] = {}
        self._fits: Cache[str, Fit] = Cache()

    def add(self, cues: Iterable[str], source: Source) -> None:
        for cue in cues:
            self.sources.setdefault(cue, []).append(source)
        self._fits.clear()

    def imply(self, cues: Iterable[str], attribute: str, objects: int) -> None:
        """Records that some objects have these cues though no value of theirs says so."""
        self.add(cues, (attribute, ()))
        _include(self._implied, cues, objects & self._everything)
        self._fits.clear()

    def doubt(self, cues: Iterable[str], objects: int) -> None:
        """Records that these cues may fit some objects."""
        _include(self._doubted, cues, objects)
        self._fits.clear()

    def deny(self, cues: Iterable[str], objects: int) -> None:
        """Records that these cues do not fit some objects, even where a value is unknown."""
        _include(self._denied, cues, objects)

    def doubt_lookalikes(self, term: Term) -> None:
        """Leaves open the other readings of a term's words: "the hot dog" may be a dog that is hot."""
        for whole, pieces in term.lookalikes:
            may_be_heard = pieces[-1] in self.sources or pieces[-1] in self._doubted or self.unknown
            if may_be_heard and pieces[0] in self.sources and (apart := self.fit(pieces).possible):
                self.doubt(pieces, self.stated(whole))
                self.doubt([whole], apart)

    def stated(self, cue: str) -> int:
        """The objects whose own values give them this cue."""
        mask = 0
        for _, objects in self.sources.get(cue, ()):
            mask |= mask_of(objects)
        return mask

    def fit(self, cues: Iterable[str]) -> Fit:
        certain = possible = self._everything
        for cue in cues:
            fit = self._fits.get(cue)
            if fit is None:
                has = self.stated(cue) | self._implied.get(cue, 0)
                fit = self._fits.keep(cue, Fit(has, has | self._doubts(cue)))
            certain &= fit.certain
            possible &= fit.possible
        return Fit(certain, possible)

    def _doubts(self, cue: str) -> int:
        return (self._doubted.get(cue, 0) | self.unknown_of(cue)) & ~self._denied.get(cue, 0)

    def unknown_of(self, cue: str) -> int:
        """The objects that have an unknown value where the cue could be."""
        unknown = 0
        for attribute in self.attributes_of(cue) if self.unknown else ():
            unknown |= self.unknown.get(attribute, 0)
        return unknown

    def attributes_of(self, cue: str) -> list[str]:
        """The attributes that give this cue here, then those that could by the word's class."""
        attributes = list(dict.fromkeys(attribute for attribute, _ in self.sources.get(cue, ())))
        if cue.startswith(NOUN):
            attributes.append("type")
        elif cue.startswith(MODIFIER):
            meanings = senses("modifiers", self._language).get(cue.removeprefix(MODIFIER), ())
            attributes += [concepts("modifiers")[concept].modifier_class for concept, _ in meanings]
        return attributes


def _include(masks: dict[str, int], cues: Iterable[str], objects: int) -> None:
    for cue in cues:
        masks[cue] = masks.get(cue, 0) | objects
