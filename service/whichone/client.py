"""The service from Python, with the library's replies and errors."""

from __future__ import annotations

import time
from collections.abc import Mapping
from http import HTTPStatus
from types import TracebackType
from typing import Any, Self, TypeVar, Unpack
from urllib.parse import quote

import requests
from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json
from urllib3.exceptions import ReadTimeoutError

from whichone import operations
from whichone.contract import inspection, keywords, replies
from whichone.contract import requests as contract
from whichone.contract.base import Model
from whichone.contract.dialogue import Dialogue
from whichone.contract.errors import Problem, WhichOneError, shown
from whichone.contract.profile import Profile
from whichone.contract.service import Health, Info, ProfileList
from whichone.contract.signatures import takes
from whichone.operations import Operation

M = TypeVar("M", bound=Model)

FIRST_PAUSE_SECONDS = 0.1
LONGEST_PAUSE_SECONDS = 5
_CONNECTION_FAULTS = (requests.ConnectionError, requests.exceptions.ChunkedEncodingError)
_PASSING_TROUBLE = {HTTPStatus.BAD_GATEWAY, HTTPStatus.SERVICE_UNAVAILABLE}


class Client:
    """Calls a whichone service over HTTP.

    Each operation takes the fields of its request, as the library's function of that name does. `timeout` is
    in seconds: one number, or one for connecting and one for the reply. A request is sent again up to
    `retries` times when the connection fails or the server is busy, which is safe as no operation changes
    anything.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        api_key: str | None = None,
        timeout: float | tuple[float, float] = (3, 60),
        retries: int = 4,
        session: requests.Session | None = None,
    ) -> None:
        self.url = (url if "://" in url else f"http://{url}").rstrip("/")
        self.timeout = timeout
        self.retries = retries
        self.session = session or requests.Session()
        self._auth = _Bearer(api_key) if api_key else None

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self.close()

    def close(self) -> None:
        self.session.close()

    @takes(contract.DescribeRequest)
    def describe(self, **request: Unpack[keywords.DescribeFields]) -> replies.DescribeReply:
        return self.call(operations.DESCRIBE, request)

    @takes(contract.BatchRequest)
    def describe_batch(self, **request: Unpack[keywords.BatchFields]) -> replies.BatchReply:
        return self.call(operations.DESCRIBE_BATCH, request)

    @takes(contract.LabelRequest)
    def label(self, **request: Unpack[keywords.LabelFields]) -> replies.LabelReply:
        return self.call(operations.LABEL, request)

    @takes(contract.RealiseRequest)
    def realise(self, **request: Unpack[keywords.RealiseFields]) -> replies.RealiseReply:
        return self.call(operations.REALISE, request)

    @takes(contract.NarrateRequest)
    def narrate(self, **request: Unpack[keywords.NarrateFields]) -> replies.NarrateReply:
        return self.call(operations.NARRATE, request)

    @takes(contract.ResolveRequest)
    def resolve(self, **request: Unpack[keywords.ResolveFields]) -> replies.ResolveReply:
        return self.call(operations.RESOLVE, request)

    @takes(contract.ClarifyRequest)
    def clarify(self, **request: Unpack[keywords.ClarifyFields]) -> replies.ClarifyReply:
        return self.call(operations.CLARIFY, request)

    @takes(contract.InspectRequest)
    def inspect(self, **request: Unpack[keywords.InspectFields]) -> inspection.InspectReply:
        return self.call(operations.INSPECT, request)

    def dialogue(self, *, objects: list[dict[str, Any]], **options: Any) -> Conversation:
        """A conversation about `objects`. Each option goes to those operations that have it."""
        return Conversation(self, objects, options)

    def health(self) -> Health:
        return self._fetch(Health, "/health")

    def info(self) -> Info:
        return self._fetch(Info, "/v1/info")

    def profiles(self) -> ProfileList:
        return self._fetch(ProfileList, "/v1/profiles")

    def profile(self, name: str) -> Profile:
        return self._fetch(Profile, f"/v1/profiles/{quote(name, safe='')}")

    def call(self, operation: Operation[M], request: Mapping[str, Any]) -> M:
        try:
            body = to_json(request, fallback=_as_plain_data)
        except PydanticSerializationError as error:
            raise WhichOneError("invalid_request", f"The request is not JSON: {error}") from None
        return self._fetch(operation.reply, operation.path, body)

    def _fetch(self, reply: type[M], path: str, body: bytes | None = None) -> M:
        try:
            response = self._send_until_answered(path, body)
        except requests.RequestException as error:
            if _is_slow_reply(error):
                detail = f"{self.url} did not answer in time (timeout={self.timeout})."
                raise WhichOneError("timeout", detail, status=HTTPStatus.GATEWAY_TIMEOUT) from error
            detail = f"Cannot reach {self.url}: {_first_cause(error)}. Is `whichone serve` running there?"
            raise WhichOneError("unreachable", detail, status=HTTPStatus.SERVICE_UNAVAILABLE) from error
        try:
            if response.ok:
                # A newer server may have fields to add.
                return reply.model_validate_json(response.content, extra="ignore")
            raise WhichOneError.from_problem(Problem.model_validate_json(response.content, extra="ignore"))
        except (ValidationError, ValueError):
            detail = (
                f"{self.url}{path} answered {response.status_code} with {shown(response.text)}, which is no "
                "reply of whichone. Check the URL, and any proxy on the way."
            )
            raise WhichOneError("unexpected_reply", detail, status=HTTPStatus.BAD_GATEWAY) from None

    def _send_until_answered(self, path: str, body: bytes | None) -> requests.Response:
        for attempt in range(self.retries):
            pause = FIRST_PAUSE_SECONDS * 2**attempt
            try:
                response = self._send(path, body)
            except _CONNECTION_FAULTS as error:
                if _is_slow_reply(error):
                    raise
            else:
                if response.status_code not in _PASSING_TROUBLE:
                    return response
                if (asked := response.headers.get("Retry-After", "")).isdecimal():
                    pause = max(pause, int(asked))
            time.sleep(min(pause, LONGEST_PAUSE_SECONDS))
        return self._send(path, body)

    def _send(self, path: str, body: bytes | None) -> requests.Response:
        return self.session.request(
            "POST" if body else "GET",
            self.url + path,
            data=body,
            headers={"Content-Type": "application/json"} if body else None,
            auth=self._auth,
            timeout=self.timeout,
        )


class Conversation:
    """Carries a dialogue from turn to turn. Assign to `objects` when the scene changes; `state` is the
    memory, to save, correct or restore."""

    _TURNS: tuple[Operation[Model], ...] = (
        operations.RESOLVE,
        operations.DESCRIBE,
        operations.CLARIFY,
        operations.NARRATE,
    )

    def __init__(self, client: Client, objects: list[dict[str, Any]], options: dict[str, Any]) -> None:
        self.objects = objects
        self.options = dict(options)
        self.state: Dialogue | dict[str, Any] = self.options.pop("dialogue", None) or Dialogue()
        self._client = client

    def resolve(self, text: str | None = None, **options: Any) -> replies.ResolveReply:
        reply = self._turn(operations.RESOLVE, {"text": text, **options})
        self.state = reply.dialogue
        return reply

    def narrate(self, template: str, **options: Any) -> replies.NarrateReply:
        reply = self._turn(operations.NARRATE, {"template": template, **options})
        self.state = reply.dialogue
        return reply

    def describe(self, target: str | int | list[str | int], **options: Any) -> replies.DescribeReply:
        return self._turn(operations.DESCRIBE, {"target": target, **options})

    def clarify(self, text: str | None = None, **options: Any) -> replies.ClarifyReply:
        return self._turn(operations.CLARIFY, {"text": text, **options})

    def _turn(self, operation: Operation[M], given: dict[str, Any]) -> M:
        # An option that no operation has is still sent, for the error that names the near match.
        for_others = {name for turn in self._TURNS for name in turn.request.model_fields}
        for_others -= operation.request.model_fields.keys()
        shared = {name: value for name, value in self.options.items() if name not in for_others}
        return self._client.call(
            operation, {"objects": self.objects, "dialogue": self.state} | shared | given
        )


class _Bearer(requests.auth.AuthBase):
    """Sends the key. It is an `auth`, since an entry in ~/.netrc would replace a plain header."""

    def __init__(self, key: str) -> None:
        self._key = key.strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise WhichOneError("invalid_setting", "`api_key` must be one line of ASCII characters.")

    def __call__(self, request: requests.PreparedRequest) -> requests.PreparedRequest:
        request.headers["Authorization"] = f"Bearer {self._key}"
        return request


def _as_plain_data(value: Any) -> Any:
    """Turns models, and NumPy's numbers and arrays, into what JSON can hold."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"it holds {shown(value)}")
    return value.tolist()


def _is_slow_reply(error: requests.RequestException) -> bool:
    """Whether an error is a reply that came too slowly.

    requests calls it a ReadTimeout before the headers, and a ConnectionError after them.
    """
    return any(isinstance(cause, ReadTimeoutError) for cause in error.args)


def _first_cause(error: BaseException) -> str:
    while cause := error.__cause__ or error.__context__:
        error = cause
    return getattr(error, "strerror", None) or str(error)
