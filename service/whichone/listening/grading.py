"""How well each of some objects fits what was said of its place, size and shade."""

from dataclasses import dataclass, replace

import numpy as np

from whichone.grounding.denotation import denote
from whichone.listener.posterior import Floats
from whichone.listening import senses
from whichone.listening.confusions import near_misses
from whichone.listening.features import Group, Indices, Room, standing
from whichone.listening.meanings import BACKGROUNDS, RELATIONS, SAME_SCALE, SCALES, colour_meaning
from whichone.listening.scores import (
    Chance,
    Features,
    Fixed,
    Joined,
    Linear,
    Not,
    OneOf,
    Power,
    Product,
    Reshaped,
    Score,
    either,
    some,
)
from whichone.listening.views import FIXED_DIRECTIONS, Views, bearing, imagined_views, own_views, placing
from whichone.meaning.tree import MIDDLE, Party, Property, Referent, Relation, Step, View
from whichone.scene.geometry import ACROSS, DEPTH, UP
from whichone.scene.masks import flags_of, indices_of, mask_of
from whichone.scene.scene import Scene

MOST_OBJECTS = 200
MOST_LANDMARKS = 24
"""Of more, those nearest to the candidates are taken."""
_NEVER = -30.0
_DIRECTIONS = {
    "left of": (ACROSS, -1),
    "right of": (ACROSS, 1),
    "in front of": (DEPTH, -1),
    "behind": (DEPTH, 1),
}
_PLACES = {"corner": "corner", "centre": "centre", "end": "end", "line": "middle", "row": "middle"}


@dataclass(frozen=True, slots=True)
class Hint:
    """What an unverified phrase still suggests: that what is "on the floor" is low."""

    meaning: str
    negated: bool = False


Part = Property | Relation | Step | Referent | Hint
"""A referent here is an exception."""


def split(scene: Scene, said: Referent, pool: int) -> tuple[Referent, list[Part]]:
    """What is simply so or not, and the parts that hold by degrees."""
    if scene.geometry is None and scene.measured_colours is None:
        return said, []
    parts: list[Part] = [each for each in said.properties if senses.is_measured_colour(scene, each, pool)]
    steps = [each for each in said.selector if _is_graded(scene, each)]
    if len(steps) == len(said.selector):  # "The heaviest near the door" needs to know which are near it.
        parts += [each for each in said.relations if _is_spatial(scene, each)]
    parts += [*steps, *(each for each in said.exceptions if split(scene, each, pool)[1])]
    if not parts:
        return said, []
    return replace(
        said,
        properties=tuple(each for each in said.properties if each not in parts),
        relations=tuple(each for each in said.relations if each not in parts),
        selector=tuple(each for each in said.selector if each not in parts),
        exceptions=tuple(each for each in said.exceptions if each not in parts),
    ), parts


def hints(scene: Scene, unverified: list[Referent]) -> list[Part]:
    if scene.geometry is None or not scene.geometry.has_depth:
        return []
    relations = [each for said in unverified for each in said.relations]
    return [Hint(meaning, each.negated) for each in relations if (meaning := _hinted(each))]


def _hinted(said: Relation) -> str:
    head, meaning = said.landmarks[0].head, RELATIONS.get(said.preposition.concept)
    background = BACKGROUNDS.get(head.term.word.concept) if head else None
    if background and meaning in ("on", "against", "near", "at", "next to", "touching"):
        return background
    return {"with": "with something", "on": "on something"}.get(meaning or "", "")


def _is_spatial(scene: Scene, said: Relation) -> bool:
    is_known = said.preposition.concept in RELATIONS and not any(each.party for each in said.landmarks)
    return scene.geometry is not None and is_known and not senses.is_stated(scene, said)


def _is_graded(scene: Scene, step: Step) -> bool:
    if step.adjective is None:
        return scene.geometry is not None and step.axis != "order"
    if step.place == MIDDLE or any(
        each.key in scene.numbers
        for each in scene.scales.measures
        if each.scale in dict(scene.scales.named_by(step.adjective))
    ):
        return False
    return (step.adjective.concept in SCALES and scene.geometry is not None) or bool(
        colour_meaning(step.adjective)
    )


def alone(part: Part, view: View | None) -> Referent:
    if isinstance(part, Property):
        return Referent(properties=(part,))
    if isinstance(part, Relation):
        return Referent(relations=(part,), view=view)
    return Referent(selector=(part,), view=view) if isinstance(part, Step) else Referent(exceptions=(part,))


class Grader:
    """For one text. What its readings have in common is worked out once."""

    def __init__(self, scene: Scene, speaker: Party) -> None:
        self._scene = scene
        self._speaker = speaker
        self._known: dict[tuple[Part, View | None, int], Score] = {}
        self._groups: dict[int, Group] = {}
        self._room = Room(scene.geometry) if scene.geometry else None

    @property
    def room(self) -> Room:
        assert self._room
        return self._room

    def score(self, parts: list[Part], view: View | None, pool: int) -> Score:
        """A score for each object of the pool, in order."""
        scores: list[Score] = [Fixed(np.zeros(pool.bit_count()))]
        for part in parts:
            if (part, view, pool) not in self._known:
                self._known[part, view, pool] = self._part(part, view, pool)
            scores.append(self._known[part, view, pool])
        return Product(*scores)

    def _part(self, part: Part, view: View | None, pool: int) -> Score:
        if isinstance(part, Referent):
            return self._slipping("not", Not(self._exception(part, view, pool)))
        if isinstance(part, Hint):
            objects = np.array(indices_of(pool))
            hinted = self._by_scale(part.meaning, self._group(pool, objects), {}, turned=part.negated)
            return self._slipping(part.meaning, hinted)
        negated = not isinstance(part, Step) and part.negated
        plain = replace(part, negated=False) if negated else part  # type: ignore[call-arg]
        objects = np.array(indices_of(pool))
        certain, possible = (
            flags_of(each, self._scene.size)[objects]
            for each in denote(self._scene, alone(plain, view), within=pool)
        )
        checked = {"surely": certain, "surely not": ~possible}
        if isinstance(plain, Property):
            meaning, score = self._colour(colour_meaning(plain.term.word), objects, checked)
        elif isinstance(plain, Relation):
            meaning, score = self._relation(plain, view, pool, objects, checked)
        else:
            meaning, score = self._step(plain, plain.view or view, pool, objects, checked)
        return self._slipping("not", Not(score)) if negated else self._slipping(meaning, score)

    def _slipping(self, meaning: str, score: Score) -> Score:
        """People also say what is not so, and we misread them."""
        return Power(
            either(score, Chance(Linear(meaning, {"slip": 1.0}, (1,)))), Linear(meaning, {"force": 1.0}, (1,))
        )

    def _exception(self, said: Referent, view: View | None, pool: int) -> Score:
        plain, parts = split(self._scene, said, pool)
        fits = flags_of(denote(self._scene, plain)[1], self._scene.size)[indices_of(pool)]
        return Product(self.score(parts, said.view or view, pool), Fixed(np.where(fits, -1e-3, _NEVER)))

    def _group(self, pool: int, objects: Indices) -> Group:
        if pool not in self._groups:
            self._groups[pool] = Group(self.room, objects)
        return self._groups[pool]

    def _colour(self, meaning: str, objects: Indices, checked: Features) -> tuple[str, Score]:
        assert self._scene.measured_colours is not None
        lightness, redness, yellowness = np.nan_to_num(self._scene.measured_colours[objects]).T
        chroma = np.hypot(redness, yellowness)
        quantities = {
            "lightness": lightness / 10,
            "redness": redness / 4,
            "yellowness": yellowness / 5,
            "chroma": chroma / 5,
        }
        features: dict[str, Floats | float] = {"base": 1.0, **checked}
        for name, values in quantities.items():
            features[name] = (values - values.mean()).clip(-2, 2)
            features[f"own {name}"] = np.tanh((values - (4.5 if name == "lightness" else 0)) / 3)
        return meaning, Chance(Linear(meaning, features, objects.shape))

    def _landmarks(self, said: Referent, near: Indices) -> tuple[Indices, Score]:
        """The objects that it could be, and the chance for each that the speaker would call it so."""
        scene = self._scene
        nouns = denote(scene, Referent(said.head, antecedents=said.antecedents))[1]
        plain, parts = split(scene, said, nouns)
        exact = denote(scene, plain)[1] or nouns
        loose = near_misses(scene, said.head) & ~nouns if said.head and said.antecedents is None else 0
        objects = np.array(indices_of(exact | loose))
        if len(objects) > MOST_LANDMARKS:
            offsets = self.room.centres[objects, None] - self.room.centres[near]
            objects = np.sort(objects[np.abs(offsets).sum(-1).min(1).argsort()[:MOST_LANDMARKS]])
        pool = mask_of(objects.tolist())
        named = Chance(
            Linear("landmark", {"base": 1.0, "loose": flags_of(loose, scene.size)[objects]}, objects.shape)
        )
        if not parts:
            return objects, named
        return objects, Product(
            named, Power(self.score(parts, said.view, pool), Linear("landmark", {"force": 1.0}, (1,)))
        )

    def _relation(
        self, said: Relation, view: View | None, pool: int, objects: Indices, checked: Features
    ) -> tuple[str, Score]:
        concept = said.preposition.concept
        meaning = RELATIONS[concept]
        if concept == "between":
            return meaning, self._between(said, objects, checked)
        if (hinted := _hinted(said)) in BACKGROUNDS.values() and self.room.has_depth and not split(self._scene, said.landmarks[0], -1 & self._scene.everything)[1]:
            near = self.room.pairs(objects, self._landmarks(said.landmarks[0], objects)[0])
            touching = {name: np.asarray(near[name]).max(1) for name in ("touching", "close", "nearby")}
            return hinted, self._by_scale(hinted, self._group(pool, objects), {**checked, **touching}, turned=False)
        landmarks, named = self._landmarks(said.landmarks[0], objects)
        shape = (len(objects), len(landmarks))
        features = self.room.pairs(objects, landmarks) | {
            name: np.asarray(values)[:, None] for name, values in checked.items()
        }
        odds: Score = Linear(meaning, features, shape)
        if concept in ("above", "below") and self._is_flat(objects, landmarks):
            concept, meaning = "behind" if concept == "above" else "in front of", "far end"
        if concept in _DIRECTIONS:
            axis, sign = _DIRECTIONS[concept]
            views = self._views(view, meaning, pool, objects, landmarks)
            ahead = bearing(self.room, objects, landmarks, views.direction(axis, sign))
            seen = Linear(RELATIONS[concept], ahead, (*shape, len(views.forward)))
            holds = OneOf(Product(Chance(Product(Reshaped(odds, (*shape, 1)), seen)), views.chances))
        else:
            holds = Chance(odds)  # type: ignore[assignment]
        return RELATIONS[said.preposition.concept], some(Product(holds, named, _apart(objects, landmarks)), 1)

    def _between(self, said: Relation, objects: Indices, checked: Features) -> Score:
        (first, one), (second, other) = (
            self._landmarks(each, objects) for each in (said.landmarks[0], said.landmarks[-1])
        )
        shape = (len(objects), len(first), len(second))
        features = self.room.between(objects, first, second) | {
            name: np.asarray(values)[:, None, None] for name, values in checked.items()
        }
        distinct = (
            (objects[:, None, None] != first[:, None])
            & (objects[:, None, None] != second)
            & (first[:, None] != second)
        )
        holds = Product(
            Chance(Linear("between", features, shape)),
            Reshaped(one, (-1, 1)),
            other,
            Fixed(np.where(distinct, -1e-3, _NEVER)),
        )
        return some(Reshaped(holds, (len(objects), -1)), 1)

    def _is_flat(self, *groups: Indices) -> bool:
        """On a table top, "top" and "above" are what they would be in a picture of it."""
        room, objects = self.room, np.concatenate(groups)
        has_view = bool(self._scene.geometry and self._scene.geometry.poses)
        return (
            has_view
            and room.has_depth
            and np.ptp(room.centres[objects, UP]) < 0.5 * room.halves[objects, UP].min()
        )

    def _views(
        self, view: View | None, meaning: str, pool: int, objects: Indices, landmarks: Indices | None = None
    ) -> Views:
        """Their chances are by landmark if there are landmarks, and otherwise by object."""
        geometry, room, group = self._scene.geometry, self.room, self._group(pool, objects)
        assert geometry
        placed = objects if landmarks is None else landmarks
        if view and view.landmark and denote(self._scene, view.landmark)[1] and room.has_depth:
            seen = np.array(indices_of(denote(self._scene, view.landmark)[1] or 1)[:MOST_OBJECTS])
            nearest = np.abs(room.centres[placed, None] - room.centres[seen]).sum(-1).argmin(1)
            views = imagined_views(room, group, placed, seen[nearest], view.stance)
            return views._replace(eyes=room.centres[seen[nearest], None] if landmarks is None else views.eyes)
        if geometry.poses:
            parties = [view.party] if view and view.party in geometry.poses else list(geometry.poses)
            return own_views(room, geometry, parties, self._speaker, meaning)  # type: ignore[arg-type]
        return imagined_views(room, group, placed, placed, "of it" if landmarks is None else "of landmark")

    def _step(
        self, step: Step, view: View | None, pool: int, objects: Indices, checked: Features
    ) -> tuple[str, Score]:
        if step.adjective and (colour := colour_meaning(step.adjective)):
            meaning, score = self._colour(colour, objects, checked)
            return meaning, Not(score) if step.from_high else score
        group = self._group(pool, objects)
        if step.axis == "distance":
            return self._distance(step, view, objects, checked, group)
        if step.axis == "up" and self._is_flat(objects):
            return self._along(replace(step, axis="depth"), "far end", view, pool, objects, checked)
        if step.axis in ("across", "depth", "east", "north") or (
            step.axis == "up" and (step.place > 1 or not self.room.has_depth)
        ):
            meaning = {"across": "side", "up": "side", "depth": "back" if step.from_high else "front"}.get(
                step.axis, "compass"
            )
            return self._along(step, meaning, view, pool, objects, checked)
        if step.adjective:
            meaning, turned = SAME_SCALE.get(step.adjective.concept, step.adjective.concept), step.from_high
        elif step.axis in ("up", "company"):
            meaning, turned = (
                {"up": ("bottom", "top"), "company": ("together", "alone")}[step.axis][step.from_high],
                False,
            )
        else:
            meaning, turned = _PLACES[step.axis], step.from_high
        sign, quantities = SCALES[meaning]
        if step.place > 1:
            values = group.quantity(quantities[0]) * sign * (-1 if turned else 1)
            return "ranked", _ranked(values, step.place, checked)
        return meaning, self._by_scale(meaning, group, checked, turned=turned)

    def _by_scale(self, meaning: str, group: Group, checked: Features, *, turned: bool) -> Score:
        features: dict[str, Floats | float] = {"base": 1.0, **checked}
        for name in SCALES[meaning][1]:
            features |= standing(name, group.quantity(name) * (-1 if turned else 1))
        return Chance(Linear(meaning, features, (len(group.centres),)))

    def _along(
        self, step: Step, meaning: str, view: View | None, pool: int, objects: Indices, checked: Features
    ) -> tuple[str, Score]:
        sign, group = 1 if step.from_high else -1, self._group(pool, objects)
        if step.axis in FIXED_DIRECTIONS:
            direction = (
                sign
                * FIXED_DIRECTIONS["up" if step.axis == "north" and not self.room.has_depth else step.axis]
            )
            chances, origins = Fixed(np.zeros(1)), np.zeros(3)
        else:
            views = self._views(view, meaning, pool, objects)
            direction, chances = (
                views.direction(ACROSS if step.axis == "across" else DEPTH, sign),
                views.chances,
            )  # type: ignore[assignment]
            origins = views.eyes if step.axis == "across" and self.room.has_depth else np.zeros(3)
        meaning = meaning if step.place == 1 else "rank"
        features = placing(group, direction, origins, step.place) | {
            name: np.asarray(values)[:, None] for name, values in checked.items()
        }
        holds = Chance(Linear(meaning, features, (len(objects), len(direction))))
        return meaning, OneOf(Product(holds, chances))

    def _distance(
        self, step: Step, view: View | None, objects: Indices, checked: Features, group: Group
    ) -> tuple[str, Score]:
        geometry, origin = self._scene.geometry, step.origin
        assert geometry
        if origin is None and view and view.landmark and denote(self._scene, view.landmark)[1]:
            origin, step = view.landmark, replace(step, from_high=step.from_high != (view.stance == "facing"))
        if origin and not origin.party:
            landmarks, named = self._landmarks(origin, objects)
            features = self.room.pairs(objects, landmarks)
            if step.place > 1:
                values = np.asarray(features["distance"]).min(1) * (4 if step.from_high else -4)
                return "ranked", _ranked(values, step.place, checked)
            meaning = "farthest" if step.from_high else "closest"
            features |= {name: np.asarray(values)[:, None] for name, values in checked.items()}
            holds = Chance(Linear(meaning, features, (len(objects), len(landmarks))))
            return meaning, some(Product(holds, named, _apart(objects, landmarks)), 1)
        parties = [origin.party] if origin and origin.party in geometry.poses else list(geometry.poses)
        if not parties:
            return self._step(
                Step("centre", from_high=step.from_high), None, mask_of(objects.tolist()), objects, {}
            )
        views = own_views(self.room, geometry, parties, self._speaker, "distance")  # type: ignore[arg-type]
        meaning, scores = "farthest from a person" if step.from_high else "closest to a person", []
        for forward, eyes in zip(views.forward, views.eyes, strict=True):
            offsets = (group.centres - eyes) * [1, not self.room.has_depth, 1]
            distance, depth = (
                values / (0.15 * group.spread)
                for values in (np.linalg.norm(offsets, axis=1), offsets @ forward)
            )
            if step.place > 1:
                scores.append(_ranked(distance if step.from_high else -distance, step.place, checked))
            else:
                features = {
                    "base": 1.0,
                    **checked,
                    **standing("distance", distance),
                    **standing("depth", depth),
                }
                scores.append(Chance(Linear(meaning, features, objects.shape)))
        by_view = Reshaped(Joined(scores), (len(scores), -1))
        return meaning, OneOf(Product(by_view, Reshaped(views.chances, (-1, 1))), 0)


def _ranked(values: Floats, place: int, checked: Features) -> Score:
    """`values` are highest for the first."""
    rank = (0.5 + 0.5 * np.tanh(4 * (values - values[:, None]))).sum(1) + 0.5
    features = {
        "base": 1.0,
        "at rank": np.exp(-4 * (rank - place) ** 2),
        "off rank": np.minimum(np.abs(rank - place), 3),
    }
    return Chance(Linear("ranked", {**features, **checked}, values.shape))


def _apart(objects: Indices, landmarks: Indices) -> Score:
    """Nothing is its own landmark."""
    return Fixed(np.where(objects[:, None] == landmarks, _NEVER, -1e-3))
