"""A conversation about a scene, in the terminal."""

import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

import click

from whichone import operations
from whichone.cli import printable
from whichone.cli.chat_wording import WORDINGS
from whichone.cli.files import WAYS_TO_SAY, Fields, keys_for_id, request_for, run_as_served
from whichone.cli.options import options_for
from whichone.cli.sources import Source
from whichone.contract.base import Model
from whichone.contract.errors import WhichOneError
from whichone.contract.replies import ResolveReply, Step
from whichone.contract.spelling import fold
from whichone.operations import Operation

M = TypeVar("M", bound=Model)

_SAID = WAYS_TO_SAY | {"pointing"}


class Chat:
    """One conversation, which keeps its dialogue and gives the lines to print."""

    def __init__(self, fields: Fields, options: Fields) -> None:
        request = request_for(operations.RESOLVE, fields, options)
        self._request = {name: value for name, value in request.items() if name not in _SAID}
        self._warned: set[str] = set()
        # Saying nothing checks the scene and every option before the person has typed a word.
        self._run(operations.RESOLVE, text="", dialogue=None)
        self._request["objects"] = _with_ids(self._request)
        self.wording = WORDINGS.get(self._request.get("language", "en"), WORDINGS["en"])

    def listing(self) -> Iterator[str]:
        yield self.wording.scene
        for label in self._run(operations.LABEL).labels:
            yield f"  {_with_referents(label.text, label.ids)}"

    def answer(self, text: str) -> Iterator[str]:
        reply = self._run(operations.RESOLVE, text=text)
        self._request["dialogue"] = reply.dialogue.model_dump(mode="json")
        roles = [role for step in reply.steps for role in step.roles.values()]
        if reply.unknown_words:
            yield self.wording.unknown.format(", ".join(reply.unknown_words))
        if reply.cancelled:
            yield self.wording.cancelled
        elif reply.question:
            yield from self._doubts(reply)
            yield reply.question.text
        elif not roles or all(each.outcome == "no_referent" for each in roles):
            yield self.wording.nothing
        elif lost := [each for each in roles if each.outcome == "no_referent"]:
            yield self.wording.nothing_like.format(lost[0].text)
        elif any(each.outcome != "resolved" for each in roles):
            yield self.wording.unsure
        else:
            for number, step in enumerate(reply.steps, 1):
                yield from self._step(step, f"{number}. " if reply.steps[1:] else "")
            yield from self._doubts(reply)

    def _step(self, step: Step, number: str) -> Iterator[str]:
        """A line for the first role, and one for each other part that the step has."""
        roles = list(step.roles.items())
        meant = self.wording.understood.format(self._name(roles[0][1].referents)) if roles else ""
        yield f"{number}{meant}".rstrip()
        parts: dict[str, object] = {
            "act": self.wording.acts.get(step.act),
            "verb": step.verb,
            "quantity": roles[0][1].quantity if roles else None,
            **{name: self._name(role.referents) for name, role in roles[1:]},
            "condition": step.condition,
            "rest": step.rest,
        }
        for part, said in parts.items():
            if said:
                yield f"  {self.wording.parts.get(part, part)}: {said}"

    def _name(self, referents: list[str | int]) -> str:
        # Without the dialogue, which would only give the person's own words back.
        target = referents if len(referents) > 1 else referents[0]
        reply = self._run(operations.DESCRIBE, target=target, dialogue=None, top=1, always=["type"])
        return _with_referents(reply.descriptions[0].text, referents)

    def _doubts(self, reply: ResolveReply) -> Iterator[str]:
        if reply.unverified:
            yield self.wording.unverified.format(", ".join(reply.unverified))
        for each in reply.mismatches:
            pattern = self.wording.mismatch if each.actual_text else self.wording.not_so
            yield pattern.format(said=each.said, actual=each.actual_text)

    def _run(self, operation: Operation[M], **fields: Any) -> M:
        request = request_for(operation, self._request, {}) | fields
        reply = run_as_served(operation, request)
        for warning in getattr(reply, "warnings", ()):
            if warning not in self._warned:
                self._warned.add(warning)
                click.echo(f"Warning: {printable(warning)}", err=True)
        return reply


def _with_ids(request: Fields) -> list[Fields]:
    """The objects, each with an id, as a dialogue needs. This scene never changes, so indices will do."""
    id_keys = keys_for_id(request)
    return [
        each if any(fold(key) in id_keys for key in each) else {"id": index, **each}
        for index, each in enumerate(request["objects"])
    ]


def _with_referents(text: str, ids: list[str | int]) -> str:
    return f"{text} [{', '.join(map(str, ids))}]"


def _typed_lines() -> Iterator[str]:
    at_terminal = sys.stdin.isatty()
    if at_terminal:
        with suppress(ImportError):
            import_module("readline")  # Gives `input` its history and arrow keys; Windows has none.
    while True:
        try:
            line = input("> " if at_terminal else "").strip()
        except (EOFError, KeyboardInterrupt):
            click.echo(nl=at_terminal)
            return
        if line:
            if not at_terminal:
                click.echo(f"> {printable(line)}")
            yield line


def _say(lines: Iterator[str]) -> None:
    for line in lines:
        click.echo(printable(line))


@click.command(params=[option for option in options_for(operations.RESOLVE) if option.name not in _SAID])
@click.argument("file", type=click.Path())
def chat(**given: Any) -> None:
    """Talk about a scene.

    Say which object you mean or what to do, and answer the questions. FILE is JSON: a request or a list of
    objects. Options replace its fields. What you say is read from standard input, a line at a time.
    """
    source = Source.taken_from(given)
    if source.path == "-":
        raise click.UsageError("Standard input is for what you say, so the scene must be in a file.")
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    options = {name: value for name, value in given.items() if value is not None}
    conversation = Chat(source.fields(options), options)
    _say(conversation.listing())
    if sys.stdin.isatty():
        click.echo(conversation.wording.invitation)
    for line in _typed_lines():
        try:
            _say(conversation.listing() if line == "?" else conversation.answer(line))
        except WhichOneError as error:
            click.echo(f"Error: {printable(error)}", err=True)
