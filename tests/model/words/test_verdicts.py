"""A verdict and the chance beside it speak of one class."""

import pytest

from model import Dataset, Outcome, best_fit
from model.common.numbers import shorten
from model.results.decision import Decision
from model.words.advice import for_blank, what_it_takes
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
    assert names == ["Result o…June = Pass", "Result o…June = Fail"]


def test_names_that_differ_only_at_one_end_are_shortened_apart():
    for names in (
        ("Coursework mark term 1", "Coursework mark term 2"),
        ("coursework_mark1", "coursework_mark2"),
        ("BSc Economics and History", "BSc Economics and Politics"),
        ("Morning class", "Evening class"),
        ("第一学期期末考试的成绩甲", "第一学期期末考试的成绩乙"),
    ):
        short = {shorten(name, 8) for name in names}
        assert len(short) == 2 and max(map(len, short)) <= 8
    assert shorten("Afternoon", 7) == "Aftern…"


def test_somebody_who_takes_the_advice_is_told_that_it_is_only_just_enough(data):
    fit = best_fit(data)
    mark = Decision(fit, (60, 60)).needed(1)
    assert what_it_takes(Decision(fit, (60, mark))).endswith("is only just enough for this verdict.")


@pytest.mark.parametrize(("sign", "bound"), [(1, "at least"), (-1, "at most")])
def test_a_needed_mark_says_which_way_is_better(data, sign, bound):
    fit = best_fit(Dataset(data.scores * (1, sign), data.labels))
    assert f": {bound} " in for_blank(Decision(fit, (60, 60 * sign)), 1, 0.5)
