"""The words outside a text's clues that keep it from resolving, however well the clues agree."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from whichone.lang.roles import DETERMINERS, Role
from whichone.listener.evidence.clues import Clue
from whichone.listener.evidence.lookup import kind_of
from whichone.parsing.talk import SpokenWord, Use, roles_of
from whichone.scene.scene import IndexedScene
from whichone.scene.word_index import SPELLED_EXACTLY


def find_obstacles(
    scene: IndexedScene,
    words: Sequence[SpokenWord],
    clues: list[Clue],
    rest: list[int],
    unexplained: list[int],
) -> list[int]:
    """Their places. `rest` are the words outside the clues, and `unexplained` those that say something."""
    language = scene.interpreter.language
    # An unknown first word before an article may be the verb of a command.
    has_article = len(words) > 1 and not roles_of(words[1].key, language).isdisjoint(DETERMINERS)
    return sorted(
        {
            *_turning(words, clues, rest),
            *_nested_denials(words, rest, language),
            *_lacking(scene, words, clues, unexplained),
            *_possessives(scene, words, rest),
            *(at for at in unexplained[:1] if at == 0 and has_article),
        }
    )


def _turning(words: Sequence[SpokenWord], clues: list[Clue], rest: list[int]) -> Iterator[int]:
    """A word that turns a later clue round, takes an earlier one back, or denies what is no clue."""
    first = clues[0].start if clues else len(words)
    last_starts = {words[clue.start].stretch: clue.start for clue in clues}
    for at in rest:
        word = words[at]
        governs = at < last_starts.get(word.stretch, -1)
        is_afterthought = at > first and (
            word.use == Use.RETRACTING or (word.use == Use.DENIAL and not governs)
        )
        if is_afterthought or (governs and word.use in (Use.TURNING, Use.RETRACTING)):
            yield at


def _nested_denials(words: Sequence[SpokenWord], rest: list[int], language: str) -> Iterator[int]:
    """A denial within another, which only a parse can follow: "not the one that is not Rex"."""
    denials = [at for at in rest if words[at].use == Use.DENIAL]
    for one, other in pairwise(denials):
        is_joined = not roles_of(words[other - 1].key, language).isdisjoint((Role.AND, Role.OR, Role.BUT))
        if other > one + 1 and words[one].stretch == words[other].stretch and not is_joined:
            yield other


def _lacking(
    scene: IndexedScene, words: Sequence[SpokenWord], clues: list[Clue], unexplained: list[int]
) -> Iterator[int]:
    """The words of a name that nobody has: "Sarah Jones", where there is only Sarah Chen."""
    pieces = [clue for clue in clues if not clue.whole and _is_of_a_name(clue.kinds(scene))]
    beside = {at for clue in pieces for at in (clue.start - 1, clue.end)}
    for at in unexplained:
        is_strange = at in beside and not roles_of(words[at].key, scene.interpreter.language)
        signs = (words[at].is_capitalised or is_strange) + (at in beside)
        # Prose is paraphrased with names that it does not have.
        if signs > scene.words.has_prose:
            yield at
    for one, other in pairwise(pieces):
        shared = one.holders.keys() & other.holders.keys()
        if one.end == other.start and any(kind_of(scene, key) == "party" for key in shared if key):
            yield other.start


def _possessives(scene: IndexedScene, words: Sequence[SpokenWord], rest: list[int]) -> Iterator[int]:
    """A "my" or a "her" where objects have owners. Only a parse can check it."""
    language = scene.interpreter.language
    found = [at for at in rest if Role.POSSESSIVE in roles_of(words[at].key, language)]
    if found and (
        scene.names.possessed
        or any(each.column.attribute.concept == "owner" for each in scene.fields.values())
    ):
        yield from found


def _is_of_a_name(kinds: Mapping[str, int]) -> bool:
    return "party" in kinds or kinds.keys() <= SPELLED_EXACTLY
