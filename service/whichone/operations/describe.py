from collections.abc import Sequence
from secrets import randbelow

from whichone.contract.base import Document
from whichone.contract.budget import Budget
from whichone.contract.requests import DescribeRequest
from whichone.forms.writing import Form, phrase_form
from whichone.grounding.denotation import is_overspecified, singles_out
from whichone.lang.realiser import realise_parts
from whichone.meaning.tree import Referent
from whichone.scene.masks import first_of, indices_of, mask_of
from whichone.scene.scene import Scene
from whichone.scene.setting import Setting, in_target_and_distractors
from whichone.speaking.choice import Choice
from whichone.speaking.describer import Describer
from whichone.speaking.sets import Subsets, choose_parts, sample_parts, top_of_parts

# Small enough to pass through JavaScript's numbers unchanged.
SEEDS = 2**53


def describe(request: DescribeRequest, budget: Budget) -> Document:
    return Job(request, budget).reply()


class Job:
    """A request whose scene has been read."""

    def __init__(self, request: DescribeRequest, budget: Budget) -> None:
        self._request = request
        self._setting = setting = Setting(request, budget)
        scene, self._targets = _scene_and_targets(request, setting)
        self._describer = Describer(scene, setting.speaker(request), setting.grammar)

    def least_work(self) -> float:
        scene = self._describer.scene
        properties = len(scene.read(first_of(self._targets))[1]) if scene.size > 1 else 0
        return self._describer.speaker.work(properties, scene.size)

    def reply(self) -> Document:
        request, setting, describer, targets = self._request, self._setting, self._describer, self._targets
        scene, budget = describer.scene, setting.budget
        always = scene.scope.names(request.always) if request.always else ()
        parts = choose_parts(describer, targets, always, not request.allow_ambiguous)
        seed = None
        if request.samples:
            seed = randbelow(SEEDS) if request.seed is None else request.seed
            budget.spend_descriptions(request.samples)
            chosen = sample_parts(parts, request.samples, seed)
            remaining = max(0.0, 1 - sum(dict(chosen).values()))
        else:
            chosen, remaining = top_of_parts(parts, request.top)
            budget.spend_descriptions(len(chosen))
        forms: dict[Subsets, Form] = {}
        spoken: list[Referent] = []
        listed = []
        for subsets, probability in chosen:
            if subsets not in forms:
                forms[subsets] = _form(parts, subsets, probability, spoken)
            listed.append(forms[subsets])
        if request.dialogue and targets.bit_count() == 1:
            from whichone.reference.precedent import keep_to, precedent  # The whole listener comes with it.

            if settled := precedent(describer, setting, request.dialogue, first_of(targets), always):
                listed, remaining = keep_to(settled, listed, setting.listener.keep_to_pact, request.top, seed)
        twins, exact, conditioned = 0, True, True
        for part in parts:
            twins |= part.twins & ~targets
            exact &= part.distribution.exact
            conditioned &= part.distribution.conditioned
        warnings = scene.warnings() + setting.translation_warnings(spoken)
        if not (request.allow_ambiguous or conditioned):
            warnings.append(
                "No description of this model singles the target out, so it is given as published."
            )
        reply: Document = {
            "model": request.model,
            "profile": setting.profile.name,
            "language": request.language,
            "exact": exact,
            "descriptions": listed,
            "remaining_probability": remaining,
            "confusable_with": [scene.ids[index] for index in indices_of(twins)] if twins else [],
        }
        if seed is not None:
            reply["seed"] = seed
        reply["warnings"] = warnings
        return reply


def _scene_and_targets(request: DescribeRequest, setting: Setting) -> tuple[Scene, int]:
    target = request.target
    if isinstance(target, dict):
        return setting.scene([target, *(request.distractors or ())], in_target_and_distractors), 1
    scene = setting.scene(request.objects or ())
    if isinstance(target, list):
        return scene, mask_of(
            [scene.index_of(each, f"/target/{number}") for number, each in enumerate(target)]
        )
    return scene, 1 << scene.index_of(target, "/target")


def _form(parts: Sequence[Choice], subsets: Subsets, probability: float, spoken: list[Referent]) -> Form:
    """Adds the descriptions behind it to `spoken`."""
    scene, grammar = parts[0].scene, parts[0].grammar
    distinguishing, overspecified = True, False
    descriptions, phrases = [], []
    for number, part in enumerate(parts):
        description, targets = part.description(subsets[number]), part.targets
        size = len(description.properties) + 1
        scene.budget.spend(30 + size * (5 + size * (0.1 + scene.size / 20_000)))
        distinguishing = distinguishing and singles_out(scene, description, targets)
        overspecified = distinguishing and (overspecified or is_overspecified(scene, description, targets))
        descriptions.append(description)
        phrases.append(phrase_form(description, scene, grammar))
    spoken += descriptions
    form: Form = phrases[0] if len(phrases) == 1 else {"attributes": {}, "parts": phrases}
    form["text"] = realise_parts(descriptions, grammar)
    form["probability"] = probability
    form["distinguishing"] = distinguishing
    form["overspecified"] = overspecified
    return form
