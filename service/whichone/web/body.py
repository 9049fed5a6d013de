"""Takes in request bodies so that a worker's memory stays bounded, however many arrive at once."""

from collections.abc import Callable
from queue import Empty, SimpleQueue
from tempfile import TemporaryFile
from threading import Semaphore
from typing import TypeVar
from wsgiref.types import InputStream, WSGIEnvironment

from whichone.contract import limits
from whichone.contract.errors import WhichOneError

T = TypeVar("T")

LARGE_BYTES = 256 * 1024
# Parsed, "[]" takes fifty times its two bytes, so the size of a body alone does not bound its cost.
JSON_CONTAINERS = 600_000
JSON_VALUES = limits.OBJECTS * limits.ATTRIBUTES
# More would add memory and no speed, as threads share one interpreter. Fewer would let a heavy request
# hold up the light ones.
RUNNING_AT_ONCE = 4
LONGEST_WAIT_SECONDS = 20


class Turns:
    """Lets a few threads through at a time. Those that wait long need a seat, so that some threads are
    always left for /health."""

    def __init__(self, at_once: int, seats: Semaphore) -> None:
        self._seats = seats
        self._free: SimpleQueue[None] = SimpleQueue()
        for _ in range(at_once):
            self._free.put(None)

    def __enter__(self) -> None:
        if not (self._take(seconds=1) or self._take_seated()):
            detail = "The server is busy with heavy requests. Try again, or add workers or replicas."
            raise WhichOneError("busy", detail, status=503)

    def __exit__(self, *_: object) -> None:
        self._free.put(None)

    def _take(self, seconds: float) -> bool:
        try:
            self._free.get(timeout=seconds)
        except Empty:
            return False
        return True

    def _take_seated(self) -> bool:
        if not self._seats.acquire(blocking=False):
            return False
        try:
            return self._take(LONGEST_WAIT_SECONDS)
        finally:
            self._seats.release()


class Intake:
    def __init__(self, seats: int) -> None:
        waiting = Semaphore(seats)
        self._running = Turns(RUNNING_AT_ONCE, waiting)
        self._large = Turns(1, waiting)

    def handle(self, environ: WSGIEnvironment, work: Callable[[bytes], T]) -> T:
        """Gives the body to `work` when its turn comes. No turn is held while a client is still sending."""
        declared = int(environ.get("CONTENT_LENGTH") or 0)
        _check_size(declared)
        stream = environ["wsgi.input"]
        # A chunked body declares no length, and one byte past the limit shows that it is too long.
        expected = declared or (limits.BODY_BYTES + 1 if environ.get("wsgi.input_terminated") else 0)
        piece = _read(stream, min(expected, LARGE_BYTES))
        if len(piece) < LARGE_BYTES:
            with self._running:
                return work(piece)
        with TemporaryFile() as spool:
            while piece:
                spool.write(piece)
                piece = _read(stream, min(expected - spool.tell(), LARGE_BYTES))
            _check_size(spool.tell())
            spool.seek(0)
            with self._large, self._running:
                return work(_not_too_dense(spool.read()))


def _read(stream: InputStream, size: int) -> bytes:
    try:
        return stream.read(size)
    except BlockingIOError:
        raise WhichOneError("request_timeout", "The rest of the body did not arrive.", status=408) from None
    except Exception:  # Each server has its own errors for this.
        raise WhichOneError("bad_request", "The body is cut off or wrongly chunked.", status=400) from None


def _check_size(size: int) -> None:
    if size > limits.BODY_BYTES:
        detail = f"A body may have at most {limits.BODY_BYTES:,} bytes. Split the request."
        raise WhichOneError("body_too_large", detail, status=413)


def _not_too_dense(body: bytes) -> bytes:
    if body.count(b"[") + body.count(b"{") > JSON_CONTAINERS or body.count(b",") > JSON_VALUES:
        detail = (
            f"A body may hold at most {JSON_CONTAINERS:,} lists and objects, and {JSON_VALUES:,} values. "
            "Split the request."
        )
        raise WhichOneError("limit_exceeded", detail)
    return body
