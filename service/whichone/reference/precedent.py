"""The words that a pair has settled on for a target, for as long as they still work."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from random import Random

from whichone.contract.dialogue import Dialogue
from whichone.grammar.realiser import realise
from whichone.reference.describer import Describer
from whichone.reference.forms import Form, phrase_form
from whichone.reference.identification import Identification
from whichone.reference.memory import Memory
from whichone.reference.setting import Setting
from whichone.scene.denotation import denote, is_overspecified, singles_out
from whichone.scene.description import Description, Property, Relation
from whichone.scene.masks import first_of
from whichone.scene.scene import Scene

# A name gives way once another has been used more in this many mentions; a tie goes to the later.
MENTIONS_CONSIDERED = 5


def precedent(
    describer: Describer, setting: Setting, dialogue: Dialogue, target: int, always: Collection[str]
) -> Form | None:
    """In the JSON form of a description, without its probability."""
    scene = describer.scene
    memory = Memory(scene, dialogue, setting.pact)
    recent = [text for index, text in reversed(memory.mentions) if index == target][:MENTIONS_CONSIDERED]
    for text, _ in Counter(recent).most_common():
        reading = describer.reader.read(text)
        said = reading.parts[0] if reading.parts else Description(None)
        if not reading.unknown and denote(scene, said)[1] and scene.terms:
            own = _in_own_properties(scene, said, target) if len(reading.parts) == 1 else None
            if (
                own is None
                or said.plural
                or any(step.origin is not None for step in said.selector)
                or not singles_out(scene, said, 1 << target)
            ):
                continue
            stated = [each for each in scene.read(target)[1] if each.attribute in always]
            if not set(stated) <= set(own.properties) or ("type" in always and not said.head):
                continue
            said.definite, said.implied = True, scene.read(target)[0].term.word
            form = phrase_form(own, scene, describer.grammar)
            spoken = realise(said, describer.grammar)
            if describer.additions.reads_back(said):
                return form | {
                    "text": spoken,
                    "distinguishing": True,
                    "overspecified": is_overspecified(scene, said, 1 << target),
                }
        elif set(always) <= ({"type"} if said.head else set()):
            name = text[reading.start :].strip().rstrip(".!?") if scene.terms else text
            identification = Identification(describer, setting.listener, memory)
            if identification.weigh(said, reading, name, scene.everything).referents == [target]:
                return {"text": name, "attributes": {}, "distinguishing": True, "overspecified": False}
    return None


def keep_to(
    settled: Form, forms: list[Form], share: float, top: int, seed: int | None
) -> tuple[list[Form], float]:
    """Gives the settled words their share of the probability, and of the draws if there is a seed."""
    mixed = {form["text"]: form | {"probability": (1 - share) * form["probability"]} for form in forms}
    text = settled["text"]
    mixed[text] = settled | {"probability": share + (mixed[text]["probability"] if text in mixed else 0)}
    if seed is None:
        forms = sorted(
            (form for form in mixed.values() if form["probability"]), key=lambda form: -form["probability"]
        )[:top]
    else:
        draw = Random(f"pact {seed}").random
        forms = [mixed[text if draw() < share else form["text"]] for form in forms]
    listed = sum({form["text"]: form["probability"] for form in forms}.values())
    return forms, 0.0 if listed > 1 - 1e-12 else 1 - listed


def _in_own_properties(scene: Scene, said: Description, target: int) -> Description | None:
    """The same in the caller's keys and values. None if it says something that may not be said."""
    head, properties = scene.read(target)
    own: dict[Property, None] = {}
    for each in said.properties:
        sources = (head, *properties, *scene.codes(target))
        source = next((one for one in sources if _gives(one, each)), None)
        if source is None:
            return None
        own[source] = None
    own.pop(head, None)
    relations = [_with_own_landmark(scene, relation) for relation in said.relations]
    if not all(relations):
        return None
    return replace(
        said,
        head=head if said.head else None,
        properties=tuple(own),
        relations=tuple(filter(None, relations)),
    )


def _with_own_landmark(scene: Scene, said: Relation) -> Relation | None:
    """None for a landmark that the JSON form cannot hold: one with a selector, a denial or a relation."""
    landmark, fitting = said.landmark, denote(scene, said.landmark)[0]
    if (
        not fitting
        or landmark.selector
        or landmark.relations
        or any(each.negated for each in landmark.properties)
    ):
        return None
    own = _in_own_properties(scene, landmark, first_of(fitting))
    index = first_of(fitting) if fitting.bit_count() == 1 else None
    return replace(said, landmark=own, index=index) if own else None


def _gives(own: Property, said: Property) -> bool:
    if own.negated or said.negated:
        return own.negated == said.negated and own.possible == said.possible
    return own.term.heard.issuperset(said.term.said)
