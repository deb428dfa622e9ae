"""Reading the caller's arrays and tables."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._types import Floats, Table, TableLike
from .errors import InvalidError

POSITION = ("x", "y", "z")
ROTATION = ("qx", "qy", "qz", "qw")
VELOCITY = ("vx", "vy", "vz")
SPIN = ("wx", "wy", "wz")


def floats(name: str, values: ArrayLike) -> Floats:
    """A copy of the argument `name`."""
    try:
        return np.array(values, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InvalidError(f"`{name}` must be an array of numbers: {error}") from None


def vectors(name: str, values: ArrayLike, width: int = 3) -> Floats:
    """One vector, or a row of them for each shot."""
    array = floats(name, values)
    if array.ndim not in (1, 2) or array.shape[-1] != width:
        raise InvalidError(f"`{name}` must have the shape ({width},) or (n, {width}), but has {array.shape}")
    return array


def numbers(name: str, values: ArrayLike) -> Floats:
    """One number, or one for each shot."""
    array = floats(name, values)
    if array.ndim > 1:
        raise InvalidError(f"`{name}` must be a number or have the shape (n,), but has {array.shape}")
    return array


def row_count(shapes: Mapping[str, tuple[int, ...]]) -> int | None:
    """How many rows the arguments have together, or None if each is one value. A shape is () or (n,)."""
    try:
        shape = np.broadcast_shapes(*shapes.values())
    except ValueError:
        lengths = ", ".join(f"`{name}` has {shape[0]}" for name, shape in shapes.items() if shape)
        raise InvalidError(f"the arrays must have equally many rows, but {lengths}") from None
    return shape[0] if shape else None


def pick(name: str, wanted: ArrayLike | None, count: int) -> NDArray[np.intp]:
    """Places below `count`, given as numbers or as a mask; all of them for None."""
    places = np.arange(count)
    if wanted is None:
        return places
    picked = np.atleast_1d(wanted)
    try:
        return np.ravel(places[picked if picked.size else []])
    except IndexError as error:
        raise InvalidError(f"`{name}` must be numbers below {count}, or a mask of that length: {error}") from None


class Reader:
    """The columns of the argument `name`."""

    def __init__(self, name: str, table: TableLike) -> None:
        self._name, self._table = name, table
        names: Any
        if isinstance(table, Mapping):
            names = table.keys()
        elif isinstance(table, np.ndarray):
            names = table.dtype.names
        else:
            names = getattr(table, "column_names", None) or getattr(table, "columns", None)
        if names is None:
            raise TypeError(f"`{name}` must be a path or a table with named columns, not {type(table).__name__}")
        self.names = list(names)

    def numbers(self, columns: Sequence[str]) -> Floats:
        """The columns side by side."""
        if missing := [column for column in columns if column not in self.names]:
            known = ", ".join(map(str, self.names))
            raise InvalidError(f"`{self._name}` needs the columns {', '.join(missing)}; it has {known}")
        arrays = [floats(f"{self._name}[{column!r}]", self._table[column]) for column in columns]
        if any(array.ndim != 1 or array.shape != arrays[0].shape for array in arrays):
            raise InvalidError(f"the columns of `{self._name}` must be flat and equally long")
        return np.column_stack(arrays)

    def shots(self, rows: int) -> NDArray[Any] | None:
        """The column `shot`, if there is one."""
        if "shot" not in self.names:
            return None
        labels = np.array(self._table["shot"])
        if labels.shape != (rows,):
            raise InvalidError(f"the columns of `{self._name}` must be flat and equally long")
        return labels.astype(str) if labels.dtype == object else labels


def stack(table: Table, columns: Sequence[str]) -> Floats:
    """Columns of one of the package's own tables, side by side."""
    return np.column_stack([table[column] for column in columns])


def label(table: Table, labels: Mapping[str, NDArray[Any]]) -> Table:
    """Replaces the column `run` with each run's `labels`."""
    runs = table.pop("run")
    return table | {name: values[runs] for name, values in labels.items()}
