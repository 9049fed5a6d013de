"""How often the listener finds what people meant."""

from collections.abc import Iterator, Sequence

from whichone.contract.fitting import Understanding
from whichone.contract.replies import ResolveReply
from whichone.contract.tabular import TableRow, joined
from whichone.fitting.listener.utterances import Example
from whichone.fitting.progress import Progress, unreported
from whichone.operations.resolve import resolve


def understanding(
    examples: Sequence[Example], profile: str, progress: Progress = unreported
) -> Understanding:
    rows = list(_predictions(examples, progress))
    first, right, wrong = (
        sum(bool(row[name]) for row in rows) / len(rows) for name in ("first", "right", "wrong")
    )
    return Understanding(
        profile=profile, trials=len(rows), first=first, right=right, wrong=wrong, predictions=rows
    )


def _predictions(examples: Sequence[Example], progress: Progress) -> Iterator[TableRow]:
    for number, example in enumerate(examples):
        progress("Resolving the utterances", number, len(examples))
        yield prediction(example, resolve(example.request, example.scene))


def prediction(example: Example, reply: ResolveReply) -> TableRow:
    meant = [example.scene.ids[index] for index in example.referents]
    found = reply.referents or [each.id for each in reply.candidates[: len(meant)]]
    is_first, is_resolved = set(found) == set(meant), reply.outcome == "resolved"
    asked = {each.id for each in reply.question.options} if reply.question else set()
    is_rightly_asked = example.may_ask and asked == set(meant)
    return {
        "text": example.request.text,
        "meant": joined(map(str, meant)),
        "found": joined(map(str, found)),
        "outcome": reply.outcome,
        "probability": reply.candidates[0].probability if reply.candidates else None,
        "first": is_first or is_rightly_asked,
        "right": (is_first and is_resolved) or is_rightly_asked,
        "wrong": is_resolved and not is_first,
    }
