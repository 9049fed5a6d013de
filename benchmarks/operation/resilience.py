"""Under load: SIGTERM, killed workers, a replica that stops behind nginx, and stalled clients."""

import http.client
import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

from benchmarks.operation.traffic import Connection, encode, room, small_scene, verdict
from tests.doors.servers import nginx_before, whichone_server
from whichone import Client, WhichOneError

CLIENTS = 16


@contextmanager
def load(server, retries: int):
    """Yields a count of outcomes, complete when the block has ended."""
    outcomes, over = Counter(), threading.Event()

    def send(seed):
        rng, own = random.Random(seed), Counter()
        with Client(server.url, retries=retries) as client:
            while not over.is_set():
                try:
                    client.describe(**small_scene(rng))
                    own["answered"] += 1
                except WhichOneError as error:
                    own[error.code] += 1
        return own

    with ThreadPoolExecutor(CLIENTS) as pool:
        senders = [pool.submit(send, seed) for seed in range(CLIENTS)]
        try:
            yield outcomes
        finally:
            over.set()
    for sender in senders:
        outcomes.update(sender.result())


def until_refused(server, seed: int) -> Counter:
    """Without retries. Half the clients keep their connection, and a quarter send slow requests."""
    rng, outcomes = random.Random(seed), Counter()
    slow = seed % 4 == 0
    body = encode({"objects": room(rng, 300)} if slow else small_scene(rng))
    with closing(Connection(server)) as connection:
        while True:
            try:
                if connection.sock is None:
                    connection.connect()
            except ConnectionError:
                return outcomes
            try:
                outcomes[connection.ask("/v1/label" if slow else "/v1/describe", body)[0]] += 1
            except (OSError, http.client.HTTPException):
                outcomes["reset"] += 1
                connection.close()
            if seed % 2:
                connection.close()


def check_sigterm(stops: int = 10) -> bool:
    """A connection that was still waiting to be accepted is reset unread, so it is not in the log."""
    outcomes, exits, begun = Counter(), set(), 0
    for _ in range(stops):
        with whichone_server(workers=2) as server, ThreadPoolExecutor(CLIENTS) as pool:
            senders = [pool.submit(until_refused, server, seed) for seed in range(CLIENTS)]
            time.sleep(1)
            server.process.terminate()
            exits.add(server.process.wait(40))
            begun += sum(line["method"] == "POST" for line in server.log())
        for sender in senders:
            outcomes.update(sender.result())
    return verdict(
        outcomes[200] == begun and exits == {0},
        f"{stops} SIGTERMs: {begun} begun, {dict(outcomes)}, exit {exits}",
    )


def check_killed_workers(kills: int = 5) -> bool:
    with whichone_server(workers=2) as server, load(server, retries=4) as outcomes:
        for _ in range(kills):
            time.sleep(1)
            os.kill(server.workers()[0], signal.SIGKILL)
        time.sleep(1)
    return verdict(outcomes.keys() == {"answered"}, f"{kills} workers killed: {dict(outcomes)}")


def check_replica_stops() -> bool:
    with (
        whichone_server() as first,
        whichone_server() as second,
        nginx_before(first, second) as proxy,
        load(proxy, retries=0) as outcomes,
    ):
        time.sleep(2)
        first.process.terminate()
        first.process.wait(40)
        time.sleep(1)
    return verdict(outcomes.keys() == {"answered"}, f"a replica stops behind nginx: {dict(outcomes)}")


def check_stalled(*, behind_nginx: bool, clients: int = 20, seconds: float = 15) -> bool:
    """Goes on past the moment at which they are sent away. A stall within the headers is for nginx."""
    start = b"POST /v1/describe HTTP/1.1\r\nHost: check\r\n"
    starts = [b"", start + b"Content-Length: 99\r\n\r\n{", start + b"Content-Length: 9999999\r\n\r\n{"]
    body, waits = encode(small_scene(random.Random(0))), []
    with whichone_server() as server, ExitStack() as stack:
        if behind_nginx:
            server, starts = stack.enter_context(nginx_before(server)), [*starts, start]
        for index in range(clients):
            stack.enter_context(server.connect()).sendall(starts[index % len(starts)])
        deadline = time.perf_counter() + seconds
        while (began := time.perf_counter()) < deadline:
            with closing(Connection(server)) as connection:
                assert connection.ask("/v1/describe", body)[0] == 200
            waits.append(time.perf_counter() - began)
            time.sleep(0.02)
    where = "behind nginx" if behind_nginx else "without nginx"
    return verdict(
        max(waits) < 0.5, f"{clients} stalled clients {where}: others wait {max(waits) * 1000:.0f} ms at most"
    )


if __name__ == "__main__":
    stalls = [check_stalled(behind_nginx=each) for each in (False, True)]
    sys.exit(not all([*stalls, check_sigterm(), check_killed_workers(), check_replica_stops()]))
