"""Reads a command's file: a request, a list or table of objects, or another tool's scenes."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import click

from whichone.cli import printable
from whichone.cli.files import KNOWN_FIELDS, Fields, ids_in
from whichone.contract.errors import WhichOneError, shown
from whichone.scene import formats
from whichone.scene.formats.base import Hints, Scenes, first_item, has_keys
from whichone.scene.formats.loading import load, parse_file

IDS_SHOWN = 20


@dataclass(frozen=True)
class Source:
    path: str
    format: str | None
    image: str | None
    classes: Any

    @classmethod
    def taken_from(cls, options: Fields) -> Self:
        """Takes the options about the file out of a command's options, which leaves the request's fields."""
        return cls(*(options.pop(name, None) for name in ("file", "format", "image", "classes")))

    def fields(self, options: Fields) -> Fields:
        is_piped = self.path == "-"
        document = (
            parse_file(sys.stdin.buffer.read(), "Standard input") if is_piped else load(Path(self.path))
        )
        if self.format or _is_another_tool_s(document, options):
            hints = Hints(self.classes, options.get("scene_language"), options.get("frame"))
            scenes = formats.scenes_in(document, self.format, hints)
            return formats.choose_scene(scenes, self.image or _scene_with(options.get("target", []), scenes))
        if self.image is not None or self.classes is not None:
            raise click.UsageError(
                "--image and --classes are for another tool's file, so they need --format."
            )
        if isinstance(document, list):
            return {"objects": document}
        if not isinstance(document, dict):
            detail = f"{self.path} should hold a request or a list of objects, not {shown(document)}."
            raise WhichOneError("invalid_request", detail)
        return document


def _is_another_tool_s(document: Any, options: Fields) -> bool:
    """Whether a file needs a format's reader. One with `keys`, a `type` or a request's field does not."""
    if "keys" in options or (isinstance(document, list) and has_keys(first_item(document), "type")):
        return False
    fields = {*document} & KNOWN_FIELDS - {"objects", "agent"} if isinstance(document, dict) else set()
    return not fields and formats.format_of(document) is not None


def _scene_with(targets: list[str], scenes: Scenes) -> str:
    fitting = (name for name, scene in scenes.items() if {*targets} <= {*map(str, ids_in(scene))})
    chosen = next(fitting, next(iter(scenes)))
    if len(scenes) > 1:
        ids = ", ".join(list(scenes)[:IDS_SHOWN]) + (", ..." if len(scenes) > IDS_SHOWN else "")
        note = f"Using scene {chosen} of {len(scenes):,}. Choose with --image: {ids}"
        click.echo(printable(note), err=True)
    return chosen
