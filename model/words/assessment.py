"""How good a model is, and how it compares with others, in words."""

from ..common.language import phrase, tr
from ..common.numbers import fixed, short_percent, shorten, significant
from ..data.variable import Outcome
from ..fitting.best import Fit
from ..results.confusion import Confusion
from ..results.inference import LikelihoodRatio, coefficients
from ..results.tuning import Tuning
from .coefficients import NOTHING, estimate_text, p_text
from .equation import term_names

CELLS = {  # of the confusion matrix, by what a row was and what was said of it
    (True, True): ("truePositives", phrase("True positives")),
    (True, False): ("falseNegatives", phrase("False negatives")),
    (False, True): ("falsePositives", phrase("False positives")),
    (False, False): ("trueNegatives", phrase("True negatives")),
}


def share_text(share: float | None) -> str:
    return NOTHING if share is None else short_percent(share)


def class_name(outcome: Outcome, positive: bool) -> str:
    """A class's name, without the outcome's own if that makes it long: “Pass” for “Result = Pass”."""
    group, own = outcome.group(positive), outcome.positive if positive else outcome.negative
    return shorten(own.removeprefix("= ") if len(group) > 12 and group.endswith(own) else group, 20)


def against_baseline(confusion: Confusion, outcome: Outcome, is_brief: bool = False) -> str:
    fields = {
        "accuracy": share_text(confusion.accuracy),
        "commoner": class_name(outcome, confusion.positives > confusion.negatives),
        "baseline": share_text(confusion.baseline),
    }
    if is_brief:
        return tr("Right {accuracy} · baseline {baseline}", **fields)
    return tr("Right for {accuracy}. Always saying “{commoner}”: {baseline}.", **fields)


def measures(confusion: Confusion, is_brief: bool = False) -> str:
    alarms = confusion.false_positive_rate
    said = tr(
        "Precision {precision} · Recall {recall} · F1 {f1}",
        precision=share_text(confusion.precision),
        recall=share_text(confusion.recall),
        f1=NOTHING if confusion.f1 is None else fixed(confusion.f1, 2),
    )
    specificity = tr("Specificity {share}", share=share_text(None if alarms is None else 1 - alarms))
    return said if is_brief else f"{said} · {specificity}"


def p_statement(p_value: float) -> str:
    text = p_text(p_value)
    return f"p {text}" if text.startswith("<") else f"p = {text}"


def likelihood_ratio_sentence(test: LikelihoodRatio, larger: int, smaller: int) -> str:
    """The test between two nested models, which go by their numbers in the comparison."""
    return tr(
        "From model {smaller} to {larger}, the deviance falls by {fall} (likelihood ratio, {freedom} df, {p}).",
        smaller=smaller,
        larger=larger,
        fall=fixed(test.statistic, 2),
        freedom=test.freedom,
        p=p_statement(test.p_value),
    )


def setting_text(setting: str, value: float) -> str:
    return f"λ = {significant(value)}" if setting == "lam" else tr("degree {degree}", degree=int(value))


def tuning_sentence(tuning: Tuning) -> str:
    return tr(
        "On rows that it has not seen, {setting} does best: cost {cost}.",
        setting=setting_text(tuning.setting, tuning.best),
        cost=fixed(float(tuning.unseen.min())),
    )


def without_row_sentence(fit: Fit, without: Fit) -> str:
    """How the fit changes without one row: it names the weight that moves most, in standard errors."""
    if without.separable:
        return tr("Without it, the classes can be separated.")
    pairs = list(zip(coefficients(fit), without.theta.tolist(), strict=True))
    moves = [abs(after - own.estimate) / (own.standard_error or abs(own.estimate) or 1) for own, after in pairs]
    term = max(range(1, len(moves)), key=moves.__getitem__)
    return tr(
        "Without it, {term} goes from {before} to {after}.",
        term=shorten(term_names(fit.problem)[term], 24),
        before=estimate_text(pairs[term][0].estimate),
        after=estimate_text(pairs[term][1]),
    )
