from whichone.contract.budget import Budget
from whichone.contract.replies import ClarifyReply, ScoredQuestion
from whichone.contract.requests import ClarifyRequest
from whichone.reference.turn import Turn


def clarify(request: ClarifyRequest, budget: Budget) -> ClarifyReply:
    turn = Turn(request, budget)
    turn.doubts()
    questions = [
        ScoredQuestion(
            text=each.text,
            kind=each.kind,
            expected_entropy=each.score.entropy,
            expected_error=each.score.error,
            question_cost=each.score.question_cost,
            answer_cost=each.score.answer_cost,
        )
        for each in turn.questions()
    ]
    return ClarifyReply(questions=questions, warnings=turn.warnings)
