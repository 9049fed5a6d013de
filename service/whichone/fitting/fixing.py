"""Reads the parameters that a caller holds fixed."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from whichone.contract.errors import WhichOneError, choices_for, shown
from whichone.contract.parameters import MOST_STYLES, SPEAKER_PARAMETERS, Style
from whichone.contract.spelling import attribute_name
from whichone.contract.validation import validate
from whichone.fitting.corpus import CodedTrial
from whichone.fitting.family import Values, nested

_PER_ATTRIBUTE = {"preferences", "costs", "reliability", "attributes"}


def flattened(fix: Mapping[str, Any] | None) -> dict[str, Any]:
    """The fixed parameters under dotted names: {"costs": {"color": 0}} gives {"costs.colour": 0}."""

    def leaves(value: Any, path: list[str]) -> Iterator[tuple[str, Any]]:
        if isinstance(value, Mapping):
            for key, inner in value.items():
                yield from leaves(inner, [*path, *str(key).split(".")])
        else:
            steps = zip(["", *path], path, strict=False)
            yield ".".join(attribute_name(s) if before in _PER_ATTRIBUTE else s for before, s in steps), value

    return dict(leaves(fix or {}, []))


def applies(name: str, model: str) -> bool:
    return name.partition(".")[0] in SPEAKER_PARAMETERS[model].model_fields


def checked(fix: Mapping[str, Any], model: str, observations: Iterable[CodedTrial]) -> Values:
    """The flattened `fix`, once each name and value is found valid for the model."""
    attributes = {name for each in observations for name in each.contrast.attributes}
    fixed = {name: _checked(name, value, model, attributes) for name, value in fix.items()}
    return {name: value for name, value in fixed.items() if value is not None}


def _checked(name: str, value: Any, model: str, attributes: set[str]) -> Any:
    kind, path = SPEAKER_PARAMETERS[model], name.split(".")
    if not applies(name, model):
        raise refusal(name, f"{model} has no such parameter. {choices_for(name, kind.model_fields)}")
    for before, step in zip(["", *path], [*path, ""], strict=True):
        if before in _PER_ATTRIBUTE and step not in attributes:
            advice = f"name an attribute of the trials, as in {before}.colour."
            raise refusal(name, f"{advice} {choices_for(step, sorted(attributes))}")
    if name == "styles":
        if value not in range(1, MOST_STYLES + 1):
            raise refusal(name, f"the number of styles is 1 to {MOST_STYLES}; got {shown(value)}.")
        return value
    part, path = (Style, path[2:]) if path[0] == "styles" else (kind, path)
    try:
        read = validate(part, nested({".".join(path): value})).model_dump()
    except WhichOneError as error:
        raise refusal(name, error.problem.errors[0].detail) from None
    for step in path:
        read = read[step]
    return read


def refusal(name: str, reason: str) -> WhichOneError:
    return WhichOneError("invalid_fix", f"Cannot fix {shown(name)}: {reason}", pointer="/fix")
