import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from model import Dataset, Settings
from model.data.variable import Outcome, Variable
from model.fitting.best import best_fit
from model.words.coefficients import coefficient_sentence

HELD = (50.0, 0.4, 1.0)


@pytest.fixture(scope="module")
def rows():
    random = np.random.default_rng(1)
    mark, share, group = random.integers(20, 90, 500), random.uniform(0, 1, 500), random.integers(0, 2, 500)
    passed = (mark - 55) * (0.04 + 0.03 * group) + share > random.logistic(size=500)
    variables = [Variable("mark"), Variable("share"), Variable("group", ("day", "night"))]
    dataset = Dataset(np.column_stack([mark, share, group]), passed, variables, Outcome("Result", "= fail", "= pass"))
    return dataset, pd.DataFrame({"mark": mark, "share": share, "group": group, "y": passed.astype(int)})


def ratio_in(sentence):
    return [float(each) for each in re.search(r"by (\S+) \(95% interval (\S+) to (\S+)\)", sentence).groups()]


@pytest.mark.parametrize(
    ("settings", "formula", "term", "unit", "claim", "words"),
    [
        ({}, "", 1, 10, "10 * mark", ["each 10 more of mark", "Result = pass", "the same share and group"]),
        ({}, "", 2, None, "0.1 * share", ["each 0.1 more of share"]),
        ({}, "", 3, 10, "group", ["group = night rather than day"]),
        ({"interactions": [(1, 3)]}, "+ mark:group", 1, 5, "5 * mark", ["only where group = day", "same share."]),
        ({"interactions": [(1, 3)]}, "+ mark:group", 3, None, "group", ["only where mark = 0"]),
        ({"interactions": [(1, 3)]}, "+ mark:group", 4, 10, "10 * mark:group", ["odds ratio of each 10 more"]),
        ({"interactions": [(1, 2)]}, "+ mark:share", 4, 20, "2 * mark:share", ["each 0.1 more of share"]),
        (
            {"degree": 2},
            "+ mark2 + mark:share + share2",
            4,
            10,
            "10 * mark + 1100 * mark2 + 4 * mark:share",
            ["from 50 to 60", "only where share = 0.4"],
        ),
    ],
)
def test_each_sentence_states_what_statsmodels_finds(rows, settings, formula, term, unit, claim, words):
    dataset, frame = rows
    sentence = coefficient_sentence(best_fit(dataset, Settings(**settings)), term, HELD, unit)
    frame = frame.assign(mark2=frame.mark**2, share2=frame.share**2)
    expected = smf.logit(f"y ~ mark + share + group {formula}", frame).fit(disp=0).t_test(claim)
    assert ratio_in(sentence) == pytest.approx(np.exp([*expected.effect, *expected.conf_int()[0]]), rel=5e-3)
    assert all(each in sentence for each in words), sentence


def test_the_intercept_lambda_and_separation_claim_no_more_than_is_known(rows):
    assert "outside the data" in coefficient_sentence(best_fit(rows[0]), 0, HELD)
    assert "interval" not in coefficient_sentence(best_fit(rows[0], Settings(lam=1)), 1, HELD)
    assert "multiplied" not in coefficient_sentence(best_fit(Dataset([1, 2, 3, 4], [0, 0, 1, 1])), 1, (2.0,))
