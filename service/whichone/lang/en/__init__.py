from collections.abc import Sequence

from whichone.lang.base import Degree, Determiner, Grammar
from whichone.lang.en import inflection
from whichone.meaning.words import Word

# Their mass nouns are counted in servings: "two coffees", not "two pieces of coffee".
SERVED = frozenset({"drink", "liquid", "soup", "sauce"})
ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


class English(Grammar):
    language = "en"
    and_word = "and"
    or_word = "or"
    not_word = "not"
    without_word = "without"
    line_pattern = "in the {ordinal} {line} {origin}"
    comparative_among_two = True
    approximate_endings = ("ish",)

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
        counting = "count"
        if noun is None:
            plural = plural or (implied is not None and self.is_plural(implied))
            if not (adjectives or count or determiner == "definite"):
                return "some" if plural else "one"
            head = "ones" if plural else "one"
        else:
            counting = _counting(noun)
            plural = plural or noun.is_plural
            head = self.plural(noun) if plural else noun.text + noun.tail
        words = " ".join([*adjectives, head])
        if count:
            portion = {"pair": "pair", "mass": "piece", "plural": "set"}.get(counting)
            if portion and not (noun and counting == "mass" and noun.kinds & SERVED):
                words = f"{portion}{'s' if count > 1 else ''} of {words}"
            words = f"{self.cardinal(count)} {words}"
        if determiner == "definite":
            return f"the {words}"
        if count or plural or (counting != "count" and determiner != "indefinite"):
            return words
        if counting == "count":
            return f"{inflection.indefinite_article(words)} {words}"
        return f"a pair of {words}" if counting == "pair" else f"some {words}"

    def denial(
        self, denied: Sequence[str | tuple[Sequence[str], Word]], noun: Word | None, plural: bool
    ) -> str:
        items = [
            each if isinstance(each, str) else self.noun_phrase("with", *each, plural=plural)
            for each in denied
        ]
        pronoun = "who" if noun and "person" in noun.kinds else "that"
        verb = "are" if plural or (noun and self.is_plural(noun)) else "is"
        return f"{pronoun} {verb} not {' or '.join(items)}"

    def question(self, kind: str, about: Sequence[str], noun: Word, plural: bool) -> str:
        plural = plural or self.is_plural(noun)
        is_it = "are they" if plural else "is it"
        match kind:
            case "choice":
                text = self.listed(about, "or")
            case "value":
                text = f"what {about[0]} {is_it}{' in' if about[0] == 'state' else ''}"
            case "open":
                name = self.plural(noun) if plural else noun.text + noun.tail
                text = f"which {'one' if noun.concept == 'thing' else name} {is_it}"
            case "property" if about[0].startswith("with "):
                text = f"{'do they' if plural else 'does it'} have {about[0].removeprefix('with ')}"
            case "property" if about[0].startswith("belonging "):
                text = f"{'do they' if plural else 'does it'} belong {about[0].removeprefix('belonging ')}"
            case _:
                text = f"{is_it} {about[0]}"
        return f"{text[0].upper()}{text[1:]}?"

    def plural(self, noun: Word) -> str:
        counting = _counting(noun)
        if counting in ("pair", "plural") or (
            counting == "mass" and not (noun.is_plural or noun.kinds & SERVED)
        ):
            return noun.text + noun.tail
        return (noun.plural or inflection.plural(noun.text)) + noun.tail

    def singular(self, noun: str) -> str | None:
        return None if inflection.counting(noun) in ("pair", "plural") else inflection.singular(noun)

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


GRAMMAR = English()
