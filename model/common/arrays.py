"""Names for the array types in signatures."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Texts = NDArray[np.object_]
Values = tuple[float, ...]  # one person's: a value for each predictor, which for a category is its level's index
