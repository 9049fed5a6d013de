"""Decides the kind of each key of a scene, once, from the key's words and all its values."""

from collections.abc import Mapping

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import FieldKind
from whichone.scene.fields.address import AddressField
from whichone.scene.fields.amount import AmountField
from whichone.scene.fields.base import Column, Field
from whichone.scene.fields.category import CategoryField
from whichone.scene.fields.code import CodeField, is_own_number
from whichone.scene.fields.flag import FlagField
from whichone.scene.fields.joined import joined_fields
from whichone.scene.fields.name import NameField, name_columns
from whichone.scene.fields.noun import NounField, Nouns, noun_columns, sense_in
from whichone.scene.fields.party import PartyField
from whichone.scene.fields.prose import ProseField
from whichone.scene.fields.secret import SecretField, is_clear, is_credential, secret_settings
from whichone.scene.fields.siblings import relate_siblings
from whichone.scene.fields.time import TimeField, UnsettledDateField
from whichone.scene.records import Records
from whichone.scene.scope import Scope
from whichone.scene.setting import Setting

KINDS: tuple[type[Field], ...] = (
    FlagField,
    TimeField,
    UnsettledDateField,
    AddressField,
    ProseField,
    PartyField,
    CodeField,
    AmountField,
    CategoryField,
)
"""The first that recognises a column gets it. Secrets are found before these, and so are nouns and names,
which are chosen by comparing the columns."""

_PLACED = ("position", "box")
_ALL: tuple[type[Field], ...] = (SecretField, NounField, NameField, *KINDS)
_BY_KIND = {each.kind: each for each in _ALL}


def read_fields(
    records: Records, setting: Setting, scope: Scope, known: Mapping[str, FieldKind]
) -> dict[str, Field]:
    """Each key's field. Takes the secrets out of `records`. `known` fixes kinds by attribute."""
    size, given = len(records.objects), {**known, **setting.kinds}
    work.charge(work.classifying(len(records.columns), 0))
    columns = [Column(key, each, size, setting, records.translated) for key, each in records.columns.items()]
    work.charge(work.classifying(0, sum(len(each.distinct) for each in columns)))
    kinds: dict[str, type[Field]] = {
        each.key: _BY_KIND[given[each.name]] for each in columns if each.name in given
    }
    columns = _withhold_secrets(columns, kinds, records, scope)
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
    for column in columns:
        column.nouns, column.noun_of = nouns.sample, nouns.of
    kinds |= {each.key: NameField for each in name_columns(undecided)}
    fields: dict[str, Field] = {field.key: field for field in nouns.fields}
    for column in columns:
        if column.key not in fields:
            column.is_own_number = column.verdict(is_own_number)
            fields[column.key] = (kinds.get(column.key) or column.verdict(_recognised))(column)
        if fields[column.key].kind == "secret":
            records.drop(column.key)
    relate_siblings(fields, has_places=any(attribute_name(key) in _PLACED for key in records.reserved))
    return fields | {field.key: field for field in joined_fields(fields, nouns.given, setting, scope)}


def _withhold_secrets(
    columns: list[Column], kinds: dict[str, type[Field]], records: Records, scope: Scope
) -> list[Column]:
    """Enters the secrets in `kinds`, and makes a stray credential in any other column unknown. A secret
    that `only` names is a code like any other."""
    settings, kept = secret_settings(columns), []
    for column in columns:
        if column.key in kinds or column.key in settings or not column.verdict(is_clear):
            column = _withheld(
                column,
                kinds,
                records,
                is_setting=column.key in settings,
                is_asked=scope.asks_for(column.name),
            )
        kept.append(column)
    return kept


def _withheld(
    column: Column, kinds: dict[str, type[Field]], records: Records, *, is_setting: bool, is_asked: bool
) -> Column:
    key, given = column.key, kinds.get(column.key)
    if given is SecretField or (given is None and (is_setting or SecretField.recognises(column))):
        kinds[key] = CodeField if is_asked else SecretField
    elif not (given or is_asked):
        for index in [index for index, value in column.values.items() if is_credential(value)]:
            records.put(index, key, None)
        return Column(key, records.columns[key], column.size, column.setting, column.translated)
    return column


def _recognised(column: Column) -> type[Field]:
    return next(kind for kind in KINDS if kind.recognises(column))
