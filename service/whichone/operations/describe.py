"""The operation `describe`: the phrases for a target, with their probabilities."""

from collections.abc import Sequence
from secrets import randbelow

from whichone.contract import work
from whichone.contract.description import Description
from whichone.contract.replies import DescribeReply
from whichone.contract.requests import DescribeRequest
from whichone.grounding.denotation import is_overspecified, singles_out
from whichone.lang.realiser import realise_parts
from whichone.meaning.masks import first_of, indices_of, mask_of, union_of
from whichone.meaning.tree import Referent
from whichone.scene.scene import IndexedScene
from whichone.serialisation.writing import phrase_form
from whichone.speaker.choice import Choice
from whichone.speaker.describer import Describer
from whichone.speaker.promise import clearest_order
from whichone.speaker.sets import Picks, choose_parts, sample_parts, top_of_parts

# Small enough to pass through JavaScript's numbers unchanged.
SEEDS = 2**53


def describe(request: DescribeRequest, scene: IndexedScene) -> DescribeReply:
    setting, targets = scene.setting, targets_of(request, scene)
    describer = Describer(scene, setting.speaker(request), setting.grammar)
    always = scene.scope.names(request.always) if request.always else ()
    parts = choose_parts(describer, targets, always, not request.allow_ambiguous)
    chosen, remaining, seed = _chosen(parts, request)
    probabilities = dict(chosen)
    spoken = {picks: _referents(parts, picks) for picks in probabilities}
    worded = {picks: _description(scene, parts, said, probabilities[picks]) for picks, said in spoken.items()}
    descriptions = [worded[picks] for picks, _ in chosen]
    if request.dialogue and targets.bit_count() == 1:
        # Imported here, so that a describe without a dialogue does not load the listener.
        from whichone.dialogue.precedent import keep_to, precedent

        settled = precedent(describer, request.dialogue, first_of(targets), always)
        if settled:
            share = setting.listener.keep_to_pact
            descriptions, remaining = keep_to(settled, descriptions, share, request.top, seed)
    warnings = scene.warnings() + setting.translation_warnings(
        [each for said in spoken.values() for each in said]
    )
    if not (
        request.allow_ambiguous or all(way.distribution.conditioned for part in parts for way in part.ways)
    ):
        warnings.append("No description of this model singles the target out, so it is given as published.")
    twins = 0
    for part in parts:
        twins |= part.twins & ~targets
    return DescribeReply(
        model=request.model,
        profile=setting.profile.name,
        language=request.language,
        exact=all(way.distribution.exact for part in parts for way in part.ways),
        descriptions=descriptions,
        remaining_probability=remaining,
        confusable_with=[scene.ids[index] for index in indices_of(twins)],
        seed=seed,
        warnings=warnings,
    )


def targets_of(request: DescribeRequest, scene: IndexedScene) -> int:
    target = request.target
    if isinstance(target, dict):
        return 1
    if isinstance(target, list):
        return mask_of(scene.index_of(each, f"/target/{number}") for number, each in enumerate(target))
    return 1 << scene.index_of(target, "/target")


def _chosen(
    parts: Sequence[Choice], request: DescribeRequest
) -> tuple[list[tuple[Picks, float]], float, int | None]:
    """The picks to list, the probability of all the others, and the seed if they were drawn."""
    if not request.samples:
        chosen, remaining = top_of_parts(parts, request.top)
        work.charge_descriptions(len(chosen))
        return chosen, remaining, None
    work.charge_descriptions(request.samples)
    seed = randbelow(SEEDS) if request.seed is None else request.seed
    chosen = sample_parts(parts, request.samples, seed)
    return chosen, max(0.0, 1 - sum(dict(chosen).values())), seed


def _referents(parts: Sequence[Choice], picks: Picks) -> list[Referent]:
    said = [part.description(pick) for part, pick in zip(parts, picks, strict=True)]
    work.charge(sum(work.wording(len(each.properties)) for each in said))
    return said


def _description(
    scene: IndexedScene, parts: Sequence[Choice], said: list[Referent], probability: float
) -> Description:
    grammar = scene.setting.grammar
    meant = [(referent, part.targets) for referent, part in zip(said, parts, strict=True)]
    is_true = all(singles_out(scene, *each) for each in meant)
    order = clearest_order(scene, said, union_of(part.targets for part in parts)) if is_true else None
    distinguishing, said = order is not None, [said[at] for at in order or range(len(said))]
    phrases = [phrase_form(referent, scene, grammar) for referent in said]
    return Description(
        **(phrases[0] if len(phrases) == 1 else {"parts": phrases}),
        text=realise_parts(said, grammar),
        probability=probability,
        distinguishing=distinguishing,
        overspecified=distinguishing and any(is_overspecified(scene, *each) for each in meant),
    )
