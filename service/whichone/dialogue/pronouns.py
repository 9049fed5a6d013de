"""What "it", "him" and "them" stand for: the latest mention that agrees."""

from collections.abc import Sequence

from whichone.contract.dialogue import Mention
from whichone.meaning.tree import Pronoun
from whichone.scene.scene import IndexedScene

# For each pronoun, the objects that it can stand for, and then those that it can for want of any.
_AGREES: dict[str, tuple[tuple[str, ...], ...]] = {
    "it": (("it",),),
    "that": (("it", "he", "she", "person"),),
    "he": (("he", "person"), ("creature",)),
    "she": (("she", "person"), ("creature",)),
    "he or it": (("he", "person"), ("it",)),
}


def references(scene: IndexedScene, mentions: Sequence[Mention]) -> list[list[int]]:
    """The objects of each reference, the latest first. Those that have left the scene are passed over."""
    known = scene.index_by_id
    found: list[list[int]] = []
    for before, mention in zip([None, *mentions], mentions, strict=False):
        if not (before and (mention.joined or (mention.joined is None and _is_one_phrase(before, mention)))):
            found.append([])
        if mention.object in known and known[mention.object] not in found[-1]:
            found[-1].append(known[mention.object])
    return [each for each in reversed(found) if each]


def _is_one_phrase(before: Mention, mention: Mention) -> bool:
    """ "The coins" leaves the same words for each coin."""
    return before.text == mention.text and before.object != mention.object


def antecedents(scene: IndexedScene, mentions: Sequence[Mention], pronoun: Pronoun) -> list[int]:
    """Several for "them", and for a singular pronoun where a list had several that agree."""
    earlier = references(scene, mentions)
    if pronoun in ("they", "she or they"):
        she = scene.sexes.of("female").certain if pronoun == "she or they" else 0
        several = (
            each for each in earlier if len(each) > 1 or is_plural(scene, each[0]) or she >> each[0] & 1
        )
        return next(several, None) or next(
            (each for each in earlier if scene.sexes.pronoun(each[0]) == "person"), []
        )
    for kinds in _AGREES.get(pronoun, ()):
        for objects in earlier:
            if agreeing := [index for index in objects if _is_among(scene, index, kinds)]:
                return agreeing
    return []


def _is_among(scene: IndexedScene, index: int, kinds: tuple[str, ...]) -> bool:
    own = scene.sexes.pronoun(index)
    return own in kinds or (own == "it" and "creature" in kinds and bool(scene.sexes.living >> index & 1))


def is_plural(scene: IndexedScene, index: int) -> bool:
    word = scene.read(index)[0].term.word
    return scene.setting.grammar.is_plural(word) or scene.quantities.get(index, 1) > 1
