"""Checks the promise where the meaning of the words does not settle it, by hearing the phrase."""

from collections.abc import Sequence

from whichone.contract import limits, work
from whichone.lang.realiser import realise_parts
from whichone.listener import priors
from whichone.meaning.masks import mask_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


def comes_back(scene: IndexedScene, parts: Sequence[Referent], targets: int) -> bool:
    """Whether the listener resolves phrases that single the targets out to just those.

    It asks about an object that is probably not there. And the words may be read in another way: in "Anna's
    coin and the cat" both may be hers, and "the two coins" may be one stack or two."""
    if not priors.is_there(scene, targets):
        return False
    may_be_miscounted = scene.quantities and (len(parts) > 1 or parts[0].count or parts[0].selector)
    if not (may_be_miscounted or _may_run_together(parts) or any(map(_may_be_misread, parts))):
        return True
    text = realise_parts(parts, scene.setting.grammar)
    with work.if_affordable():
        return len(text) > limits.TEXT_LENGTH or _meant_by(scene, text) == targets
    return False


def clearest_order(scene: IndexedScene, parts: Sequence[Referent], targets: int) -> list[int] | None:
    """The places of the parts in an order that comes back: their own, or else with the plainest first."""
    own = list(range(len(parts)))
    if comes_back(scene, parts, targets):
        return own
    others = (sorted(own, key=lambda at: _words_after_noun(parts[at])), own[::-1])
    back = (each for each in others if each != own and comes_back(scene, [parts[at] for at in each], targets))
    return next(back, None)


def _may_run_together(parts: Sequence[Referent]) -> bool:
    return len(parts) > 1 and any(
        _words_after_noun(each) or not each.head or each.head.term.slot == "name" for each in parts
    )


def _may_be_misread(said: Referent) -> bool:
    """Whether it has an owner without a name ("the woman's"), or an address or the like beside a place."""
    terms = [each.term for each in said.properties]
    return any(
        (term.owner == "other" and not term.word.coined) or (term.field and said.selector) for term in terms
    )


def _words_after_noun(said: Referent) -> int:
    later = (
        each.negated or each.term.slot != "modifier" or bool(each.term.word.follows_noun)
        for each in said.properties
    )
    return sum(later) + len(said.relations) + len(said.selector)


def _meant_by(scene: IndexedScene, text: str) -> int:
    """The objects that the listener takes a text for, if it resolves each phrase as an object."""
    # Imported here, as most descriptions need no listener.
    from whichone.listener.context import Context
    from whichone.listener.identification import identify
    from whichone.listener.readings import hear

    speaker = scene.setting.grammar.speaker
    heard = hear(scene, text, speaker)
    context = Context(scene.everything, speaker, utterance=heard.utterance)
    beliefs = [identify(scene, options, context) for options in heard.phrases]
    is_resolved = all(each.outcome == "resolved" for each in beliefs)
    are_objects = all(role == "object" for role, _ in heard.utterance.phrases) and not heard.utterance.forbids
    return (
        mask_of(index for each in beliefs for index in each.referents) if is_resolved and are_objects else 0
    )
