"""Our whole call beside the same RSA speaker in memo."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np

import whichone
from benchmarks.speed import scenes
from benchmarks.speed.doors import library
from benchmarks.speed.tables import duration, heading, table, times
from benchmarks.speed.timing import race
from tests.doors.servers import ROOT
from whichone.contract.spelling import attribute_name
from whichone.profiles import find_profile
from whichone.speaker.models import Contrast, configure

ENVIRONMENT = Path(os.environ.get("MEMO_ENVIRONMENT", ROOT / ".venv/memo"))
SECONDS = 3
# Objects and attributes.
SIZES = ((3, 3), (50, 10), (200, 14), (1000, 16))
RSA = configure("rsa", find_profile(None, "en"), None, "en")


def masks(request: dict) -> list[int]:
    """For each object, a bit for each of the target's properties that it has."""
    properties = [*enumerate(sorted(request["target"].items()))]
    return [
        sum(1 << bit for bit, (name, value) in properties if each[name] == value)
        for each in (request["target"], *request["distractors"])
    ]


def contrast(request: dict) -> Contrast:
    target, distractors = request["target"], request["distractors"]
    names = sorted(target)
    fits = [sum(1 << at for at, each in enumerate(distractors) if each[n] == target[n]) for n in names]
    return Contrast([*map(attribute_name, names)], fits, (1 << len(distractors)) - 1, names.index("type"))


class Memo:
    def __init__(self, process: subprocess.Popen) -> None:
        self._process = process
        self.version = self._reply()

    def ask(self, requests: list[dict], *, check: bool = False) -> dict:
        rsa = RSA.parameters
        task = {
            "scenes": [*map(masks, requests)],
            "costs": [rsa.costs.get(name, rsa.default_cost) for name in sorted(requests[0]["target"])],
            "rationality": rsa.rationality,
            "check": check,
        }
        print(json.dumps(task), file=self._process.stdin, flush=True)
        return self._reply()

    def seconds(self, requests: Iterator[dict], count: int) -> float:
        return self.ask(list(islice(requests, count)))["seconds"]

    def check(self, request: dict) -> float:
        """That memo, our step and our whole call agree. Gives the time of memo's first call."""
        reply = self.ask([request], check=True)
        theirs = np.array(reply["probabilities"])
        step = RSA.speak(contrast(request), conditioned=False)
        call = whichone.describe(**request, model="rsa", allow_ambiguous=True).descriptions
        # memo works in 32 bits.
        agree = partial(np.testing.assert_allclose, rtol=1e-3, atol=1e-9)
        agree(step.weights / step.total, theirs)
        agree([each.probability for each in call], np.sort(theirs)[::-1][:5])
        return reply["seconds"]

    def _reply(self):
        if not (line := self._process.stdout.readline()):
            raise RuntimeError(f"memo stopped. Delete {ENVIRONMENT} and run scripts/benchmark again.")
        return json.loads(line)


@contextmanager
def memo_for(size: tuple[int, int]) -> Iterator[Memo]:
    command = [ENVIRONMENT / "bin/python", "-I", Path(__file__).with_name("memo_kernel.py"), *map(str, size)]
    # XLA starts a thread for each core that it may use, and they would add to its CPU time.
    one_core = partial(os.sched_setaffinity, 0, {max(os.sched_getaffinity(0))})
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, preexec_fn=one_core
    ) as process:
        yield Memo(process)


def beside_memo(size: tuple[int, int], seconds: float) -> tuple[str, dict[str, float]]:
    requests = scenes.requests(scenes.scene, *size)
    ours = {
        model: library("describe", scenes.bodies(scenes.scene, *size, model=model))
        for model in ("rsa", "pro")
    }
    with memo_for(size) as memo:
        first = memo.check(next(requests))
        return memo.version, race({"memo": partial(memo.seconds, requests)} | ours, seconds) | {
            "first": first
        }


def report(effort: float) -> None:
    if not (ENVIRONMENT / "installed").exists():
        print("memo is skipped: scripts/benchmark installs it, given Python 3.12 or later in MEMO_PYTHON.\n")
        return
    versions, found = zip(*(beside_memo(size, SECONDS * effort) for size in SIZES), strict=True)
    heading(
        "Beside memo",
        f"One RSA speaker over all subsets of the target's attributes, beside {versions[0]}. memo's time is "
        "its kernel inside `jax.jit` on arrays that are ready, after a check that its probabilities are "
        "ours. Our time is the whole of `describe`, from dicts to five phrases.",
    )
    names = {
        "first": "memo, first call for a shape",
        "memo": "memo",
        "rsa": "`describe`, `rsa`",
        "pro": "`describe`, `pro`",
    }
    table(
        ["objects, attributes", *(f"{objects:,}, {attributes}" for objects, attributes in SIZES)],
        [
            *([name, *(duration(each[key]) for each in found)] for key, name in names.items()),
            ["memo's time over `rsa`'s", *(times(each["memo"] / each["rsa"]) for each in found)],
        ],
    )
