"""A second cue beside one that suffices, as people give in rooms: "the larger table next to the window".

Boxes say only roughly what a person sees, and a listener who misjudges one cue still has the other.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from whichone.meaning.tree import Relation, View
from whichone.speaking.cues import Cue

_BEFORE_NOUN = frozenset({"size", "height", "length", "level", "middle"})
_RELATIONS = frozenset({"on", "in", "below", "above", "with", "next to", "near"})
_AFTER_NOUN = frozenset({"closest", "corner", "centre", "alone", "facing"})
_ROUGH = _BEFORE_NOUN | _RELATIONS | _AFTER_NOUN


def is_rough(cue: Cue) -> bool:
    """Whether it is one of the plain cues that positions give, which can have or be a support."""
    return cue.kind in _ROUGH and all(step.place <= 1 for step in cue.selector)


def joined(main: Cue, supports: Iterable[Cue]) -> Iterator[tuple[Cue, ...]]:
    """The main cue with each support that fits into one phrase with it, in the order that they narrow."""
    for support in supports:
        kinds = {main.kind, support.kind}
        if _share_landmark(main, support):
            continue
        if main.kind == "facing" and isinstance(support.said, Relation):
            landmark = support.said.landmarks[0]
            yield (
                replace(
                    main, view=View(landmark=replace(landmark, definite=True, plural=not landmark.definite))
                ),
            )
        elif kinds <= _RELATIONS - {"with"} and len(kinds) == 2:
            # "On the desk and near the window".
            yield tuple(sorted((main, support), key=lambda cue: (cue.kind == "near", cue.kind == "next to")))
        elif len(kinds & _BEFORE_NOUN) == 1 and kinds & (_RELATIONS | _AFTER_NOUN):
            yield (support, main) if main.kind in _BEFORE_NOUN else (main, support)


def _share_landmark(one: Cue, other: Cue) -> bool:
    return any(a.head is b.head for a in one.landmarks() for b in other.landmarks())
