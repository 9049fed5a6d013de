"""Our model step and our whole call beside the same RSA speaker in memo."""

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
from benchmarks.speed.tables import at_least, duration, heading, table
from benchmarks.speed.timing import race, runner
from tests.doors.servers import ROOT
from whichone.contract.spelling import attribute_name
from whichone.operations import DESCRIBE
from whichone.profiles import find_profile
from whichone.speakers import Contrast, configure

ENVIRONMENT = ROOT / ".venv/memo"
SECONDS = 5
# For each number of objects and attributes, how many times as fast the step and the whole call should be.
TARGETS = {
    (3, 3): {"step": 3},
    (7, 6): {"step": 3},
    (50, 10): {"step": 3},
    (200, 14): {"step": 3, "call": 2},
    (1000, 16): {"step": 100, "call": 20},
}
KERNELS = {"called": "memo", "jitted": "memo inside `jax.jit`"}
PARTS = {"step": "model step", "unprepared": "model step, new parameters", "call": "whole call"}
SPEAKERS = {model: configure(model, find_profile(None, "en"), None, "en") for model in ("rsa", "pro")}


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

    def ask(self, kernel: str, requests: list[dict], *, check: bool = False) -> dict:
        rsa = SPEAKERS["rsa"].parameters
        task = {
            "kernel": kernel,
            "scenes": [*map(masks, requests)],
            "costs": [rsa.costs.get(name, rsa.default_cost) for name in sorted(requests[0]["target"])],
            "rationality": rsa.rationality,
            "check": check,
        }
        print(json.dumps(task), file=self._process.stdin, flush=True)
        return self._reply()

    def seconds(self, kernel: str, requests: Iterator[dict], count: int) -> float:
        return self.ask(kernel, list(islice(requests, count)))["seconds"]

    def check(self, request: dict) -> float:
        """That memo, our step and our whole call agree. Gives the time of memo's first call."""
        reply = self.ask("called", [request], check=True)
        theirs = np.array(reply["probabilities"])
        step = SPEAKERS["rsa"].speak(contrast(request), conditioned=False)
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


def ours(size: tuple[int, int]) -> dict:
    runners = {}
    for model, speaker in SPEAKERS.items():
        contrasts = map(contrast, scenes.requests(scenes.scene, *size))
        runners["step", model] = runner(lambda each, s=speaker: s.speak(each, conditioned=False), contrasts)
        runners["unprepared", model] = runner(
            lambda each, s=speaker: type(s)(s.parameters).speak(each, conditioned=False), contrasts
        )
        runners["call", model] = library(DESCRIBE, scenes.bodies(scenes.scene, *size, model=model))
    return runners


def beside_memo(size: tuple[int, int], seconds: float) -> dict:
    requests = scenes.requests(scenes.scene, *size)
    with memo_for(size) as memo:
        first = memo.check(next(requests))
        theirs = {kernel: partial(memo.seconds, kernel, requests) for kernel in KERNELS}
        return race(theirs | ours(size), seconds) | {"first": first, "version": memo.version}


def report(effort: float) -> None:
    heading(
        "Beside memo",
        "One RSA speaker over all subsets of the target's attributes. memo's time is its compiled kernel on "
        "arrays that are ready, after a check that its probabilities are ours. The model step is `speak` on "
        "a ready contrast; with new parameters it also makes the tables that a speaker keeps for each set of "
        "attribute names. The whole call goes from dicts to five phrases. The targets are against memo as it "
        "is called, and those of the step are for the same work, RSA.",
    )
    header = ["objects, attributes", *(f"{objects:,}, {attributes}" for objects, attributes in TARGETS)]
    names = {(part, model): f"{PARTS[part]}, `{model}`" for part in PARTS for model in SPEAKERS}
    installed = (ENVIRONMENT / "installed").exists()
    found = {
        size: beside_memo(size, SECONDS * effort) if installed else race(ours(size), SECONDS * effort)
        for size in TARGETS
    }
    rows = {"first": "memo, first call for a shape"} | KERNELS | names if installed else names
    table(header, ([name, *(duration(each[key]) for each in found.values())] for key, name in rows.items()))
    if not installed:
        print("memo is skipped: scripts/benchmark installs it, given Python 3.12 or later in MEMO_PYTHON.\n")
        return

    def ratios(kernel: str, part: str, model: str) -> list[str]:
        judged = kernel == "called" and (model == "rsa" or part == "call")
        return [
            at_least(each[kernel] / each[part, model], TARGETS[size].get(part) if judged else None)
            for size, each in found.items()
        ]

    for kernel, title in KERNELS.items():
        table(
            [f"times as fast as {title}", *header[1:]],
            ([name, *ratios(kernel, *key)] for key, name in names.items()),
        )
    print(f"That is {found[3, 3]['version']}. `jax.jit` around it saves memo's own checks on each call.\n")
