"""What a pair has called the objects that are still in the scene, and what that says of a new phrase."""

from collections.abc import Sequence
from functools import cached_property

from whichone.contract import work
from whichone.listener.binding.binder import bind
from whichone.listener.confusions import confusions
from whichone.listener.likelihood import Recalled
from whichone.listener.pacts import PactEvidence, pact_scores, pact_work
from whichone.listener.posterior import normalised
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing.cursor import Persons
from whichone.parsing.parser import Readings
from whichone.parsing.phrasebook import empty_words
from whichone.parsing.tokens import keys_of
from whichone.scene.scene import IndexedScene

# Reading is dear, so beliefs come from this much of the history: the latest mentions of each object.
CHARACTERS_RECALLED = 1_500
MENTIONS_RECALLED = 5


class Memory:
    """The pair's own words for each object."""

    def __init__(self, scene: IndexedScene, mentions: Sequence[tuple[int, str]]) -> None:
        """`mentions` are objects with their words, the oldest first."""
        self._scene = scene
        self.mentions = mentions
        self._readings: dict[str, Utterance] = {}

    def after(self, mentions: Sequence[tuple[int, str]]) -> "Memory":
        """The memory with some more mentions."""
        work.charge(work.recalling(6 * len(self.mentions)))  # All that is derived from them is made anew.
        later = Memory(self._scene, [*self.mentions, *mentions])
        later._readings = self._readings
        return later

    @cached_property
    def texts(self) -> dict[int, list[str]]:
        """For each object, what it has been called, the latest first and each text once."""
        texts: dict[int, dict[str, None]] = {}
        for index, text in reversed(self.mentions):
            texts.setdefault(index, {})[text] = None
        return {index: list(each) for index, each in texts.items()}

    @cached_property
    def _contents(self) -> dict[str, list[str]]:
        texts = {text for _, text in self.mentions}
        work.charge(sum(map(len, texts)) / 2)
        return {text: self.content(text) for text in texts}

    @cached_property
    def words(self) -> frozenset[str]:
        """All the content words that the pair has used."""
        return frozenset(word for content in self._contents.values() for word in content)

    def content(self, text: str) -> list[str]:
        """The words of a text that could tell objects apart, so not the "take the" that any mention may
        have."""
        empty = empty_words(self._scene.setting.grammar.language)
        return [key for key in keys_of(text) if key not in empty]

    def called(self, text: str) -> set[int]:
        """The objects for which the pair has used just these words."""
        words = self.content(text)
        return {index for index, said in self.mentions if self._contents[said] == words}

    def reading(self, text: str) -> Utterance:
        """The plainest reading of a mention."""
        if text not in self._readings:
            self._readings[text] = Readings.of(text, self._scene.lexicon, Persons(), self.words).plainest
        return self._readings[text]

    def phrase(self, text: str) -> Referent:
        """The first phrase of a mention."""
        phrases = self.reading(text).phrases
        return phrases[0].referent if phrases else Referent()

    def recall(self, pool: int) -> Recalled:
        """What the speaker has firmly said of each object of the pool."""
        recalled: dict[int, list[Property]] = {}
        ranked = [
            (age, index, text)
            for index, texts in self.texts.items()
            if pool >> index & 1
            for age, text in enumerate(texts[:MENTIONS_RECALLED])
        ]
        left = CHARACTERS_RECALLED
        for _, index, text in sorted(ranked, key=lambda entry: entry[0]):
            left -= len(text)
            if left < 0:
                break
            said = self.phrase(text)
            firm = (
                each for each in (said.head, *said.properties) if each and not (each.negated or each.hedged)
            )
            recalled.setdefault(index, []).extend(firm)
        return recalled

    def evidence(self, text: str) -> PactEvidence | None:
        """What the pacts say of a phrase, by its content words. None where there is nothing to go by."""
        if not (self.mentions or self._scene.setting.pact.experience):
            return None
        mentions = [(index, " ".join(self._contents[said])) for index, said in self.mentions]
        return self._scores(" ".join(self.content(text)), mentions)

    def evidence_of_whole(self, text: str) -> PactEvidence | None:
        """The same for a text in any language, of which every word counts."""
        return (
            self._scores(text, self.mentions)
            if self.mentions or self._scene.setting.pact.experience
            else None
        )

    def _scores(self, text: str, mentions: Sequence[tuple[int, str]]) -> PactEvidence | None:
        scene, pact = self._scene, self._scene.setting.pact
        work.charge(pact_work(sum(len(said) + 1 for _, said in mentions), scene.size, pact))
        evidence = pact_scores(text, list(map(str, scene.ids)), mentions, pact)
        return evidence if evidence.familiar else None

    def named(self, said: Referent) -> list[int] | None:
        """The objects of a name that only this pair knows. None for a phrase without one."""
        strange = self._strange_words(said) if self.mentions or self._scene.setting.pact.experience else set()
        if not strange:
            return None
        texts = [(index, text) for index, text in self.mentions if strange <= set(self._contents[text])]
        latest = dict.fromkeys(reversed(texts))
        named = [
            index for index, text in list(latest)[:MENTIONS_RECALLED] if strange <= self._own_words(text)
        ]
        return sorted(set(named)) or self._by_experience(strange - self.words, said)

    def _strange_words(self, said: Referent) -> set[str]:
        """The phrase's own words that are not understood, or that fit nothing and still may be a name."""
        scene = self._scene
        false = [
            each
            for each in (said.head, *said.properties)
            if each and not (each.negated or scene.fit(each).possible)
            if each is said.head or not self._is_contradicted(said, each)
        ]
        words = [each.term.word for each in false if not scene.names.containing(each.term.word.cue)]
        words += [
            word
            for word in said.labels
            if not word.text[0].isdigit() and word.cue not in scene.lexicon.labels
        ]
        return set(self.content(" ".join([*said.unknown, *(word.text for word in words)])))

    def _is_contradicted(self, said: Referent, false: Property) -> bool:
        """Whether the scene plainly denies a modifier, as it does "blue" once the mug has been painted
        yellow.
        A look that it does not record, or a near miss, can still be the pair's word."""
        is_checked = not bind(self._scene, Referent(said.head, (false,))).unverified
        return is_checked and not any(objects for objects, _ in confusions(self._scene, false))

    def _own_words(self, text: str) -> set[str]:
        """The words of a mention that are about its object, and not about a landmark or an exception."""
        said = self.phrase(text)
        others = [landmark.text for each in said.relations for landmark in each.landmarks]
        others += [each.text for each in (*said.exceptions, *self.reading(text).retracted)]
        return set(self._contents[text]) - set(self.content(" ".join(others)))

    def _by_experience(self, strange: set[str], said: Referent) -> list[int] | None:
        """The object that earlier pairs have surely used these words for."""
        evidence = self.evidence(said.text) if strange and self._scene.setting.pact.experience else None
        if evidence is None or not strange <= evidence.familiar:
            return None
        chances = normalised(evidence.log_weights)
        return (
            [int(chances.argmax())] if chances.max() > self._scene.setting.listener.resolved_above else None
        )
