"""The colours that a scene gives as codes, named all at once."""

import numpy as np

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.colours import (
    Floats,
    colour_names,
    hex_digits,
    is_code_shaped,
    lab_of,
    name_colours,
)
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import mask_where
from whichone.meaning.words import Term
from whichone.scene.cue_index import CueIndex
from whichone.scene.fields.qualities import is_colour, part_in, quality
from whichone.scene.inventory import Inventory, Plain


class Paint:
    def __init__(self, inventory: Inventory, interpreter: Interpreter, nouns: frozenset[str]) -> None:
        """`nouns` are the attributes whose values are never colours."""
        self._inventory = inventory
        self._interpreter = interpreter
        self._codes: dict[str, dict[str, str]] = {}
        for key, value in inventory.holders:
            if isinstance(value, str) and is_code_shaped(value) and attribute_name(key) not in nouns:
                self._add(key, value)
        self.measured: Floats | None = None
        """Each object's own colour in CIELAB; NaN where it is a word or absent."""

    def _add(self, key: str, value: str) -> None:
        if digits := hex_digits(value, is_colour=is_colour(self._interpreter, key)):
            self._codes.setdefault(key, {})[value] = digits

    def index(self, cue_index: CueIndex) -> dict[tuple[str, Plain], Term]:
        """Gives each code the term of its nearest name, and leaves open the names that might be used."""
        terms: dict[tuple[str, Plain], Term] = {}
        for key, codes in self._codes.items():
            work.charge(work.painting(1, len(self._inventory.objects)))
            terms |= self._index_key(key, codes, cue_index)
        return terms

    def _term(self, key: str, concept: str) -> Term:
        interpreter, entry = self._interpreter, ("paint", key, concept)
        if (term := interpreter.terms.get(entry)) is None:
            word = interpreter.lexicon.word("modifiers", concept)
            term = interpreter.terms[entry] = quality(interpreter, word, part_in(interpreter, key)[0])
        return term

    def _index_key(
        self, key: str, codes: dict[str, str], cue_index: CueIndex
    ) -> dict[tuple[str, Plain], Term]:
        size, names = len(self._inventory.objects), colour_names()
        holders = [self._inventory.holders[key, value] for value in codes]
        objects = np.array([index for each in holders for index in each], dtype=np.intp)
        code_of = np.repeat(np.arange(len(codes)), [len(each) for each in holders])
        lab = lab_of(list(codes.values()))
        nearest, possible = name_colours(lab)
        if self._interpreter.attribute(key).concept == "colour":
            self.measured = np.full((size, 3), np.nan) if self.measured is None else self.measured
            self.measured[objects] = lab[code_of]
        named: dict[int, list[int]] = {}
        for name, indices in zip(nearest.tolist(), holders, strict=True):
            named.setdefault(name, []).extend(indices)
        doubted = np.zeros((len(names), size), dtype=bool)
        rows, columns = np.nonzero(possible[:, code_of])
        doubted[rows, objects[columns]] = True
        term_of = {name: self._term(key, names[name]) for name in dict.fromkeys(rows.tolist())}
        for name, term in term_of.items():
            cue_index.doubt(term.heard, mask_where(doubted[name]))
        for name, indices in named.items():
            cue_index.add(term_of[name].heard, (attribute_name(key), indices))
        return {(key, value): term_of[name] for value, name in zip(codes, nearest.tolist(), strict=True)}
