"""Joins the filled tokens into one text, and mends the seams: capitals, articles and punctuation."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from whichone.lang.usage import REFERENCE, WrittenUsage
from whichone.narration.slots import Template, ValueSlot
from whichone.narration.tokens import Part, TemplateToken

# Not "iPhone", an address or a file's name, whose spelling is their own.
_PLAIN_START = re.compile(r"[^\W\d_A-Z]+(?:[\s,'\u2019-]|$)")


class Span(NamedTuple):
    object: int
    start: int
    end: int


class Page(NamedTuple):
    text: str
    spans: list[Span]


def capitalise(token: TemplateToken, usage: WrittenUsage) -> None:
    words, objects = token.parts[0]
    if _PLAIN_START.match(words):
        token.parts[0] = usage.capitalised(words), objects


def set_page(tokens: Sequence[TemplateToken], template: Template, usage: WrittenUsage) -> Page:
    for before, token, following in zip([None, *tokens], tokens, tokens[1:], strict=False):
        is_letter = token.text.isupper() and before and before.is_word  # As in "vitamin A".
        if isinstance(following.slot, ValueSlot) and following.space and not is_letter:
            token.text = usage.article_before(token.text, following.parts[0][0])
        if token.parts:
            _close(token, following)
    pieces, spans, length = [], [], 0
    for token in tokens:
        pieces += [token.space, token.text]
        length += len(token.space) + len(token.text)
        for words, objects in _filtered(token, template):
            spans += [Span(index, length, length + len(words)) for index in objects]
            pieces.append(words)
            length += len(words)
        pieces.append(token.suffix)
        length += len(token.suffix)
    return Page("".join(pieces), spans)


def _close(token: TemplateToken, following: TemplateToken) -> None:
    """Mends the punctuation after a slot: the comma after an epithet, and a doubled full stop."""
    words, objects = token.parts[-1]
    if words.endswith(".") and following.text == "." and not following.space and not token.suffix:
        following.text = ""
    elif (
        token.word == REFERENCE
        and objects
        and ", " in words
        and (token.suffix or (following.is_word and following.space))
    ):
        token.suffix = "," + token.suffix


def _filtered(token: TemplateToken, template: Template) -> list[Part]:
    if not (token.parts and template.filters):
        return token.parts
    change = template.filters[token.number]
    return [(change(words, at == 0), objects) for at, (words, objects) in enumerate(token.parts)]
