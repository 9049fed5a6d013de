"""All that has been read of a text so far."""

from whichone.lang.roles import Role
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Answer
from whichone.parsing.clauses.command import Command
from whichone.parsing.clauses.segments import Link, Segment, gather
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.postmodifiers import Trail
from whichone.parsing.tokens import COMMA, STOP


class Discourse:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.command = Command(cursor)
        self.segments = [Segment(Draft())]
        self.trail = Trail(cursor, self.draft)
        self.answer: Answer | None = None
        self.nickname = ""
        self.retracted: list[Referent] = []
        self.cancelled = False
        self.forbids = False
        self.hedging = False
        self.is_statement = False
        # What is known of the next noun phrase.
        self.link: Link = "sentence"
        self.is_due = False
        """A verb or an "except" still needs it."""
        self.denying = False
        self.sets_scene = False
        self.replaced: Draft | None = None
        """The phrase that it corrects."""

    @property
    def segment(self) -> Segment:
        return self.segments[-1]

    @property
    def draft(self) -> Draft:
        return self.segments[-1].draft

    @property
    def has_object(self) -> bool:
        return any(each.draft.named for each in self.segments)

    @property
    def has_content(self) -> bool:
        return self.has_object or self.draft.describes

    @property
    def _has_denied_verb(self) -> bool:
        """Whether a denial's clause ends without a phrase, so that it is about what came before."""
        if not (self.segment.denied and self.draft.is_empty and self.has_object):
            return False
        last = self.cursor.glosses[-1].role
        return last == Role.VERB or (last != Role.EXCEPTION and self.cursor.spot(Role.VERB) is not None)

    def deny_last(self) -> None:
        """Of the phrases not yet denied. In "the mug and not the cup is wrong", that is the mug."""
        wanted = [each for each in self.segments if not (each.denied or each.draft.is_empty)]
        if wanted:
            wanted[-1].denied = True

    def begin(self, draft: Draft) -> None:
        """What follows is said of this phrase."""
        self.segments.append(Segment(draft, self.link, self.sets_scene, denied=self.denying))
        self.trail = Trail(self.cursor, draft)
        self.link, self.sets_scene, self.is_due = "none", False, False

    def begin_denial(self) -> None:
        """What follows is ruled out. If nothing does, it is what came before."""
        self.denying, self.link = True, "sentence"
        self.begin(Draft())
        self.is_due = True

    def pass_punctuation(self) -> None:
        pause = self.cursor.pause
        if pause and self._has_denied_verb:  # "The red one I don't want, give me the blue one."
            self.deny_last()
            self.denying = self.is_due = self.forbids = False
            self.begin(Draft())
            self.link = "sentence"
        goes_on = self.denying and (
            self.is_due or self.cursor.find(Role.AND, Role.OR)
        )  # "But the hammer. And the saw."
        if pause == STOP and self.has_content and not goes_on:
            self.denying = self.trail.predicative = self.trail.relative = False
            if self.segment.denied or self.command.roles:
                self.begin(Draft())
            self.link = "sentence"
        elif pause == COMMA and self.link == "none":
            self.link = "comma"

    def retract(self, *, firmly: bool = True) -> Draft | None:
        """Drops the last item of the list, with all that was said of it."""
        items = (at for at, each in enumerate(self.segments) if each.link == "and" and not each.denied)
        first = max(items, default=0)
        dropped = gather(self.cursor, self.segments[first:])
        self.segments = self.segments[:first] or [Segment(Draft())]
        self.trail = Trail(self.cursor, self.draft)
        self.link, self.denying = "and" if first else "sentence", False
        lattice = self.cursor.lattice
        self.retracted += [each.finished(lattice) for each in dropped if firmly and not each.exceptions]
        return dropped[-1] if dropped else None
