"""A caller's own words, and how their keys are to be read and said."""

import re
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints, field_validator

from whichone.contract import limits
from whichone.contract.base import Language, Model, Names, Value, omitted

# In the order in which modifiers stand before a noun.
ModifierClass = Literal[
    "opinion", "size", "state", "age", "shape", "colour", "pattern", "origin", "material", "purpose"
]
FieldKind = Literal[
    "noun", "name", "party", "category", "flag", "time", "amount", "code", "prose", "address", "secret"
]
Words = Annotated[Value, StringConstraints(strip_whitespace=True, pattern=r"[\p{L}\p{N}]")]
KEY_SLOT = re.compile(r"\{([^{}]+)\}")


class Translation(Model):
    word: Words | None = omitted("The word in this language; for an adjective, uninflected.")
    gender: Literal["de", "het"] | None = omitted("Worked out from the word when left out.")
    plural: Words | None = omitted("Worked out from the word when left out.")
    counting: Literal["count", "mass", "pair", "plural"] | None = omitted(
        "`mass` as luggage, `pair` as scissors, `plural` as clothes."
    )
    synonyms: list[Words] | None = omitted("Other words for it.", max_length=limits.ATTRIBUTES)


class WordEntry(Model):
    """A word, with a field for each language that it has a translation in."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Language, Words | Translation] = Field(init=False)

    kind_of: Value | Names | None = omitted("The broader words that also fit it.")
    modifier_class: ModifierClass | None = omitted("Makes it a modifier of this class.", alias="class")
    synonyms: list[Words] | None = omitted(
        "Other words for it, in the scene's language.", max_length=limits.ATTRIBUTES
    )


class Measure(Model):
    more: Words = Field(description='The adjective for a high number: "fast".')
    less: Words = Field(description='The adjective for a low number: "slow".')


class AttributeEntry(Model):
    """How to say an attribute: for each language a pattern such as "of {value}", said after the noun."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[Language, Words] = Field(init=False)

    kind: FieldKind | None = omitted("The kind of field, in place of the one that is inferred.")
    sample: str | None = omitted("How a drafted vocabulary shows the wording. It changes nothing.")
    modifier_class: ModifierClass | None = omitted("Its values are modifiers of this class.", alias="class")
    measure: Measure | None = omitted("Its numbers are compared with these adjectives.")


class Vocabulary(Model):
    words: dict[Words, WordEntry] = Field(default_factory=dict, max_length=limits.VOCABULARY_ENTRIES)
    attributes: dict[Words, AttributeEntry] = Field(default_factory=dict, max_length=limits.ATTRIBUTES)
    heads: dict[Words, dict[Language, Words]] = Field(
        default_factory=dict,
        max_length=limits.ATTRIBUTES,
        description='By noun and language, fields that are said in its place: "{rank} of {suit}".',
    )
    relations: dict[Words, dict[Language, Words]] = Field(
        default_factory=dict,
        max_length=limits.ATTRIBUTES,
        description="For each relation and language, the words that stand before the landmark.",
    )

    @field_validator("attributes")
    @classmethod
    def _patterns_have_one_slot(cls, attributes: dict[str, AttributeEntry]) -> dict[str, AttributeEntry]:
        for name, entry in attributes.items():
            for pattern in (entry.model_extra or {}).values():
                if any(brace in pattern.replace("{value}", "", 1) for brace in "{}"):
                    raise ValueError(
                        f"The pattern {pattern!r} of {name!r} may hold {{value}} once, and no other braces"
                    )
        return attributes

    @field_validator("heads")
    @classmethod
    def _heads_name_keys(cls, heads: dict[str, dict[str, str]]) -> dict[str, dict[str, str]]:
        for noun, by_language in heads.items():
            for pattern in by_language.values():
                if not KEY_SLOT.search(pattern) or set(KEY_SLOT.sub("", pattern)) & set("{}"):
                    raise ValueError(f"The head {pattern!r} of {noun!r} needs a {{key}}, and no other braces")
        return heads
