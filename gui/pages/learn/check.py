"""Check my work: a student's own cost, gradient or θ after some steps, and the slip that explains it."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QLineEdit

from model.common.language import tr
from model.fitting.problem import Problem
from model.results.check import Check
from model.session.claim import KINDS, Claim
from model.session.state import State
from model.words.checking import advice, headline, numbers, slip_rows, slip_sentence, term_rows

from ...services.jobs import Job, Jobs
from ...widgets.basics import (
    STRETCH,
    column,
    combo_box,
    having,
    holder,
    label,
    plain_tip,
    row,
    say,
    scrolling,
    show_quietly,
)
from ...widgets.table import Table
from ...widgets.view import Kit, View

PATIENCE_SECONDS = 0.03
MOST_NUMBERS = 5  # of the right answer; the table has them all


class CheckTab(View):
    def __init__(self, kit: Kit, jobs: Jobs) -> None:
        super().__init__(kit)
        self._jobs = jobs
        self._job: Job[Check] | None = None
        self._kind = combo_box(lambda at: self._change(kind=list(KINDS)[at]), [tr(title) for title in KINDS.values()])
        self._units = combo_box(lambda at: self._change(is_scaled=bool(at)), [tr("File’s units"), tr("Scaled")])
        tip = tr("Your cost or gradient at θ, or your θ after some steps of gradient descent")
        having(self._kind, objectName="checkKind", accessibleName=tr("What to check"), toolTip=plain_tip(tip))
        tip = tr("Whether your code scales the predictors, so that your θ is for the scaled ones")
        having(self._units, objectName="checkUnits", accessibleName=tr("θ’s units"), toolTip=plain_tip(tip))
        self._fields = {
            "theta": self._field("theta", "θ", tr("The intercept first. One number stands for every weight.")),
            "alpha": self._field("alpha", "α", tr("Your learning rate")),
            "steps": self._field("steps", tr("Steps"), tr("How many steps you took")),
            "answer": self._field("answer", tr("Your answer"), tr("Type it, or paste what NumPy or Octave printed")),
        }
        fields, self._at = self._fields, label()
        for name in ("alpha", "steps"):
            fields[name].setFixedWidth(self.look.px(62))
        self._descent = holder(row(label("α"), fields["alpha"], label(tr("Steps")), fields["steps"], spacing=4))
        self._headline = label(role="heading", name="checkVerdict", wrap=True)
        self._reason = label(name="checkReason", wrap=True)
        self._expected = label(role="caption", name="checkExpected", wrap=True)
        self._expected.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._terms, self._slips = Table(self.look, tr("Each term")), Table(self.look, tr("What each slip gives"))
        self._slips.horizontalHeader().setMaximumSectionSize(self.look.px(900))
        said = column(STRETCH, self._headline, self._reason, self._expected, STRETCH, spacing=3, margin=8)
        self._banner = holder(said)
        self._banner.setObjectName("checkBanner")
        self._page = column(self._banner, self._terms, self._slips, STRETCH)
        self._page.setStretchFactor(self._slips, 1000)
        area = scrolling(holder(self._page))
        question = row(self._kind, self._at, fields["theta"], self._units, spacing=4, grow=fields["theta"])
        answer = row(self._descent, label(tr("Yours")), fields["answer"], spacing=4, grow=fields["answer"])
        layout = column(question, answer, area, spacing=4, grow=area)
        layout.setContentsMargins(4, 2, 2, 0)
        self.setLayout(layout)

    def _field(self, name: str, title: str, tip: str) -> QLineEdit:
        field = having(QLineEdit(), objectName=f"check{name.title()}", accessibleName=title, toolTip=plain_tip(tip))
        field.textChanged.connect(
            lambda text: self._change(**{self.state.display.claim.kind if name == "answer" else name: text})
        )
        field.returnPressed.connect(field.clearFocus)  # so that Space plays again
        return field

    def _change(self, **changes: Any) -> None:
        self.controller.show(claim=replace(self.state.display.claim, **changes))

    def forget(self) -> None:
        super().forget()
        if self._job:
            self._job.abandon()
            self._job = None

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self.forget()  # a long descent is not worked out for nobody

    def draw(self, state: State) -> None:
        claim, fit = state.display.claim, state.fit
        if self.is_new("claim", claim, fit, state.obstacle):
            self._show_claim(claim)
            if self._job:
                self._job.abandon()
            self._say(tr("Checking…") if fit else "", state.obstacle)
            if fit:
                self._start(claim, fit.problem)
        if self.is_new("enlarged", state.display.enlarged):
            self._arrange()

    def _show_claim(self, claim: Claim) -> None:
        is_descent = claim.kind == "descent"
        show_quietly(self._kind, list(KINDS).index(claim.kind))
        show_quietly(self._units, claim.is_scaled)
        for name, field in self._fields.items():
            show_quietly(field, getattr(claim, name))
        self._at.setText(tr("from θ =") if is_descent else tr("at θ ="))
        self._descent.setVisible(is_descent)
        hints = {"cost": tr("Paste your cost"), "gradient": tr("Paste your gradient"), "descent": tr("Your last θ")}
        self._fields["answer"].setPlaceholderText(hints[claim.kind])

    def _start(self, claim: Claim, problem: Problem) -> None:
        self._job = Job(
            tr("Checking your work…"),
            lambda job: claim.checked(problem, job.report),
            lambda check: self._show_check(check, claim, problem),
            lambda error: self._say("", str(error)),
            lambda: self._say("", tr("The check was stopped.")),
        )
        self._jobs.start(self._job, PATIENCE_SECONDS)

    def _show_check(self, check: Check, claim: Claim, problem: Problem) -> None:
        values = numbers(check.expected[:MOST_NUMBERS]) + ", …" * (len(check.expected) > MOST_NUMBERS)
        expected = tr("The right answer is {values}", values=values)
        if problem.spec.lam:
            expected += " " + tr("(λ = {lam} weighs θ as you gave it)", lam=numbers([problem.spec.lam]))
        if check.given:
            reason = " ".join(filter(None, [slip_sentence(check), advice(check)]))
            self._say(("✓ " if check.matches else "✗ ") + headline(check), reason, expected, not check.matches)
        else:
            invitation = tr("Paste what your code printed, and see whether it is right, or which slip gives it.")
            self._say(tr("Is your number different?"), invitation, expected)
        self._terms.show_rows([] if claim.kind == "cost" else term_rows(check, problem), refit=True)
        self._terms.hug_rows(6 if check.tried else 20)
        self._slips.show_rows(slip_rows(check), refit=True)
        self._arrange()

    def _say(self, title: str, reason: str = "", expected: str = "", is_wrong: bool = False) -> None:
        for widget, text in ((self._headline, title), (self._reason, reason), (self._expected, expected)):
            say(widget, text)
        colours = self.look.colours
        tint = colours.alarm_tint if is_wrong else colours.tint if title.startswith("✓") else colours.page
        if self.is_new("tint", tint):
            self._banner.setStyleSheet(f"#checkBanner {{ background: {tint}; border-radius: 8px; }}")
        for table in (self._terms, self._slips):
            table.show_rows([])
        self._arrange()

    def _arrange(self) -> None:
        """The tables need the whole page. Without them, the verdict fills the card."""
        is_enlarged = self.state.display.enlarged == "tabs"
        for table in (self._terms, self._slips):
            table.setVisible(is_enlarged and table.cells.rows > 0)
        self._page.setStretchFactor(self._banner, 0 if is_enlarged else 1000)
