"""The command line: `python -m model` in a clone, `logit-fit` once installed."""

import argparse
import gc
import io
import json
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from . import __version__, report
from .applicants import DecidedList
from .common.errors import DataError
from .common.numbers import parse_typed
from .decision import Decision
from .export.atomic import is_same_file, refuse_overwriting
from .export.tables import decision_sheet, history_sheet, write_csv
from .optimisers import METHODS
from .optimum import best_fit
from .reading.choice import Choice, ChoiceNeededError
from .reading.importing import import_file, read_list
from .settings import Settings
from .training import train

OPTION_FOR = {
    "features": "--features A B, with --label C if needed",
    "label": "--label C",
    "positive": "--positive VALUE, or --at-least MARK",
    "at_least": "--at-least MARK",
    "sheet": "--sheet NAME",
    "decimal": "--decimal point or --decimal comma",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def _number(text: str) -> float:
    try:
        return parse_typed(text)
    except DataError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="logit-fit", description="Fit logistic regression to two scores and an outcome.")
    parser._negative_number_matcher = re.compile(r"-[0-9.]")  # argparse takes -1e-3 for an option
    parser.add_argument("file", type=Path, metavar="FILE", help="text, xlsx, xls or ods")
    parser.add_argument("--version", action="version", version=__version__)

    add = parser.add_argument_group("reading the file (columns by name, or by number from 1)").add_argument
    add("--features", nargs=2, metavar=("A", "B"), help="the two scores")
    add("--label", metavar="C", help="the outcome")
    add("--positive", metavar="VALUE", help="the outcome that counts as 1")
    add("--at-least", type=_number, metavar="MARK", help="the pass mark of a numeric outcome")
    add("--sheet", help="the sheet of a workbook")
    add("--decimal", choices=["point", "comma"], help="settles a number such as 1,234")

    add = parser.add_argument_group("the model and the run").add_argument
    add("--method", choices=list(METHODS), default=Settings.method, help="default: %(default)s")
    add("--alpha", type=_number, metavar="A", help="the learning rate (default: 1, or 0.1 for adam)")
    add("--steps", type=int, default=Settings.steps, metavar="N", help="the step limit (default: %(default)s)")
    add(
        "--scale",
        action=argparse.BooleanOptionalAction,
        help="default: on, unless the scores are of order one",
    )
    add("--degree", type=int, default=1, metavar="D", help="of the polynomial terms (default: 1)")
    add("--lambda", type=_number, default=0.0, dest="lam", metavar="L", help="regularisation (default: 0)")
    add("--start", type=_number, nargs="+", metavar="THETA", help="in the file's units (default: zeros)")
    add("--holdout", type=_number, default=0.0, metavar="SHARE", help="of the rows to test on, such as 0.3")

    add = parser.add_argument_group("answers").add_argument
    add("--predict", type=_number, nargs=2, metavar=("X1", "X2"), help="decide one applicant, by the best fit")
    add("--decide", type=Path, nargs=2, metavar=("LIST", "OUT"), help="decide a list, and write it as CSV")
    add(
        "--threshold",
        type=_number,
        default=0.5,
        metavar="P",
        help="admit from this probability (default: 0.5)",
    )
    add("--results", action="store_true", help="add the confusion matrix, AUC and coefficients")
    add("--history", type=Path, metavar="OUT", help="write every step as CSV")
    add("--json", action="store_true", help="print JSON instead of the report")
    return parser


def console() -> int:
    """`main`, as a whole process. It is short-lived, and collecting garbage would only slow it."""
    gc.disable()
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # redirected on Windows, it has a code page without θ or −
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = _parser().parse_args(arguments)
    try:
        print(_answer(options))
    except DataError as error:
        hint = f" Use {OPTION_FOR[error.topic]}." if isinstance(error, ChoiceNeededError) else ""
        print(f"logit-fit: {options.file.name}: {error}{hint}", file=sys.stderr)
        return 2
    return 0


def _check_outputs(options: argparse.Namespace) -> None:
    """Before anything is written: no output may replace an input, or another output."""
    listed, decided = options.decide or (None, None)
    outputs = [path for path in (options.history, decided) if path]
    for at, output in enumerate(outputs):
        refuse_overwriting(output, options.file, listed)
        if any(is_same_file(output, other) for other in outputs[:at]):
            raise DataError(f"“{output.name}” is named for two outputs. Give each its own file.")


def _answer(options: argparse.Namespace) -> str:
    _check_outputs(options)
    start = options.start and tuple(options.start)
    settings = Settings(
        options.method,
        options.alpha,
        options.steps,
        options.scale,
        options.degree,
        options.lam,
        options.holdout,
        start,
    )
    if not 0 < options.threshold < 1:
        raise DataError("The threshold must lie between 0 and 1.")
    decimal = {"point": ".", "comma": ",", None: None}[options.decimal]
    choice = Choice(options.features, options.label, options.positive, options.at_least, options.sheet, decimal)
    imported = import_file(options.file, choice)
    dataset = imported.dataset
    best = best_fit(dataset, settings)
    run = train(dataset, settings, best)
    decision = options.predict and Decision(best, tuple(options.predict), options.threshold)
    found = report.facts(run, best, options.threshold, imported.set_aside, decision)
    if options.results:
        found["results"] = report.details(best, options.threshold)
    if options.history:
        write_csv(options.history, history_sheet(run))
    if options.decide:
        source, target = options.decide
        try:
            is_own = source.resolve() == options.file.resolve() and imported.undecided
            applicants = is_own or read_list(source, dataset.names, choice)
        except DataError as error:
            raise DataError(f"{source.name}: {error}") from None
        decided = DecidedList.of(applicants, best.hypothesis, options.threshold, dataset.names, dataset.box)
        write_csv(target, decision_sheet(decided))
    return json.dumps(found) if options.json else report.readable(found, run, best, imported.set_aside, decision)
