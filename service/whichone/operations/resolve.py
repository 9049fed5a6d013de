from collections.abc import Sequence

from whichone.contract.description import GivenDescription
from whichone.contract.dialogue import Candidate
from whichone.contract.replies import Option, Question, ResolveReply, Role, RoleReply, Step, Word
from whichone.contract.requests import ResolveRequest
from whichone.dialogue.questions import MOST_CANDIDATES
from whichone.dialogue.reports import mismatches, understood, unknown_words, unverified
from whichone.dialogue.turn import Turn, take_turn
from whichone.listener.belief import Belief
from whichone.parsing.roles import public_role
from whichone.scene.scene import IndexedScene


def resolve(request: ResolveRequest, scene: IndexedScene) -> ResolveReply:
    turn = take_turn(scene, request)
    about, said = turn.about, turn.heard.utterance
    places: dict[Role, list[int]] = {}
    for place, (role, _) in enumerate(about.utterance.phrases[: len(turn.beliefs)]):
        places.setdefault(role, []).append(place)
    roles = {role: _role(scene, turn, found) for role, found in places.items()}
    first = next(iter(roles.values()), None) or _role(scene, turn, [0])
    leaders = [
        (options[0].settled, belief.referents[0] if belief.referents else int(belief.probabilities.argmax()))
        for options, belief in zip(about.phrases, turn.beliefs, strict=False)
        if belief.outcome in ("resolved", "uncertain")
    ]
    forms = understood(scene, [about.phrases[place][0].settled for place in next(iter(places.values()), [])])
    step = Step(
        act=about.utterance.act,
        verb=about.utterance.verb or None,
        roles=roles,
        condition=about.utterance.condition or None,
        rest=about.utterance.rest or None,
    )
    return ResolveReply(
        **dict(step),
        steps=[step],
        outcome=first.outcome,
        referents=first.referents,
        candidates=first.candidates,
        complete=all(belief.outcome == "resolved" for belief in turn.beliefs) and not step.condition,
        cancelled=said.cancelled,
        understood=GivenDescription(**forms) if forms else None,
        mismatches=[each for settled, index in leaders for each in mismatches(scene, settled, index)],
        unverified=[words for options in about.phrases for words in unverified(scene, options[0].settled)],
        unknown_words=unknown_words(turn.heard) if turn.heard is about or about.phrases else [],
        words=[
            Word(
                text=turn.heard.text[start:end],
                start=start,
                end=end,
                role=public_role(role),
                meaning=meaning or None,
            )
            for start, end, role, meaning in said.glosses
        ],
        question=_question(scene, turn),
        dialogue=turn.dialogue,
        warnings=turn.warnings,
    )


def _role(scene: IndexedScene, turn: Turn, places: Sequence[int]) -> RoleReply:
    """A list is resolved once each of its phrases is. Until then it stands for the first that is not."""
    beliefs = [turn.beliefs[place] for place in places]
    belief = next((each for each in beliefs if each.outcome != "resolved"), beliefs[0])
    if belief.outcome == "resolved" and len(beliefs) > 1:
        referents = dict.fromkeys(index for each in beliefs for index in each.referents)
        belief = Belief.settled_on(list(referents), scene.size)
    best = (-belief.probabilities).argsort(kind="stable")[:MOST_CANDIDATES].tolist()
    phrases = turn.about.utterance.phrases
    return RoleReply(
        text=", ".join(phrases[place].referent.text for place in places if phrases),
        relation=turn.about.utterance.relations.get(phrases[places[0]].role) if phrases else None,
        outcome=belief.outcome,
        referents=[scene.ids[index] for index in belief.referents],
        candidates=[
            Candidate(id=scene.ids[index], probability=min(probability, 1))
            for index in best
            if (probability := belief.probabilities.item(index))
        ],
        quantity=belief.quantity,
    )


def _question(scene: IndexedScene, turn: Turn) -> Question | None:
    if not turn.questions:
        return None
    asked = turn.questions[0]
    contenders = sorted(
        turn.contenders, key=lambda each: asked.kind == "confirm" and each.index not in asked.about
    )
    options = [Option(id=scene.ids[each.index], text=each.text) for each in contenders]
    return Question(text=asked.text, kind=asked.kind, options=options)
