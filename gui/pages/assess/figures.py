"""The four numbers that sum the best fit up."""

from PySide6.QtWidgets import QSizePolicy

from model.common.language import tr
from model.common.numbers import fixed
from model.results.inference import Goodness
from model.session import assessing
from model.session.state import State
from model.words.coefficients import NOTHING

from ...widgets.basics import STRETCH, LiveText, column, label
from ...widgets.view import Kit, View


class Figures(View):
    """Of the best fit on the training rows, whichever rows the plots judge."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        titles = {"deviance": tr("Deviance"), "aic": "AIC", "auc": "AUC", "mcfadden": tr("McFadden R²")}
        self._numbers = {name: LiveText("number", name, widest="000.00") for name in titles}
        self._titles = {name: label(title, "caption") for name, title in titles.items()}
        items = [item for name in titles for item in (STRETCH, self._titles[name], self._numbers[name])]
        self.setLayout(column(*items, STRETCH, spacing=0))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)

    def draw(self, state: State) -> None:
        if not self.is_new("fit", fit := state.fit):
            return
        roc = assessing.predictions_for(fit, "training").roc if fit else None
        if fit is None or roc is None:
            for number in self._numbers.values():
                number.setText(NOTHING)
            return
        found = Goodness.of(fit)
        null, bic, left = fixed(found.null_deviance, 2), fixed(found.bic, 2), found.rows - found.weights
        tips = {
            "deviance": tr("On {df:,} degrees of freedom. With no predictor: {null}.", df=left, null=null),
            "aic": tr("The deviance, plus 2 for each weight. Lower is better. BIC: {bic}.", bic=bic),
            "auc": tr("How often a positive training row outranks a negative one."),
            "mcfadden": tr("0 is no better than the class shares, and 1 is perfect."),
        }
        texts = fixed(found.deviance, 2), fixed(found.aic, 2), fixed(roc.auc, 3), fixed(found.mcfadden_r2, 3)
        for (name, tip), text in zip(tips.items(), texts, strict=True):
            self._numbers[name].setText(text)
            self._numbers[name].setToolTip(tip)
            self._titles[name].setToolTip(tip)
