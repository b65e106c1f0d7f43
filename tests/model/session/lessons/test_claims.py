"""What each page of each lesson says is true, in both languages."""

import re
from dataclasses import replace
from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
import statsmodels.api as sm
from pytest import approx
from scipy.special import expit

from model import best_fit
from model.common.language import use_translator
from model.results.landscape import Landscape
from model.session import comparing, lessons, opening, timeline
from model.session.lessons.facts import fields_in, filled
from model.session.lessons.keys import WORDS

PAGES = [(key, index) for key, lesson in lessons.built_in().items() for index in range(len(lesson.pages))]


@cache
def shown(key, index, is_revealed=True):
    lesson = lessons.built_in()[key]
    is_revealed = is_revealed and lessons.asks(lesson.pages[index])
    return lessons.settled(lessons.at_page(opening.sample(), lesson, index, is_revealed))


def says(state, name):
    """The number as the page prints it."""
    text = filled("{" + name + "}", state).replace("−", "-").replace(",", "")
    return float(text.rstrip("%")) / (100 if text.endswith("%") else 1)


def xy(state):
    data = state.fit.problem.training
    return data.labels.astype(float), state.fit.problem.terms.unscaled.expand(data.scores)


def peer(state):
    return sm.GLM(*xy(state), family=sm.families.Binomial()).fit()


def line_at(state, hours):
    return sm.OLS(*xy(state)).fit().predict([[1, hours]])[0]


def chances(state):
    """Of what really happened to each row."""
    y, X = xy(state)
    return expit((2 * y - 1) * (X @ state.hypothesis.theta))


def likelihood(state, name="likelihood"):
    mantissa, power = filled("{" + name + "}", state).split("\xa0×\xa010")
    return float(f"{mantissa}e{power.translate(str.maketrans('⁻⁰¹²³⁴⁵⁶⁷⁸⁹', '-0123456789'))}")


def runs(state):
    return {lane.spec.method: lane.run for lane in state.runs.lanes}


def rises(state):
    return np.mean(np.diff(state.runs.run.costs) > 0)


def right(state, model=None, rows=None):
    rows = rows or state.fit.problem.training
    return np.mean(((model or state.hypothesis).z(rows.scores) >= 0) == rows.labels)


def lies_on_its_contour(state):
    """At every tenth step, the dot's place on the map has the cost that the readout shows."""
    land, run = Landscape.of(state.fit, state.runs.spec.scale, state.display.plane), state.runs.run
    objective = state.fit.problem.objective(state.runs.spec.scale)
    steps = range(0, run.steps, 1 + run.steps // 10)
    return [objective.cost(land.weights_at(run.weights[at][:2])) for at in steps] == approx(run.costs[steps])


def narrowness(state):
    objective = state.fit.problem.objective(state.runs.spec.scale)
    return np.linalg.cond(objective.hessian(state.fit.hypothesis.weights_for(objective.blocks.terms)))


def close(value, digits=3):
    return approx(value, rel=5 * 10.0**-digits, abs=0)


def exercise(page, asked):
    yield says(page(0), "rows") == 100 and says(page(0), "positives") == page(0).dataset.labels.sum()
    yield asked(1).is_untrained and asked(1).display.hides_best and page(1).cost == approx(-peer(page(1)).llf / 100)
    yield expit(
        page(2).hypothesis.z(page(2).slice_of(page(2).hypothesis).boundary(page(2).display.frame, 0.5))
    ) == approx(0.5)
    yield (chances(page(3)) == 0.5).all() and says(page(3), "cost") == close(np.log(2), 4)
    y, X = xy(page(4))
    yield filled("{gradient}", page(4)) == "({:.3g}, {:.3g}, {:.3g})".format(*X.T @ (0.5 - y) / 100).replace("-", "−")
    yield (
        rises(page(5)) == 0 and np.diff(page(5).runs.run.costs).argmin() == 0 and page(5).runs.run.status == "converged"
    )
    yield page(6).runs.run is runs(page(6))["tnc"] and 10 * says(page(6), "tnc_steps") < says(page(6), "descent_steps")
    yield (
        says(page(7), "probability") == close(peer(page(7)).predict([[1, 45, 85]])[0])
        and not asked(7).display.hides_star
    )
    yield says(page(8), "best_accuracy") == close(right(page(8))) and says(page(8), "baseline") == close(y.mean())


def straight_line(page, asked):
    theta = peer(page(0)).params
    yield says(page(0), "crossing") == close(-theta[0] / theta[1])
    ends = [line_at(page(1), hours[0]) for hours in (page(1).dataset.low, page(1).dataset.high)]
    yield ends[0] < 0 and ends[1] > 1 and line_at(page(1), says(page(1), "line_crossing")) == approx(0.5, abs=1e-3)
    yield (
        says(page(2), "line_probability") == close(line_at(page(2), 2))
        and says(page(2), "line_probability") > 2 * says(asked(2), "line_probability")
        and says(page(2), "probability") == says(asked(2), "probability")
        and (page(2).dataset.scores[-1, 0], page(2).dataset.labels[-1]) == (40, True)
    )
    yield page(3).display.is_editing and -np.log(chances(page(3))[-1]) < 1e-6


def odds(page, asked):
    chance = peer(page(0)).predict([[1, hours] for hours in range(13)])
    yield says(page(0), "probability") == close(chance[7]) and np.diff(chance)[5] > 10 * np.diff(chance)[[0, -1]].max()
    yield says(page(1), "odds") == close(chance[7] / (1 - chance[7]))
    ratio = says(page(2), "odds_ratio_1")
    yield says(page(2), "odds") == close(says(asked(2), "odds") * ratio) and np.exp(
        np.diff(np.log(chance / (1 - chance)))
    ) == close(ratio)
    yield np.exp(says(page(3), "weight_1")) == close(ratio) and expit(says(page(3), "log_odds")) == close(chance[8])


def likelihoods(page, asked):
    yield 0.25 < chances(page(0)).min() < chances(page(0)).max() < 0.75
    yield likelihood(page(1)) == close(chances(page(1)).prod(), 2) and likelihood(page(1)) < 1e-9
    yield likelihood(page(2), "best_likelihood") == close(np.exp(peer(page(2)).llf), 2)
    yield (
        np.mean(chances(page(3)) > 0.99) > 0.5
        and 1 < (chances(page(3)) < 0.01).sum() < 6
        and likelihood(page(3)) < likelihood(page(1))
    )
    yield rises(page(4)) == 0 and -np.log(chances(page(4))).mean() == close(says(page(4), "best_cost"))


def learning_rate(page, asked):
    yield rises(page(0)) == 0 and says(page(0), "final_cost") > says(page(0), "best_cost") + 0.01
    run = page(1).runs.run
    yield (
        run.status == "converged"
        and says(page(1), "alpha") == 1000 * says(page(0), "alpha")
        and np.abs(run.gradients[-1]).max() < 1e-4
    )
    yield page(2).runs.run.status == "oscillating" and rises(page(2)) == approx(0.5, abs=0.1)
    yield [lane.run.status == "converged" for lane in page(3).runs.lanes] == [False, False, True, True, False]


def scaling(page, asked):
    yield narrowness(page(0)) > 1e4 and page(0).runs.run.status == "unfinished" and lies_on_its_contour(page(0))
    yield page(1).runs.run.status == "oscillating" and says(page(1), "alpha") == 10 * says(page(0), "alpha")
    yield (
        narrowness(page(2)) < 5
        and page(2).runs.run.theta == close(page(0).fit.theta, 4)
        and lies_on_its_contour(page(2))
    )


def descent_against_tnc(page, asked):
    descent, tnc = runs(page(0)).values()
    yield descent.theta == close(tnc.theta, 4) and 10 * tnc.steps < descent.steps and lies_on_its_contour(page(0))
    yield 2 * says(page(1), "tnc_steps") < says(page(1), "tnc_evaluations") < says(page(1), "descent_steps")
    everyone = runs(page(2))
    yield [round(run.cost, 4) for run in everyone.values()] == [says(page(2), "best_cost")] * 7 and set(
        sorted(everyone, key=lambda method: everyone[method].steps)[:3]
    ) == {"newton", "tnc", "lbfgs"}


def outliers(page, asked):
    doubled = timeline.with_own_theta(page(0), replace(page(0).hypothesis, weights=2 * page(0).hypothesis.weights))
    yield right(page(0)) == 1 and page(0).runs.run.steps == page(0).runs.spec.steps and doubled.cost < page(0).cost
    yield not page(1).fit.separable and chances(page(1)).min() < 0.9
    yield (
        page(2).display.is_editing
        and chances(page(2))[-1] < 0.01
        and chances(page(2))[:-1].min() < chances(page(0)).min() - 0.2
    )


def coefficients(page, asked):
    table = peer(page(0))
    yield says(page(0), "terms") == 5 and len(page(0).dataset.variables) == 3
    yield [says(page(1), "weight_1"), np.log(says(page(1), "odds_ratio_1"))] == approx([table.params[1]] * 2, abs=0.005)
    yield (
        page(2).dataset.variables[1].levels == ("No", "Yes")
        and says(page(2), "odds_ratio_2") == close(np.exp(table.params[2]))
        and table.params[2] > np.log(2)
    )
    low, high = says(page(3), "odds_low_4"), says(page(3), "odds_high_4")
    yield (
        page(3).dataset.variables[2].levels[2] == "Morning"
        and [low, high, says(page(3), "p_4")] == close([*np.exp(table.conf_int()[4]), table.pvalues[4]])
        and low < 0.5 < 2 < high
    )


def confounder(page, asked):
    yield (
        says(page(0), "odds_ratio_1") == close(np.exp(peer(page(0)).params[1]))
        and np.exp(peer(page(0)).conf_int()[1, 1]) < 1
    )
    yield np.corrcoef(page(1).dataset.scores.T)[0, 1] < -0.7 and peer(page(1)).conf_int()[1, 0] > 0
    yield says(page(2), "odds_ratio_1") > 1 and np.array_equal(page(2).dataset.labels, page(0).dataset.labels)
    yield says(page(3), "weight_1") == close(peer(page(3)).params[1]) and peer(page(3)).conf_int()[2, 0] > 0


def overfitting(page, asked):
    train, test = ([says(page(at), name) for at in range(4)] for name in ("best_accuracy", "best_test_accuracy"))
    yield train[0] < 0.6
    yield min(train[1], test[1]) > 0.8 and test[1] == close(right(page(1), rows=page(1).fit.problem.test))
    run = page(2).runs.run
    yield (
        says(page(2), "final_accuracy") > train[1]
        and says(page(2), "final_test_accuracy") < test[1]
        and run.test_costs[-1] > 2 * run.test_costs.min()
    )
    too_simple = best_fit(page(3).dataset, replace(page(3).settings, lam=1e4)).hypothesis
    yield train[3] < train[2] and test[3] > test[2] and right(page(3), too_simple) < train[3] - 0.05


def cross_validation(page, asked):
    degrees, lambdas = comparing.tuned(page(1)), comparing.tuned(page(3))
    yield (np.diff(degrees.seen) < 0).all() and says(page(0), "best_cost") == close(degrees.seen[4])
    yield (
        says(page(1), "tuned") == 2
        and degrees.values == tuple(range(1, 9))
        and degrees.unseen[1] < 0.95 * np.delete(degrees.unseen, 1).min()
    )
    rows = comparing.table(page(2))[1:]
    deviance, aic, cost = ([float(row[at]) for row in rows] for at in (2, 3, 5))
    yield (np.diff(deviance) < 0).all() and np.argmin(aic) == np.argmin(cost) and rows[np.argmin(cost)][1] == "6"
    yield 0 < says(page(3), "tuned") < lambdas.values[-1] and lambdas.unseen.min() < lambdas.unseen[0]


def threshold(page, asked):
    y, chance = xy(page(0))[0], peer(page(0)).predict()
    yield 0 < says(page(0), "best_accuracy") - says(page(0), "baseline") < 0.02 and says(page(0), "recall") == close(
        np.mean(chance[y == 1] >= 0.5)
    )
    yield says(page(1), "recall") > says(page(0), "recall") and says(page(0), "precision") > says(
        page(1), "precision"
    ) == close(y[chance >= 0.1].mean())
    lowered = page(2).with_what_if(threshold=0.05)
    yield says(lowered, "recall") > says(page(2), "recall") and says(lowered, "precision") < says(page(2), "precision")
    yield page(3).fit.theta == approx(page(0).fit.theta) and not lessons.changes(page(3).with_what_if(threshold=0.7))


# Each yields whether one page is true, in their order.
CLAIMS = {
    "exercise": exercise,
    "straight-line": straight_line,
    "odds": odds,
    "likelihood": likelihoods,
    "learning-rate": learning_rate,
    "scaling": scaling,
    "descent-against-tnc": descent_against_tnc,
    "outliers": outliers,
    "coefficients": coefficients,
    "confounder": confounder,
    "overfitting": overfitting,
    "cross-validation": cross_validation,
    "threshold": threshold,
}


@pytest.fixture(scope="module")
def chinese(root):
    messages = ElementTree.parse(root / "resources" / "translations" / "zh_CN.ts").iter("message")
    return {
        each.findtext("source"): each.findtext("translation")
        for each in messages
        if not each.find("translation").get("type")
    }


@pytest.fixture(params=["en", "zh_CN"])
def language(request, chinese):
    if request.param != "en":
        use_translator(lambda text: chinese.get(text, text))
    yield request.param
    use_translator(str)


@pytest.mark.parametrize("key", lessons.built_in())
def test_every_page_is_true(key, language):
    pages = lessons.built_in()[key].pages
    verdicts = CLAIMS[key](lambda index: shown(key, index), lambda index: shown(key, index, False))
    assert [page["title"] for page, is_true in zip(pages, verdicts, strict=True) if not is_true] == []
    for index in range(len(pages)):
        for state in (shown(key, index, False), shown(key, index)):
            said = " ".join(vars(lessons.words_of(state.lesson, state)).values())
            assert not re.search("[…{}]", said) and not lessons.changes(state)
            assert bool(re.search("[一-龥]", said)) == (language == "zh_CN")


def test_the_chinese_makes_the_same_claims_with_the_same_numbers(chinese):
    def numbers(text):
        return sorted(fields_in(text)), set(re.findall(r"[0-9]+", re.sub(r"\{.*?\}", "", text)))

    for key, index in PAGES:
        page = lessons.built_in()[key].pages[index]
        for text in (page[part] for part in WORDS if part in page):
            assert numbers(chinese[text]) == numbers(text), text
