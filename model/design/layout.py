"""Which terms a model has, in θ's order. It knows no rows and no units."""

from collections import Counter
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, groupby, product
from math import comb, prod

import numpy as np

from ..common.arrays import Floats, Indices
from ..common.errors import DataError
from ..common.language import tr
from ..data.dataset import Dataset
from ..data.variable import MAX_LEVELS
from .spec import ModelSpec

MAX_TERMS = 1000
type Factor = tuple[int, int | None]  # a predictor, and for an indicator its level
type Term = tuple[int, ...]  # the factors that are multiplied: () is the intercept, and (0, 0) the first one squared


class Layout:
    """The intercept; each predictor's factors; the numbers' higher powers, by degree; then the interactions."""

    def __init__(self, kinds: tuple[tuple[int, int], ...], degree: int, pairs: tuple[tuple[int, int], ...]) -> None:
        """`kinds` has each predictor's count of levels, 0 for a number, and its reference level."""
        self.degree, self.pairs = degree, pairs
        self.factors: list[Factor] = []
        owned: list[range] = []
        for predictor, (levels, reference) in enumerate(kinds):
            own: list[int | None] = [level for level in range(levels) if level != reference] if levels else [None]
            owned.append(range(len(self.factors), len(self.factors) + len(own)))
            self.factors += [(predictor, level) for level in own]
        numbers = [at for at, (_, level) in enumerate(self.factors) if level is None]
        # From degree 2, the product of two numbers is among the powers already.
        crossed = [(a, b) for a, b in pairs if degree == 1 or kinds[a][0] or kinds[b][0]]
        count = comb(len(numbers) + degree, degree) + len(self.factors) - len(numbers)
        count += sum(len(owned[a]) * len(owned[b]) for a, b in crossed)
        if count > MAX_TERMS:
            raise DataError(
                tr("This model would have {count:,} terms; the limit is {limit:,}.", count=count, limit=MAX_TERMS)
            )
        self.terms: list[Term] = [(), *((at,) for at in range(len(self.factors)))]
        for power in range(2, degree + 1):
            self.terms += combinations_with_replacement(numbers, power)
        for a, b in crossed:
            self.terms += [(first, second) for second in owned[b] for first in owned[a]]
        self.places = {tuple(sorted(term)): at for at, term in enumerate(self.terms)}
        self.predictors: Indices = np.array([predictor for predictor, _ in self.factors], dtype=np.intp)
        self.indicators: Indices = np.setdiff1d(np.arange(len(self.factors)), numbers)
        self.levels: Floats = np.array([level for _, level in self.factors if level is not None], dtype=float)

    @staticmethod
    def of(dataset: Dataset, spec: ModelSpec) -> Layout:
        for variable in dataset.variables:
            if len(variable.levels) > MAX_LEVELS:
                raise DataError(
                    tr(
                        "“{name}” has {count:,} levels; the limit is {limit}.",
                        name=variable.title,
                        count=len(variable.levels),
                        limit=MAX_LEVELS,
                    )
                )
        pairs: dict[frozenset[int], tuple[int, int]] = {}
        for first, second in spec.interactions:
            pair = dataset.place_of(first), dataset.place_of(second)
            if pair[0] == pair[1]:
                raise DataError(tr("An interaction needs two different predictors. For a square, raise the degree."))
            pairs.setdefault(frozenset(pair), pair)
        kinds = tuple((len(variable.levels), variable.reference) for variable in dataset.variables)
        return _layout(kinds, int(spec.degree), tuple(pairs.values()))

    def predictors_of(self, term: int) -> list[int]:
        """One entry for each factor, so a square names its predictor twice."""
        return [self.factors[factor][0] for factor in self.terms[term]]

    @cached_property
    def products(self) -> list[tuple[slice, Indices, Indices]]:
        """Stretches of terms, each term being an earlier one times a factor's: the places of all three."""
        stretches = []
        start = 1 + len(self.factors)
        for _, group in groupby(self.terms[start:], len):
            earlier, last = np.array([(self.places[term[:-1]], 1 + term[-1]) for term in group]).T
            stretches.append((slice(start, start + len(last)), earlier, last))
            start += len(last)
        return stretches

    @cached_property
    def expansion(self) -> tuple[Indices, Indices, Floats, Indices]:
        """Every term multiplied out, once each factor u is replaced by slope·u + shift.

        For each piece: the term that it lands on, the term that it came from, its binomial coefficient, and what else
        it is the product of, as places in the list (1, the slopes, the shifts).
        """
        longest, shifts = max(map(len, self.terms)), 1 + len(self.factors)
        lands, sources, coefficients, parts = [], [], [], []
        for source, term in enumerate(self.terms):
            powers = Counter(term)
            for lowered in product(*(range(power + 1) for power in powers.values())):
                kept = Counter(dict(zip(powers, lowered, strict=True)))
                lands.append(self.places[tuple(sorted(kept.elements()))])
                sources.append(source)
                coefficients.append(prod(map(comb, powers.values(), lowered, strict=True)))
                part = [1 + at for at in kept.elements()] + [shifts + at for at in (powers - kept).elements()]
                parts.append(part + [0] * (longest - len(part)))
        return np.array(lands), np.array(sources), np.array(coefficients, dtype=float), np.array(parts, dtype=np.intp)


_layout = lru_cache(maxsize=64)(Layout)
