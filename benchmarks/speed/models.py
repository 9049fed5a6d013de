"""Each model in the operations that run it many times for one reply."""

from benchmarks.speed.doors import CLARIFYING, LABELLING, SCALES, Case, library
from benchmarks.speed.tables import duration, heading, table
from benchmarks.speed.timing import race
from whichone.speakers import SPEAKERS

SECONDS = 1.5
CASES = (LABELLING, CLARIFYING)


def cells(case: Case, seconds: float) -> list[str]:
    found = race({scale: library(case.operation, case.bodies(scale)) for scale in SCALES}, seconds).values()
    return [" → ".join(map(duration, found)), case.growth(*found)]


def report(effort: float) -> None:
    heading(
        "Every model", "Library calls that word many phrases. What a door adds is the same for any model."
    )
    table(
        ["model", *(title for case in CASES for title in (f"{case.name}, {case.sizes()}", "growth"))],
        (
            [
                f"`{model}`",
                *(c for case in CASES for c in cells(case._replace(model=model), SECONDS * effort)),
            ]
            for model in SPEAKERS
        ),
    )
