"""CSV files read back whole, and hold no formula."""

import csv

import numpy as np
import pandas as pd
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from model import Dataset, Outcome, Variable, load, train
from model.export.tables import Sheet, data_sheet, history_sheet, write_csv


def test_exported_data_and_history_read_back(data, tmp_path):
    named = Dataset(
        data.scores,
        data.labels,
        map(Variable, ("a,b", 'c"d')),
        Outcome("Pet", "= cat", "= dog"),
        np.array([f"=n{at}" for at in range(200)], dtype=object),
    )
    write_csv(tmp_path / "data.csv", data_sheet(named))
    again = load(tmp_path / "data.csv")
    assert (again.scores.tolist(), again.labels.tolist()) == (data.scores.tolist(), data.labels.tolist())
    assert (again.variables, again.outcome.group(True), again.row_names[0]) == (named.variables, "Pet = dog", "'=n0")
    run = train(data)
    write_csv(tmp_path / "history.csv", history_sheet(run))
    history = pd.read_csv(tmp_path / "history.csv")
    assert history["cost"].tolist() == approx(run.costs) and history.iloc[-1, -3:].tolist() == approx(run.theta)


@given(
    st.lists(
        st.tuples(st.text('a数 ,"\r\n\t=@') | st.sampled_from(["-1.5", "-1-2"]), st.floats(allow_infinity=False)),
        min_size=1,
    )
)
def test_any_cells_read_back_and_none_is_a_formula(tmp_path_factory, rows):
    texts, numbers = zip(*rows, strict=True)
    columns, path = [np.array(texts, dtype=object), np.array(numbers)], tmp_path_factory.getbasetemp() / "cells.csv"
    write_csv(path, Sheet(["=a", "b"], len(rows), lambda part: [column[part] for column in columns]))
    with path.open(encoding="utf-8-sig", newline="") as file:
        header, *written = csv.reader(file)
    assert header == ["'=a", "b"] and [text.removeprefix("'") for text, _ in written] == list(texts)
    assert not any(text.lstrip().startswith(("=", "@")) for text, _ in written)
    assert not {"'-1.5", "-1-2"} & {text for text, _ in written}
    np.testing.assert_array_equal([float(number or "nan") for _, number in written], numbers)
