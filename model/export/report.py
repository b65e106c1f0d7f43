"""The report: the data, the best fit and what it says, in the window's own sentences and plots."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from .. import __version__
from ..common.language import tr
from ..common.numbers import fixed, short_percent, shorten, significant
from ..common.progress import Progress, unwatched
from ..data.people import People
from ..data.reading.set_aside import explain, explain_with_line
from ..data.variable import Outcome
from ..fitting.best import Fit
from ..results.confusion import Confusion
from ..results.decision import Decisions
from ..results.inference import Goodness
from ..results.predictions import Predictions
from ..session import assessing, narration, person, timeline
from ..session.roster import Column, Roster
from ..session.state import State
from ..session.what_if import WhatIf, pinned_people, typical
from ..words import advice, verdicts
from ..words.coefficients import NOTHING, coefficient_sentence, coefficient_table, listed
from ..words.diagnosis import separable_sentence
from ..words.equation import equation
from ..words.rows import rows_used
from .pages import Page

type Painter = Callable[[str, State, tuple[float, float]], tuple[bytes, str]]
"""Takes a plot's name, the state and a size in inches. Returns a PNG, and its title."""

WIDE, HALF = (7.6, 4.4), (3.9, 3.0)
MOST_SENTENCES, MOST_TERMS, MOST_LINES, MOST_SET_ASIDE, MOST_PEOPLE = 15, 40, 12, 100, 500


def report(state: State, fit: Fit, paint: Painter, progress: Progress = unwatched) -> Page:
    """Nobody is named unless `display.names_in_report`. The person is left out if nothing is typed."""
    judged = "test" if fit.problem.test else "training"
    state = timeline.showing_best(state).with_display(lit=None, selected=None, is_editing=False, judged=judged)
    state = state.with_runs(is_racing=False).with_display(hides_star=True, hides_best=False)
    bare = replace(state, what_if=WhatIf(("",) * len(state.dataset.variables), state.threshold))
    page, painted = Page(tr("Logistic regression: {name}", name=shorten(state.origin.title, 80))), list[str]()

    def picture(name: str, size: tuple[float, float] = HALF, of: State = bare) -> tuple[bytes, str]:
        painted.append(name)
        progress(len(painted) / 8)
        return paint(name, of, size)

    page.paragraph(tr("Made with Logit Lab {version}.", version=__version__), "note")
    page.heading(tr("Summary"))
    page.paragraph(" ".join(_summary(bare, fit)))
    _add_data(page, state)
    page.pictures(picture("data", WIDE))
    _add_model(page, state, fit)
    count = len(state.dataset.variables)
    page.pictures(picture("effects", (WIDE[0], 2.9 if count < 4 else 4.6 if count < 7 else 7)))
    _add_quality(page, state, fit)
    page.pictures(picture("roc"), picture("precision"))
    page.pictures(picture("calibration"), *([picture("influence")] if assessing.influence(state) else []))
    if any(state.what_if.typed):
        _add_person(page, state)
        if state.decision:
            page.pictures(picture("person", (WIDE[0], 2.7 if count < 4 else 5), state))
    if state.what_if.pinned:
        _add_people(page, tr("Pinned"), state, fit, pinned_people(state.dataset, state.what_if.pinned), True)
    if people := state.what_if.people:
        title = tr("The list: {name}", name=shorten(people.file_name, 80)) if people.file_name else tr("The list")
        _add_people(page, title, state, fit, people, state.display.names_in_report)
    return page


def _summary(state: State, fit: Fit) -> list[str]:
    dataset, problem, judged = state.dataset, fit.problem, assessing.predictions(state)
    titles = [shorten(each.title) for each in dataset.variables]
    titles += [f"{titles[first]} × {titles[second]}" for first, second in problem.terms.layout.pairs]
    names, count = listed(titles, len(titles)), len(problem.training)
    said = [
        tr("This model gives the chance of {event} from {names}.", event=dataset.outcome.event, names=names),
        tr("It was fitted to {count:,} rows.", count=count)
        if rows_used(state.document.rows) == len(dataset)
        else tr("It was fitted to {count:,} people, whom the file counts in groups.", count=count),
    ]
    if judged:
        confusion = judged.confusion(state.threshold)
        fields = {
            "threshold": short_percent(state.threshold),
            "accuracy": short_percent(confusion.accuracy),
            "baseline": short_percent(confusion.baseline),
            "count": len(judged.labels),
        }
        said.append(
            tr("At a threshold of {threshold}, it gets {accuracy} of {count:,} held-out rows right.", **fields)
            if problem.test
            else tr("At a threshold of {threshold}, it gets {accuracy} of them right; new rows may do worse.", **fields)
        )
        said.append(tr("Always saying the commoner class would get {baseline}.", **fields))
    if fit.separable:
        said.append(separable_sentence(fit))
    return [*said, tr("It shows what goes together in this data, not what causes what.")]


def _add_data(page: Page, state: State) -> None:
    dataset, set_aside = state.dataset, state.document.set_aside
    page.heading(tr("The data"))
    fields = {
        "rows": rows_used(state.document.rows),
        "yes": dataset.positives,
        "no": len(dataset) - dataset.positives,
        "positive": shorten(dataset.outcome.group(True), 80),
        "negative": shorten(dataset.outcome.group(False), 80),
    }
    page.paragraph(
        tr("{rows:,} rows were used: {yes:,} “{positive}” and {no:,} “{negative}”.", **fields)
        if fields["rows"] == len(dataset)
        else tr("{rows:,} rows were used, which count {yes:,} “{positive}” and {no:,} “{negative}”.", **fields)
    )
    if sheet := state.document.table.sheet:
        page.paragraph(tr("They are from the sheet “{name}”.", name=shorten(sheet)), "note")
    rows = [[tr("Predictor"), tr("Values")]]
    for variable, values in zip(dataset.variables, dataset.scores.T, strict=True):
        if variable.is_category:
            counts = np.bincount(values.astype(np.intp), minlength=len(variable.levels))
            levels = ", ".join(f"{shorten(each)} ({n:,})" for each, n in zip(variable.levels, counts, strict=True))
            reference = shorten(variable.levels[variable.reference])
            words = tr("{levels}; measured against {reference}", levels=shorten(levels, 300), reference=reference)
        else:
            low, high, mean = (significant(each) for each in (values.min(), values.max(), values.mean()))
            words = tr("{low} to {high}; mean {mean}", low=low, high=high, mean=mean)
        rows.append([shorten(variable.title), words])
    page.table(rows, (0, 1))
    page.paragraph(tr("Rows set aside: {count:,}.", count=len(set_aside)) if set_aside else tr("No row was set aside."))
    lines = _named_set_aside(state) if state.display.names_in_report else _unnamed_set_aside(state)
    page.bullets(lines[:MOST_SET_ASIDE] + ["…"] * (len(lines) > MOST_SET_ASIDE))


def _named_set_aside(state: State) -> list[str]:
    table, names, lines = state.document.table, int(state.document.choice.names or 0), []
    for entry in state.document.set_aside[: MOST_SET_ASIDE + 1]:
        found = np.flatnonzero(table.lines == entry[0]).tolist() if names else []
        name = shorten(table.cell(found[0], names - 1)) if found else ""
        lines.append(explain_with_line(entry) + f" ({name})" * bool(name))
    return lines


def _unnamed_set_aside(state: State) -> list[str]:
    """By reason. No cell is quoted, since one that could not be read may well hold a name."""
    groups = defaultdict[str, list[int]](list)
    reasons: dict[tuple[int, str], str] = {}
    for line, reason, column, _ in state.document.set_aside:
        if (reason, column) not in reasons:
            reasons[reason, column] = explain((line, reason, column, "…"))
        groups[reasons[reason, column]].append(line)
    return [_with_lines(reason, lines) for reason, lines in sorted(groups.items(), key=lambda group: -len(group[1]))]


def _with_lines(reason: str, lines: list[int]) -> str:
    if len(lines) == 1:
        return tr("Line {line}: {reason}", line=lines[0], reason=reason)
    listed = ", ".join(map(str, lines[:MOST_LINES])) + ", …" * (len(lines) > MOST_LINES)
    return tr("{count:,} lines ({lines}): {reason}", count=len(lines), lines=listed, reason=reason)


def _add_model(page: Page, state: State, fit: Fit) -> None:
    problem, units = fit.problem, state.display.units
    page.heading(tr("The model"), on_new_sheet=True)
    page.paragraph(equation(fit.theta, problem, MOST_TERMS), "formula")
    notes = [tr("p is the chance of {event}, and σ(z) = 1 / (1 + exp(−z)).", event=problem.dataset.outcome.event)]
    if not problem.dataset.is_number.all():
        notes.append(tr("A term in square brackets is 1 where it is true, and 0 where not."))
    if lam := problem.spec.lam:
        scaled = tr("λ = {lam}, on the weights of the scaled predictors.", lam=significant(lam))
        notes.append(scaled if problem.spec.penalises_scaled else f"λ = {significant(lam)}.")
    page.paragraph(" ".join(notes), "note")
    page.table(coefficient_table(fit))
    page.paragraph(verdicts.why_no_interval(fit) or tr("Errors, p-values and intervals are Wald’s."), "note")
    held, sentences = typical(problem.dataset), []
    for term in range(1, len(problem.terms)):
        unit = assessing.chosen_unit(state.with_display(term=term)) if units else None
        if (sentence := coefficient_sentence(fit, term, held, unit)) not in sentences:
            sentences.append(sentence)
        if len(sentences) == MOST_SENTENCES:
            break
    page.bullets(sentences)


def _add_quality(page: Page, state: State, fit: Fit) -> None:
    goodness, outcome = Goodness.of(fit), state.dataset.outcome
    page.heading(tr("How good it is"))
    figures = goodness.deviance, goodness.null_deviance, goodness.aic, goodness.bic
    page.table(
        [
            [tr("Deviance"), tr("Null deviance"), "AIC", "BIC", tr("McFadden’s R²")],
            [*(fixed(each, 2) for each in figures), fixed(goodness.mcfadden_r2, 3)],
        ],
        (),
    )
    measures = [[tr("At {threshold}", threshold=short_percent(state.threshold))]]
    measures[0] += [tr("Accuracy"), tr("Baseline"), tr("Precision"), tr("Recall"), "AUC", tr("Brier score")]
    for kind in ("training", "test")[: 1 + bool(fit.problem.test)]:
        if judged := assessing.predictions(state.with_display(judged=kind)):
            title, confusion = tr(assessing.ROW_TITLES[kind]), judged.confusion(state.threshold)
            measures.append([title, *_measures(judged, state.threshold)])
            page.table(confusion_table(title, confusion, outcome))
    page.table(measures)


def confusion_table(title: str, confusion: Confusion, outcome: Outcome) -> list[list[str]]:
    names = {side: shorten(outcome.group(side), 30) for side in (True, False)}
    return [[title, *(tr("Said {verdict}", verdict=name) for name in names.values())]] + [
        [tr("Was {verdict}", verdict=name), *(f"{confusion.count(side, said):,}" for said in names)]
        for side, name in names.items()
    ]


def _measures(judged: Predictions, threshold: float) -> list[str]:
    confusion = judged.confusion(threshold)
    shares = confusion.accuracy, confusion.baseline, confusion.precision, confusion.recall
    auc = fixed(judged.roc.auc, 3) if judged.roc else NOTHING
    return [*(NOTHING if share is None else short_percent(share) for share in shares), auc, fixed(judged.brier, 3)]


def _add_person(page: Page, state: State) -> None:
    page.heading(tr("One person"))
    if (decision := state.decision) is None:
        faults = zip(state.dataset.variables, state.typed_values, strict=True)
        checks = (tr("Check {name}.", name=shorten(each.title)) for each, value in faults if isinstance(value, str))
        page.paragraph(" ".join([tr("There is no verdict."), *checks]))
        return
    aim, typed = state.what_if.aim, state.what_if.typed
    pairs = zip(state.dataset.variables, decision.values, typed, strict=True)
    values = ", ".join(
        f"{shorten(each.title)} = {shorten(advice.mark_text(each, value, like))}" for each, value, like in pairs
    )
    name = person.title(state, state.display.names_in_report) + ": " if person.listed_row(state) is not None else ""
    page.paragraph(f"{name}{values}\n{narration.verdict(state)}\n{' '.join(advice.certainty_in_full(decision))}")
    lead, ways = advice.ways_to_reach(decision, aim, typed)
    page.paragraph(tr("The aim is a chance of {aim}. {advice}", aim=short_percent(aim), advice=lead))
    page.bullets(ways)


def _add_people(page: Page, title: str, state: State, fit: Fit, people: People, shows_names: bool) -> None:
    decisions = Decisions(fit, people.scores, state.threshold)
    roster = Roster(people, decisions, shows_names, person.lever(state), state.what_if.aim)
    kinds = {"name", "chance", "interval", "verdict", "needed"} | ({"score"} if len(people.columns) <= 3 else set())
    columns = [each for each in roster.columns if each.kind in kinds]
    unread, scored = np.split(roster.order(Column("chance")), [int((~decisions.has_verdict).sum())])
    rows = unread[: max(MOST_PEOPLE - len(scored), 0)].tolist() + scored[:MOST_PEOPLE].tolist()
    page.heading(title)
    page.paragraph(roster.summary())
    if len(rows) < len(people):
        page.paragraph(tr("These are the {count:,} with the lowest chances.", count=len(rows)), "note")
    page.table(
        [[shorten(roster.title(each), 60) for each in columns]]
        + [[shorten(roster.text(row, each), 120) for each in columns] for row in rows],
        [at for at, each in enumerate(columns) if not roster.is_number(each)],
    )
    if explanation := next(filter(None, (roster.explanation(row, Column("needed")) for row in rows)), ""):
        page.paragraph(explanation, "note")
    remarks = ((roster.text(row, Column("name")), roster.text(row, Column("note"))) for row in rows)
    page.bullets([f"{shorten(name)}: {note}" for name, note in remarks if note])
