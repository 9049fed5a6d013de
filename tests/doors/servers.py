"""Real servers on loopback, for the tests and for benchmarks/operation."""

import json
import os
import resource
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import requests

ROOT = Path(__file__).parents[2]
WHICHONE = [sys.executable, "-m", "whichone.cli"]
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
STALL = b"<stall>"


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    folder: Path

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), timeout=30)

    def workers(self):
        pid = self.process.pid
        return [int(child) for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]

    def log(self, stream="stdout"):
        return [json.loads(line) for line in (self.folder / stream).read_text().splitlines()]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still not so after {seconds} s")
        time.sleep(0.02)


def environment(**settings):
    """This environment with `settings` as its only WHICHONE_* variables, and the image's heap."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("WHICHONE_")}
    inherited["MALLOC_ARENA_MAX"] = "1"
    return inherited | {f"WHICHONE_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def running(command, port, *, env=None, memory_cap=None, cwd=None):
    """`command`, from when it answers /health. `memory_cap` bounds each process's address space."""

    def cap_memory():
        resource.setrlimit(resource.RLIMIT_AS, (memory_cap, memory_cap))

    def answers():
        if process.poll() is not None:
            raise RuntimeError(f"{command} stopped: {(folder / 'stderr').read_text()}")
        with suppress(requests.RequestException):
            return requests.get(f"{server.url}/health", timeout=5).ok

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "stdout").open("wb") as stdout, (folder / "stderr").open("wb") as stderr:
            process = subprocess.Popen(
                command,
                env=env,
                cwd=cwd,
                stdout=stdout,
                stderr=stderr,
                preexec_fn=cap_memory if memory_cap else None,
            )
        server = Server(process, port, folder)
        try:
            wait_until(answers, seconds=300)
            yield server
        finally:
            process.send_signal(signal.SIGINT)
            process.wait(60)


def whichone_server(*, command=WHICHONE, workers=1, memory_cap=None, cwd=None, **settings):
    port = free_port()
    env = environment(port=port, workers=workers, **settings)
    return running([*command, "serve"], port, env=env, memory_cap=memory_cap, cwd=cwd)


@contextmanager
def scripted(*answers):
    """A server that sends these bytes, one item for each POST. Ending in STALL keeps the client waiting."""
    seen, over = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")

        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            answer = answers[len(seen)]
            seen.append(self.headers)
            self.wfile.write(answer.removesuffix(STALL))
            if answer.endswith(STALL):
                over.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def stop():
            over.set()
            server.shutdown()
            server.server_close()

        try:
            port = server.server_port
            yield SimpleNamespace(url=f"http://127.0.0.1:{port}", port=port, seen=seen, stop=stop)
        finally:
            stop()


@contextmanager
def nginx_before(*replicas):
    """deploy/nginx.conf, with only its addresses and its folder changed."""
    port = free_port()
    lines = []
    for line in (ROOT / "deploy/nginx.conf").read_text().splitlines():
        ports = [replica.port for replica in replicas] if "whichone:8000" in line else [None]
        lines += [line.replace("whichone:8000", f"127.0.0.1:{each}") for each in ports]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # Started by root, nginx's workers run as nobody.
        text = "\n".join(lines).replace("/tmp/", f"{folder}/").replace("8080", f"127.0.0.1:{port}")
        config = Path(folder, "nginx.conf")
        config.write_text(text)
        with running([NGINX, "-e", "stderr", "-c", config, "-g", "daemon off;"], port) as proxy:
            yield proxy
