"""What "it", "him" and "them" stand for."""

from collections.abc import Iterator, Sequence

from whichone.contract.dialogue import Mention
from whichone.dialogue.affordances import able_to_be, concepts_that_are
from whichone.meaning.masks import indices_of, mask_of
from whichone.meaning.tree import Pronoun
from whichone.meaning.utterance import Preference
from whichone.scene.scene import IndexedScene

# For each pronoun, the objects that it can stand for, and then those that it can for want of any.
_AGREES: dict[str, tuple[tuple[str, ...], ...]] = {
    "it": (("it",),),
    "that": (("it", "he", "she", "person"),),
    "he": (("he", "person"), ("creature",)),
    "she": (("she", "person"), ("creature",)),
    "he or it": (("he", "person"), ("it",)),
}
PLURAL_PRONOUNS = ("they", "she or they")


def grouped(mentions: Sequence[Mention]) -> Iterator[Sequence[Mention]]:
    """The mentions of each reference, the latest first. "The coins" leaves the same words for each coin."""
    end = len(mentions)
    for at in reversed(range(end)):
        before, mention = mentions[at - 1], mentions[at]
        is_one_phrase = before.text == mention.text and before.object != mention.object
        if not (at and (is_one_phrase if mention.joined is None else mention.joined)):
            yield mentions[at:end]
            end = at


def objects_of(scene: IndexedScene, mentions: Sequence[Mention]) -> list[int]:
    """The objects of some mentions that are still in the scene, each once."""
    known = scene.index_by_id
    return list(dict.fromkeys(known[each.object] for each in mentions if each.object in known))


def references(scene: IndexedScene, mentions: Sequence[Mention]) -> list[list[int]]:
    """The objects of each reference, the latest first. Those that have left the scene are passed over."""
    return [objects for each in grouped(mentions) if (objects := objects_of(scene, each))]


def antecedents(scene: IndexedScene, mentions: Sequence[Mention], pronoun: Pronoun) -> list[int]:
    """The objects of the latest mention that agrees with a pronoun."""
    return agreeing(scene, references(scene, mentions), pronoun)


def agreeing(scene: IndexedScene, earlier: Sequence[list[int]], pronoun: Pronoun) -> list[int]:
    """The objects of the first reference that agrees: several for "them", and for "it" after a list."""
    if pronoun in PLURAL_PRONOUNS:
        she = scene.sexes.of("female").certain if pronoun == "she or they" else 0
        several = (
            each for each in earlier if len(each) > 1 or is_plural(scene, each[0]) or she >> each[0] & 1
        )
        return next(several, None) or next(
            (each for each in earlier if scene.sexes.pronoun(each[0]) == "person"), []
        )
    for kinds in _AGREES.get(pronoun, ()):
        for objects in earlier:
            if found := [index for index in objects if _is_among(scene, index, kinds)]:
                return found
    return []


def being_or_thing(
    scene: IndexedScene, latest: list[int], agreed: list[int], prefers: Preference | None
) -> list[int]:
    """What "it" may be where agreement passes over the latest reference, as it does a male goblin.

    The verb decides between a being and a thing: one kills the one and drops the other. Only under
    such a verb as "kill" is a human ever "it"."""
    if not latest or not set(latest).isdisjoint(agreed):
        return agreed
    both, living = mask_of([*latest, *agreed]), scene.sexes.living
    if prefers and prefers.state in concepts_that_are("of beings"):
        return indices_of(both & living or both)
    humans = mask_of(latest) & scene.sexes.people & ~scene.of_kind("creature")
    both &= ~humans
    return indices_of((both & ~living or both) if prefers else both)


def _is_among(scene: IndexedScene, index: int, kinds: tuple[str, ...]) -> bool:
    own = scene.sexes.pronoun(index)
    return own in kinds or (own == "it" and "creature" in kinds and bool(scene.sexes.living >> index & 1))


def is_plural(scene: IndexedScene, index: int) -> bool:
    """Whether one object is spoken of as several, as scissors and a stack of coins are."""
    word = scene.read(index)[0].term.word
    return scene.setting.grammar.is_plural(word) or scene.quantities.get(index, 1) > 1


def among_roles(
    scene: IndexedScene, latest: list[int], beside: int, earlier: int, prefers: Preference | None
) -> list[int]:
    """What "it" may be after a command with several roles. `latest` is the command's object, `beside` are its
    other roles and `earlier` those of the steps before it.

    After "put the cake in the oven", one eats the cake and turns on the oven."""
    own = mask_of(latest)
    if prefers is None or not prefers.state or prefers.holding:
        beings = 0 if prefers else beside & scene.sexes.living & ~own
        return indices_of(
            own | mask_of(index for index in indices_of(beings) if scene.sexes.pronoun(index) == "it")
        )
    able = able_to_be(scene, prefers.state)
    return indices_of(beside & able if beside & able and not own & able else own | (beside | earlier) & able)
