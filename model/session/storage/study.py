"""The kept models, and what mistakes cost."""

from typing import Any

from ..candidates import Candidate, Predictor
from ..study import MOST_KEPT, Study
from .members import a, floats, require, several


def write_study(study: Study) -> dict[str, Any]:
    return {"kept": [_write_kept(each) for each in study.kept], "prices": study.prices}


def read_study(saved: dict[str, Any] | None) -> Study:
    if saved is None:
        return Study()
    false_alarm, miss = floats(saved["prices"], 2)
    require(min(false_alarm, miss) > 0 and len(a(list, saved["kept"])) <= MOST_KEPT)
    return Study(tuple(map(_read_kept, saved["kept"])), (false_alarm, miss))


def _write_kept(model: Candidate) -> dict[str, Any]:
    return {
        "sheet": model.sheet,
        "predictors": [[each.column, each.is_category, each.name, each.size] for each in model.predictors],
        "interactions": model.pairs,
        "degree": model.degree,
        "lambda": model.lam,
        "penalises_scaled": model.penalises_scaled,
    }


def _read_kept(saved: dict[str, Any]) -> Candidate:
    predictors = tuple(
        Predictor(a(int, column), a(bool, is_category), a(str, name), a(int, size))
        for column, is_category, name, size in a(list, saved["predictors"])
    )
    pairs = tuple((first, second) for first, second in (several(int, pair) for pair in a(list, saved["interactions"])))
    (lam,), is_scaled = floats([saved["lambda"]], 1), a(bool, saved["penalises_scaled"])
    model = Candidate(a(str, saved["sheet"]), predictors, pairs, a(int, saved["degree"]), lam, is_scaled)
    model.spec()  # which checks the rest
    return model
