"""Reads a whole text: answers, a command, noun phrases, denials and second thoughts."""

from dataclasses import replace
from typing import cast, get_args

from whichone.contract.replies import Role
from whichone.lang.vocabulary.entries import entries
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Answer, Phrase, Utterance
from whichone.parsing.command import OTHER_ROLE, Command
from whichone.parsing.core import read_core
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.landmarks import is_same_kind
from whichone.parsing.lattice import DETERMINERS
from whichone.parsing.mentions import Link, Segment, gather, take_topic
from whichone.parsing.nominal import read_nominal, relation
from whichone.parsing.tokens import COMMA, STOP
from whichone.parsing.trail import Trail

ANSWERS = get_args(Answer)
SAYS_NOTHING = 1.0
"""The cost of a phrase that fits anything."""
UNKNOWN_WORD = 4.0
JOINS_NOTHING = 0.5


class Sentences:
    def __init__(self, cursor: Cursor) -> None:
        self._cursor = cursor
        self._command = Command(cursor)
        self._segments = [Segment(Draft())]
        self._trail = Trail(cursor, self._segments[0].draft)
        self._link: Link = "sentence"
        self._answer: Answer | None = None
        self._cancelled = self._forbids = self._hedging = self._sets_scene = False
        self._denying = False
        """Whether the noun phrases that follow are ruled out: after "except", "don't take" or "avoid"."""
        self._expects_object = self._is_statement = False
        self._retracted: list[Referent] = []
        self._replaced: Draft | None = None
        self._nickname = ""

    def read(self) -> Utterance:
        cursor = self._cursor
        readers = (
            self._cancellation,
            self._answer_word,
            self._second_thought,
            self._exception,
            self._verb,
            self._command_part,
            self._description,
            self._negation,
            self._small_word,
            self._noun_phrase,
            self._aside,
        )
        while not cursor.done:
            self._punctuation()
            if not any(reader() for reader in readers):
                self._leave_out()
        return self._finished()

    @property
    def _draft(self) -> Draft:
        return self._segments[-1].draft

    @property
    def _has_object(self) -> bool:
        return any(each.draft.named for each in self._segments)

    @property
    def _has_content(self) -> bool:
        return self._has_object or self._draft.describes

    def _begin(self, draft: Draft) -> None:
        self._segments.append(Segment(draft, self._link, self._sets_scene, denied=self._denying))
        self._trail = Trail(self._cursor, draft)
        self._link, self._sets_scene, self._expects_object = "none", False, False

    def _punctuation(self) -> None:
        pause = self._cursor.pause
        if pause == STOP and self._has_content:
            self._link, self._denying = "sentence", False
            if self._segments[-1].denied or self._command.roles:
                self._begin(Draft())
                self._link = "sentence"
            self._trail.predicative = self._trail.relative = False
        elif pause == COMMA and self._link == "none":
            self._link = "comma"

    def _cancellation(self) -> bool:
        cursor = self._cursor
        found = cursor.find("cancel")
        if found is None or (cursor.starts_phrase(found[0]) and cursor.find("verb")):
            return False
        cursor.accept(found)
        self._retract()
        self._cancelled = True
        return True

    def _answer_word(self) -> bool:
        """The last one counts: "yeah no"."""
        cursor = self._cursor
        found = cursor.find(*ANSWERS)
        if self._has_content or self._command.kind:
            return False
        repair = cursor.find("repair")
        if repair and (found is None or repair[0] > found[0]):  # "No wait" before anything is just a no.
            self._answer = (
                "no"
                if "no" in cursor.lattice.roles[cursor.at]
                or "no" in cursor.lattice.roles[repair[0] - 1]
                or self._answer
                else None
            )
            cursor.accept(repair, "answer")
            return True
        if found is None:
            return False
        end, sense = found
        other_use = not cursor.lattice.roles[cursor.at].keys() <= {
            *ANSWERS,
            "repair",
            "filler",
            "none",
            "excluded",
        }
        follows = cursor.find(*ANSWERS, "repair", "filler", at=end) and not cursor.has_noun(end)
        if other_use and not (cursor.lattice.pauses[end] or follows):
            return False
        if cursor.lattice.scene_reach[cursor.at] >= end and not cursor.lattice.roles[cursor.at].get("label"):
            return False
        # Speech has no commas, so "no red one" may answer a question or forbid the red one.
        self._forbids |= sense.role != "yes" and cursor.find("none") is not None and cursor.has_noun(end)
        self._forbids |= sense.role == "neither" and cursor.starts_phrase(end)
        self._denying = sense.role == "neither" and cursor.starts_phrase(end)
        points = cursor.find("pointing")
        self._answer = cast(Answer, cursor.accept(found, "answer").role)
        if points and points[0] == end:
            self._draft.pronoun = "that"
        return True

    def _second_thought(self) -> bool:
        """ "No, the red one" and "I mean the red one" replace what was said."""
        cursor, mark = self._cursor, self._cursor.mark()
        found = cursor.find("repair", "rephrase")
        if found is None or not self._has_content or self._expects_object:
            return False
        end, sense = found
        if cursor.find("none") and self._trail.predicative and not cursor.pause and cursor.has_noun(end):
            return False
        cursor.accept(found, "correction")
        firm = sense.role == "repair"
        while more := cursor.take("repair", "rephrase") or (
            not cursor.starts_phrase(cursor.at) and cursor.take("filler")
        ):
            firm |= more.role == "repair"
        is_phrase = cursor.find(*DETERMINERS, "modifier", "noun", "name", "label", "verb", "everything")
        if not firm and (
            not is_phrase or cursor.find("not") or not (self._draft.head or self._draft.properties)
        ):
            cursor.back_to(mark)
            return False
        draft, roles = self._draft, self._command.roles
        opens_relation = cursor.find("relation", "to", "at", "side") is not None
        if (
            roles
            and not cursor.done
            and not cursor.find("verb")
            and not cursor.instead("whole correction", 1)
        ):
            role, _ = roles.pop()
            if not opens_relation and (phrase := read_nominal(cursor)):
                roles.append((role, phrase))
        elif opens_relation and (draft.relations or draft.steps):
            self._retracted += [draft.finished(cursor)] * firm
            (draft.relations or draft.steps).pop()
        elif draft.relations and not cursor.done and cursor.instead("landmark correction", 0):
            self._retracted += [draft.finished(cursor)] * firm
            said, landmark = draft.relations.pop(), read_nominal(cursor)
            draft.relations.append(
                replace(said, landmarks=(landmark.finished(cursor),)) if landmark else said
            )
        else:
            self._replaced = self._retract(firm=firm)
        return True

    def _retract(self, *, firm: bool = True) -> Draft | None:
        """Drops the last phrase and all that was said of it."""
        cursor, segments = self._cursor, self._segments
        first = max(
            (at for at, each in enumerate(segments) if each.link == "and" and not each.denied), default=0
        )
        dropped = gather(cursor, segments[first:])
        self._link = "and" if first else "sentence"
        self._segments = segments[:first] or [Segment(Draft())]
        self._trail, self._denying = Trail(cursor, self._draft), False
        self._retracted += [each.finished(cursor) for each in dropped if firm and not each.exceptions]
        return dropped[-1] if dropped else None

    def _exception(self) -> bool:
        cursor = self._cursor
        found = cursor.find("except", "but")
        if found is None:
            return False
        end, sense = found
        if (side := cursor.find("side")) and side[0] > end and not self._draft.plural:
            return False  # "the one apart from the others"
        is_phrase = cursor.starts_phrase(end) or cursor.lattice.pauses[end] == COMMA
        if sense.role == "but" and not (is_phrase and self._has_object and self._but_excepts(end)):
            return False
        if (
            (not is_phrase or cursor.find("indefinite", at=end) or cursor.find("none", at=end - 1))
            and cursor.lattice.roles[cursor.at].keys() & {"and", "but"}
            and cursor.find("not", "none", at=end - 1)
        ):
            cursor.at = end - 1  # "Small but not red" is a plain denial.
            self._trail.predicative = True
            return True
        cursor.accept(found, "exception")
        self._denying, self._link = True, "sentence"
        self._begin(Draft())
        self._expects_object = True
        return True

    def _but_excepts(self, at: int) -> bool:
        cursor = self._cursor
        is_filler = "filler" in cursor.lattice.roles[cursor.at]  # Dutch "pak maar de mok"
        quantified = self._draft.plural or not self._draft.definite
        return not is_filler and (quantified or cursor.find(*DETERMINERS, at=at) is not None)

    def _verb(self) -> bool:
        cursor, command = self._cursor, self._command
        first = not self._has_object or self._link in ("sentence", "and", "comma")
        if self._expects_object and self._has_object:
            first = False
        found = command.find_verb(
            first=first and (not self._has_object or cursor.find("verb") is not None)
        ) or (command.find_verb(first=False) if self._has_object else None)
        if found is None:
            return False
        end, kind = found
        if (view := cursor.find("view", "facing", "setting", "filler")) and view[0] > end:
            return False
        if cursor.find("relation", "side", "end", "state") and self._has_object and not cursor.pause:
            return False
        if self._trail.predicative and self._link == "none" and cursor.find("modifier", "predicate", "with"):
            return False
        has_object = cursor.starts_phrase(end) or cursor.find("particle", "to", "relation", at=end)
        if kind == "avoid" and not has_object and self._has_object:
            self._segments[-1].denied = True  # "De rode mok vermijden."
        elif kind == "avoid" or (self._link == "sentence" and self._segments[-1].denied):
            self._denying = kind == "avoid" or self._denying
        elif self._has_object and has_object and not self._expects_object:
            self._denying = False
        was_choice = command.kind not in ("", "find", "choose", "mean", "avoid", "go") and self._has_object
        if was_choice and has_object and first and self._second_command(end):
            return True
        if kind != "avoid" and command.kind == "avoid":
            command.words = []
        if command.kind == "go" and self._has_object and has_object:
            self._segments[-1].sets_scene = True
        command.take_verb(end, kind)
        self._sets_scene = (kind == "find" and cursor.later("verb")) or (
            kind == "find" and STOP in cursor.lattice.pauses[end:-1]
        )
        self._expects_object = bool(has_object)
        if self._has_object and has_object and self._link == "none":
            self._link = "sentence"
        return True

    def _second_command(self, verb_end: int) -> bool:
        """ "Open the door and take the key": the first is carried out, and the second is handed back."""
        cursor, lattice = self._cursor, self._cursor.lattice
        if self._link != "and" or cursor.later("not", "none", "except", "repair", "cancel", "turning", "or"):
            return False
        if (
            lattice.typed(cursor.at, verb_end).lower()
            == self._command.text_of(self._command.words[:1]).lower()
        ):
            return False
        if cursor.find("verb") and cursor.lattice.roles[cursor.at]["verb"][1].meaning == "avoid":
            return False
        cursor.gloss(cursor.at, lattice.size, "rest")
        self._command.rest.append((cursor.at, lattice.size))
        cursor.at = lattice.size
        return True

    def _command_part(self) -> bool:
        cursor, command = self._cursor, self._command
        if self._trail.relative and not cursor.pause:
            return bool(command.kind) and not cursor.find("state") and command.take_role()
        if command.take_setting():
            self._denying = self._denying and self._forbids
            self._expects_object = not self._has_object
            return True
        if not self._has_object or self._expects_object:
            if command.kind and self._expects_object and not self._segments[-1].denied:
                return command.take_goal_before_object() or command.take_preposition()
            return False
        if command.kind == "name":
            return self._naming()
        if self._trail.predicative and not command.kind:
            return False
        return command.take_goal() or command.take_particle() or (bool(command.kind) and command.take_role())

    def _naming(self) -> bool:
        cursor = self._cursor
        if cursor.later("not", "none", "except", "repair") or cursor.find("relation", "with", "relative"):
            return False
        self._nickname = cursor.lattice.typed(cursor.at, cursor.lattice.size)
        cursor.gloss(cursor.at, cursor.lattice.size, "name")
        self._command.rest.append((cursor.at, cursor.lattice.size))
        cursor.at = cursor.lattice.size
        return True

    def _description(self) -> bool:
        cursor = self._cursor
        if self._expects_object and cursor.starts_phrase(cursor.at) and not cursor.find("relation", "phrase"):
            return False
        if self._link == "sentence" and self._has_object and cursor.find("view", "facing"):
            self._trail.relative = False
        if self._link in ("comma", "and") and cursor.find("name"):
            return False
        self._draft.hedging |= self._hedging
        was_named = self._draft.named
        if not (self._trail.item() or self._trail.opens_clause()):
            return False
        self._draft.named = was_named
        self._link = "none" if self._draft.named or not self._has_object else self._link
        self._expects_object &= not self._segments[-1].denied
        return True

    def _negation(self) -> bool:
        cursor = self._cursor
        found = cursor.find("not", "none", "excluded")
        if found is None:
            return False
        end, sense = found
        verb_follows = any(cursor.find("verb", at=at) for at in range(end, min(end + 3, cursor.lattice.size)))
        if sense.role == "not" and not (
            verb_follows and not cursor.find("modifier", "with", "relation", at=end)
        ):
            if self._trail.denial():
                self._link = "none"
                self._forbids |= bool(self._command.kind) and not self._has_object
                return True
        elif sense.role == "none" and self._has_object and self._trail.denial():
            return True
        cursor.accept(found, "negation")
        rest_is_empty = cursor.pause or not cursor.later(
            "noun", "name", "label", "modifier", "everything", "all", "other"
        )
        if self._has_content and (rest_is_empty or sense.role == "excluded"):
            self._segments[-1].denied = True  # "De rode niet", "the red one is not it"
        elif rest_is_empty and not self._command.kind:
            self._answer = "no"
        else:
            self._forbids |= not self._has_object
            self._denying, self._link = True, "sentence"
            self._begin(Draft())
            self._expects_object = True
        return True

    def _small_word(self) -> bool:
        cursor, trail = self._cursor, self._trail
        found = cursor.find("and", "but", "or", "copula", "exists", "which")
        if found is None:
            return False
        # "Its" and Dutch "zijn" are also "is".
        if cursor.find("possessive") and (self._expects_object or self._link != "none"):
            if any(piece.role == "head" for piece in read_core(cursor.lattice, found[0]).pieces):
                return False
        role = cursor.accept(found, "link").role
        if role in ("and", "but", "or") and (cursor.pause or not self._has_content or self._link == "and"):
            cursor.cost += JOINS_NOTHING
        if role == "or" and not cursor.starts_phrase(cursor.at):
            return self._other_place()
        if role in ("and", "or"):
            self._link = cast(Link, role) if self._has_content else self._link
            trail.predicative |= not self._draft.head
        elif role == "exists":
            self._sets_scene, self._link, self._is_statement = True, "sentence", True
        elif role == "copula":
            self._is_statement |= self._has_object and not trail.relative
            self._segments[-1].is_subject |= (
                not trail.relative and self._link == "none" and found[1].length == 1
            )
            if self._link == "none" and not trail.relative:
                self._link = "is"
            elif self._link != "none":
                self._link = "sentence"
            trail.predicative = True
            trail.relative |= not self._command.kind or (found[1].length > 1 and self._link == "is")
        return True

    def _other_place(self) -> bool:
        """The end of "the mug on the table or in the box"."""
        cursor, draft = self._cursor, self._draft
        second = Draft()
        trail = Trail(cursor, second)
        trail.predicative = True
        earlier = draft.relations or draft.steps or draft.properties
        if not (earlier and trail.item()):
            cursor.leave_out(cursor.at - 1)
            return True
        first = Draft()
        getattr(first, "relations" if draft.relations else "steps" if draft.steps else "properties").append(
            earlier.pop()
        )
        draft.alternatives += [first.finished(cursor), second.finished(cursor)]
        return True

    def _noun_phrase(self) -> bool:
        cursor, command = self._cursor, self._command
        aside = cursor.find("filler", "hedge", "sure", "viewing", "rephrase")
        is_article = cursor.find(*DETERMINERS, "everything", "pronoun")
        if aside and aside[0] > (is_article or (0,))[0] - (
            not cursor.starts_phrase(aside[0]) and not self._expects_object
        ):
            if not (cursor.lattice.scene_reach[cursor.at] >= aside[0] and not cursor.find("label")):
                return False
        two_objects = command.kind in ("give", "choose", "mean") and not self._has_object
        shortened = command.kind == "give" and two_objects and cursor.instead("recipient without article", 1)
        mark = cursor.mark()
        naming = command.kind == "name" and not self._has_object
        draft = read_nominal(cursor, labels=not (shortened or naming))
        if draft is None:
            return False
        if two_objects and self._is_recipient(draft):
            command.roles.append(("recipient", draft))
            return True
        if draft.party and (self._has_object or not self._expects_object):
            return True  # "Pak de mok voor mij", "you want the left one"
        if (
            draft.is_empty
            and not draft.determiner
            and not any(g.role == "one" for g in cursor.glosses[mark[3] :])
        ):
            return True  # "It is the correct ..."
        if self._hedging:
            draft.properties = [replace(each, hedged=True) for each in draft.properties]
        self._inherit(draft)
        if self._segments[-1].denied and self._link == "comma" and self._denying and len(self._segments) > 1:
            # "Not the red one, the blue one" turns to what is wanted, and "except lamp, bread" goes on.
            self._denying = any(each.draft.named and not each.denied for each in self._segments)
        self._begin(draft)
        self._cancelled = False
        return True

    def _is_recipient(self, draft: Draft) -> bool:
        cursor = self._cursor
        follows = not cursor.pause and cursor.find(
            *DETERMINERS, "everything", "anything", "pointing", "number"
        )
        if cursor.find("relative") and cursor.later("copula"):
            return False
        if draft.party:
            return cursor.starts_phrase(cursor.at) or cursor.find("filler") is not None
        if self._command.kind != "give" or not (follows or cursor.has_noun(cursor.at)):
            return False
        return not cursor.instead("no recipient", OTHER_ROLE * 4)

    def _inherit(self, draft: Draft) -> None:
        """In "the blue mug, no, the red one", the red one is a mug."""
        replaced, self._replaced = self._replaced, None
        if replaced and not draft.pronoun and draft.determiner not in ("everything", "anything"):
            if draft.other and is_same_kind(draft, replaced):
                draft.other = False
                draft.exceptions.append(replaced.finished(self._cursor))
            if draft.head is None and replaced.head and replaced.head.term.slot == "noun":
                draft.head = replaced.head

    def _aside(self) -> bool:
        cursor = self._cursor
        sense = cursor.take("filler", "hedge", "sure", "plain", "viewing", "rephrase", "yes", "particle")
        if sense is None:
            return False
        if sense.role == "hedge":
            self._hedging = True
            if cursor.done:
                self._draft.properties = [replace(each, hedged=True) for each in self._draft.properties]
        self._draft.insisting |= sense.role == "sure"
        return True

    def _leave_out(self) -> None:
        cursor = self._cursor
        start, known = cursor.at, cursor.lattice.matches[cursor.at]
        cursor.at = max((end for end, sense in known if sense.role == "turning"), default=start + 1)
        cursor.gloss(start, cursor.at, "unknown")
        cursor.leave_out(start)

    def _finished(self) -> Utterance:
        cursor, command = self._cursor, self._command
        command.finish(has_object=self._has_object)
        if self._expects_object and self._segments[-1].denied and self._draft.is_empty:
            cursor.leave_out(cursor.at - 1)  # "The red mug except"
        if not command.kind and self._is_statement and take_topic(cursor, self._segments):
            self._forbids = False
        objects = gather(cursor, self._segments)
        if not objects and self._segments[0].draft.pronoun:
            objects = [self._segments[0].draft]
        wanted = any(each.draft.named and not each.denied for each in self._segments)
        denied = any(each.denied for each in self._segments)
        for role, phrase in command.roles:
            if role == "source" and objects:
                objects[-1].relations.append(relation(cursor, "from", phrase.finished(cursor)))
        first: Role = "destination" if command.kind == "go" and len(command.words) > 1 else "object"
        phrases = [Phrase(first, self._as_object(draft)) for draft in objects]
        phrases += [Phrase(role, phrase.finished(cursor)) for role, phrase in command.roles]
        cursor.cost += sum(
            SAYS_NOTHING * _says_nothing(each.referent) + _strangeness(each.referent) for each in phrases
        )
        cursor.cost += SAYS_NOTHING * (not (phrases or self._answer))
        guesses = [cursor.lattice.text[each.start : each.end] for each in cursor.lattice.guesses]
        retracted_only = bool(self._retracted) and not objects
        return Utterance(
            phrases=tuple(phrases),
            answer="no"
            if retracted_only and not self._cancelled
            else self._answer or ("unsure" if self._hedging and not objects else None),
            verb=command.text_of(command.words) if command.kind else "",
            is_command=command.kind not in ("", "mean", "avoid"),
            asked=command.asked,
            rest=command.text_of(command.rest),
            nickname=self._nickname,
            cancelled=self._cancelled and not wanted,
            forbids=(self._forbids and not (wanted and denied)) or (denied and not wanted),
            retracted=tuple(self._retracted),
            unplaced=(*cursor.unplaced, *guesses),
            cost=cursor.cost,
            glosses=tuple(sorted(cursor.glosses)),
        )

    def _as_object(self, draft: Draft) -> Referent:
        """To light up a room is to switch on its lights."""
        cursor = self._cursor
        said = draft.finished(cursor)
        if self._command.rest and not draft.named and said.relations:
            return said.relations[0].landmarks[0]  # "On the TV, turn the volume up."
        if self._command.kind != "light" or cursor.instead("lights the object", 1):
            return said
        lexicon = cursor.lattice.lexicon
        word = entries("nouns", lexicon.grammar.language)["light"].text
        noun = next(sense.meaning for sense in lexicon.senses(word) if sense.role == "noun")
        inside = relation(cursor, "in", said)
        return Referent(Property(noun, "type"), relations=(inside,), plural=True, text=said.text)


def _says_nothing(said: Referent) -> bool:
    return replace(said, plural=False, count=None, definite=True) == Referent()


def _strangeness(said: Referent) -> float:
    inner = (landmark for each in said.relations for landmark in each.landmarks)
    return UNKNOWN_WORD * len(said.unknown) + sum(map(_strangeness, (*inner, *said.exceptions)))
