"""Reads what comes before the noun phrase: "no, could you pick up"."""

from dataclasses import dataclass
from typing import cast, get_args

from whichone.grammar.reading import Answer
from whichone.grammar.tokens import DETERMINERS, STRUCTURE, VERBS, Match, Tokens

_ANSWERS = get_args(Answer)


@dataclass(slots=True)
class LeadIn:
    end: int = 0
    answer: Answer | None = None
    verb: str = ""
    """The role of the command's verb, if there is one."""
    hedged: bool = False
    pronoun: bool = False


def read_lead_in(tokens: Tokens) -> LeadIn:
    lead_in = LeadIn()
    while found := _small_words(tokens, lead_in):
        lead_in.end, sense = found
        lead_in.hedged |= sense.role == "hedge"
        lead_in.pronoun |= sense.role == "pronoun"
        if sense.role in VERBS:
            lead_in.verb = sense.role
        elif sense.role in _ANSWERS and not lead_in.answer:
            lead_in.answer = cast(Answer, sense.role)
    if not lead_in.verb and (end := _after_unlisted_verb(tokens, lead_in.end)):
        lead_in.end, lead_in.verb = end, "verb"
    return lead_in


def _small_words(tokens: Tokens, so_far: LeadIn) -> Match | None:
    at = so_far.end
    roles = ("filler", "pronoun", "hedge", "that", *VERBS, *(("particle", "relation") if so_far.verb else ()))
    found = tokens.first(at, (*_ANSWERS, *roles))
    if found and found[1].role in _ANSWERS and not _stands_alone(tokens, at, found):
        found = tokens.first(at, roles)
    if found is None:
        return None
    end, sense = found
    if tokens.end_of(at, *DETERMINERS, "end") >= end + (sense.role != "that"):
        return None
    # "Open door" may be a door that is open; "open the door" is not.
    of_scene = tokens.end_in_scene(at) if sense.role not in VERBS or tokens.fits_something(at) else 0
    commands = tokens.first(of_scene, (*DETERMINERS, "filler")) and not tokens.first(at, ("name",))
    return found if of_scene < end or commands else None


def _stands_alone(tokens: Tokens, at: int, answer: Match) -> bool:
    """The words "it is" are a yes, but not in "it is red"."""
    end, sense = answer
    if end == tokens.size or end in tokens.pauses:
        return True
    return sense.role != "indifferent" and not tokens.end_of(at, "that", *DETERMINERS)


def _after_unlisted_verb(tokens: Tokens, at: int) -> int:
    """Any word can be a verb, going by the article after it: "water the plant", "hop on the bed"."""
    starts_phrase = tokens.first(at, STRUCTURE | {"name", "end", "number", "ordinal"})
    if at == tokens.size or starts_phrase or tokens.end_in_scene(at) > at + 1:
        return 0
    after = at + 1
    if not tokens.first(at, ("noun", "modifier", "one")):
        after = tokens.end_of(after, "particle", "filler") or after
    article = tokens.first(after, DETERMINERS) and not tokens.first(after, ("that",))
    return after if article and after not in tokens.pauses else 0
