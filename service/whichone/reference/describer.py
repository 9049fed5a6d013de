"""Chooses what to say of a target: additions where it has twins, and the speaker model for the rest."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from whichone.contract.spelling import attribute_name
from whichone.grammar.language import Grammar
from whichone.reference.additions import Addition, Additions
from whichone.scene.denotation import denote
from whichone.scene.description import Description, Property
from whichone.scene.masks import first_of
from whichone.scene.scene import Scene
from whichone.speakers import Contrast, Distribution, Speaker


@dataclass(slots=True)
class Choice:
    """A distribution over the ways to describe some targets."""

    scene: Scene
    grammar: Grammar
    targets: int
    head: Property
    properties: Sequence[Property]
    """What the distribution's subsets are subsets of. A head noun that is not among them is always said."""
    distribution: Distribution
    addition: Addition | None
    twins: int

    def description(self, subset: int) -> Description:
        head: Property | None = self.head
        said = []
        for each in self.properties:
            if each is self.head:
                head = head if subset & 1 else None
            elif subset & 1:
                said.append(each)
            subset >>= 1
        count = self.targets.bit_count()
        description = Description(head, tuple(said), definite=not self.twins, implied=self.head.term.word)
        if count > 1:
            description.count, description.plural = count, True
        return self._with_addition(description, self.addition) if self.addition else description

    def _with_addition(self, description: Description, addition: Addition) -> Description:
        description = addition.added_to(description)
        if description.selector:
            plain = replace(description, selector=())
            if denote(self.scene, description)[1] & self.targets != self.targets:
                # Only an ambiguous subset gets here: among more objects, the rank would be false.
                return plain
            among_two = denote(self.scene, plain)[1].bit_count() == 2
            graded = description.selector[-1].adjective is not None
            description.comparative = bool(self.twins) or (
                among_two and (self.grammar.comparative_among_two or not graded)
            )
        return description


def contrast_of(
    head: Property, properties: list[Property], distractors: int
) -> tuple[list[Property], Contrast]:
    """What a speaker chooses among. The head noun is one of them only where it rules something out."""
    place = None
    if distractors & ~head.possible:
        place = sum(each.attribute < head.attribute for each in properties)
        properties = [*properties[:place], head, *properties[place:]]
    attributes = [each.attribute for each in properties]
    return properties, Contrast(
        attributes, [each.possible & distractors for each in properties], distractors, place
    )


class Describer:
    def __init__(self, scene: Scene, speaker: Speaker, grammar: Grammar) -> None:
        self.scene = scene
        self.speaker = speaker
        self.grammar = grammar

    @cached_property
    def additions(self) -> Additions:
        return Additions(self.scene, self.grammar)

    def choose(
        self,
        targets: int,
        *,
        stated: tuple[Property, list[Property]] | None = None,
        among: int = -1,
        always: Collection[str] = (),
        conditioned: bool = True,
        noun_given: bool = False,
    ) -> Choice:
        """`stated` is what holds of several targets. With `noun_given` the noun is said whatever the model
        chooses, so the model has only the objects of that noun to rule out."""
        scene = self.scene
        head, properties = stated or scene.read(first_of(targets))
        properties = _each_word_once(head, properties)
        distractors = scene.everything & among & ~targets
        if noun_given or head.term.slot == "name":
            distractors &= head.possible
        if (
            "type" not in always
            and not noun_given
            and not scene.scope.allows(attribute_name(head.key))
            and distractors & ~head.possible
        ):
            head = scene.thing
        certain, twins = head.certain, distractors & head.possible
        for each in properties:
            certain &= each.certain
            twins &= each.possible
        addition = None
        if twins:
            pool = (certain & (twins | targets), twins | targets)
            count = targets.bit_count()
            base = Description(head, count=count if count > 1 else None, plural=count > 1)
            addition = self.additions.best(base, targets, pool)
            distractors &= ~twins & ~self.additions.ruled_out(addition, targets, pool)
            twins = addition.twins
        properties, contrast = contrast_of(head, properties, distractors)
        scene.budget.spend(self.speaker.work(len(properties), scene.size))
        distribution = self.speaker.speak(contrast, conditioned=conditioned)
        if always or twins:
            properties = [
                *properties,
                *(
                    code
                    for code in scene.codes(first_of(targets))
                    if code.attribute in always and code.certain & targets == targets
                ),
            ]
            distribution = distribution.including(self._required(head, properties, always, bool(twins)))
        return Choice(scene, self.grammar, targets, head, properties, distribution, addition, twins)

    def best(self, target: int, *, among: int = -1, noun_given: bool = True) -> tuple[Description, int]:
        """The likeliest description of one object, and the twins that it leaves."""
        choice = self.choose(1 << target, among=among, noun_given=noun_given)
        return choice.description(choice.distribution.top(1)[0][0][0]), choice.twins

    def _required(
        self, head: Property, properties: Sequence[Property], always: Collection[str], indefinite: bool
    ) -> int:
        required = [
            each
            for each in properties
            if each.attribute in always
            or (each is head and (indefinite or attribute_name(each.key) in always))
        ]
        # "A mug" says too little to be of use; "a red mug" is what people say.
        plain = [each for each in properties if each is not head and each.term.truth is not False]
        if indefinite and plain:
            required.append(max(plain, key=lambda each: self.speaker.preference(each.attribute)))
        return sum(1 << place for place, each in enumerate(properties) if each in required)


def _each_word_once(head: Property, properties: list[Property]) -> list[Property]:
    """Gold as colour and as metal is one word, and a "rusty key" is not also rusty."""
    seen: set[tuple[tuple[str, ...], bool]] = {((cue,), False) for cue in head.term.said}
    once = []
    for each in properties:
        said = (each.term.said, each.negated)
        if said not in seen:
            seen.add(said)
            once.append(each)
    return once
