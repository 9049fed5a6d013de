"""Shows a request's fields as a function's keywords, to `help`, `inspect` and notebooks."""

from collections.abc import Callable, Collection
from inspect import Parameter, signature
from typing import Any, TypeVar

from whichone.contract.base import Model

Function = TypeVar("Function", bound=Callable[..., Any])


def takes(request: type[Model], *, without: Collection[str] = ()) -> Callable[[Function], Function]:
    """Gives a function with `**request` the signature of that request. Editors read keywords.py instead."""

    def sign(function: Function) -> Function:
        own = signature(function)
        leading = [each for each in own.parameters.values() if each.kind is not Parameter.VAR_KEYWORD]
        keywords = [
            Parameter(
                name,
                Parameter.KEYWORD_ONLY,
                default=Parameter.empty
                if field.is_required()
                else field.get_default(call_default_factory=True),
                annotation=field.annotation,
            )
            for name, field in request.model_fields.items()
            if name not in without
        ]
        vars(function)["__signature__"] = own.replace(parameters=[*leading, *keywords])
        return function

    return sign
