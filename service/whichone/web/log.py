"""JSON lines: one on standard output for each request, and the server's own news on standard error."""

import logging
import os
import threading
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

STDOUT = 1
BROKEN_REQUEST = "A request was not valid HTTP, or met another fault. Its details are not logged"


def log_request(fields: dict[str, Any]) -> None:
    # One unbuffered write keeps the lines of workers apart, and costs a tenth of `logging`.
    with suppress(OSError):
        os.write(STDOUT, to_json({"time": datetime.now(UTC), **fields}) + b"\n")


def trace(error: BaseException) -> list[str]:
    """Where an error arose and its kind. Its message is left out, as that may quote a scene."""
    frames = traceback.extract_tb(error.__traceback__)[-12:]
    return [*(f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames), type(error).__name__]


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        # What is logged from a request's thread may quote the request, and a header may hold the key.
        about_request = record.thread != threading.main_thread().ident
        message = BROKEN_REQUEST if about_request else record.getMessage()
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": message.encode(errors="replace").decode(),
        }
        if record.exc_info and record.exc_info[1]:
            line["trace"] = trace(record.exc_info[1])
        return to_json(line).decode()


def _is_no_stall(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


SERVER_LOG = {
    "formatters": {"json": {"()": _JsonFormatter}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "json", "filters": [_is_no_stall]}
    },
    "root": {"level": "WARNING", "handlers": ["stderr"]},
    "loggers": {
        "gunicorn.error": {"level": "INFO", "handlers": ["stderr"], "propagate": False},
        "gunicorn.access": {"level": "CRITICAL", "propagate": False},
    },
}
