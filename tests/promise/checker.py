"""Which objects a description's JSON denotes, worked out from the raw scene and apart from the generator.

Truth has three values, ordered so that "and" is `min`, "or" is `max` and "not" is a minus.
"""

from tests.promise import words
from tests.promise.selectors import ENDS, SIDES, Selector
from tests.promise.space import Space

NO, MAYBE, YES = -1, 0, 1
NAMING = ("type", "name", "aliases")
UNSPOKEN = ("id", "relations", "position", "extent", "facing", "box", "salience", "focus", "proper_name")
PHRASED = ("floor", "owner", "room", "location", "orientation")


def truth(known):
    return {True: YES, None: MAYBE, False: NO}[known]


def items(value):
    is_rgb = isinstance(value, list) and value and isinstance(value[0], int)
    return value if isinstance(value, list) and not is_rgb else [value]


class Checker:
    def __init__(self, scene):
        self.scene = scene
        self.objects = [{"id": index} | thing for index, thing in enumerate(scene["objects"])]
        self.space = Space(scene, self.objects)
        self.language = scene.get("language", "en")
        self.written_in = scene.get("scene_language", "en")
        self.absent = MAYBE if scene.get("absent") == "unknown" else NO

    def denotes(self, description):
        """The ids that the description may mean, each with whether it is surely or only maybe true of it."""
        if "parts" in description:
            return {id: sure for part in description["parts"] for id, sure in self.denotes(part).items()}
        fit = {thing["id"]: self._fits(thing, description) for thing in self.objects}
        pool = [thing for thing in self.objects if fit[thing["id"]] != NO]
        for sign, relation in self._relations(description):
            standing = self._standing(pool, relation)
            fit |= {id: min(fit[id], sign * stands) for id, stands in standing.items()}
        pool = [thing for thing in pool if fit[thing["id"]] != NO]
        if "selector" in description:
            pool = self._selected(description, description.get("view"), pool)
        return {thing["id"]: fit[thing["id"]] for thing in pool}

    def _selected(self, selection, view, pool):
        if "within" in selection:
            pool = self._selected(selection["within"], view, pool)
        origin = selection.get("origin", {})
        if view:
            eye = self.space.facing(self._named(view["facing"]))
        else:
            eye = self.space.eye(selection.get("side") or origin.get("party") or "viewer")
        origins = self._named(origin) if origin and "party" not in origin else ()
        return Selector(self.space, eye, origins).picks(
            selection["selector"], selection.get("count", 1), pool
        )

    def _named(self, landmark):
        named = [thing for thing in self.objects if self._fits(thing, landmark) != NO]
        is_any = landmark.get("plural") or not landmark.get("definite", True)
        assert len(named) == 1 or is_any, "an unclear landmark"
        return named

    def singles_out(self, description, targets):
        counted = sum(part.get("count", 1) for part in description.get("parts", [description]))
        return counted == len(targets) and self.denotes(description) == dict.fromkeys(targets, YES)

    def _fits(self, thing, description):
        denied = {key: value for key, value in description.get("excludes", {}).items() if key != "relations"}
        return min(
            [YES]
            + [
                self._has(thing, key, one)
                for key, value in description["attributes"].items()
                for one in items(value)
            ]
            + [-self._has(thing, key, one) for key, value in denied.items() for one in items(value)]
        )

    def _has(self, thing, key, value):
        if value is False:
            return -self._has(thing, key, True)
        own = thing.get(key)
        if key == "proper_name":
            return truth(own == value)
        if type(value) in (int, float) and key not in PHRASED:
            return truth(None if own is None and (key in thing or self.absent == MAYBE) else own == value)
        heard = {
            (part, word)
            for its_key, its_value in thing.items()
            for one in items(its_value)
            for part, concept in self._meaning(its_key, one)
            for word in self._words(part, concept)
        }
        meant = self._meaning(key, value)
        said = {(part, self._word(part, concept)) for part, concept in meant}
        if said <= heard or said == {("nouns", self._word("nouns", "thing"))}:
            return YES
        if any(its is False and set(self._meaning(flag, True)) & set(meant) for flag, its in thing.items()):
            return NO
        if key in NAMING:
            return MAYBE if thing.get("type", "") is None else NO
        if key not in thing or (isinstance(own, list) and items(own) is own):
            return self.absent
        return MAYBE if own is None else NO

    def _meaning(self, key, value):
        """The concepts that a key and one of its values stand for."""
        if value is None or key in UNSPOKEN:
            return []
        if key in PHRASED:
            return [(key, words.plain(str(value)))]
        if key in NAMING:
            noun = self._sense("nouns", value)
            *modifiers, head = [value] if noun[1] in words.concepts("nouns") else words.plain(value).split()
            return [self._sense("nouns", head), *(self._sense("modifiers", one) for one in modifiers)]
        if isinstance(value, bool):
            return self._flag(words.plain(key), value)
        if isinstance(value, int | float):
            return []
        if key == "parts":
            return [("parts", self._sense("nouns", value)[1])]
        if isinstance(value, list) or value.startswith("#"):
            return [("modifiers", words.colour_name(value))]
        return [self._sense("modifiers", value, key)]

    def _flag(self, key, value):
        if key.startswith("has "):
            return [("parts", self._sense("nouns", key.removeprefix("has "))[1])] * value
        _, state = self._sense("modifiers", key.removeprefix("is "))
        opposite = words.concepts("modifiers").get(state, {}).get("opposite")
        return [("modifiers", state)] if value else [("modifiers", opposite)] * bool(opposite)

    def _sense(self, part, value, modifier_class=None):
        return part, words.sense(part, value, self.written_in, modifier_class)

    def _word(self, part, concept):
        return (
            concept
            if part in PHRASED
            else words.spoken(part.replace("parts", "nouns"), concept, self.language)
        )

    def _words(self, part, concept):
        if part in PHRASED:
            return {concept}
        return words.fitting_words(part.replace("parts", "nouns"), concept, self.language)

    @staticmethod
    def _relations(description):
        yield from ((1, relation) for relation in description.get("relations", []))
        yield from ((-1, relation) for relation in description.get("excludes", {}).get("relations", []))

    def _standing(self, pool, relation):
        """Whether each of the pool stands in the relation to anything that fits the landmark's phrase."""
        name = relation["relation"]
        fitting = [(other, self._fits(other, relation["description"])) for other in self.objects]
        landmarks = [(other, fit) for other, fit in fitting if fit != NO]
        if relation["description"].get("definite", True):
            assert [other["id"] for other, _ in landmarks] == [relation["object"]], "an unclear landmark"
        if name == "between":
            ends = [landmarks[0][0], *self._named(*relation["others"])]
            return {thing["id"]: truth(self.space.is_between(thing, *ends)) for thing in pool}
        return {
            thing["id"]: max(
                (
                    min(fit, max(self._stated(thing, name, other), truth(self._shown(thing, name, other))))
                    for other, fit in landmarks
                    if other is not thing
                ),
                default=NO,
            )
            for thing in pool
        }

    def _shown(self, thing, name, other):
        if name not in SIDES or (self.space.is_solid and name in ("above", "below")):
            return self.space.shows(thing, name, other)
        axis, sign = ENDS[SIDES[name]]
        here, there = (self.space.along(each, axis, self.space.eye()) for each in (thing, other))
        return None not in (here, there) and sign * (here - there) > 0

    def _stated(self, thing, name, other):
        def between(one, another):
            stated = [tie["relation"] for tie in one.get("relations") or [] if tie["object"] == another["id"]]
            return {kind for relation in stated for kind in words.with_kinds("relations", relation)}

        inverses = {
            inverse
            for relation in between(other, thing)
            for inverse in words.listed(words.concepts("relations")[relation]["inverse"])
        }
        heard = {
            word
            for relation in between(thing, other) | inverses
            for word in words.fitting_words("relations", relation, self.language)
        }
        if words.spoken("relations", name, self.language) in heard:
            return YES
        return MAYBE if thing.get("relations", []) is None else NO
