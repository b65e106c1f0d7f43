"""Names for the array types in signatures."""

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Flags = NDArray[np.bool_]
type Indices = NDArray[np.intp]
type Texts = NDArray[np.object_]
type Values = tuple[float, ...]  # one person's: a value for each predictor, which for a category is its level's index
