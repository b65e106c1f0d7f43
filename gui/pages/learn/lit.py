"""Says which cell of the confusion matrix is lit on the data plot, and puts it out."""

from model.common.language import tr
from model.common.numbers import shorten
from model.session import assessing
from model.session.state import State
from model.words.assessment import CELLS

from ...widgets.basics import LiveText, row
from ...widgets.view import Kit, View


class LitStrip(View):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, "banner")
        self._text = LiveText(name="lit")
        back = self.button("assessPage", role="link")
        layout = row(self._text, back, self.button("putOut", role="link"), grow=self._text)
        layout.setContentsMargins(10, 1, 6, 1)
        self.setLayout(layout)
        self.refresh()

    def refresh(self) -> None:
        self.setVisible(self.state.display.lit is not None)
        super().refresh()

    def draw(self, state: State) -> None:
        if lit := state.display.lit:
            was, said = (shorten(state.dataset.outcome.group(side), 20) for side in lit)
            rows = tr(assessing.ROW_TITLES["test" if assessing.judged_kind(state) == "test" else "training"])
            words = tr("Lit: {cell} (was {was}, said {said})", cell=tr(CELLS[lit][1]), was=was, said=said)
            self._text.setText(f"{words} · {rows}" if state.model.holdout else words)
