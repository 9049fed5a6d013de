"""Values that the lexicon lacks as a whole, read from their parts: "rusty key", "can of soup", "pillows"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from whichone.contract.spelling import fold, split_words
from whichone.lang.vocabulary.casing import recased
from whichone.lang.vocabulary.coining import Coiner, Morphology, coined_in, extended, renamed
from whichone.lang.vocabulary.entries import entries, patterns, small_words
from whichone.lang.vocabulary.lexicon import Lexicon
from whichone.lang.vocabulary.places import levels
from whichone.lang.vocabulary.senses import word_in_sense
from whichone.meaning.words import Word, coin

LONGEST_ENTRY = 4
SHORTEST_HEAD = 4
SHORTEST_PREFIX = 3
ORDINALS = range(1, 21)

_QUALIFIED = re.compile(r"(.*\w)[\s_]*\((.+)\)\s*")
_INVERTED = re.compile(r"([^,]+), ([^,]+)")
_BONUS = re.compile(r"\+\d+")
_INSTANCE_NUMBER = re.compile(r"(?<=[^\W\d_]{3})[ _.#-]*\d+$")


def plain_words(text: str) -> list[str]:
    """A value's words in lower case, except for short abbreviations such as SUV."""
    words = ["and" if word == "&" else word for word in split_words(text)]
    # The "A" of "Map Of A City" is an article, and that of "Plan A" is not.
    return [
        word if _is_abbreviation(word) and (word != "A" or at == len(words)) else word.lower()
        for at, word in enumerate(words, 1)
    ]


def _is_abbreviation(word: str) -> bool:
    letters = word.removesuffix("s")
    return letters.isupper() and (len(letters) <= 4 or any(map(str.isdigit, letters)))


@cache
def _uninflected(morphology: Morphology) -> dict[str, str]:
    words = (
        word
        for entry in entries("modifiers", morphology.language).values()
        for word in (entry.text, *entry.synonyms)
    )
    return {fold(morphology.inflected(word)): word for word in words}


class Compounds:
    def __init__(self, lexicon: Lexicon, source: Morphology, spoken: Morphology) -> None:
        self.lexicon = lexicon
        self._source = source
        self._spoken = spoken
        self.coiner = Coiner(lexicon, spoken)

    def known_modifier(self, text: str, modifier_class: str = "") -> Word | None:
        return self.lexicon.modifier(text, modifier_class) or self.lexicon.modifier(
            _uninflected(self._source).get(fold(text), ""), modifier_class
        )

    def ordinal_number(self, text: str) -> int | None:
        """The number that an ordinal word stands for: 3 for "third"."""
        return next((number for number in ORDINALS if fold(self._source.ordinal(number)) == fold(text)), None)

    def number_word(self, text: str) -> str | None:
        """The output language's word for a small number that is written in letters."""
        number = next((each for each in ORDINALS if fold(self._source.cardinal(each)) == fold(text)), None)
        return self._spoken.cardinal(number) if number else None

    def known_noun(self, text: str, sense: str = "") -> Word | None:
        if word := self.lexicon.noun(text, sense):
            return word
        singular = self._source.singular(text)
        word = self.lexicon.noun(singular, sense) if singular else None
        return word and replace(word, is_plural=True)

    def is_known(self, text: str) -> bool:
        return bool(self.known_noun(text) or self.known_modifier(text) or self.ordinal_number(text))

    def is_article(self, text: str) -> bool:
        return fold(text) in small_words("articles", self.lexicon.source)

    def modifier(self, text: str, modifier_class: str = "") -> Word:
        if known := self.known_modifier(text, modifier_class):
            return known
        if level := levels(self.lexicon.source, self.lexicon.language).get(fold(text)):
            return coin(level, modifier_class=modifier_class)
        spelled = plain_words(text)
        pieces = [piece for word in spelled for piece in re.split("[-/,]", word) if piece]
        parts = [self.known_modifier(piece, modifier_class) for piece in pieces]
        known_parts = [part for part in parts if part]
        is_phrase = any(fold(each) in small_words("prepositions", self.lexicon.source) for each in pieces)
        if parts and all(parts) and not is_phrase and self.lexicon.source != self.lexicon.language:
            word = coin(" ".join(part.text for part in known_parts))
        else:
            word = self.lexicon.unknown(" ".join(spelled))
        # "Pale turquoise" is turquoise, and "red and white" is both.
        if known_parts and fold(pieces[0]) not in small_words("not", self.lexicon.source):
            last = known_parts[-1]
            alike = [part for part in known_parts if part.modifier_class == last.modifier_class]
            word.cues = word.cues.union(*(part.cues for part in alike))
            word.kinds = last.kinds
            modifier_class = last.modifier_class
        word.modifier_class = modifier_class
        return word

    def noun_phrase(self, text: str, sense: str = "") -> tuple[tuple[Word, ...], Word]:
        """The modifiers and the noun of a name. `sense` is a kind that picks among homonyms."""
        if qualified := _QUALIFIED.fullmatch(text):
            text, sense = qualified.groups()
        if (inverted := _INVERTED.fullmatch(text)) and self._is_catalogue_entry(*inverted.groups()):
            text = f"{inverted[2]} {inverted[1]}"
        words = plain_words(text)
        if known := self.known_noun(" ".join(words), sense):
            return (), known
        if len(words) > 1 and self.is_article(words[0]):
            words = words[1:]
        if len(words) == 3 and fold(words[1]) in small_words("and", self.lexicon.source):
            return (), self._pairing(words, text)
        link = self._link_in(words)
        modifiers, noun = self._head_last(words[:link])
        if words[link:]:
            noun = self.coiner.with_tail(noun, words[link:], *self._contents(words[link + 1 :]))
        names = self._names_in(text.split(), len(words) - link)
        return modifiers, recased(noun, names) if names else noun

    def _is_catalogue_entry(self, first: str, last: str) -> bool:
        """Whether two parts around a comma are a noun and its modifier, as in "Pot, iron"."""
        return bool(self.known_noun(first) and self.known_modifier(last))

    def _pairing(self, words: Sequence[str], text: str) -> Word:
        """Two nouns with "and" between them as one noun: fish and chips is no kind of chips."""
        first, link, last = words
        link = patterns(self.lexicon.language)["and"] if "&" in text else link  # As a listener reads it.
        word = self.lexicon.unknown(f"{first} {link} {last}")
        word.counting = "mass"
        return recased(word, self._names_in(text.split(), 0))

    def _contents(self, words: Sequence[str]) -> tuple[Sequence[Word], Word | None]:
        modifiers, noun = self._head_last(words) if words else ((), None)
        return modifiers, noun if noun and not (noun.untranslated or noun.tail) else None

    def _link_in(self, words: Sequence[str]) -> int:
        """Where the words after the head start: "of soup", "labelled ZORB", "+1"."""
        linking = [small_words(name, self.lexicon.source) for name in ("prepositions", "of", "labelled")]
        for at, word in enumerate(words[1:], 1):
            if _BONUS.fullmatch(word) or (
                at < len(words) - 1 and any(fold(word) in each for each in linking)
            ):
                return at
        return len(words)

    def _names_in(self, words: Sequence[str], in_tail: int) -> list[str]:
        """The words whose capitals are their own, not those of a title: "amulet of Yendor"."""
        is_title = not any(word.islower() for word in words)
        eligible = words[len(words) - in_tail :] if is_title else words
        small = small_words("prepositions", self.lexicon.source) | small_words("of", self.lexicon.source)
        return [
            word
            for word in eligible
            if not (word.islower() or self.is_known(word) or self.is_article(word) or fold(word) in small)
            and not (is_title and word.isupper())
        ]

    def _head_last(self, words: Sequence[str]) -> tuple[tuple[Word, ...], Word]:
        numbered = _INSTANCE_NUMBER.split(" ".join(words))
        if len(numbered) > 1 and self.known_noun(numbered[0].split()[-1]):
            qualities, noun = self._head_last(numbered[0].split())
            return qualities, extended(noun, " " + re.findall(r"\d+", words[-1])[-1])
        if len(words) == 2 and (storey := self._storey(*words)):
            return (), storey
        start, head = self._longest_noun(words)
        head = head or self._unknown_noun(words[-1])
        modifiers: list[Word] = []
        rest = list(words[:start])
        while rest:
            spans = (end for end in range(min(len(rest), LONGEST_ENTRY), 0, -1))
            found = next(
                ((end, word) for end in spans if (word := self.known_modifier(" ".join(rest[:end])))), None
            )
            if found is None or self._starts_compound(rest, found[1]):
                break
            modifiers.append(found[1])
            del rest[: found[0]]
        if rest:
            head = self.coiner.compound(rest, " ".join(words[start:]), head)
        return tuple(modifiers), head

    def _starts_compound(self, words: Sequence[str], adjective: Word) -> bool:
        """Whether a word that looks like an adjective says what the noun is for, as in "hiking sock"."""
        is_reworded = self.lexicon.source != self.lexicon.language or adjective.cue != fold(words[0])
        return is_reworded and bool(word_in_sense(" ".join(words), "compound start", self.lexicon))

    def _storey(self, first: str, last: str) -> Word | None:
        """A numbered storey such as "first floor", which is no surface. None for other words."""
        noun = self.lexicon.noun(last, "storey")
        number = self.ordinal_number(first) if noun and noun.concept == "storey" else None
        if not (noun and number):
            return None
        ordinal = self._spoken.ordinal(number)
        return replace(renamed(noun, f"{ordinal} {noun.text}", ""), plural="")

    def _longest_noun(self, words: Sequence[str]) -> tuple[int, Word | None]:
        for start in range(max(0, len(words) - LONGEST_ENTRY), len(words)):
            if noun := self.known_noun(" ".join(words[start:])):
                return start, noun
        return len(words) - 1, None

    def _unknown_noun(self, text: str) -> Word:
        """A noun that the lexicon lacks, kept as it stands. It is a kind of the noun that it ends in."""
        singular = self._source.singular(text)
        word = self.lexicon.unknown(text)
        if singular and not word.untranslated:
            word = replace(coin(singular), plural=text, is_plural=True)
        stem = (singular or text).rpartition("-")[2]
        roots = [stem, *self._source.roots(stem)]
        heads = (root[at:] for root in roots for at in range(SHORTEST_PREFIX, len(root) - SHORTEST_HEAD + 1))
        kind = next(filter(None, map(self.lexicon.noun, (*roots, *heads))), None)
        if kind:
            word.cues |= kind.cues
            word.kinds = kind.kinds
            word.coined_relatives = coined_in(kind)
        return word
