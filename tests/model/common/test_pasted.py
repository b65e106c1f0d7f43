import math

import numpy as np
import pytest

from model import DataError
from model.common.pasted import parse_typed_list, parse_written

THETA = np.array([-24, 0.25, 0.5])


@pytest.mark.parametrize(
    "text",
    [
        *(show(each) for show in (str, repr) for each in (THETA, THETA[:, None], THETA[None], list(THETA))),
        repr(THETA.astype(np.float32)),
        "[[-24],[0.25],[.5]]",
        "np.array([-24, 0.25,0.5])",
        "-24,0.25,0.5",
        "-24; 0,25; 0,5",
        "Gradient at test theta: [-2.4e+01  2.5e-01  5.0e-01]",
        "theta =\n\n  -24.0000\n    0.2500\n    0.5000\n\n",
        "ans =\n\n   1.0e+02 *\n\n   -0.2400\n    0.0025\n    0.0050\n",
        "theta =\n\nCommon scale factor is 100\n\n  -0.2400\n  0.0025\n  0.0050",
        "grad =\n\n Columns 1 and 2:\n\n  -24.0000   0.2500\n\n Column 3:\n\n   0.5000\n",
    ],
)
def test_what_python_and_octave_print(text):
    assert parse_typed_list(text) == pytest.approx(THETA)


@pytest.mark.parametrize(
    ("text", "written"),
    [
        ("0.6930", (0.693, 1e-4, 4)),
        ("J = 0,693", (0.693, 1e-3, 3)),
        ("np.float64(-1.20e-03)", (-0.0012, 1e-5, 3)),
        ("[[69.]]", (69, 1, 2)),
        ("1.0e+03 * 0.0693", (69.3, 0.1, 3)),
        ("-Inf", (-math.inf, math.nan, 0)),
    ],
)
def test_the_digits_given_are_kept(text, written):
    (found,) = parse_written(text, is_single=True)
    assert found == pytest.approx(written, nan_ok=True)


@pytest.mark.parametrize("text", ["", "[]", "[1, ..., 2]", "1 + 2", "2 * x", "nan 1", "np.ones((3, 1))", "np.zeros(3)"])
def test_anything_else_is_refused(text):
    with pytest.raises(DataError):
        parse_typed_list(text)
