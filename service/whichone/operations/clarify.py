"""The operation `clarify`: every worthwhile question about what a text leaves open."""

from whichone.contract.replies import ClarifyReply, ScoredQuestion
from whichone.contract.requests import ClarifyRequest
from whichone.dialogue.turn import take_turn
from whichone.scene.scene import IndexedScene


def clarify(request: ClarifyRequest, scene: IndexedScene) -> ClarifyReply:
    turn = take_turn(scene, request, every_question=True)
    questions = [
        ScoredQuestion(
            text=each.text,
            kind=each.kind,
            expected_entropy=each.score.entropy,
            expected_error=each.score.error,
            question_cost=each.score.question_cost,
            answer_cost=each.score.answer_cost,
        )
        for each in turn.questions
    ]
    return ClarifyReply(questions=questions, warnings=turn.warnings)
