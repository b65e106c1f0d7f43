"""`--report`, whose plots are the window's. This is the one place where the model reaches into `gui`."""

import sys
from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ..common.errors import DataError
from ..data.people import People
from ..data.reading import Reading
from ..fitting.best import Fit
from ..fitting.settings import Settings
from ..session.document import Document, Origin
from ..session.opening import opened
from ..session.state import State
from ..session.what_if import WhatIf

type SaveReport = Callable[[Path, State, Fit], None]


def run_with_plots(arguments: Sequence[str] | None) -> int:
    """Starts the command again from `gui`, before any work is done.

    Installed, this module is in `logit_lab.model`, while `gui` imports plain `model`. Only the arguments go across,
    so the two copies' classes never meet.
    """
    sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
    try:
        reporting = import_module("gui.shell.reporting")
    except ImportError as error:
        raise DataError(f"--report needs the libraries that the window draws with: {error}.") from None
    return int(reporting.run_command(arguments))


def state_for(options: Namespace, reading: Reading, settings: Settings, best: Fit, people: People | None) -> State:
    """What the window would hold."""
    dataset = best.problem.dataset
    document = Document((reading.table,), reading.table, reading.choice, dataset, reading.rows, reading.set_aside)
    asked = WhatIf(tuple(options.predict or [""] * len(dataset.variables)), options.threshold, people=people)
    state = replace(opened(document, Origin(options.file.name), settings), fit=best, what_if=asked)
    return state.with_display(names_in_report=options.report_names)
