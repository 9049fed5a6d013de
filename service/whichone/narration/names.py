"""The shorter forms of a name, and when a story uses them."""

from collections.abc import Collection, Iterable

from whichone.lang.usage import WrittenUsage
from whichone.meaning.tree import Referent
from whichone.meaning.words import LIVING
from whichone.narration.cast import Cast
from whichone.narration.story import Story
from whichone.narration.wording import with_noun
from whichone.scene.scene import IndexedScene

_MOST_WORDS = 8


def without_epithet(name: str, usage: WrittenUsage) -> str:
    """The name without its epithet: "Vask" for Vask, Lord of Ash, and "Ragnar" for Ragnar the Bold."""
    first, _, epithet = name.partition(", ")
    if " " in epithet or epithet.lower() in usage.words["name suffix"]:
        return first
    words, epithets = name.split(), usage.words["epithet"]
    for at, word in enumerate(words[1:], 1):
        if word in epithets or " ".join(words[at:]).lower() in epithets:
            return " ".join(words[:at])
    return name


def shortened(name: str, usage: WrittenUsage) -> str:
    """The name without its epithet, or else the surname, as in "Van Dijk" and "Dr. Shah"."""
    plain = without_epithet(name, usage)
    words = [
        word for word in plain.split() if not (word.isupper() or word.lower() in usage.words["name suffix"])
    ]
    words = words or [plain]
    if ", " not in name and plain != name:
        return plain
    title, *rest = plain.split() or [plain]
    if rest and title.lower().rstrip(".") in usage.words["honorific"]:
        return f"{title} {shortened(' '.join(rest[-_MOST_WORDS:]), usage)}"
    for at, word in enumerate(words[1:-1], 1):
        if word in usage.words["origin"]:
            return plain if usage.is_title(words[at - 1].lower()) else " ".join(words[:at])
        if word.lower() in usage.words["surname particle"]:
            return usage.capitalised(" ".join(words[at:]))
    return words[0].rstrip(",") if ", " in plain else words[-1]


class NameForms:
    """Chooses the form of each name in a story."""

    def __init__(self, scene: IndexedScene, cast: Cast, story: Story, usage: WrittenUsage) -> None:
        self._scene = scene
        self._cast = cast
        self._story = story
        self._usage = usage
        self._bearers: dict[str, set[int]] = {}
        """Who has each short name."""
        self._named: set[int] = set()

    def expect(self, objects: Iterable[int]) -> None:
        """Notes their short names, since one is said only if nobody else in the story has it."""
        for index in objects:
            if self._cast[index].is_named:
                self._bearers.setdefault(self._short(index), set()).add(index)

    def named(self, index: int, said: Referent, forms: Collection[str]) -> Referent:
        """`said` with the form of its name.

        An epithet is said once, and never of an owner. A person named before goes by surname.
        """
        character = self._cast[index]
        if not (said.head and character.is_named):
            return said
        name = form = self._name(index)
        is_repeated = self._story.has(index) and "full" not in forms
        is_shortened = self._cast.short_name(index) or (index in self._named and self._has_surname(index))
        self._named.add(index)
        if "short" in forms or (is_repeated and is_shortened):
            short = self._short(index)
            form = short if self._bearers.get(short, {index}) == {index} else name
        elif self._is_someones(index) and (is_repeated or "possessive" in forms):
            form = without_epithet(name, self._usage)
        return said if form == name else with_noun(said, text=form, tail="", predicate="")

    def _name(self, index: int) -> str:
        word = self._scene.read(index)[0].term.word
        return word.text + word.tail

    def _short(self, index: int) -> str:
        name = self._name(index)
        guess = shortened(name, self._usage) if self._is_someones(index) else name.partition(", ")[0]
        return self._cast.short_name(index) or guess

    def _has_surname(self, index: int) -> bool:
        """Whether it is surely a person, with a first name and a surname, unlike "Captain Hook"."""
        character, usage = self._cast[index], self._usage
        kinds = character.noun.kinds & LIVING
        is_person = kinds == {"person"} or (
            not kinds and (character.who in ("he", "she") or character.is_neither)
        )
        words = [
            word
            for word in self._name(index).split()
            if not usage.is_among(word.lower().rstrip("."), "honorific", "surname particle")
        ]
        if len(words) != 2 or not all(word.istitle() and word[-1].islower() for word in words):
            return False
        first, last = (word.lower() for word in words)
        # Baker is a surname after "Ann", but King is none after "Goblin".
        is_role = usage.is_title(last) and (usage.is_noun(first) or usage.is_adjective(first))
        is_plain = not (is_role or usage.is_title(first) or first in usage.words["article"])
        return is_person and is_plain and self._is_someones(index)

    def _is_someones(self, index: int) -> bool:
        return self._cast[index].is_someone and self._scene.read(index)[0].term.slot == "name"
