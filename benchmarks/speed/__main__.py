import os
import platform
import re
import sys
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path

import click

from benchmarks.speed.tables import heading

SECTIONS = {
    "doors": "doors",
    "memo": "beside_memo",
    "hassil": "beside_hassil",
    "rapidfuzz": "beside_rapidfuzz",
    "http": "serving",
    "models": "models",
}
PAGE = Path(__file__).parents[2] / "docs/speed.md"
FIGURES_BEGIN = "## Method\n"


def machine() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{named[1] if named else platform.machine()}, {len(os.sched_getaffinity(0))} cores "
        f"(load {os.getloadavg()[0]:.1f} at the start), Python {platform.python_version()}"
    )


@click.command(epilog=f"Sections: {', '.join(SECTIONS)}. All of them take under four minutes.")
@click.argument("sections", nargs=-1, type=click.Choice([*SECTIONS]), metavar="[SECTION]...")
@click.option(
    "--effort",
    default=1.0,
    type=click.FloatRange(0),
    help="Scales the time spent: 0 only proves that it runs, 3 steadies the figures of a busy machine.",
)
@click.option("--only", default="", metavar="PATTERN", help="Only the calls of `doors` that this finds.")
@click.option("--write", is_flag=True, help="Put the figures of a whole run in docs/speed.md.")
def main(sections: tuple[str, ...], effort: float, only: str, write: bool) -> None:
    """Prints the speed figures as Markdown."""
    if write and (sections or only):
        raise click.UsageError("--write replaces all the figures, so it needs a whole run.")
    # Before NumPy is imported. Servers, commands and memo inherit these.
    os.environ.update({f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")})
    os.environ.pop("WHICHONE_PROFILES", None)
    with redirect_stdout(StringIO() if write else sys.stdout) as output:
        heading(
            "Method",
            f"Measured on {machine()}, with one BLAS thread. Things that are compared take turns, and a "
            "figure is the mean of its calls, in CPU time unless it says otherwise. Scenes are random and "
            "seeded, and only a prepared one is used twice.",
        )
        for section in sections or SECTIONS:
            report = import_module(f"{__package__}.{SECTIONS[section]}").report
            report(effort, only) if section == "doors" else report(effort)
    if write:
        advice = PAGE.read_text("utf-8").partition(FIGURES_BEGIN)[0]
        PAGE.write_text(advice + output.getvalue().rstrip() + "\n", "utf-8")


if __name__ == "__main__":
    main()
