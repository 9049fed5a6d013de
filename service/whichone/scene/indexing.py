"""Turns each distinct key and value into a term, and tells the cue index which objects get its cues."""

from collections.abc import Callable, Mapping

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.amounts import Written
from whichone.lang.vocabulary.figures import Figure
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term
from whichone.scene.admission import admit_values
from whichone.scene.cue_index import CueIndex
from whichone.scene.falsehoods import index_falsehoods
from whichone.scene.fields.base import HEAD_KINDS, Field
from whichone.scene.gauges.board import Board
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.owners import is_owner_key
from whichone.scene.paint import Paint
from whichone.scene.scope import Scope
from whichone.scene.scores import ValueScores, read_scores
from whichone.scene.unknowns import find_unknown

USUAL_CUES = 20

OwnerTerm = Callable[[str, Plain], Term | None]


class Index:
    """A scene's values, read: their terms, and the cue index, numbers, colours and scores that they give."""

    def __init__(
        self,
        inventory: Inventory,
        fields: Mapping[str, Field],
        interpreter: Interpreter,
        scope: Scope,
        owner_term: OwnerTerm,
        *,
        open_world: bool,
    ) -> None:
        self.inventory = inventory
        self._interpreter = interpreter
        self._fields = fields
        nouns = frozenset(field.name for field in fields.values() if field.kind in HEAD_KINDS)
        self.cue_index = cue_index = CueIndex((1 << len(inventory.objects)) - 1, interpreter.language)
        self.scored = read_scores(inventory, scope)
        self.unread = admit_values(inventory, scope, nouns)
        words = nouns.union(field.name for field in fields.values() if field.kind in ("flag", "party"))
        self.board = self._read_numbers(words)
        self.paint = Paint(inventory, interpreter, nouns)
        self.terms = self.paint.index(cue_index)
        self._index_words(owner_term)
        self._index_codes()
        cue_index.unknown = find_unknown(
            inventory, self.terms, interpreter, nouns - {"aliases", "propername"}, open_world=open_world
        )
        index_falsehoods(inventory, self.terms, cue_index, interpreter)
        self.scores = ValueScores(self.scored, self.terms, cue_index, interpreter) if self.scored else None
        for term in dict.fromkeys(self.terms.values()):
            cue_index.doubt_lookalikes(term)

    def _read_numbers(self, words: frozenset[str]) -> Board:
        """Puts every number but the stacks into `inventory.numbers`, however it was written. `words` are the
        attributes that hold none."""
        inventory, fields, number = self.inventory, self._fields, self._interpreter.number
        for key in [key for key in inventory.numbers if fields[key].name in words]:
            column = inventory.numbers.pop(key)
            inventory.add_unsayable(key, inventory.objects[min(column)][key], column)
        spelled = [
            (key, value)
            for key, value in inventory.holders
            if isinstance(value, str)
            and number(key, value)
            and key in fields
            and fields[key].name not in words
        ]
        keys = dict.fromkeys([*inventory.numbers, *(key for key, _ in spelled)])
        numbered = [fields[key] for key in keys if not fields[key].takes_numbers_as_words]
        board = Board(fields, numbered, len(inventory.objects))
        inventory.numbers = {key: numbers for key in board.amounts if (numbers := board.numbers(key))}
        for item in spelled:
            if item[0] == board.stack_key and inventory.holders[item][0] in board.stacks:
                del inventory.holders[item]
        return board

    def _index_words(self, owner_term: OwnerTerm) -> None:
        for item, holders in self.inventory.holders.items():
            if item in self.terms:
                continue
            key, value = item
            name = attribute_name(key)
            term = self._term(key, value, owner_term)
            if term is None:
                self._note_unsaid(key, value, holders)
                continue
            self.terms[item] = term
            if len(term.heard) > USUAL_CUES:
                work.charge(work.indexing(len(term.heard)))
            attribute = "type" if term.slot in ("noun", "name") else name
            self.cue_index.add(term.heard, (attribute, [] if term.truth is False else holders))

    def _term(self, key: str, value: Plain, owner_term: OwnerTerm) -> Term | None:
        return (
            owner_term(key, value) if is_owner_key(key, self._interpreter) else self._fields[key].term(value)
        )

    def _note_unsaid(self, key: str, value: Plain, holders: list[int]) -> None:
        text, means = str(value), self._interpreter.means
        if means("unknown", text) or not text.strip(" ?"):
            self.inventory.add_unknown(key, holders)
        elif not (means("none", text) or means("nobody", text)):
            self.inventory.add_unsayable(key, value, holders)

    def _index_codes(self) -> None:
        for key, column in self.inventory.numbers.items():
            if not self._interpreter.figures.is_code(key) or self._fields[key].kind == "amount":
                continue
            holders: dict[float, list[int]] = {}
            for index, number in column.items():
                if not isinstance(self._fields[key].values[index], str | list | tuple | dict):
                    holders.setdefault(number, []).append(index)
            work.charge(work.interpreting(len(holders), 0))
            for number, indices in holders.items():
                term = self.terms[key, repr(number)] = self._interpreter.figure(key, Figure(Written(number)))
                self.cue_index.add(term.heard, (attribute_name(key), indices))
