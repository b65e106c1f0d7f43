"""Terms that earlier ones determine, so that no data could tell their weights apart."""

from collections.abc import Iterable

import numpy as np

from ..common.arrays import Floats
from ..common.errors import DataError
from ..common.language import tr
from .blocks import Blocks

NOTHING_LEFT = 1e-9  # of a column's length, once the earlier columns have explained what they can
SAME_MIX = 1e-6


def repeated_terms(pieces: Iterable[Floats], width: int) -> dict[int, list[int]]:
    """For each such column of X, given in pieces: the earlier columns of which it is a mix."""
    # R has the same lengths and angles between its columns as X. Rows are sized to 1, or one typo would dominate.
    R = np.empty((0, width))
    for X in pieces:
        R = np.asarray(np.linalg.qr(np.vstack([R, X / np.abs(X).max(axis=1)[:, None]]), mode="r"))
    lengths = np.linalg.norm(R, axis=0)
    R = R / np.where(lengths > 0, lengths, 1)
    left, kept, repeated = R.copy(), list[int](), list[int]()
    for term in range(width):
        if (length := np.linalg.norm(left[:, term])) < NOTHING_LEFT:
            repeated.append(term)
        else:
            kept.append(term)
            unit = left[:, term] / length
            left -= np.outer(unit, unit @ left)
    mixes = np.linalg.lstsq(R[:, kept], R[:, repeated])[0].T
    return {
        term: [other for other, share in zip(kept, mix, strict=True) if abs(share) > SAME_MIX]
        for term, mix in zip(repeated, mixes, strict=True)
    }


def refuse_determined_predictors(blocks: Blocks, repeated: dict[int, list[int]]) -> None:
    """A repeated power or product can be left out, as in R. A repeated predictor is a mistake to put right."""
    layout, variables = blocks.terms.layout, blocks.terms.variables
    own_terms = [term for term in repeated if term <= len(layout.factors)]
    if not own_terms or len(blocks) <= len(layout.factors):  # so few rows can never tell the predictors apart
        return
    (predictor,) = layout.predictors_of(own_terms[0])
    variable = variables[predictor]
    if empty := [level for at, level in enumerate(variable.levels) if at not in blocks.scores[:, predictor]]:
        raise DataError(
            tr(
                "No training row has {name} = {level}, so nothing can be learned of it.",
                name=variable.title,
                level=empty[0],
            )
        )
    others = sorted({other for term in repeated[own_terms[0]] for other in layout.predictors_of(term)} - {predictor})
    if not others:
        raise DataError(tr("“{name}” is the same in every training row. Leave it out.", name=variable.title))
    raise DataError(
        tr(
            "“{name}” can be worked out from {others}, so their effects cannot be told apart. Leave one of them out.",
            name=variable.title,
            others=", ".join(f"“{variables[other].title}”" for other in others),
        )
    )
