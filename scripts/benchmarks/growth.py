"""How time and memory grow when one side of the job is ten times as large."""

import statistics
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path

from model import Settings, best_fit, coefficients, load, train
from model.data.reading import Choice, read_list
from model.export.tables import write_decisions
from model.results.decision import Decisions

from .bench import Action, Bench
from .common import fresh_categories, fresh_file, fresh_list, medians

ROWS = 20_000


def run(_sizes: list[int], folder: Path) -> None:
    small = fresh_file(1000, 2, folder)
    fit = best_fit(load(small))

    def fitting(path: Path, **choices: object) -> Action:
        return lambda: coefficients(best_fit(load(path, **choices)))  # type: ignore[arg-type]

    def deciding(path: Path) -> None:
        people = read_list(path, fit.problem.dataset, Choice())
        write_decisions(folder / "out.csv", {"": (people, Decisions(fit, people.scores))}, 0.5)

    jobs: dict[str, tuple[int, Callable[[int], Action]]] = {
        "Rows, read and fitted": (100_000, lambda rows: fitting(fresh_file(rows, 2, folder))),
        "Predictors, read and fitted": (12, lambda count: fitting(fresh_file(ROWS, count, folder))),
        "Levels, read and fitted": (10, lambda count: fitting(fresh_categories(ROWS, count, folder), features=[1, 2])),
        "Steps, recorded": (2000, lambda steps: partial(train, load(small), Settings("gd", 1e-4, steps))),
        "A list, decided and saved": (100_000, lambda rows: partial(deciding, fresh_list(rows, 2, folder))),
    }
    print("\n| Ten times the | From | Time | Memory |\n| --- | --- | --- | --- |")
    for what, (size, job_of) in jobs.items():
        works = job_of(size), job_of(10 * size)
        works[0]()
        times, peaks = medians(*works, rounds=1, warm=False), list(map(_peak, works))
        print(f"| {what} | {size:,} | {times[1] / times[0]:.1f} | {peaks[1] / peaks[0]:.1f} |", flush=True)
    _in_the_window(Bench(folder / "home"), folder)


def _peak(work: Action) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _in_the_window(bench: Bench, folder: Path) -> None:
    def times(path: Path, steps: int = 200, listed: int = 40) -> dict[str, float]:
        found = {"opening": bench.open(path)}
        bench.controller.show(page="learn")
        bench.controller.change_settings(steps=steps, alpha=1e-4)
        bench.settle()
        bench.do("toEnd")
        found["a step"] = statistics.median(bench.painted(bench.clicking("stepBack")) for _ in range(15))
        for page in ("data", "assess", "decide"):
            found[f"showing {page.title()}"] = bench.painted(partial(bench.do, f"{page}Page"))
            bench.settle()
        if bench.controller.state.dataset.is_number.all():
            people = fresh_list(listed, len(bench.controller.state.dataset.variables), folder)
            found["opening a list"] = bench.painted(
                partial(bench.services.lists.open, people), lambda: bench.services.jobs.is_idle
            )
        typing = bench.typing()
        found["typing"] = statistics.median(bench.painted(typing) for _ in range(15))
        return found

    sides: dict[str, Callable[[int], dict[str, float]]] = {
        "rows": lambda factor: times(fresh_file(100_000 * factor, 2, folder), 20),
        "predictors": lambda factor: times(fresh_file(5000, 12 * factor, folder)),
        "levels": lambda factor: times(fresh_categories(5000, 10 * factor, folder)),
        "steps": lambda factor: times(fresh_file(100, 2, folder), 10_000 * factor),
        "list": lambda factor: times(fresh_file(100, 2, folder), listed=100_000 * factor),
    }
    times(fresh_file(100, 2, folder))  # the pages' modules are imported once
    print("\n| In the window, ten times the | Times slower |\n| --- | --- |")
    for side, measure in sides.items():
        before, after = measure(1), measure(10)
        print(f"| {side} | {', '.join(f'{what} {after[what] / before[what]:.1f}' for what in before)} |", flush=True)
    bench.window.close()
