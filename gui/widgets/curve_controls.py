"""The degree and λ."""

import math

from model.common.language import tr
from model.common.numbers import exact, parse_typed
from model.design.spec import MAX_DEGREE
from model.session.state import State

from ..services.notices import Notices
from .basics import describe, label, row, show_quietly, slider
from .fields import SettingField
from .view import Kit, View

NOTCHES = 10  # of λ's slider, for each power of ten from 0.001 to 1000


class CurveControls(View):
    def __init__(self, kit: Kit, notices: Notices) -> None:
        super().__init__(kit)
        change = self.controller.change_settings
        self._degree, self._degree_shown = (
            slider(1, MAX_DEGREE, lambda degree: change(degree=degree)),
            label(role="heading"),
        )
        self._degree.setPageStep(1)
        self._lam_slider = slider(0, 6 * NOTCHES + 1, lambda notch: change(lam=_lambda_at(notch)))
        self._lam = SettingField(kit, notices, "lam", lambda text: change(lam=parse_typed(text)), 62)
        describe(self._degree, self.commands, "degree")
        describe(self._lam_slider, self.commands, "lam")
        self._lam_slider.setObjectName("lamSlider")
        self.setLayout(
            row(label(tr("Degree")), self._degree, self._degree_shown, label("   λ"), self._lam_slider, self._lam)
        )

    def draw(self, state: State) -> None:
        degree, lam = state.model.degree, state.model.lam
        if self.is_new("model", degree, lam):
            show_quietly(self._degree, degree)
            self._degree_shown.setText(str(degree))
            show_quietly(self._lam_slider, max(1, round((math.log10(lam) + 3) * NOTCHES) + 1) if lam else 0)
            self._lam.show_value(exact(lam))


def _lambda_at(notch: int) -> float:
    return float(f"{10 ** ((notch - 1) / NOTCHES - 3):.2g}") if notch else 0.0
