"""Runs the application under gunicorn: loaded and warmed once, then forked."""

import ctypes
import gc
import os
import shutil
import socket
import tempfile
import threading
from typing import TYPE_CHECKING, Any

from gunicorn.app.base import BaseApplication

from whichone.contract.base import LANGUAGES
from whichone.contract.errors import WhichOneError
from whichone.operations import OPERATIONS
from whichone.web.examples import EXAMPLES
from whichone.web.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

# Longer than the minute for which load balancers keep an idle connection, so that they close it first.
KEEP_ALIVE_SECONDS = 75
M_ARENA_MAX = -8


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, app: "Flask", options: dict[str, Any]) -> None:
        self._app, self._options = app, options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> "Flask":
        return self._app


def serve(settings: Settings) -> None:
    address = _free_address(settings)
    master = os.getpid()
    # prometheus_client reads this when it is imported, so the application is imported after it.
    metrics_folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="whichone-metrics-")
    try:
        from whichone.web.app import create_app
        from whichone.web.worker import ServerLog, Worker

        app = create_app(settings)
        warm_up()
        _spare_memory()
        Worker.stall_seconds = settings.stall_seconds
        options = {
            "bind": address,
            "workers": settings.workers,
            "worker_class": Worker,
            "threads": settings.threads,
            "keepalive": KEEP_ALIVE_SECONDS,
            "graceful_timeout": settings.shutdown_seconds,
            "control_socket_disable": True,
            "logger_class": ServerLog,
            "when_ready": lambda arbiter: arbiter.log.info(
                "Requests need the key" if settings.api_key else "Requests need no key"
            ),
        }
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


def _free_address(settings: Settings) -> str:
    """gunicorn would try a bad address for five seconds, and not say what to do."""
    host = settings.host.strip("[]")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, settings.port), family=family).close()
    except OSError as error:
        detail = f"Cannot listen: {error.strerror}. Choose another --host or --port."
        raise WhichOneError("cannot_listen", detail) from None
    return f"[{host}]:{settings.port}" if ":" in host else f"{host}:{settings.port}"


def _spare_memory() -> None:
    # glibc gives threads heaps of their own, and each would keep the peak of its largest request.
    if mallopt := getattr(ctypes.CDLL(None), "mallopt", None):
        mallopt(M_ARENA_MAX, 1)
    threading.stack_size(2 << 20)
    gc.collect()
    gc.freeze()  # A collection would touch, and so copy, every page that the workers share.
    gc.set_threshold(20_000)  # Parsing a large scene would otherwise set off thousands of collections.
