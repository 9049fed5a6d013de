from typing import Any, Literal

from whichone.contract.base import Model, Value
from whichone.contract.vocabulary import Vocabulary


class Profile(Model):
    format: Literal[1] = 1
    name: Value = "inline"
    vocabulary: Vocabulary | None = None
    models: dict[str, Any] = {}
