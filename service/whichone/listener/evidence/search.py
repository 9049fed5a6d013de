"""Reads a text by its words alone: which objects its clues point to, and which words are left over."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whichone.contract import work
from whichone.lang.roles import Role
from whichone.listener.evidence.clues import Clue, find_clues
from whichone.listener.evidence.lookup import near_misses_of
from whichone.listener.evidence.obstacles import find_obstacles
from whichone.listener.evidence.prepositions import direction, direction_of, word_before
from whichone.listener.evidence.quantities import quantity_clues
from whichone.meaning.masks import union_of
from whichone.parsing.talk import SpokenWord, Use, spoken_words
from whichone.scene.scene import IndexedScene
from whichone.scene.word_index import SPELLED_EXACTLY

SHORTEST_SENTENCE = 3
"""With so many small words, a text is a sentence and has words that are about no object."""

_IDENTIFYING = SPELLED_EXACTLY | {"time", "amount"}


@dataclass(frozen=True, slots=True)
class Search:
    """What the words of a text come to. Words are given by their place in `words`."""

    text: str
    words: Sequence[SpokenWord]
    clues: list[Clue]
    fitting: int
    """The objects that agree with every telling clue."""
    guesses: list[Clue]
    """Words that are a near miss of some value."""
    unexplained: list[int]
    """Words that say something, and neither fit a value nor speak of a key."""
    obstacles: list[int]
    """Words that may turn the meaning round, or that name something which no object has."""
    can_spare_words: bool
    """Whether unexplained words are to be expected: beside an identifying clue, or in paraphrased prose."""
    has_goal: bool
    """Whether a command may mean a clue as a new value: "move the meeting to Tuesday", "paint it red"."""
    names_object: bool
    """Whether a clue is a noun or a name, and not only something that the object has."""

    def typed(self, places: Sequence[int]) -> list[str]:
        return [self.text[self.words[at].start : self.words[at].end] for at in places]

    @property
    def is_complete(self) -> bool:
        """Whether every word is accounted for."""
        return not (self.unexplained or self.obstacles or self.has_goal)


def search(scene: IndexedScene, text: str, within: int) -> Search:
    """What a text's words say of the objects in the mask `within`."""
    words = spoken_words(text, scene.interpreter.language)
    work.charge(work.searching(len(words), scene.size))
    clues = find_clues(scene, words, quantity_clues(scene, text, words, within))
    telling = [clue for clue in clues if clue.is_telling]
    fitting = _fitting(scene, telling, within)
    covered = {at for clue in telling for at in range(clue.start, clue.end)}
    rest = [at for at in range(len(words)) if at not in covered]
    keys = scene.words.keys_by_word
    unexplained = [
        at for at in rest if words[at].use in (Use.CONTENT, Use.RANKING) and words[at].key not in keys
    ]
    return Search(
        text,
        words,
        clues,
        fitting,
        guesses=list(_guesses(scene, words, unexplained)) if fitting.bit_count() > 1 else [],
        unexplained=unexplained,
        obstacles=find_obstacles(scene, words, telling, rest, unexplained),
        can_spare_words=_can_spare_words(scene, words, telling, unexplained),
        has_goal=any(_is_goal(scene, words, *pair) for pair in zip([None, *telling], telling, strict=False)),
        names_object=any(not {"noun", "name", "code"}.isdisjoint(clue.kinds(scene)) for clue in telling),
    )


def _fitting(scene: IndexedScene, clues: list[Clue], within: int) -> int:
    """The objects that have every clue and no denied one. A denied noun that all have says nothing."""
    fitting = within
    for clue in clues:
        if not clue.is_denied:
            fitting &= clue.objects
        elif within & ~clue.objects or "noun" not in clue.kinds(scene):
            fitting &= ~clue.objects
    return fitting


def described(scene: IndexedScene, text: str, within: int) -> int:
    """The objects that every word of a short text fits. Prose counts where no other value has a word."""
    found = search(scene, text, within)
    telling = [clue for clue in found.clues if clue.is_telling]
    fitting = found.fitting if telling and found.is_complete else 0
    for clue in telling if scene.words.has_prose else ():
        fitting = (
            fitting & union_of(each for kind, each in clue.kinds(scene).items() if kind != "prose") or fitting
        )
    return fitting


def _guesses(scene: IndexedScene, words: Sequence[SpokenWord], unexplained: list[int]) -> Iterator[Clue]:
    for at in unexplained:
        if holders := near_misses_of(scene, words[at].key):
            yield Clue(at, at + 1, holders, is_telling=False)


def _can_spare_words(
    scene: IndexedScene, words: Sequence[SpokenWord], clues: list[Clue], unexplained: list[int]
) -> bool:
    if scene.geometry and any(words[at].use == Use.RANKING for at in unexplained):
        return False
    if scene.words.has_prose:
        return True
    # An unknown word right before a name may be all that matters: "shun Chop Bar".
    unknown = {words[at].key for at in unexplained if not words[at].key.isdigit()}
    identifying = sum(
        not (clue.is_denied or _IDENTIFYING.isdisjoint(clue.kinds(scene)))
        and word_before(words, clue.start, scene.interpreter.language) not in unknown
        for clue in clues
    )
    is_sentence = sum(word.use in (Use.GRAMMAR, Use.TALK) for word in words) >= SHORTEST_SENTENCE
    return identifying + is_sentence > 1 or (identifying == 1 and not unknown)


def _is_goal(scene: IndexedScene, words: Sequence[SpokenWord], earlier: Clue | None, clue: Clue) -> bool:
    language = scene.interpreter.language
    if earlier and earlier.end == clue.start and "noun" in earlier.kinds(scene):
        return SPELLED_EXACTLY.isdisjoint(clue.kinds(scene))
    is_after_to = direction_of(word_before(words, clue.start, language), language) == Role.TO
    earlier_words = (
        word.key for word in words[max(clue.start - 3, 0) : clue.start] if word.use == Use.CONTENT
    )
    named = {key for word in earlier_words for key in scene.words.keys_by_word.get(word, ())}  # "assigned to"
    return is_after_to and not any(key in named or direction(scene, key) == Role.TO for key in clue.holders)
