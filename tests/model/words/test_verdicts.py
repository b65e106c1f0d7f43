"""A verdict and the chance beside it speak of one class."""

import pytest

from model import Outcome
from model.common.numbers import shorten
from model.words.verdicts import verdict_beside_chance


@pytest.mark.parametrize(
    ("outcome", "yes", "no"),
    [
        (Outcome("Survived"), "Survived = 1? Yes", "Survived = 1? No"),
        (Outcome("Final", "< 50", "≥ 50"), "Final ≥ 50? Yes", "Final ≥ 50? No"),
        (Outcome("Admitted"), "Admit", "Not admitted"),
    ],
)
def test_a_verdict_never_names_the_other_class(outcome, yes, no):
    assert (verdict_beside_chance(outcome, True), verdict_beside_chance(outcome, False)) == (yes, no)


def test_classes_with_a_long_name_can_still_be_told_apart():
    outcome = Outcome("Result of the final examination in June", "= Fail", "= Pass")
    names = [shorten(outcome.group(side), 20) for side in (True, False)]
    assert names == ["Result of th… = Pass", "Result of th… = Fail"]
