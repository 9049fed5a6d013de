"""Reads a noun phrase, perhaps inside a short command or an answer, as descriptions of a scene's objects."""

from functools import cached_property

from whichone.grammar.lead_in import read_lead_in
from whichone.grammar.parser import Parser
from whichone.grammar.phrasebook import ScenePhrasebook, general_phrasebook, split_tokens
from whichone.grammar.reading import Reading
from whichone.grammar.tokens import Tokens
from whichone.grounding.denotation import denote
from whichone.lang.base import Grammar
from whichone.meaning.words import MODIFIER, NOUN
from whichone.scene.scene import Scene


class Reader:
    def __init__(self, scene: Scene, grammar: Grammar) -> None:
        self._scene = scene
        self._grammar = grammar

    @cached_property
    def _book(self) -> ScenePhrasebook:
        return ScenePhrasebook(self._grammar, self._scene)

    def has_own_use_for(self, words: str) -> bool:
        """Whether the scene names anything with one of these words, alone or in a longer name."""
        general, sources = general_phrasebook(self._grammar), self._scene.hearing.sources
        for token in split_tokens(words)[0]:
            senses = (sense for sense in general.senses.get(token, ()) if sense.role in ("noun", "modifier"))
            cues = {token, *(sense.meaning.cue for sense in senses)}
            if (
                token in self._book.tokens
                or token in self._book.name_pieces
                or any(mark + cue in sources for cue in cues for mark in (NOUN, MODIFIER))
            ):
                return True
        return False

    def read(self, text: str) -> Reading:
        tokens = Tokens(text, self._scene, self._grammar, self._book)
        reading = self._parse(tokens)
        # Beside someone called One, "the blue one" is anything blue, unless One is blue.
        if tokens.forget_names_like_one() and not self._fits(reading):
            return self._parse(tokens)
        return reading

    def _parse(self, tokens: Tokens) -> Reading:
        lead_in = read_lead_in(tokens)
        parser = Parser(tokens, self._scene, lead_in, attach_to_landmark=True)
        reading = parser.read()
        # In "the mug on the table with a lid", it is the table that has one, unless that fits nothing.
        if parser.attached_to_landmark and not self._fits(reading):
            return Parser(tokens, self._scene, lead_in, attach_to_landmark=False).read()
        return reading

    def _fits(self, reading: Reading) -> bool:
        return all(denote(self._scene, part)[1] for part in reading.parts)
