"""The cost over a plane of two parameters, with the others held at their best values.

A square grid breaks a thin valley into beads that look like local minima. So the cost is sampled
along rays from the optimum, on which a convex cost can only rise: the contours come out nested.
"""

from dataclasses import dataclass

import numpy as np

from ..common.arrays import Floats
from ..fitting.best import Fit
from ..fitting.curvature import invert, whitening
from ..lecture import losses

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
    def of(cls, fit: Fit, scale: bool, plane: tuple[int, int]) -> Landscape | None:
        """None where the plane has no lowest point to draw."""
        problem, pair = fit.problem, list(plane)
        best = fit.hypothesis.weights_for(problem.terms_seen(scale))
        objective = problem.objective(scale).on(problem.training.sample_rows(MOST_ROWS))
        curvature = objective.hessian(best)[np.ix_(plane, plane)]
        if fit.separable or not invert(curvature).is_firm:
            return None
        angles = np.linspace(0, 2 * np.pi, RAYS, endpoint=False)
        rays = np.column_stack([np.cos(angles), np.sin(angles)]) @ whitening(curvature).T
        X, y = objective.blocks.terms.expand(objective.blocks.scores), objective.blocks.labels
        z, is_penalised = X @ best, np.array(plane) > 0
        rise = np.array([losses(z + np.outer(RADII, X[:, pair] @ ray), y).mean(axis=1) for ray in rays])
        rise -= losses(z, y).mean()
        moves = RADII[:, None] * rays[:, None]
        rise += objective.lam / (2 * len(y)) * ((best[pair] + moves) ** 2 - best[pair] ** 2) @ is_penalised
        # The slope is 0 on all the rows. Taking out a sample's keeps its lowest point in the true place.
        rise -= moves @ objective.gradient(best)[pair]
        return cls(plane, best, fit.cost, rays, np.maximum(rise, 1e-12), len(y) < len(problem.training))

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
