"""The run as an animated GIF: the data plot beside the cost, under the readouts."""

from pathlib import Path

import numpy as np
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from model.common.atomic import replacing
from model.common.language import tr
from model.common.numbers import fixed, short_percent
from model.common.progress import Progress
from model.session import narration, pace
from model.session.runs import Showing
from model.session.state import State

from ..theme import Look
from .cost import CostPlot
from .data import DataPlot
from .plot import Plot
from .stage import Stage

MOST_FRAMES = 60
SECONDS = 6
LAST_FRAME_MS = 2000
PARTS = ((DataPlot, 5.6, 4.3), (CostPlot, 3.6, 4.3))


class _Readouts(Plot):
    def scene(self, state: State) -> tuple[object, ...]:
        return ()

    def build(self, state: State) -> None:
        self._text = self.animate(self.figure.text(0.02, 0.45, "", va="center", size="large"))

    def move(self, state: State) -> None:
        numbers = tr(
            "cost {cost}, accuracy {accuracy}",
            cost=fixed(state.cost or 0),
            accuracy="–" if state.accuracy is None else short_percent(state.accuracy),
        )
        self._text.set_text(f"{narration.whose_theta(state)}:  {numbers}")


def write_gif(path: Path, state: State, look: Look, progress: Progress) -> None:
    last = state.runs.ready_steps
    steps = sorted({round(pace.step_at(share, last)) for share in np.linspace(0, 1, MOST_FRAMES)})
    canvases, stages = [], []
    for kind, width, height in (*PARTS, (_Readouts, sum(width for _, width, _ in PARTS), 0.4)):
        figure = Figure((width * look.scale, height * look.scale), dpi=100 / look.scale)
        canvases.append(FigureCanvasAgg(figure))
        stages.append(Stage(kind(figure, look), canvases[-1]))

    def frame(step: int) -> Image.Image:
        moment = state.with_runs(cursor=step, showing=Showing.RUN).with_display(selected=None, lit=None)
        for stage in stages:
            stage.render(moment)
        data, cost, readouts = (Image.fromarray(np.asarray(canvas.buffer_rgba())) for canvas in canvases)
        whole = Image.new("RGB", (data.width + cost.width, data.height + readouts.height), look.colours.card)
        for part, corner in (
            (readouts, (0, 0)),
            (data, (0, readouts.height)),
            (cost, (data.width, readouts.height)),
        ):
            whole.paste(part, corner)
        return whole

    # One palette for all the frames keeps the colours from flickering and the file small.
    palette = frame(last).quantize(255, Image.Quantize.MAXCOVERAGE)
    frames = []
    for count, step in enumerate(steps):
        progress(count / len(steps))
        frames.append(frame(step).quantize(palette=palette, dither=Image.Dither.NONE))
    durations = [min(1000 * SECONDS // len(frames), 400)] * (len(frames) - 1) + [LAST_FRAME_MS]
    with replacing(path) as file:
        frames[0].save(
            file,
            "GIF",
            save_all=True,
            append_images=frames[1:],
            duration=durations if frames[1:] else LAST_FRAME_MS,
            loop=0,
        )
