"""The loss that a fit minimises, with its derivatives."""

from collections.abc import Callable

import numpy as np

from whichone.fitting.family import Family
from whichone.speaker.models.subsets import Floats

_TINY = 1e-150
_STEP = 1e-3


class Likelihood:
    """Minus the log-likelihood of a family with a lapse, which is the point's last coordinate."""

    def __init__(self, family: Family, on_step: Callable[[], None]) -> None:
        self.family, self.on_step = family, on_step
        self.penalty = family.penalty()
        self._latest: tuple[bytes, Floats] | None = None
        counts = family.outcomes.counts
        forbidden = self._chances(next(family.starts())) == 0
        # Only the lapse explains forbidden descriptions, so it is at least their share.
        lapse = family.fixed.get("lapse")
        least, most = (counts[forbidden].sum() / counts.sum(), 1) if lapse is None else (lapse, lapse)
        self.low: Floats = np.array([*(each.low for each in family.free.values()), least], dtype=np.float64)
        self.high: Floats = np.array([*(each.high for each in family.free.values()), most], dtype=np.float64)
        self.counts = np.where(forbidden, 0, counts) if lapse == 0 else counts

    def start(self, point: Floats) -> Floats:
        return np.append(point, min(self.low[-1] + 0.02, self.high[-1]))

    def of_trials(self, point: Floats) -> float:
        return float(self.counts.dot(np.log(self._mixed(point))))

    def loss(self, point: Floats) -> float:
        return float(self._pull(point).dot(self._offset(point))) / 2 - self.of_trials(point)

    def derivatives(self, point: Floats) -> tuple[Floats, Floats]:
        self.on_step()
        scores = self.scores(point)
        return self._pull(point) - self.counts.dot(scores), self.information(scores) + self.precision()

    def curvature(self, point: Floats, directions: Floats) -> Floats:
        """The loss's Hessian along these columns. It equals the information only if the model is true."""
        room, rows = np.minimum(point - self.low, self.high - point), []
        for direction in directions.T:
            moves = direction != 0
            step = min(_STEP, (room[moves] / abs(direction[moves])).min() / 2)
            ahead, behind = (self.derivatives(point + sign * step * direction)[0] for sign in (1, -1))
            rows.append((ahead - behind) @ directions / (2 * step))
        hessian: Floats = np.array(rows)
        return (hessian + hessian.T) / 2

    def scores(self, point: Floats) -> Floats:
        """The slope of each outcome's log chance (rows) along each coordinate (columns)."""
        of_lapse = self.family.outcomes.at_random - self._chances(point[:-1])
        slopes = np.column_stack([(1 - point[-1]) * self.family.slopes(point[:-1]), of_lapse])
        slopes[:, self.low == self.high] = 0
        return np.clip(slopes / self._mixed(point)[:, None], -1e6, 1e6)

    def information(self, scores: Floats) -> Floats:
        return (scores.T * self.counts) @ scores

    def precision(self) -> Floats:
        return np.pad(self.penalty[0], (0, 1)) if self.penalty else np.zeros((len(self.low), len(self.low)))

    def _offset(self, point: Floats) -> Floats:
        return point - np.append(self.penalty[1], 0) if self.penalty else point

    def _pull(self, point: Floats) -> Floats:
        return self.precision() @ self._offset(point)

    def _mixed(self, point: Floats) -> Floats:
        mixed = (1 - point[-1]) * self._chances(point[:-1]) + point[-1] * self.family.outcomes.at_random
        return np.maximum(mixed, _TINY)  # type: ignore[no-any-return]

    def _chances(self, point: Floats) -> Floats:
        if self._latest is None or self._latest[0] != point.tobytes():
            self._latest = point.tobytes(), self.family.chances(point)
        return self._latest[1]
