"""The `whichone` command."""

import atexit
import gc
import os
from importlib import import_module
from typing import Any

import click

from whichone.contract.errors import WhichOneError

# Each command's module, imported only when the command is run or listed.
COMMANDS = {
    "serve": "serve",
    "describe": "operations",
    "label": "operations",
    "realise": "operations",
    "narrate": "operations",
    "resolve": "operations",
    "clarify": "operations",
    "inspect": "operations",
    "chat": "chat",
    "fit": "fitting",
    "evaluate": "fitting",
    "compare": "fitting",
    "code": "trials",
    "simulate": "trials",
}


def printable(text: object) -> str:
    """Users' text with its control characters spelt out, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(text))


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{COMMANDS[cmd_name]}"), cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Before NumPy is imported. Its threads take longer to start than our small arrays take to multiply.
        for library in ("OPENBLAS", "OMP", "MKL"):
            os.environ.setdefault(f"{library}_NUM_THREADS", "1")
        # Imports make many lasting objects, which the collector would go through often, and again at exit.
        gc.set_threshold(20_000)
        atexit.register(gc.freeze)
        try:
            return super().invoke(ctx)
        except WhichOneError as error:
            further = [f"{fault.pointer}: {fault.detail}" for fault in error.problem.errors[1:]]
            raise click.ClickException("\n".join(map(printable, [error, *further]))) from None


@click.group("whichone", cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="whichone", message="whichone %(version)s")
def main() -> None:
    """Say which object is meant as people would, and understand what they say."""
