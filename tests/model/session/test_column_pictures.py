import numpy as np
import pandas as pd
import pytest

from model.data.reading import Choice, read_tables
from model.session.column_pictures import picture_of
from model.session.document import Document
from model.session.roles import Role, addable_columns


@pytest.fixture
def frame():
    random = np.random.default_rng(1)
    frame = pd.DataFrame({"ID": range(1, 401), "Age": random.uniform(1, 79, 400).round(1)})
    frame["Port"], frame["Fare"] = random.choice(["S", "C", "Q"], 400), random.gamma(2, 9, 400)
    frame["y"] = random.integers(0, 2, 400)
    frame.loc[:19, "Age"] = np.nan
    return frame


def read(frame):
    return Document.read(read_tables(frame.to_csv(index=False)), Choice(features=("Age",), label="y"))


def test_a_histogram_is_numpys(frame):
    picture, known = picture_of(read(frame), 1, Role.NUMBER), frame.dropna()
    expected = [np.histogram(known.Age[known.y == y], np.arange(0, 85, 5))[0].tolist() for y in (1, 0)]
    assert picture.counts.T[:2].tolist() == expected and picture.note == "20 missing"
    assert picture.ticks[:2] == ((0, "0"), (0.25, "20"))


def test_bars_are_a_cross_table(frame):
    picture = picture_of(read(frame), 2, Role.UNUSED)
    expected = pd.crosstab(frame.Port, frame.y.where(frame.Age.notna(), 2))
    assert picture.counts.tolist() == expected[[1, 0, 2]].values.tolist()
    assert [text for _, text in picture.ticks] == ["C", "Q", "S"]


@pytest.mark.parametrize(("shift", "size"), [(0, 1e-200), (0, 1e90), (1e15, 1), (-50, 1)])
def test_any_scale_has_a_few_bars_that_hold_everyone(frame, shift, size):
    picture = picture_of(read(frame.assign(Fare=frame.Fare * size + shift)), 3, Role.UNUSED)
    assert picture.counts.sum() == 400 and len(picture.counts) <= 26


def test_an_identifier_is_not_offered_as_a_predictor(frame):
    assert addable_columns(read(frame)) == [(2, Role.CATEGORY), (3, Role.NUMBER)]
