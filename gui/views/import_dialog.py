"""Choosing the sheet, the columns and the positive class, beside a preview of the result."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QComboBox, QDialogButtonBox, QFormLayout, QLineEdit

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import exact, parse_typed, shorten
from model.reading.choice import Choice
from model.reading.importing import Imported, import_tables
from model.reading.outcomes import class_choices
from model.reading.table import cell_text
from model.session import opening
from model.session.state import Origin

from ..lab import Lab
from ..plots.canvas import Canvas
from ..plots.data import Scatter
from ..services.jobs import Job
from ..widgets import combo_box, label, row, show_quietly
from .dialogs import Dialog
from .table import Table

PREVIEW_ROWS = 200
MARKS = (None, ".", ",")


class ImportDialog(Dialog):
    def __init__(self, lab: Lab, origin: Origin, accept: Callable[[Imported], object]) -> None:
        super().__init__(lab, tr("Choose columns: {name}", name=origin.name), can_accept=True)
        self._lab, self._origin, self._tables = lab, origin, origin.tables or []
        self._choice = origin.choice
        self._job: Job[Imported] | None = None
        self._imported: Imported | None = None
        self._classes: list[str] = []
        self.sheet = combo_box(self._choose_sheet, [shorten(table.sheet) for table in self._tables], 16)
        self.scores = [combo_box(self._choose_scores, characters=16) for _ in (0, 1)]
        self.outcome = combo_box(self._choose_outcome, characters=16)
        self.positive = combo_box(self._choose_positive, characters=16)
        self.mark = QLineEdit()
        self.mark.textChanged.connect(self._choose_mark)
        self.decimal = combo_box(
            lambda at: self._try(decimal=MARKS[at]),
            [tr("As the file shows"), tr("Point: 1,234.5"), tr("Comma: 1.234,5")],
        )
        self._form = QFormLayout(verticalSpacing=8)
        for title, control in (
            (tr("Sheet"), self.sheet),
            (tr("First score"), self.scores[0]),
            (tr("Second score"), self.scores[1]),
            (tr("Outcome"), self.outcome),
            (tr("Positive class"), self.positive),
            (tr("Pass mark"), self.mark),
            (tr("Decimal mark"), self.decimal),
        ):
            control.setAccessibleName(title)
            self._form.addRow(title, control)
        self._preview = Table(lab.look, tr("Preview"))
        self._scatter = Canvas(self, Scatter, lab.look, tr("Preview"))
        self._scatter.setMinimumSize(lab.look.px(340), lab.look.px(240))
        policy = self._scatter.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._scatter.setSizePolicy(policy)
        self.summary = label(wrap=True)
        self.fill(
            self._preview,
            row(self._form, self._scatter, spacing=16, grow=self._scatter),
            self.summary,
            grow=self._preview,
        )
        self._form.setRowVisible(self.sheet, len(self._tables) > 1)
        self.resize(lab.look.px(760), min(lab.look.px(580), lab.window.height()))
        self.accepted.connect(lambda: self._imported and accept(self._imported))
        self.finished.connect(lambda: self._job and self._job.abandon())
        self._try()

    def _choose_sheet(self, index: int) -> None:
        self._choice = Choice(sheet=self._tables[index].sheet)
        self._try()

    def _choose_scores(self, _index: int) -> None:
        self._try(
            features=tuple(box.currentIndex() + 1 for box in self.scores),
            label=self.outcome.currentIndex() + 1,
        )

    def _choose_outcome(self, index: int) -> None:
        self._choice = replace(self._choice, positive=None, at_least=None)
        self._choose_scores(index)

    def _choose_positive(self, index: int) -> None:
        if index < len(self._classes):
            self._try(positive=self._classes[index], at_least=None)
        else:
            self._form.setRowVisible(self.mark, True)
            self.mark.setFocus()
            self._choose_mark(self.mark.text())

    def _choose_mark(self, text: str) -> None:
        try:
            self._try(positive=None, at_least=parse_typed(text))
        except DataError as error:
            self._judge(None, f"{tr('Pass mark')}: {error}")

    def _try(self, **changes: Any) -> None:
        self._choice = choice = replace(self._choice, **changes)
        self._judge(None, tr("Reading…"), keep_plot=True)
        self._job = Job("", lambda _: import_tables(self._tables, choice, guess=True), self._succeed, self._fail)
        self._lab.jobs.start(self._job, patience=0.1)

    def _succeed(self, imported: Imported) -> None:
        dataset = imported.dataset
        self._choice = imported.choice
        self._show_choice()
        self._scatter.show_state(opening.opened(dataset, self._origin))
        counts = {"rows": len(dataset), "positives": dataset.positives, "aside": len(imported.set_aside)}
        self._judge(
            imported,
            tr(
                "{rows:,} rows, of which {positives:,} are “{name}”, the positive class. Set aside: {aside:,}.",
                name=shorten(dataset.names.group(True)),
                **counts,
            ),
        )

    def _fail(self, error: DataError) -> None:
        self._show_choice()
        self._judge(None, str(error))

    def _judge(self, imported: Imported | None, summary: str, keep_plot: bool = False) -> None:
        if self._job:
            self._job.abandon()
        self._imported = imported
        self.summary.setText(summary)
        self.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(imported is not None)
        if not keep_plot:
            self._scatter.setVisible(imported is not None)

    def _show_choice(self) -> None:
        choice = self._choice
        table = next((table for table in self._tables if table.sheet == choice.sheet), self._tables[0])
        titles = [shorten(table.title(column)) for column in range(len(table.header))]
        self._preview.show_cells(
            titles, min(len(table), PREVIEW_ROWS), lambda row, column: cell_text(table.columns[column][row])
        )
        show_quietly(self.sheet, self._tables.index(table))
        chosen = [min(int(number), len(titles)) - 1 for number in (*(choice.features or (1, 2)), choice.label or 3)]
        boxes: list[QComboBox] = [*self.scores, self.outcome]
        for box, column in zip(boxes, chosen, strict=True):
            show_quietly(box, column, titles)
        classes = class_choices(table.columns[chosen[2]], choice.positive)
        self._classes = list(classes)
        at = self._classes.index(choice.positive) if choice.positive in classes else len(classes)
        show_quietly(self.positive, at, [*classes.values(), tr("At least a pass mark")])
        self._form.setRowVisible(self.mark, at == len(classes))
        if choice.at_least is not None and not self.mark.isModified():
            show_quietly(self.mark, exact(choice.at_least))
        show_quietly(self.decimal, MARKS.index(choice.decimal))
        self._form.setRowVisible(self.decimal, choice.decimal is not None)
