"""Decides the kind of each key of a scene, once, from the key's words and all its values."""

from collections.abc import Mapping

from whichone.contract.vocabulary import FieldKind
from whichone.scene.fields.address import AddressField
from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.category import CategoryField
from whichone.scene.fields.code import CodeField
from whichone.scene.fields.flag import FlagField
from whichone.scene.fields.name import NameField, name_columns
from whichone.scene.fields.noun import NounField, noun_columns
from whichone.scene.fields.party import PartyField
from whichone.scene.fields.prose import ProseField
from whichone.scene.fields.secret import SecretField
from whichone.scene.records import Records
from whichone.scene.scope import Scope
from whichone.scene.setting import Setting

KINDS: tuple[type[Field], ...] = (
    FlagField,
    AddressField,
    ProseField,
    PartyField,
    CodeField,
    CategoryField,
)
"""The first that recognises a column gets it. Secrets are found before these, and so are nouns and names,
which are chosen by comparing the columns."""

_BY_KIND = {each.kind: each for each in (SecretField, NounField, NameField, *KINDS)}


def read_fields(
    records: Records, setting: Setting, scope: Scope, known: Mapping[str, FieldKind]
) -> dict[str, Field]:
    """Each key's field. Takes the secrets out of `records`. `known` fixes kinds by attribute."""
    size, given = len(records.objects), {**known, **setting.kinds}
    columns = [
        Column(key, values, size, setting.interpreter, setting.options)
        for key, values in records.columns.items()
    ]
    chosen: dict[str, type[Field]] = {}
    for column in columns:
        if kind := given.get(column.name):
            chosen[column.key] = _BY_KIND[kind]
        elif SecretField.recognises(column):
            chosen[column.key] = SecretField
        if chosen.get(column.key) is SecretField and scope.asks_for(column.name):
            chosen[column.key] = CodeField
    undecided = [column for column in columns if column.key not in chosen]
    if "noun" not in given.values():
        chosen |= dict.fromkeys((each.key for each in noun_columns(undecided)), NounField)
    chosen |= dict.fromkeys((each.key for each in name_columns(undecided)), NameField)
    fields = {column.key: (chosen.get(column.key) or _recognised(column))(column) for column in columns}
    for key, field in fields.items():
        if field.kind == "secret":
            records.drop(key)
    return fields


def _recognised(column: Column) -> type[Field]:
    return next(kind for kind in KINDS if kind.recognises(column))
