"""Finds the word of the output language for a word of the scene, the user's own vocabulary first."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from whichone.contract import limits
from whichone.contract.errors import WhichOneError, shown
from whichone.contract.spelling import fold
from whichone.contract.vocabulary import Translation, Vocabulary, WordEntry
from whichone.lang.vocabulary.entries import Entry, WordClass, concepts, entries, senses
from whichone.meaning.words import Word, coin


class Member(NamedTuple):
    """One concept of a family, without what it inherits."""

    words: list[Word]
    kinds: list[str]
    modifier_class: str


class Lexicon:
    def __init__(self, source: str, language: str, vocabularies: Sequence[Vocabulary]) -> None:
        self.source = source
        self.language = language
        self._own = {
            fold(spelling): (spelling, entry)
            for vocabulary in vocabularies
            for spelling, entry in vocabulary.words.items()
        }
        self._own_synonyms = {
            fold(synonym): folded
            for folded, (_, entry) in self._own.items()
            for synonym in (*(entry.synonyms or ()), *_words_of(entry, source))
        }
        self._overrides: dict[tuple[WordClass, str], WordEntry] = {
            (word_class, concept): entry
            for folded, (_, entry) in self._own.items()
            for word_class in _classes_of(entry)
            for concept, _ in senses(word_class, source).get(folded, ())[:1]
        }
        self._own_members: dict[tuple[WordClass, str], Member] = {}

    def noun(self, spelling: str, sense: str = "") -> Word | None:
        """The noun that a spelling is.

        `sense` is a kind that picks among homonyms, as "animal" does for "bat".
        """
        found = [self.word("nouns", *each) for each in self._senses("nouns", spelling)]
        return (
            next((word for word in found if fold(sense) in map(fold, word.kinds)), found[0])
            if found
            else None
        )

    def modifier(self, spelling: str, modifier_class: str = "") -> Word | None:
        found = [self.word("modifiers", *each) for each in self._senses("modifiers", spelling)]
        return (
            next((word for word in found if word.modifier_class == modifier_class), found[0])
            if found
            else None
        )

    def knows(self, word_class: WordClass, spelling: str) -> bool:
        return bool(self._senses(word_class, spelling))

    def is_own(self, spelling: str) -> bool:
        """Whether the caller's vocabulary has this word."""
        return fold(spelling) in self._own or fold(spelling) in self._own_synonyms

    def opposite(self, modifier: Word) -> Word | None:
        concept = concepts("modifiers").get(modifier.concept)
        return self.word("modifiers", concept.opposite) if concept and concept.opposite else None

    def cue(self, word_class: WordClass, concept: str) -> str:
        """The cue of a concept's main word, which all narrower concepts have too."""
        return fold(entries(word_class, self.language)[concept].text)

    def unknown(self, text: str, modifier_class: str = "") -> Word:
        word = coin(text, modifier_class=modifier_class)
        word.untranslated = () if self.source == self.language else (text,)
        return word

    def word(self, word_class: WordClass, concept: str, spelled: str = "") -> Word:
        """A concept's word. Within one language the caller's own synonym, `spelled`, is kept."""
        family = self._family(word_class, concept)
        words = [word for relative in family.values() for word in relative.words]
        main = words[0]
        if spelled and self.source == self.language and not self._is_reworded(word_class, concept):
            main = next((word for word in words if word.text == spelled), main)
        classes = (relative.modifier_class for relative in family.values())
        return replace(
            main,
            cues=frozenset(word.cue for word in words),
            spaced=tuple(text for word in words for text in word.spaced),
            concept=concept,
            kinds=frozenset(family),
            modifier_class=next(filter(None, classes), ""),
            coined_relatives=tuple(word for word in words if word.coined and word is not main),
            noun_cues=self._noun_cues(family) if word_class == "modifiers" else frozenset(),
        )

    def _noun_cues(self, modifiers: Iterable[str]) -> frozenset[str]:
        listed = concepts("modifiers")
        nouns = (listed[each].noun for each in modifiers if each in listed and listed[each].noun)
        return frozenset(word.cue for noun in nouns for word in self._words("nouns", noun))

    def _senses(self, word_class: WordClass, spelling: str) -> Sequence[tuple[str, str]]:
        folded = fold(spelling)
        own = folded if folded in self._own else self._own_synonyms.get(folded, folded)
        built_in = senses(word_class, self.source)
        if own in self._own and own not in built_in and self._may_be(word_class, own):
            return [("+" + own, spelling)]
        return built_in.get(own) or built_in.get(folded, ())

    def _may_be(self, word_class: WordClass, own: str) -> bool:
        """Whether a caller's word can be of this class. One that shows none takes that of its kinds."""
        entry = self._own[own][1]
        other: WordClass = "modifiers" if word_class == "nouns" else "nouns"
        if other not in _classes_of(entry):
            return True
        kinds = [own, *map(fold, _kinds_of(entry))]
        return word_class in _classes_of(entry) and not any(
            kind in senses(other, self.source) and kind not in senses(word_class, self.source)
            for kind in kinds
        )

    def _own_entry(self, word_class: WordClass, concept: str) -> WordEntry | None:
        own = self._own.get(concept[1:]) if concept[0] == "+" else None
        return own[1] if own else self._overrides.get((word_class, concept))

    def _is_reworded(self, word_class: WordClass, concept: str) -> bool:
        """Whether the caller's vocabulary says which word to use for a concept."""
        own = self._own_entry(word_class, concept)
        return own is not None and (concept[0] != "+" or bool(_words_of(own, self.language)))

    def _family(self, word_class: WordClass, concept: str) -> dict[str, Member]:
        """The concept and all broader ones, nearest first."""
        family: dict[str, Member] = {}
        waiting = [concept]
        for relative in waiting:
            if relative not in family:
                member = family[relative] = self._member(word_class, relative)
                waiting += [kind for kind in member.kinds if kind not in family]
            if len(family) > limits.ATTRIBUTES:
                detail = f"The word {shown(concept.lstrip('+'))} has more than {limits.ATTRIBUTES} kinds."
                raise WhichOneError("limit_exceeded", detail, pointer="/vocabulary/words")
        return family

    def _member(self, word_class: WordClass, concept: str) -> Member:
        if known := self._own_members.get((word_class, concept)):
            return known
        own, built_in = self._own_entry(word_class, concept), concepts(word_class).get(concept)
        kinds = list(built_in.kinds) if built_in else []
        for kind in _kinds_of(own) if own else ():
            found = self._senses(word_class, kind)
            kinds.append(found[0][0] if found else "+" + (fold(kind) if fold(kind) in self._own else kind))
        modifier_class = (own and own.modifier_class) or (built_in.modifier_class if built_in else "")
        member = Member(self._words(word_class, concept), kinds, modifier_class)
        if own:  # A user's tree may be deep, and each word of it would read all those above it again.
            self._own_members[word_class, concept] = member
        return member

    def _words(self, word_class: WordClass, concept: str) -> list[Word]:
        """A concept's own words in the output language, the main one first."""
        built_in = entries(word_class, self.language).get(concept)
        words = _entry_words(built_in, coined=False) if built_in else []
        own = self._own_entry(word_class, concept)
        if own is None:
            return words or [self.unknown(concept[1:])]
        if not words:
            words = [self.unknown(self._own[concept[1:]][0])]
        if self.source == self.language:
            words += map(coin, own.synonyms or ())
        given = _translation(own, self.language)
        if given is None:
            return words
        base = Word(given.word, "", frozenset()) if given.word else words[0]
        entry = Entry(
            base.text,
            tuple(given.synonyms or ()),
            given.gender or base.gender,
            given.plural or base.plural,
            given.counting or base.counting,
        )
        return _entry_words(entry, coined=True) + [word for word in words if not word.untranslated]


def _entry_words(entry: Entry, *, coined: bool) -> list[Word]:
    words = [coin(text) for text in (entry.text, *entry.synonyms)]
    main = words[0]
    main.gender, main.plural, main.counting = entry.gender, entry.plural, entry.counting
    main.predicate, main.follows_noun = entry.predicate, entry.follows_noun
    for word in words:
        word.coined = coined
    return words


def _translation(entry: WordEntry, language: str) -> Translation | None:
    given = (entry.model_extra or {}).get(language)
    return Translation(word=given) if isinstance(given, str) else given


def _words_of(entry: WordEntry, language: str) -> list[str]:
    given = _translation(entry, language)
    return [word for word in (given.word, *(given.synonyms or ())) if word] if given else []


def _kinds_of(entry: WordEntry) -> list[str]:
    kinds = [entry.kind_of] if isinstance(entry.kind_of, str) else entry.kind_of or []
    return [kind for kind in kinds if fold(kind)]


def _classes_of(entry: WordEntry) -> tuple[WordClass, ...]:
    if entry.modifier_class:
        return ("modifiers",)
    given = (entry.model_extra or {}).values()
    declined = any(
        isinstance(each, Translation) and (each.gender or each.plural or each.counting) for each in given
    )
    return ("nouns",) if declined else ("nouns", "modifiers")
