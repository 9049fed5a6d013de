"""What a scene's other keys say about its amounts and its times: their units, and how to word them."""

from collections.abc import Mapping, Sequence

from whichone.lang.vocabulary.amounts import unit_named
from whichone.lang.vocabulary.calendar import wording
from whichone.meaning.masks import union_of
from whichone.meaning.quantities import NO_UNIT, Unit
from whichone.meaning.words import LIVING
from whichone.scene.fields.amount import AmountField
from whichone.scene.fields.base import Field
from whichone.scene.fields.time import TimeField
from whichone.scene.gauges.amount_gauge import AmountGauge

DEALS = frozenset(
    {"order", "invoice", "purchase", "sale", "transaction", "trade", "shipment", "delivery", "booking"}
    | {"reservation", "line", "record", "row"}
)
"""Nouns whose `quantity` counts something else: an order of three is one order."""


def relate_siblings(fields: Mapping[str, Field], *, has_places: bool) -> None:
    """Tells each field of amounts or of times what it cannot know from its own column."""
    amounts = [each for each in fields.values() if isinstance(each, AmountField)]
    own_times = [each for each in fields.values() if isinstance(each, TimeField) and each.is_own]
    for time in own_times:
        time.peers = [each for each in own_times if each is not time]
    for amount in amounts:
        amount.is_beside_places = has_places
        _take_units(amount, fields)
    has_times = any(isinstance(each, TimeField) for each in fields.values()) if amounts else False
    shared = _sharing_a_unit([each.gauge for each in amounts])
    for gauge in (each.gauge for each in amounts):
        gauge.names_key = gauge in shared or _misleads_unnamed(gauge, has_times=has_times)


def _take_units(field: AmountField, fields: Mapping[str, Field]) -> None:
    """Gives a field the units that another key states, such as a `currency` beside a price.

    A quantity with a `unit` beside it is then no stack.
    """
    is_money = field.column.attribute.base in ("price", "money")
    is_measured = field.counts_objects or field.name in ("amount", "value")
    for other in fields.values() if is_money or is_measured else ():
        is_unit = is_measured and other.name in ("unit", "units", "uom")
        if is_unit or (is_money and other.column.attribute.concept == "currency"):
            field.stated_units = _units_in(other)
            field.counts_objects = False
    nouns = field.column.nouns if field.counts_objects else ()
    field.counts_objects &= DEALS.isdisjoint((each.concept or each.cue).partition(" (")[0] for each in nouns)


def _units_in(field: Field) -> dict[int, Unit]:
    """The unit that a field names for each object. An unknown unit gives a bare number."""
    source = field.interpreter.lexicon.source
    named = {text: unit_named(text, source) or NO_UNIT for text in field.column.texts if text.strip()}
    values = field.values.items()
    return {index: unit for index, value in values if isinstance(value, str) and (unit := named.get(value))}


def _sharing_a_unit(gauges: Sequence[AmountGauge]) -> list[AmountGauge]:
    """The gauges whose amounts would sound the same of one object: a length and a height cannot both be "the
    40 cm table".
    """
    by_dimension: dict[str, list[AmountGauge]] = {}
    for gauge in gauges:
        if gauge.column.interpreter.figures.needs_no_key(gauge.key, gauge.unit) and not gauge.attribute.per:
            by_dimension.setdefault(gauge.unit.dimension, []).append(gauge)
    return [
        gauge
        for alike in by_dimension.values()
        if len(alike) > 1 and sum(each.valued for each in alike) != union_of(each.valued for each in alike)
        for gauge in alike
    ]


def _misleads_unnamed(gauge: AmountGauge, *, has_times: bool) -> bool:
    """Whether an amount would be misheard if it were said without its key.

    There is no "50 mg patient" and no "house aged 40", "for 2011" may be a year, and Dutch "van 2 uur" is
    also a clock time.
    """
    concept = gauge.attribute.concept
    if concept in ("dose", "age"):
        return any(each.kinds & LIVING for each in gauge.column.nouns) == (concept == "dose")
    is_like_clock = gauge.unit.dimension == "time" and bool(wording("own clock time", gauge.language))
    return has_times and (is_like_clock or (concept == "sum" and gauge.unit == NO_UNIT))
