"""The columns of a sheet of trials."""

import re
from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, ClassVar

from whichone.contract.errors import shown
from whichone.contract.spelling import attribute_name, fold
from whichone.datafiles.cells import UNKNOWN, is_blank, is_missing
from whichone.datafiles.rows import Row
from whichone.fitting.trials import cells as cell
from whichone.fitting.trials.described import is_named
from whichone.fitting.trials.headings import REMARK, TARGET, WHOLE, named_columns, object_column
from whichone.fitting.trials.options import Reading
from whichone.fitting.trials.patterns import unpacked
from whichone.fitting.trials.records import RawTrial, fault, listed, log

_FIELDS = {
    "described": (),
    "text": ("utterance",),
    "count": ("counts", "frequency", "freq", "n"),
    "speaker": ("speakerid", "participant", "participantid", "subject", "subjectid"),
    "condition": ("cond",),
    "language": (),
    "unplaced": (),
}
_BETWEEN_OBJECTS = re.compile(r"[,;|]")

Cells = dict[str, str]
"""One object's cells, by attribute."""


class SceneColumns:
    """The columns of a sheet that give scenes, with or without what was said of them."""

    needs: ClassVar[str] = "of each attribute, such as `target.colour` and `distractor1.colour`"

    @staticmethod
    def is_header(cells: Sequence[str]) -> bool:
        return len({column[0] == TARGET for column in map(object_column, cells) if column}) == 2

    def __init__(self, header: Row, reading: Reading) -> None:
        self.header, self.reading = header, reading
        self.fields = named_columns(header, _FIELDS)
        self.said = [self.fields[name] for name in ("described", "text") if name in self.fields]
        self.objects: dict[int, dict[str, int]] = {}
        self.keys: dict[str, str] = {}
        for index, heading in enumerate(header.cells):
            if (column := object_column(heading)) and (column[1] != WHOLE or reading.patterns):
                key = self.keys.setdefault(attribute_name(column[1]), column[1])
                if self.objects.setdefault(column[0], {}).setdefault(key, index) != index:
                    raise fault(header.source, f"Two columns mean {shown(heading)}. Rename or remove one.")
        self._check_header()
        self.target = self.objects[TARGET]
        self.distractors = [self.objects[number] for number in sorted(self.objects) if number != TARGET]

    def _unread(self) -> dict[str, int]:
        read = {index for columns in (self.fields, *self.objects.values()) for index in columns.values()}
        return {name: index for index, name in enumerate(self.header.cells) if name and index not in read}

    def _check_header(self) -> None:
        source, unread = self.header.source, self._unread()
        for heading in unread:
            owner, key = re.split(r"[\W\d_]+|$", heading.lower(), maxsplit=1)
            near = get_close_matches(owner, ["target", "distractor"], n=1, cutoff=0.75)
            if near and key and attribute_name(key) in self.keys:
                raise fault(source, f"The column {shown(heading)} looks misspelt. Did you mean {near[0]!r}?")
        if self.reading.patterns and WHOLE not in self.keys:
            raise fault(source, "A pattern is for columns headed `target`, `distractor1` and so on.")
        if TARGET in self.objects and len(self.objects) > 1:
            return
        if whole := next(filter(object_column, unread), None):
            advice = "Say what its cells hold, as in --pattern {size}_{colour}_{type}."
            raise fault(source, f"The column {shown(whole)} names no attribute. {advice}")
        owner = "distractor1" if TARGET in self.objects else "target"
        example = f"{owner}.{next(iter(self.keys.values()))}".removesuffix(".")
        raise fault(source, f"The header needs columns such as {shown(example)}.")

    def is_remark(self, cells: Sequence[str]) -> bool:
        def says(index: int) -> bool:
            return not is_missing(cells[index]) and not cell.is_number(cells[index])

        words = list(filter(says, range(len(cells))))
        scene = [index for columns in self.distractors for index in columns.values()]
        if not words:
            return not any(cells[index] for index in scene)
        if len(words) == 1 and REMARK.match(cells[words[0]]):
            return not any(cells[index] for index in self.said if index != words[0])
        if cells[words[0]].startswith("# "):
            return True
        if any(cells[index] for index in scene if index != words[0]):
            return False
        is_sentence = REMARK.match(cells[words[0]]) or len(cells[words[0]].split()) > 3
        return len(words) == 1 or bool(is_sentence and set(self.said).isdisjoint(words[1:]))

    def records(self, rows: Sequence[Row]) -> Iterator[RawTrial]:
        self._pass_over_notes_on_the_target(rows)
        if unread := self._unread():
            log.warning("%s: passed over the column(s) %s.", self.header.source, listed([*unread]))
        scenes = [self._scene(row) for row in rows]
        flags = _flags([each for scene in scenes for each in scene])
        labels: dict[tuple[str, str], str] = {}
        for row, scene in zip(rows, scenes, strict=True):
            source, cells = row
            target, *distractors = (_object(each, flags, source) for each in scene)
            fields: dict[str, Any] = {"target": target, "distractors": distractors, **self._said(row)}
            if "count" in self.fields:
                fields["count"] = cell.count(cells[self.fields["count"]], source)
            for field in ("speaker", "condition", "language"):
                if field in self.fields and not is_missing(name := cell.label(cells[self.fields[field]])):
                    fields[field] = labels.setdefault((field, cell.comparable(name)), name)
            others = {name: cells[index] for name, index in unread.items()}
            yield RawTrial(source, fields | {"other_columns": others})

    def _pass_over_notes_on_the_target(self, rows: Sequence[Row]) -> None:
        """Leaves out columns such as `target_image`, which no distractor has and so would tell the target
        apart.
        """
        shared = {key for columns in self.distractors for key in columns}
        packed = {attribute_name(name) for each in self.reading.patterns for name in each.names}
        column = self.fields.get("described")
        described = {row.cells[column] for row in rows} if column is not None else set()
        for key in self.target.keys() - shared - {"id", WHOLE}:
            if attribute_name(key) not in packed and not is_named(key, described):
                del self.target[key]

    def _scene(self, row: Row) -> list[Cells]:
        """A row's objects: the target, and then the distractors."""
        targets, *others = (self._objects(row, columns) for columns in (self.target, *self.distractors))
        if len(targets) != 1:
            problem = "A trial has one target." if targets else "The target's cells are empty."
            raise fault(row.source, f"{problem} Each row states its whole scene.")
        return [*targets, *(each for objects in others for each in objects)]

    def _objects(self, row: Row, columns: Mapping[str, int]) -> list[Cells]:
        """The objects in one group of columns: none where the cells are empty, and several where one cell
        lists them.
        """
        own = {key: self.reading.known(row.cells[index]) for key, index in columns.items()}
        if all(map(is_missing, own.values())):
            return []
        if WHOLE not in own:
            return [own]
        names = [name.strip(" []'\"") for name in _BETWEEN_OBJECTS.split(own.pop(WHOLE))]
        there = [name for name in map(self.reading.known, names) if not cell.is_filler(name)]
        return [unpacked(name, self.reading.patterns, row.source) | own for name in there]

    def _said(self, row: Row) -> dict[str, str]:
        said = {}
        if "text" in self.fields:
            text = self.reading.known(row.cells[self.fields["text"]])
            said["text"] = "" if is_missing(text) else text
        if (index := self.fields.get("described")) is None:
            return said
        described = row.cells[index]
        if "text" in said and is_missing(described):
            return said
        if described.lower() in UNKNOWN:
            raise fault(
                row.source,
                f"`described` is {shown(described)}. Empty the cell if the person used no attribute, "
                "or remove the row if there was no answer.",
            )
        if len(row.cells) > len(self.header.cells) and attribute_name(row.cells[index + 1]) in self.keys:
            raise fault(row.source, "`described` runs on into the next cell. Put it in quotes.")
        return said | {"described": described}


class TrialColumns(SceneColumns):
    needs: ClassVar[str] = f"`described` or `text`, and those {SceneColumns.needs}"

    @staticmethod
    def is_header(cells: Sequence[str]) -> bool:
        headings = set(map(fold, cells))
        if headings.isdisjoint(["described", "text", *_FIELDS["text"]]):
            return False
        return SceneColumns.is_header(cells) or ("described" in headings and any(map(object_column, cells)))


def _flags(objects: Sequence[Cells]) -> set[str]:
    """The attributes whose only values are 0 and 1."""
    cells = {item for each in objects for item in each.items()}
    others = {key for key, text in cells if cell.label(text) not in {"0", "1"} and not is_missing(text)}
    return {key for key, _ in cells} - others - {"id"}


def _object(cells: Cells, flags: set[str], source: str) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, text in cells.items():
        if not is_blank(text):
            value = cell.label(text) if key == "id" else cell.attribute_value(text, source)
            found[key] = value == "1" if key in flags and value is not None else value
    return found
