"""The Run and Model menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QMenu

from model.common.language import tr
from model.fitting.optimisers import METHODS
from model.session import narration, timeline
from model.session.arithmetic import Arithmetic
from model.session.assessing import USUAL_HOLDOUT
from model.session.runs import Showing
from model.session.state import State

from ..services import Services
from .commands import Commands, has_fit


def _can_run(state: State) -> bool:
    return not (state.obstacle or state.document.question)


def _has_rivals(state: State) -> bool:
    return len(state.runs.lanes) > 1


def _can_draw(state: State) -> bool:
    return has_fit(state) and bool(state.dataset.is_number[list(state.display.axes)].all())


def fill_run(bar: Commands, menu: QMenu, services: Services) -> None:
    player, apply = services.player, services.controller.apply
    add = partial(bar.add, menu, when=_can_run, page="learn")

    def play_after(change: Callable[[State], State]) -> Callable[[], object]:
        def do() -> None:
            apply(change)
            player.play()

        return do

    def pause_and(change: Callable[[State, int], State], value: int) -> Callable[[], object]:
        def do() -> None:
            player.pause()
            apply(change, value)

        return do

    def remedied(state: State) -> State:
        remedy = narration.status(state)[1]
        return timeline.remedied(state, remedy) if remedy else state

    def stop() -> None:
        services.jobs.cancel_newest(services.controller.state.display.page)

    def toggle_racing(state: State) -> State:
        return state.with_runs(is_racing=not state.runs.is_racing)

    add("play", tr("Play"), "Space", player.toggle, tr("Play or pause the run"))
    add("stepForward", tr("Step"), "Right", pause_and(timeline.stepped, 1), tr("Take one step"))
    add("stepBack", tr("Back"), "Left", pause_and(timeline.stepped, -1), tr("Go back one step"))
    add(
        "restart",
        tr("Restart"),
        "Home",
        pause_and(timeline.at_step, 0),
        tr("Go back to step 0"),
        when=lambda state: not state.document.question,
    )
    add("toEnd", tr("Skip to the end"), "End", pause_and(timeline.at_step, timeline.END))
    add("typeStep", tr("Type a step"), "G", player.pause, tr("Click to type a step"))
    add(
        "showBest",
        tr("Show the best fit"),
        "B",
        partial(apply, timeline.showing_best),
        when=has_fit,
        on=lambda state: state.runs.showing is Showing.BEST,
    )
    bar.add_focus(menu, "timeline", tr("Timeline"), "Ctrl+J", tr("Drag to any step"), page="learn")
    add("faster", tr("Faster"), "]; +", partial(player.change_speed, 1))
    add("slower", tr("Slower"), "[; -", partial(player.change_speed, -1))
    bar.add_focus(
        menu, "speed", tr("Speed"), "Ctrl+Shift+J", tr("How fast the run plays"), page="learn", shows_more=True
    )
    menu.addSeparator()
    add("runTnc", tr("Run TNC"), "Ctrl+T", play_after(timeline.running_tnc), tr("Play SciPy’s truncated Newton method"))
    add("raceMethods", tr("Race all methods"), "Ctrl+Shift+M", play_after(timeline.racing_methods))
    add("raceRates", tr("Compare learning rates"), "Ctrl+Shift+L", play_after(timeline.racing_rates))
    tip = tr("Move every run with the timeline")
    add(
        "together",
        tr("Play together"),
        "Ctrl+Shift+T",
        partial(apply, toggle_racing),
        tip,
        on=lambda state: state.runs.is_racing,
    )
    add("nextRun", tr("Next run"), "N", partial(apply, timeline.choosing_next, 1), when=_has_rivals)
    add("previousRun", tr("Previous run"), "Shift+N", partial(apply, timeline.choosing_next, -1), when=_has_rivals)
    add(
        "clearRuns",
        tr("Clear other runs"),
        "Ctrl+Shift+X",
        partial(apply, timeline.without_other_lanes),
        when=_has_rivals,
    )
    menu.addSeparator()
    add(
        "remedy",
        tr("Apply the remedy"),
        "Ctrl+Return",
        play_after(remedied),
        when=lambda state: has_fit(state) and narration.status(state)[1],
    )
    bar.add(menu, "stop", tr("Stop computing"), "Shift+Esc", stop)


def fill_model(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, change, add = services.controller, services.controller.change_settings, partial(bar.add, menu)
    focus = partial(bar.add_focus, menu, page="learn")
    methods = menu.addMenu(tr("Method"))
    for key, method in METHODS.items():
        is_chosen = partial(lambda key, state: state.runs.spec.method == key, key)
        bar.add(methods, f"method:{key}", tr(method.title), "", partial(change, method=key), on=is_chosen)
    focus("method", tr("Choose a method"), "Ctrl+M", tr("The optimiser"))
    focus("alpha", tr("Learning rate α"), "Ctrl+L", tr("How far each step of descent goes"))
    add(
        "scale",
        tr("Scale scores"),
        "Ctrl+U",
        lambda: change(scale=not controller.state.runs.spec.scale),
        tr("Standardise each number before training"),
        on=lambda state: state.runs.spec.scale,
    )
    menu.addSeparator()
    bar.add_switch(
        menu, "more", tr("More"), "Ctrl+,", "shows_more", tr("Curved boundaries, λ, the start and the step limit")
    )
    focus(
        "degree", tr("Degree"), "Ctrl+D", tr("The highest power of the numbers; 1 is a straight line"), shows_more=True
    )
    focus(
        "lam",
        tr("Regularisation λ"),
        "Ctrl+Shift+D",
        tr("A penalty on large weights, which smooths the boundary"),
        shows_more=True,
    )
    focus("start", tr("Start from"), "Ctrl+Shift+B", tr("The θ at step 0"), shows_more=True)
    focus("steps", tr("Step limit"), "Ctrl+Shift+N", tr("A run ends here if it has not converged"), shows_more=True)
    add(
        "holdout",
        tr("Hold out 30% for testing"),
        "",
        lambda: change(holdout=0.0 if controller.state.model.holdout else USUAL_HOLDOUT),
        tr("Train on the other rows, and test on these"),
        on=lambda state: state.model.holdout,
    )
    menu.addSeparator()
    _add_own_theta(bar, menu, services)


def _add_own_theta(bar: Commands, menu: QMenu, services: Services) -> None:
    controller, add = services.controller, partial(bar.add, menu, when=has_fit)

    def copy(text_of: Callable[[Arithmetic], str]) -> None:
        if shown := Arithmetic.of(controller.state, controller.state.display.in_file_units):
            QApplication.clipboard().setText(text_of(shown))

    tip = tr("Draw your own line or curve: drag across the plot")
    bar.add_switch(menu, "draw", tr("Draw your own"), "D", "is_drawing", tip, _can_draw, page="learn")
    where = {"page": "learn", "tab": "formulas"}
    bar.add_focus(menu, "theta", tr("Type your own θ"), "Ctrl+I", tr("Type your own, the intercept first"), **where)
    bar.add_focus(menu, "units", tr("Units of θ"), "", tr("The optimiser’s scaled units, or the file’s own"), **where)
    bar.add_switch(
        menu, "notation", tr("Write w and b"), "", "uses_w_and_b", tr("Write the weights as w and b, or as θ")
    )
    add("startHere", tr("Start from this θ"), "Ctrl+Shift+I", partial(controller.apply, timeline.starting_here))
    add("badGuess", tr("Start from a bad guess"), "Ctrl+B", partial(controller.apply, timeline.starting_badly))
    add("zeros", tr("Start from zeros"), "Z", partial(controller.change_settings, start=None))
    add("copyText", tr("Copy the formulas as text"), "Ctrl+Shift+W", partial(copy, Arithmetic.as_text))
    add("copyLatex", tr("Copy the formulas as LaTeX"), "", partial(copy, Arithmetic.as_latex))
