"""De or het."""

import re
from functools import lru_cache

from whichone.lang.nl.nouns import around_head, find_head, is_diminutive, known_nouns
from whichone.lang.wordlists import CACHED_WORDS, word_classes
from whichone.meaning.words import Word

# These endings outweigh a noun that a word merely seems to end in: verbin-ding, appa-raat.
_SURELY_DE = re.compile(r"(?:ing|heid|teit|[st]ie|erij|ist|eur|(?<!j)aar|ster|iek|[ae]nce|loog|tuur)$")
_SURELY_HET = re.compile(r"(?:[ia]sme|ment|[ie]um|gram|voud|oniem)$")
_LIKELY_HET = re.compile(
    r"""(?: um | sel | dom | aat | eel | aal | oir | eau | [^aeiouï]et | [eu]ct | tal | dicht | ief
      | oen | eem | oom | ma )$
    | ^ge.*te$
    | ^(?:ge|be|ver|ont)[^aeiou]+(?:ij|[aeiou]+)[^aeiou]+(?<!st)$  # a verb's stem: gebruik, beleid
    | ^ge[^aeiou]+(?:ij|[aeiou]+)[^aeiou]+e[lr]$  # gerommel
    | [aeiouj].*en$  # an infinitive: het zwemmen""",
    re.VERBOSE,
)


def is_neuter(noun: Word) -> bool:
    return (noun.gender or gender(noun.text)) == "het"


@lru_cache(maxsize=CACHED_WORDS)
def gender(noun: str) -> str:
    genders = known_nouns().genders
    word = around_head(noun.rstrip("0123456789 "))[1].lower()
    if listed := genders.get(noun.lower()) or genders.get(word):
        return listed
    if is_diminutive(word):
        return "het"
    head = find_head(word)
    # Our own list goes first here: a jacht is a yacht, but its compounds are hunts.
    by_head = head and (word_classes("nl/genders").get(head.word) or genders.get(head.word))
    if head and by_head and (head.is_certain or len(head.word) > 4):
        return by_head
    if _SURELY_HET.search(word):
        return "het"
    if _SURELY_DE.search(word):
        return "de"
    return by_head or ("het" if _LIKELY_HET.search(word) else "de")
