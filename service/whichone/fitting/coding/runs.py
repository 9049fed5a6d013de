"""The runs of words in a text that are about the target, as the parser finds them."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple

from whichone.fitting.coding.labels import Labels
from whichone.lang.roles import Role
from whichone.lang.vocabulary.entries import WordClass, senses
from whichone.listener.readings import hear
from whichone.meaning.tables import read_table, split_cell
from whichone.meaning.tree import Referent
from whichone.meaning.words import Word
from whichone.parsing.lattice import Lattice
from whichone.parsing.senses import Sense
from whichone.parsing.tokens import Token, keys_of, tokenise
from whichone.scene.scene import IndexedScene

_LONGEST_MENTION = 4
_BELONGING = frozenset({"in", Role.WITH, "wearing", "holding", Role.OF})


class TargetRun(NamedTuple):
    """Words that mention an attribute without its value: a row of the language's table of mentions."""

    kind: str
    concept: str


class Run(NamedTuple):
    typed: str
    key: str
    pause: str
    """The punctuation before it."""
    senses: dict[Role, Sense]
    """By role; empty for a word that is not known."""
    noun: Word | None = None
    modifier: Word | None = None
    mention: TargetRun | None = None
    is_landmark: bool = False


def runs_of(text: str, scene: IndexedScene, labels: Labels) -> list[Run]:
    return _RunReader(text, scene, labels).runs()


@cache
def _mentions(language: str) -> dict[tuple[str, ...], TargetRun]:
    rows = read_table(f"{language}/mentions")
    return {
        tuple(keys_of(text)): TargetRun(kind, concept)
        for kind, concept, cell in rows
        for text in split_cell(cell)
    }


@cache
def _mention_words(language: str) -> frozenset[str]:
    return frozenset(key for keys in _mentions(language) for key in keys)


class _RunReader:
    def __init__(self, text: str, scene: IndexedScene, labels: Labels) -> None:
        self._text, self._scene, self._labels = text, scene, labels
        grammar = scene.lexicon.grammar
        self._mentions, self._no_typos = _mentions(grammar.language), _mention_words(grammar.language)
        tokens = [part for token in tokenise(text, grammar.and_word) for part in self._apart(token)]
        self._lattice = Lattice.of(text, tokens, scene.lexicon, self._no_typos)
        self._keys = tuple(token.key for token in self._lattice.tokens)

    def runs(self) -> list[Run]:
        heard = hear(self._scene, self._text, "viewer", known_words=self._no_typos)
        spans = [span for _, referent in heard.utterance.phrases for span in self._landmark_spans(referent)]
        runs, at = [], 0
        while at < self._lattice.size:
            start = self._lattice.tokens[at].start
            at, run = self._run_at(at)
            runs.append(run._replace(is_landmark=any(start in span for span in spans)))
        return runs

    def _apart(self, token: Token) -> list[Token]:
        """Splits a word such as "redball" into a modifier and what it stands before."""
        lexicon, key = self._scene.lexicon, token.key
        for cut in () if lexicon.is_word(key) or key in self._no_typos else range(3, min(len(key) - 2, 12)):
            first, rest = key[:cut], key[cut:]
            is_head = (rest,) in self._mentions or any(each.familiar for each in lexicon.senses(rest))
            if is_head and any(each.role == Role.MODIFIER for each in lexicon.senses(first)):
                middle = token.start + cut
                return [token._replace(key=first, end=middle), Token(rest, middle, token.end)]
        return [token]

    def _run_at(self, at: int) -> tuple[int, Run]:
        """The longest run of words that begins here, and where it ends."""
        matches = [each for each in self._lattice.matches[at] if self._may_stand(at, *each)]
        end = max((end for end, _ in matches), default=at + 1)
        found = [sense for each, sense in matches if each == end]
        noun, modifier = (
            self._likeliest(found, Role.NOUN, "nouns"),
            self._likeliest(found, Role.MODIFIER, "modifiers"),
        )
        run = self._run(at, end)._replace(
            senses={sense.role: sense for sense in reversed(found)}, noun=noun, modifier=modifier
        )
        if not found:
            run = run._replace(modifier=self._misspelt_modifier(run.key))
        # The scene's own use of a word comes first, as where the target is a jacket.
        is_value = any(word and self._labels.has_value(word) for word in (noun, modifier))
        if (mention := self._mention_at(at)) and not (is_value and mention[0] <= end):
            return mention[0], self._run(at, mention[0])._replace(mention=mention[1])
        return end, run

    def _run(self, start: int, end: int) -> Run:
        token = self._lattice.tokens[start]
        return Run(self._lattice.typed(start, end), token.key, token.pause, {})

    def _mention_at(self, at: int) -> tuple[int, TargetRun] | None:
        for end in range(min(at + _LONGEST_MENTION, len(self._keys)), at, -1):
            if mention := self._mentions.get(self._keys[at:end]):
                return end, mention
        return None

    def _may_stand(self, at: int, end: int, sense: Sense) -> bool:
        """Whether a run of several words may be taken as one.

        A longer run hides no mention, and "green pepper" is no word of its own among peppers.
        """
        if not sense.familiar and any(map(self._mention_at, range(at + 1, end))):
            return False
        if end > at + 1 and sense.role == Role.NOUN and Role.MODIFIER in self._lattice.roles[at]:
            return sense.word.cue in self._labels.head.word.cues
        return True

    def _likeliest(self, found: list[Sense], role: Role, word_class: WordClass) -> Word | None:
        """The likeliest meaning of a run. Among people, "glasses" are no plural of glass."""
        labels = self._labels
        words = [self._whole(sense.word, word_class) for sense in found if sense.role == role]
        return max(words, key=lambda word: labels.has_value(word) or labels.has_part(word), default=None)

    def _misspelt_modifier(self, key: str) -> Word | None:
        """The modifier of the whole vocabulary that a word is a typo of.

        The parser mends only words of the scene, but "lavander" is a colour among blue things too.
        """
        words = senses("modifiers", self._scene.lexicon.grammar.language)
        near = get_close_matches(key, words, n=1, cutoff=0.85)
        return self._scene.interpreter.lexicon.word("modifiers", words[near[0]][0][0]) if near else None

    def _whole(self, word: Word, word_class: WordClass) -> Word:
        """The word with its synonyms and kinds, which the parser leaves out."""
        if word.concept and not word.cues:
            return self._scene.interpreter.lexicon.word(word_class, word.concept)
        return replace(word, cues=word.cues or frozenset({word.cue}))

    def _landmark_spans(self, referent: Referent) -> Iterator[range]:
        """The spans of the text that are about other objects."""
        inner = [
            (each, relation.preposition.concept)
            for relation in referent.relations
            for each in relation.landmarks
        ]
        inner += [(step.origin, "") for step in referent.selector if step.origin]
        inner += [(each.standard, "") for each in referent.comparisons if isinstance(each.standard, Referent)]
        for each, concept in inner:
            start = self._text.rfind(each.text)
            if each.text and start > 0 and self._is_another_object(each, concept):
                yield range(start, start + len(each.text))
            else:
                yield from self._landmark_spans(each)
        for each in referent.exceptions:
            yield from self._landmark_spans(each)

    def _is_another_object(self, landmark: Referent, relation: str) -> bool:
        """Whether a relation's landmark is another object.

        "In a suit" and "the back of a chair" are about the target.
        """
        labels = self._labels
        if not landmark.head:
            return bool(landmark.properties) and relation not in _BELONGING
        noun = self._whole(landmark.head.term.word, "nouns")
        if relation in _BELONGING:
            return labels.is_other_noun(noun) and not (relation == Role.OF and labels.is_own_noun(noun))
        return labels.is_other_noun(noun) or not (labels.has_part(noun) or labels.of_value(noun))
