"""The words that a pair has settled on for a target, for as long as they still work."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from random import Random

from whichone.contract.description import Description
from whichone.contract.dialogue import Dialogue
from whichone.dialogue.resolver import Resolver
from whichone.dialogue.unread import AS_A_NAME
from whichone.grounding.denotation import denote, is_overspecified, singles_out
from whichone.lang.realiser import realise
from whichone.listener.heard import option_for
from whichone.listener.readings import literal_fit
from whichone.meaning.masks import first_of
from whichone.meaning.tree import Property, Referent, Relation
from whichone.scene.scene import IndexedScene
from whichone.serialisation.writing import Form, phrase_form
from whichone.speaker.describer import Describer

# A name gives way once another has been used more in this many mentions; a tie goes to the later.
MENTIONS_CONSIDERED = 5


def precedent(describer: Describer, dialogue: Dialogue, target: int, always: Collection[str]) -> Form | None:
    """The pair's commonest recent name for the target that still resolves to it, as a description's JSON."""
    resolver = Resolver.of(describer, dialogue)
    recent = [text for index, text in reversed(resolver.memory.mentions) if index == target]
    names = Counter(recent[:MENTIONS_CONSIDERED]).most_common()
    return next(filter(None, (_form(resolver, text, target, always) for text, _ in names)), None)


def _form(resolver: Resolver, text: str, target: int, always: Collection[str]) -> Form | None:
    """One mention as a description, if it still works."""
    scene, heard = resolver.scene, resolver.hear(resolver.agenda(text).clauses[0])
    if len(heard.phrases) != 1 or heard.utterance.unplaced:
        return None
    said = heard.phrases[0][0].settled.said
    option = option_for(scene, said)
    if heard.utterance.choices != AS_A_NAME and option.settled.is_literal and option.fit.possible:
        return _as_description(resolver.twins.describer, option.settled.referent, target, always)
    belief = resolver.identify(heard.phrases[0], heard.utterance)
    resolves = belief.referents == [target] and not said.pronoun
    return _as_nickname(scene, said, target, always) if resolves else None


def _as_description(
    describer: Describer, said: Referent, target: int, always: Collection[str]
) -> Form | None:
    """The form of words that the scene's attributes account for, if they single the target out."""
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


def _as_nickname(scene: IndexedScene, said: Referent, target: int, always: Collection[str]) -> Form | None:
    """The form of a name that only the pair understands. Any noun can be a name, but "the blue cap" for a
    turquoise one is a shared mistake, and so is not distinguishing."""
    true = tuple(each for each in said.properties if scene.fit(each).possible >> target & 1)
    forbidden = _in_own_properties(scene, Referent(None, true), target) is None
    if forbidden or not set(always) <= ({"type"} if said.head else set()):
        return None
    fits = bool(denote(scene, Referent(properties=said.properties)).possible >> target & 1)
    return {"text": said.text, "attributes": {}, "distinguishing": fits, "overspecified": False}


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
    """A phrase in the caller's keys and values. None if it says something that may not be said."""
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
    """A relation in the caller's keys and values. None for a landmark that the JSON form cannot hold."""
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
