"""Whether a student's number is right, to the digits given, and if not, which slips give exactly that number."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import phrase, tr
from ..common.pasted import Written, parse_written
from ..common.progress import Progress, unwatched
from ..design.hypothesis import Hypothesis
from ..fitting.problem import Problem, blocks_of
from .homework import Answer, Homework, Rows
from .slips import SLIPS, Slip, no_intercept

FEWEST_DIGITS = 3  # with two, some slip would fit many a number by luck
FIRST_FEW = 5  # of a long gradient, the course prints only so many
NOISE = 1e-9  # of the largest number: what another order of arithmetic can change
ONE_AT_A_TIME = phrase("You updated the weights one at a time: work out the whole gradient first, then move them all.")
MISCOUNTED = phrase("You took one step too many, or one too few.")
type Move = Callable[[Homework], Floats]  # from one θ to the next
Tried = Iterable[tuple[str, Floats]]


@dataclass(frozen=True, eq=False)
class Check:
    expected: Floats
    given: tuple[Written, ...]  # empty if only the right answer was asked for
    matches: bool
    slips: tuple[str, ...]  # those that give the student's number, untranslated; a right number can hide some
    tried: dict[str, Floats]  # what each slip gives: in the form that fits, or else in its most usual one

    @property
    def is_vague(self) -> bool:
        return _is_vague(self.given)

    @property
    def is_close(self) -> bool:
        values = np.array([each.value for each in self.given])
        return bool(np.allclose(values, self.expected[: len(values)], rtol=0.01, atol=0))


def homework(problem: Problem, theta: Sequence[float], is_scaled: bool = False) -> Homework:
    """On the training rows. θ weighs the terms in the file's units, or the scaled ones, and λ weighs θ as it is."""
    rows = Rows(blocks_of(problem.training, problem.terms_seen(is_scaled)))
    return Homework(rows, Hypothesis.given(problem.terms, theta).weights, problem.spec.lam)


@np.errstate(all="ignore")  # slips overflow, and take the log of anything
def check_cost(work: Homework, text: str | None = None, progress: Progress = unwatched) -> Check:
    given = parse_written(text, is_single=True) if text is not None else ()
    if len(given) > 1:
        raise DataError(tr("A cost is one number, not {count}.", count=len(given)))
    return _judge(work.right, given, _at_once(work, progress))


@np.errstate(all="ignore")
def check_gradient(work: Homework, text: str | None = None, progress: Progress = unwatched) -> Check:
    work = replace(work, is_gradient=True)
    return _judge(work.right, parse_written(text) if text is not None else (), _at_once(work, progress))


@np.errstate(all="ignore")
def check_descent(
    work: Homework, alpha: float, steps: int, text: str | None = None, progress: Progress = unwatched
) -> Check:
    """θ after so many steps of gradient descent from the homework's θ."""
    work, given = replace(work, is_gradient=True), parse_written(text) if text is not None else ()

    def descend(move: Move, count: int, before: int = 0, of: int = 1) -> Floats:
        theta = work.theta
        for step in range(count):
            progress((before + step / count) / of)
            theta = move(replace(work, theta=theta))
        return theta

    def rightly(now: Homework) -> Floats:
        return np.asarray(now.theta - alpha * now.right)

    def with_slip(slip: Slip, form: int, now: Homework) -> Floats:
        return np.asarray(now.theta - alpha * next(islice(slip(now), form, None)))

    def one_at_a_time(now: Homework) -> Floats:
        for term in range(len(now.theta)):
            now = replace(now, theta=np.where(np.arange(len(now.theta)) == term, rightly(now), now.theta))
        return now.theta

    def slips() -> Tried:
        ways: list[tuple[str, Move, int]] = [(ONE_AT_A_TIME, one_at_a_time, steps)]
        ways += [(MISCOUNTED, rightly, steps + more) for more in (1, -1)]
        ways += [
            (SLIPS[slip], partial(with_slip, slip, form), steps) for slip in SLIPS for form, _ in enumerate(slip(work))
        ]
        for at, (sentence, move, count) in enumerate(ways):
            yield sentence, descend(move, count, at, len(ways))

    expected = descend(rightly, steps)
    # Each slip is a whole descent, so they are tried only to explain a wrong answer.
    is_wrong = given and not (len(given) == len(expected) and _agree(given, expected, False))
    return _judge(expected, given, slips() if is_wrong else ())


def _at_once(work: Homework, progress: Progress) -> Tried:
    for at, (slip, sentence) in enumerate(SLIPS.items()):
        progress(at / len(SLIPS))
        yield from ((sentence, np.atleast_1d(answer)) for answer in slip(work))


def _judge(right: Answer, given: tuple[Written, ...], slips: Tried) -> Check:
    expected = np.atleast_1d(right)
    if not np.isfinite(expected).all():
        raise DataError(tr("The answer at that θ is too large to compute."))
    tried = list(slips)
    usual = {sentence: next(answer for each, answer in tried if each == sentence) for sentence, _ in tried}
    if not given:
        return Check(expected, given, False, (), usual)
    count, is_vague = len(given), _is_vague(given)
    is_whole = min(len(expected), FIRST_FEW) <= count <= len(expected)
    candidates = [(sentence, answer[:count]) for sentence, answer in tried if is_whole]
    if count == len(expected) - 1:
        candidates += [(sentence, answer[1:]) for sentence, answer in tried if sentence == SLIPS[no_intercept]]
    fitting = {sentence: answer for sentence, answer in candidates if _agree(given, answer, is_vague)}
    if not (is_whole or fitting):
        raise DataError(tr("Give {count} numbers, the intercept’s first.", count=len(expected)))
    # 0.693 rounds to 1, but a cost of exactly 1 is the log to base 2.
    matches = is_whole and _agree(given, expected[:count], is_vague and bool(fitting))
    return Check(expected, given, matches, tuple(fitting), usual | fitting)


def _is_vague(given: tuple[Written, ...]) -> bool:
    return all(np.isfinite(each.value) for each in given) and sum(each.digits for each in given) < FEWEST_DIGITS


def _agree(given: tuple[Written, ...], answer: Floats, exactly: bool) -> bool:
    """Whether the answer, rounded or cut short at the digits given, is what was given."""
    values, units, digits = np.array(given).T
    units = (
        units * 0 if exactly else np.minimum(units, np.where(values, np.inf, 0.01))
    )  # a bare 0 does not stand for 0.4
    noise = NOISE * np.abs(answer[np.isfinite(answer)]).max(initial=1e-3)
    beyond = (answer - values) * np.sign(values)
    is_rounded = np.abs(answer - values) <= units / 2 + noise
    is_cut = (digits >= FEWEST_DIGITS) & (beyond >= 0) & (beyond < units - noise)
    return bool((is_rounded | is_cut | (answer == values) | (np.isnan(answer) & np.isnan(values))).all())
