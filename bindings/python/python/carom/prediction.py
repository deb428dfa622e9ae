"""Where a ball will go."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Body
from ._setups import Setups
from ._shots import court
from ._tables import floats, label, numbers, row_count
from ._types import Floats, PathLike, Table, TableLike
from .errors import InvalidError
from .motion import Spin
from .plot import Plot, plotted
from .queries import Filter
from .scene import Scene


class Waypoint(NamedTuple):
    """The ball at some instants of a prediction."""

    t: Floats
    position: Floats
    velocity: Floats
    spin: Floats


class Prediction:
    """Paths and bounces, from `predict`. For many shots, arrays have a row for each, and tables end in `shot`."""

    def __init__(self, paths: _native.Paths, labels: Table) -> None:
        self._paths, self._labels = paths, labels

    def _waypoint(self, t: Floats, rows: Floats) -> Waypoint:
        if not self._labels:
            t, rows = t[0], rows[0]
        return Waypoint(t, rows[..., 0:3], rows[..., 3:6], rows[..., 6:9])

    def at(self, t: ArrayLike) -> Waypoint:
        """The ball at a time or an array of times. Beyond either end of a path it is as it is there."""
        times = floats("t", t)
        if np.isnan(times).any():
            raise InvalidError("`t` must not be NaN")
        rows = self._paths.at(times.ravel())
        shape = (len(rows), *times.shape)
        return self._waypoint(np.broadcast_to(times, shape), rows.reshape(*shape, 9))

    @property
    def end(self) -> Waypoint:
        """The ball where its path ends."""
        ends = self._paths.ends()
        return self._waypoint(ends[:, 0], ends[:, 1:])

    @property
    def track(self) -> Table:
        """The ball at each step and at the end: `t, x, y, z, vx … wz`."""
        return label(self._paths.track(), self._labels)

    @property
    def bounces(self) -> Table:
        """Each bounce: `t, other, x, y, z, impulse, nx, ny, nz`, the motion after it, and that `before_` it."""
        return label(self._paths.bounces(), self._labels)

    @property
    def stepped(self) -> NDArray[np.bool_]:
        """For each shot, whether it took stepping a copy of the world, which is as exact and much slower."""
        return np.array(self._paths.stepped(), dtype=np.bool_)

    def plot(self) -> Plot:
        """Up to 100 shots from the side and from above."""
        shots = self._labels.get("shot")
        titles = ["Predicted"] if shots is None else [f"Shot {shot}" for shot in shots[: plotted(len(shots))]]
        return Plot(self._paths.plot(titles, [], [], []))

    def __repr__(self) -> str:
        return f"<Prediction (shots: {len(self.stepped)}, bounces: {len(self.bounces['t'])})>"


def predict(
    ball: Body | Scene,
    duration: ArrayLike | None = None,
    *,
    position: ArrayLike | None = None,
    velocity: ArrayLike | None = None,
    spin: ArrayLike | Spin | None = None,
    starts: TableLike | PathLike | None = None,
    bounces: int | None = None,
    every_step: bool = False,
    filter: Filter | None = None,
) -> Prediction:
    """The path and bounces that stepping would give a dynamic body, for one launch or many. Nothing is changed.

    Args:
        ball: A body, or a scene for its first dynamic one.
        duration: Seconds to look ahead; for a scene by default its own.
        position, velocity, spin: Another launch than the ball's own. Each is a vector or an (n, 3) array.
        starts: The same as a table or CSV file. Rotations are not read.
        bounces: Ends each path at that bounce.
        every_step: Flies step by step, which is slower and matches stepping to rounding.
        filter: Leaves other bodies out. Without the moving ones, no copy of the world need be stepped.
    """
    scene = court(ball)
    if duration is None and isinstance(ball, Body):
        raise TypeError("`duration` is needed to predict a body's path")
    seconds = numbers("duration", scene.duration if duration is None else duration)
    setups = Setups.of(scene._native, starts, position=position, velocity=velocity, spin=spin)
    shapes = {name: rows.shape[:-1] for name, rows in setups.starts().items()}
    count = row_count(shapes | {"duration": seconds.shape})
    paths = scene._native.predict(setups, 1 if count is None else count, seconds, bounces, every_step, filter)
    return Prediction(paths, {} if count is None else setups.labels(count))
