"""A template as one row of words, marks and slots."""

import re
from dataclasses import dataclass, field, replace

from whichone.lang.usage import FIGURE, REFERENCE, VERB, WrittenUsage
from whichone.narration.slots import CASES, Agreement, Reference, Slot, Template, ValueSlot

Part = tuple[str, tuple[int, ...]]
"""Words, and the objects that they name."""
LINE, PARAGRAPH, QUOTE, END = "{line}", "{paragraph}", "{quote}", "{end}"

_BLOCK_TAG = r"(?i:</?(?:p|div|h[1-6]|li|ul|ol|td|th|tr|table|title|section|article|br|body)\b[^<>]{0,300}>)"
# Emphasis and inline tags count as space, so that Markdown and HTML read like plain text.
_TOKEN = re.compile(
    rf"""(?P<space>(?:[^\S\n]|[*_`#>]|&nbsp;|(?!{_BLOCK_TAG})</?[a-zA-Z][^<>]{{0,300}}>)*+)
    (?: (?P<paragraph>\n[^\S\n]*+(?:\n\s*+(?:[-*\u2022]\ )?|[-*\u2022]\ )|^[-\u2022]\ |{_BLOCK_TAG})
      | (?P<line>\n)
      | (?P<figure>\d+(?:[.,:/\u2013-]\d+)*[^\W_]*)
      | (?P<word>(?:['\u2019](?=[st]\b))?[^\W_]+(?:['\u2019-][^\W_]+|\.[a-z]\b)*)
      | (?P<quote>["'\u2018\u2019\u201c\u201d\u201e]|&\#3[49];|&quot;)
      | (?P<mark>&\#?\w{{1,8}};|.)
      | (?P<end>\Z))""",
    re.VERBOSE,
)
_WORDS = {"paragraph": PARAGRAPH, "line": LINE, "figure": FIGURE, "quote": QUOTE, "end": END}
_SLOT_WORDS = {Reference: REFERENCE, Agreement: VERB, ValueSlot: FIGURE}


@dataclass(slots=True, eq=False)
class TemplateToken:
    space: str
    """What stands before it: white space and markup."""
    text: str
    word: str
    """The text in lower case, or a name in braces for what kind of token it is."""
    is_word: bool
    """Whether it is a word, a number or a slot, rather than a mark or a break."""
    slot: Slot | None = None
    number: int = 0
    """A slot's place among the template's slots."""
    parts: list[Part] = field(default_factory=list)
    """A slot's text once it is filled."""
    suffix: str = ""
    """What the narrator adds after it, such as a verb's particle."""
    aside_end: "TemplateToken | None" = None
    """The bracket that closes an aside right after it: "Ann (34)"."""


def tokens_of(template: Template, usage: WrittenUsage) -> list[TemplateToken]:
    """The template's tokens. The last is an END, which holds any space that is left."""
    tokens: list[TemplateToken] = []
    for number, text in enumerate(template.texts):
        start = len(tokens)
        for found in _TOKEN.finditer(text):
            kind = found.lastgroup or ""
            word = _WORDS.get(kind) or found[kind].lower().replace("\u2019", "'")
            tokens.append(
                TemplateToken(found["space"], found[kind], word, is_word=kind in ("word", "figure"))
            )
            if kind == "end":
                break
        if start and _is_genitive(tokens[start - 1], tokens[start], usage):
            owner = tokens[start - 1]
            assert isinstance(owner.slot, Reference)
            owner.slot = replace(owner.slot, forms=owner.slot.forms - CASES | {"possessive"})
            del tokens[start]
        if number < len(template.slots):
            slot = template.slots[number]
            tokens[-1] = TemplateToken(tokens[-1].space, "", _SLOT_WORDS[type(slot)], True, slot, number)
            tokens[-1].parts = [(slot.text, ())] if isinstance(slot, ValueSlot) else []
    return tokens


def _is_genitive(before: TemplateToken, token: TemplateToken, usage: WrittenUsage) -> bool:
    """Whether the author wrote a possessive's ending after a reference, which may yet become a pronoun."""
    return before.word == REFERENCE and not token.space and token.word in usage.words["genitive ending"]
