"""The built-in table of attributes: what each means, the keys that name it and the words for it."""

from dataclasses import dataclass
from functools import cache
from typing import Literal, cast

from whichone.contract.spelling import fold
from whichone.contract.vocabulary import FieldKind
from whichone.lang.vocabulary.amounts import NO_UNIT, Unit, unit_named
from whichone.meaning.tables import read_table, rows_by_name, split_cell
from whichone.meaning.words import Word

NOT_INHERITED = "-"
AMOUNT_SLOT = "{amount}"


@dataclass(frozen=True, slots=True)
class MeasureWords:
    """The adjectives that compare an attribute's numbers. Each pair is (less, more)."""

    things: tuple[Word, Word]
    living: tuple[Word, Word]
    understood: tuple[frozenset[str], frozenset[str]] = (frozenset(), frozenset())
    """Cues that a listener takes for this measure where the scene has none that they name better."""


@dataclass(frozen=True, slots=True)
class Attribute:
    """What a key means, and the words for it in the output language. What is not known is empty."""

    concept: str = ""
    """Its row of the table. Empty where the key only resembles a row, as `mother_country` does."""
    base: str = ""
    """The broadest row that it is like: "price" for `rent` and for `max_price`."""
    kind: FieldKind | Literal[""] = ""
    """The kind of field that such a key usually is. Its values may show otherwise."""
    noun: str = ""
    """The key as a noun, without an article: "departure time"."""
    values: str = ""
    """What its strings are: modifier, label, kind, sort, named, term, direction, place, noun, part, text,
    code or own. A term is a common word, which is translated; what is named is not."""
    modifier_class: str = ""
    sense: str = ""
    """A sense of senses.tsv or a kind of noun, which picks among homonyms: a suit of clubs is no weapon."""
    pattern: str = ""
    """The phrase after the noun: "by {value}", "rated {value}". A time's has "{when}", which includes the
    preposition: "arriving {when}". The object's own time has none: "the 8:30 train"."""
    unit_pattern: str = ""
    """The phrase for an amount that has a unit, if only that suits it: "with {value} of protein". In the
    table it is a pattern with the slot "{amount}"."""
    code: str = ""
    """The phrase for a number that names rather than measures: "on floor {value}"."""
    counted: tuple[str, ...] = ()
    """The singular and the plural of what its numbers count: "bedroom", "bedrooms"."""
    flag: str = ""
    """The words for true: an adjective ("pet-friendly") or a phrase ("with live music", "in stock")."""
    zero: tuple[str, ...] = ()
    """The adjectives for 0, of which the first is said: "direct", "nonstop"."""
    part: Word | None = None
    """What is measured, if not the whole object: the bill of `bill_length_mm`."""
    per: str = ""
    """What follows the amount: "per night", "in 2021"."""
    scale: str = ""
    """Its row of the table of measures, or of that of rankings."""
    measure: MeasureWords | None = None
    """The adjectives by which a speaker compares its numbers: "the cheaper room"."""
    ranking: MeasureWords | None = None
    """The adjectives by which its values can be ordered: those of `measure`, or "best", "latest"."""
    unit: Unit = NO_UNIT
    """The one that the key names, as `weight_kg` and `inches` do."""
    effort: float = 1.0
    """How unwillingly people say it, as a factor on what is usual for its kind. Bookkeeping has 4 or more."""
    words: frozenset[str] = frozenset()
    """The folded words by which people speak of the key rather than of a value: "leaves", "costs"."""


@cache
def concepts_by_key(language: str) -> dict[str, str]:
    """By each folded key of a language. Of rows that share a key, the first has it."""
    return {
        fold(name.replace(" ", "")): concept
        for concept, names, *_ in reversed(read_table(f"{language}/attributes"))
        for name in split_cell(names)
    }


def _lineage(concept: str) -> list[str]:
    """The concept and those that it is like, nearest first."""
    like = rows_by_name("attributes")[concept][0]
    return [concept, *_lineage(like)] if like else [concept]


def _inherited(table: str, lineage: list[str]) -> list[str]:
    columns = zip(*(rows_by_name(table)[concept] for concept in lineage), strict=True)
    cells = (next(filter(None, column), "") for column in columns)
    return ["" if cell == NOT_INHERITED else cell for cell in cells]


@cache
def listed_attribute(concept: str, language: str) -> Attribute:
    """A row of the table, without the adjectives of its measure, which a caller's vocabulary may change."""
    lineage, wording = _lineage(concept), rows_by_name(f"{language}/attributes")
    _, kind, values, modifier_class, scale, unit, sense, effort = _inherited("attributes", lineage)
    names, pattern, code, counted, flag, zero, _ = _inherited(f"{language}/attributes", lineage)
    nouns = [split_cell(wording[each][0])[0] for each in lineage]
    spoken_of = [word for each in lineage for word in split_cell(wording[each][-1])]
    single_names = [name for name in split_cell(names) if " " not in name]
    return Attribute(
        concept=concept,
        base=lineage[-1],
        kind=cast("FieldKind", kind),
        noun=nouns[0],
        values=values,
        modifier_class=modifier_class,
        sense=sense,
        pattern="" if AMOUNT_SLOT in pattern else pattern,
        unit_pattern=pattern.replace(AMOUNT_SLOT, "{value}") if AMOUNT_SLOT in pattern else "",
        code=code,
        counted=split_cell(counted),
        flag=flag,
        zero=split_cell(zero),
        scale=scale or next((each for each in lineage if each in rows_by_name(f"{language}/measures")), ""),
        unit=unit_named(unit) or NO_UNIT,
        effort=float(effort or 1),
        words=frozenset(map(fold, (*nouns, *single_names, *split_cell(counted), *spoken_of))),
    )


def scale_concepts(scale: str, language: str) -> tuple[tuple[str, ...], bool]:
    """The modifier concepts of a scale, and whether it is a measure rather than a ranking."""
    measure = rows_by_name(f"{language}/measures").get(scale)
    return measure or rows_by_name(f"{language}/rankings")[scale], bool(measure)
