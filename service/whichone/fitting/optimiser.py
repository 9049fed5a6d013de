"""A damped Newton search within bounds.

The outcomes' own gradients give the curvature for free (Berndt, Hall, Hall and Hausman 1974), so a fit takes
tens of steps where a general optimiser takes hundreds. BFGS updates refine it near the optimum.
"""

from collections.abc import Callable

import numpy as np

from whichone.speaker.models.subsets import Floats

MOST_STEPS = 200
_LONGEST_STEP = 2.0
_NEAR = 1e-3  # a gain below this share of the loss starts the updates


def minimise(
    loss: Callable[[Floats], float],
    derivatives: Callable[[Floats], tuple[Floats, Floats]],
    start: Floats,
    low: Floats,
    high: Floats,
    tolerance: float,
) -> tuple[Floats, float]:
    """The point within the bounds where the loss is least.

    `derivatives` gives the gradient and a positive semi-definite guess at the Hessian. The search ends when a
    step promises to gain less than `tolerance`.
    """
    point, value, damping = start, loss(start), 1e-2
    gradient, curvature = derivatives(point)
    for _ in range(MOST_STEPS):
        free = ~((point <= low) & (gradient > 0) | (point >= high) & (gradient < 0))
        within = curvature[np.ix_(free, free)]
        while True:
            step = np.zeros(len(point))
            damped = within + np.diag(damping * (within.diagonal() + 1e-3) + 1e-9)
            step[free] = np.linalg.solve(damped, -gradient[free])
            if -gradient.dot(step) < tolerance + 1e-12 * value:
                return point, value
            step *= min(1, _LONGEST_STEP / abs(step).max())
            step = np.clip(point + step, low, high) - point
            gain = value - loss(point + step)
            if gain > 0:
                break
            damping = max(damping * 8, 1e-3)
        promised = -gradient.dot(step) - step.dot(curvature).dot(step) / 2
        damping = max(damping / 5, 1e-8) if gain > promised / 4 else damping * 3
        point, value = np.clip(point + step, low, high), value - gain
        before, (gradient, guess) = gradient, derivatives(point)
        change, expected = gradient - before, curvature.dot(step)
        if gain < _NEAR * value and min(change.dot(step), expected.dot(step)) > 1e-12:
            curvature = curvature + np.outer(change, change) / change.dot(step)
            curvature -= np.outer(expected, expected) / expected.dot(step)
        else:
            curvature = guess
    return point, value
