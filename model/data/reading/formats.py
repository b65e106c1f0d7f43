"""The files of SPSS, Stata, MATLAB, NumPy and Weka, and DataFrames. Each library is imported when it is needed."""

import codecs
import io
import warnings
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

import numpy as np

from ...common.errors import DataError
from ...common.language import tr
from ...common.numbers import shorten
from .cells import Cells
from .damage import holds_real_numbers, without_value_labels
from .limits import require_within_limits
from .notation import as_cell
from .table import Table


def read_format(raw: bytes, suffix: str, encoding: str | None) -> Table | None:
    """None if the file is of none of these kinds."""
    kinds: list[tuple[bool, str, Callable[[], Table]]] = [
        (raw.startswith((b"$FL2", b"$FL3")), "SPSS", lambda: _labelled(raw, True, encoding)),
        (suffix == ".dta" and b"\0" in raw, "Stata", lambda: _labelled(raw, False, encoding)),
        (suffix == ".mat" and b"\0" in raw, "MATLAB", lambda: _matlab(raw)),
        (raw.startswith(b"\x93NUMPY"), "NumPy", lambda: _array(np.load(io.BytesIO(raw), allow_pickle=False))),
        (suffix == ".arff", "Weka", lambda: _weka(raw, encoding)),
    ]
    for name, read in (kind[1:] for kind in kinds if kind[0]):
        try:
            with warnings.catch_warnings(action="ignore"):
                return read()
        except DataError:
            raise
        except Exception as error:  # each library fails in its own ways
            why = shorten(str(error) or type(error).__name__, 120).rstrip(".")
            raise DataError(tr("This {kind} file cannot be read: {reason}.", kind=name, reason=why)) from None
    return None


def read_frame(frame: Any) -> Table:
    """Row labels that are words become a last column, so that the others keep their numbers."""
    require_within_limits(*frame.shape)
    named = [("" if isinstance(name, int) else str(name), series) for name, series in frame.items()]
    named += [(str(frame.index.name or "Name"), frame.index)] * (frame.index.inferred_type == "string")
    columns = [
        np.where(each.isna(), None, each.astype(object)) if each.hasnans else each.to_numpy() for _, each in named
    ]
    nominal = [at for at, (_, each) in enumerate(named) if each.dtype == "category"]
    return _table([name for name, _ in named], columns, nominal)


def _table(header: list[str], columns: Iterable[Iterable[object]], nominal: Iterable[int] = ()) -> Table:
    """A number in one of the `nominal` columns is its own label, which makes it a category."""
    if not (cells := tuple(Cells.of(map(as_cell, column)) for column in columns)):
        raise DataError(tr("The file is empty."))
    labels = tuple((at, text, float(text)) for at in nominal for text in set(cells[at].texts()) if text.isdecimal())
    return Table(tuple(header), cells, np.arange(len(cells[0])) + 1, len(cells), labels=labels).marked()


def _array(array: Any) -> Table:
    names = list(array.dtype.names or [])
    if array.ndim not in ((1,) if names else (1, 2)):
        raise ValueError(f"its shape is {array.shape}")
    columns = [array[name] for name in names] if names else array.T if array.ndim == 2 else array[None]
    require_within_limits(len(array), len(columns))
    return _table(
        names or [""] * len(columns), columns, [at for at, name in enumerate(names) if array[name].dtype.kind == "S"]
    )


def _labelled(raw: bytes, is_spss: bool, encoding: str | None) -> Table:
    import pyreadstat

    read: Any = pyreadstat.read_sav if is_spss else pyreadstat.read_dta
    bare, texts = without_value_labels(raw) if is_spss else (raw, [])
    _, about = read(io.BytesIO(bare), metadataonly=True, encoding=encoding, output_format="dict")
    for text in texts:  # it may end in part of a letter
        codecs.getincrementaldecoder(encoding or about.file_encoding or "latin_1")().decode(text.rstrip(b" \0"))
    require_within_limits(about.number_rows or 0, about.number_columns)
    data, about = read(io.BytesIO(raw), user_missing=is_spss, encoding=encoding, output_format="dict")
    labels, missing = list[tuple[int, str, float]](), list[tuple[int, str]]()
    for at, (name, values) in enumerate(data.items()):
        words, seen = about.variable_value_labels.get(name, {}), {value for value in values if as_cell(value)}
        absent = {
            value for value in seen for span in about.missing_ranges.get(name, []) if span["lo"] <= value <= span["hi"]
        }
        if seen - absent and seen - absent <= set(words):  # with only its ends labelled, a scale stays a number
            data[name] = [words.get(value, value) for value in values]
            labels += [(at, word, float(code)) for code, word in words.items() if not isinstance(code, str)]
            absent = {words.get(value, value) for value in absent}
        elif about.readstat_variable_types[name] == "float" and all(type(value) is float for value in seen):
            data[name] = np.array(values, np.float32)
        missing += [(at, text) for text in sorted(map(as_cell, absent))]
    return replace(_table([name or "" for name in data], data.values()), labels=tuple(labels), missing=tuple(missing))


def _matlab(raw: bytes) -> Table:
    from scipy.io import loadmat, whosmat

    file: Any = io.BytesIO(raw)
    listed = whosmat(file)
    shapes = {name: shape for name, shape, kind in listed if kind not in ("cell", "struct", "sparse")}
    names = [name for wanted in "xy" for name in shapes if name.lower() == wanted] if len(shapes) > 1 else list(shapes)
    if len(names) != min(2, len(shapes)) or not names:
        raise DataError(tr("The MATLAB file needs matrices called X and y, or just one matrix."))
    for (name, _, _), is_real in zip(listed, holds_real_numbers(raw) if all(raw[:4]) else (), strict=False):
        if name in names and not is_real:  # only version 4 has a zero byte so early, and SciPy reads that in Python
            raise ValueError(f"“{name}” does not hold real numbers")
    for name in names:
        require_within_limits(max(shapes[name]), int(np.prod(shapes[name])) // max(*shapes[name], 1))
    *scores, last = map(loadmat(file, variable_names=names).__getitem__, names)
    if not scores:
        return _array(last)
    labels = np.ravel(last)
    return replace(
        _array(np.column_stack([x if len(x) == len(labels) else x.T for x in scores] + [labels])), outcomes=1
    )


def _weka(raw: bytes, encoding: str | None) -> Table:
    from scipy.io.arff import loadarff

    return _array(loadarff(io.StringIO(raw.decode(encoding or "utf-8-sig", "replace"), newline=None))[0])
