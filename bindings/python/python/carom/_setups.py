"""How each of many runs or worlds differs from its scene."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._tables import POSITION, ROTATION, SPIN, VELOCITY, Reader, numbers, row_count, vectors
from ._types import Floats, PathLike, Table, TableLike
from .errors import InvalidError
from .motion import Spin

START_COLUMNS = {"position": POSITION, "rotation": ROTATION, "velocity": VELOCITY, "spin": SPIN}


@dataclass(frozen=True, eq=False)
class Setups:
    """Starts and parameters. Each has a row for each run, or is one for all. The native module reads the fields."""

    position: Floats | None = None
    rotation: Floats | None = None
    velocity: Floats | None = None
    spin: Floats | None = None
    parameters: Mapping[str, Floats] = field(default_factory=dict)
    shots: NDArray[Any] | None = None

    @classmethod
    def of(
        cls,
        scene: _native.Scene,
        starts: TableLike | PathLike | None = None,
        *,
        position: ArrayLike | None = None,
        rotation: ArrayLike | None = None,
        velocity: ArrayLike | None = None,
        spin: ArrayLike | Spin | None = None,
    ) -> "Setups":
        """From a table of starts, or else from arrays."""
        if starts is not None:
            if any(rows is not None for rows in (position, rotation, velocity, spin)):
                raise InvalidError("`starts` cannot be given together with a position, rotation, velocity or spin")
            return cls._of_table(scene.load_starts(starts) if isinstance(starts, str | os.PathLike) else starts)
        setups = cls(
            position=None if position is None else vectors("position", position),
            rotation=None if rotation is None else vectors("rotation", rotation, 4),
            velocity=None if velocity is None else vectors("velocity", velocity),
        )
        if not isinstance(spin, Spin):
            return setups if spin is None else replace(setups, spin=vectors("spin", spin))
        parts, heading = spin._parts(), own_ball(scene).velocity if setups.velocity is None else setups.velocity
        rows = row_count({"velocity": heading.shape[:-1], "spin": parts.shape[:-1]})
        spins = scene.spin_vectors(parts, heading, 1 if rows is None else rows)
        return replace(setups, spin=spins[0] if rows is None else spins)

    @classmethod
    def _of_table(cls, starts: TableLike) -> "Setups":
        table = Reader("starts", starts)
        is_turned = any(column in table.names for column in ROTATION)
        rows = table.numbers([*POSITION, *VELOCITY, *SPIN, *(ROTATION if is_turned else ())])
        rotation = rows[:, 9:] if is_turned else None
        return cls(rows[:, :3], rotation, rows[:, 3:6], rows[:, 6:9], shots=table.shots(len(rows)))

    def with_parameters(self, parameters: Mapping[str, ArrayLike] | None) -> "Setups":
        """The same, with a value or a row of values for each name."""
        if not isinstance(parameters, Mapping | None):
            raise TypeError(f"`parameters` must be a dict of values by name, not {type(parameters).__name__}")
        return replace(self, parameters={name: numbers(name, values) for name, values in (parameters or {}).items()})

    def starts(self) -> dict[str, Floats]:
        """The parts of a start that are given."""
        return {name: rows for name in START_COLUMNS if (rows := getattr(self, name)) is not None}

    def count(self) -> int | None:
        """How many rows there are, or None if everything is one value."""
        shapes = {name: rows.shape[:-1] for name, rows in self.starts().items()}
        return row_count(shapes | {name: values.shape for name, values in self.parameters.items()})

    def take(self, rows: NDArray[np.intp]) -> "Setups":
        """Those rows of it."""

        def pick(values: NDArray[Any], depth: int) -> NDArray[Any]:
            return values if values.ndim == depth else values[rows if len(values) > 1 else np.zeros_like(rows)]

        changes: dict[str, Any] = {name: pick(values, 1) for name, values in self.starts().items()}
        parameters = {name: pick(values, 0) for name, values in self.parameters.items()}
        return replace(
            self, **changes, parameters=parameters, shots=None if self.shots is None else pick(self.shots, 0)
        )

    def labels(self, count: int) -> Table:
        """The columns that tell runs apart: `shot`, which counts them unless they have names, and the parameters."""
        labels = {"shot": np.arange(count) if self.shots is None else self.shots, **self.parameters}
        return {name: np.broadcast_to(values, count) for name, values in labels.items()}


def own_ball(scene: _native.Scene) -> _native.Body:
    """The first dynamic body, in a copy of the scene's world."""
    if scene.ball is None:
        raise InvalidError("`scene` has no dynamic body to be the ball")
    return scene.world(Setups()).body(scene.ball)
