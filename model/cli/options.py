"""The options. Those for reading a file and stating a model serve `logit-lab` too."""

import re
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path
from typing import Any, NoReturn, Protocol

from .. import __version__
from ..common.errors import DataError
from ..data.reading import Choice, Table
from ..fitting.optimisers import METHODS
from ..fitting.settings import Settings
from .reading_options import add_reading_options, number


class Parser(ArgumentParser):
    def __init__(self, prog: str, description: str, method: str, **file: Any) -> None:
        super().__init__(prog, f"{prog} FILE [options]", description)
        self._negative_number_matcher = re.compile(
            r"-([0-9.]|inf|nan)", re.IGNORECASE
        )  # argparse takes -1e-3 for an option
        self.add_argument("file", type=Path, metavar="FILE", **file)
        self.add_argument("--version", action="version", version=__version__)
        add_reading_options(self)
        add = self.add_argument_group("the model and the run").add_argument
        add("--interaction", nargs=2, action="append", default=[], metavar=("A", "B"), help="can be repeated")
        add("--degree", type=int, default=1, metavar="D", help="of the numbers' polynomial terms (default: 1)")
        add("--lambda", type=number, default=0.0, dest="lam", metavar="L", help="regularisation (default: 0)")
        add("--holdout", type=number, default=0.0, metavar="SHARE", help="of the rows to test on, such as 0.3")
        add("--method", choices=list(METHODS), default=method, help="default: %(default)s")
        add("--alpha", type=number, metavar="A", help="the learning rate (default: 1, or 0.1 for adam)")
        add("--steps", type=int, default=Settings.steps, metavar="N", help="the step limit (default: %(default)s)")
        add("--scale", action=BooleanOptionalAction, help="default: on, unless the numbers are of order one")
        add("--start", type=number, nargs="+", metavar="THETA", help="in the file's units (default: zeros)")

    def error(self, message: str) -> NoReturn:
        if message.endswith("required: FILE"):
            message = "give a FILE, and put it first: an option such as --features takes all the words after it"
        self.exit(2, f"{self.prog}: {message}\n")


def fit_parser() -> Parser:
    parser = Parser("logit-fit", "Fit a logistic regression.", Settings.method, help="a table with an outcome")
    add = parser.add_argument_group("answers").add_argument
    add("--predict", nargs="+", metavar="VALUE", help="decide one person: a number or a level for each predictor")
    add("--decide", type=Path, nargs=2, metavar=("LIST", "OUT"), help="decide a list; OUT is .xlsx, or else CSV")
    add("--list-sheet", metavar="SHEET", help="the sheet of the list's workbook")
    add("--threshold", type=number, default=0.5, metavar="P", help="say yes from this probability (default: 0.5)")
    add("--results", action="store_true", help="add the coefficient table, deviance, AIC, AUC and confusion matrix")
    add("--cv", type=int, metavar="K", help="add K-fold cross-validation")
    add("--report", type=Path, metavar="OUT", help="write a page to hand in, with the plots: .html or .pdf")
    add("--report-names", action="store_true", help="name people in it")
    add("--history", type=Path, metavar="OUT", help="write every step as CSV")
    add("--json", action="store_true", help="print JSON instead of text")
    group = parser.add_argument_group("checking your own work", "Paste what NumPy or Octave printed, in quotes.")
    group.add_argument("--at", nargs="+", metavar="THETA", help="add the cost and gradient here, in the file's units")
    add = group.add_mutually_exclusive_group().add_argument
    add("--check-cost", metavar="J", help="your cost at that θ: is it right, or which slip gives it?")
    add("--check-gradient", nargs="+", metavar="G", help="the same for your gradient")
    return parser


class _Read(Protocol):
    @property
    def table(self) -> Table: ...
    @property
    def choice(self) -> Choice: ...


def settings_from(options: Namespace, read: _Read) -> Settings:
    """An interaction names columns of the file, as every other option does."""
    features = [int(column) for column in read.choice.features or ()]

    def predictor(wanted: str) -> int:
        if (column := read.table.find(wanted) + 1) not in features:
            raise DataError(f"“{wanted}” is in an interaction, so it must be one of the --features.")
        return features.index(column) + 1

    pairs = [(predictor(first), predictor(second)) for first, second in options.interaction]
    return Settings(
        options.method, options.alpha, options.steps, options.scale, options.degree, options.lam, options.holdout,
        options.start, pairs,
    )  # fmt: skip
