"""Any plot as a picture, drawn afresh at a size for handouts."""

import io
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.image import imsave

from model.common.errors import DataError
from model.common.language import tr
from model.export.atomic import replacing
from model.session.state import State

from ..theme import Look
from . import FORMATS
from .cost import CostPlot, RacePlot
from .data import DataPlot
from .landscape import ContourPlot, SurfacePlot
from .plot import Plot, Stage
from .roc import RocPlot
from .sigmoid import SigmoidPlot

_KINDS = {
    "data": DataPlot,
    "cost": CostPlot,
    "races": RacePlot,
    "sigmoid": SigmoidPlot,
    "landscape": ContourPlot,
    "roc": RocPlot,
}
DPI = 200
WIDTH, HEIGHT = 7.2, 5.4  # inches


@dataclass(frozen=True)
class Picture:
    name: str
    state: State
    look: Look
    surface_angles: list[float]

    def encoded(self, kind: str) -> bytes:
        figure = Figure((WIDTH * self.look.scale, HEIGHT * self.look.scale), dpi=DPI)
        plot: Plot = _KINDS[self.name](figure, self.look)
        if self.name == "landscape" and self.state.is_3d:
            plot = SurfacePlot(figure, self.look)
            plot.angles = list(self.surface_angles)
        state = replace(self.state, selected=None)
        content = io.BytesIO()
        if kind == "png":  # as on the screen; matplotlib would take 100 MB to resample the shading
            canvas = FigureCanvasAgg(figure)
            Stage(plot, canvas).render(state)
            imsave(content, np.asarray(canvas.buffer_rgba()), format=kind, dpi=DPI)
        else:
            plot.rebuild(state)
            plot.move(state)
            figure.savefig(content, format=kind, dpi=DPI / 2)  # only the smooth shading has pixels
        return content.getvalue()

    def save(self, path: Path) -> None:
        kind = path.suffix.lower().lstrip(".")
        if kind not in FORMATS:
            raise DataError(tr("The name must end in .png, .svg or .pdf."))
        content = self.encoded(kind)
        with replacing(path) as file:
            file.write(content)
