"""Each operation once. The library, HTTP, the client and the command are doors to this table."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import Any, Generic, TypeVar

from pydantic_core import to_json

from whichone.contract import replies, requests
from whichone.contract.base import Document, Model
from whichone.contract.budget import Budget
from whichone.contract.validation import validate

Reply = TypeVar("Reply", bound=Model, covariant=True)


@dataclass(frozen=True)
class Operation(Generic[Reply]):
    name: str
    path: str
    summary: str
    request: type[Model]
    reply: type[Reply]

    @cached_property
    def function(self) -> Callable[[Any, Budget], Reply | Document]:
        """The function of this name in the module of this name, imported when it is first needed."""
        function: Callable[[Any, Budget], Reply | Document] = getattr(
            import_module(f"{__name__}.{self.name}"), self.name
        )
        return function

    def run(self, request: Model) -> Reply:
        answer = self.function(request, Budget())
        # Looking for unknown fields takes a sixth of the time, and ours has none.
        reply: Reply = self.reply.__pydantic_validator__.validate_python(answer, extra="ignore")
        return reply

    def json(self, request: Model) -> bytes:
        """The JSON of `run`, without the cost of making models of a document first."""
        return to_json(self.function(request, Budget()), inf_nan_mode="null")

    def call(self, fields: dict[str, Any]) -> Reply:
        return self.run(validate(self.request, fields))


DESCRIBE = Operation(
    "describe", "/v1/describe", "Say which one", requests.DescribeRequest, replies.DescribeReply
)
DESCRIBE_BATCH = Operation(
    "describe_batch", "/v1/describe/batch", "Describe many scenes", requests.BatchRequest, replies.BatchReply
)
LABEL = Operation("label", "/v1/label", "Name every object", requests.LabelRequest, replies.LabelReply)
REALISE = Operation(
    "realise", "/v1/realise", "Put attributes into words", requests.RealiseRequest, replies.RealiseReply
)
RESOLVE = Operation(
    "resolve", "/v1/resolve", "Find what a person means", requests.ResolveRequest, replies.ResolveReply
)
CLARIFY = Operation(
    "clarify", "/v1/clarify", "Rank clarifying questions", requests.ClarifyRequest, replies.ClarifyReply
)
OPERATIONS: tuple[Operation[Model], ...] = (DESCRIBE, DESCRIBE_BATCH, LABEL, REALISE, RESOLVE, CLARIFY)
