"""Replies for people to read. Warnings go to standard error."""

import io
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import singledispatch

import click
from rich.console import Console, RenderableType
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from whichone.cli import printable
from whichone.contract import replies
from whichone.contract.base import Model
from whichone.contract.description import Description
from whichone.contract.inspection import InspectReply
from whichone.contract.vocabulary import Vocabulary

BAR_WIDTH = 20
PIPE_WIDTH = 10_000


def show(reply: Model) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    _print(reply, Console(width=None if sys.stdout.isatty() else PIPE_WIDTH))


def _print(reply: Model, console: Console) -> None:
    _write(reply, console)
    for warning in getattr(reply, "warnings", ()):
        click.echo(f"Warning: {printable(warning)}", err=True)


@singledispatch
def _write(reply: Model, console: Console) -> None:
    raise TypeError(f"No table for {type(reply).__name__}")


@_write.register
def _(reply: replies.DescribeReply, console: Console) -> None:
    headers = ["description", "probability", "", ""]
    rows = [[each.text, *_chance(each.probability), _remark(each)] for each in reply.descriptions]
    if reply.seed is None:
        if reply.remaining_probability >= 0.0005:
            rows.append(["(others)", *_chance(reply.remaining_probability), ""])
        console.print(_table(headers, rows))
    else:
        draws = Counter(row[0] for row in rows)
        distinct = {row[0]: [str(draws[row[0]]), *row] for row in rows}
        console.print(_table(["draws", *headers], distinct.values()))
        _say(console, f"Seed: {reply.seed}")
    if reply.confusable_with:
        _say(console, f"Nothing tells it from: {_listed(reply.confusable_with)}")
    if not reply.exact:
        _say(console, "The model ran on a shortlist of the attributes.")


@_write.register
def _(reply: replies.BatchReply, console: Console) -> None:
    for number, result in enumerate(reply.results, start=1):
        _say(console, f"Request {number}", style="bold")
        _print(result, console)
        console.print()


@_write.register
def _(reply: replies.Failure, console: Console) -> None:
    _say(console, f"Error: {reply.error.detail}", style="red")


@_write.register
def _(reply: replies.LabelReply, console: Console) -> None:
    rows = (
        [each.text, _listed(each.ids), "" if each.distinguishing else "ambiguous"] for each in reply.labels
    )
    console.print(_table(["label", "ids", ""], rows))


@_write.register
def _(reply: replies.RealiseReply, console: Console) -> None:
    _say(console, reply.text)


@_write.register
def _(reply: replies.NarrateReply, console: Console) -> None:
    for line in reply.text.splitlines():
        _say(console, line)


@_write.register
def _(reply: replies.ResolveReply, console: Console) -> None:
    _say(console, "Cancelled" if reply.cancelled else _verdict(reply.outcome, reply.referents), style="bold")
    if reply.candidates:
        rows = ([str(each.id), *_chance(each.probability)] for each in reply.candidates)
        console.print(_table(["candidate", "probability", ""], rows))
    for number, step in enumerate(reply.steps, start=1):
        if len(reply.steps) > 1:
            _say(console, f"Step {number}", style="bold")
        _write_step(step, console)
    if reply.unverified:
        _say(console, f"Could not check: {_listed(reply.unverified)}")
    for mismatch in reply.mismatches:
        actual = "not so" if mismatch.actual is None else mismatch.actual
        _say(console, f"Said {mismatch.said}, but its {mismatch.attribute} is {actual}.")
    if reply.unknown_words:
        _say(console, f"Not understood: {_listed(reply.unknown_words)}")
    if reply.question:
        _say(console, f"Ask: {reply.question.text}")


def _write_step(step: replies.Step, console: Console) -> None:
    if step.act in ("question", "statement"):
        _say(console, f"This is a {step.act}, not a command.")
    if step.verb:
        _say(console, f"Verb: {step.verb}")
    for name, role in step.roles.items() if step.verb or len(step.roles) > 1 else ():
        amount = "" if role.quantity is None else f", quantity {role.quantity}"
        verdict = _verdict(role.outcome, role.referents)
        _say(console, f"{name.capitalize()}: {role.text} ({verdict[0].lower()}{verdict[1:]}{amount})")
    for heading, words in (("Condition", step.condition), ("Rest", step.rest)):
        if words:
            _say(console, f"{heading}: {words}")


@_write.register
def _(reply: Vocabulary, console: Console) -> None:
    click.echo(reply.model_dump_json(indent=2, by_alias=True, exclude_defaults=True).encode())


@_write.register
def _(reply: replies.ClarifyReply, console: Console) -> None:
    if not reply.questions:
        _say(console, "No question is worth asking.")
        return
    figures = {
        "bits left": "expected_entropy",
        "error": "expected_error",
        "question cost": "question_cost",
        "answer cost": "answer_cost",
    }
    rows = (
        [each.text, each.kind, *(f"{getattr(each, field):.2f}" for field in figures.values())]
        for each in reply.questions
    )
    console.print(_table(["question", "kind", *figures], rows))


@_write.register
def _(reply: InspectReply, console: Console) -> None:
    rows = (
        [
            str(each.id),
            each.noun,
            _listed(said.text for said in each.properties),
            _listed(f"{relation.text} {relation.object}" for relation in each.relations),
            _listed(f"{side:.3g}" for side in each.seen or ()),
        ]
        for each in reply.objects
    )
    console.print(_table(["id", "noun", "properties", "relations", "right, up, ahead"], rows))
    console.print()
    kinds = ([key, field.kind, field.sample or ""] for key, field in reply.fields.items())
    console.print(_table(["key", "kind", "sample"], kinds))


def _verdict(outcome: str, referents: Sequence[object]) -> str:
    return f"{outcome.replace('_', ' ').capitalize()}: {_listed(referents)}".removesuffix(": ")


def _remark(description: Description) -> str:
    if not description.distinguishing:
        return "ambiguous"
    return "overspecified" if description.overspecified else ""


def _chance(probability: float) -> list[RenderableType]:
    bar = ProgressBar(1, probability, BAR_WIDTH, complete_style="cyan", finished_style="cyan")
    return [f"{probability:.3f}", bar]


def _table(headers: list[str], rows: Iterable[Iterable[RenderableType]]) -> Table:
    table = Table(*(Column(header, overflow="fold") for header in headers), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(Text(printable(cell)) if isinstance(cell, str) else cell for cell in row))
    return table


def _say(console: Console, line: str, style: str = "") -> None:
    console.print(Text(printable(line), style), soft_wrap=True)


def _listed(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))
