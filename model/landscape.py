"""The cost over a plane of two parameters, with the others held at their best values.

A square grid breaks a thin valley into beads that look like local minima. So the cost is sampled
along rays from the optimum, on which a convex cost can only rise: the contours come out nested.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from . import logistic
from .common.arrays import Floats
from .objective import Objective, is_firm, whitening
from .optimum import Fit
from .problem import Problem

RAYS = 72
RADII = np.geomspace(0.02, 3000, 30)  # in units in which the bottom of the bowl is round
MOST_ROWS = 1000


@dataclass(frozen=True, eq=False)
class Landscape:
    plane: tuple[int, int]
    best: Floats  # all of the optimum's weights, in the optimiser's units
    floor: float
    rays: Floats  # RAYS × 2
    rise: Floats  # RAYS × RADII: the cost above the floor
    is_sampled: bool

    @classmethod
    def of(cls, fit: Fit, problem: Problem, plane: tuple[int, int]) -> Landscape | None:
        """None where the plane has no lowest point to draw."""
        best = fit.hypothesis.weights_for(problem.terms)
        rows = problem.training.sample_rows(MOST_ROWS)
        objective = Objective(problem.training.take(rows), problem.terms, problem.objective.penalty)
        _, gradient, hessian = objective.evaluate(best, with_hessian=True)
        curvature = hessian[np.ix_(plane, plane)]
        if fit.separable or not is_firm(curvature):
            return None
        angles = np.linspace(0, 2 * np.pi, RAYS, endpoint=False)
        rays = np.column_stack([np.cos(angles), np.sin(angles)]) @ whitening(curvature).T
        X, y = problem.terms.expand(objective.dataset.scores), objective.dataset.labels
        z = best @ X
        lowest = logistic.student_costs(z, y).mean()
        rise = np.empty((RAYS, len(RADII)))
        for at, ray in enumerate(rays):
            rise[at] = logistic.student_costs(z + np.outer(RADII, ray @ X[list(plane)]), y).mean(axis=1) - lowest
            if objective.penalty is not None:
                weights = objective.penalty @ best
                moved = weights + np.outer(RADII, objective.penalty[:, plane] @ ray)
                rise[at] += ((moved**2).sum(axis=1) - weights @ weights) / 2
            # The slope is 0 on all the rows. Taking out a sample's keeps its lowest point in the true place.
            rise[at] -= RADII * (gradient[list(plane)] @ ray)
        return cls(plane, best, fit.cost, rays, np.maximum(rise, 1e-12), len(rows) < len(problem.training))

    @property
    def centre(self) -> Floats:
        return self.best[list(self.plane)]

    def contour(self, rise: float) -> Floats:
        """The closed curve on which the cost is that far above the floor."""
        radii = np.exp([np.interp(np.log(rise), heights, np.log(RADII)) for heights in np.log(self.rise)])
        points = self.centre + radii[:, None] * self.rays
        return np.vstack([points, points[:1]])

    def weights_at(self, point: tuple[float, float]) -> Floats:
        weights = self.best.copy()
        weights[list(self.plane)] = point
        return weights
