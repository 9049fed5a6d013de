"""The present tense of English verbs."""

import re
from collections.abc import Sequence

from whichone.lang.usage import AgreeingForms

_BE = AgreeingForms("is", "are", "are", "am", "are")
_WAS = AgreeingForms("was", "were", "were", "was", "were")
_THIRD_PERSONS = {"have": "has", "do": "does", "don't": "doesn't", "haven't": "hasn't", "quiz": "quizzes"}
_IRREGULAR = {
    **dict.fromkeys(("be", "is", "are", "am"), _BE),
    **dict.fromkeys(("was", "were"), _WAS),
    **{
        word: AgreeingForms(one, base, base, base, base)
        for base, one in _THIRD_PERSONS.items()
        for word in (base, one)
    },
}
_UNCHANGING = re.compile(
    r"(?:can|could|may|might|must|shall|should|will|would|ought|did|had)(?:not|n?'t)?|won't"
)
_INFLECTED = re.compile(r"(?!(?:em|im)bed$|shred$).{2,}[^e]ed|.+[^aiosu]s")
_TAKES_ES = re.compile(r".*(?:s|x|z|sh|(?<!stoma)ch|go|do|echo|veto)")


def conjugated(infinitive: str) -> AgreeingForms | None:
    """The forms of an infinitive, or None for "scored". Further words stay as they are: "pick up"."""
    word, space, rest = infinitive.removeprefix("to ").partition(" ")
    verb = _IRREGULAR.get(word)
    if verb is None and _INFLECTED.fullmatch(word):
        return None
    verb = verb or AgreeingForms(_third_person(word), word, word, word, word)
    return AgreeingForms(*(form + space + rest for form in verb[:-1]))


def agreeing(words: Sequence[str]) -> AgreeingForms:
    one, several, *others = words
    you = others[0] if others else several
    known = _IRREGULAR.get(one)
    return AgreeingForms(
        one, several, you, others[1] if len(others) > 1 else known.me if known else several, you
    )


def _third_person(word: str) -> str:
    if _UNCHANGING.fullmatch(word):
        return word
    if re.search(r"[^aeiou]y$", word):
        return word[:-1] + "ies"
    return word + ("es" if _TAKES_ES.fullmatch(word) else "s")
