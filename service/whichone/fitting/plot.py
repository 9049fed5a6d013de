"""Observed against predicted proportions, with a panel for each condition."""

from collections import Counter
from importlib.util import find_spec
from itertools import cycle
from math import ceil, sqrt
from pathlib import Path
from typing import TYPE_CHECKING

from whichone.contract.errors import WhichOneError
from whichone.contract.fitting import Comparison, ConditionScores
from whichone.fitting.outputs import cannot_write

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PICTURES = (".png", ".svg", ".pdf")
_MOST_SETS, _MOST_PANELS = 8, 48
_LEAST_SHARE = 0.01  # in some condition, for a set to be drawn
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#8c6d1f", "#5d3a9b"]
_MARKERS = "osD^vP<>"

Names = tuple[str, ...]


def check_plot() -> None:
    if find_spec("matplotlib") is None:
        raise WhichOneError("missing_extra", "Plots need matplotlib: pip install '.[fit]' in a clone")


def draw(comparison: Comparison, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    models = sorted(comparison.models, key=lambda each: each.model)
    conditions = len(models[0].conditions)
    sets, panels = _main_sets(comparison), min(conditions, _MOST_PANELS)
    width = 0.6 + len(sets) * max(0.7, 0.11 * len(models))
    columns = min(panels, max(ceil(sqrt(panels * 4 / width)), 3 if len(sets) < 5 else 1))
    rows = ceil(panels / columns)
    # Names in the trials are plain text, dollar signs and all.
    with rc_context({"text.parse_math": False, "font.size": 9}):
        figure = Figure(figsize=(max(width * columns, 7.5), 2.3 * rows + 1.6), layout="constrained")
        grid = figure.subplots(rows, columns, sharex=True, sharey=True, squeeze=False).flatten()
        for number, axes in enumerate(grid[:panels]):
            _draw_condition(axes, {each.model: each.conditions[number] for each in models}, sets)
            axes.tick_params(labelbottom=number >= panels - columns)
        for axes in grid[panels:]:
            axes.set_visible(False)
        grid[0].set_ylim(0, 1.03 if grid[0].get_ylim()[1] > 0.6 else None)
        figure.supylabel("proportion of descriptions")
        figure.legend(
            *grid[0].get_legend_handles_labels(), loc="outside lower center", ncols=5, frameon=False
        )
        part = f" (the first {panels} of {conditions} conditions)" if panels < conditions else ""
        figure.suptitle(f"Observed with 95% intervals, and predicted from the other {comparison.by}s{part}")
        try:
            figure.savefig(path, dpi=120)
        except OSError as error:
            raise cannot_write(path, error) from None


def _main_sets(comparison: Comparison) -> list[Names]:
    """The sets of attributes that are commonest in some condition, shortest first."""
    highest: Counter[Names] = Counter()
    for model in comparison.models:
        for each in (each for condition in model.conditions for each in condition.proportions):
            highest |= Counter({tuple(each.described): max(each.observed, each.predicted / 2)})
    sets = [names for names, share in highest.most_common(_MOST_SETS) if share >= _LEAST_SHARE]
    return sorted(sets or [*highest][:_MOST_SETS], key=lambda names: (len(names), names))


def _draw_condition(axes: "Axes", by_model: dict[str, ConditionScores], sets: list[Names]) -> None:
    found = {tuple(each.described): each for its in by_model.values() for each in its.proportions}
    shown = {place: found[names] for place, names in enumerate(sets) if names in found}
    heights = [each.observed for each in shown.values()]
    below = [each.observed - each.interval[0] for each in shown.values()]
    above = [each.interval[1] - each.observed for each in shown.values()]
    axes.bar([*shown], heights, 0.84, yerr=[below, above], color="#d4d4d4", capsize=3, label="observed")
    # The middle of each bar is left to its error bar.
    slots = len(by_model) + len(by_model) % 2 + 1
    offsets = [0.8 * ((slot + 0.5) / slots - 0.5) for slot in range(slots) if slot != slots // 2]
    for (model, its), offset, colour, marker in zip(
        by_model.items(), offsets, cycle(_COLOURS), cycle(_MARKERS), strict=False
    ):
        predicted = {tuple(each.described): each.predicted for each in its.proportions}
        places = [place + offset for place in range(len(sets))]
        shares = [predicted.get(names, 0) for names in sets]
        axes.plot(places, shares, marker, color=colour, markersize=4.5, label=model, clip_on=False, zorder=3)
    labels = ["\n".join(name[:12] for name in names) or "(noun)" for names in sets]
    axes.set_xticks(range(len(sets)), labels, fontsize=9 if len(sets) < 5 else 7.5)
    condition = next(iter(by_model.values()))
    axes.set_title(f"{(condition.condition or 'no condition')[:30]} (n = {condition.trials:,})", fontsize=10)
    axes.spines[["top", "right"]].set_visible(False)
