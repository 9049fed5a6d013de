import os
import platform
import re
from importlib import import_module
from pathlib import Path

import click

SECTIONS = ("memo", "calls", "doors", "models", "http")
MODULES = {"memo": "peer", "http": "serving"}


def machine() -> str:
    named = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    return (
        f"{named[1] if named else platform.machine()}, {len(os.sched_getaffinity(0))} cores "
        f"(load {os.getloadavg()[0]:.1f} at the start), Python {platform.python_version()}"
    )


@click.command(epilog=f"Sections: {', '.join(SECTIONS)}. All of them take about four minutes.")
@click.argument("sections", nargs=-1, type=click.Choice(SECTIONS), metavar="[SECTION]...")
@click.option(
    "--effort",
    default=1.0,
    type=click.FloatRange(0),
    help="Scales the time spent: 0 only proves that it runs, 3 steadies the figures of a busy machine.",
)
def main(sections: tuple[str, ...], effort: float) -> None:
    """Prints the speed figures as Markdown."""
    # Before NumPy is imported. Servers, commands and memo inherit these.
    os.environ.update({f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL")})
    os.environ.pop("WHICHONE_PROFILES", None)
    print(
        f"Measured on {machine()}, with one BLAS thread. Things that are compared take turns, and a figure "
        "is the lower quartile of its turns. Scenes are random and seeded, and none is used twice. "
        "Times are CPU time unless they say otherwise. ✗ marks a missed target.\n"
    )
    for section in sections or SECTIONS:
        import_module(f"{__package__}.{MODULES.get(section, section)}").report(effort)


if __name__ == "__main__":
    main()
