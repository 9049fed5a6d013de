"""What follows a noun: places, relations, comparisons, clauses and denials, one item at a time."""

from dataclasses import replace

from whichone.lang.vocabulary.terms import part_term
from whichone.meaning.tree import Comparison, Property, Referent, Relation, Step, View
from whichone.meaning.words import Preposition, Term
from whichone.parsing import landmarks
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import STEPS, Draft, figure
from whichone.parsing.lattice import DETERMINERS
from whichone.parsing.nominal import read_nominal, relation
from whichone.parsing.places import DISTANCES, add_place, read_line, read_place, read_whole
from whichone.parsing.tokens import STOP

DEEPEST_LANDMARK = 3
ATTACHED_HIGHER = 0.3
SECOND_LANDMARK = 0.4
_IT = Referent(pronoun="it")
_ASIDES = ("filler", "plain", "hedge", "sure", "viewing")
_OPENINGS = (
    "relation",
    "with",
    "without",
    "relative",
    "where",
    "at",
    "side",
    "end",
    "away",
    "phrase",
    "thereon",
)


def read_phrase(cursor: Cursor, depth: int, *, labels: bool = True, whole: bool = False) -> Draft | None:
    """A noun phrase inside another, with what follows it unless that is said of the outer one."""
    draft = read_nominal(cursor, labels=labels) if cursor.pause != STOP else None
    if draft is None:
        return None
    trail = Trail(cursor, draft, depth)
    while not (cursor.pause or draft.pronoun or draft.party) and depth < DEEPEST_LANDMARK:
        mark = cursor.mark()
        cursor.skip("filler")
        opening = cursor.find(*_OPENINGS, "of", "than", "origin", "toward")
        bound = whole or trail.is_incomplete or not draft.head
        if opening is None or (not bound and cursor.instead(f"higher {opening[1].role}", ATTACHED_HIGHER)):
            cursor.back_to(mark)
            break
        if not trail.clause():
            cursor.back_to(mark)
            break
    return draft


class Trail:
    def __init__(self, cursor: Cursor, draft: Draft, depth: int = 0) -> None:
        self._cursor = cursor
        self.draft = draft
        self._depth = depth
        self.predicative = False
        """After "is", or after a pause: a bare modifier may follow."""
        self.relative = False
        """After "that": "off" is a state, and no part of the verb."""

    @property
    def is_incomplete(self) -> bool:
        """Whether "the closest one" or "the second one" may still say from what."""
        steps = self.draft.steps
        return bool(self.draft.ordinal) or any(step.axis == "distance" and not step.origin for step in steps)

    def clause(self) -> bool:
        """One item, with any "that is" or "not" before it."""
        cursor = self._cursor
        if self.item():
            return True
        if not self.opens_clause():
            return False
        cursor.skip("copula", *_ASIDES)
        return self.item() or self.denial()

    def opens_clause(self) -> bool:
        """ "That" and "die" also point, as in "give her that apple"."""
        cursor = self._cursor
        found = cursor.find("relative")
        if found is None or not self.draft.named:
            return False
        points = "definite" in cursor.lattice.roles[cursor.at]
        if points and cursor.starts_phrase(found[0]) and not cursor.later("copula", "not", "with", "state"):
            return False
        cursor.accept(found)
        self.predicative = self.relative = True
        return True

    def item(self) -> bool:
        """Reads one item into the draft, or leaves all as it was."""
        cursor, mark = self._cursor, self._cursor.mark()
        if cursor.done:
            return False
        readers = (
            self._stated,
            self._figure,
            self._comparison,
            self._distance,
            self._line,
            self._view,
            self._place,
            self._side,
            self._with,
            self._group,
            self._relation,
            self._complement,
        )
        for reader in readers:
            if reader():
                self.draft.start = self.draft.start if self.draft.start >= 0 else mark[0]
                self.draft.end = cursor.at
                return True
            cursor.back_to(mark)
        return False

    def denial(self) -> bool:
        """ "Not red or grey", "not on the table", "not the one by the door"."""
        cursor, mark = self._cursor, self._cursor.mark()
        sense = cursor.take("not", "none")
        found = False
        while sense and (denied := self._denied(noun_expected=sense.role == "none")):
            _deny(self.draft, denied, cursor)
            found, mark = True, cursor.mark()
            self.predicative, self.draft.end = True, cursor.at
            if not cursor.take("or"):
                break
        cursor.back_to(mark)
        return found

    def _denied(self, *, noun_expected: bool) -> Draft | None:
        cursor, denied = self._cursor, Draft()
        trail = Trail(cursor, denied, self._depth + 1)
        trail.predicative, trail.relative = not noun_expected, True
        while not cursor.pause:
            if trail.item():
                return denied
            if not cursor.take("copula", "particle", *_ASIDES):
                break
        if cursor.pause or self._depth >= DEEPEST_LANDMARK:
            return None
        phrase = read_phrase(cursor, self._depth + 1, whole=True)
        if (
            phrase is None
            or (phrase.is_empty and phrase.determiner != "all")
            or (phrase.pronoun == "it" and self.predicative and not phrase.describes)
        ):
            return None
        # "That is not a poodle" says what it is not, and "no lamp on it" what is not there.
        turned = landmarks.turned_round(cursor, phrase)
        return Draft(relations=[turned]) if turned else phrase

    def _stated(self) -> bool:
        """A value of the scene that is said after the noun, or a state."""
        cursor = self._cursor
        for end, sense in cursor.lattice.matches[cursor.at]:
            if sense.role not in ("phrase", "tag", "predicate", "state"):
                continue
            lone = sense.length == 1 and sense.role in ("predicate", "state")
            if (cursor.starts_phrase(end) if lone else cursor.has_noun(end)) and not sense.role == "tag":
                continue
            if sense.role == "tag" and cursor.find("of", at=end) and cursor.find("facing"):
                continue  # "facing the front of the desk"
            if lone and not (self.relative or (self.predicative and sense.role == "predicate")):
                continue
            if sense.role == "predicate" and not sense.familiar and cursor.find("end", "side", "away"):
                continue
            if cursor.find("relation") and cursor.find("relation")[0] > end and cursor.starts_phrase(end + 1):  # type: ignore[index]
                continue
            cursor.accept((end, sense))
            self.draft.add(
                Property(sense.meaning, sense.meaning.word.modifier_class * (sense.role != "phrase"))
            )
            return True
        return False

    def _figure(self) -> bool:
        """A number with its key or its unit: "in size 44", "with hp 30", "of 5 kg"."""
        cursor = self._cursor
        opening = cursor.take_start("with", "of", "at")
        key = cursor.lattice.roles[cursor.at].get("key")
        if key:
            cursor.accept(key, "label")
        number = cursor.take("number")
        if number is None:
            return False
        unit = number.form or self._unit()
        key = key or cursor.lattice.roles[cursor.at].get("key") if not unit else key
        if key and key[0] > cursor.at:
            cursor.accept(key, "label")
        is_bare = not (key or unit) and (
            not opening or cursor.starts_phrase(cursor.at) or cursor.find("amount")
        )
        if is_bare or cursor.has_noun(cursor.at):
            return False
        self.draft.labels.append(figure(number.meaning, key[1].meaning if key else "", unit))
        return True

    def _comparison(self) -> bool:
        cursor, draft = self._cursor, self.draft
        if bound := cursor.take("bound"):
            number = cursor.take("number")
            if number is None or (
                cursor.has_noun(cursor.at) and "unit" not in cursor.lattice.roles[cursor.at]
            ):
                return False
            unit = number.form or self._unit()
            more, or_equal = bound.meaning in ("over", "at least"), bound.meaning.startswith("at")
            draft.comparisons.append(Comparison(None, float(number.meaning), more, or_equal, unit))
            return True
        degree = cursor.take("degree")
        adjective = cursor.find("modifier")
        if adjective and (degree or adjective[1].form == "comparative"):
            cursor.accept(adjective)
            cursor.skip("copula")
            step = Step("measure", adjective=adjective[1].meaning.word)
            return self._than(replace(step, from_high=bool(degree and degree.meaning == "less")))
        if degree or not cursor.find("than"):
            return False
        measured = next((step for step in draft.steps if step.adjective), None)
        if measured and not draft.other and self._than(measured):
            draft.steps.remove(measured)
            return True
        return (draft.other or bool(draft.steps)) and self._than(None)

    def _than(self, step: Step | None) -> bool:
        """Without a measure, as in "another mug than" and "closer than", what follows is just ruled out."""
        cursor, draft = self._cursor, self.draft
        if not cursor.take("than"):
            return False
        mark = cursor.mark()
        if step and (number := cursor.take("number")) and not cursor.lattice.scene_reach[cursor.at]:
            unit = number.form or self._unit()
            draft.comparisons.append(
                Comparison(step.adjective, float(number.meaning), not step.from_high, unit=unit)
            )
            return True
        cursor.back_to(mark)
        cursor.skip("copula")
        elsewhere = cursor.take("toward")
        standard = read_phrase(cursor, self._depth + 1)
        if standard is None:
            return False
        if standard.other and not standard.properties and not elsewhere:
            if step:  # "Heavier than the others" is the heaviest.
                draft.steps.append(step)
        elif step:
            standard.head = standard.head or (None if standard.pronoun else draft.head)
            draft.comparisons.append(
                Comparison(step.adjective, standard.finished(cursor), not step.from_high)
            )
        elif not elsewhere:
            draft.other = False
            draft.exceptions.append(standard.finished(cursor))
        return True

    def _unit(self) -> str:
        cursor = self._cursor
        unit = cursor.lattice.roles[cursor.at].get("unit")
        return str(cursor.accept(unit).meaning) if unit and not cursor.pause else ""

    def _distance(self) -> bool:
        """ "Closest to the door", or the end of "the closest one to the door"."""
        cursor, draft = self._cursor, self.draft
        if draft.ordinal and (origin := cursor.take("origin")):
            draft.add_end(origin.meaning)
            return True
        rank = cursor.take("ordinal")
        if rank and (origin := cursor.take("origin")):
            draft.add_step(replace(STEPS[origin.meaning], place=rank.meaning))
            return True
        said = cursor.take("away", "end")
        end = "farthest" if said and said.role == "away" else said.meaning if said else ""
        earlier = next((step for step in draft.steps if step.axis == "distance" and not step.origin), None)
        if (end not in DISTANCES if said else rank or not earlier) or (
            cursor.has_noun(cursor.at) and not (said and said.role == "away")
        ):
            return False
        step = replace(STEPS[end], place=rank.meaning if rank else 1) if said else earlier
        assert step is not None
        mark = cursor.mark()
        place = read_place(cursor)
        if place and step.from_high and not cursor.find("of") and place.ends[0] in ("left", "right", "back"):
            found = [
                replace(STEPS[place.ends[0]], place=step.place, view=place.view)
            ]  # "farthest to the left"
        else:
            cursor.back_to(mark)
            found = self._origins(
                step, opened=bool(said and (said.role == "away" or cursor.starts_phrase(cursor.at)))
            )
        if not (found or said):
            return False
        if not said:
            draft.steps.remove(step)
        for each in found or [step]:
            draft.add_step(each)
        return True

    def _origins(self, step: Step, *, opened: bool) -> list[Step]:
        cursor, mark = self._cursor, self._cursor.mark()
        if not opened:
            cursor.skip("copula")
        if opened or (not cursor.pause and cursor.take("toward")):
            inner = cursor.mark()
            cursor.take("definite", "possessive")
            end = cursor.take("end")
            cursor.skip("part")
            if (
                end
                and end.meaning in STEPS
                and not cursor.has_noun(cursor.at)
                and end.meaning not in DISTANCES
            ):
                whole = cursor.take("of") and (read_whole(cursor) or read_phrase(cursor, self._depth + 1))
                place = STEPS["centre" if end.meaning == "middle" and whole != "group" else end.meaning]
                return [replace(place, from_high=place.from_high != step.from_high)]
            cursor.back_to(inner)
            found = self._landmarks()
            if any(each.other and not each.properties for each in found):
                return [STEPS["alone" if step.from_high else "together"]]
            if found:
                return [replace(step, origin=each.finished(cursor)) for each in found]
        cursor.back_to(mark)
        return []

    def _line(self) -> bool:
        return read_line(self._cursor, self.draft)

    def _view(self) -> bool:
        cursor, draft = self._cursor, self.draft
        found = cursor.find("view", "own view", "facing")
        if found is None or (found[1].role == "facing" and (self._depth or self.relative)):
            return False
        sense = cursor.accept(found, "view")
        if sense.role == "own view":
            draft.view = View(cursor.party(sense.meaning))
            return True
        if whole := read_whole(cursor):
            return bool(whole)
        place = cursor.mark()
        cursor.take("definite")
        if not (cursor.take_start("end", "near end") and cursor.take("of")):
            cursor.back_to(place)
        # In "facing the bed the lamp on the left", all from "the lamp" on is about the lamp.
        landmark = read_phrase(cursor, self._depth + 1)
        if landmark is None:
            return False
        if sense.role == "facing" and draft.named and not (draft.steps or cursor.later("end")):
            draft.relations.append(relation(cursor, "facing", landmark.finished(cursor)))
        elif not (landmark.pronoun and draft.view):
            stance = "from" if sense.meaning == "from" else "facing"
            draft.view = View(None, None if landmark.pronoun else landmark.finished(cursor), stance)  # type: ignore[arg-type]
        cursor.skip("viewing")
        return True

    def _place(self) -> bool:
        cursor, draft = self._cursor, self.draft
        place = read_place(cursor)
        if place is None:
            return False
        mark = cursor.mark()
        if place.owner:
            landmarks.add_place_of_pronoun(cursor, draft, place, place.owner)
        elif cursor.pause or not cursor.take("of"):
            add_place(draft, place)
        elif whole := read_whole(cursor):
            ends = ["centre" if end == "middle" and whole == "scene" else end for end in place.ends]
            add_place(draft, place._replace(ends=ends if len(ends) == 1 else place.ends))
        elif found := self._landmarks(always_joins=place.ends == ["middle"]):
            landmarks.add_place_of(cursor, draft, place, found)
        else:
            cursor.back_to(mark)
            add_place(draft, place)
        return True

    def _side(self) -> bool:
        cursor, draft = self._cursor, self.draft
        found = cursor.find("side", "here", "everywhere", "thereon")
        if found is None:
            return False
        end, sense = found
        may_relate = cursor.find("relation")
        if cursor.has_noun(end) and sense.role == "side" and sense.length > 1:
            return False
        if (
            may_relate
            and may_relate[0] >= end
            and cursor.starts_phrase(may_relate[0])
            and sense.role != "here"
        ):
            return False
        cursor.accept(found, "place")
        if sense.role == "side":
            draft.comparative |= not draft.steps
            draft.add_end(sense.meaning)
        elif sense.role == "thereon":
            subject = read_phrase(cursor, self._depth + 1) if cursor.starts_phrase(cursor.at) else None
            said = Relation(sense.meaning, (_IT,))
            if subject:  # "De tafel waarop een boek ligt."
                subject.relations.append(said)
            draft.relations.append((subject and landmarks.turned_round(cursor, subject)) or said)
        elif sense.role == "here":
            draft.relations.append(relation(cursor, "in", Referent(pronoun="here")))
        else:
            draft.everywhere = draft.plural = True
        return True

    def _with(self) -> bool:
        cursor, draft = self._cursor, self.draft
        verb = cursor.find("relation")
        sense = cursor.take("with", "without", "where")
        if sense is None or cursor.pause:
            return False
        lacking = sense.role == "without"
        if sense.role != "where" and self._parts(lacking=lacking):
            return True
        if cursor.take("none"):
            lacking = True
        found = self._landmarks(indefinite_joins=True)
        concept = (
            verb[1].meaning.concept
            if verb
            and verb[1].meaning.concept in ("holding", "wearing")
            and verb[1].meaning.cue != relation(cursor, "with").preposition.cue
            else "with"
        )
        if sense.role == "where" and found:
            return self._where(found[0])
        for each in found:
            if (
                lacking
                and each.definite
                and landmarks.is_same_kind(draft, each)
                and (not each.head or not draft.head or draft.plural)
            ):
                draft.exceptions.append(each.finished(cursor))  # "the mugs without the red one"
            elif each.other and not lacking and not each.properties:
                draft.add_end("together")
            else:
                said = landmarks.turned_round(cursor, each) or relation(
                    cursor, concept, each.finished(cursor)
                )
                draft.relations.append(replace(said, negated=lacking))
        return bool(found)

    def _where(self, subject: Draft) -> bool:
        """Dutch "waar een boek op ligt"."""
        cursor = self._cursor
        if stranded := cursor.take("relation"):
            subject.relations.append(Relation(stranded.meaning, (_IT,)))
        said = landmarks.turned_round(cursor, subject)
        self.draft.relations.append(said or relation(cursor, "near", subject.finished(cursor)))
        return True

    def _parts(self, *, lacking: bool) -> bool:
        """Reads "a beard and glasses". False where the noun is an object rather than a part."""
        cursor = self._cursor
        part = self._part(first=True)
        found = part is not None
        while part:
            self.draft.add(Property(part, negated=lacking))
            mark, part = cursor.mark(), None
            listed = cursor.take("or" if lacking else "and") or cursor.pause == ","
            if listed and not cursor.find("definite", "all"):
                part = self._part(first=False)
            if part is None:
                cursor.back_to(mark)
        return found

    def _part(self, *, first: bool) -> Term | None:
        cursor, mark = self._cursor, self._cursor.mark()
        lexicon = cursor.lattice.lexicon
        # Dutch "haar" is hair as well as her.
        if not any(sense.role == "noun" and sense.familiar for _, sense in cursor.lattice.matches[cursor.at]):
            cursor.take(*DETERMINERS)
        core = read_core(cursor.lattice, cursor.at, labels=False)
        nouns = [each.sense.meaning for each in core.pieces if each.role == "head"]
        may_be_part = first and lexicon.part_words
        is_part = nouns and (nouns[0].word.cue in lexicon.part_words or (may_be_part and not lexicon.has(nouns[0])))
        if not is_part or (cursor.has_noun(core.end) and nouns[0].word.cue not in lexicon.part_words):
            cursor.back_to(mark)
            return None
        inner = Draft()
        inner.add_core(core, cursor)
        self.draft.unknown += inner.unknown if nouns[0].word.cue in lexicon.part_words else []
        self._on_it()
        modifiers = tuple(each.term.word for each in inner.properties)
        return part_term(modifiers, nouns[0].word, lexicon.grammar.language)

    def _on_it(self) -> None:
        cursor, mark = self._cursor, self._cursor.mark()
        cursor.skip("filler")
        if not (cursor.take("thereon") or (cursor.take("relation") and cursor.take("pronoun"))):
            cursor.back_to(mark)

    def _group(self) -> bool:
        """ "The tallest of the mugs", "of the three chairs, the left one"."""
        cursor, draft = self._cursor, self.draft
        opening = cursor.take("of") or (cursor.take("at") if cursor.later("collection", "whole") else None)
        if opening is None or cursor.pause:
            return False
        if read_whole(cursor):
            return True
        mark = cursor.mark()
        group = read_nominal(cursor)
        collective = any(gloss.role == "collection" for gloss in cursor.glosses[mark[3] :])
        if group is None or not (collective or (opening.role == "of" and group.plural)):
            return False
        if not landmarks.is_same_kind(draft, group) or (group.relations and draft.head):
            return False
        if collective and opening.role == "at":
            draft.add_end("together")
        landmarks.add_group(draft, group)
        return True

    def _relation(self) -> bool:
        cursor, draft = self._cursor, self.draft
        sense = cursor.take("relation")
        if sense is None or cursor.pause:
            return False
        preposition: Preposition = sense.meaning
        if preposition.concept == "of" and self._material():
            return True
        found = self._landmarks(always_joins=preposition.concept == "between")
        said = [each.finished(cursor) for each in found if not each.is_empty]
        if preposition.concept == "between" and said:
            draft.relations.append(Relation(preposition, tuple(said)))
        else:
            draft.relations += [Relation(preposition, (each,)) for each in said]
        return bool(said)

    def _material(self) -> bool:
        """ "Of wood"."""
        cursor = self._cursor
        found = cursor.find("modifier")
        if found is None or found[1].meaning.word.modifier_class != "material" or cursor.has_noun(found[0]):
            return False
        self.draft.add(Property(cursor.accept(found).meaning, "material"))
        return True

    def _landmarks(self, *, always_joins: bool = False, indefinite_joins: bool = False) -> list[Draft]:
        """In "next to the sink and the toilet", the toilet may be a landmark or the next item of a list."""
        cursor, found = self._cursor, []
        if self._depth >= DEEPEST_LANDMARK:
            return []
        # In "in kitchen lights on", the object follows with no article.
        opens_text = not (self._depth or self.draft.named) and cursor.instead(
            "object after place", SECOND_LANDMARK
        )
        landmark = read_phrase(
            cursor, DEEPEST_LANDMARK if opens_text else self._depth + 1, labels=not opens_text
        )
        while landmark:
            found.append(landmark)
            mark, landmark = cursor.mark(), None
            if cursor.pause == STOP or not cursor.take("and", "or") or not cursor.starts_phrase(cursor.at):
                cursor.back_to(mark)
                break
            bare = cursor.find(*DETERMINERS, "name") is None or (
                indefinite_joins and cursor.find("indefinite")
            )
            joins = always_joins and len(found) == 1 and not found[0].plural
            if joins or bool(bare) != cursor.instead("second landmark", SECOND_LANDMARK):
                landmark = read_phrase(cursor, self._depth + 1)
            if (
                landmark is None
                or not (landmark.head or joins or landmark.pronoun)
                or (landmark.party and not joins)
            ):
                cursor.back_to(mark)
                break
            if not found[-1].head and not found[-1].pronoun and not found[-1].party:
                found[-1].head = landmark.head  # "between the yellow and the orange block"
        return found

    def _complement(self) -> bool:
        """Modifiers after "is": "red", "much darker"."""
        cursor = self._cursor
        if not (self.predicative or cursor.pause) or cursor.find(*DETERMINERS):
            return False
        core = read_core(cursor.lattice, cursor.at, noun_expected=False)
        roles = {each.role for each in core.pieces}
        if roles & {"head", "one", "ones", "number", "unknown"} or not roles & {"modifier", "tag"}:
            return False
        self.draft.add_core(core, cursor)
        return True


def _deny(draft: Draft, denied: Draft, cursor: Cursor) -> None:
    said = denied.finished(cursor)
    if said.alternatives and not (said.head or said.properties):
        for each in said.alternatives:
            _deny(draft, Draft(properties=list(each.properties), steps=list(each.selector)), cursor)
    elif len(said.properties) == 1 and said == Referent(properties=said.properties) and not denied.determiner:
        draft.add(replace(said.properties[0], negated=not said.properties[0].negated))
    elif said.relations and said == Referent(relations=said.relations) and not denied.determiner:
        draft.relations += [replace(each, negated=not each.negated) for each in said.relations]
    else:
        draft.exceptions.append(said)
