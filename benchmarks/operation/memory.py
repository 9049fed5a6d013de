"""A worker's memory over 200,000 requests (or as many as the argument says), each with words of its own."""

import random
import sys
from collections import Counter
from contextlib import closing

from benchmarks.operation.processes import megabytes
from benchmarks.operation.traffic import Connection, encode, room, verdict, word
from tests.doors.servers import whichone_server

READINGS = 10
# Over the last fifth. The slowest cache, of the words in mentions, is full after some 160,000 requests.
MOST_GROWTH_MB = 0.5


def different_request(rng: random.Random, number: int) -> tuple[str, dict]:
    noun, adjective, key = (word(3 * number + offset) for offset in range(3))
    objects = room(rng, 3)
    objects[0] |= {"type": noun, key: adjective, "colour": f"#{rng.getrandbits(24):06x}"}
    vocabulary = {"words": {noun: {"nl": f"eigen{noun}"}}}
    options = {"language": rng.choice(["en", "nl"])} | rng.choice(
        [
            {},
            {},
            {"vocabulary": vocabulary},
            {
                "profile": {
                    "name": noun,
                    "vocabulary": vocabulary,
                    "models": {"pro": {"eagerness": rng.random()}},
                }
            },
        ]
    )
    scene = {"objects": objects, **options}
    said = {"mentions": [{"object": "o0", "text": f"the {adjective} thing"}]}
    return rng.choice(
        [
            ("/v1/describe", scene | {"target": "o0"}),
            (
                "/v1/describe",
                scene | {"target": "o0", "parameters": {"preferences": {key: 1 + rng.random()}}},
            ),
            ("/v1/describe", scene | {"target": "o0", "model": "rsa", "samples": 3}),
            ("/v1/describe", scene | {"target": noun}),
            ("/v1/describe/batch", {"requests": [scene | {"target": ["o0", "o1"]}, {key: 1}]}),
            ("/v1/label", scene),
            ("/v1/realise", {"attributes": {"type": noun, key: adjective}, "number": "plural", **options}),
            ("/v1/resolve", scene | {"text": f"the {adjective} {noun}", "dialogue": said}),
            ("/v1/clarify", scene | {"text": "the one"}),
            (f"/{noun}", {}),
        ]
    )


def main(count: int = 200_000) -> bool:
    rng, statuses, readings, leaks = random.Random(0), Counter(), [], 0
    with whichone_server() as server, closing(Connection(server)) as connection:
        for number in range(1, count + 1):
            path, request = different_request(rng, number)
            body = encode(request)
            status, reply = connection.ask(path, body)
            statuses[status] += 1
            leaks += b"eigen" in reply.replace(f"eigen{word(3 * number)}".encode(), b"")
            if b"eigen" in body:
                again = {"attributes": {"type": word(3 * number)}, "language": "nl"}
                leaks += b"eigen" in connection.ask("/v1/realise", encode(again))[1]
            if number % (count // READINGS) == 0:
                readings.append(megabytes(server.workers()[0]))
    growth = readings[-1] - readings[-1 - READINGS // 5]
    return all(
        [
            verdict(
                growth <= MOST_GROWTH_MB, f"MB after each tenth: {' '.join(f'{mb:.1f}' for mb in readings)}"
            ),
            verdict(max(readings) <= 120, f"at most {max(readings):.0f} MB"),
            verdict(not leaks, f"{leaks} replies with another request's words"),
            verdict(statuses.keys() == {200, 404, 422}, f"statuses: {dict(statuses)}"),
        ]
    )


if __name__ == "__main__":
    sys.exit(not main(*map(int, sys.argv[1:])))
