"""Runs the application under gunicorn: loaded and warmed once, then forked."""

import gc
import logging
import os
import shutil
import socket
import struct
import sys
import tempfile
import threading
import time
from contextlib import suppress
from http import HTTPStatus
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from gunicorn.app.base import BaseApplication
from gunicorn.util import close_graceful
from gunicorn.workers.gthread import ThreadWorker

from whichone.contract.base import LANGUAGES
from whichone.contract.errors import WhichOneError
from whichone.operations import OPERATIONS
from whichone.web.examples import EXAMPLES
from whichone.web.log import SERVER_LOG
from whichone.web.settings import Settings

# Longer than the minute for which load balancers keep an idle connection, so that they close it first.
KEEP_ALIVE_SECONDS = 75
DISCARD_SECONDS = 2
BACKLOG = 2048
STACK_BYTES = 2 << 20


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: WSGIApplication, options: dict[str, Any]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> WSGIApplication:
        return self._app


class _Worker(ThreadWorker):  # type: ignore[misc]
    """gunicorn's threaded worker, but a connection's own thread waits for its client to hang up.

    gunicorn does that in the loop that accepts all the others, for 2 s for each silent client.
    """

    def handle(self, conn: Any) -> object:
        stays_open = super().handle(conn)
        if not stays_open:
            with suppress(OSError):
                close_graceful(conn.sock.dup())
                conn.sock.shutdown(socket.SHUT_RDWR)
        return stays_open


def serve(settings: Settings) -> None:
    ports = [settings.port, *([settings.metrics_port] if settings.metrics_port else [])]
    options = {
        "bind": [f"fd://{_listen(settings, port).detach()}" for port in ports],
        "workers": settings.workers,
        "worker_class": _Worker,
        "threads": settings.threads,
        "keepalive": KEEP_ALIVE_SECONDS,
        "graceful_timeout": settings.shutdown_seconds,
        "control_socket_disable": True,
        "logconfig_dict": SERVER_LOG,
        "post_request": _discard_refused_body,
        "when_ready": lambda arbiter: arbiter.log.info(
            "Requests need the key" if settings.api_key else "Requests need no key"
        ),
    }
    master = os.getpid()
    # prometheus_client reads this when it is imported, so the application is imported after it.
    metrics_folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="whichone-metrics-")
    try:
        from whichone.web.app import create_app

        app = create_app(settings)
        warm_up()
        _tune_interpreter()
        logging.captureWarnings(True)  # They may quote a scene, and would not be JSON.
        _Server(app, options).run()
    finally:
        if os.getpid() == master:  # Workers leave through here too.
            shutil.rmtree(metrics_folder, ignore_errors=True)


def warm_up() -> None:
    """Loads what the operations load on first use, so that workers share it and no request waits for it."""
    for operation in OPERATIONS:
        for language in LANGUAGES:
            spoken = {"language": language} if "language" in operation.request.model_fields else {}
            operation.call(EXAMPLES[operation.name] | spoken).model_dump_json()


def _listen(settings: Settings, port: int) -> socket.socket:
    """A listening socket whose connections time out, as gunicorn would wait on a silent client for ever."""
    host = settings.host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        detail = f"Cannot listen: {error.strerror}. Choose another --host or --port."
        raise WhichOneError("cannot_listen", detail) from None
    for direction in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
        listener.setsockopt(socket.SOL_SOCKET, direction, struct.pack("ll", settings.stall_seconds, 0))
    return listener


def _tune_interpreter() -> None:
    gc.collect()
    gc.freeze()  # A collection would touch, and so copy, every page that the workers share.
    threading.stack_size(STACK_BYTES)
    sys.setswitchinterval(0.001)  # Beside a heavy request, a light one waits this long after each read.


def _discard_refused_body(worker: Any, request: Any, environ: WSGIEnvironment, response: Any) -> None:
    """Lets a refused client finish sending, so that it gets to read why. Hangs up if it does not finish."""
    status = getattr(response, "status_code", None) or 0
    if status >= HTTPStatus.BAD_REQUEST and (status == HTTPStatus.REQUEST_TIMEOUT or not _body_ends(environ)):
        with suppress(OSError):
            environ["gunicorn.socket"].shutdown(socket.SHUT_RDWR)


def _body_ends(environ: WSGIEnvironment) -> bool:
    deadline = time.monotonic() + DISCARD_SECONDS
    with suppress(Exception):  # A stall, a reset or wrong chunks: the body will not end either way.
        while time.monotonic() < deadline:
            if not environ["wsgi.input"].read(1 << 16):
                return True
    return False
