"""The command line: `python -m model` in a clone, `logit-fit` once installed."""

import gc
import io
import json
import sys
from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from ..common.atomic import is_same_file, refuse_overwriting
from ..common.errors import DataError
from ..data.people import People
from ..data.reading import Choice, ChoiceNeededError, Reading, interpret, read_list, read_tables
from ..export.tables import history_sheet, write_csv, write_decisions
from ..fitting.best import Fit, best_fit
from ..fitting.cross_validation import cross_validate
from ..fitting.training import train
from ..results.decision import Decision, Decisions
from .answer import Answer
from .options import fit_parser, settings_from
from .own_work import own_work
from .readable import readable
from .reading_options import OPTION_FOR, choice_from

if TYPE_CHECKING:
    from .reporting import SaveReport  # with the whole session, which other commands need not wait for


def console() -> int:
    """`main`, as a whole process. It is short-lived, and collecting garbage would only slow it."""
    gc.disable()
    status = main()
    gc.freeze()
    return status


def main(arguments: Sequence[str] | None = None, save_report: SaveReport | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # redirected on Windows, it has a code page without θ or −
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = fit_parser().parse_args(arguments)
    try:
        if options.report and not save_report:
            from .reporting import run_with_plots

            return run_with_plots(arguments)
        answer = _answer(options, save_report)
        print(json.dumps(answer.facts()) if options.json else readable(answer))
    except DataError as error:
        hint = f" Use {OPTION_FOR[error.topic]}." if isinstance(error, ChoiceNeededError) else ""
        print(f"logit-fit: {options.file.name}: {error}{hint}", file=sys.stderr)
        return 2
    return 0


def _answer(options: Namespace, save_report: SaveReport | None) -> Answer:
    _check_outputs(options)
    if not 0 < options.threshold < 1:
        raise DataError("The threshold must lie between 0 and 1.")
    choice = choice_from(options)
    reading = interpret(read_tables(options.file, choice, outcomes=options.outcomes), choice)
    dataset, settings = reading.settled(), settings_from(options, reading)
    best = best_fit(dataset, settings)
    answer = Answer(
        best,
        train(dataset, settings, best),
        options.threshold,
        reading.set_aside,
        options.predict and _decision(best, options),
        options.results,
        None if options.cv is None else (options.cv, cross_validate(dataset, [settings], options.cv)[0]),
        own_work(best.problem, options),
    )
    people = _decide(best, reading, options) if options.decide else None
    if options.report and save_report:
        from .reporting import state_for

        save_report(options.report, state_for(options, reading, settings, best, people), best)
    if options.history:
        write_csv(options.history, history_sheet(answer.run))
    return answer


def _check_outputs(options: Namespace) -> None:
    """Before anything is written: no output may replace an input, or another output."""
    listed, decided = options.decide or (None, None)
    outputs = [path for path in (options.history, decided, options.report) if path]
    if options.report and options.report.suffix.lower() not in (".html", ".htm", ".pdf"):
        raise DataError("The report's name must end in .html or .pdf.")
    for at, output in enumerate(outputs):
        refuse_overwriting(output, options.file, options.outcomes, listed)
        if any(is_same_file(output, other) for other in outputs[:at]):
            raise DataError(f"“{output.name}” is named for two outputs. Give each its own file.")


def _decision(best: Fit, options: Namespace) -> Decision:
    variables = best.problem.dataset.variables
    if len(options.predict) != len(variables):
        raise DataError(f"--predict needs one value for each of: {', '.join(each.name for each in variables)}.")
    values = tuple(float(variable.value_of(text)) for variable, text in zip(variables, options.predict, strict=True))
    return Decision(best, values, options.threshold)


def _decide(best: Fit, reading: Reading, options: Namespace) -> People:
    source, target = options.decide
    given = choice_from(options)
    choice = Choice(sheet=options.list_sheet, encoding=given.encoding, decimal=given.decimal, missing=given.missing)
    is_own = is_same_file(source, options.file) and not options.list_sheet
    try:
        people = (is_own and reading.undecided) or read_list(source, best.problem.dataset, choice)
    except DataError as error:
        is_sheet = isinstance(error, ChoiceNeededError) and error.topic == "sheet"
        raise DataError(f"{source.name}: {error}" + " Use --list-sheet." * is_sheet) from None
    decisions = Decisions(best, people.scores, options.threshold)
    write_decisions(target, {"Decisions": (people, decisions)}, options.threshold)
    return people
