"""Tells scores for alternatives, such as {"mug": 0.6, "cup": 0.3}, from nested records."""

from collections.abc import Iterable
from numbers import Real
from typing import Any

from whichone.contract import limits, work
from whichone.contract.errors import shown
from whichone.contract.spelling import attribute_name
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.scene.fields.hints import listed

# Scores that were rounded to two places may sum to a little over 1.
ROUNDING = 0.005
NOUN_KEYS = frozenset({"type", "category", "class", "label", "name"})


def are_scores(key: str, values: Iterable[Any], interpreter: Interpreter) -> bool:
    """Whether a column's records are scores.

    Under the noun's key faulty ones are too, so that they get an error.
    """
    given = [value for value in values if value]
    if not given or not all(isinstance(value, dict) for value in given):
        return False
    if not all(_is_number(score) for value in given for score in value.values()):
        return False
    if attribute_name(key) not in NOUN_KEYS and any(map(fault_in, given)):
        return False
    alternatives = [each for value in given for each in value]
    work.charge(work.scoring(len(alternatives), len(set(alternatives))))
    return not any(_is_field(each, interpreter) for each in set(alternatives))


def fault_in(scores: dict[str, Any]) -> str:
    """Why these numbers cannot be scores. Empty if they can."""
    for alternative, score in scores.items():
        if not 0 <= score <= 1:
            return f"A score is a number from 0 to 1; {shown(alternative)} has {shown(score)}."
    total = sum(scores.values())
    is_over = total > 1 + ROUNDING * len(scores) ** 0.5
    return f"Scores sum to at most 1; these sum to {total:.4g}." if is_over else ""


def _is_number(value: Any) -> bool:
    return isinstance(value, float | Real) and not isinstance(value, bool)


def _is_field(key: Any, interpreter: Interpreter) -> bool:
    """Whether it is a record's key, such as "x", "id" or "width", and no alternative."""
    if not isinstance(key, str) or len(key) > limits.VALUE_LENGTH:
        return True
    is_axis = len(key) == 1 and key.islower()
    return is_axis or key.lower() in listed("record") or bool(interpreter.attribute(key).measure)
