"""Any plot as a picture with a title, drawn afresh at a size for handouts."""

import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import imsave

from model.common.atomic import replacing
from model.common.errors import DataError
from model.common.language import tr
from model.session import assessing, narration
from model.session.display import CHARTS
from model.session.state import State

from ..theme import Look
from . import FORMATS, PLOTS
from .cost import CostPlot, RacePlot
from .data import DataPlot
from .effects import EffectsPlot
from .influence import InfluencePlot
from .landscape import ContourPlot, SurfacePlot
from .odds import ChancesPlot, OddsPlot
from .person import PersonPlot
from .plot import Plot
from .quality import CalibrationPlot, PrecisionPlot, RocPlot
from .sigmoid import SigmoidPlot
from .stage import Stage
from .text import fitted
from .tuning import TuningPlot

_KINDS: dict[str, type[Plot]] = {
    "data": DataPlot,
    "cost": CostPlot,
    "races": RacePlot,
    "sigmoid": SigmoidPlot,
    "odds": OddsPlot,
    "chances": ChancesPlot,
    "landscape": ContourPlot,
    "person": PersonPlot,
    "roc": RocPlot,
    "precision": PrecisionPlot,
    "calibration": CalibrationPlot,
    "effects": EffectsPlot,
    "influence": InfluencePlot,
    "tuning": TuningPlot,
}
DPI = 200
WIDTH, HEIGHT, HEADING = 7.2, 5.4, 0.55  # inches


@dataclass(frozen=True)
class Picture:
    name: str
    state: State
    look: Look
    size: tuple[float, float] | None = None  # in inches, on a page that already names the data

    def encoded(self, kind: str) -> bytes:
        state, scale = self.state.with_display(selected=None), self.look.scale
        width, height = self.size or (WIDTH, HEIGHT)
        figure = Figure((width * scale, (HEADING + height) * scale), dpi=DPI)
        heading, body = figure.subfigures(2, 1, squeeze=False, height_ratios=(HEADING, height))[:, 0]
        is_surface = self.name == "landscape" and state.display.is_3d
        plot = (SurfacePlot if is_surface else _KINDS[self.name])(body, self.look)
        title, room = tr(PLOTS[self.name]) + f" · {state.origin.title}" * (not self.size), plot.size[0] - 2
        heading.text(0.015, 0.62, fitted(title, room / 1.3), size="large", weight="bold", va="center")
        heading.text(0.015, 0.2, fitted(self._subtitle(), room), color=self.look.colours.muted, va="center")
        content = io.BytesIO()
        if kind == "png":  # as on the screen; matplotlib would take 100 MB to resample the shading
            canvas = FigureCanvasAgg(figure)
            Stage(plot, canvas).render(state)
            imsave(content, np.asarray(canvas.buffer_rgba()), format=kind, dpi=DPI)
        else:
            plot.pose(state)
            figure.savefig(content, format=kind, dpi=DPI / 2)  # only the smooth shading has pixels
        return content.getvalue()

    def _subtitle(self) -> str:
        if self.name == "person":
            return narration.verdict(self.state)
        if self.name in CHARTS:
            return assessing.caption(self.state, self.name)
        held = narration.held_still(self.state) if self.name == "data" else ""
        return " · ".join(filter(None, [narration.whose_theta(self.state) * (self.name != "races"), held]))

    def save(self, path: Path) -> None:
        kind = path.suffix.lower().lstrip(".")
        if kind not in FORMATS:
            raise DataError(tr("The name must end in .png, .svg or .pdf."))
        content = self.encoded(kind)
        with replacing(path) as file:
            file.write(content)
