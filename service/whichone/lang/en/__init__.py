"""English: the word order of phrases, clauses and questions."""

import re
from collections.abc import Sequence
from dataclasses import replace

from whichone.lang.base import Degree, Grammar, Nominal, Statement
from whichone.lang.en import inflection
from whichone.lang.en.questions import question
from whichone.lang.vocabulary.sexes import Third, pronoun_for_noun
from whichone.meaning.words import PAIRED, Word, coin

# Their mass nouns are counted in servings: "two coffees", not "two pieces of coffee".
SERVED = frozenset({"drink", "liquid", "soup", "sauce"})
PORTIONS = {"pair": "pair", "mass": "piece", "plural": "set"}
POSSESSIVES_ALONE = {"my": "mine", "your": "yours", "her": "hers", "their": "theirs"}
_LAST_ARTICLE = re.compile(r"\ban? $")
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}
_OF_SORT = re.compile(r"an? (.+) one")


class English(Grammar):
    language = "en"
    and_word = "and"
    or_word = "or"
    not_word = "not"
    without_word = "without"
    line_pattern = "in the {ordinal} {line} {origin}"
    distance_in_clause = False
    comparative_among_two = True
    approximate_endings = ("ish",)

    def noun_phrase(self, nominal: Nominal) -> str:
        noun, count = nominal.noun, nominal.count
        if noun is None:
            return self._without_noun(nominal)
        plural = nominal.plural or noun.is_plural
        words = [
            *(word.text for word in nominal.adjectives),
            self.plural(noun) if plural else noun.text + noun.tail,
        ]
        counting = "pair" if noun.is_plural and noun.kinds & PAIRED else _counting(noun)
        if portion := (count or nominal.rank or nominal.other) and _portion(nominal, noun, counting):
            plural, counting = nominal.plural and count != 1, "count"
            words[:0] = [f"{portion}s" if plural else portion, "of"]
        elif nominal.determiner == "none" and noun.predicate and not nominal.possessor:
            return noun.predicate
        elif nominal.determiner == "indefinite" and noun.is_plural and not (nominal.plural or count):
            plural, counting = False, "pair" if counting == "pair" else "plural"
        return self._determined(words, nominal, counting, plural)

    def _without_noun(self, nominal: Nominal) -> str:
        plural = nominal.plural or (nominal.implied is not None and self.is_plural(nominal.implied))
        if not (nominal.adjectives or nominal.count or nominal.rank or nominal.other):
            if nominal.possessor:
                return POSSESSIVES_ALONE.get(nominal.possessor, nominal.possessor)
            if nominal.determiner != "definite":
                return "some" if plural else "one"
        words = [*(word.text for word in nominal.adjectives), "ones" if plural else "one"]
        return self._determined(words, nominal, "count", plural)

    def _determined(self, words: list[str], nominal: Nominal, counting: str, plural: bool) -> str:
        determiner, count = nominal.determiner, nominal.count
        front = [self.count_of(nominal), "other" * nominal.other, nominal.rank]
        text = " ".join([*filter(None, front), *words])
        if nominal.possessor or determiner == "definite":
            return f"{nominal.possessor or 'the'} {text}"
        if count or plural or determiner == "none" or (counting != "count" and determiner != "indefinite"):
            return text
        if counting != "count":
            return f"a pair of {text}" if counting == "pair" else f"some {text}"
        return f"an{text}" if nominal.other else f"{inflection.indefinite_article(text)} {text}"

    def clause(self, statements: Sequence[Statement], subject: Nominal) -> str:
        def words(what: str | Nominal) -> str:
            if isinstance(what, str):
                return what
            return self.noun_phrase(replace(what, determiner="with", plural=subject.plural))

        items = [words(each.what) for each in statements if not each.negated]
        if denied := [words(each.what) for each in statements if each.negated]:
            items.append(f"not {self.listed(denied, 'or')}")
        noun = subject.noun or subject.implied
        pronoun = "who" if noun and "person" in noun.kinds else "that"
        verb = "are" if subject.plural or (noun and self.is_plural(noun)) else "is"
        return f"{pronoun} {verb} {self.listed(items, 'and')}"

    def question(
        self, kind: str, about: Sequence[str], noun: Word, plural: bool, who: Third | None = None
    ) -> str:
        plural = plural or self.is_plural(noun)
        if kind == "choice":
            about = [self.listed(about, "or")]
        elif kind == "open":
            name = self.plural(noun) if plural else noun.text + noun.tail
            name = name.lower() if name.istitle() and noun.concept and not noun.coined else name
            about = [name if noun.concept != "thing" else "ones" if plural else "one"]
        elif kind == "property" and (sort := _OF_SORT.fullmatch(about[0])) and noun.concept != "thing":
            about = [self.noun_phrase(Nominal(noun, [coin(sort[1])], "with", plural=plural))]
        return question(kind, about[0], "they" if plural else who or pronoun_for_noun(noun))

    def preceding(self, words: str, following: str) -> str:
        return _LAST_ARTICLE.sub(lambda _: inflection.indefinite_article(following) + " ", words)

    def genitive(self, owner: str) -> str:
        is_plural = owner.endswith("s") and owner.split()[-1].islower() and inflection.singular(owner)
        return f"{owner}'" if is_plural else f"{owner}'s"

    def plural(self, noun: Word) -> str:
        counting = _counting(noun)
        if counting in ("pair", "plural") or (
            counting == "mass" and not (noun.is_plural or noun.kinds & SERVED)
        ):
            return noun.text + noun.tail
        return (noun.plural or inflection.plural(noun.text)) + noun.tail

    def singular(self, noun: str) -> str | None:
        return None if inflection.counting(noun) in ("pair", "plural") else inflection.singular(noun)

    def of_sort(self, sort: Word) -> str:
        return self.noun_phrase(Nominal(None, [sort], "indefinite"))

    def is_plural(self, noun: Word) -> bool:
        return noun.is_plural or _counting(noun) in ("pair", "plural")

    def graded(self, adjective: str, degree: Degree) -> str:
        return inflection.graded(adjective, degree)

    def rank_prefix(self, place: int) -> str:
        return self.ordinal(place)

    def digit_ordinal(self, number: int) -> str:
        return f"{number}{'th' if number % 100 in (11, 12, 13) else ORDINAL_ENDINGS.get(number % 10, 'th')}"


def _counting(noun: Word) -> str:
    return noun.counting or inflection.counting(noun.text) or "count"


def _portion(nominal: Nominal, noun: Word, counting: str) -> str:
    """What one of them is called where they are counted or ranked: a "pair" of scissors."""
    if counting == "count":
        return "set" if noun.is_plural and nominal.ordinal and not nominal.count else ""
    if counting != "pair" and not (nominal.count or nominal.ordinal):
        return ""
    return "" if counting == "mass" and noun.kinds & SERVED else PORTIONS[counting]


GRAMMAR = English
