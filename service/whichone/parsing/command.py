"""A command's verb, the roles around its object, and the rest that refers to nothing."""

from dataclasses import dataclass, field

from whichone.contract.replies import Role
from whichone.parsing.cursor import UNPLACED, Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.lattice import DETERMINERS, Match
from whichone.parsing.places import read_place
from whichone.parsing.trail import read_phrase

# The cost of taking a phrase after the object for part of its description, or the other way round.
OTHER_ROLE = 0.5
NO_DESTINATION = 2.0
# Verbs that give way to a later one: "look at the table and take the mug".
_OPENING_VERBS = ("find", "choose", "mean", "ask", "go")
_TURNING = frozenset(
    {"not", "none", "except", "but", "or", "than", "repair", "turning", "cancel", "excluded"}
)
_ARTICLES = (*DETERMINERS, "everything", "anything", "pronoun", "person", "pointing")
_PLACING = frozenset({"on", "in", "below", "above", "behind", "in front of", "next to", "near", "between"})
_PLACING |= {"left of", "right of", "against", "at", "hanging on"}


@dataclass(slots=True)
class Command:
    cursor: Cursor
    kind: str = ""
    """The verb's meaning in the syntax table; "act" for one that it lacks."""
    words: list[tuple[int, int]] = field(default_factory=list)
    rest: list[tuple[int, int]] = field(default_factory=list)
    roles: list[tuple[Role, Draft]] = field(default_factory=list)
    asked: str = ""
    awaits_object: bool = False
    has_goal: bool = False
    """Whether "on" or "to 50" says what is to become of the object, so that it needs no destination."""

    def text_of(self, spans: list[tuple[int, int]]) -> str:
        return " ".join(self.cursor.lattice.typed(*span) for span in spans)

    def find_verb(self, *, first: bool) -> tuple[int, str] | None:
        """Where a verb that begins here ends, and its kind. `first` is before any noun phrase."""
        cursor = self.cursor
        lattice, at = cursor.lattice, cursor.at
        listed = lattice.roles[at].get("verb") or lattice.roles[at].get("question")
        if question := cursor.find("question"):
            listed = question if first and question[0] >= (listed or question)[0] else listed
        if listed and (listed[1].role == "verb" or first):
            end = listed[0]
            opens = cursor.find(*_ARTICLES, "particle", "filler", at=end) and not lattice.pauses[end]
            reach = lattice.scene_reach[at]
            noun = any(sense.familiar and sense.role in ("noun", "name") for _, sense in lattice.matches[at])
            alone = first and not (
                opens or cursor.starts_phrase(end) or cursor.find("relation", "to", at=end)
            )
            if reach > end or (reach and alone) or (noun and not opens and self._labels_noun(end)):
                return None
            if (
                noun
                and first
                and cursor.find("particle", at=end)
                and not cursor.later(*_ARTICLES, "noun", "label")
            ):
                return None
            return end, "ask" if listed[1].role == "question" else listed[1].meaning
        return (at + 1, "act") if self._is_unlisted_verb(first=first) else None

    def _labels_noun(self, at: int) -> bool:
        """ "Light switch" may be a switch, and "water plant" a command."""
        return self.cursor.has_noun(at) and self.cursor.instead("no verb", OTHER_ROLE)

    def _is_unlisted_verb(self, *, first: bool) -> bool:
        """Any word can be a verb, going by what follows it: "water the plant", "smite troll"."""
        cursor = self.cursor
        lattice, at = cursor.lattice, cursor.at
        here = lattice.roles[at]
        if not first:
            ending = lattice.lexicon.syntax.infinitive_ending
            return bool(
                ending and not here and lattice.pauses[at + 1] and lattice.tokens[at].key.endswith(ending)
            )
        if self.kind or lattice.pauses[at + 1] or not lattice.tokens[at].key.isalpha():
            return False
        if not here.keys() <= {"noun", "modifier", "label", "setting", "whole", "part", "line", "unit"}:
            return False
        if any(end > at + 1 for end, _ in lattice.matches[at]):
            return False
        article = cursor.find(*_ARTICLES, at=at + 1) and not cursor.find("relative", at=at + 1)
        if here:
            is_own = lattice.scene_reach[at] > at
            return bool(article) or (not is_own and "noun" in here and "name" in lattice.roles[at + 1])
        particle = cursor.find("particle", "to", "relation", at=at + 1)
        return bool(
            article or lattice.scene_reach[at + 1] or (particle and cursor.starts_phrase(particle[0]))
        )

    def take_verb(self, end: int, kind: str) -> None:
        cursor = self.cursor
        cursor.gloss(cursor.at, end, "verb")
        if kind == "ask" and (question := cursor.find("question")):
            self.asked = question[1].meaning
        if not self.words or kind == "avoid" or (self.kind in _OPENING_VERBS and kind != self.kind):
            self.words, self.kind = [(cursor.at, end)], kind
        elif cursor.lattice.pauses[end] or cursor.find("verb", at=end):
            self.words.append((cursor.at, end))  # "Laat de rolluiken zakken."
            self.has_goal |= kind == "switch"
        cursor.at = end

    def take_preposition(self) -> bool:
        """The "at" of "look at", which leaves the next phrase as the object."""
        cursor = self.cursor
        found = cursor.find("particle", "to", "relation", "from", "using")
        if found is None or cursor.pause or cursor.lattice.scene_reach[cursor.at] > found[0] + 1:
            return False
        is_particle = cursor.find("particle") is not None and found[0] == cursor.at + 1
        # "Schakel in de keuken de lampen uit" has its object further on.
        if not is_particle or cursor.find("relation"):
            if cursor.instead("place before object", OTHER_ROLE):
                self.awaits_object = True
                return False
        self._add_particle(found)
        return True

    def take_particle(self) -> bool:
        cursor = self.cursor
        found = cursor.find("particle")
        if found is None:
            return False
        after = found[0]
        if (
            cursor.find("relation", "from", "to")
            and cursor.starts_phrase(after)
            and not cursor.find("particle", "verb", at=after)
        ):
            return False
        self._add_particle(found)
        return True

    def _add_particle(self, found: Match) -> None:
        cursor = self.cursor
        self.words.append((cursor.at, found[0]))
        self.has_goal |= cursor.lattice.roles[cursor.at].keys() >= {"state"} or self.kind != "put"
        self.kind = self.kind or "switch"
        cursor.accept(found, "verb")

    def take_setting(self) -> bool:
        """ "The volume of", "this song on": the object is what has it."""
        cursor, start = self.cursor, self.cursor.at
        article = cursor.find("definite", "possessive")
        setting = cursor.lattice.roles[article[0] if article else start].get("setting")
        if setting is None:
            return False
        at = article[0] if article else start
        if any(
            s.familiar and (s.role != "label" or end > setting[0]) and end >= setting[0]
            for end, s in cursor.lattice.matches[at]
        ):
            return False
        if (
            cursor.lattice.scene_reach[at]
            and cursor.has_noun(setting[0])
            and ((self.kind in ("choose", "act", "find", "")) != cursor.instead("no setting", OTHER_ROLE))
        ):
            return False
        self._add_rest(setting[0])
        self.has_goal = True
        self.kind = "switch" if self.kind in ("", "avoid", "go") else self.kind
        return True

    def take_goal_before_object(self) -> bool:
        """ "Turn the volume down to 90 on the TV"."""
        return bool(self.rest) and self.take_goal()

    def take_goal(self) -> bool:
        """ "To 50 percent", or the "red" of "make it red"."""
        cursor = self.cursor
        lattice = cursor.lattice
        opening = cursor.find("to") or (cursor.find("particle") if self.kind in ("put", "switch") else None)
        start = end = opening[0] if opening else cursor.at
        if not (
            opening
            or self.kind in ("switch", "put", "act")
            or lattice.roles[start + (start < lattice.size)].get("amount")
        ):
            return False
        while end < lattice.size and (end == start or not lattice.pauses[end]):
            here = lattice.roles[end]
            value = next(
                filter(
                    None,
                    map(
                        here.get,
                        (
                            "amount",
                            "number",
                            "modifier",
                            "setting",
                            "unit",
                            "particle" if opening and end == start else "",
                        ),
                    ),
                ),
                None,
            )
            if not _TURNING.isdisjoint(here) or (
                value is None and (here or not opening or self.kind not in ("put", "switch"))
            ):
                break
            end = value[0] if value else end + 1
        if end == start or cursor.has_noun(end) or lattice.roles[end].keys() & {"one", "ones"}:
            return False
        if opening and "particle" in lattice.roles[start] and cursor.starts_phrase(end):
            return False
        self._add_rest(end)
        self.has_goal = True
        return True

    def _add_rest(self, end: int) -> None:
        self.cursor.gloss(self.cursor.at, end, "rest")
        self.rest.append((self.cursor.at, end))
        self.cursor.at = end

    def take_role(self) -> bool:
        """A phrase after the object that says where to, where from, to whom or with what."""
        cursor, mark = self.cursor, self.cursor.mark()
        role = self._role_here()
        if role is None:
            return False
        if role == "destination" and read_place(cursor) and not cursor.find("of"):
            end = cursor.at
            cursor.back_to(mark)
            self._add_rest(end)  # "Put it on the left."
            self.has_goal = True
            return True
        cursor.back_to(mark)
        opening = cursor.find("to", "from", "using", "relation") or cursor.lattice.roles[cursor.at].get(
            "relation"
        )
        if opening:
            cursor.accept(opening, role)
        phrase = read_phrase(cursor, 1) if opening and not cursor.pause else None
        if phrase is None or (phrase.is_empty and not phrase.unknown):
            cursor.back_to(mark)
            return False
        self.roles.append((role, phrase))
        return True

    def _role_here(self) -> Role | None:
        cursor = self.cursor
        here = cursor.lattice.roles[cursor.at]
        related = here.get("relation")
        concept = related[1].meaning.concept if related else ""
        taken = {role for role, _ in self.roles}
        if (
            cursor.find("using")
            and "instrument" not in taken
            and self.kind not in ("choose", "mean", "find", "ask", "give")
        ):
            return "instrument" if cursor.instead("instrument", OTHER_ROLE) else None
        if cursor.find("from") and "source" not in taken and not cursor.find("origin"):
            return "source" if concept != "of" or cursor.instead("source", OTHER_ROLE) else None
        if taken & {"destination", "recipient"}:
            return None
        if self.kind == "put" and concept in _PLACING and not self.has_goal:
            return None if cursor.instead("describes the object", OTHER_ROLE) else "destination"
        to = cursor.find("to")
        if (
            to is None
            or cursor.find("side", "phrase")
            or (concept and concept not in ("at", "hanging on", "in", "near"))
        ):
            return None
        if (
            self.kind in ("choose", "mean", "find", "ask")
            and concept
            and not cursor.instead("destination", OTHER_ROLE)
        ):
            return None
        mark = cursor.mark()
        is_place = read_place(cursor) is not None
        cursor.back_to(mark)
        if is_place and self.kind != "put":
            return None
        return "recipient" if self.kind == "give" else "destination"

    def finish(self, *, has_object: bool) -> None:
        self.cursor.cost += UNPLACED * (self.awaits_object and not has_object)
        self.cursor.cost += NO_DESTINATION * (
            self.has_goal and any(role == "destination" for role, _ in self.roles)
        )
        if self.kind == "put" and not (self.has_goal or self.roles):
            self.cursor.cost += NO_DESTINATION * any(
                fork.name == "describes the object" for fork in self.cursor.forks
            )
