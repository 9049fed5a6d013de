"""Finds the phrase that a pointing gesture goes with."""

from dataclasses import replace
from math import log

from whichone.dialogue.resolver import Resolver
from whichone.listener.heard import Heard, PhraseReading
from whichone.listener.posterior import Floats
from whichone.meaning.masks import mask_where
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import RolePhrase

ON_TARGET = log(0.02)
"""A gesture may be meant for an object whose log weight is at most this far below the best."""


def aimed_at(gesture: Floats) -> int:
    """The objects that a gesture may be meant for."""
    return mask_where(gesture >= gesture.max() + ON_TARGET)


def with_pointed_object(resolver: Resolver, heard: Heard) -> Heard:
    """A gesture with a text that names nothing, such as "open", supplies the object."""
    if heard.phrases or heard.utterance.answer or heard.utterance.cancelled:
        return heard
    said = Referent(pronoun="that")
    utterance = replace(heard.utterance, phrases=(RolePhrase("object", said),))
    return replace(heard, utterance=utterance, phrases=[[resolver.option(said, is_pointing=True)]])


def pointed_phrase(heard: Heard, gesture: Floats | None, *, is_last: bool) -> int | None:
    """The number of the step's phrase that the gesture goes with. None leaves it to a later step."""
    if gesture is None or not heard.phrases:
        return None
    targets = aimed_at(gesture)
    claims = [_claim(options[0], targets) for options in heard.phrases]
    best = max(claims)
    return claims.index(best) if is_last or all(best[:2]) else None


def _claim(option: PhraseReading, targets: int) -> tuple[bool, ...]:
    """Whether the phrase can be what is pointed at, needs the gesture, has a noun, and is "that"."""
    said, fitting = option.settled.said, option.fit.possible
    is_deictic = said.pronoun == "that"
    needs_gesture = is_deictic or fitting.bit_count() != 1 or bool(said.exceptions)
    fits = is_deictic or said.pronoun == "it" or bool(said.exceptions or fitting & targets)
    return fits, needs_gesture, bool(said.head), is_deictic
