"""The noun phrases of one step while they are read."""

from dataclasses import dataclass

from whichone.lang.roles import Role
from whichone.meaning.tree import Referent
from whichone.parsing.clauses.segments import Link, Segment, gather
from whichone.parsing.cursor import Cursor
from whichone.parsing.draft import Draft
from whichone.parsing.postmodifiers import Trail


@dataclass(slots=True)
class Slot:
    """What the words so far say of the next noun phrase."""

    link: Link = "sentence"
    denied: bool = False
    is_due: bool = False
    """A verb or an "except" needs it."""
    sets_scene: bool = False
    hedged: bool = False
    replaces: Draft | None = None
    """The phrase that it corrects."""


class PhraseList:
    def __init__(self, cursor: Cursor) -> None:
        self.cursor = cursor
        self.segments = [Segment(Draft())]
        self.trail = Trail(cursor, self.draft)
        """Reads what follows the last phrase."""
        self.next = Slot()
        self.retracted: list[Referent] = []
        self._earlier = 0
        """How many segments came before the last verb."""

    @property
    def segment(self) -> Segment:
        return self.segments[-1]

    @property
    def draft(self) -> Draft:
        return self.segments[-1].draft

    @property
    def has_object(self) -> bool:
        """Whether the last verb has had a noun phrase."""
        return any(each.draft.named for each in self.segments[self._earlier :])

    @property
    def has_content(self) -> bool:
        return any(each.draft.named for each in self.segments) or self.draft.describes

    @property
    def wanted(self) -> list[Segment]:
        """The noun phrases that are not denied."""
        return [each for each in self.segments if each.draft.named and not each.denied]

    def add(self, draft: Draft) -> None:
        """Fills the slot. What follows is said of this phrase."""
        slot = self.next
        self.segments.append(
            Segment(draft, slot.link, slot.sets_scene, denied=slot.denied, is_commanded=slot.is_due)
        )
        self.trail = Trail(self.cursor, draft)
        self.next = Slot("none", slot.denied, hedged=slot.hedged)

    def expect(self, slot: Slot) -> None:
        """Closes the last phrase, so that nothing that follows is said of it."""
        self.next = Slot(denied=slot.denied)
        self.add(Draft())
        self.next = slot

    def begin_verb(self, slot: Slot) -> None:
        """Starts on the object of another verb."""
        self._earlier = len(self.segments)
        self.trail.predicative = self.trail.relative = False
        if slot.denied or self.segment.denied:
            self.expect(slot)
        self.next = slot

    def begin_sentence(self) -> None:
        """Starts a sentence without a verb. A list of exceptions goes on: "But the hammer. And the saw"."""
        slot = self.next
        if not self.has_content or (slot.denied and (slot.is_due or self.cursor.find(Role.AND, Role.OR))):
            return
        self.trail.predicative = self.trail.relative = False
        self.next = Slot(replaces=slot.replaces)
        if self.segment.denied:
            self.expect(self.next)

    def deny_last(self) -> None:
        """Denies the last phrase that is not denied yet."""
        said = [each for each in self.segments if not (each.denied or each.draft.is_empty)]
        if said:
            said[-1].denied = True

    def retract(self, *, firmly: bool = True, whole: bool = False) -> Draft | None:
        """Drops the last item of the list, or the whole list, and gives the last phrase that it dropped."""
        items = (at for at, each in enumerate(self.segments) if each.link == "and" and not each.denied)
        first = 0 if whole else max(items, default=0)
        dropped = gather(self.cursor, self.segments[first:])
        self.segments = self.segments[:first] or [Segment(Draft())]
        self.trail = Trail(self.cursor, self.draft)
        self.next = Slot("and" if first else "sentence")
        self._earlier = min(self._earlier, first)
        lattice = self.cursor.lattice
        self.retracted += [each.finished(lattice) for each in dropped if firmly and not each.exceptions]
        return dropped[-1] if dropped else None
