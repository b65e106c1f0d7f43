"""pandas parses large files. It is slow to import, so this module is imported only for them."""

import io
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from .dialect import SPACES
from .plan import Plan
from .table import Cells, Coded


def parse_file(path: Path, plan: Plan) -> tuple[list[Cells], dict[int, Coded]]:
    """The columns, and the codes of those with few values. Raises `ValueError` unless the rows are as planned."""
    kinds = dict.fromkeys(plan.as_text, "object") | dict.fromkeys(plan.as_classes, "category")
    frame = _parse(path, plan, header=None, skiprows=plan.first_line - 1, dtype=defaultdict(lambda: "float64", kinds))
    if len(frame.columns) != len(plan.header):
        raise ValueError
    coded = {at: (frame[at].cat.codes.to_numpy(), frame[at].cat.categories.to_numpy(object)) for at in plan.as_classes}
    return [_decoded(*coded[at]) if at in coded else frame[at].to_numpy() for at in range(len(plan.header))], coded


def parse_piece(text: bytes, plan: Plan) -> list[Cells] | None:
    """The columns, with one to spare; None if quotation marks keep the rows from being one to a line."""
    used = range(len(plan.header) + 1)
    # A made-up header fixes the width, whether a row is short or long.
    source = io.BytesIO(plan.dialect.separator.join(map(str, used)).encode() + b"\n" + text)
    as_text = dict.fromkeys(map(str, plan.as_text), object)
    try:
        frame = _parse(source, plan, usecols=used, dtype=as_text, low_memory=False)
    except pd.errors.ParserError:
        return None
    if b'"' in text and text.count(b"\n") + (not text.endswith(b"\n")) != len(frame):
        return None
    return [
        series.to_numpy() if series.dtype.kind in "if" else series.astype(str).to_numpy(dtype=object, na_value=np.nan)
        for _, series in frame.items()
    ]


def _parse(source: Path | io.BytesIO, plan: Plan, **options: Any) -> pd.DataFrame:
    """One row for each line, blank ones too, and only an empty cell is missing."""
    frame: pd.DataFrame = pd.read_csv(
        source,
        sep=r"\s+" if plan.dialect.separator == SPACES else plan.dialect.separator,
        decimal=plan.style.decimal or ".",
        index_col=False,
        compression=None,
        keep_default_na=False,
        na_values=[""],
        skip_blank_lines=False,
        skipinitialspace=bool(plan.as_text) or not isinstance(source, Path),  # plain numbers are quicker without
        **options,
    )
    return frame


def _decoded(codes: Cells, distinct: Cells) -> Cells:
    return np.append(distinct, np.nan).take(codes)
