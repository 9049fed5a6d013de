"""The columns of a sheet whose rows are words said of an object: mentions in dialogues, or utterances."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from whichone.contract.spelling import fold
from whichone.datafiles.rows import Row
from whichone.fitting.trials import cells as cell
from whichone.fitting.trials.headings import REMARK, named_columns
from whichone.fitting.trials.options import Reading
from whichone.fitting.trials.records import RawTrial, fault


class MentionColumns:
    needs: ClassVar[str] = "`dialogue`, `object` and `text`"
    _FIELDS: ClassVar[dict[str, tuple[str, ...]]] = {
        "dialogue": ("dialog", "dialogueid"),
        "object": ("objectid",),
        "text": (),
    }

    @classmethod
    def is_header(cls, cells: Sequence[str]) -> bool:
        headings = set(map(fold, cells))
        return all(headings & {field, *aliases} for field, aliases in cls._FIELDS.items())

    def __init__(self, header: Row, reading: Reading) -> None:
        self.fields = named_columns(header, self._FIELDS)

    def is_remark(self, cells: Sequence[str]) -> bool:
        first, *others = filter(None, cells)
        return not others or bool(REMARK.match(first) and not all(cells[at] for at in self.fields.values()))

    def records(self, rows: Sequence[Row]) -> Iterator[RawTrial]:
        for source, cells in rows:
            fields = {field: cell.label(cells[index]) for field, index in self.fields.items()}
            for field in self._FIELDS:
                if field != "text" and not fields[field]:
                    raise fault(source, f"The cell under `{field}` is empty.")
            yield RawTrial(source, fields)


class UtteranceColumns(MentionColumns):
    needs: ClassVar[str] = "`scene`, `target` and `text`"
    _FIELDS: ClassVar[dict[str, tuple[str, ...]]] = {
        "scene": ("sceneid",),
        "target": ("targetid",),
        "text": (),
    }
