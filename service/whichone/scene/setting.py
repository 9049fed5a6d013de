"""What a request's options come to: its profile, languages, speaker and listener."""

from collections.abc import Sequence
from functools import lru_cache
from typing import cast

from whichone.contract import work
from whichone.contract.additions import AdditionParameters
from whichone.contract.errors import shown
from whichone.contract.listener import ListenerParameters
from whichone.contract.options import LanguageOptions, SpeakerOptions
from whichone.contract.pact import PactParameters
from whichone.contract.spelling import attribute_name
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
        self.profile = profile = find_profile(options.profile, options.language)
        self.grammar = grammar_of(options.language, vars(options).get("speaker") or "agent")
        vocabularies = [each for each in (profile.vocabulary, options.vocabulary) if each]
        self.kinds: dict[str, FieldKind] = {
            attribute_name(key): entry.kind
            for vocabulary in vocabularies
            for key, entry in vocabulary.attributes.items()
            if entry.kind
        }
        """The kinds of field that a vocabulary gives, by attribute."""
        # A request's own words get an interpreter of their own, so that no other request can meet them.
        if options.vocabulary or (profile.vocabulary and profile is options.profile):
            work.charge(work.learning(sum(len(each.words) for each in vocabularies)))
            self.interpreter = _interpreter(options.scene_language, options.language, vocabularies)
        else:
            name = profile.name if profile.vocabulary else None
            self.interpreter = _shared_interpreter(options.scene_language, options.language, name)

    def speaker(self, options: SpeakerOptions) -> Speaker:
        return configure(options.model, self.profile, options.parameters, options.language)

    @property
    def additions(self) -> AdditionParameters:
        return cast(AdditionParameters, block(self.profile, "additions", self.options.language))

    @property
    def listener(self) -> ListenerParameters:
        return cast(ListenerParameters, block(self.profile, "listener", self.options.language))

    @property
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
