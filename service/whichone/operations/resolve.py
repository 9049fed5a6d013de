from whichone.contract.dialogue import Candidate
from whichone.contract.replies import Option, Question, ResolveReply
from whichone.contract.requests import ResolveRequest
from whichone.lang import grammar_of
from whichone.reference.mismatches import mismatches
from whichone.reference.questions import MOST_CANDIDATES
from whichone.reference.turn import Turn
from whichone.scene.scene import Scene


def resolve(request: ResolveRequest, scene: Scene) -> ResolveReply:
    turn = Turn(request, scene)
    belief, ids = turn.belief, turn.scene.ids
    best = [
        index
        for index in (-belief.probabilities).argsort(kind="stable")[:MOST_CANDIDATES].tolist()
        if belief.probabilities[index]
    ]
    asked = turn.question()
    question = None
    if asked:
        contenders = sorted(
            turn.contenders, key=lambda each: asked.kind == "confirm" and each.index not in asked.about
        )
        options = [Option(id=ids[each.index], text=each.text) for each in contenders]
        question = Question(text=asked.text, kind=asked.kind, options=options)
    grammar = grammar_of(request.language)
    return ResolveReply(
        outcome=belief.outcome,
        referents=[ids[index] for index in turn.referents],
        candidates=[Candidate(id=ids[index], probability=belief.probabilities.item(index)) for index in best],
        mismatches=[
            each
            for phrase, index in turn.leaders()
            for each in mismatches(turn.scene, phrase, index, grammar)
        ],
        unknown_words=belief.unknown,
        question=question,
        dialogue=turn.next_dialogue(asked),
        warnings=turn.warnings,
    )
