"""For each attribute, the objects whose value is not known."""

from collections.abc import Collection, Mapping

from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import mask_of
from whichone.meaning.words import Term
from whichone.scene.fields.category_rules import PLACES
from whichone.scene.fields.flag import flag_term, is_state
from whichone.scene.inventory import Inventory, Plain


def find_unknown(
    inventory: Inventory,
    terms: Mapping[tuple[str, Plain], Term],
    interpreter: Interpreter,
    heads: Collection[str],
    *,
    open_world: bool,
) -> dict[str, int]:
    """`heads` are the attributes that hold nouns and names."""
    if not (inventory.nulls or inventory.numbers or open_world):
        return {}
    stated: dict[str, list[int]] = {}
    worded: dict[str, bool] = {}
    for (key, value), term in terms.items():
        name = attribute_name(key)
        stated.setdefault("type" if name in heads else name, []).extend(
            inventory.holders.get((key, value), ())
        )
        if not term.quantities:
            worded[key] = worded.get(key, False) or (term.slot == "modifier" and not str(value).isupper())
    unknown = {name: mask_of(indices) for name, indices in inventory.nulls.items()}
    unclear = [(key, unknown[name]) for name, key in inventory.null_keys.items()]
    for key, numbers in inventory.numbers.items():
        stated.setdefault(attribute_name(key), []).extend(numbers)
        # Beside `size: "large"`, nobody knows whether size 44 is large. It is surely not XL.
        if not interpreter.figures.is_code(key) and worded.get(key, True):
            unclear.append((key, mask_of(numbers)))
    by_subject: dict[str, int] = {}
    for key, objects in unclear:
        subject = _subject(key, interpreter)
        by_subject[subject] = by_subject.get(subject, 0) | objects
    for key in worded if by_subject else ():
        if objects := by_subject.get(_subject(key, interpreter), 0):
            name = attribute_name(key)
            unknown[name] = unknown.get(name, 0) | objects
    unknown["type"] = mask_of(index for name in heads for index in inventory.nulls.get(name, ()))
    unknown["type"] &= ~mask_of(stated.get("type", ()))
    everything = (1 << len(inventory.objects)) - 1
    for name, indices in stated.items() if open_world else ():
        listed = 0 if name == "type" else mask_of(inventory.lists.get(name, ()))
        unknown[name] = unknown.get(name, 0) | listed | (everything & ~mask_of(indices))
    return {name: objects for name, objects in unknown.items() if objects}


def _subject(key: str, interpreter: Interpreter) -> str:
    """Keys with one subject say the same: `hue` and `colour`, `isOpen` and `open`, `room` and `area`."""
    concept = interpreter.attribute(key).concept
    if concept and not is_state(interpreter, key):
        return "location" if concept in PLACES else concept
    flag = flag_term(interpreter, key)
    if flag is None:
        return attribute_name(key)
    return min(flag.said[0], (interpreter.opposite(flag) or flag).said[0])
