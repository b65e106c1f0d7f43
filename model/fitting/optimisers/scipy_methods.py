"""SciPy's TNC and L-BFGS-B, recorded iteration by iteration."""

import numpy as np

from ...common.arrays import Floats
from ..curvature import whitening
from .task import Record, Task

NO_LIMIT = 10**9  # `record` applies the step limit; TNC's own is too low for degree 6
MOST_RESTARTS = 20


def tnc(task: Task, theta: Floats, record: Record) -> None:
    _minimise(task, theta, record, "TNC", {"maxfun": NO_LIMIT})


def lbfgs(task: Task, theta: Floats, record: Record) -> None:
    _minimise(task, theta, record, "L-BFGS-B", {"maxfun": NO_LIMIT, "maxiter": NO_LIMIT, "ftol": 1e-15, "gtol": 1e-10})


def _minimise(task: Task, theta: Floats, record: Record, method: str, options: dict[str, float]) -> None:
    """Minimise over u, where θ = origin + basis·u. At first u is θ itself."""
    objective = task.objective
    origin, basis, u = np.zeros_like(theta), np.eye(len(theta)), theta
    evaluations = 0
    latest = theta, objective.cost(theta), objective.gradient(theta)

    def evaluate(u: Floats) -> tuple[float, Floats]:
        nonlocal evaluations, latest
        trial = origin + basis @ u
        if not np.array_equal(trial, latest[0]):
            evaluations += 1
            latest = trial, objective.cost(trial), objective.gradient(trial)
        return latest[1], latest[2] @ basis

    def after_iteration(u: Floats) -> None:
        nonlocal theta
        evaluate(u)
        theta = latest[0]
        record(*latest, evaluations)

    from scipy.optimize import minimize  # too slow to import at launch

    record(*latest, 0)
    for _ in range(MOST_RESTARTS):
        before = theta
        minimize(evaluate, u, jac=True, method=method, callback=after_iteration, options=options)  # type: ignore[call-overload]
        # Had it arrived, `record` would have ended the run. On unscaled scores, stalling is the
        # lesson. On scaled ones (a far outlier, a high degree), go on where the bowl is round.
        if not task.is_well_scaled or theta is before:
            return
        origin, basis = theta, whitening(objective.hessian(theta))
        u, options = np.zeros(basis.shape[1]), options | {"gtol": 1e-10}  # TNC's own leaves a small weight 3 digits
        if not len(u):
            return
