"""A text as single words, each with the rough use that it has whatever the sentence's structure.

This is all that the listener needs for a text that the parser cannot follow.
"""

import re
from collections.abc import Container, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import takewhile
from typing import NamedTuple

from whichone.contract.spelling import fold
from whichone.lang.roles import CONTENT, DETERMINERS, STRUCTURE, Role
from whichone.meaning.tables import read_table, split_cell
from whichone.parsing.phrasebook import expanded, general_phrasebook
from whichone.parsing.senses import Sense

WORD = re.compile(
    r"(?<![\w.,])\.?\d+(?:[.,]\d+)*[^\W_]*|(?<!\w['\u2019])[^\W_]+(?:['\u2019](?!s\b)[^\W_]+)*(?:[+#]+(?!\w))?|&"
)
"""A word or a number, without a possessive ending."""
LONGEST_PHRASE = 5

_PAUSE = re.compile(r"[,;:!?()\n\u2013\u2014]|\.\s|\s-")
_STOP = re.compile(r"[;!?\n]|\.\s")
_NEW_SENTENCE = re.compile(r"\w\w[.!?] +[A-Z]")
_SIGN = r"(?P<sign>[<>\u2264\u2265\u2260\u00ac~\u274c\U0001f6ab]|(?<!\S)[!-](?=[^\W\d]))"
_WORD_OR_SIGN = re.compile(f"{_SIGN}|{WORD.pattern}")


class Use(StrEnum):
    """The values are the names of the rows in `talk.tsv`."""

    CONTENT = "content"
    GRAMMAR = "grammar"
    """It says nothing by itself: "the", "would"."""
    TALK = "talk"
    """It is usually about the conversation and not about an object: "found", "recommend"."""
    DENIAL = "denial"
    TURNING = "turning"
    """What follows it may not be what is meant: "than", "next to"."""
    RETRACTING = "retracting"
    """What came before it may not be what is meant: "wrong", "no wait"."""
    RANKING = "ranking"
    """It picks from several: "left", "second", "cheapest"."""


_USES_OF_ROLES = {
    Use.DENIAL: {Role.NOT, Role.NONE, Role.NON, Role.WITHOUT, Role.EXCEPT},
    Use.RETRACTING: {Role.REPAIR, Role.CANCEL, Role.EXCLUDED, Role.NEITHER},
    Use.TURNING: {
        Role.THAN,
        Role.TURNING,
        Role.OTHER,
        Role.OTHERS,
        Role.ANOTHER,
        Role.AWAY,
        Role.BOUND,
        Role.BUT,
    },
    Use.RANKING: {
        Role.END,
        Role.NEAR_END,
        Role.SIDE,
        Role.ORDINAL,
        Role.LAST,
        Role.DEGREE,
        Role.EVERYTHING,
    },
}
_GRAMMAR = (STRUCTURE - CONTENT) | {Role.ONE, Role.ONES, Role.FOR, Role.AS, Role.WHICH, Role.HESITATION}
_SAYING_SOMETHING = frozenset(
    {
        Role.NUMBER,
        Role.UNIT,
        Role.REPEATED,
        Role.MOMENT,
        Role.HAVING,
        Role.LACKING,
        Role.STATE,
        Role.VERB,
        Role.SETTING,
    }
)
_SPATIAL = frozenset(
    {
        "near",
        "next to",
        "against",
        "touching",
        "left of",
        "right of",
        "above",
        "below",
        "in front of",
        "behind",
    }
    | {"around", "opposite", "facing", "between", "attached to"}
)
_ASKING = frozenset({Role.WHETHER, Role.QUESTION, Role.WHICH})
_BEFORE_A_COMMAND = frozenset(
    {Role.REQUEST, Role.FILLER, Role.TO, Role.AND, Role.THEN, Role.SUBJECT, Role.MODAL}
)
_OF_A_SENTENCE = frozenset({Role.SUBJECT, Role.COPULA, Role.EXISTS, Role.THERE, Role.MODAL})


class SpokenWord(NamedTuple):
    key: str
    """Its folded form."""
    start: int
    end: int
    use: Use
    stretch: int
    """How many pauses come before it."""
    is_capitalised: bool
    """Inside a sentence, as a name is."""
    is_in_phrase: bool
    """Whether it has its use from a set phrase of several words."""

    @property
    def is_count(self) -> bool:
        """Whether it is a number so small that it may well count the objects: "I found 10"."""
        return self.key.isdigit() and len(self.key) < 3


@lru_cache(maxsize=64)
def spoken_words(text: str, language: str) -> Sequence[SpokenWord]:
    """The words of a text. Those of a set phrase, such as "other than", all get the use of the phrase."""
    found = list(_WORD_OR_SIGN.finditer(text))
    keys = [fold(each[0]) or each[0] for each in found]
    words: list[SpokenWord] = []
    stretch = phrase_end = length = 0
    use = Use.CONTENT
    for at, match in enumerate(found):
        gap = text[words[-1].end if words else 0 : match.start()]
        is_paused = gap != " " and bool(_PAUSE.search(gap))
        stretch += is_paused
        if is_paused or at >= phrase_end:
            length, use = _phrase_at(keys[at : at + LONGEST_PHRASE], language)
            phrase_end = at + length
        is_inside = at > 0 and not (is_paused and _STOP.search(gap))
        own_use = Use.TURNING if match["sign"] else use
        if (
            keys[at].isalpha()
            and len(keys[at]) == 1
            and ((match[0].isupper() and is_inside) or at + 1 == len(found))
        ):
            own_use = own_use if Role.FILLER in roles_of(keys[at], language) else Use.CONTENT
        words.append(
            SpokenWord(
                keys[at], *match.span(), own_use, stretch, is_inside and match[0][0].isupper(), length > 1
            )
        )
    return words


def is_talk(text: str, language: str, key_words: Container[str]) -> bool:
    """Whether a text is a sentence that surely asks for no action and no fact: "I found a nice hotel"."""
    words = spoken_words(text, language)
    roles = [frozenset() if each.is_in_phrase else roles_of(each.key, language) for each in words]
    if not words or not roles[0].isdisjoint(_ASKING):
        return False
    # One long noun phrase has verbs too, after a relative word: "the two coins that are not Will's".
    opens_phrase = words[0].use == Use.CONTENT or not roles[0].isdisjoint((*DETERMINERS, Role.MODAL))
    main_clause = takewhile(lambda each: Role.RELATIVE not in each, roles)
    if opens_phrase and not (_NEW_SENTENCE.search(text) or any(Role.COPULA in each for each in main_clause)):
        return False
    for at, word in enumerate(words):
        is_verb = Role.VERB in roles[at] and word.use != Use.GRAMMAR and word.key not in key_words
        # An imperative opens or ends its clause, or follows "please", "to" or the like.
        is_inside = 0 < at < len(words) - 1 and words[at - 1].stretch == words[at + 1].stretch
        if (
            is_verb
            and not word.is_capitalised
            and not (is_inside and roles[at - 1].isdisjoint(_BEFORE_A_COMMAND))
        ):
            return False
    is_offered = any(each.is_in_phrase and each.use == Use.TALK for each in words)
    return is_offered or any(not each.isdisjoint(_OF_A_SENTENCE) for each in roles)


def _phrase_at(keys: list[str], language: str) -> tuple[int, Use]:
    """The length and use of the longest set phrase that these words begin with, or else of the first word."""
    found = 1, use_of(keys[0], 1, language)
    joined, beginnings = keys[0], _beginnings(language)
    for length, key in enumerate(keys[1:], 2):
        if joined not in beginnings:
            break
        joined += key
        use = use_of(joined, length, language)
        if use in _USES_OF_ROLES or (joined, length) in _listed(language)[0]:
            found = length, use
    return found


@lru_cache(maxsize=16_384)
def use_of(joined: str, length: int, language: str) -> Use:
    """The use of so many folded words, written without spaces."""
    if use := _listed(language)[0].get((joined, length)):
        return use
    senses = general_phrasebook(language).senses.get(joined, ())
    uses = {_use_of_sense(each) for each in senses if each.length == length}
    order = (*_USES_OF_ROLES, Use.GRAMMAR, Use.CONTENT, Use.TALK)
    return next((each for each in order if each in uses), Use.CONTENT)


@lru_cache(maxsize=16_384)
def roles_of(word: str, language: str) -> frozenset[Role]:
    """All that a folded word can do in the language."""
    return frozenset(each.role for each in general_phrasebook(language).senses.get(word, ()))


def is_plural(word: str, language: str) -> bool:
    """Whether a folded word is the plural of a noun."""
    return any(each.form == "plural" for each in general_phrasebook(language).senses.get(word, ()))


def _use_of_sense(sense: Sense) -> Use:
    role = sense.role
    if role == Role.RELATION and sense.preposition.concept in _SPATIAL:
        return Use.TURNING
    if role == Role.VERB and sense.variant in ("avoid", "skip"):
        return Use.TURNING
    if role == Role.MODIFIER and sense.form in ("comparative", "superlative"):
        return Use.RANKING
    if role in CONTENT or role in _SAYING_SOMETHING:
        return Use.CONTENT
    uses = (use for use, roles in _USES_OF_ROLES.items() if role in roles)
    return next(uses, Use.GRAMMAR if role in _GRAMMAR else Use.TALK)


@cache
def _listed(language: str) -> tuple[dict[tuple[str, int], Use], set[str]]:
    """The rows of `talk.tsv` by their joined words and their length, and the beginnings of those."""
    uses: dict[tuple[str, int], Use] = {}
    beginnings: set[str] = set()
    for use, cell in read_table(f"{language}/talk"):
        for text in (text for template in split_cell(cell) for text in expanded(template)):
            keys = [fold(word) or word for word in WORD.findall(text)]
            uses["".join(keys), len(keys)] = Use(use)
            beginnings.update("".join(keys[:count]) for count in range(1, len(keys)))
    return uses, beginnings


@cache
def _beginnings(language: str) -> set[str]:
    return general_phrasebook(language).beginnings | _listed(language)[1]
