"""Decides the kind of each key of a scene, once, from the key's words and all its values."""

from collections.abc import Mapping

from whichone.contract.vocabulary import FieldKind
from whichone.scene.fields.address import AddressField
from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.category import CategoryField
from whichone.scene.fields.code import CodeField, is_own_number
from whichone.scene.fields.flag import FlagField
from whichone.scene.fields.joined import joined_fields
from whichone.scene.fields.name import NameField, name_columns
from whichone.scene.fields.noun import NounField, Nouns, noun_columns, sense_in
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
        Column(key, values, size, setting, records.translated) for key, values in records.columns.items()
    ]
    kinds = {
        each.key: kind for each in columns if (kind := _given_or_secret(each, given.get(each.name), scope))
    }
    undecided = [each for each in columns if each.key not in kinds]
    if "noun" not in given.values():
        kinds |= {each.key: NounField for each in noun_columns(undecided, setting)}
    nouns = Nouns(
        [NounField(each, sense_in(columns)) for each in columns if kinds.get(each.key) is NounField],
        columns,
        setting,
        size,
    )
    undecided = [each for each in undecided if each.key not in kinds]
    kinds |= {each.key: NameField for each in name_columns(undecided, nouns.sample)}
    fields = {field.key: field for field in nouns.fields}
    for column in columns:
        if column.key not in fields:
            column.noun_of, column.is_own_number = nouns.of, is_own_number(column, nouns.sample)
            fields[column.key] = (kinds.get(column.key) or _recognised(column))(column)
        if fields[column.key].kind == "secret":
            records.drop(column.key)
    return fields | {field.key: field for field in joined_fields(fields, nouns.given, setting, scope)}


def _given_or_secret(column: Column, given: FieldKind | None, scope: Scope) -> type[Field] | None:
    """A secret that `only` names is a code like any other."""
    kind = _BY_KIND[given] if given else SecretField if SecretField.recognises(column) else None
    return CodeField if kind is SecretField and scope.asks_for(column.name) else kind


def _recognised(column: Column) -> type[Field]:
    return next(kind for kind in KINDS if kind.recognises(column))
