"""The trials that `code` and `simulate` give, in forms that the other commands read again."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from whichone.contract.tabular import TableRow, Tables, Tabular, joined
from whichone.contract.trial import Trial
from whichone.fitting.outputs import TABLES, File, write_lines, write_table

TRIAL_FILES = (*TABLES, ".jsonl")


class TrialList(list[Trial], Tabular):
    def __init__(self, trials: Iterable[Trial] = (), warnings: Iterable[str] = ()) -> None:
        super().__init__(trials)
        self.warnings = list(warnings)

    def tables(self) -> Tables:
        return {"trials": lambda: (with_other_columns(_row(trial), trial) for trial in self)}

    def json_lines(self) -> Iterator[str]:
        for trial in self:
            fields = {name: value for name, value in trial.model_dump().items() if value is not None}
            yield json.dumps(with_other_columns(fields, trial), default=str)

    def write(self, path: File) -> None:
        if Path(path).suffix.lower() in TABLES:
            write_table(self.rows(), path)
        else:
            write_lines(self.json_lines(), path)


def with_other_columns(row: TableRow, trial: Trial) -> TableRow:
    return row | {name: value for name, value in trial.other_columns.items() if name not in row}


def _row(trial: Trial) -> TableRow:
    row: TableRow = trial.model_dump(include={"speaker", "condition", "text", "language"}, exclude_none=True)
    # An empty cell beside no text is a trial without an answer, where "none" is an answer without attributes.
    row["described"] = "" if trial.described is None else joined(trial.described)
    if trial.unplaced is not None:
        row["unplaced"] = " ".join(trial.unplaced)
    row["count"] = trial.count
    target, distractors = trial.target_and_distractors()
    owners = ["target", *(f"distractor{number}" for number in range(1, len(distractors) + 1))]
    for owner, attributes in zip(owners, [target, *distractors], strict=True):
        row |= {f"{owner}.{key}": _cell(value) for key, value in attributes.items()}
    return row


def _cell(value: Any) -> Any:
    if value is None:
        return "unknown"
    return repr(value) if isinstance(value, list | dict) else value
