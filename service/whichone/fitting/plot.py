"""Observed against predicted proportions, as bars for each fold: the layout of the PRO paper's figures."""

from importlib.util import find_spec
from pathlib import Path
from textwrap import shorten
from typing import TYPE_CHECKING

from whichone.contract.errors import WhichOneError, choices_for
from whichone.contract.fitting import Comparison

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".png", ".svg", ".pdf")
_MOST_SETS, _MOST_PANELS, _COLUMNS = 7, 24, 3
_COLOURS = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#b8ad1e"]


def check_plot(path: Path) -> None:
    """Fails before the fitting, not after it."""
    if find_spec("matplotlib") is None:
        raise WhichOneError("missing_extra", "Plots need matplotlib: pip install '.[fit]' in a clone")
    if path.suffix.lower() not in FORMATS:
        detail = f"Cannot tell the kind of picture from the name {path}. {choices_for(path.suffix, FORMATS)}"
        raise WhichOneError("cannot_write", detail, pointer="/plot")
    if not path.parent.is_dir():
        raise WhichOneError(
            "cannot_write", f"Cannot write {path}: its folder does not exist.", pointer="/plot"
        )


def draw(comparison: Comparison, path: Path) -> None:
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    folds = len(comparison.models[0].folds)
    panels = min(folds, _MOST_PANELS)
    columns = min(panels, _COLUMNS)
    rows = -(-panels // columns)
    # Names in the trials are plain text, dollar signs and all.
    with rc_context({"text.parse_math": False, "font.size": 9}):
        figure = Figure(figsize=(5 * columns, 3.3 * rows + 0.8), layout="constrained")
        for number in range(panels):
            _draw_fold(figure.add_subplot(rows, columns, number + 1), comparison, number)
        figure.legend(
            *figure.axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False
        )
        part = f" (the first {panels} of {folds})" if panels < folds else ""
        figure.suptitle(f"Observed, and predicted from the other {comparison.by}s{part}")
        try:
            figure.savefig(path, dpi=120)
        except OSError as error:
            raise WhichOneError("cannot_write", f"Cannot write {path}: {error.strerror}") from None


def _draw_fold(axes: "Axes", comparison: Comparison, number: int) -> None:
    by_model = {model.model: model.folds[number] for model in comparison.models}
    fold = next(iter(by_model.values()))
    observed = {
        tuple(each.described): each.observed for every in by_model.values() for each in every.proportions
    }
    sets = sorted(
        sorted(observed, key=lambda names: -observed[names])[:_MOST_SETS], key=lambda s: (len(s), s)
    )
    series = {"observed": observed} | {
        model: {tuple(each.described): each.predicted for each in its.proportions}
        for model, its in by_model.items()
    }
    width = 0.8 / len(series)
    for offset, ((label, shares), colour) in enumerate(
        zip(series.items(), ["#222222", *_COLOURS], strict=False)
    ):
        places = [place - 0.4 + width * (offset + 0.5) for place in range(len(sets))]
        axes.bar(places, [shares.get(names, 0) for names in sets], width, label=label, color=colour)
    axes.set_xticks(range(len(sets)), ["\n".join(name[:12] for name in names) or "(noun)" for names in sets])
    axes.tick_params(axis="x", labelsize=9 if len(sets) < 5 else 6.5)
    title = fold.held_out[0][:40] if len(fold.held_out) == 1 else shorten(", ".join(fold.held_out), 36)
    axes.set(title=f"{title} (n = {fold.trials:,})", ylabel="proportion")
    axes.set_ylim(0, 1 if max(observed.values()) > 0.5 else None)
    axes.spines[["top", "right"]].set_visible(False)
