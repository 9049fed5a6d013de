"""Chooses among the readings of a text by how well they fit the scene."""

from collections.abc import Container
from dataclasses import replace

from whichone.grounding.denotation import denote
from whichone.listener.binding.phrase import Antecedents, no_antecedents
from whichone.listener.by_words import WordReading
from whichone.listener.confusions import near_misses
from whichone.listener.gaps import has_gaps
from whichone.listener.graded.parts import split
from whichone.listener.heard import Heard, PhraseReading, option_for
from whichone.listener.unchecked import Restriction, gravest
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Party, Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing.cursor import Persons
from whichone.parsing.parser import Readings
from whichone.scene.scene import IndexedScene

# What a phrase adds to its reading's cost, on the scale of the parser's.
NOT_UNIQUE = 0.25
ONLY_BY_DEGREES = 0.45
STRETCHED = 0.5
UNVERIFIED = 1.0
DOUBTFUL = 2.5
FITS_NOTHING = 3.5
MOST_RIVALS = 4


def persons(scene: IndexedScene, speaker: Party) -> Persons:
    if not scene.has_agent:
        return Persons()
    return Persons(speaker, "agent" if speaker == "viewer" else "viewer")


def hear(
    scene: IndexedScene,
    text: str,
    speaker: Party,
    antecedents: Antecedents = no_antecedents,
    known_words: Container[str] = (),
) -> Heard:
    """The best reading of a text's first clause. `known_words` are the pair's own, which are no typos."""
    readings = Readings.of(text, scene.lexicon, persons(scene, speaker), known_words)
    return choose_reading(scene, readings, antecedents)


def choose_reading(
    scene: IndexedScene, readings: Readings, antecedents: Antecedents = no_antecedents
) -> Heard:
    """The reading of one clause that fits the scene best."""
    options: dict[Referent, tuple[PhraseReading, float]] = {}

    def weighed(utterance: Utterance) -> Heard:
        utterance = _without_absent_parties(scene, utterance)
        for _, said in utterance.phrases:
            if said not in options:
                option = option_for(scene, said, antecedents)
                options[said] = option, _misfit(scene, option)
        found = [options[said] for _, said in utterance.phrases]
        # A list needs each of its phrases to fit better than one phrase with two landmarks does.
        listed = 2 if sum(role == "object" for role, _ in utterance.phrases) > 1 else 1
        cost = utterance.cost + listed * sum(misfit for _, misfit in found)
        cost += FITS_NOTHING * _has_two_roles(utterance, [each for each, _ in found])
        phrases = [[each._replace(cost=utterance.cost, choices=utterance.choices)] for each, _ in found]
        return Heard(readings.text, utterance, phrases, cost)

    plainest = weighed(readings.plainest)
    first = plainest.utterance
    by_words = WordReading(scene, plainest, readings.span) if has_gaps(scene, plainest) else None
    if (
        by_words
        and by_words.is_decisive
        and (first.unplaced or first.forbids or plainest.cost >= FITS_NOTHING)
    ):
        return by_words.heard  # A long sentence does not pay for more parses.
    if not (plainest.cost or by_words):
        return plainest
    best, *others = sorted(map(weighed, readings.ranked()), key=lambda each: each.cost)
    if by_words and has_gaps(scene, best) and by_words.beats(best):
        return by_words.heard
    roles = [role for role, _ in best.utterance.phrases]
    for other in others[: MOST_RIVALS - 1]:
        if [role for role, _ in other.utterance.phrases] == roles:
            for chosen, rival in zip(best.phrases, other.phrases, strict=True):
                chosen += [each for each in rival if all(each.settled is not one.settled for one in chosen)]
    return best


def _has_two_roles(utterance: Utterance, options: list[PhraseReading]) -> bool:
    """Whether the object can only be its own recipient, as in one reading of "bring Milo the beagle"."""
    fits = {role: each.fit.possible for (role, _), each in zip(utterance.phrases, options, strict=True)}
    recipient = fits.get("recipient", 0)
    return recipient.bit_count() == 1 and fits.get("object") == recipient


def _without_absent_parties(scene: IndexedScene, utterance: Utterance) -> Utterance:
    """Moves the "me" of "give me the mug" into the rest, unless the speaker is an object."""
    absent = [
        each for each in utterance.phrases if each.referent.party and each.referent.party not in scene.parties
    ]
    if not absent or len(absent) == len(utterance.phrases):
        return utterance
    rest = " ".join(filter(None, [*(said.text for _, said in absent), utterance.rest]))
    return replace(
        utterance, phrases=tuple(each for each in utterance.phrases if each not in absent), rest=rest
    )


def literal_fit(scene: IndexedScene, text: str) -> Fit | None:
    """What our own phrase fits as a listener hears it. None unless each word is taken as it stands."""
    heard = hear(scene, text, scene.setting.grammar.speaker)
    if len(heard.phrases) != 1 or heard.utterance.unplaced or heard.utterance.forbids or heard.utterance.verb:
        return None
    option = heard.phrases[0][0]
    return option.fit if option.settled.is_literal else None


def _misfit(scene: IndexedScene, option: PhraseReading) -> float:
    settled, (certain, possible) = option.settled, option.fit
    said = settled.referent
    is_doubtful = settled.said.unknown or settled.guessed or gravest(scene, settled) == Restriction.IDENTITY
    cost = UNVERIFIED * len(settled.unverified) + STRETCHED * settled.is_loose + DOUBTFUL * bool(is_doubtful)
    if not possible:
        plain, parts = split(scene, said, scene.everything)
        if parts and denote(scene, plain).possible:
            return cost + ONLY_BY_DEGREES
        nearly = near_misses(scene, said.head) if said.head else 0
        return cost + (
            STRETCHED if denote(scene, replace(plain, head=None), within=nearly).possible else FITS_NOTHING
        )
    is_decided = certain == possible and (said.plural or not said.definite or possible.bit_count() == 1)
    return cost + (0 if is_decided else NOT_UNIQUE)
