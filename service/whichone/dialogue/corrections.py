"""Puts a new phrase in the place of one of a request's own, as "no, the shelf" asks."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whichone.contract import limits
from whichone.dialogue.agenda import Agenda, PhraseBelief, StepBelief, phrases_of, step_with
from whichone.dialogue.concepts import concepts_that_are
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.steps import work_out
from whichone.lang.roles import Role
from whichone.listener.belief import Belief
from whichone.meaning.masks import first_of, mask_of
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance


def is_correction(said: Utterance) -> bool:
    """Whether the words offer one phrase in the place of another, and ask for nothing new."""
    if len(said.phrases) != 1 or said.act not in ("description", "statement") or said.forbids or said.verb:
        return False
    phrase = said.phrases[0].referent
    return said.link == "corrects" or said.answer == "no" or bool(phrase.exceptions and not phrase.plural)


def corrected(resolver: Resolver, earlier: Agenda, said: Agenda) -> Agenda | None:
    """A finished command once more, with the phrase that is corrected. It is to be confirmed if that could
    be either of two phrases. Steps that the correction leaves alone are not given again."""
    steps, correction = work_out(resolver, earlier), resolver.hear(said.clauses[0]).utterance
    phrases = [each for each in phrases_of(steps) if each.said.text and not each.said.party]
    if not phrases or len(list(phrases_of(steps))) != len(earlier.known):
        return None
    new = correction.phrases[0].referent
    ranks = [_rank(resolver, step_with(steps, each), each, new) for each in phrases]
    if new.exceptions and not max(ranks)[0]:
        return None
    old = phrases[len(ranks) - 1 - ranks[::-1].index(max(ranks))]
    agenda = replaced(resolver, earlier, steps, old, said, without=mask_of(old.belief.referents))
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
    answer, step = (
        resolver.hear(said.clauses[0], is_pointing=said.gesture is not None).utterance,
        step_with(steps, old),
    )
    new = _without_preposition(answer.phrases[0].referent, old)
    text = _rewritten(earlier.text, step, old, new, answer.phrases[0].referent)
    if text is None:
        return None
    if not (new.head or new.labels or new.unknown or new.pronoun):
        new = replace(new, head=_noun_of(resolver, old))
    utterance = replace(step.heard.utterance, unplaced=answer.unplaced, retracted=answer.retracted)
    option = resolver.option(new, is_pointing=said.gesture is not None)
    taken = mask_of(
        index for each in step.phrases if each.role != old.role for index in each.belief.referents
    )
    belief = resolver.identify([option], utterance, old.role, without=without | taken, gesture=said.gesture)
    # A later pronoun may have stood for the old phrase.
    pronouns = {each.place for each in phrases_of(steps) if each.place > old.place and _stands_for(each, old)}
    known = {place: each for place, each in earlier.known.items() if place not in pronouns}
    agenda = replace(
        earlier,
        text=text,
        clauses=resolver.agenda(text).clauses,
        known=known | {old.place: belief},
        wordings=None,
    )
    return agenda if _shape(work_out(resolver, agenda)) == _shape(steps) else None


def _rank(resolver: Resolver, step: StepBelief, old: PhraseBelief, new: Referent) -> tuple[bool, ...]:
    """How well the new phrase takes an old one's place, the weightiest reason first."""
    scene, objects = resolver.scene, mask_of(old.belief.referents)
    is_ruled_out = any(resolver.option(each).fit.possible & objects for each in new.exceptions)
    inner = _without_preposition(new, old)
    fitting = resolver.option(replace(inner, head=inner.head or _noun_of(resolver, old))).fit.possible
    nouns = [_noun_of(resolver, old), inner.head or (scene.read(first_of(fitting))[0] if fitting else None)]
    before, after = (each.term.word.kinds - {"thing"} if each else frozenset() for each in nouns)
    is_same_noun = bool(nouns[0] and scene.fit(nouns[0]).possible & fitting)
    is_receptacle = not after.isdisjoint(concepts_that_are("receptacle"))
    suits = {
        "destination": is_receptacle,
        "source": is_receptacle,
        "recipient": bool(fitting & scene.sexes.living),
        "object": not (is_receptacle or fitting & scene.sexes.living),
    }
    is_alike = not before.isdisjoint(after) or suits.get(old.role, True)
    return is_ruled_out, inner is not new, not old.said.pronoun or step.span[0] == 0, is_same_noun, is_alike


def _noun_of(resolver: Resolver, old: PhraseBelief) -> Property | None:
    objects = old.belief.referents
    return old.said.head or (resolver.scene.read(objects[0])[0] if objects and old.said.pronoun else None)


def _without_preposition(said: Referent, old: PhraseBelief) -> Referent:
    """The shelf of "on the shelf", where the old phrase had a preposition of its own."""
    is_just_place = len(said.relations) == 1 and said == Referent(relations=said.relations)
    return said.relations[0].landmarks[0] if is_just_place and old.role != "object" else said


def _rewritten(text: str, step: StepBelief, old: PhraseBelief, new: Referent, whole: Referent) -> str | None:
    """The text with new words for a phrase, and for its preposition if they come with one."""
    pattern = re.compile(rf"(?<!\w){re.escape(old.said.text)}(?!\w)")
    found = list(pattern.finditer(text, *step.span)) if old.said.text else []
    if not found or not new.text:
        return None
    start, end = found[0 if old.role == "object" else -1].span()
    words = new.text
    for exception in new.exceptions:  # "Not the box, the shelf" has done its work.
        rest = max(words.split(exception.text), key=len) if exception.text and new.head else words
        words = (
            rest.strip(" ,.")
            if rest.strip(" ,.").endswith(new.head.term.word.text if new.head else "")
            else words
        )
    before = [each for each in step.heard.utterance.glosses if each.end <= start]
    if new is not whole and before and before[-1].role != Role.NOUN:
        start, words = before[-1].start, whole.text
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
    text, offset = agenda.text[kept[0].span[0] : kept[-1].span[1]].strip(" ,."), kept[0].phrases[0].place
    places = {each.place for each in phrases_of(kept)}
    known: dict[int, Belief] = {
        place - offset: each for place, each in agenda.known.items() if place in places
    }
    shorter = replace(resolver.agenda(text), known=known, condition=agenda.condition)
    return shorter if _shape(work_out(resolver, shorter)) == _shape(kept) else None
