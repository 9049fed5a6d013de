"""The calls that have a target in seconds."""

from functools import partial

from benchmarks.speed import scenes
from benchmarks.speed.doors import command, library
from benchmarks.speed.scenes import bodies
from benchmarks.speed.tables import at_most, duration, heading, table
from benchmarks.speed.timing import Runner, children_cpu, race, runner
from whichone.contract.base import LANGUAGES
from whichone.contract.requests import RealiseRequest
from whichone.forms.reading import FormReader
from whichone.lang import grammar_of
from whichone.lang.realiser import realise
from whichone.operations import DESCRIBE, LABEL, REALISE, RESOLVE
from whichone.scene.setting import Setting

SECONDS = 15
HUNDRED, THOUSAND = "`label`, 100 objects with positions", "`label`, 1,000 objects with positions"


def realiser(language: str) -> Runner:
    def description(fields: dict):
        request = RealiseRequest(**fields)
        [part] = FormReader(Setting(request)).parts(request, ())
        return part

    descriptions = map(description, scenes.requests(scenes.phrase, 2, language=language))
    return runner(partial(realise, grammar=grammar_of(language)), descriptions)


def calls() -> dict[str, tuple[Runner, float | None]]:
    cold = partial(command, DESCRIBE, bodies(scenes.small))
    return {
        "`describe`, 3 objects": (library(DESCRIBE, bodies(scenes.small)), 150e-6),
        "`describe`, 3 objects, in Dutch": (library(DESCRIBE, bodies(scenes.small, language="nl")), 150e-6),
        "`describe`, 1,000 objects, 16 attributes": (library(DESCRIBE, bodies(scenes.scene, 1000, 16)), 0.03),
        **{f"a phrase by the realiser alone, {each}": (realiser(each), 20e-6) for each in LANGUAGES},
        **{
            f"a phrase by `realise`, {each}": (
                library(REALISE, bodies(scenes.phrase, 2, language=each)),
                20e-6,
            )
            for each in LANGUAGES
        },
        "`whichone describe` from cold, wall time": (cold(), 0.6),
        "`whichone describe` from cold, CPU time": (cold(children_cpu), None),
        HUNDRED: (library(LABEL, bodies(scenes.room, 100)), 0.03),
        THOUSAND: (library(LABEL, bodies(scenes.room, 1000)), None),
        "`resolve` among 20 objects": (library(RESOLVE, bodies(scenes.reference, 20)), 0.001),
        "`resolve` among 20, with a question": (library(RESOLVE, bodies(scenes.vague_reference, 20)), 0.001),
        "`resolve` among 20, 350 mentions": (library(RESOLVE, bodies(scenes.nickname, 20)), 0.02),
    }


def report(effort: float) -> None:
    heading("Usual calls", "In the library, with the default model. A phrase has a noun and two adjectives.")
    timed = calls()
    found = race({name: run for name, (run, _) in timed.items()}, SECONDS * effort)
    cells = {name: at_most(found[name], target, duration) for name, (_, target) in timed.items()}
    cells[THOUSAND] += f", {at_most(found[THOUSAND] / found[HUNDRED], 20)}"
    table(["call", "time"], cells.items())
