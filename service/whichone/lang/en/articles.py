"""A or an, by the sound that a text starts with."""

import re
import unicodedata
from functools import lru_cache

from whichone.lang.wordlists import CACHED_WORDS, word_classes

_FIRST_TOKEN = re.compile(r"\d+(?:,\d{3})*|[^\W\d_]+")
_LETTERS_NAMED_WITH_A_VOWEL = "aefhilmnorsx"
_LEADING_CAPITALS = re.compile(r"[A-Z]{2,}(?=[A-Z][a-z]{2}|s?$)|[A-Za-z](?=[A-Z][a-z])")
# Capitals that can be said as a word: NASA, LASER, SCUBA, but not SUV, FBI or HDMI.
_SAYABLE = re.compile(r"(?=.{4})(?:[^aeiou]|f[lr]|s[chklmnptw]|s[cpt]r|spl|rh)?[aeiouy].*")
_UNSAYABLE = re.compile(r"[^aeiouy]+|[fhlmnrx][^aeiouylrhjw].*|x[^aeiouy].*")
_VOWEL_SOUND = re.compile(
    r"""(?!
        e[uw] | ouija | onc?e$ | one(?:s|self|ness|time|way|off|sie|sies)$
      | u[bcfklrstv][aeiou] | uga | ukr | unani | unary
      | uni(?!n|m(?!od)|d(?!i[mr])|ll|ss|mp|ron|gn)
    )[aeiou]
    | hour | heir | honest | honou?r | hors$ | y[bcdfgjklmnpqstvwxz]""",
    re.VERBOSE,
)


@lru_cache(maxsize=CACHED_WORDS)
def indefinite_article(text: str) -> str:
    token = _FIRST_TOKEN.search(unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode())
    return "an" if token and _starts_with_vowel(token[0]) else "a"


def _starts_with_vowel(token: str) -> bool:
    if token[0].isdigit():
        digits = token.replace(",", "")
        # Eleven, eighteen thousand, and years such as 1850.
        in_teens = len(digits) % 3 == 2 or len(token) == 4
        return digits[0] == "8" or (in_teens and digits.startswith(("11", "18")))
    capitals = _LEADING_CAPITALS.match(token)
    word = (capitals[0] if capitals else token).lower()
    if listed := word_classes("en/articles").get(word):
        return listed == "an"
    if len(word) == 1 or _UNSAYABLE.fullmatch(word) or (capitals and not _SAYABLE.fullmatch(word)):
        return word[0] in _LETTERS_NAMED_WITH_A_VOWEL
    return bool(_VOWEL_SOUND.match(word))
