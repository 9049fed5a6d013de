"""Updates the belief about a phrase with the answer to its question. Each kind of answer has a handler."""

from dataclasses import replace

import numpy as np

from whichone.contract.base import Id
from whichone.contract.dialogue import OpenReference, PendingQuestion
from whichone.dialogue.affordances import stock
from whichone.dialogue.agenda import PhraseBelief
from whichone.dialogue.gestures import aimed_at
from whichone.dialogue.options import OfferedOptions
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.shares import counted
from whichone.listener.belief import Belief
from whichone.listener.graded.parts import split
from whichone.listener.heard import PhraseReading
from whichone.listener.identification import identify
from whichone.listener.posterior import Floats, log_of
from whichone.meaning.masks import flags_of, indices_of, mask_of
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import Utterance

LEAST_WEIGHT = 1e-300
"""A weight that has underflowed must not read as an object that was ruled out."""
_SOME = Referent(definite=False)


class Pending:
    """The question that was asked, about the objects that are still in the scene."""

    def __init__(self, resolver: Resolver, record: OpenReference, phrase: PhraseBelief) -> None:
        self._resolver, self._wanted = resolver, phrase.said
        self._scene = scene = resolver.scene
        known, question = scene.index_by_id, record.question or PendingQuestion(kind="open")
        weights = {known[each.id]: each.probability for each in record.candidates or () if each.id in known}
        self._weights: Floats = np.zeros(scene.size)
        self._weights[list(weights)] = [each and max(each, LEAST_WEIGHT) for each in weights.values()]
        self._allowed = resolver.among.get(phrase.role, scene.everything)
        self.original = mask_of(weights) & self._allowed
        """The candidates when the first question was asked."""
        self._left = mask_of([index for index, weight in weights.items() if weight]) & self._allowed
        self._kind = question.kind
        self._is_polar = question.kind in ("confirm", "property")
        self._about, self._either_way = self._mask(question.about), self._mask(question.either_way or [])
        listed = [known.get(each) for each in question.about] if question.kind == "choice" else []
        self._options = OfferedOptions(resolver, self.original, self._about if self._is_polar else 0, listed)

    def _mask(self, ids: list[Id]) -> int:
        known = self._scene.index_by_id
        return mask_of([known[each] for each in ids if each in known])

    def answered(self, answer: Utterance, gesture: Floats | None = None) -> Belief | None:
        """The belief after an answer. None where its words fit no candidate."""
        phrases = [said for _, said in answer.phrases if not (answer.answer and _is_bare_pronoun(said))]
        if answer.answer == "unsure" and (answer.forbids or not phrases):
            return self.unchanged()
        if answer.act == "question":
            return self._asked_back(answer, phrases)
        if self._kind == "quantity":
            return self._how_many(answer, phrases)
        if gesture is not None and all(_is_demonstrative(said) for said in phrases):
            return self._pointed(answer, gesture)
        belief = self._described(answer, phrases) if phrases else self._yes_or_no(answer)
        if belief and gesture is not None and belief.outcome == "ambiguous":
            return self._pointed_among(belief.contenders, gesture)
        return belief

    def unchanged(self) -> Belief:
        """The belief after an answer that decides nothing."""
        return self._open(self._left).in_doubt()

    def left_by(self, answer: Utterance) -> int:
        """The candidates that the yes or no of an answer leaves."""
        if self._is_polar and answer.answer == "yes":
            return self._left & (self._about | self._either_way)
        if self._is_polar and answer.answer == "no":
            return self._left & ~self._about
        is_refusal = answer.answer == "neither" or (self._kind == "choice" and answer.answer == "no")
        return 0 if is_refusal and not answer.phrases else self._left

    def _asked_back(self, answer: Utterance, phrases: list[Referent]) -> Belief | None:
        """A question about a candidate, such as "is it the red one?", selects nothing. Any other is new."""
        is_new = answer.asked or any(self._options.pick(said, self._left) is None for said in phrases)
        return None if is_new else self.unchanged()

    def _how_many(self, answer: Utterance, phrases: list[Referent]) -> Belief | None:
        """The answer to "How many?": a number, or "all"."""
        said, belief = phrases[0] if phrases else Referent(), self._open(self._left)
        if said.head and not self._scene.fit(said.head).possible & self._left:
            return None
        if answer.unplaced or answer.forbids or len(phrases) != 1 or said.exceptions or said.unknown:
            return self.unchanged()
        if said.count or said.share == "half":
            return counted(self._scene, belief, self._left, said.count or "half")
        is_all = said.plural and said.definite and said.share is None
        total = stock(self._scene, self._left)
        return counted(self._scene, belief, self._left, total) if is_all else self.unchanged()

    def _pointed(self, answer: Utterance, gesture: Floats) -> Belief:
        """A gesture picks an object. Beside a bare yes or no, it is heeded only if it points at another."""
        targets = aimed_at(gesture)
        if answer.answer and not answer.phrases:
            belief = self._yes_or_no(answer)
            others = targets & self._left if not targets & self._about else 0
            agrees = not others or (belief.outcome == "resolved" and others & belief.contenders)
            return belief if agrees else self._pointed_among(self._left, gesture).in_doubt()
        left = self._left & ~self._about if self._is_polar and answer.answer == "no" else self._left
        belief = self._pointed_among(left if targets & left else self._allowed, gesture)
        return belief if targets & left and not (answer.unplaced or answer.forbids) else belief.in_doubt()

    def _pointed_among(self, objects: int, gesture: Floats) -> Belief:
        context = replace(self._resolver.context, among=objects, evidence=gesture, is_pointing=True)
        option = self._resolver.option(Referent(antecedents=tuple(indices_of(objects))))
        return identify(self._scene, [option], context)

    def _yes_or_no(self, answer: Utterance) -> Belief:
        """An answer without a description: yes, no, neither or whichever."""
        left, wanted = self.left_by(answer), self._wanted
        belief = self._open(left)
        decides = answer.answer == "indifferent" or (self._is_polar and answer.answer in ("yes", "no"))
        if not left or answer.unplaced or not decides:
            return belief.in_doubt()
        is_confirmed = answer.answer == "yes" and self._kind == "confirm"
        if is_confirmed and wanted.plural and not wanted.count:
            return _resolved(belief, indices_of(left))
        if is_confirmed or answer.answer == "indifferent" or left.bit_count() == 1:
            return _resolved(belief, sorted(belief.best_first(left)[: wanted.count or 1]))
        return belief

    def _described(self, answer: Utterance, phrases: list[Referent]) -> Belief | None:
        """An answer that describes some candidates, or gives their places in the list that was offered."""
        # "No, both" says that it is not just the one that was asked about.
        is_widened = answer.answer == "no" and any(said.plural and not said.exceptions for said in phrases)
        left = self._left if is_widened else self.left_by(answer)
        picks = [self._options.pick(said, left) for said in phrases]
        found = [each for each in picks if each]
        # "The fridge" picks the jar that is in it, but "the fridge, I mean" takes the jar's place.
        is_repair = self._is_polar and answer.link == "corrects" and not answer.answer
        if len(found) < len(picks) or (is_repair and any(each.names_another for each in found)):
            return None
        # "Let me check with Mateo" mentions a candidate's owner, and chooses nothing.
        is_remark = answer.act == "statement" and answer.verb and not answer.only_chooses
        may_refuse = self._may_refuse(answer, phrases[0], found[0].objects)
        is_understood = not (answer.unplaced or is_remark or may_refuse)
        is_understood &= all(each.is_understood for each in found)
        if len(found) == 1 and (option := found[0].option) and self._holds_by_degrees(option, left):
            return self._weighed(option, left, is_understood=is_understood)
        belief = self._open(mask_of(index for each in found for index in indices_of(each.objects)))
        if not is_understood or not belief.contenders:
            return belief.in_doubt()
        belief = self._chosen(belief, answer, phrases, is_listed=found[0].option is None)
        return self._so_many(belief, phrases[0]) if len(found) == 1 and found[0].option else belief

    def _so_many(self, belief: Belief, said: Referent) -> Belief:
        """No more of the chosen stacks than the answer asks for: "three of them", "a gold one"."""
        objects, wanted = mask_of(belief.referents), said.count or int(not (said.definite or said.plural))
        if not wanted or stock(self._scene, objects) <= wanted:
            return belief
        return (
            counted(self._scene, belief, objects, wanted) if objects.bit_count() == 1 else self._open(objects)
        )

    def _may_refuse(self, answer: Utterance, said: Referent, objects: int) -> bool:
        """Whether "no towel" may rule the towel out. It is "no, the towel" if another was asked about."""
        is_contrast = self._is_polar and objects != self._left and not self._options.pick(said, self._about)
        return answer.forbids and said == Referent(said.head) and not is_contrast

    def _holds_by_degrees(self, option: PhraseReading, left: int) -> bool:
        certain, possible = option.fit
        return not possible & left or (
            certain != possible and bool(split(self._scene, option.settled.referent, left)[1])
        )

    def _weighed(self, option: PhraseReading, left: int, *, is_understood: bool) -> Belief | None:
        context = replace(self._resolver.context, among=left, evidence=log_of(self._weights))
        belief = identify(self._scene, [option], context)
        return None if belief.outcome == "no_referent" else belief if is_understood else belief.in_doubt()

    def _chosen(
        self, belief: Belief, answer: Utterance, phrases: list[Referent], *, is_listed: bool
    ) -> Belief:
        """Takes all that the answer fits, one of them, or none yet, as its number and article say."""
        said, left = phrases[0], belief.contenders
        is_several = len(phrases) > 1 or (said.plural and not is_listed)
        if is_several and not answer.forbids:
            singulars = not any(each.plural or self._options.is_listed(each) for each in phrases)
            is_open = left.bit_count() > (len(phrases) if singulars else said.count or left.bit_count())
            is_open = (is_open and not self._options.is_listed(said)) or said.share is not None
            return belief if is_open else _resolved(belief, indices_of(left))
        is_any = not (said.definite or said.share or is_several or is_listed or said == _SOME)
        takes_any = is_any or answer.answer == "indifferent"
        if left.bit_count() == 1 or takes_any or (answer.answer == "yes" and self._kind == "confirm"):
            return _resolved(belief, belief.best_first(left)[:1])
        return belief

    def _open(self, left: int) -> Belief:
        """The belief that one of some candidates is meant."""
        probabilities = self._weights * flags_of(left, self._scene.size)
        if not left:
            return Belief("no_referent", probabilities, 0)
        return Belief(
            "ambiguous" if left.bit_count() > 1 else "uncertain", probabilities / probabilities.sum(), left
        )


def _resolved(belief: Belief, referents: list[int]) -> Belief:
    return replace(belief, outcome="resolved", referents=referents)


def _is_bare_pronoun(said: Referent) -> bool:
    return said.pronoun is not None and said == Referent(pronoun=said.pronoun)


def _is_demonstrative(said: Referent) -> bool:
    """Whether the phrase leaves it all to a gesture: "this one", "it"."""
    return said == Referent(pronoun=said.pronoun)
