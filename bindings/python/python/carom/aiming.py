"""The launch that lands on a target."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike

from ._native import Body
from ._setups import Setups, own_ball
from ._shots import Launches, court
from ._tables import numbers, row_count, vectors
from ._types import Floats
from .motion import Spin
from .plot import Plot, plotted
from .queries import Filter
from .scene import Scene


@dataclass(frozen=True, eq=False)
class Aimed(Launches):
    """What `aim` has found. Its table has `shot, x … wz, speed, elevation_deg, time, error`."""

    _targets: Floats = field(repr=False)
    _filter: Filter | None = field(repr=False)

    @property
    def time(self) -> Floats:
        """Seconds to the target."""
        return np.asarray(self._shaped(self.table["time"]))

    def plot(self) -> Plot:
        """Up to 100 of the shots that were found, from the side and from above."""
        count, native = plotted(int(self.found.sum())), self._scene._native
        shots = {name: column[:count] for name, column in self.starts.items()}
        paths = native.predict(Setups.of(native, shots), count, shots["time"], None, True, self._filter)
        titles = [
            f"Shot {shot}: {speed:.2f} m/s, {elevation:.2f}° above the horizontal"
            for shot, speed, elevation in zip(shots["shot"], shots["speed"], shots["elevation_deg"], strict=True)
        ]
        return Plot(paths.plot(titles, self._targets[self.found][:count].tolist(), [], []))


def aim(
    ball: Body | Scene,
    target: ArrayLike,
    *,
    speed: ArrayLike | None = None,
    lob: bool = False,
    elevation: ArrayLike | None = None,
    apex: ArrayLike | None = None,
    position: ArrayLike | None = None,
    spin: ArrayLike | Spin = (0.0, 0.0, 0.0),
    filter: Filter | None = None,
) -> Aimed:
    """Finds the launch with which a ball flies to a target and touches nothing on the way. Nothing is changed.

    Give one of `speed`, `elevation` and `apex`. Any argument with numbers may have a row for each of many shots.

    Args:
        ball: A dynamic sphere, or a scene for its first dynamic body.
        target: A point on a surface for the ball to land on, or in the air for its centre to pass through.
        speed: In m/s. The launch is the lowest arc that is clear, or with `lob` the highest.
        elevation: The angle above the horizontal, in radians.
        apex: The height to which the ball's centre rises.
        position: Where its centre starts; by default where it is.
        spin: At the launch.
        filter: Leaves other bodies out.

    Raises:
        NoAnswerError: If a single shot is out of reach or blocked. Among many, such a shot is a row of NaN.
    """
    efforts = {"speed": speed, "elevation": elevation, "apex": apex}
    given = [(name, numbers(name, amount)) for name, amount in efforts.items() if amount is not None]
    if len(given) != 1 or (lob and speed is None):
        raise TypeError("give exactly one of `speed`, `elevation` and `apex`; `lob` goes with `speed`")
    scene, (effort, amounts) = court(ball), given[0]
    targets = vectors("target", target)
    origins = own_ball(scene._native).position if position is None else vectors("position", position)
    spins = spin._parts() if isinstance(spin, Spin) else vectors("spin", spin)
    shapes = {"target": targets.shape[:-1], "position": origins.shape[:-1], "spin": spins.shape[:-1]}
    rows = row_count(shapes | {effort: amounts.shape})
    count = 1 if rows is None else rows
    found = scene._native.aim(
        count, origins, targets, "lob" if lob else effort, amounts, spins, isinstance(spin, Spin), filter
    )
    return Aimed({"shot": np.arange(count), **found}, scene, rows is None, np.broadcast_to(targets, (count, 3)), filter)
