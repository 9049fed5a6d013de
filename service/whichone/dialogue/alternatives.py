"""What a request says, in whichever form it has: a text, a recogniser's alternatives or a description."""

from dataclasses import replace
from math import exp

from whichone.contract import limits
from whichone.contract.requests import ResolveRequest
from whichone.dialogue.resolver import Resolver
from whichone.lang.realiser import realise_parts
from whichone.listener.readings import Heard
from whichone.meaning.tree import Referent
from whichone.meaning.utterance import RolePhrase, Utterance
from whichone.scene.scene import IndexedScene
from whichone.serialisation.reading import FormReader

# Alternatives that point elsewhere may hold this share of the weight before it takes a question.
CONTESTED = 0.25


def heard_in(
    scene: IndexedScene, request: ResolveRequest, listener: Resolver
) -> tuple[Heard, bool, list[str]]:
    """With whether alternatives contest it, and any warnings."""
    if request.description is not None:
        forms = FormReader(scene.setting, scene)
        parts = forms.parts(request.description, ("description",))
        text = realise_parts(parts, scene.setting.grammar)[: limits.TEXT_LENGTH]
        return _given(text, parts, listener, tuple(forms.left_out)), False, forms.warnings
    if request.texts:
        return *_likeliest(request, listener), []
    heard = listener.hear(request.text or "")
    if request.pointing and not (heard.phrases or heard.utterance.answer or heard.utterance.cancelled):
        pointed = _given(heard.text, [Referent(pronoun="that")], listener, heard.utterance.unplaced)
        heard = Heard(
            heard.text, replace(heard.utterance, phrases=pointed.utterance.phrases), pointed.phrases
        )
    return heard, False, []


def _given(text: str, parts: list[Referent], listener: Resolver, unplaced: tuple[str, ...]) -> Heard:
    utterance = Utterance(tuple(RolePhrase("object", each) for each in parts), unplaced=unplaced)
    return Heard(text, utterance, [[listener.option(each)] for each in parts])


def _likeliest(request: ResolveRequest, listener: Resolver) -> tuple[Heard, bool]:
    """The recogniser's score, times how well the words fit the scene."""
    weighed = []
    for place, alternative in enumerate(request.texts or (), 1):
        heard = listener.hear(alternative.text)
        weight = (1 / place if alternative.score is None else alternative.score) * exp(-heard.cost)
        meant: object = heard.utterance.answer
        if heard.phrases and len(request.texts or ()) > 1:
            belief = listener.identify(heard.phrases[0], heard.utterance)
            meant = belief.referents or belief.best_first(belief.contenders)[:1]
            weight *= max(float(belief.probabilities.sum()), 0.01) if not heard.utterance.forbids else 1
        weighed.append((weight, heard, meant))
    _, best, meant = max(weighed, key=lambda each: each[0])
    against = sum(weight for weight, _, other in weighed if other and other != meant)
    return best, against > CONTESTED * sum(weight for weight, *_ in weighed)
