"""The words that a pair has settled on for a target, for as long as they still work."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from random import Random

from whichone.contract.description import Description
from whichone.contract.dialogue import Dialogue
from whichone.dialogue.memory import Memory
from whichone.dialogue.resolver import Resolver
from whichone.grounding.denotation import denote, is_overspecified, singles_out
from whichone.lang.realiser import realise
from whichone.listener.readings import literal_fit, option_for
from whichone.meaning.masks import first_of
from whichone.meaning.tree import Property, Referent, Relation
from whichone.scene.scene import IndexedScene
from whichone.scene.setting import Setting
from whichone.serialisation.writing import Form, phrase_form
from whichone.speaker.describer import Describer

# A name gives way once another has been used more in this many mentions; a tie goes to the later.
MENTIONS_CONSIDERED = 5


def precedent(
    describer: Describer, setting: Setting, dialogue: Dialogue, target: int, always: Collection[str]
) -> Form | None:
    """In the JSON form of a description, without its probability."""
    scene = describer.scene
    memory = Memory(scene, dialogue)
    listener = Resolver(scene, memory)
    recent = [text for index, text in reversed(memory.mentions) if index == target][:MENTIONS_CONSIDERED]
    for text, _ in Counter(recent).most_common():
        heard = listener.hear(text)
        by_pact = listener.by_pact(heard)
        if by_pact:
            resolves = by_pact.referents == [target]
            form = _as_nickname(scene, Referent(), text, target, always) if resolves else None
        elif len(heard.phrases) != 1 or heard.utterance.unplaced:
            form = None
        elif (
            option := option_for(scene, heard.phrases[0][0].settled.said)
        ).settled.is_literal and option.fit.possible:
            form = _as_description(describer, option.settled.referent, target, always)
        else:
            said = option.settled.said
            resolves = listener.identify(heard.phrases[0], heard.utterance).referents == [target]
            form = (
                _as_nickname(scene, said, said.text, target, always)
                if resolves and not said.pronoun
                else None
            )
        if form:
            return form
    return None


def _as_description(
    describer: Describer, said: Referent, target: int, always: Collection[str]
) -> Form | None:
    """Words that the scene's attributes account for."""
    scene = describer.scene
    own = _in_own_properties(scene, said, target)
    from_an_object = any(step.origin is not None for step in said.selector)
    if (
        own is None
        or said.exceptions
        or said.antecedents is not None
        or said.plural
        or from_an_object
        or not singles_out(scene, said, 1 << target)
    ):
        return None
    head, properties = scene.read(target)
    required = {each for each in properties if each.attribute in always}
    if not required <= set(own.properties) or ("type" in always and not said.head):
        return None
    said = replace(said, definite=True, implied=head.term.word)
    if literal_fit(scene, realise(said, describer.grammar)) != (1 << target, 1 << target):
        return None
    return phrase_form(own, scene, describer.grammar) | {
        "text": realise(said, describer.grammar),
        "distinguishing": True,
        "overspecified": is_overspecified(scene, said, 1 << target),
    }


def _as_nickname(
    scene: IndexedScene, said: Referent, name: str, target: int, always: Collection[str]
) -> Form | None:
    """Any noun can be a name, but "the blue cap" for a turquoise one is a mistake that the pair shares."""
    true = tuple(each for each in said.properties if scene.fit(each).possible >> target & 1)
    forbidden = scene.terms and _in_own_properties(scene, Referent(None, true), target) is None
    if forbidden or not set(always) <= ({"type"} if said.head else set()):
        return None
    fits = not scene.terms or bool(denote(scene, Referent(properties=said.properties)).possible >> target & 1)
    return {"text": name, "attributes": {}, "distinguishing": fits, "overspecified": False}


def keep_to(
    settled: Form, forms: list[Description], share: float, top: int, seed: int | None
) -> tuple[list[Description], float]:
    """Gives the settled words their share of the probability, and of the draws if there is a seed."""
    mixed = {
        form.text: form.model_copy(update={"probability": (1 - share) * form.probability}) for form in forms
    }
    text = settled["text"]
    mixed[text] = Description(
        **settled, probability=share + (mixed[text].probability if text in mixed else 0)
    )
    if seed is None:
        forms = sorted(
            (form for form in mixed.values() if form.probability), key=lambda form: -form.probability
        )[:top]
    else:
        draw = Random(f"pact {seed}").random
        forms = [mixed[text if draw() < share else form.text] for form in forms]
    listed = sum({form.text: form.probability for form in forms}.values())
    return forms, 0.0 if listed > 1 - 1e-12 else 1 - listed


def _in_own_properties(scene: IndexedScene, said: Referent, target: int) -> Referent | None:
    """The same in the caller's keys and values. None if it says something that may not be said."""
    head, properties = scene.read(target)
    own: dict[Property, None] = {}
    for each in said.properties:
        sources = (head, *properties, *scene.codes(target))
        source = next((one for one in sources if _gives(scene, one, each)), None)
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


def _with_own_landmark(scene: IndexedScene, said: Relation) -> Relation | None:
    """None for a landmark that the JSON form cannot hold: one with a selector, a denial or a relation."""
    landmark, fitting = said.landmarks[0], denote(scene, said.landmarks[0]).certain
    if (
        not fitting
        or landmark.selector
        or landmark.relations
        or landmark.exceptions
        or any(each.negated for each in landmark.properties)
    ):
        return None
    own = _in_own_properties(scene, landmark, first_of(fitting))
    objects = (first_of(fitting),) if fitting.bit_count() == 1 else ()
    return replace(said, landmarks=(own,), objects=objects) if own else None


def _gives(scene: IndexedScene, own: Property, said: Property) -> bool:
    if own.negated or said.negated:
        return own.negated == said.negated and scene.fit(own).possible == scene.fit(said).possible
    return own.term.heard.issuperset(said.term.said)
