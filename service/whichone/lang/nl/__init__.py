"""Dutch: the word order and agreement of phrases, clauses and questions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from operator import itemgetter

from whichone.contract.spelling import fold
from whichone.lang.base import Degree, Grammar, Nominal, Statement
from whichone.lang.nl import adjectives as adjective_forms
from whichone.lang.nl import plurals
from whichone.lang.nl.compounds import compound
from whichone.lang.nl.gender import is_neuter
from whichone.lang.nl.questions import question
from whichone.lang.nl.verbs import with_verb
from whichone.lang.vocabulary.entries import entries, senses
from whichone.lang.vocabulary.sexes import Third, pronoun_for_noun
from whichone.meaning.words import PAIRED, Word, coin

# Stands in for the noun where leaving it out would not read: "de glazen" is also the plural of glas.
EXEMPLAAR = Word("exemplaar", "exemplaar", frozenset(), gender="het", plural="exemplaren", counting="count")
WITHOUT_NOUN = {"mijn": "van mij", "jouw": "van jou", "je": "van jou", "zijn": "van hem", "haar": "van haar"}
OF_SORT = "van het type "
# Without its accents, 1 reads as the indefinite article.
_ONE = re.compile(r"\been\b")


class Dutch(Grammar):
    language = "nl"
    and_word = "en"
    or_word = "of"
    not_word = "niet"
    without_word = "zonder"
    line_pattern = "in de {ordinal} {line} {origin}"
    distance_in_clause = True
    comparative_among_two = False
    approximate_endings = ("achtige", "achtig")

    def noun_phrase(self, nominal: Nominal) -> str:
        nominal = self._compounded(nominal)
        noun, count, determiner = nominal.noun, nominal.count, nominal.determiner
        ranks = [*["ander"] * nominal.other, *filter(None, [nominal.rank])]
        plain = [*ranks, *(word.text for word in nominal.adjectives)]
        # A word that was left in English takes no Dutch ending.
        adjectives = [*map(self.inflected, ranks)]
        adjectives += [
            word.text if word.untranslated else self.inflected(word.text) for word in nominal.adjectives
        ]
        plural = self._takes_plural(nominal)
        agreeing = noun or nominal.implied
        neuter = agreeing is not None and not plural and is_neuter(agreeing)
        if noun is None and nominal.adjectives and fold(adjectives[-1]) in _noun_forms():
            noun, neuter = EXEMPLAAR, not plural
        if noun is None and not (adjectives or count):
            return _without_noun(nominal, plural, neuter)
        if noun and determiner == "none" and noun.predicate and not nominal.possessor:
            return noun.predicate
        bare = neuter and determiner != "definite" and noun is not None and not nominal.possessor
        words = plain if bare else adjectives
        if noun:
            words.append(self.plural(noun) if plural else noun.text + noun.tail)
        if portion := noun and _portion(nominal, noun):
            neuter = not (count or nominal.plural)
            is_one = neuter and determiner == "indefinite"
            words[: len(ranks)] = [*(ranks if is_one else words[: len(ranks)]), portion]
            if is_one:
                return " ".join(["een", *words])
        if count:
            words.insert(0, self.count_of(nominal))
        if nominal.possessor or determiner == "definite":
            return " ".join([nominal.possessor or ("het" if neuter else "de"), *words])
        if plural or count or determiner in ("without", "none") or (noun and noun.counting == "mass"):
            return " ".join(words)
        return " ".join(["een", *words])

    def _compounded(self, nominal: Nominal) -> Nominal:
        """Joins the nouns that stand before the noun into one word with it."""
        sorts = [word for word in nominal.adjectives if word.joins_noun]
        if not sorts:
            return nominal
        noun = nominal.noun or nominal.implied or EXEMPLAAR
        for sort in reversed(sorts):
            noun = self._with_sort(sort, noun)
        return replace(
            nominal, noun=noun, adjectives=[word for word in nominal.adjectives if word not in sorts]
        )

    def _takes_plural(self, nominal: Nominal) -> bool:
        noun = nominal.noun or nominal.implied
        if noun is None:
            return nominal.plural
        uncounted = noun.counting == "mass" and not (noun.plural or nominal.count)
        return (nominal.plural and not uncounted) or self.is_plural(noun)

    def clause(self, statements: Sequence[Statement], subject: Nominal) -> str:
        noun, plural = subject.noun or subject.implied, self._takes_plural(subject)

        def said(statement: Statement) -> tuple[str, str]:
            what, negated = statement
            if isinstance(what, str):
                words, verb = with_verb(what, noun, plural)
                return f"niet {words}".rstrip() if negated else words, verb
            name = self.noun_phrase(replace(what, determiner="without" if negated else "with", plural=plural))
            return f"geen {name}" if negated else name, "zijn" if plural else "is"

        parts = [
            f"{self.listed([words for words, _ in run], 'en')} {verb}".lstrip()
            for verb, run in groupby(map(said, statements), itemgetter(1))
        ]
        return f"{'dat' if noun and not plural and is_neuter(noun) else 'die'} {self.listed(parts, 'en')}"

    def question(
        self, kind: str, about: Sequence[str], noun: Word, plural: bool, who: Third | None = None
    ) -> str:
        plural = plural or self.is_plural(noun)
        if kind == "choice":
            about = [self.listed(about, "of")]
        elif kind == "open":
            about = [self.plural(noun) if plural else noun.text + noun.tail]
        elif kind == "property" and about[0].startswith(OF_SORT) and noun.concept != "thing":
            sort = coin(about[0].removeprefix(OF_SORT))
            sort.concept = next((concept for concept, _ in senses("nouns", "nl").get(sort.cue, ())), "")
            whole = Nominal(self._with_sort(sort, noun), determiner="with", plural=plural)
            kind, about = "confirm", [self.noun_phrase(whole)]
        return question(kind, about[0], noun, "they" if plural else who or pronoun_for_noun(noun))

    def cardinal(self, number: int) -> str:
        return _ONE.sub("één", super().cardinal(number))

    def plural(self, noun: Word) -> str:
        if noun.counting in ("mass", "plural", "pair") and not noun.plural:
            return noun.text + noun.tail
        return (noun.plural or plurals.plural(noun.text)) + noun.tail

    def singular(self, noun: str) -> str | None:
        return plurals.singular(noun)

    def of_sort(self, sort: Word) -> str:
        return OF_SORT + sort.text + sort.tail

    def _with_sort(self, sort: Word, noun: Word) -> Word:
        """The compound of a sort and a noun, with a hyphen after a name or a foreign word: "de
        Merlot-wijn"."""
        is_plain = sort.concept and not sort.tail and (sort.text + noun.text).isalpha()
        join = compound if is_plain and noun.concept else self.borrowed_compound
        first = sort.text + sort.tail
        return replace(
            noun,
            text=join(first, noun.text),
            plural=noun.plural and join(first, noun.plural),
            gender="het" if is_neuter(noun) else "de",
            predicate="",
            concept="",
        )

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


def _without_noun(nominal: Nominal, plural: bool, neuter: bool) -> str:
    if nominal.possessor:
        owner = WITHOUT_NOUN.get(nominal.possessor, nominal.possessor)
        return owner if nominal.determiner == "none" else f"{'dat' if neuter else 'die'} {owner}"
    if nominal.determiner != "definite":
        return "enkele" if plural else "eentje"
    if not nominal.clause_follows:
        return "dat" if neuter else "die"
    return "de exemplaren" if plural else "het exemplaar" if neuter else "degene"


def _portion(nominal: Nominal, noun: Word) -> str:
    """What one of them is called where they are counted or ranked: a "paar" laarzen."""
    if noun.is_plural and noun.kinds & PAIRED:
        return "paar" if nominal.count or nominal.rank or nominal.other else ""
    if noun.counting == "mass" and not noun.plural:
        return "stuks" if (nominal.count or 1) > 1 else "stuk" if nominal.count or nominal.ordinal else ""
    return "stel" if noun.is_plural and nominal.ordinal and not nominal.count else ""


@cache
def _noun_forms() -> frozenset[str]:
    nouns = entries("nouns", "nl").values()
    return frozenset(fold(form) for noun in nouns for form in (noun.text, noun.plural, *noun.synonyms))


GRAMMAR = Dutch
