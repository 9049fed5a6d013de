"""For each attribute, the objects whose value is not known."""

from collections.abc import Mapping

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.lang.vocabulary.values import PLACES
from whichone.meaning.masks import mask_of
from whichone.meaning.words import Term
from whichone.scene.inventory import Inventory, Plain


def find_unknown(
    inventory: Inventory,
    terms: Mapping[tuple[str, Plain], Term],
    interpreter: Interpreter,
    head_key: str,
    *,
    open_world: bool,
) -> dict[str, int]:
    if not (inventory.nulls or inventory.numbers or open_world):
        return {}
    stated: dict[str, list[int]] = {}
    worded: dict[str, None] = {}
    for (key, value), term in terms.items():
        name = attribute_name(key)
        stated.setdefault("type" if name in (head_key, "name") else name, []).extend(
            inventory.holders.get((key, value), ())
        )
        if term.amount is None:
            worded[key] = None
    unknown = {name: mask_of(indices) for name, indices in inventory.nulls.items()}
    unclear = [(key, unknown[name]) for name, key in inventory.null_keys.items()]
    for key, numbers in inventory.numbers.items():
        stated.setdefault(attribute_name(key), []).extend(numbers)
        # Beside `size: "large"`, nobody knows whether size 44 is large.
        if not interpreter.figures.is_code(key):
            unclear.append((key, mask_of(numbers)))
    by_subject: dict[str, int] = {}
    for key, objects in unclear:
        subject = _subject(key, interpreter)
        by_subject[subject] = by_subject.get(subject, 0) | objects
    for key in worded if by_subject else ():
        if objects := by_subject.get(_subject(key, interpreter), 0):
            name = attribute_name(key)
            unknown[name] = unknown.get(name, 0) | objects
    unknown["type"] = unknown.get(head_key, 0) | unknown.get("name", 0)
    unknown["type"] &= ~mask_of(stated.get("type", ()))
    everything = (1 << len(inventory.objects)) - 1
    for name, indices in stated.items() if open_world else ():
        listed = 0 if name == "type" else mask_of(inventory.lists.get(name, ()))
        unknown[name] = unknown.get(name, 0) | listed | (everything & ~mask_of(indices))
    return {name: objects for name, objects in unknown.items() if objects}


def _subject(key: str, interpreter: Interpreter) -> str:
    """Keys with one subject say the same: `hue` and `colour`, `isOpen` and `open`, `room` and `area`."""
    concept = interpreter.attribute(key).concept
    if concept and not interpreter.is_state(key):
        return "location" if concept in PLACES else concept
    flag = interpreter.term(key, True)
    if flag is None:
        return attribute_name(key)
    return min(flag.said[0], (interpreter.opposite(flag) or flag).said[0])
