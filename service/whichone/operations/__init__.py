"""Each operation once. The library, HTTP, the client and the command are doors to this table."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from whichone.contract import inspection, replies, requests, work
from whichone.contract.base import Model
from whichone.contract.options import SceneOptions
from whichone.contract.validation import refuse_surrogates, validate

if TYPE_CHECKING:
    from whichone.scene.scene import IndexedScene

Reply = TypeVar("Reply", bound=Model, covariant=True)


@dataclass(frozen=True)
class Operation(Generic[Reply]):
    """Its function has its name, in the module of that name. The function takes the request, and the scene
    too if the request has `objects`."""

    name: str
    path: str
    summary: str
    request: type[Model]
    reply: type[Reply]

    @cached_property
    def function(self) -> Callable[..., Reply]:
        """Imported on first use: the client needs no NumPy, and the command sets its threads first."""
        function: Callable[..., Reply] = getattr(import_module(f"{__name__}.{self.name}"), self.name)
        return function

    @cached_property
    def _scene_of(self) -> Callable[[SceneOptions], "IndexedScene"]:
        from whichone.scene.scene import scene_of

        return scene_of

    def run(self, request: Model, scene: "IndexedScene | None" = None) -> Reply:
        """`scene` is one that was read before, and takes the place of the request's objects."""
        with work.counted():
            if isinstance(request, SceneOptions):
                return self.function(request, scene or self._scene_of(request))
            return self.function(request)

    def call(self, fields: Mapping[str, Any]) -> Reply:
        request = validate(self.request, fields)
        refuse_surrogates(vars(request))
        return self.run(request)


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
NARRATE = Operation(
    "narrate", "/v1/narrate", "Fill a template with references", requests.NarrateRequest, replies.NarrateReply
)
RESOLVE = Operation(
    "resolve", "/v1/resolve", "Find what a person means", requests.ResolveRequest, replies.ResolveReply
)
CLARIFY = Operation(
    "clarify", "/v1/clarify", "Rank clarifying questions", requests.ClarifyRequest, replies.ClarifyReply
)
INSPECT = Operation(
    "inspect", "/v1/inspect", "Tell how a scene was read", requests.InspectRequest, inspection.InspectReply
)
OPERATIONS: tuple[Operation[Model], ...] = (
    DESCRIBE,
    DESCRIBE_BATCH,
    LABEL,
    REALISE,
    NARRATE,
    RESOLVE,
    CLARIFY,
    INSPECT,
)
