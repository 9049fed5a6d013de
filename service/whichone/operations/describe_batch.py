from collections.abc import Callable
from typing import Any, TypeVar

from whichone.contract import limits
from whichone.contract.budget import Budget
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import BatchReply, Failure
from whichone.contract.requests import BatchRequest, DescribeRequest
from whichone.contract.validation import validate
from whichone.operations.describe import Job

Result = TypeVar("Result")


def describe_batch(request: BatchRequest, budget: Budget) -> BatchReply:
    """Every scene is read before any model runs, so that too much work is refused early."""
    asked = (each.get("samples") for each in request.requests if isinstance(each, dict))
    Budget().spend_descriptions(
        sum(count for count in asked if type(count) is int and 0 < count <= limits.SAMPLES)
    )
    jobs = [
        _attempt(lambda fields: Job(validate(DescribeRequest, fields), budget), each, budget)
        for each in request.requests
    ]
    budget.require(sum(job.least_work() for job in jobs if isinstance(job, Job)))
    return BatchReply(
        results=[_attempt(Job.reply, job, budget) if isinstance(job, Job) else job for job in jobs]
    )


def _attempt(step: Callable[[Any], Result], given: Any, budget: Budget) -> Result | Failure:
    try:
        return step(given)
    except WhichOneError as error:
        if error.code == "too_much_work":
            raise
        budget.spend(500)
        return Failure(error=error.problem)
