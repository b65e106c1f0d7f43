"""The one place where rows become X, and where θ changes units."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

import numpy as np

from ..common.arrays import Flags, Floats
from ..data.dataset import Dataset
from ..data.variable import Variable
from .layout import Layout
from .spec import ModelSpec


@dataclass(frozen=True)
class Terms:
    """A layout's terms, formed from (number − centre) / spread. Categories have centre 0 and spread 1."""

    variables: tuple[Variable, ...]
    layout: Layout
    centre: tuple[float, ...]
    spread: tuple[float, ...]

    @classmethod
    def of(cls, dataset: Dataset, spec: ModelSpec) -> Terms:
        """In the file's units."""
        count = len(dataset.variables)
        return cls(dataset.variables, Layout.of(dataset, spec), (0.0,) * count, (1.0,) * count)

    def scaled(self, centre: Floats, spread: Floats) -> Terms:
        """A spread of 0 is taken as 1."""
        given = zip(self.variables, centre.tolist(), spread.tolist(), strict=True)
        pairs = [(0.0, 1.0) if variable.is_category else (middle, size or 1.0) for variable, middle, size in given]
        return Terms(self.variables, self.layout, tuple(pair[0] for pair in pairs), tuple(pair[1] for pair in pairs))

    def standardising(self, scores: Floats) -> Terms:
        return self.scaled(scores.mean(axis=0), scores.std(axis=0))

    @cached_property
    def unscaled(self) -> Terms:
        """The same terms in the file's units."""
        return replace(self, centre=(0.0,) * len(self.centre), spread=(1.0,) * len(self.centre))

    def __len__(self) -> int:
        return len(self.layout.terms)

    @cached_property
    def _units(self) -> Floats:
        """Each factor's centre, and each one's spread."""
        return np.array([self.centre, self.spread])[:, self.layout.predictors]

    def expand(self, scores: Floats, only: Flags | None = None, room: Floats | None = None) -> Floats:
        """X: a row for each row of scores, and a column for each term.

        With `only`, the other predictors' factors count as 1, which gives those predictors' share of each product.
        `room` is memory of the right size to write into.
        """
        layout, (centre, spread) = self.layout, self._units[:, :, None]
        columns = np.empty((len(self), len(scores))) if room is None else room.reshape(len(self), len(scores))
        columns[0] = 1
        factors = columns[1 : 1 + len(layout.factors)]
        np.subtract(scores.T[layout.predictors], centre, out=factors)
        factors *= 1 / spread
        if len(layout.indicators):
            factors[layout.indicators] = factors[layout.indicators] == layout.levels[:, None]
        if only is not None:
            factors[~only[layout.predictors]] = 1
        for stretch, earlier, factor in layout.products:
            np.multiply(columns[earlier], columns[factor], out=columns[stretch])
        return columns.T

    def conversion_to(self, other: Terms) -> Floats:
        """The matrix that turns weights of these terms into weights of `other` with the same z."""
        return _conversion(self, other)


@lru_cache(maxsize=8)
def _conversion(terms: Terms, other: Terms) -> Floats:
    (centre, spread), (other_centre, other_spread) = terms._units, other._units
    values = np.concatenate([[1], other_spread / spread, (other_centre - centre) / spread])
    lands, sources, coefficients, parts = terms.layout.expansion
    matrix = np.zeros((len(terms), len(terms)))
    matrix[lands, sources] = coefficients * values[parts].prod(axis=1)
    return matrix
