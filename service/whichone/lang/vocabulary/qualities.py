"""Values that qualify the object or a part of it: "the fire sword", "with dark hair", "with a sea view"."""

from dataclasses import replace

from whichone.contract.spelling import fold, split_words
from whichone.lang.vocabulary import terms
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.keys import KeyTerms
from whichone.meaning.tables import split_cell
from whichone.meaning.words import Term, Word, coin

ADJECTIVE_ENDINGS = (
    "ed",
    "ing",
    "ous",
    "ful",
    "less",
    "ish",
    "ive",
    "able",
    "ic",
    "al",
    "ig",
    "isch",
    "lijk",
)
CARRIED = frozenset({"clothing", "weapon", "tool", "body part"})
# The value means little without these keys: "with a nut allergy", and not "the nut patient".
FEATURES = frozenset(
    {"allergy", "view", "breath", "connector", "priority", "lair", "diet", "sole", "accent", "subscription"}
    | {"lining", "neckline", "brake", "crust", "scent", "engine", "screen", "plug", "handle", "strap", "roof"}
)


class QualityTerms(KeyTerms):
    def _before_noun(self, value: str, attribute: Attribute) -> Term:
        noun, modifier = self.values.known_noun(value), self.values.known_modifier(value)
        is_taste = modifier is not None and modifier.modifier_class == "state"
        if noun and attribute.values == "sort" and attribute.pattern and not is_taste:
            return self._phrase(attribute.pattern, noun)
        as_written = attribute.values == "modifier" and self.lexicon.source == self.language
        if noun and not (as_written or modifier):
            term = self._of_noun(noun, attribute)
        elif noun or modifier:
            term = terms.modifier_term(self.values.modifier(value, attribute.modifier_class))
        else:
            term = self._unlisted(value, attribute)
        return _also_as_noun(term, noun) if noun and attribute.values == "kind" else term

    def _unlisted(self, value: str, attribute: Attribute) -> Term:
        """Its looks and its key make such a value a phrase, a name, a noun or an adjective."""
        first, *rest = value.split()
        if rest and self.means("prepositions", first):
            return self._phrase("{value}", self.lexicon.unknown(value.lower()))
        is_noun = not rest and value.isalnum() and not value.lower().endswith(ADJECTIVE_ENDINGS)
        if is_noun and attribute.values in ("sort", "kind"):
            return terms.sort_term(
                self.lexicon.unknown(self._as_given(value, translate=False).text), self.language
            )
        if self._is_name(value) and not attribute.values:
            return terms.sort_term(self._as_given(value, translate=False), self.language)
        return terms.modifier_term(self.values.modifier(value, attribute.modifier_class))

    def _is_name(self, value: str) -> bool:
        """As "Vodafone", "iOS" and "USB-C" are, but not "DarkRed" or "Glowing"."""
        if value.islower() or "_" in value or value.lower().endswith(ADJECTIVE_ENDINGS):
            return False
        return not any(self.values.known_modifier(word) for word in split_words(value.replace("-", " ")))

    def _job(self, value: str, attribute: Attribute) -> Term:
        """Under a key such as `occupation`, even a word that the vocabulary lacks names a person."""
        if self.values.is_known(value):
            return self._before_noun(value, attribute)
        modifiers, noun = self.values.noun_phrase(value)
        if modifiers:
            return self._before_noun(value, attribute)
        person = self.lexicon.word("nouns", "person")
        noun = replace(noun, kinds=noun.kinds | person.kinds, cues=noun.cues | person.cues)
        return _also_as_noun(self._noun_as_modifier(noun), noun)

    def _of_noun(self, noun: Word, attribute: Attribute) -> Term:
        if attribute.concept == "material":
            return self._made_of(noun)
        # A knight whose race is dwarf is "a dwarf", but one whose mount is a horse is not "a horse".
        return (
            self._noun_as_modifier(noun)
            if attribute.values == "kind"
            else terms.sort_term(noun, self.language)
        )

    def _made_of(self, noun: Word) -> Term:
        if pattern := patterns(self.language)["made of"]:
            return self._phrase(pattern, noun)
        return terms.modifier_term(replace(noun, modifier_class="purpose", coined=True))

    def _of_part(self, part: Word, value: str, attribute: Attribute) -> Term:
        """The key names a noun: `hair: dark` is a quality of that part, `hat: beret` says which it is."""
        modifiers, noun = self.values.noun_phrase(value)
        modifier = self.values.known_modifier(value)
        if part.concept in noun.kinds or ("clothing" in part.kinds & noun.kinds and not modifier):
            return terms.part_term(modifiers, noun, self.language)
        if part.concept == "rank" and "person" in noun.kinds:
            return self._before_noun(value, self.attribute("kind"))
        if part.concept in FEATURES and not (modifiers or attribute.values or noun.tail):
            is_scent = part.concept == "scent" and noun.concept
            if is_scent or not modifier:
                first = noun if noun.concept else self._as_given(value, translate=False)
                compound = self.values.coiner.joined(first.text, part, known=bool(noun.concept))
                return terms.part_term((), compound, self.language)
        is_carried = part.kinds & CARRIED and not (noun.concept and noun.is_plural)  # Not `suit: hearts`.
        if attribute.values or is_carried or modifier:
            return self._quality(self.values.modifier(value, attribute.modifier_class), part)
        return self._before_noun(value, attribute)

    def _setting(self, part: Word, value: str) -> Term | None:
        """ "With the switch on", "with the shields up"."""
        given, spoken = (
            split_cell(patterns(each)["settings"]) for each in (self.lexicon.source, self.language)
        )
        if fold(value) not in given:
            return None
        pattern = patterns(self.language)["setting"].replace("{key}", "{the value}", 1)
        return self._phrase(pattern.replace("{value}", spoken[given.index(fold(value))]), part)

    def _quality(self, word: Word, part: Word | None) -> Term:
        return terms.part_term((word,), part, self.language) if part else terms.modifier_term(word)

    def _as_given(self, value: str, *, translate: bool) -> Word:
        """Names keep their capitals, and are not looked up: Rose is no flower."""
        common = translate and value.islower()
        known = (self.values.known_noun(value) or self.values.known_modifier(value)) if common else None
        if known and self.lexicon.source != self.language and not known.is_plural:
            return known
        word = coin(
            " ".join(value.replace("_", " ").split()) if value.isprintable() else " ".join(split_words(value))
        )
        word.cues |= known.cues if known else frozenset()
        word.modifier_class = "purpose"
        return word


def _also_as_noun(term: Term, noun: Word) -> Term:
    """A dog whose breed is poodle is also "the poodle"."""
    as_noun = terms.noun_term((), noun)
    term.heard |= as_noun.heard
    term.lookalikes += ((term.said[0], as_noun.said),)
    return term
