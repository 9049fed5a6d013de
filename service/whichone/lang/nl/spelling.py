"""How a Dutch word's spelling changes before an ending that starts with a vowel."""

import re

VOWELS = "aeiouyàáâäèéêëìíîïòóôöùúûü"

_SYLLABLE = re.compile(f"ij|[{VOWELS}]+")
_DOUBLE_VOWEL = re.compile(r"(aa|ee|oo|uu)([bcdfgklmnpqrstvz])$")
_SHORT_VOWEL = re.compile(r"(?:(?:^|[^aeiouëï]|qu)[aeiou]|[iu][ao]|eo|(?<![ie])ë|ï)[bdfgklmnprstz]$")


def syllables(word: str) -> int:
    return len(_SYLLABLE.findall(word))


def is_abbreviation(word: str) -> bool:
    return word.isupper() or len(word) == 1 or not syllables(word.lower())


def ends_short(word: str) -> bool:
    """Whether it ends in one short vowel and one consonant, which doubles under stress: bal, ballen."""
    return bool(_SHORT_VOWEL.search(word))


def opened(word: str, *, stressed: bool = True, voiced: bool = False) -> str:
    """The stem before a vowel: groot → grot(e), wit → witt(e), and if voiced, grijs → grijz(e)."""
    if ends_short(word):
        return word + word[-1] if stressed else word
    if word.endswith("ieel"):
        return word[:-3] + "ël"
    if word.endswith(("ëel", "ëet")):
        return word[:-2] + word[-1]
    stem = _DOUBLE_VOWEL.sub(lambda end: end[1][0] + end[2], word)
    if voiced and stem.endswith(("f", "s")):
        return stem[:-1] + ("v" if stem[-1] == "f" else "z")
    return stem
