"""One turn of a conversation: from what a person said to a belief, and to the dialogue that follows."""

from dataclasses import replace

from whichone.contract import limits
from whichone.contract.dialogue import Candidate, Dialogue, Mention, OpenReference, PendingQuestion
from whichone.contract.requests import ResolveRequest
from whichone.forms.reading import FormReader
from whichone.grammar.reading import Reading
from whichone.grounding.denotation import denote
from whichone.lang.realiser import realise, realise_parts
from whichone.meaning.tree import Referent
from whichone.reference.answers import apply_answer
from whichone.reference.identification import Belief, Identification
from whichone.reference.memory import Memory
from whichone.reference.questions import MOST_CANDIDATES, Contender, Question, Questioner, contenders_of
from whichone.scene.masks import first_of, indices_of, mask_of
from whichone.scene.scene import Scene
from whichone.speaking.describer import Describer

# A weight that has underflowed must not read as an object that was ruled out.
_LEAST_WEIGHT = 1e-300


class Turn:
    def __init__(self, request: ResolveRequest, scene: Scene) -> None:
        self._setting = setting = scene.setting
        self.scene = scene
        self._describer = Describer(scene, setting.speaker(request), setting.grammar)
        self._dialogue = request.dialogue or Dialogue()
        self._memory = Memory(scene, self._dialogue, setting.pact)
        self._identification = Identification(self._describer, setting.listener, self._memory, request)
        self._among = scene.everything
        if request.among:
            self._among = mask_of(
                [scene.index_of(each, f"/among/{number}") for number, each in enumerate(request.among)]
            )
        self._request = request
        self.warnings = scene.warnings()
        self.contenders: list[Contender] = []
        self._settled: list[list[int]] = []
        """The referents of each phrase so far, in "the mug and the plate"."""
        text, reading = self._heard(request)
        self._open, self._reading = OpenReference(text=text), reading
        self.belief = self._as_answer(text, reading) or self._weigh_parts(None)

    @property
    def phrase(self) -> Referent:
        """The phrase that the belief is about."""
        parts = self._reading.parts
        return parts[min(len(self._settled), len(parts) - 1)] if parts else Referent(None)

    @property
    def referents(self) -> list[int]:
        found = (index for referents in self._settled for index in referents)
        return list(dict.fromkeys(found)) if self.belief.outcome == "resolved" else []

    def leaders(self) -> list[tuple[Referent, int]]:
        """Each phrase with the object that it is taken to mean, where there is a clear one."""
        if self.belief.outcome == "uncertain":
            return [(self.phrase, self.belief.best_first(self.belief.contenders)[0])]
        settled = self._settled if self.belief.outcome == "resolved" else []
        return [
            (phrase, found[0]) for phrase, found in zip(self._reading.parts, settled, strict=False) if found
        ]

    def questions(self) -> list[Question]:
        if not self.contenders:
            return []
        helpful = self._request.helpful and not self._open.terse
        questioner = Questioner(self._describer, self.belief, self.contenders, self.phrase, helpful=helpful)
        ranked = questioner.ranked(self._setting.listener.settled_entropy, self._open.asked or ())
        return [each for each in ranked if each.kind in (self._request.ask or ())] or ranked

    def question(self) -> Question | None:
        if self.belief.outcome == "resolved" or len(self._open.asked or ()) >= limits.QUESTIONS:
            return None
        return next(iter(self.questions()), None)

    def doubts(self) -> None:
        """Finds what could be asked even where one candidate is clear enough."""
        if (
            not self.contenders
            and self.belief.contenders.bit_count() > 1
            and len(self.belief.referents) == 1
            and self.phrase.definite
        ):
            contenders = contenders_of(self.belief, self.phrase, self._describer, self._memory)
            self.contenders = contenders if len(contenders) > 1 else []

    def next_dialogue(self, question: Question | None) -> Dialogue:
        ids, mentions = self.scene.ids, self._dialogue.mentions
        if self.belief.outcome == "resolved":
            mentions = [*mentions, *self._new_mentions()]
            if len(mentions) > limits.MENTIONS:
                self.warnings.append(
                    f"A dialogue holds {limits.MENTIONS:,} mentions, so the oldest have gone."
                )
            return Dialogue(mentions=mentions[-limits.MENTIONS :])
        if question is None:
            return Dialogue(mentions=mentions)
        weights = {each.id: 0.0 for each in self._open.candidates or ()}
        for index in indices_of(self.belief.contenders):
            weights[ids[index]] = max(self.belief.probabilities.item(index), _LEAST_WEIGHT)
        pending = self._open.model_copy(
            update={
                "candidates": [Candidate(id=each, probability=weight) for each, weight in weights.items()],
                "question": PendingQuestion(
                    kind=question.kind,
                    about=[ids[index] for index in question.about],
                    either_way=[ids[index] for index in question.either_way] or None,
                ),
                "asked": [*(self._open.asked or ()), question.text],
                "settled": [[ids[index] for index in referents] for referents in self._settled] or None,
            }
        )
        return Dialogue(mentions=mentions, open=pending)

    def _heard(self, request: ResolveRequest) -> tuple[str, Reading]:
        if request.description is None:
            text = request.text or ""
            return text, self._describer.reader.read(text)
        forms = FormReader(self._setting, self.scene)
        parts = forms.parts(request.description, ("description",))
        self.warnings += forms.warnings
        return realise_parts(parts, self._setting.grammar)[: limits.TEXT_LENGTH], Reading(
            parts, forms.left_out
        )

    def _as_answer(self, text: str, answer: Reading) -> Belief | None:
        pending = self._dialogue.open
        belief = apply_answer(self.scene, pending, answer, self._among) if pending.candidates else None
        if belief is None:
            return None
        if answer.unknown and not answer.answer:
            # Strange words may be the pair's name for something else altogether.
            fresh = self._identification.weigh(self.phrase, answer, text, self._among)
            if fresh.outcome == "resolved" or (self.phrase.head and fresh.contenders):
                return None
        known = self.scene.index_by_id
        self._reading = self._describer.reader.read(pending.text or "")
        self._settled = [[known[each] for each in ids if each in known] for ids in pending.settled or ()]
        described = [text[answer.start :]] if answer.parts and not (answer.unknown or answer.other) else []
        terse = pending.terse or (answer.answer == "no" and not answer.parts) or None
        answers = [*(pending.answers or ()), *described][-limits.QUESTIONS :]
        self._open = pending.model_copy(update={"answers": answers or None, "terse": terse})
        return self._weigh_parts(belief)

    def _weigh_parts(self, belief: Belief | None) -> Belief:
        """Settles one phrase after another, up to the first that needs a question."""
        reading = self._reading
        while True:
            belief = self._without_needless_question(belief or self._weigh())
            if belief.outcome != "resolved":
                return belief
            self._settled.append(belief.referents)
            if len(self._settled) >= len(reading.parts) or reading.unknown or not self.scene.terms:
                referents = [index for referents in self._settled for index in referents]
                return Belief.settled_on(referents, self.scene.size) if len(referents) > 1 else belief
            self._open, belief = OpenReference(text=self._open.text), None

    def _weigh(self) -> Belief:
        reading, among = self._reading, self._among
        if reading.again and self.scene.terms and (last := self._memory.last_named(among)):
            return Belief.settled_on(indices_of(last), self.scene.size)
        if not (reading.parts or reading.unknown or (self._memory.mentions and not self.scene.terms)):
            return Belief.about_nothing(self.scene.size)
        last = self._memory.last_named(-1) if reading.other and self.scene.terms else 0
        among = among & ~last or among
        several = len(reading.parts) > 1 and not reading.unknown and self.scene.terms
        text = realise(self.phrase, self._setting.grammar) if several else self._open.text or ""
        return self._identification.weigh(
            self._other_than(last, among) if reading.other else self.phrase, reading, text, among
        )

    def _other_than(self, last: int, among: int) -> Referent:
        """After "the blue mug", "the other one" is another blue mug, or else another mug."""
        if self.phrase.head or not last:
            return self.phrase
        before = self._describer.reader.read(self._memory.mentions[-1][1]).parts[:1]
        head = self.scene.read(first_of(last))[0]
        options = [
            replace(self.phrase, head=head, properties=(*self.phrase.properties, *each.properties))
            for each in before
        ]
        options.append(replace(self.phrase, head=head))
        return next((each for each in options if denote(self.scene, each, within=among)[1]), self.phrase)

    def _without_needless_question(self, belief: Belief) -> Belief:
        """Among objects that nothing separates, any will do."""
        self.contenders = []
        if belief.outcome in ("resolved", "no_referent"):
            return belief
        contenders = contenders_of(belief, self.phrase, self._describer, self._memory)
        alike = len(contenders) == 1 and belief.contenders.bit_count() > 1
        if alike and belief.literal and not self.scene.differ_in_what_is_forbidden(belief.contenders):
            belief.outcome = "resolved"
            belief.referents = sorted(belief.best_first(belief.contenders)[: self.phrase.count or 1])
        else:
            self.contenders = contenders
        return belief

    def _new_mentions(self) -> list[Mention]:
        parts = self._reading.parts
        if self._reading.again:
            return []
        if len(self._settled) > 1:
            texts = [realise(part, self._setting.grammar) for part in parts]
        else:
            texts = [", ".join([self._open.text or "", *(self._open.answers or ())])]
        return [
            Mention(object=self.scene.ids[index], text=text[: limits.TEXT_LENGTH])
            for referents, text in zip(self._settled, texts, strict=False)
            # "All the coins" gives no coin a name, and would crowd out the mentions that do.
            if len(referents) <= MOST_CANDIDATES
            for index in referents
        ]
