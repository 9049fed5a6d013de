"""What each run of a text's tokens could mean."""

import re
from collections.abc import Collection, Container
from math import isfinite
from typing import Self

from whichone.lang.roles import CLAUSAL, CONTENT, STRUCTURE, YIELDING, Role
from whichone.lang.vocabulary.amounts import read_number
from whichone.parsing.quantities.senses import QuantitySenses
from whichone.parsing.scene_words import SceneWords
from whichone.parsing.senses import Match, Sense
from whichone.parsing.spelling import derived_keys, respelled, without_hesitations, without_stutters
from whichone.parsing.tokens import CURRENCIES, STOP, Token, currency_before

__all__ = ["Lattice", "Match"]

_NUMBER = re.compile(r"(-?[\d.,]+)([^\W\d_]*)", re.ASCII)
LONGEST_RANGE = 200
_DASHES = ("-", "\u2013")
_SMALL = STRUCTURE | {Role.ONE, Role.ONES}
_OPENING_A_CLAUSE = CLAUSAL | {Role.VERB, Role.FILLER, Role.WHETHER}


class Lattice:
    """The tokens of a text, with every sense of every run of them."""

    def __init__(
        self, text: str, tokens: list[Token], lexicon: SceneWords, matches: list[list[Match]]
    ) -> None:
        self.text = text
        self.tokens = tokens
        self.size = len(tokens)
        self.lexicon = lexicon
        self.matches = matches
        """For each position and for the end, the longest first."""
        self.roles: list[dict[Role, Match]] = []
        """For each position, the longest match of each role."""
        self.scene_reach: list[int] = []
        """Where the longest word of the scene that begins here ends, or 0."""
        self.structure_reach: list[int] = []
        """The same for the words that end the core of a noun phrase."""
        self.firm_reach: list[int] = []
        """The same for the names and set phrases that no shorter run is taken out of."""
        for at, found in enumerate(matches):
            self._index(at, found)
        self.pauses = [*(token.pause for token in tokens), STOP]
        self.guesses: list[Token] = []

    def _index(self, at: int, found: list[Match]) -> None:
        roles: dict[Role, Match] = {}
        scene = structure = firm = 0
        for match in reversed(found):
            end, sense = match
            roles[sense.role] = match
            if sense.familiar and sense.length == end - at:
                scene = end
            if end > structure and sense.role in STRUCTURE:
                structure = end
            if end > firm and sense.role not in YIELDING:
                firm = end
        self.roles.append(roles)
        self.scene_reach.append(scene)
        self.structure_reach.append(structure)
        self.firm_reach.append(max(scene, firm))

    @classmethod
    def of(cls, text: str, tokens: list[Token], lexicon: SceneWords, known_words: Container[str]) -> Self:
        tokens, guesses = respelled(
            without_stutters(without_hesitations(tokens, lexicon), lexicon), lexicon, known_words
        )
        matches = [_matches(text, tokens, at, lexicon) for at in range(len(tokens))]
        keys, pauses = [token.key for token in tokens], [token.pause for token in tokens]
        for at, role, meaning in lexicon.syntax.found_in(keys, pauses):
            kept = [each for each in matches[at] if each.sense.familiar and each.end > at + 1]
            matches[at] = [*kept, Match(at + 1, Sense(role, meaning))]
        matches.append([])
        quantities = QuantitySenses(text, tokens, matches)
        quantities.add_spelled_numbers(lexicon.grammar.language)
        for span in lexicon.find_quantities(text):
            quantities.add_span(span)
        for at, token in enumerate(tokens):
            if token.is_capitalised:
                matches[at] += _capitalised_value(token, at, matches[at], lexicon)
            if _may_restrict(matches, at):
                matches[at] = [each for each in matches[at] if each.sense.role != Role.PLAIN]
            if text[token.start].isupper() and _stands_as_name(tokens, matches, at):
                matches[at] = [each for each in matches[at] if each.sense.role not in _OPENING_A_CLAUSE]
            follows_plural = at > 1 and "plural" in [sense.form for _, sense in matches[at - 2]]
            if follows_plural and (end_of_range := _end_of_range(text, tokens, matches, at)):
                matches[at] = [end_of_range]
        lattice = cls(text, tokens, lexicon, matches)
        lattice.guesses = guesses
        return lattice

    def until(self, end: int) -> "Lattice":
        """The same lattice without the tokens from `end` on."""
        if end == self.size:
            return self
        matches = [[each for each in found if each.end <= end] for found in self.matches[:end]]
        return Lattice(self.text, self.tokens[:end], self.lexicon, [*matches, []])

    def typed(self, start: int, end: int) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end] if end > start else ""

    def clashes(self) -> list[int]:
        """The tokens that are both a name in the scene and a small word of the language, as with a robot
        called A.
        """
        return [
            at
            for at, found in enumerate(self.matches)
            if (self.structure_reach[at] or Role.ONE in self.roles[at] or Role.ONES in self.roles[at])
            and any(_is_own_name(match, at) for match in found)
            and any(sense.role in _SMALL for end, sense in found if end == at + 1)
        ]

    def settled(self, as_names: Collection[int], as_words: Collection[int]) -> "Lattice":
        """The lattice with each clash decided: for the scene's name, or for the small word."""
        matches = list(self.matches)
        for at in as_names:
            matches[at] = [match for match in matches[at] if match.sense.role in CONTENT]
        for at in as_words:
            matches[at] = [match for match in matches[at] if match.end > at + 1 or not match.sense.familiar]
        lattice = Lattice(self.text, self.tokens, self.lexicon, matches)
        lattice.guesses = self.guesses
        return lattice


def _end_of_range(text: str, tokens: list[Token], matches: list[list[Match]], at: int) -> Match | None:
    """The end of a range of numbers that follows a plural, such as the "to 3" of "plugs 1 to 3"."""
    first = _number_at(matches, at - 1)
    if first is None:
        return None
    is_dashed = text[tokens[at - 1].end : tokens[at].start].strip() in _DASHES
    joints = [at] if is_dashed else [end for end, sense in matches[at] if sense.role == Role.THROUGH]
    last = _number_at(matches, joints[0]) if joints else None
    if last is None or any(each.sense.role in (Role.AMOUNT, Role.UNIT) for each in matches[last.end]):
        return None
    is_range = 0 < last.sense.number - first.sense.number < LONGEST_RANGE
    return Match(last.end, Sense(Role.THROUGH, last.sense.number)) if is_range else None


def _number_at(matches: list[list[Match]], at: int) -> Match | None:
    return next(
        (each for each in matches[at] if each.sense.role == Role.NUMBER and not each.sense.unit), None
    )


def _may_restrict(matches: list[list[Match]], at: int) -> bool:
    """Whether an intensifier such as "direct" names a state or a kind here, as in "the direct train"."""
    if Role.PLAIN not in [sense.role for _, sense in matches[at]]:
        return False
    classes = {each.sense.word.modifier_class for each in matches[at] if each.sense.role == Role.MODIFIER}
    roles = {each.sense.role for each in matches[at + 1]} if classes & {"state", "purpose"} else set()
    return Role.NOUN in roles and Role.END not in roles


def _capitalised_value(token: Token, at: int, found: list[Match], lexicon: SceneWords) -> list[Match]:
    """A capitalised verb or auxiliary as a word of a value, if the scene has one: "the email from Will"."""
    is_free = all(each.sense.role in _OPENING_A_CLAUSE for each in found)
    sense = lexicon.as_value(token.key) if is_free and len(token.key) > 2 else None
    return [Match(at + 1, sense)] if sense else []


def _stands_as_name(tokens: list[Token], matches: list[list[Match]], at: int) -> bool:
    """Whether a name such as Will or Mark is no verb here, by its capital and by what follows it."""
    is_own = (
        _is_own_name(each, at) or (each.sense.role == Role.LABEL and tokens[at].is_capitalised)
        for each in matches[at]
    )
    if not any(is_own):
        return False
    ends_phrase = any(each.sense.role in (Role.AND, Role.CLITIC) for each in matches[at + 1])
    return tokens[at].is_capitalised or ends_phrase or at + 1 == len(tokens) or bool(tokens[at + 1].pause)


def _is_own_name(match: Match, at: int) -> bool:
    end, sense = match
    return end == at + 1 and sense.familiar and sense.role in (Role.NAME, Role.NOUN) and sense.word.coined


def _matches(text: str, tokens: list[Token], start: int, lexicon: SceneWords) -> list[Match]:
    """Every sense of every run of tokens that begins at `start`, the longest first."""
    token, found = tokens[start], _listed_runs(tokens, start, lexicon)
    if currency := currency_before(text, token):  # "€5.50" is not "$5.50".
        others = set(CURRENCIES) - {currency}
        found = [
            each
            for each in found
            if each.sense.role not in CONTENT or others.isdisjoint(each.sense.word.text)
        ]
    digits = _NUMBER.fullmatch(text, token.start, token.end)
    if digits and (written := read_number(digits[1], lexicon.grammar.language)) and isfinite(written.number):
        found.append(Match(start + 1, Sense(Role.NUMBER, written.number, unit=digits[2].lower() or currency)))
    elif not any(sense.familiar for _, sense in found):
        found += [Match(start + 1, sense) for sense in _derived_senses(token.key, lexicon)]
    return found


def _listed_runs(tokens: list[Token], start: int, lexicon: SceneWords) -> list[Match]:
    """The runs that the language or the scene lists."""
    first = key = tokens[start].key
    found: list[Match] = []
    unbroken = True
    for end in range(start + 1, len(tokens) + 1):
        if end > start + 1:
            key += tokens[end - 1].key
            unbroken &= not tokens[end - 1].pause
        if senses := lexicon.senses(key):
            usable = [
                each for each in senses if each.length == end - start and (unbroken or _may_break(each))
            ]
            if unbroken and len(usable) < len(senses):
                usable += _spaced_otherwise(
                    senses, end - start, is_strict=bool(usable) or lexicon.is_small(first)
                )
            found[:0] = [Match(end, each) for each in usable]
        if end > start + 2 and key not in lexicon.own.beginnings and key not in lexicon.general.beginnings:
            break
    is_depiction = (
        found and found[0].end > start + 1 and any(sense.meaning == "depiction" for _, sense in found)
    )
    if is_depiction and any(
        each.familiar for token in tokens[start : start + 2] for each in lexicon.senses(token.key)
    ):
        # "The picture of a man" is the man, unless the scene has pictures.
        return [each for each in found if each.sense.meaning != "depiction"]
    return found


def _derived_senses(key: str, lexicon: SceneWords) -> list[Sense]:
    """The senses that a word has as a form of another: "purplish", "mokjes"."""
    return [
        sense._replace(form=form)
        for root, form in derived_keys(key, lexicon)
        for sense in lexicon.senses(root)
        if (
            sense.role == Role.MODIFIER and not sense.form
            if form == "hedged"
            else sense.role in (Role.NOUN, Role.LABEL)
        )
    ]


def _spaced_otherwise(senses: list[Sense], length: int, *, is_strict: bool) -> list[Sense]:
    """The senses that are usually written with another number of tokens: "tea pot" for "teapot".

    `is_strict` allows only the scene's own, since "to me" is no tome."""
    roles = () if is_strict else (Role.NOUN, Role.MODIFIER, Role.END)
    return [each for each in senses if each.length != length and (each.familiar or each.role in roles)]


def _may_break(sense: Sense) -> bool:
    """Whether the sense may span punctuation, as a name such as "Evening - Reading" does."""
    return (
        sense.familiar
        and sense.role in (Role.NAME, Role.NOUN, Role.PHRASE, Role.MODIFIER)
        and sense.word.coined
    )
