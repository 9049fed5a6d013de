"""What a pair has said before, about the objects that are still in the scene."""

from functools import cached_property
from itertools import takewhile

from whichone.contract import work
from whichone.contract.dialogue import Dialogue
from whichone.contract.pact import PactParameters
from whichone.grammar.phrasebook import empty_words, split_tokens
from whichone.listener.pacts import PactEvidence, pact_scores, pact_work
from whichone.scene.masks import mask_of
from whichone.scene.scene import Scene


class Memory:
    def __init__(self, scene: Scene, dialogue: Dialogue, pact: PactParameters) -> None:
        self._scene = scene
        self._pact = pact
        self._words: dict[int, frozenset[str]] = {}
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
    def texts(self) -> dict[int, list[str]]:
        """For each object, what it has been called, the latest first and each text once."""
        texts: dict[int, dict[str, None]] = {}
        for index, text in reversed(self.mentions):
            texts.setdefault(index, {})[text] = None
        return {index: list(each) for index, each in texts.items()}

    def last_named(self, among: int) -> int:
        """The objects of the last reference: several, if it was plural."""
        last = takewhile(lambda mention: mention[1] == self.mentions[-1][1], reversed(self.mentions))
        return mask_of([index for index, _ in last]) & among

    def words(self, index: int) -> frozenset[str]:
        if index not in self._words:
            text = " ".join(self.texts.get(index, ()))
            self._words[index] = frozenset(split_tokens(text)[0])
        return self._words[index]

    def evidence(self, text: str) -> PactEvidence | None:
        """None where there is nothing to go by."""
        if not (self.mentions or self._pact.experience):
            return None
        scene, mentions = self._scene, self.mentions
        work.charge(pact_work(sum(len(said) + 1 for _, said in mentions), scene.size, self._pact))
        if scene.terms:
            # That a mention also began with "take the" is no reason to prefer its object.
            plain = {said: self.content(said) for said in {text, *(said for _, said in mentions)}}
            text, mentions = plain[text], [(index, plain[said]) for index, said in mentions]
        evidence = pact_scores(text, list(map(str, scene.ids)), mentions, self._pact)
        return evidence if evidence.familiar or not scene.terms else None

    def content(self, text: str) -> str:
        empty = empty_words(self._scene.interpreter.language)
        return " ".join(token for token in split_tokens(text)[0] if token not in empty)
