"""Reads a template with slots in braces."""

import re

from whichone.contract.errors import WhichOneError, shown
from whichone.lang.usage import AgreeingForms
from whichone.narration.slots import Agreement, Slot, Slots, Template, ValueSlot, invalid

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
_MARK = re.compile(r"[.:+!?]")
_AGREEMENT = re.compile(r"([^!?]*)([!?])(.*)", re.DOTALL)
MOST_MARKS_IN_IDS = 20


def read_template(template: str, maker: Slots) -> Template:
    texts, slots, text, end = [], [], [], 0
    for piece in _PIECE.finditer(template):
        text.append(template[end : piece.start()])
        end = piece.end()
        if piece[0] in ("{{", "}}"):
            text.append(piece[0][0])
            continue
        try:
            slots.append(_slot(piece, maker))
        except WhichOneError as error:
            raise _placed(error, piece) from None
        texts.append("".join(text))
        text = []
    return Template([*texts, "".join(text) + template[end:]], slots)


def _slot(piece: re.Match[str], maker: Slots) -> Slot:
    if piece[1] is None:
        problem = "is never closed" if piece[0] == "{" else "closes nothing"
        raise invalid(f"This brace {problem}. For a brace itself, write {piece[0] * 2}.")
    objects, rest = _split(piece[1], maker)
    if agreement := _AGREEMENT.fullmatch(rest):
        key, mark, words = agreement.groups()
        verb = maker.conjugated(words) if mark == "!" else maker.agreeing(words.split("/"))
        return _agreeing_with_number(objects, key, verb, maker) if key else Agreement(objects, verb)
    if rest.startswith("."):
        key, *forms = rest[1:].split(":")
        return maker.value(objects, key.strip(), [form.strip().lower() for form in forms])
    parts = [(mark, word.strip()) for mark, word in re.findall(r"([:+])([^:+]*)", rest)]
    forms = [word.lower() for mark, word in parts if mark == ":"]
    return maker.reference(objects, forms, [word for mark, word in parts if mark == "+"])


def _split(content: str, maker: Slots) -> tuple[tuple[int, ...], str]:
    """The objects, and what follows their ids. An id may itself hold a mark, so the longest reading wins."""
    if (index := maker.index(content)) is not None:
        return (index,), ""
    ends = [*(mark.start() for mark in _MARK.finditer(content)), len(content)]
    for end in reversed([*ends[:MOST_MARKS_IN_IDS], *ends[MOST_MARKS_IN_IDS:][-MOST_MARKS_IN_IDS:]]):
        for ids in ([content[:end]], content[:end].split(",")):
            if all(maker.index(each) is not None for each in ids):
                return maker.objects(ids), content[end:]
    return maker.objects(content[: ends[0]].split(",")), ""


def _agreeing_with_number(objects: tuple[int, ...], key: str, verb: AgreeingForms, maker: Slots) -> ValueSlot:
    if not key.startswith("."):
        raise invalid("A word that agrees takes no form and no attribute.")
    is_one = abs(maker.number(objects, key[1:].strip())) == 1
    return ValueSlot(verb.particle + (verb.one if is_one else verb.several))


def _placed(error: WhichOneError, piece: re.Match[str]) -> WhichOneError:
    at, template = piece.start(), piece.string
    line, column = template.count("\n", 0, at) + 1, at - template.rfind("\n", 0, at)
    where = f"{shown(piece[0])} at position {at} (line {line}, column {column})"
    return WhichOneError(error.code, f"{where}: {error}", pointer="/template")
