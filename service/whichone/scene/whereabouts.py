"""What is in what: floors, rooms and containers, whether a scene gives them as values or as relations."""

from collections.abc import Mapping

from whichone.contract.spelling import fold
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import NOUN, Term
from whichone.scene.hearing import Hearing
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.masks import indices_of, mask_of
from whichone.scene.relations import Edge

_PLACE_ATTRIBUTES = frozenset({"location", "room", "area", "zone", "floor", "container", "surface", "shelf"})
_HOLDS = frozenset({"in", "on", "hanging on"})


class Whereabouts:
    def __init__(
        self,
        inventory: Inventory,
        terms: Mapping[tuple[str, Plain], Term],
        edges: Mapping[int, list[Edge]],
        index_by_id: Mapping[str | int, int],
        hearing: Hearing,
        interpreter: Interpreter,
    ) -> None:
        self._contents: dict[int, list[int]] = {}
        self._on_top: dict[int, list[int]] = {}
        self._by_word: dict[str, list[int]] = {}
        self._placed: dict[str, list[int]] = {}
        self._rooms: dict[str, list[int]] = {}
        cues = (interpreter.lexicon.word("nouns", each).cue for each in ("room", "storey", "building"))
        self.places = 0
        """The objects that are rooms, floors or buildings."""
        for cue in cues:
            self.places |= hearing.stated(NOUN + cue)
        for index, stated in edges.items():
            for edge in stated:
                if edge.preposition.concept in _HOLDS:
                    self._contents.setdefault(edge.landmark, []).append(index)
                    self._placed.setdefault(edge.preposition.cue, []).append(index)
                    if edge.preposition.concept != "in":
                        self._on_top.setdefault(edge.landmark, []).append(index)
        for (key, value), term in terms.items():
            concept = interpreter.attribute(key).concept
            if concept in _PLACE_ATTRIBUTES and term.slot == "phrase":
                holders = inventory.holders.get((key, value)) or indices_of(hearing.stated(term.said[0]))
                self._add_value(term, holders, is_room=concept in ("room", "area", "zone", "location"))
                named = indices_of(hearing.stated(NOUN + term.word.cue)) if term.word.cue else []
                for place in [index_by_id[str(value)]] if value in index_by_id else named:
                    self._contents.setdefault(place, []).extend(each for each in holders if each != place)
        for floor in indices_of(hearing.stated(NOUN + interpreter.lexicon.word("nouns", "floor").cue)):
            if mask_of(self._contents.get(floor, ())) & self.places:
                self.places |= 1 << floor

    def _add_value(self, term: Term, holders: list[int], *, is_room: bool) -> None:
        self._placed.setdefault(fold(term.pattern.split()[0]), []).extend(holders)
        for cue in term.word.cues if term.word.cue else [fold(term.pattern)]:
            self._by_word.setdefault(cue, []).extend(holders)
        if is_room and term.word.cue:
            self._rooms.setdefault(term.word.cue, []).extend(holders)

    @property
    def words(self) -> list[str]:
        return list(self._rooms)

    def inside(self, holders: int) -> int:
        """All that is in or on these objects, at any depth."""
        found: set[int] = set()
        waiting = indices_of(holders) if self._contents else []
        for holder in waiting:
            fresh = [each for each in self._contents.get(holder, ()) if each not in found]
            found.update(fresh)
            waiting += fresh
        return mask_of(found)

    def at(self, cue: str) -> int:
        """All that is in a place which a value names, at any depth."""
        stated = mask_of(self._by_word.get(cue, ()))
        return stated | self.inside(stated)

    def placed(self, preposition: str) -> int:
        """The objects that are said to be "in" something, or "on" something."""
        return mask_of(self._placed.get(preposition, ()))

    def placed_on(self, holders: int) -> int:
        """What lies on these objects, with all that it holds."""
        on_top = mask_of([each for holder in indices_of(holders) for each in self._on_top.get(holder, ())])
        return on_top | self.inside(on_top)

    def room_of(self, index: int) -> int:
        """All that is in one room with an object. Nothing, if its room is not known."""
        rooms = [each for place in indices_of(self.places) if (each := self.inside(1 << place)) >> index & 1]
        rooms += [each for cue in self._rooms if (each := self.at(cue)) >> index & 1]
        return min(rooms, key=int.bit_count, default=0)
