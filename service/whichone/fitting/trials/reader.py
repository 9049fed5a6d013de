"""Reads trials, mentions and utterances from a file, a DataFrame or a list, and checks them."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import deepcopy
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, Unpack

from whichone.contract.errors import WhichOneError
from whichone.contract.trial import Observation, PactTrial, Trial, UtteranceTrial
from whichone.contract.validation import validate
from whichone.datafiles.cells import text_of
from whichone.datafiles.json_lines import json_records
from whichone.datafiles.rows import DELIMITED_SUFFIXES, WORKBOOK_SUFFIXES, Row
from whichone.datafiles.text import decoded
from whichone.fitting.trials import objects
from whichone.fitting.trials.columns import SceneColumns, TrialColumns
from whichone.fitting.trials.described import attribute_keys, described_names
from whichone.fitting.trials.mentions import MentionColumns, UtteranceColumns
from whichone.fitting.trials.options import Reading, ReadingOptions
from whichone.fitting.trials.records import RawTrial, fault
from whichone.fitting.trials.sheets import Sheets
from whichone.fitting.trials.tuna import tuna_records

if TYPE_CHECKING:
    from pandas import DataFrame

T = TypeVar("T", bound=Observation)
Trials: TypeAlias = "str | PathLike[str] | DataFrame | Iterable[Observation | Mapping[str, Any]]"

_UNREADABLE = {".xls", ".xlsb", ".ods", ".numbers", ".sav", ".rds", ".rdata", ".zip", ".gz"}


def read_trials(trials: Trials, **options: Unpack[ReadingOptions]) -> list[Trial]:
    """The trials in JSON Lines, a spreadsheet, a file or folder of TUNA XML, a DataFrame or a list."""
    read = _trials(trials, Sheets(TrialColumns, Reading(**options)))
    for trial in read:
        if trial.described is None and trial.text is None:
            raise fault(trial.source, "The field 'described' is required, or else 'text'.")
    if not _is_list(trials) and not any(trial.described or (trial.text or "").strip() for trial in read):
        raise fault(name_of(trials), "Nothing is said in any trial: `described` and `text` are wholly empty.")
    return read


def read_scenes(scenes: Trials, **options: Unpack[ReadingOptions]) -> list[Trial]:
    """The trials of a file, in which nothing need have been said."""
    return _trials(scenes, Sheets(SceneColumns, Reading(**options)))


def read_pact_trials(trials: Trials, **options: Unpack[ReadingOptions]) -> list[PactTrial]:
    """The mentions in JSON Lines, a spreadsheet, a DataFrame or a list, in the order spoken."""
    records = _records(trials, Sheets(MentionColumns, Reading(**options)), PactTrial)
    mentions = [_checked(PactTrial, record) for record in records]
    if not any(mention.text.strip() for mention in mentions):
        raise fault(name_of(trials), "Nothing is said in any mention: `text` is wholly empty.")
    return mentions


def utterance_records(trials: Trials, **options: Unpack[ReadingOptions]) -> list[RawTrial]:
    """The utterances of a file, not yet checked, since a row may take its scene from another file."""
    return _records(trials, Sheets(UtteranceColumns, Reading(**options)), UtteranceTrial)


def name_of(trials: Trials) -> str:
    if isinstance(trials, str | PathLike):
        return Path(trials).name
    return "the list of trials" if _is_list(trials) else "the DataFrame"


def _trials(trials: Trials, sheets: Sheets) -> list[Trial]:
    records, name = _records(trials, sheets, Trial), name_of(trials)
    keys = attribute_keys(each for record in records for each in objects.objects_in(record))
    for record in records:
        source, fields = record
        if isinstance(fields.get("target"), list):
            raise fault(source, "A trial has one target; descriptions of sets cannot be scored.")
        if "described" in fields and not _is_list(trials):
            fields["described"] = described_names(fields["described"], keys, source)
        objects.drop_fillers(record, sheets.reading)
    # An empty `described` throughout is a column that is still to be filled.
    if not any(fields.get("described") for _, fields in records):
        for _, fields in records:
            if fields.get("text") is not None:
                fields["described"] = None
    objects.drop_attributes(records, sheets.reading, name)
    objects.warn_of_likely_fillers(records, name)
    return [_checked(Trial, record) for record in records]


def _is_list(trials: Trials) -> bool:
    pandas = sys.modules.get("pandas")
    return not isinstance(trials, str | PathLike) and not (pandas and isinstance(trials, pandas.DataFrame))


def _records(trials: Any, sheets: Sheets, kind: type[Observation]) -> list[RawTrial]:
    name = name_of(trials)
    try:
        if isinstance(trials, str | PathLike):
            records = list(_file_records(Path(trials), sheets, kind))
        else:
            given = _list_records(trials) if _is_list(trials) else _frame_records(trials)
            records = list(_keyed_records(list(given), name, sheets, kind))
    except OSError as error:
        raise fault(str(error.filename or name), f"Cannot be read: {error.strerror or error}.") from None
    except WhichOneError as error:
        raise WhichOneError("invalid_trials", str(error)) if error.code == "cannot_read" else error from None
    if not records:
        raise fault(
            name, "No trial meets the conditions." if sheets.reading.conditions else "It holds no trials."
        )
    return records


def _file_records(path: Path, sheets: Sheets, kind: type[Observation]) -> Iterable[RawTrial]:
    suffix = path.suffix.lower()
    if kind is Trial and (path.is_dir() or suffix == ".xml"):
        return _keyed_records(list(tuna_records(path)), path.name, sheets, kind)
    if suffix in _UNREADABLE:
        raise fault(path.name, f"{suffix} files cannot be read. Save the trials as xlsx or CSV.")
    if suffix in WORKBOOK_SUFFIXES:
        return sheets.workbook(path)
    text = decoded(path.read_bytes(), path.name)
    if suffix not in DELIMITED_SUFFIXES and (suffix.endswith(("json", "jsonl")) or text.lstrip()[:1] in "{["):
        return _keyed_records(
            [RawTrial(*each) for each in json_records(text, path.name)], path.name, sheets, kind
        )
    return sheets.delimited(text, path.name)


def _list_records(trials: Iterable[Any]) -> Iterator[RawTrial]:
    for number, each in enumerate(trials, 1):
        if isinstance(each, Observation):
            yield RawTrial(
                each.source or f"Trial {number}", each.model_dump() | {"other_columns": each.other_columns}
            )
        elif isinstance(each, Mapping):
            yield RawTrial(f"Trial {number}", {str(key): deepcopy(value) for key, value in each.items()})
        else:
            raise fault(f"Trial {number}", f"A trial is a mapping; got {type(each).__name__}.")


def _frame_records(frame: "DataFrame") -> Iterator[RawTrial]:
    if any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    if frame.columns.has_duplicates:
        twice = frame.columns[frame.columns.duplicated()][0]
        raise fault("the DataFrame", f"Two columns are headed {twice!r}. Rename or remove one.")
    rows = frame.astype(object).where(frame.notna(), None).to_dict("records")
    for label, row in zip(frame.index, rows, strict=True):
        yield RawTrial(f"row {label}", {str(key): deepcopy(value) for key, value in row.items()})


def _keyed_records(
    records: Sequence[RawTrial], name: str, sheets: Sheets, kind: type[Observation]
) -> Iterator[RawTrial]:
    """Trials from records with keys, which either hold whole objects or are a sheet's rows."""
    keys = list(dict.fromkeys(key for _, fields in records for key in fields))
    header, reading = Row(name, keys), sheets.reading
    new_names = dict(zip(keys, (key.strip().lower() for key in reading.renamed(keys)), strict=True))
    holds_objects = any(
        next(objects.objects_in(RawTrial(source, {new_names[key]: fields[key] for key in fields})), None)
        is not None
        for source, fields in records
    )
    if kind is Trial and not holds_objects and SceneColumns.is_header(reading.renamed(keys)):
        yield from sheets.flat(records, name)
        return
    reading.check_names(header)
    if reading.conditions:
        rows = [Row(source, [text_of(fields.get(key)) for key in keys]) for source, fields in records]
        records = [records[index] for index in reading.chosen(header, rows)]
    for source, fields in records:
        own = {new_names[key]: value for key, value in fields.items()}
        others = {key: value for key, value in fields.items() if new_names[key] not in kind.model_fields}
        yield RawTrial(source, {"other_columns": others} | own)


def _checked(model: type[T], record: RawTrial) -> T:
    fields: dict[str, Any] = record.fields | {"source": record.source}
    try:
        return validate(model, fields)
    except WhichOneError as error:
        raise fault(record.source, str(error).removeprefix("/")) from None
