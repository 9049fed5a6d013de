from collections.abc import Callable
from typing import Any, TypeVar

from whichone.contract import limits
from whichone.contract.base import Document
from whichone.contract.budget import Budget
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import Failure
from whichone.contract.requests import BatchRequest, DescribeRequest
from whichone.contract.validation import validate
from whichone.operations.describe import Job

Result = TypeVar("Result")
# Units of work. A lighter request is answered as it is read, so that its scene need not be kept.
HEAVY = 300


def describe_batch(request: BatchRequest, budget: Budget) -> Document:
    """Heavy requests wait until all have been read, so that too much work is refused before it is done."""
    asked = (each.get("samples") for each in request.requests if isinstance(each, dict))
    Budget().spend_descriptions(
        sum(count for count in asked if type(count) is int and 0 < count <= limits.SAMPLES)
    )

    def begin(fields: Any) -> Document | Job:
        job = Job(validate(DescribeRequest, fields), budget)
        return job if job.least_work() > HEAVY else job.reply()

    begun = [_attempt(begin, each, budget) for each in request.requests]
    budget.require(sum(job.least_work() for job in begun if isinstance(job, Job)))
    return {
        "results": [_attempt(Job.reply, each, budget) if isinstance(each, Job) else each for each in begun]
    }


def _attempt(step: Callable[[Any], Result], given: Any, budget: Budget) -> Result | Failure:
    try:
        return step(given)
    except WhichOneError as error:
        if error.code == "too_much_work":
            raise
        budget.spend(500)
        return Failure(error=error.problem)
