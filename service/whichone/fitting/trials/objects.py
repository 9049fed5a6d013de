"""Takes out of a file's scenes what the speakers never saw."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from whichone.contract.errors import choices_for, shown
from whichone.contract.spelling import attribute_name
from whichone.fitting.trials.cells import is_filler
from whichone.fitting.trials.options import Reading
from whichone.fitting.trials.records import RawTrial, fault, listed, log

_FILE_NAME = re.compile(r"\.(png|jpe?g|gif|bmp|svg|webp|tiff?|mp4|wav)$", re.IGNORECASE)
_PICTURES = {"image", "img", "picture", "pic", "photo", "file", "filename", "url", "stimulus", "stim"}


def objects_in(record: RawTrial) -> Iterator[dict[str, Any]]:
    """The objects of a trial that is not yet validated, passing over what is malformed."""
    fields = record.fields
    for group in ([fields.get("target")], fields.get("distractors"), fields.get("objects")):
        yield from (each for each in group if isinstance(each, dict)) if isinstance(group, list) else ()


def drop_fillers(record: RawTrial, reading: Reading) -> None:
    """Removes distractors such as `undefined`, with which programs fill a smaller display."""

    def is_there(each: Any) -> bool:
        if not isinstance(each, dict):
            return not is_filler(each)
        values = [value for key, value in each.items() if key != "id"]
        # A null is an unknown value of a real object, but no real object has only such words.
        return not any(isinstance(value, str) for value in values) or not all(
            is_filler(value) or str(value).lower() in reading.missing for value in values
        )

    if isinstance(distractors := record.fields.get("distractors"), list):
        record.fields["distractors"] = list(filter(is_there, distractors))


def drop_attributes(records: Sequence[RawTrial], reading: Reading, name: str) -> None:
    """Removes the attributes under `never`, and names of pictures that nobody is coded as saying."""
    objects = [each for record in records for each in objects_in(record)]
    keys = {key: attribute_name(key) for key in dict.fromkeys(key for each in objects for key in each)}
    for unwanted, given in reading.never.items():
        if unwanted not in keys.values():
            raise fault(name, f"No object has the attribute {shown(given)}. {choices_for(given, keys)}")
    lists = [said for _, fields in records if isinstance(said := fields.get("described"), list)]
    said = {attribute_name(each) for names in lists for each in names if isinstance(each, str)}
    files = {key for each in objects for key, value in each.items() if _FILE_NAME.search(str(value))}
    pictures = [key for key in keys if (key in files or keys[key] in _PICTURES) and keys[key] not in said]
    if pictures := [key for key in pictures if key != "id" and keys[key] not in reading.never]:
        log.warning("%s: passed over %s, as the names of pictures.", name, listed(pictures))
    for key in [*pictures, *(key for key in keys if keys[key] in reading.never)]:
        for each in objects:
            each.pop(key, None)


def warn_of_likely_fillers(records: Sequence[RawTrial], name: str) -> None:
    """Warns of a word that fills all the attributes of a distractor and stands nowhere else."""
    filling: set[str] = set()
    elsewhere: set[str] = set()
    for record in records:
        for each in objects_in(record):
            values = [value for key, value in each.items() if key != "id"]
            words = {value for value in values if isinstance(value, str)}
            fills = len(values) > 1 and values.count(values[0]) == len(values)
            (filling if fills and each is not record.fields.get("target") else elsewhere).update(words)
    if words := filling - elsewhere:
        advice = "If those are not in the scene, say so with --missing"
        log.warning("%s: some distractors are %s throughout. %s.", name, listed(sorted(words)), advice)
