"""The launches and constants behind tracked positions."""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Body
from ._setups import Setups
from ._shots import Launches, court
from ._tracks import Tracks, read_tracks
from ._types import Floats, PathLike, Table, TableLike
from .errors import NoAnswerError
from .plot import Plot, plotted
from .queries import Filter
from .recording import Recording
from .run import Run
from .scene import Scene


@dataclass(frozen=True, eq=False)
class Fit(Launches):
    """What `fit` has found. Its table has the columns of `carom fit --out`, `error` and `poor`.

    Trust a spin only where `spin_told` is "yes". `sd_x … sd_wz` are standard deviations, which take the world's
    constants for true.
    """

    _covariances: Floats = field(repr=False)
    _outliers: list[list[int]] = field(repr=False)
    _tracks: Tracks = field(repr=False)
    _filter: Filter | None = field(repr=False)

    @property
    def covariance(self) -> Floats:
        """Of position, velocity and spin, in that order: (9, 9) for each shot."""
        return np.asarray(self._shaped(self._covariances))

    @property
    def outliers(self) -> list[NDArray[np.intp]]:
        """For each shot, the samples that were left out: rows of the table, or places along the shot's array."""
        return [places[odd] for places, odd in zip(self._tracks.places, self._outliers, strict=True)]

    def plot(self) -> Plot:
        """Up to 100 of the shots that were fitted, measured against simulated."""
        native, found = self._scene._native, np.flatnonzero(self.found)
        found = found[: plotted(len(found))]
        shots = {name: column[found] for name, column in self.table.items()}
        tracks = [self._tracks.samples[shot] for shot in found]
        durations = [max(samples[:, 0].max(), 0.0) for samples in tracks]
        paths = native.predict(Setups.of(native, shots), len(found), durations, None, False, self._filter)
        titles = [f"Shot {shot}: RMS {1e3 * rms:.1f} mm" for shot, rms in zip(shots["shot"], shots["rms"], strict=True)]
        return Plot(paths.plot(titles, [], tracks, [self._outliers[shot] for shot in found]))

    def view(self) -> Recording:
        """The shots that were fitted, beside their tracks, in the 3D viewer."""
        starts, tracks = self.starts, [self._tracks.samples[shot] for shot in np.flatnonzero(self.found)]
        duration = max(samples[:, 0].max() for samples in tracks) + 1 / self._scene.rate
        scene = Scene.of(self._scene.world(), duration, ball=self._scene._native.ball)
        recording = Run(scene, {}, Setups.of(scene._native, starts)).view()
        recording._native.add_tracks([str(shot) for shot in starts["shot"]], tracks)
        return recording


@dataclass(frozen=True, eq=False)
class Calibration:
    """What `calibrate` has found.

    Attributes:
        table: Each `constant`, what it was `before`, its `value`, its `uncertainty`, and whether the tracks `told` it.
        scene: The scene or world with the fitted values. If it came from a file, `scene.text` is that file with them,
            to five digits and with its comments.
        fit: The shots as fitted in that scene.
    """

    table: Table
    scene: Scene
    fit: Fit = field(repr=False)

    @property
    def values(self) -> dict[str, float]:
        """The fitted values by name."""
        return dict(zip(self.table["constant"].tolist(), self.table["value"].tolist(), strict=True))


def _fit(scene: Scene, tracks: Tracks, filter: Filter | None) -> Fit:
    found, covariances, outliers = scene._native.fit(tracks.samples, filter)
    table = {"shot": tracks.shots, **found}
    fitted = Fit(table, scene, tracks.is_single, covariances, outliers, tracks, filter)
    if not fitted.found.any():
        raise NoAnswerError(f"no shot can be fitted; shot {table['shot'][0]}: {table['error'][0]}")
    return fitted


def _warn_of_doubts(fitted: Fit) -> Fit:
    table, poor = fitted.table, fitted.table["poor"]
    if len(lost := np.flatnonzero(~fitted.found)):
        first = f"shot {table['shot'][lost[0]]}: {table['error'][lost[0]]}"
        warnings.warn(f"{len(lost)} of {len(poor)} shots cannot be fitted; {first}", stacklevel=3)
    if poor.any():
        advice = "check the units, that Y is up, and that nothing else touched the ball"
        warnings.warn(f"{poor.sum()} of {len(poor)} shots are explained poorly: {advice}", stacklevel=3)
    return fitted


def fit(
    ball: Body | Scene,
    tracks: TableLike | PathLike | None = None,
    *,
    t: ArrayLike | None = None,
    position: ArrayLike | None = None,
    from_first_sample: bool = False,
    filter: Filter | None = None,
) -> Fit:
    """Finds the launch and spin that best explain a ball's tracked positions, for each shot. Nothing is changed.

    Samples may come in any order. A position that is all NaN is a dropped frame, and outliers are left out.

    Args:
        ball: A dynamic sphere, or a scene for its first dynamic body.
        tracks: A table or CSV file with `t, x, y, z`, and `shot` if there are several.
        t, position: The same as arrays: (m,) and (m, 3) for one shot, or (m,) or (n, m) and (n, m, 3) for many.
        from_first_sample: Takes each shot to start at its first sample, and not at t = 0.
        filter: Leaves other bodies out.

    Raises:
        NoAnswerError: If no shot can be fitted. If only some cannot, they are rows of NaN, and there is a warning.
    """
    scene = court(ball)
    return _warn_of_doubts(_fit(scene, read_tracks(scene._native, tracks, t, position, from_first_sample), filter))


def calibrate(
    ball: Body | Scene,
    tracks: TableLike | PathLike | None = None,
    *,
    constants: Sequence[str],
    t: ArrayLike | None = None,
    position: ArrayLike | None = None,
    from_first_sample: bool = False,
    filter: Filter | None = None,
) -> Calibration:
    """Fits `constants` over all the shots, each with a launch of its own. The other arguments are those of `fit`.

    The constants are the ball's "air.drag", "air.lift" and "air.spin_decay", one value of a curve as in "air.lift.3",
    and the numbers with which it meets a material, as in "table_tennis.table.friction".
    """
    scene, names = court(ball), [constants] if isinstance(constants, str) else list(constants)
    for name in names:
        scene.parameter(name)
    shots = read_tracks(scene._native, tracks, t, position, from_first_sample)
    usable = [shots.samples[shot] for shot in np.flatnonzero(_fit(scene, shots, filter).found)]
    table, world, text = scene._native.calibrate(usable, names, filter)
    calibrated = scene._with(world, text)
    return Calibration(table, calibrated, _warn_of_doubts(_fit(calibrated, shots, filter)))
