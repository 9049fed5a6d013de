"""Runs the application under gunicorn: loaded and warmed once, then forked."""

import os
import shutil
import socket
import sys
import tempfile
from typing import TYPE_CHECKING, Any

from gunicorn.app.base import BaseApplication

from whichone.contract.base import LANGUAGES
from whichone.contract.errors import WhichOneError
from whichone.operations import OPERATIONS
from whichone.web import memory
from whichone.web.examples import EXAMPLES
from whichone.web.master import Master
from whichone.web.settings import Settings

if TYPE_CHECKING:
    from flask import Flask

# Longer than the minute for which load balancers keep an idle connection, so that they close it first.
KEEP_ALIVE_SECONDS = 75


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
        memory.prepare_to_fork()
        # Beside a heavy request, a light one waits this long after each read and write.
        sys.setswitchinterval(0.001)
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
        Master(_Server(app, options)).run()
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
