"""Reads the selector of a description in JSON form, which is always English."""

from dataclasses import replace

from whichone.contract.errors import WhichOneError, json_pointer, shown
from whichone.contract.requests import LanguageOptions
from whichone.grammar.reader import Reader
from whichone.lang.selectors import LINES
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tree import Referent
from whichone.meaning.words import LIVING, Word
from whichone.scene.scene import Scene
from whichone.scene.setting import Setting

MOST_STEPS = 2
_EXAMPLES = "'tallest', 'taller', 'most expensive', 'leftmost', 'second from the left', 'top on the left'"


def with_selector(text: str, into: Referent, setting: Setting, at: tuple[str | int, ...]) -> Referent:
    interpreter = setting.interpreter
    words = text.split()
    own = None
    graded = next((place for place, word in enumerate(words[:-1]) if word.lower() in ("more", "most")), None)
    if graded is not None:
        # Any adjective of the scene's language can follow "most", so the reader is given one that it knows.
        adjective = " ".join(words[graded + 1 :])
        in_english = not interpreter.values.known_modifier(adjective) and interpreter.english.known_modifier(
            adjective
        )
        own = in_english or interpreter.values.modifier(adjective)
        words[graded + 1 :] = ["tall"]
    english = Setting(LanguageOptions())
    reader = Reader(Scene([{}], english), english.grammar)
    # With "one" after it, "lighter" cannot be taken for a noun.
    readings = (reader.read(" ".join(["the", *words, *ending])) for ending in ([], ["one"]))
    said = next(
        (
            each.parts[0]
            for each in readings
            if len(each.parts) == 1 and not each.unknown and _is_selector(each.parts[0])
        ),
        None,
    )
    if said is None:
        detail = f"The selector {shown(text)} is not understood. Examples: {_EXAMPLES}."
        raise WhichOneError("invalid_request", detail, pointer=json_pointer(*at))
    steps = tuple(
        replace(step, adjective=own or _spoken(step.adjective, into, interpreter)) if step.adjective else step
        for step in said.selector
    )
    return replace(into, selector=steps, comparative=said.comparative)


def _is_selector(said: Referent) -> bool:
    """One step, or a column or row and then a place in it, and nothing else."""
    steps = said.selector
    if said.properties or said.exceptions or said.relations or said.head or not 0 < len(steps) <= MOST_STEPS:
        return False
    return all(step.origin is None for step in steps) and all(step.axis in LINES for step in steps[:-1])


def _spoken(english: Word, of: Referent, interpreter: Interpreter) -> Word:
    """Dutch has other words for a tall person than for a tall thing."""
    height = interpreter.attribute("height").measure
    if height and of.head and of.head.term.word.kinds & LIVING and english.concept in ("short", "tall"):
        return height.living[english.concept == "tall"]
    return interpreter.lexicon.word("modifiers", english.concept)
