"""Figures and their targets as Markdown."""

from collections.abc import Callable, Iterable, Sequence

Format = Callable[[float], str]


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 99.5 else f"{value:#.2g}".rstrip(".")


def duration(seconds: float) -> str:
    if seconds < 1e-3:
        return f"{figure(seconds * 1e6)} µs"
    return f"{figure(seconds * 1e3)} ms" if seconds < 1 else f"{seconds:.2f} s"


def times(ratio: float) -> str:
    return f"{ratio:.2f}x" if ratio < 9.995 else f"{ratio:.1f}x" if ratio < 100 else f"{ratio:,.0f}x"


def at_least(value: float, target: float | None, shown: Format = times) -> str:
    return shown(value) if target is None else _judged(value, "≥", target, value >= target, shown)


def at_most(value: float, target: float | None, shown: Format = times) -> str:
    return shown(value) if target is None else _judged(value, "≤", target, value <= target, shown)


def _judged(value: float, sign: str, target: float, met: bool, shown: Format) -> str:
    beside = f"({sign} {target:g})" if shown is times else f"({sign} {shown(target)})"
    return f"{shown(value)} {beside}" if met else f"**{shown(value)}** {beside} ✗"


def heading(title: str, method: str) -> None:
    print(f"## {title}\n\n{method}\n", flush=True)


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")
    print(flush=True)
