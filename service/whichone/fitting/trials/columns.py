"""The columns of a sheet of trials, and of a sheet of mentions."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, ClassVar

from whichone.contract.errors import shown
from whichone.contract.spelling import attribute_name, fold
from whichone.fitting.trials import cells as cell
from whichone.fitting.trials.records import Record, fault, log
from whichone.fitting.trials.sheets import Row

_OWNER = r"(?:(?P<target>target)|distract[oe]rs?[\W_]*(?P<number>\d{0,5}))"
_OBJECT_COLUMNS = (
    re.compile(rf"\W*{_OWNER}[\W_]*(?P<key>[^\W\d_].*?)[\])\s]*", re.IGNORECASE),
    re.compile(rf"(?P<key>[^\W\d_].*?)[\W_]+{_OWNER}[\])\s]*", re.IGNORECASE),
)
_REMARK = re.compile(
    r"[#*]|(grand |sub-? ?)?tota(a?l|ls)\b|(sum|mean|average|notes?|source)\b", re.IGNORECASE
)
_TARGET = -1
_MOST_HEADING = 300


def _named_columns(header: Row, names: Mapping[str, Sequence[str]]) -> dict[str, int]:
    """The column of each field, under the first of its names that the header has."""
    headings = [fold(heading) for heading in header.cells]
    found = {}
    for field, aliases in names.items():
        if name := next((alias for alias in (field, *aliases) if alias in headings), None):
            if headings.count(name) > 1:
                raise fault(header.source, f"Two columns are headed {shown(name)}. Rename or remove one.")
            found[field] = headings.index(name)
    return found


def _object_column(heading: str) -> tuple[int, str] | None:
    """ "Distractor 2 Colour" is (2, "colour")."""
    for pattern in _OBJECT_COLUMNS if len(heading) <= _MOST_HEADING else ():
        if match := pattern.fullmatch(" ".join(heading.split())):
            key = match["key"]
            camel_case = re.search("[a-z][A-Z]", key)
            owner = _TARGET if match["target"] else int(match["number"] or 1)
            return owner, key[0].lower() + key[1:] if camel_case else key.lower()
    return None


class TrialColumns:
    needs: ClassVar[str] = (
        "`described` and, for each attribute, such as `target.colour` and `distractor1.colour`"
    )
    _FIELDS: ClassVar[dict[str, tuple[str, ...]]] = {
        "described": (),
        "count": ("counts", "frequency", "freq", "n"),
        "speaker": ("speakerid", "participant", "participantid", "subject", "subjectid"),
        "condition": ("cond",),
    }

    @staticmethod
    def is_header(cells: Sequence[str]) -> bool:
        return "described" in map(fold, cells) and any(map(_object_column, cells))

    def __init__(self, header: Row) -> None:
        self.width = len(header.cells)
        self.fields = _named_columns(header, self._FIELDS)
        self.objects: dict[int, dict[str, int]] = {}
        self.keys: dict[str, str] = {}
        unread = []
        for index, heading in enumerate(header.cells):
            if column := _object_column(heading):
                key = self.keys.setdefault(attribute_name(column[1]), column[1])
                if self.objects.setdefault(column[0], {}).setdefault(key, index) != index:
                    raise fault(header.source, f"Two columns mean {shown(heading)}. Rename or remove one.")
            elif heading and index not in self.fields.values():
                unread.append(heading)
        self._check(header.source, unread)
        self.target = self.objects.pop(_TARGET)
        self.distractors = [self.objects[number] for number in sorted(self.objects)]
        for key in self.target:
            if key != "id" and not any(key in columns for columns in self.distractors):
                log.warning("%s: only the target has %s, so it tells it apart.", header.source, shown(key))

    def _check(self, source: str, unread: Sequence[str]) -> None:
        for heading in unread:
            owner, key = re.split(r"[\W\d_]+|$", heading.lower(), maxsplit=1)
            near = get_close_matches(owner, ["target", "distractor"], n=1, cutoff=0.75)
            if near and attribute_name(key) in self.keys:
                raise fault(source, f"The column {shown(heading)} looks misspelt. Did you mean {near[0]!r}?")
        if _TARGET not in self.objects or len(self.objects) == 1:
            owner = "distractor1" if _TARGET in self.objects else "target"
            example = f"{owner}.{next(iter(self.keys.values()))}"
            raise fault(source, f"The header needs columns such as {shown(example)}.")
        if unread:
            log.warning("%s: passed over the column(s) %s.", source, ", ".join(map(shown, unread)))

    def is_remark(self, cells: Sequence[str]) -> bool:
        def says(index: int) -> bool:
            return not cell.is_missing(cells[index]) and not cell.is_number(cells[index])

        words = list(filter(says, range(len(cells))))
        scene = [index for columns in self.distractors for index in columns.values()]
        if not words:
            return not any(cells[index] for index in scene)
        if len(words) == 1 and _REMARK.match(cells[words[0]]):
            return not (cells[self.fields["described"]] and words[0] != self.fields["described"])
        if cells[words[0]].startswith("# "):
            return True
        if any(cells[index] for index in scene if index != words[0]):
            return False
        is_sentence = _REMARK.match(cells[words[0]]) or len(cells[words[0]].split()) > 3
        return len(words) == 1 or bool(is_sentence and self.fields["described"] not in words[1:])

    def records(self, rows: Sequence[Row]) -> Iterator[Record]:
        flags = {key for key in self.keys.values() if self._holds_flags(key, rows)}
        labels: dict[tuple[str, str], str] = {}
        for row in rows:
            source, cells = row
            target = self._object(row, self.target, flags)
            if not target:
                raise fault(source, "The target's cells are empty. Each row states its whole scene.")
            distractors = [self._object(row, columns, flags) for columns in self.distractors]
            fields: dict[str, Any] = {
                "target": target,
                "distractors": [each for each in distractors if each],
                "described": self._described(row),
            }
            if "count" in self.fields:
                fields["count"] = cell.count(cells[self.fields["count"]], source)
            for field in ("speaker", "condition"):
                if field in self.fields and not cell.is_missing(
                    name := cell.label(cells[self.fields[field]])
                ):
                    fields[field] = labels.setdefault((field, " ".join(name.casefold().split())), name)
            yield Record(source, fields)

    def _holds_flags(self, key: str, rows: Sequence[Row]) -> bool:
        indices = [columns[key] for columns in (self.target, *self.distractors) if key in columns]
        values = {cell.label(text) for text in {row.cells[index] for row in rows for index in indices}}
        return key != "id" and all(value in {"0", "1"} or cell.is_missing(value) for value in values)

    def _object(self, row: Row, columns: Mapping[str, int], flags: set[str]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, index in columns.items():
            if not cell.is_blank(text := row.cells[index]):
                value = cell.label(text) if key == "id" else cell.attribute_value(text, row.source)
                found[key] = value == "1" if key in flags and value is not None else value
        # R fills the columns of a distractor that is not there with NA.
        return {} if all(cell.is_missing(row.cells[index]) for index in columns.values()) else found

    def _described(self, row: Row) -> str:
        index = self.fields["described"]
        if row.cells[index].lower() in cell.UNKNOWN:
            raise fault(
                row.source,
                f"`described` is {shown(row.cells[index])}. Empty the cell if the person used no attribute, "
                "or remove the row if there was no answer.",
            )
        if len(row.cells) > self.width and attribute_name(row.cells[index + 1]) in self.keys:
            raise fault(row.source, "`described` runs on into the next cell. Put it in quotes.")
        return row.cells[index]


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

    def __init__(self, header: Row) -> None:
        self.fields = _named_columns(header, self._FIELDS)

    def is_remark(self, cells: Sequence[str]) -> bool:
        first, *others = filter(None, cells)
        return not others or bool(_REMARK.match(first) and not all(cells[at] for at in self.fields.values()))

    def records(self, rows: Sequence[Row]) -> Iterator[Record]:
        for source, cells in rows:
            fields = {field: cell.label(cells[index]) for field, index in self.fields.items()}
            for field in ("dialogue", "object"):
                if not fields[field]:
                    raise fault(source, f"The cell under `{field}` is empty.")
            yield Record(source, fields)
