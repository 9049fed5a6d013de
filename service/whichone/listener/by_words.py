"""The rival reading of a clause that the parser cannot follow: one phrase, whose words count one by one."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from whichone.contract.spelling import fold
from whichone.lang.roles import DETERMINERS, Role
from whichone.listener.binding.phrase import Keywords
from whichone.listener.evidence.lookup import AS_QUALITY
from whichone.listener.evidence.search import Search
from whichone.listener.heard import Heard, option_for
from whichone.listener.unchecked import leaves_unchecked
from whichone.meaning.masks import union_of
from whichone.meaning.utterance import Gloss, RolePhrase, Utterance
from whichone.parsing.talk import Use, is_plural, is_talk, roles_of
from whichone.scene.scene import IndexedScene

COST = 1.0
"""On the scale of the parser's costs. Each of the first few words that are left over adds as much."""
MOST_COSTED = 5
SHORTEST_TALK = 7
"""With fewer spaces a text is quick to parse, and its verb and other parts are worth having."""
_OPENING_A_PHRASE = frozenset({*DETERMINERS, Role.AT, Role.FROM, Role.ABOUT, Role.NOT, Role.ONE})
_REFERRING = frozenset({Role.PRONOUN, Role.ONE, Role.COPULA})


class WordReading:
    """A clause read by its words alone, and whether that is better than a parse."""

    def __init__(self, scene: IndexedScene, plainest: Heard, span: tuple[int, int]) -> None:
        """Reads the clause again. `plainest` is its first parse, and `span` its place in the text."""
        self._scene = scene
        parsed = _without_false_command(plainest.utterance, scene.interpreter.language)
        option = option_for(scene, _keywords(plainest.text, span, parsed))
        assert option.settled.search
        self._found = option.settled.search
        utterance = replace(
            parsed,
            act="statement" if parsed.act == "description" and self._is_sentence() else parsed.act,
            phrases=(RolePhrase("object", option.settled.said),),
            relations={},
            rest="",
            condition=parsed.condition if parsed.act == "command" else "",
            forbids=False,
            retracted=(),
            unplaced=(),
            choices=(),
            glosses=tuple(sorted([*_verb(parsed), *_glosses(self._found)])),
        )
        cost = COST * (1 + min(len(option.settled.unknown), MOST_COSTED))
        self.heard = Heard(plainest.text, utterance, [[option]], cost)
        is_checked = not leaves_unchecked(scene, option.settled, utterance)
        self._would_resolve = is_checked and _has_one_leader(self._found)
        self.is_decisive = self._would_resolve and self._is_trusted(plainest)
        """Whether the words leave one object, and it is safe to resolve to that."""

    def beats(self, parsed: Heard) -> bool:
        """Whether this reading is better than a parse.

        Even if not decisive, it can rank the objects where the parse has lost its way.
        """
        if self._would_resolve or self._scene.geometry:
            return self.is_decisive
        found, utterance = self._found, parsed.utterance
        first = parsed.phrases[0][0] if parsed.phrases else None
        if self.heard.utterance.act == "command":
            is_missing = first is None or not (first.fit.possible and first.settled.said.head)
            is_in_prose = any("prose" in each.kinds(self._scene) for each in found.clues)
            return is_missing and is_in_prose and len(parsed.phrases) < 2
        if self._scene.words.has_prose:
            return not (utterance.forbids and utterance.verb)
        if utterance.forbids and not any(clue.is_denied for clue in found.clues):
            return False
        has_clues = bool(found.clues or found.guesses)
        if first is None or utterance.unplaced or first.settled.unknown or utterance.act == "statement":
            return has_clues or any(each.role in _REFERRING for each in utterance.glosses)
        return has_clues and not (first.fit.possible or first.settled.said.head)

    def _is_sentence(self) -> bool:
        """Whether unknown words may be saying something of the object: "Sanne called off the meeting"."""
        first = self._found.words[0] if self._found.unexplained else None
        opens_phrase = first and roles_of(first.key, self._scene.interpreter.language) & _OPENING_A_PHRASE
        return first is not None and not (opens_phrase or first.is_in_phrase)

    def needs_no_parse(self) -> bool:
        """Whether the words are about one record, and a parse could add nothing to them."""
        found, language = self._found, self._scene.interpreter.language
        is_ranked = any(found.words[at].use == Use.RANKING for at in found.unexplained)
        if is_ranked or not found.fitting or any(clue.is_denied for clue in found.clues):
            return False
        if self._would_resolve:
            return self.is_decisive
        is_definite_plural = (
            roles_of(before.key, language) & {Role.DEFINITE, Role.ALL, Role.POSSESSIVE}
            and is_plural(word.key, language)
            for before, word in pairwise(found.words)
        )
        return found.can_spare_words and not any(is_definite_plural)

    def _is_trusted(self, parsed: Heard) -> bool:
        """Whether the words know better than the parser, which may have refused on purpose. Nouns and
        qualities are its ground, and so are the denials and further roles of a command."""
        scene, telling = self._scene, [clue for clue in self._found.clues if clue.is_telling]
        is_denied = any(clue.is_denied for clue in telling)
        if parsed.utterance.act == "command":
            if is_denied or any(options[0].fit.certain for options in parsed.phrases[1:]):
                return False
        elif parsed.utterance.forbids and not is_denied:
            return False
        further = sum(
            "noun" not in clue.kinds(scene) and (scene.words.has_prose or AS_QUALITY not in clue.holders)
            for clue in telling
        )
        is_offered = any(word.is_in_phrase and word.use == Use.TALK for word in self._found.words)
        return further > (not is_offered and bool(self._found.fitting & _mere_landmarks(scene, parsed)))


def hear_talk(scene: IndexedScene, text: str) -> Heard | None:
    """A long text about a record, read without a parse. None if it may hold a command, or has several
    objects, a denial or a ranking."""
    if scene.geometry or "relations" in scene.inventory.structured or text.count(" ") < SHORTEST_TALK:
        return None
    if not is_talk(text, scene.interpreter.language, scene.words.keys_by_word):
        return None
    unparsed = Heard(text, Utterance(act="question" if text.rstrip().endswith("?") else "statement"), [])
    reading = WordReading(scene, unparsed, (0, len(text)))
    return reading.heard if reading.needs_no_parse() else None


def _has_one_leader(found: Search) -> bool:
    """Whether one object fits all the clues, or has more of them as whole values than any other that does."""
    leaders = found.fitting
    for clue in found.clues:
        leaders = leaders & clue.whole or leaders
    return leaders.bit_count() == 1


def _mere_landmarks(scene: IndexedScene, parsed: Heard) -> int:
    """The objects by which a phrase places something else: the garage of "the toaster in the garage"."""
    found = 0
    for _, said in parsed.utterance.phrases[:1]:
        nouns = (each.head for relation in said.relations for each in relation.landmarks if each.head)
        found = union_of(scene.fit(each).certain for each in nouns)
        found &= ~scene.fit(said.head).possible if said.head else found
    return found


def _without_false_command(parsed: Utterance, language: str) -> Utterance:
    """Takes a command without a verb for a statement: in a sentence that was not understood, a stray "out" or
    "to 5" commands nothing.
    """
    is_verbless = all(
        roles_of(fold(word), language) & {Role.PARTICLE, Role.VERB} == {Role.PARTICLE}
        for word in parsed.verb.split()
    )
    return replace(parsed, act="statement", verb="") if parsed.act == "command" and is_verbless else parsed


def _keywords(text: str, span: tuple[int, int], parsed: Utterance) -> Keywords:
    """A phrase of all the words but a command's verb, which keep their places in the text. A text without a
    command is one step, of which the parser may have skipped the start."""
    start, end = span if parsed.act == "command" else (0, len(text))
    letters = [" "] * start + list(text[start:end])
    for each in _verb(parsed):
        letters[each.start : each.end] = " " * (each.end - each.start)
    keywords = "".join(letters)
    return Keywords(keywords=keywords, text=" ".join(keywords.split()))


def _verb(parsed: Utterance) -> list[Gloss]:
    is_command = parsed.act == "command"
    return [each for each in parsed.glosses if is_command and each.role in (Role.VERB, Role.PARTICLE)]


def _glosses(found: Search) -> Iterator[Gloss]:
    words, at = found.words, 0
    ends = {clue.start: clue.end for clue in found.clues if clue.is_telling}
    left_over = {*found.unexplained, *found.obstacles}
    while at < len(words):
        end = ends.get(at, at + 1)
        role = (
            Role.NEGATION if words[at].use == Use.DENIAL else Role.UNKNOWN if at in left_over else Role.FILLER
        )
        yield Gloss(words[at].start, words[end - 1].end, Role.LABEL if at in ends else role)
        at = end
