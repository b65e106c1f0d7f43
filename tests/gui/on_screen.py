"""Checks the numbers on screen against a computation that shares no code with the app's."""

import re
from itertools import combinations_with_replacement, product

import numpy as np
from PySide6.QtWidgets import QLabel, QTableView, QToolButton
from pytest import approx
from scipy.special import expit, log_expit
from scipy.stats import rankdata

from gui.plots.canvas import Canvas
from model.session.assessing import judged_kind


def design(state, scores, centre=0.0, spread=1.0):
    """X by the rules in docs/mathematics.md."""
    variables, scaled, degree = state.dataset.variables, (scores - centre) / spread, state.model.degree
    own = {
        each.name: [scores[:, at] == level for level in range(len(each.levels)) if level != each.reference]
        if each.levels
        else [scaled[:, at]]
        for at, each in enumerate(variables)
    }
    numbers = [each.name for each in variables if not each.levels]
    columns = [np.ones(len(scores)), *(column for group in own.values() for column in group)]
    for power in range(2, degree + 1):
        columns += [
            np.prod([own[name][0] for name in names], axis=0) for names in combinations_with_replacement(numbers, power)
        ]
    for first, second in state.model.interactions:
        if degree == 1 or not {first, second} <= set(numbers):
            columns += [a * b for b in own[second] for a in own[first]]
    return np.column_stack(columns).astype(float)


def terms_of(state, model, scores):
    return design(state, scores, np.array(model.terms.centre), np.array(model.terms.spread))


def number(text):
    return float(re.sub("[<>%, ]", "", text).replace("−", "-"))


def check_screen(user):
    state = user.state
    shown = {each.objectName(): each.text() for each in user.visible(QLabel)}
    assert not re.search(r"\b(nan|inf)\b", " ".join(shown.get(name, "") for name in ("cost", "status", "certainty")))
    for canvas in user.visible(Canvas):
        assert canvas.shown is None or canvas.shown.fit is state.fit or not user.services.jobs.is_idle
    if state.fit is None:
        assert {shown.get(name, "") for name in ("cost", "accuracy", "probability", "deviance", "aic")} <= {"", "–"}
        return
    assert state.fit.problem.dataset is state.dataset and state.fit.problem.spec == state.model
    with np.errstate(all="ignore"):
        if "cost" in shown:
            check_run(state, shown)
        if "probability" in shown:
            check_person(state, shown)
        if "listSummary" in shown and user.services.jobs.is_idle:
            check_list(state, user.find(QTableView, "list"))
        if "accuracies" in shown:
            check_matrix(state, user)
        if "deviance" in shown and user.services.jobs.is_idle:
            table = user.find(QTableView, "coefficients")  # an enlarged card may hide it, and then it rests
            check_best_fit(state, shown, table.model() if table.isVisible() else None)


def check_run(state, shown):
    model, rows = state.hypothesis, state.fit.problem.training
    assert shown["step"] == (str(state.runs.step) if state.runs.showing == "run" else "–")
    z = terms_of(state, model, rows.scores) @ model.weights
    if not (np.abs(model.weights).max() < 1e6 and np.abs(z).max() < 1e9):  # beyond that, rounding decides
        return
    penalised = model.weights_for(state.fit.problem.terms_seen(state.model.penalises_scaled))[1:]
    penalty = state.model.lam * penalised @ penalised / 2 / len(rows) if state.model.lam else 0
    assert number(shown["cost"]) == approx(penalty - log_expit(np.where(rows.labels, z, -z)).mean(), rel=1e-3, abs=1e-4)
    margins = (z - np.log(state.threshold / (1 - state.threshold))) * np.where(rows.labels, 1, -1)
    if model.weights.any():  # a row exactly on the boundary may round either way
        assert np.mean(margins > 1e-9) - 0.0011 <= number(shown["accuracy"]) / 100 <= np.mean(margins > -1e-9) + 0.0011
    else:
        assert shown["accuracy"] == "–"


def check_person(state, shown):
    if state.person is None:
        assert (shown["verdict"], shown["probability"]) == ("", "")
        return
    best = state.fit.hypothesis
    chance = expit(terms_of(state, best, np.array([state.person]))[0] @ best.weights)
    assert number(shown["probability"]) == approx(100 * chance, abs=0.101)
    if abs(chance - state.threshold) > 1e-9:
        says_yes = shown["verdict"] in ("Admit", "录取") or shown["verdict"].endswith(("Yes", "是"))
        assert shown["verdict"] and says_yes == (chance > state.threshold)
    ends = re.findall(r"([0-9.]+)%", shown.get("certainty", ""))[1:3]  # after the 95
    if len(ends) == 2 and state.fit.spread is not None and not state.fit.left_out:
        X, (own,) = (
            terms_of(state, best, np.array(each)) for each in (state.fit.problem.training.scores, [state.person])
        )
        z = X @ best.weights
        if np.linalg.cond(information := X.T * (expit(z) * expit(-z)) @ X) < 1e9:
            margin = 1.959964 * np.sqrt(own @ np.linalg.solve(information, own))
            assert list(map(float, ends)) == approx(100 * expit(own @ best.weights + [-margin, margin]), abs=1.001)


def check_best_fit(state, shown, table):
    fit, rows = state.fit, state.fit.problem.training
    X, y = terms_of(state, fit.hypothesis, rows.scores), rows.labels
    z = X @ fit.hypothesis.weights
    deviance = -2 * log_expit(np.where(y, z, -z)).sum()
    assert table is None or table.rowCount() == X.shape[1]
    if shown["deviance"] != "–":
        assert number(shown["deviance"]) == approx(deviance, abs=0.006, rel=1e-3)
    if shown["aic"] != "–":
        assert number(shown["aic"]) == approx(deviance + 2 * (X.shape[1] - len(fit.left_out)), abs=0.006, rel=1e-3)
    if shown.get("auc", "–") != "–":
        blur = 1e-13 * (np.abs(X) @ np.abs(fit.hypothesis.weights))  # rows this close may tie, or swap
        low, auc, high = (
            (rankdata(z + way * blur * y)[y].mean() - (y.sum() + 1) / 2) / (~y).sum() for way in (-1, 0, 1)
        )
        assert low - 6e-4 <= number(shown["auc"]) <= high + 6e-4, (shown["auc"], auc, state.model)
    if table is None or fit.spread is None or fit.left_out or state.model.degree > 2:
        return
    assert (expit(z) - y) @ X / np.abs(X).sum(axis=0) == approx(0, abs=1e-6)  # it is the optimum
    raw, weights = design(state, rows.scores), expit(z) * expit(-z)
    sizes = np.abs(raw).max(axis=0)  # or `lstsq` would drop the small columns beside a huge one
    if np.linalg.cond(even := raw / sizes) < 1e5 and np.abs(z).max() < 30:
        errors = np.sqrt(np.diag(np.linalg.inv(even.T * weights @ even))) / sizes
        for column, expected in ((1, np.linalg.lstsq(even, z)[0] / sizes), (2, errors)):
            printed = [number(table.index(term, column).data()) for term in range(len(errors))]
            assert printed == approx(expected, rel=6e-3, abs=6e-5), (printed, expected, sizes, state.model)


def best_z(state, scores):
    return terms_of(state, state.fit.hypothesis, np.array(scores)) @ state.fit.hypothesis.weights


def check_list(state, table):
    kinds = [column.kind for column in table.columns]
    assert table.roster.people is state.what_if.people
    for place, row in enumerate(table.order[:12]):
        scores = state.what_if.people.scores[row]
        if text := table.model().index(place, kinds.index("chance")).data():
            assert number(text) == approx(100 * expit(best_z(state, [scores])[0]), abs=0.101)
            needed = table.model().index(place, kinds.index("needed")).data()
            if (mark := re.match(r"-?[0-9][0-9.e+-]*(?= )", needed)) and state.dataset.is_number[table.roster.lever]:
                moved = np.where(np.arange(len(scores)) == table.roster.lever, float(mark[0]), scores)
                assert expit(best_z(state, [moved])[0]) > state.what_if.aim - 1e-6


def check_matrix(state, user):
    if (kind := judged_kind(state)) == "folds":
        return
    rows = state.fit.problem.test if kind == "test" else state.fit.problem.training
    above = best_z(state, rows.scores) - np.log(state.threshold / (1 - state.threshold))
    names = "truePositives", "falseNegatives", "falsePositives", "trueNegatives"
    for name, (was, side) in zip(names, product((True, False), (1, -1)), strict=True):
        margins = side * above[rows.labels == was]
        assert np.sum(margins > 1e-6) <= number(user.find(QToolButton, name).count) <= np.sum(margins > -1e-6)
