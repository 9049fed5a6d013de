"""The work that a request may cause, charged once for each stage and before it begins.

A unit is about a microsecond. Costs come from sizes and never from a clock, so that every replica refuses
the same requests. An operation opens the account; outside one, as in fitting, nothing is counted.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from whichone.contract import limits
from whichone.contract.errors import WhichOneError

TOO_MUCH = "too_much_work"
# What a stage that can be done without must leave for the stages after it.
RESERVE = limits.WORK / 10


@dataclass(slots=True)
class _Account:
    work: float = limits.WORK
    descriptions: int = limits.DESCRIPTIONS


_account: ContextVar[_Account | None] = ContextVar("account", default=None)


@contextmanager
def counted() -> Iterator[None]:
    """Opens the account of one request."""
    token = _account.set(_Account())
    try:
        yield
    finally:
        _account.reset(token)


@contextmanager
def if_affordable() -> Iterator[None]:
    """Leaves the block, without an error, as soon as it needs more work than the request can spare."""
    account = _account.get() or _Account()
    account.work -= RESERVE
    try:
        yield
    except WhichOneError as error:
        if error.code != TOO_MUCH:
            raise
    finally:
        account.work += RESERVE


def require(cost: float) -> None:
    """Refuses now what is sure to be refused after seconds of work."""
    account = _account.get()
    if account and cost > account.work:
        raise WhichOneError(
            TOO_MUCH,
            f"This request needs more than the limit of {limits.WORK:,} units of work. Split it: send "
            "fewer requests in a batch, fewer objects or targets, or fewer attributes (see `only`).",
        )


def charge(cost: float) -> None:
    require(cost)
    if account := _account.get():
        account.work -= cost


def require_descriptions(count: int) -> None:
    account = _account.get()
    if account and count > account.descriptions:
        raise WhichOneError(
            TOO_MUCH,
            f"One reply holds at most {limits.DESCRIPTIONS:,} descriptions. Lower `top` or `samples`, "
            "or send fewer requests in a batch.",
        )


def charge_descriptions(count: int) -> None:
    require_descriptions(count)
    if account := _account.get():
        account.descriptions -= count


# The cost of each stage.

FAILED_REQUEST = 500


def learning(words: int) -> float:
    """The cost of reading a caller's own vocabulary, or a scene's words for the parser."""
    return 300 + 60 * words


def sorting(objects: int, cells: int) -> float:
    """The cost of sorting a scene into columns."""
    return 20 + objects + cells / 2


def flattening(items: int) -> float:
    """The cost of flattening one nested record, or one list of them."""
    return 5 + 3 * items


def classifying(keys: int, values: int) -> float:
    """The cost of inferring the kinds of a scene's fields from their keys and distinct values."""
    return 500 * keys + 7 * values


def joining(cells: int) -> float:
    """The cost of making heads of the values of several fields."""
    return 10 * cells


def unpacking(keys: int, items: int, relations: int) -> float:
    """The cost of reading columns that hold more than words. Each number, list item and score is an item."""
    return 60 * keys + 2 * items + 8 * relations


def painting(keys: int, objects: int) -> float:
    """The cost of naming the colour codes of some keys."""
    return keys * (300 + objects / 5)


def scoring(scores: int, distinct: int) -> float:
    """The cost of reading scores and the alternatives in them."""
    return 12 * scores + 20 * distinct


def interpreting(values: int, characters: int) -> float:
    """The cost of making terms of a scene's distinct values."""
    return 40 * values + 2 * characters


def listing(values: int, characters: int) -> float:
    """The words of one key's distinct values, for the listener."""
    return 10 + 5 * values + characters / 8


def indexing(cues: int) -> float:
    """The cost of indexing a term with the many cues that a caller's own kinds and synonyms give it."""
    return 8 * cues


def choosing(properties: int, model: float) -> float:
    """The cost of choosing what to say of one target. `model` is the speaker model's own estimate."""
    return 50 + 5 * properties + model


def shortlisting(properties: int, objects: int) -> float:
    """The cost of one pass over a target's properties, to find the one that rules out most."""
    return properties * (0.4 + objects / 6000)


def quantifying(properties: int) -> float:
    """The cost of wording the times and amounts of one target."""
    return 100 * properties


def separating(twins: int, objects: int) -> float:
    """The cost of finding the additions that tell one target from its twins."""
    return 300 + twins / 8 + objects / 20


def weighing(cues: int) -> float:
    """The cost of weighing what could be added for one target."""
    return 5 * cues


def wording(properties: int) -> float:
    """The cost of checking one phrase and putting it into words."""
    return 50 + properties * (5 + properties / 2)


def combining(parts: int, descriptions: int) -> float:
    """The cost of making the likeliest or drawn descriptions of a set from those of its parts."""
    return descriptions * parts * (3 + parts / 50)


def comparing(pairs: int) -> float:
    """The cost of comparing pairs of boxes."""
    return pairs / 3


def inspecting(objects: int, cells: int) -> float:
    """The cost of writing out every object and value."""
    return 30 * objects + 8 * cells


def spanning(atoms: int, pairs: int) -> float:
    """The times and amounts in a text. Each pair is one of them and a key that it may be about."""
    return 10 * atoms + 15 * pairs


def parsing(tokens: int) -> float:
    return 100 + 100 * tokens


def searching(words: int, objects: int) -> float:
    """A text's words, each looked up in the values."""
    return 20 + words * (20 + objects / 50)


def grounding(predicates: int, objects: int) -> float:
    """The cost of weighing one reading against every object."""
    return (1 + predicates) * (100 + objects / 16)


def grading(parts: int, objects: int) -> float:
    """The cost of one reading's graded meanings, over the objects that fit its other words."""
    return parts * (300 + objects * (50 + objects / 2))


def recalling(mentions: int) -> float:
    """The cost of one look through a dialogue."""
    return 10 + mentions


def asking(candidates: int, properties: int) -> float:
    """The cost of finding questions about candidates that have this many properties between them."""
    return 40 * (candidates + properties)
