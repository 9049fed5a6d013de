"""Puts a new phrase in the place of one of a request's own, as "no, the shelf" asks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whichone.contract import limits
from whichone.dialogue.affordances import concepts_that_are, kinds_of
from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief, phrases_of, step_with
from whichone.dialogue.gestures import aimed_at
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.steps import work_out
from whichone.lang.realiser import realise
from whichone.listener.belief import Belief
from whichone.listener.binding.phrase import Keywords
from whichone.listener.posterior import Floats
from whichone.meaning.masks import first_of, mask_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing.roles import public_role
from whichone.scene.scene import IndexedScene


def is_correction(said: Utterance) -> bool:
    """Whether the words offer one phrase in the place of another, and ask for nothing new."""
    if len(said.phrases) != 1 or said.act not in ("description", "statement") or said.forbids or said.verb:
        return False
    phrase = said.phrases[0].referent
    if phrase.exceptions:
        return bool(phrase.head or phrase.properties) and not phrase.plural
    return said.link == "corrects" or said.answer == "no"


def corrected(resolver: Resolver, earlier: Agenda, said: Agenda) -> Agenda | None:
    """A finished command once more, with the phrase that is corrected. It is to be confirmed if that could
    be either of two phrases. Steps that the correction leaves alone are not given again."""
    steps, correction = work_out(resolver, earlier), resolver.hear(said.clauses[0]).utterance
    phrases = [each for each in phrases_of(steps) if each.said.text and not each.said.party]
    if not phrases or len(list(phrases_of(steps))) != len(earlier.known):
        return None
    new = correction.phrases[0].referent
    ranks = [_rank(resolver, step_with(steps, each), each, new, said.gesture) for each in phrases]
    if new.exceptions and not max(ranks)[0]:
        return None
    old = phrases[len(ranks) - 1 - ranks[::-1].index(max(ranks))]
    without = 0 if new.plural or new.count or _is_place_for(new, old) else mask_of(old.belief.referents)
    agenda = replaced(resolver, earlier, steps, old, said, without=without)
    agenda = agenda and _from_step(resolver, agenda, steps, old)
    return replace(agenda, wordings=()) if agenda and ranks.count(max(ranks)) > 1 else agenda


def replaced(
    resolver: Resolver,
    earlier: Agenda,
    steps: Sequence[StepBelief],
    old: PhraseBelief,
    said: Agenda,
    *,
    without: int,
) -> Agenda | None:
    """The request with the phrase of `said` for `old`. None if it would no longer have the same steps."""
    is_pointing, step = said.gesture is not None, step_with(steps, old)
    answer = resolver.hear(said.clauses[0], is_pointing=is_pointing).utterance
    whole = answer.phrases[0].referent
    utterance = replace(
        step.heard.utterance, unplaced=answer.unplaced, retracted=answer.retracted, rest=answer.rest
    )
    option = resolver.option(_in_place_of(resolver, whole, old), is_pointing=is_pointing)
    without |= mask_of(
        index for each in step.phrases if each.role != old.role for index in each.belief.referents
    )
    belief = resolver.identify([option], utterance, old.role, without=without, gesture=said.gesture)
    words = _without_exceptions(whole) or _noun_for(resolver, belief)
    text = _rewritten(earlier.text, step, old, words, has_preposition=_is_place_for(whole, old))
    if text is None:
        return None
    # A later pronoun may have stood for the old phrase.
    pronouns = {each.place for each in phrases_of(steps) if each.place > old.place and _stands_for(each, old)}
    known = {place: each for place, each in earlier.known.items() if place not in pronouns} | {
        old.place: belief
    }
    agenda = replace(earlier, text=text, clauses=resolver.agenda(text).clauses, known=known, wordings=None)
    return agenda if _shape(work_out(resolver, agenda)) == _shape(steps) else None


def _rank(
    resolver: Resolver, step: StepBelief, old: PhraseBelief, new: Referent, gesture: Floats | None
) -> tuple[bool, ...]:
    """How well the new phrase takes an old one's place, the weightiest reason first."""
    scene, objects = resolver.scene, mask_of(old.belief.referents)
    option = resolver.option(_in_place_of(resolver, new, old), is_pointing=gesture is not None)
    fitting = option.fit.possible & ~objects & (scene.everything if gesture is None else aimed_at(gesture))
    fitting = fitting or (objects & option.fit.possible if new.count else 0)
    is_same_noun = (
        fitting and objects and kinds_of(scene, first_of(fitting)) == kinds_of(scene, first_of(objects))
    )
    return (
        any(resolver.option(each).fit.possible & objects for each in new.exceptions),
        _is_place_for(new, old),
        bool(fitting) and option.settled.is_literal,
        not old.said.pronoun or step.span[0] == 0,
        bool(is_same_noun),
        _suits(scene, old, fitting),
    )


def _suits(scene: IndexedScene, old: PhraseBelief, objects: int) -> bool:
    """Whether some objects are of a kind with those of an old phrase, or of a kind that its role calls
    for."""
    if not objects:
        return False
    kinds = kinds_of(scene, first_of(objects))
    if old.belief.referents and not kinds.isdisjoint(kinds_of(scene, old.belief.referents[0])):
        return True
    is_receptacle, is_being = (
        not kinds.isdisjoint(concepts_that_are("receptacle")),
        bool(objects & scene.sexes.living),
    )
    if old.role in ("destination", "source"):
        return is_receptacle
    if old.role == "object":
        return not (is_receptacle or is_being)
    return is_being or old.role != "recipient"


def _in_place_of(resolver: Resolver, new: Referent, old: PhraseBelief) -> Referent:
    """The new phrase without its preposition, and with the old one's noun if it has none."""
    if _is_place_for(new, old):
        new = new.relations[0].landmarks[0]
        if new.pronoun == "it":  # "No, under it" changes only the preposition.
            return Referent(antecedents=tuple(old.belief.referents))
    has_noun = new.head or new.labels or new.unknown or new.pronoun or isinstance(new, Keywords)
    return new if has_noun else replace(new, head=old.said.head or _noun_of(resolver, old))


def _noun_of(resolver: Resolver, old: PhraseBelief) -> Property | None:
    """The noun of what a pronoun stands for."""
    return (
        resolver.scene.read(old.belief.referents[0])[0] if old.belief.referents and old.said.pronoun else None
    )


def _noun_for(resolver: Resolver, belief: Belief) -> str:
    """Words for an object that was only pointed at."""
    scene = resolver.scene
    nouns = (Referent(scene.read(index)[0]) for index in belief.best_first(belief.contenders))
    return next((realise(each, scene.setting.grammar) for each in nouns), "")


def is_bare_place(said: Referent) -> bool:
    """Whether a phrase is just a preposition with its landmark: "on the shelf"."""
    return (
        len(said.relations) == 1
        and said == Referent(relations=said.relations)
        and not said.relations[0].negated
    )


def _is_place_for(new: Referent, old: PhraseBelief) -> bool:
    return old.role != "object" and is_bare_place(new)


def _without_exceptions(said: Referent) -> str:
    """The "the shelf" of "not the box, the shelf"."""
    words = said.text
    for each in said.exceptions:
        before, _, after = words.rpartition(each.text) if each.text else ("", "", words)
        words = after.strip(" ,.") or before.rpartition(",")[0] or words
    return words


def _rewritten(
    text: str, step: StepBelief, old: PhraseBelief, words: str, *, has_preposition: bool
) -> str | None:
    """The text with new words for a phrase, and for its preposition if they come with one."""
    pattern = re.compile(rf"(?<!\w){re.escape(old.said.text)}(?!\w)")
    found = list(pattern.finditer(text, *step.span)) if old.said.text else []
    if not (found and words):
        return None
    start, end = found[0 if old.role == "object" else -1].span()
    before = [each for each in step.heard.utterance.glosses if each.end <= start]
    if has_preposition and before and public_role(before[-1].role) == "relation":
        start = before[-1].start
    rewritten = text[:start] + words + text[end:]
    return rewritten if len(rewritten) <= limits.TEXT_LENGTH else None


def _stands_for(later: PhraseBelief, old: PhraseBelief) -> bool:
    return bool(later.said.pronoun) and not set(later.belief.referents).isdisjoint(old.belief.referents)


def _shape(steps: Sequence[StepBelief]) -> list[object]:
    return [
        (
            step.heard.utterance.act,
            step.heard.utterance.verb,
            step.condition,
            [each.role for each in step.phrases],
        )
        for step in steps
    ]


def _from_step(
    resolver: Resolver, agenda: Agenda, steps: Sequence[StepBelief], old: PhraseBelief
) -> Agenda | None:
    """Just the corrected step, and those right after it that speak of its phrase again."""
    first = last = next(at for at, step in enumerate(steps) if step is step_with(steps, old))
    while last + 1 < len(steps) and any(_stands_for(each, old) for each in steps[last + 1].phrases):
        last += 1
    if last - first + 1 == len(steps):
        return agenda
    kept = work_out(resolver, agenda)[first : last + 1]
    opening = (each.start for each in kept[0].heard.utterance.glosses if public_role(each.role) != "filler")
    text, offset = (
        agenda.text[max(next(opening, 0), kept[0].span[0]) : kept[-1].span[1]],
        kept[0].phrases[0].place,
    )
    places = {each.place for each in phrases_of(kept)}
    known: dict[int, Belief] = {
        place - offset: each for place, each in agenda.known.items() if place in places
    }
    shorter = replace(resolver.agenda(text), known=known, condition=agenda.condition)
    return shorter if _shape(work_out(resolver, shorter)) == _shape(kept) else None
