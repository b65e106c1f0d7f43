"""Any plot as a picture, drawn afresh at a size for handouts."""

import io
from dataclasses import dataclass, replace
from pathlib import Path

from matplotlib.figure import Figure

from model.errors import DataError
from model.export.atomic import replacing
from model.language import phrase, tr
from model.session.state import State

from ..theme import Look
from .cost import CostPlot, RacePlot
from .data import DataPlot
from .landscape import ContourPlot, SurfacePlot
from .plot import Plot
from .roc import RocPlot
from .sigmoid import SigmoidPlot

FORMATS = ("png", "svg", "pdf")
PLOTS = {
    "data": phrase("Data and boundary"),
    "cost": phrase("Cost"),
    "races": phrase("Races"),
    "sigmoid": phrase("Sigmoid"),
    "landscape": phrase("Landscape"),
    "roc": phrase("ROC curve"),
}
_KINDS = {
    "data": DataPlot,
    "cost": CostPlot,
    "races": RacePlot,
    "sigmoid": SigmoidPlot,
    "landscape": ContourPlot,
    "roc": RocPlot,
}
WIDTH, HEIGHT = 7.2, 5.4  # inches


@dataclass(frozen=True)
class Picture:
    name: str
    state: State
    look: Look
    surface_angles: list[float]

    def encoded(self, kind: str) -> bytes:
        figure = Figure((WIDTH * self.look.scale, HEIGHT * self.look.scale), dpi=200)
        plot: Plot = _KINDS[self.name](figure, self.look)
        if self.name == "landscape" and self.state.is_3d:
            plot = SurfacePlot(figure, self.look)
            plot.angles = list(self.surface_angles)
        state = replace(self.state, selected=None)
        plot.rebuild(state)
        plot.move(state)
        content = io.BytesIO()
        # In SVG and PDF only the smooth shading has pixels, and few will do.
        figure.savefig(content, format=kind, dpi=200 if kind == "png" else 100)
        return content.getvalue()

    def save(self, path: Path) -> None:
        kind = path.suffix.lower().lstrip(".")
        if kind not in FORMATS:
            raise DataError(tr("The name must end in .png, .svg or .pdf."))
        content = self.encoded(kind)
        with replacing(path) as file:
            file.write(content)
