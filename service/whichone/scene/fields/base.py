"""What all kinds of field share: the column of values, and the interface that a kind implements."""

from __future__ import annotations

from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import Any, ClassVar, TypeVar

from whichone.contract.spelling import attribute_name
from whichone.contract.vocabulary import FieldKind
from whichone.lang.vocabulary.attributes import Attribute
from whichone.lang.vocabulary.entries import patterns
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.masks import Fit
from whichone.meaning.tree import Property
from whichone.meaning.words import Term, Word
from whichone.scene.fields.hints import without_wrapper
from whichone.scene.setting import Setting

Plain = str | bool
HEAD_KINDS = ("noun", "name")
ORDINARY = 1.0
"""The effort of an adjective such as "red"."""
PARTY = 0.95
"""The effort of a party, a job or a place with a name, which come before the rest of a record."""
RECORDED = 1.05
"""The effort of what is read from a record and not seen. People say it only where it is needed."""
GUESSED = 2.2
"""The factor on the effort of a wording that is a guess, which makes it more than that of two good ones."""
LAST_RESORT = 10.0
"""From this effort on, a value is said only where places and superlatives do not help either."""

FEW = 16
T = TypeVar("T")

_SCALARS = frozenset({str, bool, int, float})


class Column:
    """One key's values, before their kind is known."""

    def __init__(
        self,
        key: str,
        values: dict[int, Any],
        size: int,
        setting: Setting,
        translated: Container[tuple[str, Plain]] = (),
    ) -> None:
        self.key = key
        self.name = attribute_name(key)
        self.own_key = without_wrapper(key) if "." in key else key
        """The key by which it is understood: `name` for `metadata.name`."""
        self.bare = attribute_name(self.own_key)
        """The attribute name of that."""
        self.values = values
        """By object, as given. An object without the key has no entry."""
        self.size = size
        """The number of objects in the scene."""
        self.setting = setting
        self.interpreter, self.options = setting.interpreter, setting.options
        self.translated = translated
        """The keys and values of the scene that are in the language spoken already."""
        self.attribute: Attribute = setting.interpreter.attribute(self.own_key)
        self.hint = self.attribute.kind
        """The kind that the key suggests, if any."""
        self.is_own_number = False
        """Whether it numbers the objects themselves, as `order_id` does orders. Set once their noun is
        known."""
        self.nouns: Sequence[Word] = ()
        """Some of the scene's nouns. Like the next, it is set once they are known."""
        self.noun_of: Callable[[int], Word | None] = _no_noun
        """Gives an object's noun."""
        self.distinct = _distinct(values)
        """Each value once, without null. The items of a list and the alternatives of scores count apart."""
        self.texts = texts = [each for each in self.distinct if isinstance(each, str)]
        self._signature = self._signature_of(texts) if len(texts) == len(self.distinct) <= FEW else None

    @property
    def is_open_world(self) -> bool:
        """Whether an object without the key has an unknown value."""
        return self.setting.is_open_world

    def verdict(self, judge: Callable[[Column], T]) -> T:
        """What `judge` makes of the column. Verdicts on everyday words are remembered, as scene after scene
        has a type, a colour and a size."""
        if self._signature is None:
            return judge(self)
        entry, verdicts = (judge, self._signature), self.interpreter.verdicts
        found: T | None = verdicts.get(entry)
        return verdicts.keep(entry, judge(self)) if found is None else found

    def _signature_of(self, texts: list[str]) -> Hashable | None:
        """What a verdict depends on: for known adjectives under a key that takes them, just the key."""
        knows = self.interpreter.lexicon.knows
        if self.attribute.values == "modifier" and texts:
            return self.key if all(len(each) < FEW and knows("modifiers", each) for each in texts) else None
        return (self.key, *texts) if self.name == "type" and len("".join(texts)) < FEW * FEW else None

    def is_about(self, words: Sequence[str], nouns: Iterable[Word]) -> bool:
        """Whether some words of the key are one of these nouns, as the "order" of `order_id` may be."""
        subject = self.interpreter.key_noun(" ".join(words))
        cues = {subject.cue if subject else "", "".join(words)} - {""}
        return any(
            not cues.isdisjoint(noun.cues) or noun.concept.partition(" (")[0] in cues for noun in nouns
        )

    def mostly(self, test: Callable[[str], object], share: float = 0.5) -> bool:
        """Whether more than this share of the distinct values are strings that pass the test."""
        may_fail = len(self.texts) - share * len(self.distinct)
        for text in self.texts:
            if may_fail <= 0:
                break
            may_fail -= not test(text)
        return may_fail > 0


def _no_noun(index: int) -> None:
    return None


def _distinct(values: dict[int, Any]) -> list[Any]:
    if _SCALARS.issuperset(map(type, values.values())):
        return list(dict.fromkeys(values.values()))
    items = (item for value in values.values() for item in items_of(value))
    return list(
        dict.fromkeys(item for item in items if not isinstance(item, list | tuple | dict) and item.__hash__)
    )


def items_of(value: Any) -> list[Any]:
    """The items of a list, the alternatives of scores, or else the value itself. Null is left out."""
    items = value if isinstance(value, list | tuple | dict) else (value,)
    return [item for item in items if item is not None]


class Field:
    """One key of a scene, with all that its kind of value can do."""

    kind: ClassVar[FieldKind]
    is_indexed: ClassVar[bool] = True
    """Whether each distinct string gets a `term` as the scene is read, and so a place in the cue index.
    A field that is not indexed costs nothing until it is asked for `properties` or a `fit`."""
    effort: float = ORDINARY
    """How unwillingly a person says it. The speaker takes the least effort that singles a target out."""
    sense = ""
    """The sense of its words, where the rest of the scene gives them one."""
    takes_numbers_as_words = False
    """Whether a JSON number is read as the string of its digits, because it measures nothing."""

    def __init__(self, column: Column) -> None:
        self.column = column
        self.key, self.name, self.values = column.key, column.name, column.values
        self.bare = column.bare
        self.interpreter = column.interpreter
        self.language = column.interpreter.language

    @classmethod
    def recognises(cls, column: Column) -> bool:
        """Whether the key's words and its values show it to be of this kind."""
        return False

    def term(self, value: Plain) -> Term | None:
        """How a value of an indexed field is said. None if it cannot be."""
        interpreter = self.interpreter_for(value)
        term = interpreter.terms.get(entry := (self.kind, self.key, self.sense, value))
        return term or interpreter.terms.keep(entry, self._in_either_language(value, interpreter))

    def _in_either_language(self, value: Plain, interpreter: Interpreter) -> Term | None:
        """The value's term, read as the language spoken if only that language has the word."""
        term = self.word(value, interpreter)
        if (
            term
            and term.word.untranslated
            and isinstance(value, str)
            and not interpreter.values.is_known(value)
        ):
            native = self.column.setting.native
            return self.word(value, native) if native.values.is_known(value) else term
        return term

    def interpreter_for(self, value: Plain) -> Interpreter:
        """The interpreter for a value, which differs where it was given in the language spoken."""
        return self.column.setting.native if (self.key, value) in self.column.translated else self.interpreter

    def word(self, value: Plain, interpreter: Interpreter) -> Term | None:
        """Makes the term of a value from it and the key alone, as other scenes will use it too."""
        return None

    def effort_of(self, term: Term) -> float:
        """The `effort` of one of its terms."""
        return self.effort

    def properties(self, index: int, rivals: int) -> list[Property]:
        """What else may be said of an object, in words no finer than tell it from the mask `rivals`."""
        return []

    def fit(self, term: Term) -> Fit:
        """The objects that a term fits whose `field` is this one's key."""
        return Fit(0, 0)

    def written(self, index: int) -> str:
        """An object's bare value as the language writes it. Empty if it has none."""
        items = [self.write(item) for item in items_of(self.values.get(index))]
        last = f" {patterns(self.language)['and']} ".join(items[-2:])
        return ", ".join([*items[:-2], last])

    def write(self, item: Any) -> str:
        """One value, or one item of a list, as the language writes it."""
        if isinstance(item, float):
            return f"{item:.15g}".replace(".", patterns(self.language)["decimal mark"])
        return " ".join(str(item).split())
