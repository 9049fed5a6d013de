"""Chooses what to say of a target: additions where it has twins, and the speaker model for the rest."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

from whichone.contract import work
from whichone.contract.spelling import attribute_name
from whichone.grammar.reader import Reader
from whichone.grounding.contrast import contrast_of
from whichone.lang.base import Grammar
from whichone.meaning.tree import Property, Referent
from whichone.scene.masks import first_of
from whichone.scene.scene import Scene, Stated
from whichone.speakers import Speaker
from whichone.speaking.additions import Additions
from whichone.speaking.choice import Choice


class Describer:
    def __init__(self, scene: Scene, speaker: Speaker, grammar: Grammar) -> None:
        self.scene = scene
        self.speaker = speaker
        self.grammar = grammar

    @cached_property
    def reader(self) -> Reader:
        return Reader(self.scene, self.grammar)

    @cached_property
    def additions(self) -> Additions:
        return Additions(self.scene, self.grammar, self.reader)

    def choose(
        self,
        targets: int,
        stated: Stated,
        *,
        always: Collection[str] = (),
        conditioned: bool = True,
        noun_given: bool = False,
    ) -> Choice:
        """`stated` is what holds of all the targets. With `noun_given` the noun is said whatever the model
        chooses, so the model has only the objects of that noun to rule out."""
        scene = self.scene
        head = stated[0]
        distractors = scene.everything & ~targets
        if noun_given or head.term.slot == "name":
            distractors &= scene.fit(head)[1]
        elif distractors & ~scene.fit(head)[1] and not (
            "type" in always or scene.scope.allows(attribute_name(head.key))
        ):
            head = scene.thing
        certain, twins = scene.fit(head)
        twins &= distractors
        properties = []
        # Gold as colour and as metal is one word, and a "rusty key" is not also rusty.
        seen: set[object] = set(head.term.said)
        for each in stated[1]:
            said = each.term.said[0] if len(each.term.said) == 1 and not each.negated else each
            if said not in seen:
                seen.add(said)
                properties.append(each)
                surely, perhaps = scene.fit(each)
                certain &= surely
                twins &= perhaps
        addition = None
        if twins:
            pool = (certain & (twins | targets), twins | targets)
            count = targets.bit_count()
            base = Referent(head, count=count if count > 1 else None, plural=count > 1)
            work.charge(work.separating(twins.bit_count(), scene.size))
            addition = self.additions.best(base, targets, pool)
            if (
                addition.twins
                and pool[0] != pool[1]
                and properties
                and not any(each.attribute in always for each in properties)
            ):
                # Nobody can count red mugs while one's colour is unknown, but mugs they can.
                plainer = self.choose(
                    targets, (head, []), always=always, conditioned=conditioned, noun_given=True
                )
                if not plainer.twins:
                    return plainer
            distractors &= ~twins
            if distractors:
                distractors &= ~self.additions.ruled_out(addition, targets, pool)
            twins = addition.twins
        properties, contrast = contrast_of(scene.fit, head, properties, distractors)
        model = self.speaker.work(len(properties) if distractors else 0, scene.size)
        work.charge(work.choosing(len(stated[1]), model))
        distribution = self.speaker.speak(contrast, conditioned=conditioned)
        if always or twins:
            spoken = (
                {each.said.term.said for each in addition.restrictions if isinstance(each.said, Property)}
                if addition
                else ()
            )
            codes = (
                each
                for each in scene.codes(first_of(targets))
                if each.attribute in always and each.term.said not in spoken
            )
            properties += [each for each in codes if scene.fit(each)[0] & targets == targets]
            distribution = distribution.including(self._required(head, properties, always, bool(twins)))
        return Choice(scene, self.grammar, targets, head, properties, distribution, addition, twins)

    def require_work_for(self, targets: Iterable[int]) -> None:
        """Before many objects are described one by one."""
        scene = self.scene
        stated = map(scene.read, targets)
        rivalled = (properties for head, properties in stated if scene.fit(head)[1].bit_count() > 1)
        work.require(sum(self.speaker.work(len(properties), scene.size) for properties in rivalled))

    def best(self, target: int) -> tuple[Referent, int]:
        """The likeliest description of one object with its noun, and the twins that it leaves."""
        choice = self.choose(1 << target, self.scene.read(target), noun_given=True)
        return choice.description(choice.distribution.top(1)[0][0][0]), choice.twins

    def _required(
        self, head: Property, properties: Sequence[Property], always: Collection[str], indefinite: bool
    ) -> int:
        required = {each for each in properties if each.attribute in always}
        if indefinite or attribute_name(head.key) in always:
            required.add(head)
        # "A mug" says too little to be of use; "a red mug" is what people say.
        plain = [each for each in properties if each is not head and each.term.truth is not False]
        if indefinite and plain:
            required.add(max(plain, key=lambda each: self.speaker.preference(each.attribute)))
        return sum(1 << place for place, each in enumerate(properties) if each in required)
