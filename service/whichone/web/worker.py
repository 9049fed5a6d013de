"""gunicorn's threaded worker, made safe against clients that stall and polite when it stops."""

import logging
import select
import socket
import struct
import time
from contextlib import suppress
from typing import Any

from gunicorn import util
from gunicorn.glogging import Logger
from gunicorn.workers.gthread import ThreadWorker

from whichone.web import memory
from whichone.web.log import JsonFormatter
from whichone.web.openapi import PROBLEM_TYPE
from whichone.web.problems import http_error

HEAVY_SECONDS = 0.25
LINGER_SECONDS = 2
NEXT_REQUEST_MILLISECONDS = 5


class ServerLog(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        for handler in self.error_log.handlers:
            handler.setFormatter(JsonFormatter())
            handler.addFilter(_is_no_stall)


class Worker(ThreadWorker):  # type: ignore[misc]
    stall_seconds: int
    sockets: list[Any]

    def init_process(self) -> None:
        # gthread has no timeouts of its own. Accepted sockets inherit these.
        timeout = struct.pack("ll", self.stall_seconds, 0)
        for listener in self.sockets:
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVTIMEO, timeout)
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, timeout)
        util.write_error = _write_problem
        super().init_process()

    def handle(self, conn: Any) -> Any:
        keep_open = super().handle(conn)
        while keep_open is True and self._has_threads_to_spare() and _sends_again(conn):
            keep_open = super().handle(conn)
        if not keep_open:
            _linger(conn.sock)
        return keep_open

    def handle_request(self, req: Any, conn: Any) -> Any:
        began = time.thread_time()
        try:
            return super().handle_request(req, conn)
        finally:
            if time.thread_time() - began > HEAVY_SECONDS:
                memory.release()

    def _has_threads_to_spare(self) -> bool:
        return bool(self.nr_conns - len(self.keepalived_conns) < self.cfg.threads // 2)

    def set_accept_enabled(self, enabled: bool) -> None:
        super().set_accept_enabled(enabled)
        if self.alive or enabled:
            return
        # Stopping: answer those who have already connected, and let the rest be refused at once.
        for listener in self.sockets:
            for _ in range(self.cfg.backlog):
                if not select.select([listener], [], [], 0)[0]:
                    break
                self.accept(listener)
            listener.close()
        self.sockets = []


def _sends_again(conn: Any) -> bool:
    """A busy connection keeps its thread. Handing it to the main loop and back costs a fifth of a request."""
    watch = select.poll()
    watch.register(conn.sock, select.POLLIN)
    return bool(watch.poll(NEXT_REQUEST_MILLISECONDS))


def _linger(connection: socket.socket) -> None:
    """Discards what the client is still sending, so that it gets to read its refusal. gunicorn would wait
    for the client in the loop that serves all others, two seconds for each stalled one."""
    deadline = time.monotonic() + LINGER_SECONDS
    with suppress(OSError):
        connection.shutdown(socket.SHUT_WR)
        while (left := deadline - time.monotonic()) > 0:
            connection.settimeout(left)
            if not connection.recv(1 << 16):
                break
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RD)


def _is_no_stall(record: logging.LogRecord) -> bool:
    return not (record.exc_info and isinstance(record.exc_info[1], BlockingIOError))


def _write_problem(connection: socket.socket, status: int, reason: str, message: str) -> None:
    """In place of the HTML with which gunicorn refuses what is not HTTP."""
    problem = http_error(status, ascii(message or reason)[1:-1][:200]).problem
    body = problem.model_dump_json()
    head = f"HTTP/1.1 {status} {problem.title}\r\nConnection: close\r\nContent-Type: {PROBLEM_TYPE}\r\n"
    connection.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
