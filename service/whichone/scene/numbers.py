"""A scene's numbers, whether they came as numbers or as strings such as "42" and "5 kg"."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.amounts import NO_UNIT, Unit, Written
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import Fit, mask_of
from whichone.meaning.words import STACK, Amount, Term
from whichone.scene.inventory import Inventory, Plain

ANY = "any "


class _Column(NamedTuple):
    holders: dict[tuple[float, str], list[int]]
    """By the number in its base unit, and the dimension."""
    unclear: int
    """The objects that have a word for it, or an unknown value."""


class Numbers:
    """Adds the strings' numbers to `inventory.numbers`, and takes the stacks out of it."""

    def __init__(
        self, inventory: Inventory, interpreter: Interpreter, nouns: frozenset[str], *, open_world: bool
    ) -> None:
        """`nouns` are the attributes whose values are never numbers."""
        self._inventory = inventory
        self._interpreter = interpreter
        self._figures = interpreter.figures
        self._strings: dict[str, dict[str, Written]] = {}
        for key, value in inventory.holders:
            written = isinstance(value, str) and interpreter.number(key, value)
            if written and attribute_name(key) not in nouns:
                self._strings.setdefault(key, {})[str(value)] = written
        self._open_world = open_world
        self.units: dict[str, Unit] = {}
        """The unit of each key's numbers: its own, or the commonest among its strings."""
        self.quantities: dict[int, float] = {}
        self.quantity_key = ""
        self.handles: set[str] = set()
        for key in [key for key in inventory.numbers if attribute_name(key) in nouns]:
            column = inventory.numbers.pop(key)
            inventory.add_unsayable(key, inventory.objects[min(column)][key], column)
        for key in (*inventory.numbers, *sorted(self._strings.keys() - inventory.numbers.keys())):
            self._read_key(key)

    def terms(self) -> dict[tuple[str, Plain], Term]:
        """Those of the strings. Beside "5 kg", "7" is 7 kg."""
        return {
            (key, value): self._interpreter.figure(key, written)
            for key, strings in self._strings.items()
            for value, written in strings.items()
        }

    def written(self, key: str, number: float) -> Written:
        return Written(number, self.units.get(key, NO_UNIT))

    def fit(self, amount: Amount) -> Fit:
        if amount.dimension == STACK:
            stacks = self._stacks.get(amount.number, 0)
            return Fit(stacks, stacks | self._uncounted)
        certain = possible = 0
        for column in self._columns.get(amount.attribute or ANY + amount.dimension, ()):
            certain |= mask_of(column.holders.get((amount.number, amount.dimension), ()))
            possible |= column.unclear
        return Fit(certain, certain | possible)

    @cached_property
    def _uncounted(self) -> int:
        """The objects that have a quantity, but no known whole one."""
        inventory, key = self._inventory, self.quantity_key
        words = (
            index for (each, _), indices in inventory.holders.items() if each == key for index in indices
        )
        return mask_of([*inventory.nulls.get(attribute_name(key), ()), *words])

    @cached_property
    def _stacks(self) -> dict[float, int]:
        others = [*self.quantities, *self._inventory.numbers.get(self.quantity_key, ())]
        masks = {1.0: (1 << len(self._inventory.objects)) - 1 & ~mask_of(others) & ~self._uncounted}
        for index, quantity in self.quantities.items():
            masks[quantity] = masks.get(quantity, 0) | 1 << index
        return masks

    @cached_property
    def _columns(self) -> dict[str, list[_Column]]:
        """By subject, and by ANY with each dimension. Made only once a number is said or heard."""
        inventory, subject = self._inventory, self._figures.subject
        work.charge(work.unpacking(len(inventory.numbers), sum(map(len, inventory.numbers.values())), 0))
        holders: dict[str, dict[tuple[float, str], list[int]]] = {}
        for key in inventory.numbers:
            for (number, unit), indices in self._amounts(key):
                amounts = holders.setdefault(subject(key), {})
                amounts.setdefault((unit.to_base(number), unit.dimension), []).extend(indices)
        unclear: dict[str, list[int]] = {name: [] for name in holders}
        for name, key in inventory.null_keys.items():
            unclear.get(subject(key), []).extend(inventory.nulls[name])
        for (key, value), indices in inventory.holders.items():
            if (
                value not in self._strings.get(key, ())
                and self._interpreter.attribute(key).concept != "traits"
            ):
                unclear.get(subject(key), []).extend(indices)
        columns: dict[str, list[_Column]] = {}
        for name, amounts in holders.items():
            numbered = mask_of(index for indices in amounts.values() for index in indices)
            others = (1 << len(inventory.objects)) - 1 if self._open_world else mask_of(unclear[name])
            column = _Column(amounts, others & ~numbered)
            for each in {name, *(ANY + dimension for _, dimension in amounts)}:
                columns.setdefault(each, []).append(column)
        return columns

    def _amounts(self, key: str) -> Iterator[tuple[Written, list[int]]]:
        inventory = self._inventory
        for value, written in self._strings.get(key, {}).items():
            yield written, inventory.holders[key, value]
        for index, number in inventory.numbers[key].items():
            if self.is_bare(index, key):
                yield self.written(key, number), [index]

    def is_bare(self, index: int, key: str) -> bool:
        """Whether the object has a number there that was not given as a string, and so is no property."""
        inventory = self._inventory
        given = inventory.objects[index].get(key)
        return index in inventory.numbers.get(key, ()) and not isinstance(given, str | list | tuple | dict)

    def _read_key(self, key: str) -> None:
        inventory, strings = self._inventory, self._strings.get(key, {})
        unit = self._interpreter.attribute(key).unit
        if unit is NO_UNIT and (
            used := Counter(each.unit for each in strings.values() if each.unit is not NO_UNIT)
        ):
            unit = max(sorted(used), key=used.__getitem__)
        if unit is not NO_UNIT:
            self.units[key] = unit
        if self._figures.is_handle(key, unit.dimension):
            self.handles.add(key)
        column = inventory.numbers.setdefault(key, {})
        for value, (number, own) in strings.items():
            if own is NO_UNIT:
                strings[value] = Written(number, unit)
            elif own.dimension != unit.dimension:
                continue
            elif own != unit:
                number = unit.from_base(own.to_base(number))
            column.update(dict.fromkeys(inventory.holders[key, value], number))
        if self._figures.is_quantity(key) and unit is NO_UNIT:
            self._take_stacks(key, column)

    def _take_stacks(self, key: str, column: dict[int, float]) -> None:
        """No coins, or two and a half, are no stack."""
        self.quantity_key = key
        for index in [index for index, number in column.items() if _is_stack(number)]:
            self.quantities[index] = column.pop(index)
        strings = self._strings.get(key, {})
        for value in [value for value, written in strings.items() if _is_stack(written.number)]:
            del strings[value], self._inventory.holders[key, value]
        if not column:
            del self._inventory.numbers[key]


def _is_stack(number: float) -> bool:
    return number.is_integer() and 1 <= number < 1e15
