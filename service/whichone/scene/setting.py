"""What a request's options come to: its profile, languages, speaker and listener."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import cast

from whichone.contract import work
from whichone.contract.additions import AdditionParameters
from whichone.contract.errors import shown
from whichone.contract.listener import ListenerParameters
from whichone.contract.options import LanguageOptions, SceneOptions, SpeakerOptions
from whichone.contract.pact import PactParameters
from whichone.contract.spelling import attribute_name, fold
from whichone.contract.vocabulary import FieldKind, Vocabulary
from whichone.lang import grammar_of
from whichone.lang.realiser import untranslated
from whichone.lang.vocabulary.interpreter import Interpreter
from whichone.meaning.tree import Referent
from whichone.profiles import block, find_profile
from whichone.speaker.models import Speaker, configure


def _interpreter(scene_language: str, language: str, vocabularies: Sequence[Vocabulary]) -> Interpreter:
    return Interpreter(grammar_of(scene_language), grammar_of("en"), grammar_of(language), vocabularies)


@lru_cache(maxsize=16)
def _shared_interpreter(scene_language: str, language: str, profile_name: str | None) -> Interpreter:
    vocabulary = find_profile(profile_name, language).vocabulary if profile_name else None
    return _interpreter(scene_language, language, [vocabulary] if vocabulary else [])


class Setting:
    def __init__(self, options: LanguageOptions) -> None:
        self.options = options
        self.scene_options = scene = options if isinstance(options, SceneOptions) else None
        """None for a request that has no scene."""
        self.profile = profile = find_profile(options.profile, options.language)
        self.grammar = grammar_of(options.language, options.speaker or "agent")
        vocabularies = [each for each in (profile.vocabulary, options.vocabulary) if each]
        self.kinds: dict[str, FieldKind] = {
            attribute_name(key): entry.kind
            for vocabulary in vocabularies
            for key, entry in vocabulary.attributes.items()
            if entry.kind
        }
        """The kinds of field that a vocabulary gives, by attribute."""
        self.heads = {
            fold(noun): each for vocabulary in vocabularies for noun, each in vocabulary.heads.items()
        }
        """A vocabulary's patterns for nouns that are made of fields, by noun and language."""
        self.is_open_world = scene is not None and scene.absent == "unknown"
        self.noun = scene.noun if scene else None
        self.now = scene.now if scene else None
        self._vocabularies = vocabularies
        self.interpreter = self._interpreter_from(options.scene_language)

    @cached_property
    def native(self) -> Interpreter:
        """The interpreter for values that are given in the language spoken."""
        return self._interpreter_from(self.options.language)

    def _interpreter_from(self, source: str) -> Interpreter:
        options, profile, vocabularies = self.options, self.profile, self._vocabularies
        # A request's own words get an interpreter of their own, so that no other request can meet them.
        if options.vocabulary or (profile.vocabulary and profile is options.profile):
            work.charge(work.learning(sum(len(each.words) for each in vocabularies)))
            return _interpreter(source, options.language, vocabularies)
        return _shared_interpreter(source, options.language, profile.name if profile.vocabulary else None)

    def speaker(self, options: SpeakerOptions) -> Speaker:
        return configure(options.model, self.profile, options.parameters, options.language)

    @cached_property
    def additions(self) -> AdditionParameters:
        return cast(AdditionParameters, block(self.profile, "additions", self.options.language))

    @cached_property
    def listener(self) -> ListenerParameters:
        return cast(ListenerParameters, block(self.profile, "listener", self.options.language))

    @cached_property
    def pact(self) -> PactParameters:
        return cast(PactParameters, block(self.profile, "pact", self.options.language))

    def translation_warnings(self, spoken: Sequence[Referent]) -> list[str]:
        language = self.options.language
        if language == self.options.scene_language == "en":
            return []
        words = (word for referent in spoken for word in untranslated(referent))
        return [
            f"{shown(word)} has no translation into {language!r}; add one with `vocabulary`."
            for word in dict.fromkeys(words)
        ]
