"""Gives each request an id, a log line and a count in the metrics."""

import gc
import re
from collections.abc import Iterable
from random import getrandbits
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from whichone.web.log import log_request
from whichone.web.metrics import Metrics

# The key in a request's environment of the fields of its log line, which the application adds to.
NOTES = "whichone.notes"
HEAVY_SECONDS = 0.1
_PLAIN_ID = re.compile(r"[A-Za-z0-9_.:=/+-]{1,128}")


def recorded(application: WSGIApplication, metrics: Metrics, log_all: bool) -> WSGIApplication:
    def record(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _PLAIN_ID.fullmatch(request_id)):
            request_id = getrandbits(96).to_bytes(12).hex()
        notes = {"id": request_id, "method": environ["REQUEST_METHOD"][:20], "route": "", "model": ""}
        environ[NOTES] = notes

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None, /) -> Any:
            if rule := environ["werkzeug.request"].url_rule:
                notes["route"] = rule.rule
            notes["status"] = int(status[:3])
            return start_response(status, [*headers, ("X-Request-ID", request_id)], exc_info)

        body = application(environ, start)
        seconds = perf_counter() - began
        metrics.count(notes["route"] or "unmatched", notes["model"], notes["status"], seconds)
        if log_all or "trace" in notes:
            notes["ms"] = round(seconds * 1000, 2)
            log_request(notes)
        if seconds > HEAVY_SECONDS:
            gc.collect()  # A scene holds cycles, and few objects but large arrays, so none would come soon.
        return body

    return record
