"""The operation `resolve`: which objects a person's words mean, and what is to be done with them."""

from collections.abc import Sequence

from whichone.contract.dialogue import Candidate
from whichone.contract.replies import Option, Question, ResolveReply, Role, RoleReply, Step
from whichone.contract.requests import ResolveRequest
from whichone.dialogue import reports
from whichone.dialogue.agenda import PhraseBelief, StepBelief, is_complete, phrases_of
from whichone.dialogue.contenders import MOST_CANDIDATES
from whichone.dialogue.turn import Turn, take_turn
from whichone.listener.belief import Belief
from whichone.scene.scene import IndexedScene


def resolve(request: ResolveRequest, scene: IndexedScene) -> ResolveReply:
    turn = take_turn(scene, request)
    steps, phrases = [_step(scene, each) for each in turn.steps], list(phrases_of(turn.steps))
    first = next(iter(steps[0].roles.values()), None)
    leading = [each.bound for each in turn.steps[0].phrases if each.role == turn.steps[0].phrases[0].role]
    return ResolveReply(
        **vars(steps[0]),
        outcome=first.outcome if first else "no_referent",
        referents=first.referents if first else [],
        candidates=first.candidates if first else [],
        steps=steps,
        complete=is_complete(turn.steps),
        cancelled=turn.heard[0].utterance.cancelled,
        understood=reports.understood(scene, leading),
        mismatches=[
            found for each in phrases for found in reports.mismatches(scene, each.bound, each.belief)
        ],
        unverified=[words for each in phrases for words in reports.unverified(scene, each.bound)],
        unknown_words=reports.unknown_words(turn.heard),
        words=reports.words(turn.heard),
        question=_question(scene, turn),
        dialogue=turn.dialogue,
        warnings=turn.warnings,
    )


def _step(scene: IndexedScene, step: StepBelief) -> Step:
    utterance = step.heard.utterance
    by_role: dict[Role, list[PhraseBelief]] = {}
    for each in step.phrases:
        by_role.setdefault(each.role, []).append(each)
    return Step(
        act=utterance.act,
        verb=utterance.verb or None,
        roles={
            role: _role(scene, phrases, utterance.relations.get(role)) for role, phrases in by_role.items()
        },
        condition=step.condition or None,
        rest=utterance.rest or None,
    )


def _role(scene: IndexedScene, phrases: Sequence[PhraseBelief], relation: str | None) -> RoleReply:
    """A list is resolved once each of its phrases is. Until then it stands for the first that is not."""
    belief = next((each.belief for each in phrases if not each.is_resolved), phrases[0].belief)
    if belief.outcome == "resolved" and len(phrases) > 1:
        referents = dict.fromkeys(index for each in phrases for index in each.belief.referents)
        belief = Belief.settled_on(list(referents), scene.size)
    possible = belief.probabilities.nonzero()[0]
    best = possible[(-belief.probabilities[possible]).argsort(kind="stable")[:MOST_CANDIDATES]].tolist()
    quantities = {each.belief.referents[0]: each.belief.quantity for each in phrases if each.belief.quantity}
    return RoleReply(
        text=", ".join(each.said.text for each in phrases),
        relation=relation or None,
        outcome=belief.outcome,
        referents=[scene.ids[index] for index in belief.referents],
        candidates=[
            Candidate(id=scene.ids[index], probability=min(belief.probabilities.item(index), 1))
            for index in best
        ],
        quantity=belief.quantity,
        quantities=[quantities.get(index) for index in belief.referents]
        if quantities and phrases[1:]
        else None,
    )


def _question(scene: IndexedScene, turn: Turn) -> Question | None:
    """The best question, with the object that it asks about as its first option."""
    if not turn.questions:
        return None
    asked = turn.questions[0]
    contenders = sorted(
        turn.contenders, key=lambda each: asked.kind == "confirm" and not asked.about >> each.index & 1
    )
    options = [Option(id=scene.ids[each.index], text=each.text) for each in contenders]
    return Question(text=asked.text, kind=asked.kind, options=options)
