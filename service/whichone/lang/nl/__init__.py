from collections.abc import Iterable, Sequence
from functools import cache

from whichone.contract.spelling import fold
from whichone.lang.base import Degree, Determiner, Grammar
from whichone.lang.nl import adjectives as adjective_forms
from whichone.lang.nl import plurals
from whichone.lang.nl.compounds import compound
from whichone.lang.nl.gender import gender
from whichone.lang.vocabulary.entries import entries
from whichone.meaning.words import Word

# Stands in for the noun where leaving it out would not read: "de glazen" is also the plural of glas.
EXEMPLAAR = Word("exemplaar", "exemplaar", frozenset(), gender="het", plural="exemplaren", counting="count")
# "Van welk materiaal is hij?", where other attributes take "Welke kleur heeft hij?"
ASKED_WITH_PREPOSITION = {
    "materiaal": "van welk",
    "merk": "van welk",
    "toestand": "in welke",
    "soort": "welke",
}


class Dutch(Grammar):
    language = "nl"
    and_word = "en"
    or_word = "of"
    not_word = "niet"
    without_word = "zonder"
    line_pattern = "in de {ordinal} {line} {origin}"
    comparative_among_two = False
    approximate_endings = ("achtige", "achtig")

    def noun_phrase(
        self,
        determiner: Determiner,
        adjectives: Sequence[str],
        noun: Word | None,
        *,
        plural: bool = False,
        count: int | None = None,
        implied: Word | None = None,
        clause_follows: bool = False,
    ) -> str:
        neuter = False
        if agreeing := noun or implied:
            uncounted = agreeing.counting == "mass" and not (agreeing.plural or count)
            plural = (plural and not uncounted) or self.is_plural(agreeing)
            neuter = not plural and _gender(agreeing) == "het"
        if noun is None and adjectives and fold(self.inflected(adjectives[-1])) in _noun_forms():
            noun, neuter = EXEMPLAAR, not plural
        if noun is None and not (adjectives or count):
            if determiner != "definite":
                return "enkele" if plural else "eentje"
            if not clause_follows:
                return "dat" if neuter else "die"
            return "de exemplaren" if plural else "het exemplaar" if neuter else "degene"
        mass = noun is not None and noun.counting == "mass"
        bare = neuter and determiner != "definite" and noun is not None
        words = [*(adjectives if bare else map(adjective_forms.inflected, adjectives))]
        if noun:
            words.append(self.plural(noun) if plural else noun.text + noun.tail)
        if count:
            words[:0] = [self.cardinal(count), *(["stuks"] if mass and noun and not noun.plural else [])]
        if determiner == "definite":
            return " ".join(["het" if neuter else "de", *words])
        if plural or count or mass or determiner == "without":
            return " ".join(words)
        return " ".join(["een", *words])

    def denial(
        self, denied: Sequence[str | tuple[Sequence[str], Word]], noun: Word | None, plural: bool
    ) -> str:
        items = [
            f"niet {each}"
            if isinstance(each, str)
            else f"geen {self.noun_phrase('without', *each, plural=plural)}"
            for each in denied
        ]
        plural = plural or (noun is not None and self.is_plural(noun))
        pronoun = "dat" if noun and not plural and _gender(noun) == "het" else "die"
        return f"{pronoun} {self.listed(items, 'en')} {'zijn' if plural else 'is'}"

    def question(self, kind: str, about: Sequence[str], noun: Word, plural: bool) -> str:
        plural = plural or self.is_plural(noun)
        neuter = not plural and _gender(noun) == "het"
        pronoun = "ze" if plural else "het" if neuter else "hij"
        is_, has = ("zijn", "hebben") if plural else ("is", "heeft")
        match kind:
            case "choice":
                text = self.listed(about, "of")
            case "value" if about[0] in ASKED_WITH_PREPOSITION:
                text = f"{ASKED_WITH_PREPOSITION[about[0]]} {about[0]} {is_} {pronoun}"
            case "value":
                text = f"{'welk' if gender(about[0]) == 'het' else 'welke'} {about[0]} {has} {pronoun}"
            case "open" if noun.concept == "thing":
                text = "welke bedoel je"
            case "open":
                name = self.plural(noun) if plural else noun.text + noun.tail
                text = f"{'welk' if neuter else 'welke'} {name} bedoel je"
            case "property" if about[0].startswith("met "):
                text = f"{has} {pronoun} {about[0].removeprefix('met ')}"
            case "property":
                text = f"{is_} {pronoun} {about[0]}"
            case _:
                text = f"{is_} het {about[0]}"
        return f"{text[0].upper()}{text[1:]}?"

    def plural(self, noun: Word) -> str:
        if noun.counting in ("mass", "plural", "pair") and not noun.plural:
            return noun.text + noun.tail
        return (noun.plural or plurals.plural(noun.text)) + noun.tail

    def singular(self, noun: str) -> str | None:
        return plurals.singular(noun)

    def is_plural(self, noun: Word) -> bool:
        return (noun.is_plural and noun.counting != "mass") or noun.counting in ("plural", "pair")

    def graded(self, adjective: str, degree: Degree) -> str:
        return adjective_forms.graded(adjective, degree)

    def inflected(self, adjective: str) -> str:
        return adjective_forms.inflected(adjective)

    def compound(self, first: str, head: str) -> str:
        return compound(first, head)

    def borrowed_compound(self, first: str, head: str) -> str:
        return f"{first}-{head}"

    def roots(self, noun: str) -> Iterable[str]:
        diminutive = noun.removesuffix("s")
        if not diminutive.endswith("je"):
            return ()
        stems = [diminutive[:-cut] for cut in range(2, 6)]
        stems += [stems[1] + "g", stems[0][:-2] + stems[0][-1:]]  # kettinkje, glaasje
        return [stem for stem in stems if stem and plurals.diminutive(stem) == diminutive]

    def rank_prefix(self, place: int) -> str:
        return f"op {self.cardinal(place - 1)} na"

    def digit_ordinal(self, number: int) -> str:
        return f"{number}e"


def _gender(noun: Word) -> str:
    return noun.gender or gender(noun.text)


@cache
def _noun_forms() -> frozenset[str]:
    nouns = entries("nouns", "nl").values()
    return frozenset(fold(form) for noun in nouns for form in (noun.text, noun.plural, *noun.synonyms))


GRAMMAR = Dutch()
