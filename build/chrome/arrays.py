"""The array type that pictures are computed in."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

# Of any precision, since NumPy's stubs widen float32 whenever it meets a Python float.
Field = NDArray[np.floating[Any]]
