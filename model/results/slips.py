"""The mistakes that students make here. Each yields what its usual forms give, or nothing if it has none."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from .. import lecture
from ..common.language import phrase
from .homework import Answer, Homework

Answers = Iterator[Answer]
type Slip = Callable[[Homework], Answers]
SLIPS: dict[Slip, str] = {}  # where several give one number, they are named in this order


def slip(sentence: str) -> Callable[[Slip], Slip]:
    def register(function: Slip) -> Slip:
        SLIPS[function] = sentence
        return function

    return register


def _times(work: Homework, factor: float) -> Answers:
    """The wrong factor may be on the rows' part alone, or on the penalty too."""
    yield factor * work.mean + work.penalty
    if work.lam:
        yield factor * work.right


@slip(phrase("You took the sum over the rows for their mean: divide by m."))
def sum_for_mean(work: Homework) -> Answers:
    yield from _times(work, work.m)


@slip(phrase("You divided by 2m, as in linear regression, where m is right."))
def half_the_mean(work: Homework) -> Answers:
    yield from _times(work, 1 / 2)


@slip(phrase("Your sign is reversed: the cost needs its leading minus, and the gradient has h − y, not y − h."))
def reversed_sign(work: Homework) -> Answers:
    yield from _times(work, -1)


@slip(phrase("You have the wrong sign on one of the two logs: both y·log h and (1 − y)·log(1 − h) are subtracted."))
def sign_of_one_log(work: Homework) -> Answers:
    if not work.is_gradient:
        difference = np.mean(lecture.losses(work.z, work.y > 0) * (2 * work.y - 1))
        yield from (work.penalty + difference, work.penalty - difference)


@slip(phrase("You took the log to base 10, where the cost needs the natural log."))
def log_10(work: Homework) -> Answers:
    if not work.is_gradient:
        yield work.mean / np.log(10) + work.penalty


@slip(phrase("You took the log to base 2, where the cost needs the natural log."))
def log_2(work: Homework) -> Answers:
    if not work.is_gradient:
        yield work.mean / np.log(2) + work.penalty


@slip(phrase("You used the squared error (h − y)², where logistic regression uses the log loss."))
def squared_error(work: Homework) -> Answers:
    h, y = work.h, work.y
    whole = work.weighted(2 * (h - y) * h * (1 - h)) if work.is_gradient else np.mean((h - y) ** 2)
    yield from (whole / 2 + work.penalty, whole + work.penalty)


@slip(phrase("Your h rounded to exactly 0 or 1, and log 0 made the cost NaN or infinite: use logaddexp(0, z) − y·z."))
def log_of_zero(work: Homework) -> Answers:
    if not work.is_gradient:
        h = 1 / (1 + np.exp(-work.z))
        costs = _as_on_the_slide(h, work.y), -np.log(np.where(work.y, h, 1 - h)).mean()
        yield from (cost for cost in costs if not np.isfinite(cost))


@slip(phrase("You left out the sigmoid, and used z = Xθ itself as h."))
def no_sigmoid(work: Homework) -> Answers:
    if work.is_gradient:
        yield work.weighted(work.z - work.y) + work.penalty
    else:
        yield _as_on_the_slide(work.z, work.y) + work.penalty


@slip(phrase("You used linear regression’s cost, the squared error of Xθ with no sigmoid."))
def linear_regression(work: Homework) -> Answers:
    if not work.is_gradient:
        whole = np.mean((work.z - work.y) ** 2)
        yield from (whole / 2 + work.penalty, whole + work.penalty)


@slip(phrase("You summed an m×m array, which NumPy broadcast from a column and a row: give h and y one shape."))
def broadcast_summed(work: Homework) -> Answers:
    yield from (work.m * mean + work.penalty for mean in _means_of_all_pairs(work))


@slip(phrase("You averaged an m×m array, which NumPy broadcast from a column and a row: give h and y one shape."))
def broadcast_averaged(work: Homework) -> Answers:
    yield from (mean + work.penalty for mean in _means_of_all_pairs(work))


@slip(phrase("You left out the intercept: X needs a first column of ones, for θ₀."))
def no_intercept(work: Homework) -> Answers:
    answer = work.mean_for(work.z - work.theta[0], work.y) + work.penalty
    if work.is_gradient:
        yield np.concatenate([[0.0], answer[1:]])
    yield answer


@slip(phrase("You penalised the intercept: λ’s sum starts at θ₁, not θ₀."))
def penalised_intercept(work: Homework) -> Answers:
    if work.lam:
        first = work.theta * (np.arange(len(work.theta)) == 0)
        yield work.right + work.lam / work.m * (first if work.is_gradient else first @ first / 2)


@slip(phrase("Your penalty is twice too large: the cost has λ/2m, not λ/m, and the gradient λ/m."))
def doubled_penalty(work: Homework) -> Answers:
    if work.lam:
        yield work.mean + 2 * work.penalty


@slip(phrase("Your penalty is half its size: the cost has λ/2m, but the gradient λ/m."))
def halved_penalty(work: Homework) -> Answers:
    if work.lam:
        yield work.mean + work.penalty / 2


@slip(phrase("You did not divide λ’s penalty by m."))
def undivided_penalty(work: Homework) -> Answers:
    if work.lam:
        yield work.mean + work.m * work.penalty


@slip(phrase("You left out λ’s penalty."))
def no_penalty(work: Homework) -> Answers:
    if work.lam:
        yield work.mean


@slip(phrase("Your λ weighs θ in other units: one of the two penalties is on scaled weights, the other on unscaled."))
def penalty_in_other_units(work: Homework) -> Answers:
    if work.lam:
        other = work.rows.unscaled if work.rows.is_scaled else work.rows.scaled
        yield work.mean + replace(work, penalised=None if work.penalised else other.blocks.terms).penalty


@slip(phrase("You scaled the predictors, but this θ is for the unscaled ones, in the file’s units."))
def scaled(work: Homework) -> Answers:
    if not work.rows.is_scaled and work.rows.scaled.is_scaled:
        yield replace(work, rows=work.rows.scaled, penalised=None).right


@slip(phrase("You left the predictors unscaled, but this θ is for the scaled ones."))
def unscaled(work: Homework) -> Answers:
    if work.rows.is_scaled:
        yield replace(work, rows=work.rows.unscaled).right


@slip(phrase("You scaled the predictors by the sample standard deviation (m − 1), as pandas and Octave do."))
def sample_deviation(work: Homework) -> Answers:
    if work.rows.scaled.is_scaled:
        yield replace(work, rows=work.rows.scaled_as_sample, penalised=None).right


@slip(phrase("You swapped the classes: y and 1 − y have changed places."))
def swapped_classes(work: Homework) -> Answers:
    yield work.mean_for(work.z, 1 - work.y) + work.penalty


@slip(phrase("Your sigmoid has the wrong sign: it is 1/(1 + exp(−z))."))
def sign_in_sigmoid(work: Homework) -> Answers:
    yield work.mean_for(-work.z, work.y) + work.penalty


def _as_on_the_slide(h: Answer, y: Answer) -> Answer:
    return np.mean(-y * np.log(h) - (1 - y) * np.log(1 - h))


def _means_of_all_pairs(work: Homework) -> Answers:
    """Every h meets every y. The formulas are linear in y, so its mean stands in for the m×m array."""
    yield work.mean_for(work.z, work.y.mean())
    if work.is_gradient:  # X's rows may have lined up with y instead of with h
        yield work.weighted(work.h.mean() - work.y)
