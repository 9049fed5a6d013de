"""What is in what: floors, rooms and containers, whether a scene gives them as values or as relations."""

from collections.abc import Mapping
from functools import cached_property

from whichone.contract import work
from whichone.contract.spelling import fold
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.words import NOUN, Term, Word
from whichone.scene.cue_index import CueIndex
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.relations import Edge

MOST_ROOMS = 10
"""Of the rooms that one object is said to be directly in, only so many count."""
_PLACE_NOUNS = ("room", "storey", "building")
_ROOM_KEYS = frozenset({"location", "room", "area", "zone", "floor"})
_HOLDER_KEYS = frozenset({"container", "surface", "shelf"})
_HOLDING = frozenset({"in", "on", "hanging on"})


class Containment:
    """Masks of what each place and container holds."""

    def __init__(
        self,
        inventory: Inventory,
        terms: Mapping[tuple[str, Plain], Term],
        edges: Mapping[int, list[Edge]],
        index_by_id: Mapping[str | int, int],
        cue_index: CueIndex,
        interpreter: Interpreter,
    ) -> None:
        self._lexicon = interpreter.lexicon
        self._contents: dict[int, list[int]] = {}
        self._on_top: dict[int, list[int]] = {}
        self._by_word: dict[str, list[int]] = {}
        self._rooms: dict[str, list[int]] = {}
        self.places = 0
        """The objects that are rooms, floors or buildings."""
        self.in_rooms = 0
        """Those that are said to be in or on such a place."""
        self.held = 0
        """Those that are said to be in or on something else."""
        for index, stated in edges.items():
            self._add_edges(index, stated)
        for (key, value), term in terms.items():
            concept = interpreter.attribute(key).concept
            if term.slot == "phrase" and (concept in _ROOM_KEYS or concept in _HOLDER_KEYS):
                holders = inventory.holders.get((key, value)) or indices_of(cue_index.stated(term.said[0]))
                named = cue_index.stated(NOUN + term.word.cue) if term.word.cue else 0
                places = [index_by_id[str(value)]] if value in index_by_id else indices_of(named)
                self._add_value(term, holders, places, is_room=concept in _ROOM_KEYS)
        self._find_places(cue_index)

    def _add_edges(self, index: int, stated: list[Edge]) -> None:
        for edge in stated:
            if edge.preposition.concept in _HOLDING:
                self._contents.setdefault(edge.landmark, []).append(index)
                if edge.preposition.concept != "in":
                    self._on_top.setdefault(edge.landmark, []).append(index)

    def _find_places(self, cue_index: CueIndex) -> None:
        lexicon = self._lexicon
        for noun in _PLACE_NOUNS:
            self.places |= cue_index.stated(NOUN + lexicon.cue("nouns", noun))
        for floor in indices_of(cue_index.stated(NOUN + lexicon.cue("nouns", "floor"))):
            # A floor with rooms on it is a storey.
            self.places |= 1 << floor if mask_of(self._contents.get(floor, ())) & self.places else 0
        for holder, contents in self._contents.items():
            if self.places >> holder & 1:
                self.in_rooms |= mask_of(contents)
            else:
                self.held |= mask_of(contents)
        self.in_rooms |= self.inside(self.in_rooms)

    def _add_value(self, term: Term, holders: list[int], places: list[int], *, is_room: bool) -> None:
        """Puts the holders of a value in what it names. `places` are the objects of that name."""
        word = term.word
        for cue in word.cues if word.cue else [fold(term.pattern)]:
            self._by_word.setdefault(cue, []).extend(holders)
        for place in places:
            self._contents.setdefault(place, []).extend(each for each in holders if each != place)
        if is_room and word.cue:
            self._rooms.setdefault(word.cue, []).extend(holders)
        if is_room and (not word.kinds or self.is_place(word)):
            self.in_rooms |= mask_of(holders)
        else:
            self.held |= mask_of(holders)

    @property
    def words(self) -> list[str]:
        """The cues of the rooms that are given as values."""
        return list(self._rooms)

    def is_place(self, noun: Word) -> bool:
        """Whether it is a kind of room, floor or building."""
        kinds = noun.kinds or (
            self._lexicon.word("nouns", noun.concept).kinds if noun.concept else frozenset()
        )
        return not kinds.isdisjoint(_PLACE_NOUNS)

    def inside(self, holders: int) -> int:
        """All that is in or on these objects, at any depth."""
        found: set[int] = set()
        waiting = indices_of(holders) if self._contents else []
        for holder in waiting:
            fresh = [each for each in self._contents.get(holder, ()) if each not in found]
            found.update(fresh)
            waiting += fresh
        work.charge(len(waiting))
        return mask_of(found)

    def at(self, cue: str) -> int:
        """All that is in a place which a value names, at any depth."""
        stated = mask_of(self._by_word.get(cue, ()))
        return stated | self.inside(stated)

    def placed_on(self, holders: int) -> int:
        """What lies on these objects, with all that it holds."""
        on_top = mask_of([each for holder in indices_of(holders) for each in self._on_top.get(holder, ())])
        return on_top | self.inside(on_top)

    def room_of(self, index: int) -> int:
        """All that is in one room with an object. Nothing, if its room is not known."""
        around, places = [index], []
        seen = {index}
        for each in around:
            fresh = [holder for holder in self._holders.get(each, ()) if holder not in seen]
            seen.update(fresh)
            places += [holder for holder in fresh if self.places >> holder & 1]
            around += [holder for holder in fresh if not self.places >> holder & 1]
        cues = [cue for cue, holders in self._rooms.items() if not seen.isdisjoint(holders)]
        rooms = [*(self.inside(1 << each) for each in places[:MOST_ROOMS]), *map(self.at, cues[:MOST_ROOMS])]
        return min(rooms, key=int.bit_count, default=0)

    @cached_property
    def _holders(self) -> dict[int, list[int]]:
        """For each object, those that it is directly in or on."""
        found: dict[int, list[int]] = {}
        for holder, contents in self._contents.items():
            for each in contents:
                found.setdefault(each, []).append(holder)
        return found
