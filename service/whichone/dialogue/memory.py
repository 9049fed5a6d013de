"""What a pair has said before, about the objects that are still in the scene."""

from functools import cached_property

from whichone.contract import work
from whichone.contract.dialogue import Dialogue
from whichone.dialogue.ordinals import by_turn
from whichone.dialogue.pronouns import antecedents, references
from whichone.listener.likelihood import Recalled
from whichone.listener.pacts import PactEvidence, pact_scores, pact_work
from whichone.listener.posterior import normalised
from whichone.meaning.tree import Property, Referent
from whichone.meaning.utterance import Utterance
from whichone.parsing import Readings
from whichone.parsing.cursor import Persons
from whichone.parsing.phrasebook import empty_words
from whichone.parsing.tokens import keys_of
from whichone.scene.scene import IndexedScene

# Reading is dear, so beliefs come from this much of the history: the latest mentions of each object.
CHARACTERS_RECALLED = 1_500
MENTIONS_RECALLED = 5


class Memory:
    def __init__(self, scene: IndexedScene, dialogue: Dialogue) -> None:
        self._scene = scene
        self._dialogue = dialogue
        self.excluding = bool(dialogue.excluding)
        self.missed = bool(dialogue.missed or dialogue.open.candidates)
        """Whether the last noun phrase found no object, so that "it" may stand for none that is known."""
        self._readings: dict[str, Utterance] = {}
        identified = scene.inventory.structured.get("id", {})
        if (dialogue.mentions or dialogue.open.candidates) and len(identified) < scene.size:
            index = next(index for index in range(scene.size) if index not in identified)
            detail = (
                "With a `dialogue`, every object needs an `id`, since indices shift when the scene changes."
            )
            raise scene.inventory.error("id_required", index, None, detail)
        known = scene.index_by_id if dialogue.mentions else {}
        self.mentions = [
            (known[each.object], each.text) for each in dialogue.mentions if each.object in known
        ]

    @cached_property
    def references(self) -> list[list[int]]:
        return references(self._scene, self._dialogue.mentions)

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
        return frozenset(word for content in self._contents.values() for word in content)

    def content(self, text: str) -> list[str]:
        """That a mention also began with "take the" is no reason to prefer its object."""
        empty = empty_words(self._scene.setting.grammar.language)
        return [key for key in keys_of(text) if key not in empty]

    def called(self, text: str) -> set[int]:
        """The objects for which the pair has used just these words."""
        words = self.content(text)
        return {index for index, said in self.mentions if self._contents[said] == words}

    def reading(self, text: str) -> Utterance:
        if text not in self._readings:
            self._readings[text] = Readings.of(text, self._scene.lexicon, Persons(), self.words).plainest
        return self._readings[text]

    def phrase(self, text: str) -> Referent:
        phrases = self.reading(text).phrases
        return phrases[0].referent if phrases else Referent()

    def recall(self, pool: int) -> Recalled:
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
        """None where there is nothing to go by."""
        scene, mentions, pact = self._scene, self.mentions, self._scene.setting.pact
        if not (mentions or pact.experience):
            return None
        work.charge(pact_work(sum(len(said) + 1 for _, said in mentions), scene.size, pact))
        if scene.terms:
            text = " ".join(self.content(text))
            mentions = [(index, " ".join(self._contents[said])) for index, said in mentions]
        evidence = pact_scores(text, list(map(str, scene.ids)), mentions, pact)
        return evidence if evidence.familiar else None

    def by_turn(self, said: Referent) -> Referent | None:
        """What "the first goblin" stands for, once a story has brought up several."""
        return by_turn(self._scene, self._dialogue.mentions, said)

    def antecedents(self, said: Referent) -> list[int] | None:
        """What a pronoun, or a name that only this pair knows, stands for."""
        if said.pronoun:
            found = antecedents(self._scene, self._dialogue.mentions, said.pronoun)
            return found if found or said.pronoun != "that" else None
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
        """Those of its own that are not understood, or that fit nothing."""
        scene = self._scene
        false = [
            each
            for each in (said.head, *said.properties)
            if each and not (each.negated or scene.fit(each).possible)
        ]
        words = [each.term.word for each in false if not scene.names.containing(each.term.word.cue)]
        words += [
            word
            for word in said.labels
            if not word.text[0].isdigit() and word.cue not in scene.lexicon.labels
        ]
        return set(self.content(" ".join([*said.unknown, *(word.text for word in words)])))

    def _own_words(self, text: str) -> set[str]:
        """A landmark's words are no name for the object beside it."""
        said = self.phrase(text)
        others = [landmark.text for each in said.relations for landmark in each.landmarks]
        others += [each.text for each in (*said.exceptions, *self.reading(text).retracted)]
        return set(self._contents[text]) - set(self.content(" ".join(others)))

    def _by_experience(self, strange: set[str], said: Referent) -> list[int] | None:
        """A word is also understood once earlier pairs have used it."""
        evidence = self.evidence(said.text) if strange and self._scene.setting.pact.experience else None
        if evidence is None or not strange <= evidence.familiar:
            return None
        chances = normalised(evidence.log_weights)
        return (
            [int(chances.argmax())] if chances.max() > self._scene.setting.listener.resolved_above else None
        )
