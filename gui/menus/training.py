"""The Run and Model menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from model.common.language import tr
from model.optimisers import METHODS
from model.session import narration, timeline
from model.session.state import Showing, State

from ..views import dialogs
from .commands import Commands, has_fit


def fill_run(bar: Commands, menu: QMenu) -> None:
    lab, apply, add = bar.lab, bar.lab.controller.apply, partial(bar.add, menu)

    def play_after(change: Callable[[State], State]) -> None:
        apply(change)
        lab.player.play()

    def pause_and(change: Callable[[State, int], State], value: int) -> None:
        lab.player.pause()
        apply(change, value)

    def remedy() -> None:
        if found := narration.status(lab.state)[1]:
            play_after(partial(timeline.remedied, remedy=found))

    def can_run(state: State) -> bool:
        return not state.obstacle

    def has_rivals(state: State) -> bool:
        return len(state.lanes) > 1

    add("play", tr("Play"), "Space", lab.player.toggle, tr("Play or pause the run"), can_run)
    add("stepForward", tr("Step"), "Right", partial(pause_and, timeline.stepped, 1), tr("Take one step"), can_run)
    add("stepBack", tr("Back"), "Left", partial(pause_and, timeline.stepped, -1), tr("Go back one step"), can_run)
    add("restart", tr("Restart"), "Home", partial(pause_and, timeline.at_step, 0), tr("Go back to step 0"))
    add("toEnd", tr("Skip to the end"), "End", partial(pause_and, timeline.at_step, timeline.END), when=can_run)
    add(
        "showBest",
        tr("Show the best fit"),
        "B",
        partial(apply, timeline.showing_best),
        when=has_fit,
        on=lambda state: state.showing is Showing.BEST,
    )
    bar.add_focus(menu, "timeline", tr("Timeline"), "Ctrl+J", tr("Drag to any step"))
    add("faster", tr("Faster"), "]", partial(lab.player.change_speed, 1))
    add("slower", tr("Slower"), "[", partial(lab.player.change_speed, -1))
    bar.add_focus(menu, "speed", tr("Speed"), "Ctrl+Shift+J", tr("How fast the run plays"))
    menu.addSeparator()
    add(
        "runTnc",
        tr("Run TNC"),
        "Ctrl+T",
        partial(play_after, timeline.running_tnc),
        tr("Play SciPy’s truncated Newton method"),
        can_run,
    )
    add(
        "raceMethods",
        tr("Race all methods"),
        "Ctrl+Shift+M",
        partial(play_after, timeline.racing_methods),
        when=can_run,
    )
    add(
        "raceRates",
        tr("Compare learning rates"),
        "Ctrl+Shift+L",
        partial(play_after, timeline.racing_rates),
        when=can_run,
    )
    bar.add_switch(
        menu,
        "together",
        tr("Play together"),
        "Ctrl+Shift+T",
        "is_racing",
        tr("Move every run with the timeline"),
    )
    add("nextRun", tr("Next run"), "N", partial(apply, timeline.choosing_next, 1), when=has_rivals)
    add("previousRun", tr("Previous run"), "Shift+N", partial(apply, timeline.choosing_next, -1), when=has_rivals)
    add(
        "clearRuns",
        tr("Clear other runs"),
        "Ctrl+Shift+X",
        partial(apply, timeline.without_other_lanes),
        when=has_rivals,
    )
    menu.addSeparator()
    add(
        "remedy",
        tr("Apply the remedy"),
        "Ctrl+Return",
        remedy,
        when=lambda state: narration.status(state)[1],
    )
    add("stop", tr("Stop computing"), "Ctrl+.", lab.jobs.cancel_newest)


def fill_model(bar: Commands, menu: QMenu) -> None:
    lab, add, focus = bar.lab, partial(bar.add, menu), partial(bar.add_focus, menu)

    change = lab.controller.change_settings

    methods = menu.addMenu(tr("Method"))
    for key, method in METHODS.items():
        bar.add(
            methods,
            f"method:{key}",
            tr(method.title),
            "",
            partial(change, method=key),
            on=partial(lambda key, state: state.settings.method == key, key),
        )
    focus("method", tr("Choose a method"), "Ctrl+M", tr("The optimiser"))
    focus("alpha", tr("Learning rate α"), "Ctrl+L", tr("How far each step of descent goes"))
    add(
        "scale",
        tr("Scale scores"),
        "Ctrl+U",
        lambda: change(scale=not lab.state.settings.scale),
        tr("Standardise each score before training"),
        on=lambda state: state.settings.scale,
    )
    menu.addSeparator()
    bar.add_switch(
        menu,
        "more",
        tr("More"),
        "Ctrl+,",
        "shows_more",
        tr("Curved boundaries, λ, the start and the step limit"),
    )
    focus(
        "degree",
        tr("Degree"),
        "Ctrl+D",
        tr("The highest power of the scores; 1 is a straight line"),
        more=True,
    )
    focus(
        "lam",
        tr("Regularisation λ"),
        "Ctrl+Shift+D",
        tr("A penalty on large weights, which smooths the boundary"),
        more=True,
    )
    focus("start", tr("Start from"), "Ctrl+Shift+B", tr("The θ at step 0"), more=True)
    focus(
        "steps",
        tr("Step limit"),
        "Ctrl+Shift+N",
        tr("A run ends here if it has not converged"),
        more=True,
    )
    menu.addSeparator()
    focus(
        "theta",
        tr("Type your own θ"),
        "Ctrl+I",
        tr("In the file’s units, the intercept first"),
        view="own",
    )
    add(
        "startHere",
        tr("Start from this θ"),
        "Ctrl+Shift+I",
        partial(lab.controller.apply, timeline.starting_here),
        when=has_fit,
    )
    add(
        "badGuess",
        tr("Start from a bad guess"),
        "Ctrl+B",
        partial(lab.controller.apply, timeline.starting_badly),
        when=has_fit,
    )
    add("zeros", tr("Start from zeros"), "Ctrl+Shift+0", partial(change, start=None))
    add(
        "copyWorking",
        tr("Copy the arithmetic"),
        "Ctrl+Shift+W",
        partial(dialogs.copy_working, lab),
        when=has_fit,
    )
    menu.addSeparator()
    focus(
        "threshold",
        tr("Threshold"),
        "Ctrl+Shift+H",
        tr("The probability from which the verdict is positive"),
        view="results",
    )
    add(
        "holdout",
        tr("Hold out 30% for testing"),
        "Ctrl+Shift+U",
        lambda: change(holdout=0.0 if lab.state.settings.holdout else 0.3),
        tr("Train on the other rows, and test on these"),
        on=lambda state: state.settings.holdout,
    )
