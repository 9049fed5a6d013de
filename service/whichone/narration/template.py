"""Reads a template into its text and its slots."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast, get_args

from whichone.contract.errors import WhichOneError, choices_for, no_object_with, shown

Form = Literal["subject", "object", "possessive", "full"]
MOST_WORDS = 4

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@dataclass(frozen=True, slots=True)
class Reference:
    objects: tuple[int, ...]
    form: Form | None = None


@dataclass(frozen=True, slots=True)
class Agreement:
    objects: tuple[int, ...]
    words: tuple[str, ...]
    """For one, for several, and perhaps for "you" and for "I"."""


Slot = Reference | Agreement


@dataclass(frozen=True, slots=True)
class Template:
    texts: list[str]
    """What stands before each slot, and last what follows them all."""
    slots: list[Slot]


def read_template(template: str, index_by_id: Mapping[str | int, int]) -> Template:
    texts, slots, text, end = [], [], "", 0
    for piece in _PIECE.finditer(template):
        text += template[end : piece.start()]
        end = piece.end()
        if piece[0] in ("{{", "}}"):
            text += piece[0][0]
        elif piece[1] is None:
            problem = "is never closed" if piece[0] == "{" else "closes nothing"
            raise _error(piece, f"This brace {problem}. For a brace itself, write {piece[0] * 2}.")
        else:
            slots.append(_slot(piece, index_by_id))
            texts.append(text)
            text = ""
    return Template([*texts, text + template[end:]], slots)


def _slot(piece: re.Match[str], index_by_id: Mapping[str | int, int]) -> Slot:
    content = piece[1]
    # An id may itself hold a colon or a question mark.
    if (index := _index(content, index_by_id)) is not None:
        return Reference((index,))
    if "?" in content:
        ids, _, choices = content.rpartition("?")
        words = tuple(choices.split("/"))
        if not 2 <= len(words) <= MOST_WORDS:
            raise _error(piece, f"Give 2 to {MOST_WORDS} words after the ?, as in {{id?enters/enter}}.")
        return Agreement(_objects(ids, piece, index_by_id), words)
    ids, colon, form = content.rpartition(":")
    if not colon or all(_index(each, index_by_id) is not None for each in content.split(",")):
        return Reference(_objects(content, piece, index_by_id))
    if (form := form.strip().lower()) not in get_args(Form):
        raise _error(piece, f"There is no form {shown(form)}. {choices_for(form, get_args(Form))}")
    return Reference(_objects(ids, piece, index_by_id), cast(Form, form))


def _objects(ids: str, piece: re.Match[str], index_by_id: Mapping[str | int, int]) -> tuple[int, ...]:
    indices = []
    for name in [ids] if _index(ids, index_by_id) is not None else ids.split(","):
        if not name.strip():
            raise _error(piece, "An id is missing.")
        if (index := _index(name, index_by_id)) is None:
            raise _error(piece, no_object_with(name.strip(), index_by_id), "unknown_object")
        indices.append(index)
    return tuple(dict.fromkeys(indices))


def _index(name: str, index_by_id: Mapping[str | int, int]) -> int | None:
    name = name if name in index_by_id else name.strip()
    is_number = name not in index_by_id and re.fullmatch(r"-?\d{1,30}", name)
    return index_by_id.get(int(name) if is_number else name)


def _error(piece: re.Match[str], problem: str, code: str = "invalid_template") -> WhichOneError:
    at, template = piece.start(), piece.string
    line, column = template.count("\n", 0, at) + 1, at - template.rfind("\n", 0, at)
    where = f"{shown(piece[0])} at position {at} (line {line}, column {column})"
    return WhichOneError(code, f"{where}: {problem}", pointer="/template")
