"""Works out the gradients near the cursor before they are shown, where each takes a long pass over the rows.

Computing a run leaves them behind anyway, but a run from a .logit file has none.
"""

from PySide6.QtCore import QObject

from .controller import Controller
from .jobs import Job, Jobs
from .player import Player

GRADIENT_VIEWS = ("step", "own", "landscape")
STRETCH_STEPS = 50


class Lookahead(QObject):
    def __init__(self, parent: QObject, jobs: Jobs, controller: Controller, player: Player) -> None:
        super().__init__(parent)
        self._jobs, self._controller, self._player = jobs, controller, player
        self._subject: object = None
        self._job: Job[None] | None = None
        controller.changed.connect(self._follow)
        player.changed.connect(self._follow)

    def _follow(self) -> None:
        state = self._controller.state
        problem, run, step = state.problem, state.run, state.run_step
        is_wanted = state.view in GRADIENT_VIEWS and run and run.status and not self._player.is_playing
        subject = (problem, run, step // STRETCH_STEPS) if is_wanted else None
        if subject == self._subject:
            return
        self._subject = subject
        if self._job:
            self._job.abandon()
        if subject and problem and run and problem.objective.is_large:
            ahead, behind = run.weights[step:][: 2 * STRETCH_STEPS], run.weights[:step][::-1][:STRETCH_STEPS]

            def work(job: Job[None]) -> None:
                for weights in (*ahead, *behind):
                    job.report(0)
                    problem.objective.cost_and_gradient(weights)

            self._job = Job("", work, lambda _: None, lambda _: None)
            self._jobs.start(self._job)
