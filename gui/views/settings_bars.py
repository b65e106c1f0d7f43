"""The row of settings at the top, and the second row behind “More”."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from model.common.errors import DataError
from model.common.language import tr
from model.common.numbers import exact, parse_typed, shorten, tidy
from model.optimisers import METHODS
from model.samples import SAMPLES
from model.session import timeline
from model.session.state import State
from model.settings import MAX_DEGREE

from ..lab import Lab
from ..widgets import STRETCH, check_box, combo_box, describe, label, row, show_quietly, slider
from .fields import SettingField
from .view import View

LAMBDA_NOTCHES = 10  # for each power of ten, from 0.001 to 1000


class TopBar(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._openers: list[Callable[[], object]] = []
        self._source = combo_box(self._open, characters=12)
        self._source.setMaximumWidth(self.look.px(330))
        self._method = combo_box(
            lambda at: lab.controller.change_settings(method=list(METHODS)[at]),
            [tr(method.title) for method in METHODS.values()],
        )
        self._alpha = SettingField(
            lab, "alpha", lambda text: lab.controller.change_settings(alpha=parse_typed(text)), 64
        )
        describe(self._source, self.commands, "source")
        describe(self._method, self.commands, "method")
        layout = row(
            self._source,
            self.button("open", symbol="open"),
            STRETCH,
            self._method,
            label("α" if self.look.has_large_text else tr("Learning rate α")),
            self._alpha,
            check_box(self.commands["scale"]),
            self.button("more", symbol="more"),
            self.button("runTnc", symbol="bolt", role="tnc", colour="#ffffff"),
            spacing=5,
        )
        layout.setStretchFactor(self._source, 100)
        self.setLayout(layout)

    def _open(self, index: int) -> None:
        opener = self._openers[index]
        show_quietly(self._source, 0)  # it names what is open, and that may not change
        opener()

    def draw(self, state: State) -> None:
        if self.is_new("source", state.origin, len(state.dataset)):
            documents = self.lab.documents
            entries: list[tuple[str, Callable[[], object]]] = [
                (
                    tr("{name} · {rows:,} rows", name=shorten(state.origin.title), rows=len(state.dataset)),
                    lambda: None,
                ),
                *(
                    (tr(title), partial(documents.open_sample, key))
                    for key, title in SAMPLES.items()
                    if key != state.origin.sample
                ),
                *(
                    (shorten(path.name), partial(documents.open, path))
                    for path in self.lab.preferences.recent
                    if path != state.origin.path
                ),
            ]
            self._openers = [opener for _, opener in entries]
            show_quietly(self._source, 0, [title for title, _ in entries])
        if self.is_new("settings", state.settings):
            show_quietly(self._method, list(METHODS).index(state.settings.method))
            self._alpha.setPlaceholderText("" if state.settings.alpha else tr("auto"))
            self._alpha.show_value(exact(state.settings.alpha) if state.settings.alpha else "")


class MoreBar(View):
    def __init__(self, lab: Lab) -> None:
        super().__init__(lab, "card")
        change = lab.controller.change_settings
        self._degree = slider(1, MAX_DEGREE, lambda degree: change(degree=degree))
        self._degree.setPageStep(1)
        self._degree_shown = label(role="heading")
        self._lam_slider = slider(0, 6 * LAMBDA_NOTCHES + 1, lambda notch: change(lam=_lambda_at(notch)))
        self._lam = SettingField(lab, "lam", lambda text: change(lam=parse_typed(text)), 68)
        self._start = combo_box(self._choose_start, [tr("Zeros"), tr("A bad guess"), tr("The θ on screen")])
        self._steps = SettingField(lab, "steps", lambda text: change(steps=_whole(text)), 84)
        for control, name in ((self._degree, "degree"), (self._lam_slider, "lam"), (self._start, "start")):
            describe(control, self.commands, name)
        self._lam_slider.setObjectName("lamSlider")
        seldom = QWidget(self)
        seldom.setLayout(row(label("  " + tr("Start from")), self._start, label("  " + tr("Step limit")), self._steps))
        seldom.setVisible(not self.look.is_projector)
        curves = label(tr("Degree")), self._degree, self._degree_shown, label("   λ"), self._lam_slider, self._lam
        layout = row(*curves, seldom)
        layout.setContentsMargins(12, 5, 8, 5)
        self.setLayout(layout)

    def _choose_start(self, index: int) -> None:
        self.commands[("zeros", "badGuess", "startHere")[index]].trigger()
        self._show_start(self.lab.state)

    def _show_start(self, state: State) -> None:
        is_bad = state.settings.start == timeline.starting_badly(state).settings.start
        show_quietly(self._start, 0 if state.settings.start is None else 1 if is_bad else 2)

    def draw(self, state: State) -> None:
        settings = state.settings
        if not self.is_new("settings", settings):
            return
        show_quietly(self._degree, settings.degree)
        self._degree_shown.setText(str(settings.degree))
        show_quietly(
            self._lam_slider,
            max(1, round((math.log10(settings.lam) + 3) * LAMBDA_NOTCHES) + 1) if settings.lam else 0,
        )
        self._lam.show_value(exact(settings.lam))
        self._steps.show_value(str(settings.steps))
        if settings.start:
            self._show_start(state)
        else:
            show_quietly(self._start, 0)


def _lambda_at(notch: int) -> float:
    return float(f"{10 ** ((notch - 1) / LAMBDA_NOTCHES - 3):.2g}") if notch else 0.0


def _whole(text: str) -> int:
    """A count has no decimals, so 10,000 and 10.000 can only mean ten thousand."""
    groups = tidy(text).replace(" ", ",").replace(".", ",").split(",")
    value = parse_typed("".join(groups) if all(len(group) == 3 for group in groups[1:]) else text)
    if not value.is_integer():
        raise DataError(tr("Type a whole number."))
    return int(value)
