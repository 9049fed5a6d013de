"""What is timed: each feature at a usual size and at ten times it."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.speed import homes, records, rooms, scenes, stories

SCALES = (1, 10)


class Case(NamedTuple):
    name: str
    operation: str
    make: Callable[[Random, int], dict]
    size: int
    ask: Callable[[Random, dict], dict] | None = None
    """The rest of the request, where `make` gives only a scene, which can then be prepared."""
    unit: str = "objects"

    def bodies(self, scale: int, **fields) -> Iterator[bytes]:
        def request(rng: Random, size: int) -> dict:
            made = self.make(rng, size)
            return made | self.ask(rng, made) if self.ask else made

        return scenes.bodies(request, self.size * scale, **fields)

    def sizes(self) -> str:
        return f"{' → '.join(f'{self.size * scale:,}' for scale in SCALES)} {self.unit}"


LABELLING = Case("`label`", "label", scenes.room, 100)
CLARIFYING = Case("`clarify`", "clarify", scenes.vague_reference, 20)
HOME = Case("`resolve`, a home command", "resolve", homes.home, 108, homes.command, "devices")
CASES = [
    Case("`describe`, like the candles", "describe", scenes.small, 3),
    Case("`describe`, 16 attributes", "describe", partial(scenes.scene, attributes=16), 1000),
    Case("`describe` in a room", "describe", rooms.room, 50, rooms.target),
    Case("`describe` with scores", "describe", rooms.detected_room, 50, rooms.target),
    Case("`describe` a product", "describe", records.products, 100, records.target, "records"),
    Case("`describe` a flight", "describe", records.flights, 100, records.target, "records"),
    Case("`describe_batch`", "describe_batch", scenes.batch, 100, unit="scenes"),
    LABELLING,
    Case("`realise`", "realise", scenes.phrase, 3, unit="adjectives"),
    Case("`resolve` in a room", "resolve", rooms.room, 50, rooms.utterance),
    Case("`resolve` with scores", "resolve", rooms.detected_room, 50, rooms.utterance),
    Case("`resolve` with pointing", "resolve", rooms.room, 50, rooms.gesture),
    Case("`resolve`, three `texts`", "resolve", rooms.room, 50, rooms.alternatives),
    HOME,
    Case(
        "`resolve`, a nickname",
        "resolve",
        lambda rng, size: scenes.nickname(rng, 20, size),
        150,
        unit="mentions",
    ),
    CLARIFYING,
    Case("`narrate`, a sentence", "narrate", stories.cast, 20, stories.template),
    Case("`narrate`, ten sentences", "narrate", stories.cast, 20, partial(stories.template, sentences=10)),
]
