"""What the text around a reference tells about its place in the sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from whichone.lang.wordlists import word_classes
from whichone.narration.template import Agreement, Reference, Template

_TOKEN = re.compile(r"[^\W_]+(?:['\u2019-][^\W_]+)*|[^\s\w]|\n")
_SENTENCE_START = re.compile(
    r"""(?:^[\s>*#-]*|[.!?]["'\u201d\u2019)*]*\s+|\n[\s>*#-]*|[,:]\s+(?=["\u201c]))["'\u201c\u2018(*]*\Z"""
)
# Enough of the text so far to see whether a sentence starts.
_LOOK_BACK = 12
_STOPS = frozenset(".!?;:\n\u2014")
_QUOTES = frozenset("\"'\u201c\u2018(*>#-")


@dataclass(frozen=True, slots=True)
class SentencePlace:
    is_subject: bool
    subject: tuple[int, ...]
    """That of its clause, where an earlier slot is the subject."""
    after_preposition: bool


def starts_sentence(text_before: str) -> bool:
    return bool(_SENTENCE_START.search(text_before, max(0, len(text_before) - _LOOK_BACK)))


def places(template: Template, language: str) -> Iterator[SentencePlace]:
    """One for each slot."""
    roles = word_classes(f"{language}/clauses")
    texts = [_TOKEN.findall(text.lower()) for text in template.texts]
    subject: tuple[int, ...] = ()
    was_subject = False
    for at, slot in enumerate(template.slots):
        before = [token for token in texts[at] if token not in _QUOTES]
        if any(token in _STOPS or roles.get(token) in ("opens", "joins") for token in before):
            # "He falls and hurts himself" goes on about the same subject.
            subject = subject if roles.get(before[0]) == "joins" and _STOPS.isdisjoint(before) else ()
        is_subject = isinstance(slot, Reference) and slot.form != "possessive"
        if isinstance(slot, Reference) and slot.form in (None, "full"):
            is_listed = at > 0 and len(before) == 1 and (before == [","] or roles.get(before[0]) == "joins")
            is_subject = (
                _has_own_verb(template, at, subject)
                or (is_listed and was_subject)
                or _starts_clause(before if at else [".", *before], texts[at + 1], roles)
            )
        elif isinstance(slot, Reference):
            is_subject = slot.form == "subject"
        yield SentencePlace(is_subject, subject, bool(before) and roles.get(before[-1]) == "preposition")
        subject = slot.objects if is_subject else subject
        was_subject = is_subject


def _has_own_verb(template: Template, at: int, subject: tuple[int, ...]) -> bool:
    """Whether a word that agrees with the slot follows it, or stands right before it as in a question."""

    def agrees(other: int, between: int) -> bool:
        slot = template.slots[other] if 0 <= other < len(template.slots) else None
        is_adjacent = not template.texts[between].strip()
        return isinstance(slot, Agreement) and slot.objects == template.slots[at].objects and is_adjacent

    return agrees(at + 1, at + 1) or (agrees(at - 1, at) and not subject)


def _starts_clause(before: list[str], after: list[str], roles: dict[str, str]) -> bool:
    if not before:
        return False
    role = roles.get(before[-1])
    if before[-1] in _STOPS or role == "adverb":
        return True
    if len(before) > 1 and roles.get(before[-2]) == "inverts":
        return role != "preposition"
    # After "and" or "after", only a verb to come shows that this is no further object.
    verb_follows = (
        bool(after) and after[0].isalpha() and roles.get(after[0]) not in ("preposition", "joins", "particle")
    )
    return verb_follows and (before[-1] == "," or role in ("opens", "joins"))
