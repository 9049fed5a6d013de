"""The XML of the TUNA corpus (van Deemter, van der Sluis and Gatt 2006), for furniture and for people."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, parse

from whichone.fitting.trials.records import RawTrial, fault, log

_SPEAKER = re.compile(r"(s\d+)t\d+", re.IGNORECASE)
_BOOLEANS = {"0": False, "1": True, "false": False, "true": True}


def tuna_records(path: Path) -> Iterator[RawTrial]:
    plurals = 0
    for file in _files(path):
        trials = list(_root(file).iter("trial"))
        if not trials:
            log.warning("%s: passed over, as it has no TRIAL element.", file.name)
        for number, trial in enumerate(trials, 1):
            source = file.name if len(trials) == 1 else f"{file.name} trial {number}"
            targets = [entity for entity in trial.iter("entity") if _kind(entity) == "target"]
            if len(targets) > 1:
                plurals += 1
            elif targets:
                yield RawTrial(source, _fields(trial, targets[0], source))
            else:
                raise fault(source, 'No ENTITY has TYPE="target".')
    if plurals:
        log.warning("%s: passed over %d plural trial(s), which have several targets.", path.name, plurals)


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    # Archives made on a Mac hold a "._" twin of each file.
    files = sorted(file for file in path.rglob("*.[xX][mM][lL]") if not file.name.startswith("."))
    if not files:
        raise fault(str(path), "The folder has no TUNA XML files. For another format, give the file itself.")
    return files


def _root(file: Path) -> Element:
    """The file's tree, with all names of tags and attributes in lower case."""
    try:
        root = parse(file).getroot()
    except (ParseError, LookupError, ValueError) as error:
        raise fault(file.name, f"Not well-formed XML: {error}.") from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2].lower()
        element.attrib = {name.lower(): value.strip() for name, value in element.items()}
    return root


def _kind(element: Element) -> str:
    return element.get("type", "").lower()


def _fields(trial: Element, target: Element, source: str) -> dict[str, Any]:
    entities = list(trial.iter("entity"))
    objects = [_object(entity, index, source) for index, entity in enumerate(entities)]
    annotations = [
        part for tag in ("attribute-set", "description", "annotated-word-string") for part in trial.iter(tag)
    ]
    words = [part for tag in ("string-description", "word-string") for part in trial.iter(tag)]
    if not annotations and not words:
        raise fault(
            source, "It has no ATTRIBUTE-SET, DESCRIPTION or STRING-DESCRIPTION to say what was said."
        )
    # `iter` also finds those inside a META-ATTRIBUTE. What no entity has ("other") is outside every model.
    said = {attribute.get("name") for part in annotations[:1] for attribute in part.iter("attribute")}
    stated = dict.fromkeys(name for each in objects for name in each if name != "id")
    speaker = _SPEAKER.match(trial.get("id", ""))
    return {
        "objects": objects,
        "target": objects[entities.index(target)]["id"],
        "described": [name for name in stated if name in said] if annotations else None,
        "text": " ".join("".join(words[0].itertext()).split()) if words else None,
        "speaker": speaker and speaker[1],
        "condition": trial.get("condition"),
    }


def _object(entity: Element, index: int, source: str) -> dict[str, Any]:
    found: dict[str, Any] = {"id": entity.get("id", str(index))}
    for attribute in entity.iter("attribute"):
        name, value = attribute.get("name"), attribute.get("value")
        if not name or value is None:
            raise fault(source, f"An ATTRIBUTE of ENTITY {found['id']!r} lacks its NAME or VALUE.")
        if value.lower() in {"unknown", ""}:
            found[name] = None
        elif _kind(attribute) == "boolean" or name.lower().startswith("has"):
            found[name] = _BOOLEANS.get(value.lower(), value)
        else:
            found[name] = value
    return found
