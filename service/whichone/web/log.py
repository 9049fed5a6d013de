"""JSON lines: one on standard output for each request, and the server's own news on standard error."""

import logging
import os
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from pydantic_core import to_json

STDOUT = 1


def log_request(fields: dict[str, Any]) -> None:
    # One unbuffered write keeps the lines of workers apart, and costs a tenth of `logging`.
    with suppress(OSError):
        os.write(STDOUT, to_json({"time": datetime.now(UTC), **fields}) + b"\n")


def trace(error: BaseException) -> list[str]:
    """Where an error arose and its kind. Its message is left out, as that may quote a scene."""
    frames = traceback.extract_tb(error.__traceback__)[-12:]
    return [*(f"{frame.filename}:{frame.lineno} in {frame.name}" for frame in frames), type(error).__name__]


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            "message": record.getMessage().encode(errors="replace").decode(),
        }
        if record.exc_info and record.exc_info[1]:
            line["trace"] = trace(record.exc_info[1])
        return to_json(line).decode()
