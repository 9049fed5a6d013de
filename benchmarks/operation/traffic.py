"""Seeded requests, and a light way to send them."""

import http.client
import json
import random
import string
import threading
import time
from contextlib import contextmanager

NOUNS = ("candle", "mug", "book", "chair", "key", "lamp", "box", "ball", "dog", "bottle", "plate", "knife")
COLOURS = ("red", "blue", "green", "grey", "yellow", "black", "white", "brown", "pink", "purple")
SIZES = ("small", "large")
MATERIALS = ("wood", "metal", "glass", "plastic")


def word(number: int) -> str:
    """A different pronounceable word for each number."""
    syllables = []
    while number or len(syllables) < 3:
        number, digit = divmod(number, 60)
        syllables.append("bdfgklmnprst"[digit // 5] + "aeiou"[digit % 5])
    return "".join(syllables)


def small_scene(rng: random.Random) -> dict:
    noun = rng.choice(NOUNS)
    target, *distractors = (
        {"type": noun, "colour": colour, "size": rng.choice(SIZES)} for colour in rng.sample(COLOURS, 3)
    )
    return {"target": target, "distractors": distractors}


def room(rng: random.Random, count: int) -> list[dict]:
    return [
        {
            "id": f"o{index}",
            "type": rng.choice(NOUNS),
            "colour": rng.choice(COLOURS),
            "size": rng.choice(SIZES),
            "material": rng.choice(MATERIALS),
            "position": [rng.randrange(1000), rng.randrange(1000)],
        }
        for index in range(count)
    ]


def letters(rng: random.Random, count: int) -> str:
    return "".join(rng.choices(string.ascii_lowercase, k=count))


def encode(request: object) -> bytes:
    return request if isinstance(request, bytes) else json.dumps(request, separators=(",", ":")).encode()


class Connection(http.client.HTTPConnection):
    def __init__(self, server):
        super().__init__("127.0.0.1", server.port, timeout=120)

    def ask(self, path: str, body: bytes | None = None) -> tuple[int, bytes]:
        self.request("GET" if body is None else "POST", path, body)
        response = self.getresponse()
        return response.status, response.read()


@contextmanager
def health_watched(server):
    """Yields a list that fills with the seconds that /health takes to answer."""
    waits, over = [], threading.Event()

    def watch():
        while True:
            began = time.perf_counter()
            try:
                status, _ = Connection(server).ask("/health")
            except OSError:
                status = None
            waits.append(time.perf_counter() - began if status == 200 else float("inf"))
            if over.wait(0.1):
                return

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield waits
    finally:
        over.set()
        watcher.join()


def verdict(passed: bool, report: str) -> bool:
    print(f"{'ok  ' if passed else 'MISS'} {report}", flush=True)
    return passed
