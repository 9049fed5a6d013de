"""The RSA speaker in memo, run by an interpreter that has memo: `python memo_kernel.py OBJECTS PROPERTIES`.

Each line of input is a JSON task, answered by one line of output.
"""

# memo's language only looks like Python.
# ruff: noqa: F821

import json
import sys
import time
from importlib.metadata import version

import jax
import numpy as np
from memo import memo

# Handing a small kernel to another thread costs more than running it.
jax.config.update("jax_cpu_enable_async_dispatch", False)

OBJECTS, PROPERTIES = map(int, sys.argv[1:])
Objects = jax.numpy.arange(OBJECTS)  # the target is 0
Subsets = jax.numpy.arange(1 << PROPERTIES)


@jax.jit
def fits(d, o, has):
    return has[o] & d == d


@jax.jit
def cost(d, costs):
    return sum((d >> bit & 1) * costs[bit] for bit in range(PROPERTIES))


# fmt: off
@memo
def speak[d: Subsets](has: ..., costs: ..., rationality):
    speaker: chooses(d in Subsets, wpp=(d > 0) * exp(rationality * (log(imagine[
        listener: knows(d),
        listener: chooses(o in Objects, wpp=fits(d, o, has)),
        Pr[listener.o == 0],
    ]) - cost(d, costs))))
    return Pr[speaker.d == d]
# fmt: on


# This saves memo's own checks on each call, so it is memo at its fastest.
run = jax.jit(speak)


def answer(scenes, costs, rationality, check):
    """A scene is, for each object, the mask of the target's properties that it has."""
    scenes, *parameters = jax.block_until_ready(
        jax.device_put(([*np.int32(scenes)], np.float32(costs), np.float32(rationality)))
    )
    began = time.process_time()
    for has in scenes:
        probabilities = run(has, *parameters).block_until_ready()
    reply = {"seconds": (time.process_time() - began) / len(scenes)}
    return reply | {"probabilities": probabilities.tolist()} if check else reply


print(json.dumps(f"memo {version('memo-lang')} on JAX {jax.__version__}"), flush=True)
for line in sys.stdin:
    print(json.dumps(answer(**json.loads(line))), flush=True)
