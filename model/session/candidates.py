"""Models that are kept for comparison. Each names columns of the table, so it outlives a change of predictors."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce

import numpy as np

from ..common.errors import DataError
from ..common.language import tr
from ..common.numbers import shorten, significant
from ..common.progress import Progress, part_of, unwatched
from ..data.dataset import Dataset
from ..data.reading import Choice
from ..data.variable import Variable
from ..design.spec import ModelSpec
from ..results.comparison import Score, nested_test
from ..results.inference import LikelihoodRatio
from .document import Document


@dataclass(frozen=True)
class Predictor:
    column: int  # of the table, from 1
    is_category: bool
    name: str = field(compare=False)
    size: int = field(compare=False, default=1)  # how many weights it has


@dataclass(frozen=True)
class Candidate:
    """A model to compare: its predictors, interactions, degree and λ."""

    sheet: str
    predictors: tuple[Predictor, ...] = ()
    pairs: tuple[tuple[int, int], ...] = ()  # the columns that interact
    degree: int = 1
    lam: float = 0.0
    penalises_scaled: bool = False

    @classmethod
    def of(cls, document: Document, model: ModelSpec) -> Candidate:
        dataset, columns = document.dataset, [column + 1 for column in document.columns]
        predictors = tuple(
            Predictor(column, each.is_category, each.name, max(len(each.levels) - 1, 1))
            for column, each in zip(columns, dataset.variables, strict=True)
        )
        pairs = tuple((columns[dataset.place_of(a)], columns[dataset.place_of(b)]) for a, b in model.interactions)
        return cls(document.table.sheet, predictors, pairs, model.degree, model.lam, model.penalises_scaled)

    @cached_property
    def key(self) -> tuple[object, ...]:
        """Equal for two candidates that differ only in the order of their predictors."""
        pairs = frozenset(map(frozenset, self.pairs))
        return self.sheet, frozenset(self.predictors), pairs, self.degree, self.lam, self.penalises_scaled

    @property
    def complexity(self) -> tuple[float, ...]:
        """A key for sorting, by which a model comes after all that are nested in it."""
        return sum(each.size for each in self.predictors), self.degree, len(self.pairs), self.lam

    def named_as_in(self, document: Document) -> Candidate:
        """With its predictors named as the document names them now; they may have been renamed."""
        names = dict(enumerate(document.table.header, 1))
        names |= {at + 1: each.name for at, each in zip(document.columns, document.dataset.variables, strict=True)}
        renamed = (replace(each, name=names.get(each.column) or each.name) for each in self.predictors)
        return replace(self, predictors=tuple(renamed))

    def choice_in(self, document: Document) -> Choice:
        """How to read the document's sheets for this model."""
        choice, categories = document.choice, tuple(each.column for each in self.predictors if each.is_category)
        reference = tuple(pair for pair in choice.reference if pair[0] in categories)
        features = tuple(each.column for each in self.predictors)
        return replace(choice, features=features, categorical=categories, reference=reference)

    def spec(self, holdout: float = 0.0) -> ModelSpec:
        """Its `ModelSpec`, for a data set that has just its predictors, in their order."""
        places = {each.column: at for at, each in enumerate(self.predictors, 1)}
        pairs = tuple((places[a], places[b]) for a, b in self.pairs)
        return ModelSpec(self.degree, pairs, self.lam, holdout, self.penalises_scaled)

    @property
    def interactions(self) -> tuple[tuple[str, str], ...]:
        names = {each.column: each.name for each in self.predictors}
        return tuple((names[a], names[b]) for a, b in self.pairs)

    def title(self, among: Sequence[Candidate] = ()) -> str:
        """Such as “gre + rank, λ = 1”, with as much detail as tells it from the others."""
        numbers = {each.column for other in among for each in other.predictors if not each.is_category}
        names = {each.column: shorten(Variable(each.name).title, 24) for each in self.predictors}
        terms = [
            tr("{name} (category)", name=names[each.column])
            if each.is_category and each.column in numbers
            else names[each.column]
            for each in self.predictors
        ]
        parts = [" + ".join(terms + [f"{names[a]} × {names[b]}" for a, b in self.pairs]) or tr("Intercept only")]
        parts += [tr("degree {degree}", degree=self.degree)] * (self.degree > 1)
        parts += [f"λ = {significant(self.lam)}"] * (self.lam > 0)
        is_odd = self.lam and not self.penalises_scaled and any(other.penalises_scaled for other in among)
        return ", ".join(parts + [tr("unscaled")] * bool(is_odd))


@dataclass(frozen=True, eq=False)
class Comparison:
    """Several candidates, each fitted and cross-validated on the same rows."""

    basis: tuple[object, ...]  # what decides which rows are used
    datasets: Mapping[tuple[Predictor, ...], Dataset | str]  # on the same rows; a text says why there is none
    scores: Mapping[Candidate, Score]
    failures: Mapping[Candidate, str]
    tests: Mapping[Candidate, tuple[Candidate, LikelihoodRatio]]
    lost: int  # rows of the document's data set that some model has no value for

    @classmethod
    def of(
        cls,
        document: Document,
        candidates: Sequence[Candidate],
        holdout: float,
        earlier: Comparison | None = None,
        progress: Progress = unwatched,
    ) -> Comparison:
        """What `earlier` has on the same rows is not worked out again."""
        wanted = sorted({each.predictors for each in candidates}, key=len, reverse=True)
        basis = document, holdout, frozenset(wanted)
        earlier = earlier if earlier and earlier.basis == basis else None
        datasets, lost = (earlier.datasets, earlier.lost) if earlier else _on_same_rows(document, wanted, progress)
        scores, failures = dict[Candidate, Score](), dict[Candidate, str]()
        for at, each in enumerate(candidates):
            dataset, known = datasets[each.predictors], earlier and earlier.scores.get(each)
            try:
                if isinstance(dataset, str):
                    raise DataError(dataset)
                scores[each] = known or Score.of(dataset, each.spec(holdout), part_of(progress, at, len(candidates)))
            except DataError as error:
                failures[each] = str(error)
        owners, tests = {score: each for each, score in scores.items()}, {}
        for each, score in scores.items():
            progress(1)
            if found := nested_test(score, list(owners)):
                tests[each] = owners[found[0]], found[1]
        return cls(basis, datasets, scores, failures, tests, lost)

    @property
    def best(self) -> Candidate | None:
        """The one with the lowest cross-validated cost."""
        costs = {each: score.cost for each, score in self.scores.items() if score.cost is not None}
        return min(costs, key=costs.__getitem__, default=None)


def _on_same_rows(
    document: Document, wanted: Sequence[tuple[Predictor, ...]], progress: Progress
) -> tuple[dict[tuple[Predictor, ...], Dataset | str], int]:
    """A data set for each list of predictors, the longest first, and how many of the document's rows that leaves out.

    One reading cannot serve all: a column may be a number in one model and a category in another.
    """
    readings = {Candidate.of(document, ModelSpec()).predictors: document}
    found: dict[tuple[Predictor, ...], Dataset | str] = {}
    for predictors in wanted:
        if not any(set(predictors) <= set(known) for known in readings):
            choice = Candidate(document.table.sheet, predictors).choice_in(document)
            other = Document.read(document.sheets, choice, lambda _: progress(0))
            if other.problem:
                found[predictors] = str(other.problem)
            else:
                readings[predictors] = other
    rows = reduce(np.intersect1d, (each.rows for each in readings.values()))
    shared = {key: each.dataset.take(np.flatnonzero(np.isin(each.rows, rows))) for key, each in readings.items()}
    for predictors in (each for each in wanted if each not in found):
        known = next(known for known in shared if set(predictors) <= set(known))
        names = [shared[known].variables[known.index(each)].name for each in predictors]
        found[predictors] = shared[known].select(names)
    return found, len(document.dataset) - len(next(iter(shared.values())))
