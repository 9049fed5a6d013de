"""Scores every question worth asking about some candidates, and words only those that are wanted."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from whichone.contract import limits, work
from whichone.contract.dialogue import QuestionKind
from whichone.dialogue.contenders import Contender, cues_of
from whichone.dialogue.planner import QuestionScore, Reply, merit, score
from whichone.lang.realiser import predicate, realise
from whichone.listener.belief import Belief
from whichone.meaning.tree import Property, Referent
from whichone.scene.fields.base import GUESSED, LAST_RESORT, ORDINARY
from whichone.scene.scene import IndexedScene
from whichone.speaker.describer import Describer

MOST_CHOICES = 4
PROPERTY_COST, RELATION_COST = 1, 3
MOST_GUESSED_AMONG = 8
"""Among more contenders a guess is wild, and even a helpful speaker meets it with a bare "no"."""
# Of two equally good questions, people ask the earlier kind.
KINDS: tuple[QuestionKind, ...] = ("confirm", "choice", "open", "value", "property")
_SETTLES_IT = QuestionScore(0, 0, 0, 0)


@dataclass
class PlannedQuestion:
    """A question with its score. It is put into words when its text is first read."""

    kind: QuestionKind
    score: QuestionScore
    word: Callable[[], str]
    about: int = 0
    """The objects that "yes" keeps and "no" drops."""
    either_way: int = 0
    """Those that both answers keep."""
    listed: Sequence[int] = ()
    """The options of a choice, in order."""

    @cached_property
    def text(self) -> str:
        return self.word()


def about_wording(text: str, scene: IndexedScene) -> PlannedQuestion:
    """The question whether a whole text was meant."""
    quoted = text.strip(" .!?")[: limits.TEXT_LENGTH // 2]
    return PlannedQuestion(
        "confirm",
        _SETTLES_IT,
        partial(scene.setting.grammar.question, "wording", [quoted], scene.thing.term.word, False),
    )


class Questioner:
    """Makes the questions about one phrase."""

    def __init__(
        self,
        describer: Describer,
        belief: Belief,
        contenders: Sequence[Contender],
        heard: Referent,
        *,
        helpful: bool,
    ) -> None:
        """A `helpful` speaker follows "no" with a description."""
        self._scene, self._grammar, self._speaker = describer.scene, describer.grammar, describer.speaker
        self._belief, self._contenders = belief, contenders
        self._helpful = helpful and len(contenders) <= MOST_GUESSED_AMONG
        self._priors = [each.probability for each in contenders]
        self._heard = cues_of(heard)
        self._described = [
            Reply(each.index, self._cost(each.description) or PROPERTY_COST) for each in contenders
        ]
        is_set = heard.plural and (
            heard.share is not None or (len(contenders) > 1 and belief.outcome == "uncertain")
        )
        self._is_plural = is_set or (heard.count or 1) > 1
        nouns = (each for each in (*(each.description.head for each in contenders), heard.head) if each)
        shared = (
            each
            for each in nouns
            if each.term.slot == "noun" and not belief.contenders & ~self._scene.fit(each).possible
        )
        self._noun = next(shared, self._scene.thing).term.word

    def ranked(
        self, asked: Collection[str], kinds: Collection[QuestionKind] | None = None
    ) -> Iterator[PlannedQuestion]:
        """The questions that have not been asked yet, the best first."""
        settled_entropy, seen = self._scene.setting.listener.settled_entropy, set(asked)
        for questions in self._rounds():
            wanted = (each for each in questions if kinds is None or each.kind in kinds)
            for each in sorted(
                wanted, key=lambda each: (merit(each.score, settled_entropy), KINDS.index(each.kind))
            ):
                if each.text not in seen and len(each.text) <= limits.TEXT_LENGTH:
                    seen.add(each.text)
                    yield each

    def how_many(self) -> PlannedQuestion:
        """The question how many of a stack or of some twins are meant."""
        noun = self._noun
        about = [noun.text if self._grammar.is_plural(noun) else self._grammar.plural(noun)]
        return PlannedQuestion("quantity", _SETTLES_IT, partial(self._words, "quantity", about))

    def _rounds(self) -> Iterator[list[PlannedQuestion]]:
        """The natural questions, and then the awkward ones: about what only a record says, or about a
        property of things that have names."""
        contenders, effort = self._contenders, self._scene.effort
        work.charge(
            work.asking(len(contenders), sum(len(self._scene.read(each.index)[1]) for each in contenders))
        )
        questions = [] if self._is_plural else list(self._confirmations())
        if len(contenders) > 1 or contenders[0].members.bit_count() > 1:
            questions.append(self._question("open", self._described, 0, partial(self._words, "open", [])))
        if len(contenders) == 1 or self._is_plural:
            yield questions or list(self._confirmations())
            return
        stated = {
            each.term.said: each
            for one in contenders
            for each in self._scene.read(one.index)[1]
            if not each.negated
        }
        heads = (self._scene.fields.get(self._scene.read(each.index)[0].key) for each in contenders)
        most = 0 if all(field and field.kind == "name" for field in heads) else ORDINARY
        natural = [each for each in stated.values() if effort(each) <= most]
        yield [*questions, *self._choice(), *self._by_property(natural), *self._by_value(natural)]
        awkward = [each for each in stated.values() if most < effort(each) < LAST_RESORT]
        yield [*self._by_property(awkward), *self._by_value(awkward)]

    def _words(self, kind: QuestionKind, about: Sequence[str]) -> str:
        who = self._scene.sexes.pronoun_of_each(self._belief.contenders)
        return self._grammar.question(kind, about, self._noun, self._is_plural, who)

    def _question(
        self, kind: QuestionKind, replies: Sequence[Reply], cost: float, word: Callable[[], str]
    ) -> PlannedQuestion:
        return PlannedQuestion(kind, score(self._priors, replies, cost), word)

    def _is_news(self, said: Property) -> bool:
        return said.negated or not self._heard.issuperset(said.term.said)

    def _cost(self, said: Referent) -> int:
        """The effort of a description. Words that the speaker has just used cost nothing to repeat."""
        named = len(said.head.term.modifiers) if said.head and self._is_news(said.head) else 0
        properties = sum(map(self._is_news, said.properties)) + len(said.selector) + named
        return PROPERTY_COST * properties + RELATION_COST * len(said.relations)

    def _yes_or_no(self, yes: int) -> list[Reply]:
        """What the speaker would answer for each contender."""
        confirmed, denied = Reply("yes"), Reply("no")
        return [
            confirmed if yes >> each.index & 1 else described if self._helpful else denied
            for each, described in zip(self._contenders, self._described, strict=True)
        ]

    def _confirmations(self) -> Iterator[PlannedQuestion]:
        """For each contender, "Is it the red mug?". Not for twins that it would say nothing of."""
        for each in self._contenders:
            said, more = each.description, self._unmentioned(each)
            is_bare = said.head is self._scene.thing and not (
                said.properties or said.relations or said.selector
            )
            is_only = len(self._contenders) == 1 and self._belief.literal
            if more or each.members.bit_count() == 1 or not (is_only or is_bare):
                cost = self._cost(said) + PROPERTY_COST * bool(more)
                word = partial(self._confirming, each, more)
                question = self._question("confirm", self._yes_or_no(each.members), cost, word)
                question.about = each.members
                yield question

    def _confirming(self, contender: Contender, more: Property | None) -> str:
        said = contender.description
        text = (
            realise(replace(said, properties=(*said.properties, more)), self._grammar)
            if more
            else contender.text
        )
        return self._grammar.question(
            "confirm", [text], said.head.term.word if said.head else self._noun, False
        )

    def _unmentioned(self, contender: Contender) -> Property | None:
        """A property to add to a description that would only repeat the speaker's own words."""
        said = contender.description
        has_news = any(self._is_news(each) for each in (said.head, *said.properties) if each)
        if has_news or said.relations or said.selector or not said.definite:
            return None
        stated = (each for each in self._scene.read(contender.index)[1] if self._scene.effort(each) < GUESSED)
        return max(
            (each for each in stated if not each.negated and self._is_news(each)),
            key=lambda each: (self._speaker.preference(each.attribute), -self._scene.effort(each)),
            default=None,
        )

    def _choice(self) -> Iterator[PlannedQuestion]:
        """For a few contenders, "The red one or the blue one?"."""
        if len(self._contenders) <= MOST_CHOICES:
            cost = sum(each.cost for each in self._described)
            question = self._question(
                "choice",
                self._described,
                cost,
                lambda: self._words("choice", [*map(self._briefly, self._contenders)]),
            )
            question.listed = [each.index for each in self._contenders]
            yield question

    def _briefly(self, contender: Contender) -> str:
        """A description without what the speaker has said: "the small one" after "the blue cap"."""
        said = contender.description
        head = said.head.term if said.head else None
        # A selector counts among what the other words fit, so those must stay.
        kept = said.properties if said.selector else tuple(filter(self._is_news, said.properties))
        plain = head and head.word.cue == self._noun.cue and not head.modifiers and said.definite
        if plain and (kept or said.selector or said.relations):
            return realise(replace(said, head=None, properties=kept), self._grammar)
        return contender.text

    def _by_property(self, properties: Sequence[Property]) -> Iterator[PlannedQuestion]:
        """For each property that some candidates lack, "Is it red?"."""
        candidates = self._belief.contenders
        for each in properties:
            certain, possible = self._scene.fit(each)
            if candidates & ~possible and self._is_news(each):
                word = partial(self._about_property, each)
                question = self._question("property", self._yes_or_no(possible), PROPERTY_COST, word)
                question.about, question.either_way = certain & candidates, possible & ~certain & candidates
                yield question

    def _about_property(self, said: Property) -> str:
        return self._words("property", [predicate(said.term, self._grammar)])

    def _by_value(self, properties: Sequence[Property]) -> Iterator[PlannedQuestion]:
        """For each attribute in which the contenders differ, "What colour is it?"."""
        for key in dict.fromkeys(each.key for each in properties if each.term.truth is None):
            attribute = self._scene.interpreter.attribute(key)
            if not attribute.modifier_class or attribute.concept == "traits" or not attribute.noun:
                continue
            stated = (self._scene.read(each.index)[1] for each in self._contenders)
            answers = [next((each.term.said for each in own if each.key == key), None) for own in stated]
            if all(answers) and len(set(answers)) > 1:
                replies = [Reply(each, PROPERTY_COST) for each in answers]
                yield self._question(
                    "value", replies, PROPERTY_COST, partial(self._words, "value", [attribute.noun])
                )
