"""Searches for one distinguishing subset, among any number of properties."""

from collections.abc import Sequence

from whichone.speaker.models.contrast import Contrast


def incremental(contrast: Contrast, order: Sequence[int]) -> int:
    """Takes each property in turn that rules out a remaining distractor."""
    subset, remaining = 0, contrast.distractors
    for index in order:
        if remaining & contrast.fits[index] != remaining:
            remaining &= contrast.fits[index]
            subset |= 1 << index
    return subset


def greedy(contrast: Contrast, order: Sequence[int]) -> int:
    """Keeps taking the property that rules out most; of equals, the first in `order`."""
    subset, remaining = 0, contrast.distractors
    for _ in order:
        if not remaining:
            break
        left = [(remaining & contrast.fits[index]).bit_count() for index in order]
        best = order[left.index(min(left))]
        remaining &= contrast.fits[best]
        subset |= 1 << best
    return subset
