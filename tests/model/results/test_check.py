"""Each slip is written here as a student would write it, in plain NumPy."""

import json
import tracemalloc

import numpy as np
import pytest
from numpy import log, log2, log10, mean

from model import DataError, Settings
from model.cli import main
from model.fitting.problem import Problem
from model.results import slips
from model.results.check import MISCOUNTED, ONE_AT_A_TIME, check_cost, check_descent, check_gradient, homework
from model.words.checking import advice, headline, slip_sentence

THETA = np.array([-0.3, 0.004, 0.007])  # every z is between 0 and 1, so that log z exists


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


def cost(h, y, log=log):
    return mean(-y * log(h) - (1 - y) * log(1 - h))


def scale(X, ddof=0):
    return np.c_[X[:, 0], (X[:, 1:] - X[:, 1:].mean(0)) / X[:, 1:].std(0, ddof=ddof)]


class Student:
    def __init__(self, data, lam=0.0, t=THETA):
        self.X, self.y = np.c_[np.ones(len(data)), data.scores], data.labels.astype(float)
        self.t, self.lam, self.m = t, lam, len(data)
        self.z, self.h = self.X @ t, sigmoid(self.X @ t)
        self.reg, self.pull = lam / (2 * self.m) * np.sum(t[1:] ** 2), lam / self.m * np.r_[0, t[1:]]
        self.J, self.g = cost(self.h, self.y), self.X.T @ (self.h - self.y) / self.m
        self.problem = Problem(data, Settings(lam=lam).model_for(data))
        self.work = homework(self.problem, t)


COSTS = [
    (slips.sum_for_mean, lambda s: -s.y @ log(s.h) - (1 - s.y) @ log(1 - s.h) + s.reg),
    (slips.half_the_mean, lambda s: -1 / (2 * s.m) * np.sum(s.y * log(s.h) + (1 - s.y) * log(1 - s.h)) + s.reg),
    (slips.reversed_sign, lambda s: mean(s.y * log(s.h) + (1 - s.y) * log(1 - s.h)) + s.reg),
    (slips.sign_of_one_log, lambda s: mean(-s.y * log(s.h) + (1 - s.y) * log(1 - s.h)) + s.reg),
    (slips.sign_of_one_log, lambda s: mean(s.y * log(s.h) - (1 - s.y) * log(1 - s.h)) + s.reg),
    (slips.log_10, lambda s: cost(s.h, s.y, log10) + s.reg),
    (slips.log_2, lambda s: cost(s.h, s.y, log2) + s.reg),
    (slips.squared_error, lambda s: np.sum((s.h - s.y) ** 2) / (2 * s.m) + s.reg),
    (slips.squared_error, lambda s: mean((s.h - s.y) ** 2) + s.reg),
    (slips.no_sigmoid, lambda s: cost(s.z, s.y) + s.reg),
    (slips.linear_regression, lambda s: np.sum((s.z - s.y) ** 2) / (2 * s.m) + s.reg),
    (slips.broadcast_averaged, lambda s: cost(s.h[:, None], s.y) + s.reg),
    (slips.broadcast_summed, lambda s: -np.sum(np.c_[s.y] * log(s.h) + np.c_[1 - s.y] * log(1 - s.h)) / s.m + s.reg),
    (slips.no_intercept, lambda s: cost(sigmoid(s.X[:, 1:] @ s.t[1:]), s.y) + s.reg),
    (slips.scaled, lambda s: cost(sigmoid(scale(s.X) @ s.t), s.y) + s.reg),
    (slips.sample_deviation, lambda s: cost(sigmoid(scale(s.X, 1) @ s.t), s.y) + s.reg),
]  # fmt: skip
GRADIENTS = [
    (slips.sum_for_mean, lambda s: s.X.T @ (s.h - s.y) + s.lam * np.r_[0, s.t[1:]]),
    (slips.half_the_mean, lambda s: s.X.T @ (s.h - s.y) / (2 * s.m) + s.pull),
    (slips.reversed_sign, lambda s: s.X.T @ (s.y - s.h) / s.m + s.pull),
    (slips.squared_error, lambda s: s.X.T @ ((s.h - s.y) * s.h * (1 - s.h)) / s.m + s.pull),
    (slips.no_sigmoid, lambda s: s.X.T @ (s.z - s.y) / s.m + s.pull),
    (slips.broadcast_summed, lambda s: [np.sum((s.h[:, None] - s.y) * x) / s.m for x in s.X.T] + s.pull),
    (slips.broadcast_summed, lambda s: (s.X.T @ (s.h[:, None] - s.y)).sum(axis=1) / s.m + s.pull),
    (slips.broadcast_averaged, lambda s: [mean((s.h - s.y[:, None]) * x) for x in s.X.T] + s.pull),
    (slips.no_intercept, lambda s: s.X[:, 1:].T @ (sigmoid(s.X[:, 1:] @ s.t[1:]) - s.y) / s.m + s.pull[1:]),
    (slips.scaled, lambda s: scale(s.X).T @ (sigmoid(scale(s.X) @ s.t) - s.y) / s.m + s.pull),
    (slips.sample_deviation, lambda s: scale(s.X, 1).T @ (sigmoid(scale(s.X, 1) @ s.t) - s.y) / s.m + s.pull),
    (slips.swapped_classes, lambda s: s.X.T @ (s.h - (1 - s.y)) / s.m + s.pull),
    (slips.sign_in_sigmoid, lambda s: s.X.T @ (1 / (1 + np.exp(s.z)) - s.y) / s.m + s.pull),
]
PENALTIES = [
    (slips.penalised_intercept, check_cost, lambda s: s.J + s.lam / (2 * s.m) * np.sum(s.t**2)),
    (slips.penalised_intercept, check_gradient, lambda s: s.g + s.lam / s.m * s.t),
    (slips.doubled_penalty, check_cost, lambda s: s.J + s.lam / s.m * np.sum(s.t[1:] ** 2)),
    (slips.halved_penalty, check_gradient, lambda s: s.g + s.lam / (2 * s.m) * np.r_[0, s.t[1:]]),
    (slips.undivided_penalty, check_cost, lambda s: s.J + s.lam / 2 * np.sum(s.t[1:] ** 2)),
    (slips.no_penalty, check_gradient, lambda s: s.g),
    (slips.penalty_in_other_units, check_cost, lambda s: s.J + s.lam / (2 * s.m) * np.sum((s.t * s.X.std(0)) ** 2)),
]


@pytest.mark.parametrize(
    ("slip", "check", "code", "lam"),
    [(slip, check_cost, code, lam) for slip, code in COSTS for lam in (0, 10)]
    + [(slip, check_gradient, code, lam) for slip, code in GRADIENTS for lam in (0, 10)]
    + [(*each, 10) for each in PENALTIES],
)
def test_each_slip_is_named_alone(data, slip, check, code, lam):
    student = Student(data, lam)
    found = check(student.work, repr(code(student)))
    assert (found.matches, slip_sentence(found)) == (False, slips.SLIPS[slip])


def test_right_answers_to_any_number_of_digits(data):
    s = Student(data, 10)
    for digits in range(1, 18):
        assert check_cost(s.work, f"{s.J + s.reg:.{digits}f}").matches
        assert check_gradient(s.work, " ".join(f"{each:.{digits}e}" for each in s.g + s.pull)).matches
    assert check_cost(s.work, str(s.J + s.reg)[:7]).matches
    assert not any(check_cost(s.work, f"{s.J + s.reg + off:.6f}").matches for off in (1e-6, -2e-6))


def test_slips_that_give_one_number_are_all_named(data):
    s = Student(data)
    found = check_cost(s.work, str(cost(s.h, 1 - s.y)))
    assert found.slips == (slips.SLIPS[slips.swapped_classes], slips.SLIPS[slips.sign_in_sigmoid])
    assert "either you swapped" in slip_sentence(found)
    at_zero = check_cost(homework(s.problem, [0, 0, 0]), "0.693")
    assert (at_zero.matches, slip_sentence(at_zero)) == (True, None)
    assert "another θ" in advice(at_zero)


def test_nothing_is_invented(data):
    work = homework(Student(data).problem, [0, 0, 0])
    assert "no known slip" in headline(check_cost(work, "0.4321"))
    for text in ("0.3", "0.35", "0"):
        assert (check_cost(work, text).slips, headline(check_cost(work, text))[-11:]) == ((), "to say why.")
    assert slip_sentence(check_cost(work, "0.301")) == slips.SLIPS[slips.log_10]
    assert slip_sentence(check_cost(work, "1")) == slips.SLIPS[slips.log_2]  # few digits, but exact


def test_nan_comes_from_log_0_only_where_h_rounds(data):
    with np.errstate(all="ignore"):
        s = Student(data, t=np.array([0.0, 1, 1]))
    assert check_cost(s.work, str(s.J)).slips[0] == slips.SLIPS[slips.log_of_zero]
    assert check_cost(Student(data).work, "nan").slips == ()


def test_a_scaled_theta(data):
    s = Student(data)
    work = homework(s.problem, s.t, is_scaled=True)
    assert check_cost(work, str(cost(sigmoid(scale(s.X) @ s.t), s.y))).matches
    assert check_cost(work, str(s.J)).slips == (slips.SLIPS[slips.unscaled],)


@pytest.mark.parametrize(
    ("sentence", "steps", "terms", "divisor"),
    [
        (None, 20, [slice(3)], 200),
        (ONE_AT_A_TIME, 20, range(3), 200),
        (MISCOUNTED, 19, [slice(3)], 200),
        (slips.SLIPS[slips.half_the_mean], 20, [slice(3)], 400),
    ],
)
def test_theta_after_some_steps(data, sentence, steps, terms, divisor):
    s = Student(data)
    X, theta = scale(s.X), np.zeros(3)
    for _ in range(steps):
        for j in terms:
            theta[j] -= 0.5 * (sigmoid(X @ theta) - s.y) @ X[:, j] / divisor
    found = check_descent(homework(s.problem, [0, 0, 0], is_scaled=True), 0.5, 20, str(theta))
    assert (found.matches, slip_sentence(found)) == (sentence is None, sentence)


def test_no_square_array_is_built(make_data):
    work = Student(make_data(rows=20_000)).work
    tracemalloc.start()
    check_cost(work, "1.234"), check_gradient(work, "1 2 3")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000 * 8 * 50


def test_the_wrong_count_of_numbers(data):
    work = Student(data).work
    for check, text in ((check_cost, "1 2"), (check_gradient, "1.5 2.5"), (check_gradient, "1 2 3 4")):
        with pytest.raises(DataError, match="number"):
            check(work, text)


def test_the_courses_numbers_on_the_command_line(reference, capsys):
    def run(file, *options):
        assert main([str(reference / file), "--json", *options]) == 0
        return json.loads(capsys.readouterr().out)

    found = run("ex2data1.txt", "--at", "-24", "0.2", "0.2")
    assert "check" not in found
    assert found["at"]["gradient"] == pytest.approx([0.042903, 2.566234, 2.646797], abs=1e-6)
    check = run("ex2data1.txt", "--at", "[0 0 0]", "--check-gradient", "-0.1", "-12.0092", "-11.2628")["check"]
    assert check == {"expected": pytest.approx([-0.1, -12.009217, -11.262842]), "matches": True, "slip": None}
    check = run("ex2data1.txt", "--at", "0", "1", "1", "--check-cost", "nan")["check"]
    assert (check["expected"], check["matches"], "log 0" in check["slip"]) == (pytest.approx(42.661077), False, True)
    ones = ["ex2data2.txt", "--degree", "6", "--lambda", "10", "--at", *["1"] * 28]
    assert run(*ones, "--check-cost", "3.164509")["check"]["matches"]
    assert run(*ones, "--check-gradient", "0.3460 0.1614 0.1948 0.2269 0.0922")["check"]["matches"]
    assert "intercept" in run(*ones, "--check-cost", "3.2069")["check"]["slip"]


def test_the_command_lines_report(root, capsys):
    file = str(root / "data" / "admissions.csv")
    assert main([file, "--at", "0", "0", "0", "--check-cost", "0.30103"]) == 0
    assert "base 10" in capsys.readouterr().out
    assert main([file, "--check-cost", "0.3"]) == 2
    assert "--at" in capsys.readouterr().err
    fitting = [file, "--lambda", "5", "--scale", "--json"]
    main(fitting)
    fit = json.loads(capsys.readouterr().out)
    main([*fitting, "--at", str(fit["theta"])])
    assert json.loads(capsys.readouterr().out)["at"]["cost"] == pytest.approx(fit["cost"])
