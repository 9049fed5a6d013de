from collections.abc import Callable, Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from whichone.contract.errors import WhichOneError
from whichone.contract.trial import Observation, PactTrial, Trial
from whichone.contract.validation import validate
from whichone.fitting.trials.columns import MentionColumns, TrialColumns
from whichone.fitting.trials.described import attribute_keys, described_names
from whichone.fitting.trials.json_lines import json_records
from whichone.fitting.trials.records import Record, fault
from whichone.fitting.trials.sheets import Layout, delimited_records, workbook_records
from whichone.fitting.trials.tuna import tuna_records

T = TypeVar("T", bound=Observation)

_DELIMITED = {".csv", ".tsv", ".tab"}
_WORKBOOKS = {".xlsx", ".xlsm"}
_UNREADABLE = {".xls", ".xlsb", ".ods", ".numbers", ".sav", ".rds", ".rdata", ".zip", ".gz"}


def read_trials(path: str | PathLike[str]) -> list[Trial]:
    """The trials in JSON Lines, a spreadsheet, or a file or folder of TUNA XML."""
    records = _read(Path(path), _trial_records)
    keys = attribute_keys(records)
    for source, fields in records:
        if isinstance(fields.get("target"), list):
            raise fault(source, "A trial has one target; descriptions of sets cannot be scored.")
        if "described" in fields:
            fields["described"] = described_names(fields["described"], keys, source)
    return [_checked(Trial, record) for record in records]


def read_pact_trials(path: str | PathLike[str]) -> list[PactTrial]:
    """The mentions in JSON Lines or a spreadsheet, in the order spoken."""
    records = _read(Path(path), lambda file: _file_records(file, MentionColumns))
    return [_checked(PactTrial, record) for record in records]


def _read(path: Path, records_in: Callable[[Path], Iterable[Record]]) -> list[Record]:
    try:
        records = list(records_in(path))
    except OSError as error:
        raise fault(str(error.filename or path), f"Cannot be read: {error.strerror or error}.") from None
    if not records:
        raise fault(path.name, "It holds no trials.")
    return records


def _trial_records(path: Path) -> Iterator[Record]:
    if path.is_dir() or path.suffix.lower() == ".xml":
        return tuna_records(path)
    return _file_records(path, TrialColumns)


def _file_records(path: Path, layout: type[Layout]) -> Iterator[Record]:
    suffix = path.suffix.lower()
    if suffix in _UNREADABLE:
        raise fault(path.name, f"{suffix} files cannot be read. Save the trials as xlsx or CSV.")
    if suffix in _WORKBOOKS:
        return workbook_records(path, layout)
    text = _text(path)
    if suffix not in _DELIMITED and (suffix.endswith(("json", "jsonl")) or text.lstrip()[:1] in "{["):
        return json_records(text, path.name)
    return delimited_records(text, path.name, layout)


def _text(path: Path) -> str:
    advice = 'It is not UTF-8 text. Save it as UTF-8 (in Excel, "CSV UTF-8") or as xlsx.'
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise fault(f"{path.name} line {line}", advice) from None
    if "\0" in text:
        raise fault(path.name, advice)
    return text


def _checked(model: type[T], record: Record) -> T:
    fields: dict[str, Any] = record.fields | {"source": record.source}
    try:
        return validate(model, fields)
    except WhichOneError as error:
        raise fault(record.source, str(error).removeprefix("/")) from None
