"""SciPy's TNC and L-BFGS-B, recorded iteration by iteration."""

from collections.abc import Callable

import numpy as np

from ..common.arrays import Floats
from ..objective import Evaluation, Objective, whitening
from .task import Record, Task

NO_LIMIT = 10**9  # `record` applies the step limit; TNC's own is too low for degree 6
MOST_RESTARTS = 20
HAIR = 1e-6  # in z; within it, the cost is a parabola to its last digit

Function = Callable[[Floats], tuple[float, Floats]]


def tnc(task: Task, theta: Floats, record: Record) -> None:
    objective = task.objective
    function = _sparing(objective) if objective.is_large else objective.cost_and_gradient
    _minimise(task, function, theta, record, "TNC", {"maxfun": NO_LIMIT})


def lbfgs(task: Task, theta: Floats, record: Record) -> None:
    options = {"maxfun": NO_LIMIT, "maxiter": NO_LIMIT, "ftol": 1e-15, "gtol": 1e-10}
    _minimise(task, task.objective.cost_and_gradient, theta, record, "L-BFGS-B", options)


def _sparing(objective: Objective) -> Function:
    """TNC feels for the curvature by moving θ a hair. The last pass's Hessian answers that without another."""
    last: tuple[Floats, Evaluation] | None = None

    def function(theta: Floats) -> tuple[float, Floats]:
        nonlocal last
        if last is None or not objective.reach(theta - last[0]) < HAIR:
            last = theta, objective.evaluate(theta, with_hessian=True)
        move, (cost, gradient, hessian) = theta - last[0], last[1]
        return cost + float((gradient + hessian @ move / 2) @ move), gradient + hessian @ move

    return function


def _minimise(
    task: Task, function: Function, theta: Floats, record: Record, method: str, options: dict[str, float]
) -> None:
    """Minimise over u, where θ = origin + basis·u. At first u is θ itself."""
    from scipy.optimize import minimize  # too slow to import at launch

    origin, basis, u = np.zeros_like(theta), np.eye(len(theta)), theta
    evaluations = 0
    latest = (theta, *function(theta))

    def evaluate(u: Floats) -> tuple[float, Floats]:
        nonlocal evaluations, latest
        trial = origin + basis @ u
        if not np.array_equal(trial, latest[0]):
            evaluations += 1
            latest = (trial, *function(trial))
        return latest[1], latest[2] @ basis

    def after_iteration(u: Floats) -> None:
        nonlocal theta
        cost, _ = evaluate(u)
        theta = latest[0]
        record(theta, cost, evaluations)

    record(theta, latest[1], 0)
    for _ in range(MOST_RESTARTS):
        before = theta
        minimize(evaluate, u, jac=True, method=method, callback=after_iteration, options=options)  # type: ignore[call-overload]
        # Had it arrived, `record` would have ended the run. On unscaled scores, stalling is the
        # lesson. On scaled ones (a far outlier, a high degree), go on where the bowl is round.
        if not task.is_well_scaled or theta is before:
            return
        origin, basis = theta, whitening(task.objective.hessian(theta))
        u = np.zeros(basis.shape[1])
        if not len(u):
            return
