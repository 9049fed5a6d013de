"""Every question worth asking about some candidates, worded and scored."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace

from whichone.contract import limits, work
from whichone.contract.dialogue import QuestionKind
from whichone.dialogue.memory import Memory
from whichone.dialogue.planner import QuestionScore, Reply, merit, score
from whichone.grounding.denotation import singles_out
from whichone.lang.realiser import predicate, realise
from whichone.listener.belief import Belief
from whichone.meaning.masks import indices_of
from whichone.meaning.tree import Property, Referent
from whichone.speaker.describer import Describer

MOST_CANDIDATES = 20
MOST_CHOICES = 4
PROPERTY_COST, RELATION_COST = 1, 3
# Of two equally good questions, people ask the earlier kind.
KINDS: tuple[QuestionKind, ...] = ("confirm", "choice", "open", "value", "property")


@dataclass(slots=True)
class Contender:
    """An object, together with the twins that no question could tell from it."""

    index: int
    members: int
    probability: float
    description: Referent
    text: str
    properties: list[Property]


@dataclass(slots=True)
class PlannedQuestion:
    kind: QuestionKind
    text: str
    score: QuestionScore
    about: Sequence[int] = ()
    either_way: Sequence[int] = ()


def contenders_of(belief: Belief, heard: Referent, describer: Describer, memory: Memory) -> list[Contender]:
    """The likeliest first, with probabilities that sum to 1 among them."""
    scene = describer.scene
    left = belief.contenders
    ranked = belief.best_first(left)
    described = {index: describer.best(index) for index in ranked[:MOST_CANDIDATES]}
    found = []
    for index in ranked:
        if not left >> index & 1:
            continue
        description, twins = described.get(index) or describer.best(index)
        description = _without_echo(description, heard, index, describer)
        text = realise(description, describer.grammar)
        one_sided = sum(1 << other for other, (_, theirs) in described.items() if not theirs >> index & 1)
        members = 1 << index | twins & left & ~one_sided
        if twins and not belief.literal and index in memory.texts:
            # All that tells it from its twins is what the pair has called it.
            members, text = 1 << index, memory.texts[index][0]
        elif not belief.literal:
            members &= ~sum(1 << other for other in memory.texts if other != index)
        left &= ~members
        probability = float(belief.probabilities[indices_of(members)].sum())
        found.append(Contender(index, members, probability, description, text, scene.read(index)[1]))
        if len(found) == MOST_CANDIDATES:
            break
    total = sum(each.probability for each in found)
    for each in found:
        each.probability = each.probability / total if total else 1 / len(found)
    return sorted(found, key=lambda each: each.probability, reverse=True)


def _cues_of(heard: Referent) -> set[str]:
    return {cue for each in (heard.head, *heard.properties) if each for cue in each.term.said}


def _without_echo(description: Referent, heard: Referent, index: int, describer: Describer) -> Referent:
    """After "the blue cap", "the large cap" will do for "the large blue cap", if no other is large."""
    cues = _cues_of(heard)
    news = tuple(each for each in description.properties if not cues.issuperset(each.term.said))
    if len(news) == len(description.properties):
        return description
    shorter = replace(description, properties=news)
    return (
        shorter if not shorter.selector and singles_out(describer.scene, shorter, 1 << index) else description
    )


class Questioner:
    def __init__(
        self,
        describer: Describer,
        belief: Belief,
        contenders: Sequence[Contender],
        heard: Referent,
        *,
        helpful: bool,
    ) -> None:
        self._describer = describer
        self._grammar = describer.grammar
        self._belief = belief
        self._contenders = contenders
        self._helpful = helpful
        self._priors = [each.probability for each in contenders]
        self._heard = _cues_of(heard)
        self._described = [
            Reply(each.index, self._cost(each.description) or PROPERTY_COST) for each in contenders
        ]
        self._who = describer.scene.sexes.pronoun_of_each(belief.contenders)
        self._plural = (heard.count or 1) > 1
        heads = (each.description.head for each in contenders)
        shared = (
            each
            for each in (*heads, heard.head)
            if each
            and each.term.slot == "noun"
            and self._describer.scene.fit(each).possible & belief.contenders == belief.contenders
        )
        self._noun = next(shared, describer.scene.thing).term.word

    def ranked(self, settled_entropy: float, asked: Collection[str] = ()) -> list[PlannedQuestion]:
        work.charge(
            work.asking(len(self._contenders), sum(len(each.properties) for each in self._contenders))
        )
        several = len(self._contenders) > 1
        questions = [] if self._plural else list(self._confirmations())
        if several or self._contenders[0].members.bit_count() > 1:
            questions.append(self._question("open", [], self._described, 0))
        if several and not self._plural:
            questions += [*self._choice(), *self._by_property(), *self._by_value()]
        questions.sort(key=lambda each: (merit(each.score, settled_entropy), KINDS.index(each.kind)))
        fresh = {
            each.text: each
            for each in reversed(questions)
            if each.text not in asked and len(each.text) <= limits.TEXT_LENGTH
        }
        return [each for each in questions if fresh.get(each.text) is each]

    def _is_news(self, said: Property) -> bool:
        return said.negated or not self._heard.issuperset(said.term.said)

    def _cost(self, said: Referent) -> int:
        """Words that the speaker has just used cost nothing to repeat."""
        named = len(said.head.term.modifiers) if said.head and self._is_news(said.head) else 0
        properties = sum(map(self._is_news, said.properties)) + len(said.selector) + named
        return PROPERTY_COST * properties + RELATION_COST * len(said.relations)

    def _question(
        self, kind: QuestionKind, about: Sequence[str], replies: Sequence[Reply], cost: float
    ) -> PlannedQuestion:
        return PlannedQuestion(
            kind,
            self._grammar.question(kind, about, self._noun, self._plural, self._who),
            score(self._priors, replies, cost),
        )

    def _yes_or_no(self, yes: int) -> list[Reply]:
        """A helpful speaker follows "no" with a description."""
        return [
            Reply("yes") if yes >> each.index & 1 else described if self._helpful else Reply("no")
            for each, described in zip(self._contenders, self._described, strict=True)
        ]

    def _confirmations(self) -> Iterator[PlannedQuestion]:
        for each in self._contenders:
            text, cost = each.text, self._cost(each.description)
            if unmentioned := self._unmentioned(each):
                description = replace(
                    each.description, properties=(*each.description.properties, unmentioned)
                )
                text, cost = realise(description, self._grammar), cost + PROPERTY_COST
            elif each.members.bit_count() > 1 and (
                (len(self._contenders) == 1 and self._belief.literal) or not self._describer.scene.terms
            ):
                continue
            head = each.description.head
            question = self._question("confirm", [text], self._yes_or_no(each.members), cost)
            question.text = self._grammar.question(
                "confirm", [text], head.term.word if head else self._noun, False
            )
            question.about = indices_of(each.members)
            yield question

    def _unmentioned(self, contender: Contender) -> Property | None:
        """Repeating the speaker's own words would settle nothing, so a property is added."""
        said = contender.description
        if (
            said.relations
            or said.selector
            or not said.definite
            or any(self._is_news(each) for each in (said.head, *said.properties) if each)
        ):
            return None
        fresh = [each for each in contender.properties if not each.negated and self._is_news(each)]
        return max(fresh, key=lambda each: self._describer.speaker.preference(each.attribute), default=None)

    def _choice(self) -> Iterator[PlannedQuestion]:
        contenders = self._contenders
        if len(contenders) > MOST_CHOICES:
            return
        texts = [self._briefly(each) for each in contenders]
        question = self._question(
            "choice", texts, self._described, sum(each.cost for each in self._described)
        )
        question.about = [each.index for each in contenders]
        yield question

    def _briefly(self, contender: Contender) -> str:
        """ "The small one" for "the small blue cap", after "the blue cap"."""
        said = contender.description
        head = said.head.term if said.head else None
        # A selector counts among what the other words fit, so those must stay.
        kept = said.properties if said.selector else tuple(filter(self._is_news, said.properties))
        plain = head and head.word.cue == self._noun.cue and not head.modifiers and said.definite
        if plain and (kept or said.selector or said.relations):
            return realise(replace(said, head=None, properties=kept), self._grammar)
        return contender.text

    def _by_property(self) -> Iterator[PlannedQuestion]:
        candidates = self._belief.contenders
        properties = {
            each.term.said: each
            for contender in self._contenders
            for each in contender.properties
            if not each.negated
        }
        for each in properties.values():
            if candidates & ~self._describer.scene.fit(each).possible and self._is_news(each):
                words = predicate(each.term, self._grammar)
                question = self._question(
                    "property",
                    [words],
                    self._yes_or_no(self._describer.scene.fit(each).possible),
                    PROPERTY_COST,
                )
                question.about = indices_of(self._describer.scene.fit(each).certain & candidates)
                question.either_way = indices_of(
                    self._describer.scene.fit(each).possible
                    & ~self._describer.scene.fit(each).certain
                    & candidates
                )
                yield question

    def _by_value(self) -> Iterator[PlannedQuestion]:
        values: dict[str, dict[int, Property]] = {}
        for contender in self._contenders:
            for each in contender.properties:
                attribute = self._describer.scene.interpreter.attribute(each.key)
                if (
                    attribute.modifier_class
                    and attribute.concept != "traits"
                    and attribute.noun
                    and each.term.truth is None
                ):
                    values.setdefault(attribute.noun, {}).setdefault(contender.index, each)
        for noun, by_object in values.items():
            answers = [by_object.get(each.index) for each in self._contenders]
            replies = [Reply(each and each.term.said, PROPERTY_COST) for each in answers]
            if all(answers) and len(set(replies)) > 1:
                yield self._question("value", [noun], replies, PROPERTY_COST)
