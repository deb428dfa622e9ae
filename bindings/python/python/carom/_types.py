"""The types that signatures share."""

import os
from typing import Any, Literal, Protocol, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Table: TypeAlias = dict[str, NDArray[Any]]
PathLike: TypeAlias = str | os.PathLike[str]

Kind: TypeAlias = Literal["dynamic", "static", "kinematic"]
Axis: TypeAlias = Literal["x", "y", "z", "twist", "swing_y", "swing_z", "distance", "cone"]
Simd: TypeAlias = Literal["auto", "sse2", "avx2", "avx512", "neon"]
TableName: TypeAlias = Literal["track", "final", "events", "energy", "joints", "changes"]


class TableLike(Protocol):
    """A dict of columns, a pandas or Polars frame, an Arrow table or a structured array."""

    def __getitem__(self, name: Any, /) -> Any: ...
