"""Tells whether a parse has left out words that may say which object is meant."""

from whichone.listener.heard import Heard, PhraseReading
from whichone.listener.unchecked import Restriction, gravest
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene


def has_gaps(scene: IndexedScene, parsed: Heard) -> bool:
    """Whether it is worth reading the clause by its words alone as well."""
    utterance, phrases = parsed.utterance, [options[0] for options in parsed.phrases]
    if utterance.cancelled or (utterance.forbids and utterance.act == "command") or not utterance.glosses:
        return False
    if utterance.unplaced or utterance.forbids or not (phrases or utterance.answer):
        return True
    if utterance.act == "statement" and any(each.fit.possible.bit_count() != 1 for each in phrases):
        return True
    lacks_role = not all(each.fit.possible for each in phrases[1:])
    return lacks_role or any(_has_gap(scene, each) for each in phrases[:1])


def _has_gap(scene: IndexedScene, option: PhraseReading) -> bool:
    phrase, said = option.settled, option.settled.said
    is_unread = phrase.unknown or (phrase.guessed and said.unknown)
    if is_unread or gravest(scene, phrase) > Restriction.LOOK or _may_be_paraphrase(scene, said):
        return True
    wanted = 1 if scene.quantities else said.count or 1
    return option.fit.possible.bit_count() < wanted and not _names_another_thing(scene, said)


def _may_be_paraphrase(scene: IndexedScene, said: Referent) -> bool:
    """Whether it may rest on one word of prose, which a parse takes for a fact: "the one with a spy"."""
    is_bare = not (said.head or said.plural or said.selector or said.properties)
    return scene.words.has_prose and is_bare and bool(said.relations or said.exceptions)


def _names_another_thing(scene: IndexedScene, said: Referent) -> bool:
    """Whether the noun is of something that the scene lacks. "The lid" is not the pot that has one, though
    "the ticket costs $40" may be about a bus."""
    if scene.words.has_prose or any(each.term.quantities for each in said.properties):
        return False
    return bool(said.head and said.head.term.word.concept and not scene.fit(said.head).possible)
