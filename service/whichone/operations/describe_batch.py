from typing import Any

from whichone.contract import limits
from whichone.contract.budget import Budget
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import BatchReply, DescribeReply, Failure
from whichone.contract.requests import BatchRequest, DescribeRequest
from whichone.contract.validation import validate
from whichone.operations.describe import describe


def describe_batch(request: BatchRequest, budget: Budget) -> BatchReply:
    # Known beforehand, so refused before any work is done.
    asked = (each.get("samples") for each in request.requests if isinstance(each, dict))
    Budget().spend_descriptions(
        sum(count for count in asked if type(count) is int and 0 < count <= limits.SAMPLES)
    )
    return BatchReply(results=[_result(each, budget) for each in request.requests])


def _result(request: Any, budget: Budget) -> DescribeReply | Failure:
    try:
        return describe(validate(DescribeRequest, request), budget)
    except WhichOneError as error:
        if error.code == "too_much_work":
            raise
        budget.spend(500)
        return Failure(error=error.problem)
