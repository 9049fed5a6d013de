"""Turns each distinct key and value into a term, and tells the hearing which objects get its cues."""

from collections.abc import Callable

from whichone.contract import limits, work
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.words import Term
from whichone.scene.hearing import Hearing
from whichone.scene.inventory import Inventory, Plain
from whichone.scene.masks import mask_of
from whichone.scene.owners import is_owner_key
from whichone.scene.scope import NAME_KEYS, Scope

HEAD_KEYS = ("type", "category", "class", "label", "shape")
USUAL_CUES = 20

Flags = dict[str, list[tuple[Term, list[int]]]]
"""For each boolean attribute, its true and false terms with their objects."""


def find_head_key(inventory: Inventory) -> str:
    used = inventory.names
    for key in HEAD_KEYS:
        # Beside a name, a shape is just a shape.
        if key in used and not (key == "shape" and "name" in used):
            return key
    return "type"


def index_values(
    inventory: Inventory,
    hearing: Hearing,
    interpreter: Interpreter,
    scope: Scope,
    head_key: str,
    owner_term: Callable[[str, Plain], Term | None],
    *,
    open_world: bool,
) -> dict[tuple[str, Plain], Term]:
    items = inventory.holders
    lengths = [len(value) for _, value in items if isinstance(value, str)]
    if (characters := sum(lengths)) > limits.VALUE_LENGTH and max(lengths) > limits.VALUE_LENGTH:
        items = _without_overlong(inventory, scope)
        characters = sum(length for length in lengths if length <= limits.VALUE_LENGTH)
    work.charge(work.interpreting(len(items), characters))
    terms = {}
    flags: Flags = {}
    lookalikes = []
    for item, holders in items.items():
        key, value = item
        name = attribute_name(key)
        if name != head_key and name not in NAME_KEYS:
            term = (owner_term if is_owner_key(key, interpreter) else interpreter.term)(key, value)
        elif name == "propername":
            term = interpreter.proper_name(value)
        else:
            term = interpreter.shape(value) if name == "shape" else interpreter.noun(value)
        if term is None:
            _note_unsaid(inventory, interpreter, key, value, holders)
            continue
        terms[item] = term
        if len(term.heard) > USUAL_CUES:
            work.charge(work.indexing(len(term.heard)))
        if term.truth is not None:
            flags.setdefault(name, []).append((term, holders))
            holders = holders if term.truth else []
        hearing.add(term.heard, ("type" if term.slot in ("noun", "name") else name, holders))
        if term.doubted:
            hearing.doubt(term.doubted, mask_of(items[item]))
        if term.lookalikes:
            lookalikes.append(term)
    if inventory.numbers:
        terms |= _index_codes(inventory, hearing, interpreter)
    if inventory.nulls or open_world:
        hearing.unknown = _unknown(inventory, terms, head_key, open_world=open_world)
    if flags:
        _index_falsehoods(flags, hearing, interpreter)
    for term in lookalikes:
        hearing.doubt_lookalikes(term)
    return terms


def _without_overlong(inventory: Inventory, scope: Scope) -> dict[tuple[str, Plain], list[int]]:
    items = {}
    for (key, value), holders in inventory.holders.items():
        if not isinstance(value, str) or len(value) <= limits.VALUE_LENGTH:
            items[key, value] = holders
        elif scope.allows(attribute_name(key)):
            detail = f"A value has at most {limits.VALUE_LENGTH} characters; `never` leaves one out"
            raise inventory.too_large(holders[0], key, detail)
    return items


def _note_unsaid(
    inventory: Inventory, interpreter: Interpreter, key: str, value: Plain, holders: list[int]
) -> None:
    if interpreter.means("unknown", str(value)):
        inventory.nulls.setdefault(attribute_name(key), []).extend(holders)
    elif value != "" and not interpreter.means("none", str(value)):
        inventory.unspoken[key] = value


def _index_codes(
    inventory: Inventory, hearing: Hearing, interpreter: Interpreter
) -> dict[tuple[str, Plain], Term]:
    terms: dict[tuple[str, Plain], Term] = {}
    for key, numbers in inventory.numbers.items():
        holders: dict[float, list[int]] = {}
        for index, number in numbers.items() if interpreter.code(key, 0) else ():
            holders.setdefault(number, []).append(index)
        work.charge(work.interpreting(len(holders), 0))
        for number, indices in holders.items():
            if term := interpreter.code(key, number):
                terms[key, repr(number)] = term
                hearing.add(term.heard, (attribute_name(key), indices))
    return terms


def _unknown(
    inventory: Inventory, terms: dict[tuple[str, Plain], Term], head_key: str, *, open_world: bool
) -> dict[str, int]:
    """For each attribute, the objects whose value is not known."""
    stated: dict[str, list[int]] = {}
    for key, value in terms:
        name = attribute_name(key)
        holders = inventory.holders.get((key, value), ())
        stated.setdefault("type" if name in (head_key, "name") else name, []).extend(holders)
    for key, numbers in inventory.numbers.items():
        stated.setdefault(attribute_name(key), []).extend(numbers)
    unknown = {name: mask_of(indices) for name, indices in inventory.nulls.items()}
    unknown["type"] = unknown.get(head_key, 0) & ~mask_of(stated.get("type", ()))
    everything = (1 << len(inventory.objects)) - 1
    for name, indices in stated.items() if open_world else ():
        listed = 0 if name == "type" else mask_of(inventory.lists.get(name, ()))
        unknown[name] = unknown.get(name, 0) | listed | (everything & ~mask_of(indices))
    return unknown


def _index_falsehoods(flags: Flags, hearing: Hearing, interpreter: Interpreter) -> None:
    """An object that is not open, by its own value or for want of the key, is closed."""
    by_denial: dict[str, int] = {}
    opposed = []
    for name, values in flags.items():
        term = values[0][0]
        denied = mask_of([index for each, holders in values if not each.truth for index in holders])
        hearing.deny(term.said, denied)
        if opposite := interpreter.opposite(term):
            opposed.append((name, term.said[0], opposite))
            by_denial[opposite.said[0]] = by_denial.get(opposite.said[0], 0) | denied
    for name, cue, opposite in opposed:
        # `closed: false` says that it is open, whatever the want of a key `open` suggests.
        true = hearing.stated(cue) | by_denial.get(cue, 0)
        hearing.imply(opposite.heard, name, ~hearing.unknown.get(name, 0) & ~true)
