"""The window, from a real click or mouse move to painted pixels, beside a plain redraw of the same plots."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from gui.app import prepare
from gui.views import PANELS
from model.session import timeline
from model.session.state import VIEWS

from .bench import STEP_LIMIT, Bench
from .common import Comparison, fresh_file, fresh_workbook, heading, ms, report


def run(sizes: list[int], folder: Path) -> None:
    app = prepare()
    with Comparison("The window", shows_growth=True) as table:
        for rows in sizes:
            bench = Bench(folder / f"window{rows}")
            bench.open(fresh_file(rows, folder))
            _interactions(table, bench, rows, folder)
            bench.close()
    heading("Longest freeze of the window", "During", "Rows", "Freeze", "Plain redraws")
    bench = Bench(folder / "freezes")
    _freezes(bench, max(sizes), folder)
    bench.close()
    app.processEvents()


def _interactions(table: Comparison, bench: Bench, rows: int, folder: Path) -> None:
    for view, panel in PANELS.items():
        bench.show(view=view)
        table.add(f"Step, with {panel.title}", rows, *bench.step())
    bench.show(view="landscape", is_3d=True)
    table.add("Step, with the 3-D landscape", rows, *bench.step())
    bench.show(is_3d=False)
    bench.reopen(folder / "work.logit")
    table.add("Step, with Landscape, in a reopened run", rows, *bench.step())
    bench.show(view="results")
    table.add("Drag the threshold", rows, *bench.slide("threshold"))
    bench.show(view="cost", threshold=0.5)
    table.add("Drag the star", rows, *bench.drag(bench.lab.state.applicant))
    table.add("Type a score", rows, *bench.type("score1"))
    bench.change(degree=6, lam=1.0, steps=60)
    table.add("Step at degree 6", rows, *bench.step())
    if rows <= 20_000:  # with more, the refit goes on in the background and the comparison would flatter
        bench.show(shows_more=True)
        table.add("Drag λ at degree 6, refit included", rows, *bench.slide("lamSlider"))
        bench.change(degree=1, lam=0.0)
        bench.show(is_editing=True)
        table.add("Drag a point, refit included", rows, *bench.drag(bench.lab.state.dataset.scores[-1].copy()))


def _freezes(bench: Bench, rows: int, folder: Path) -> None:
    lab, path = bench.lab, fresh_file(rows, folder)
    freezes = {
        "Load": bench.freeze_during(partial(lab.documents.open, path), lambda: lab.state.origin.path and lab.state.run)
    }
    bench.change(steps=STEP_LIMIT)
    redraw = bench.step()[1]

    def during(what: str, *works: Callable[[], object]) -> None:
        freezes[what] = max(map(bench.freeze_during, works))

    views = [partial(lab.controller.update, view=view) for view in reversed(VIEWS)]
    during("Run TNC", lab.actions["runTnc"].trigger)
    lab.player.pause()
    during("Opening each view", *views)
    during(
        "PNG, SVG and PDF",
        *(partial(lab.exports.plot, "data", folder / f"plot.{kind}") for kind in ("png", "svg", "pdf")),
    )
    during("GIF", partial(lab.exports.animation, folder / "run.gif"))
    during(
        "CSV and script", partial(lab.exports.data, folder / "data.csv"), partial(lab.exports.script, folder / "fit.py")
    )
    during(
        "Save and reopen",
        partial(lab.documents.save_to, folder / "work.logit"),
        partial(lab.documents.open, folder / "work.logit"),
    )
    during("Race all methods", lab.actions["raceMethods"].trigger)
    lab.player.pause()
    during("Hold-out", lab.actions["holdout"].trigger)
    during("Fit at degree 6", partial(lab.controller.apply, timeline.with_settings, degree=6))
    during("Opening each view at degree 6", *views)
    book = fresh_workbook(rows, folder)
    freezes["Load a workbook"] = bench.freeze_during(
        partial(lab.documents.open, book), lambda: lab.state.origin.path == book and lab.state.run
    )
    during("Open a list", partial(lab.documents.open_list, path))
    during("Save its decisions", partial(lab.exports.decisions, folder / "decisions.csv"))
    for what, freeze in freezes.items():
        report(what, rows, ms(freeze), f"{freeze / redraw:.1f}")
