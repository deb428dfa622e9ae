"""Worlds with a duration, from scene files or from code."""

import hashlib
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._native import Body, World
from ._setups import START_COLUMNS, Setups, own_ball
from ._tables import label
from ._types import PathLike, Simd, Table, TableLike, TableName
from .errors import InputError
from .motion import Spin
from .run import Run, table_names

USUAL_TABLES: tuple[TableName, ...] = ("track", "events")


@dataclass(frozen=True)
class _File:
    """All that it takes to load a scene again."""

    path: Path
    text: str | None
    duration: float | None
    rate: float | None
    threads: int | None
    simd: Simd

    def load(self, report_touches: bool = False) -> _native.Scene:
        return _native.Scene(self.path, self.text, self.duration, self.rate, self.threads, self.simd, report_touches)

    def scene(self) -> "Scene":
        native = self.load()
        return Scene(native, replace(self, path=self.path.absolute(), text=native.text or None))


class Scene:
    """A world as it stands at the start, how long to run it, and what to do on the way.

    Make one with `load`, `parse` or `of`. Nothing changes it, so it serves any number of runs on any threads. Its ball
    is its first dynamic body. A pickle of one from a file needs its glTF and mesh files at the same paths.
    """

    def __init__(self, native: _native.Scene, file: _File | None = None) -> None:
        if not isinstance(native, _native.Scene):
            raise TypeError("make a scene with Scene.load, Scene.parse or Scene.of")
        self._native, self._file = native, file
        self._touching: _native.Scene | None = None

    @staticmethod
    def load(
        path: PathLike,
        *,
        duration: float | None = None,
        rate: float | None = None,
        threads: int | None = None,
        simd: Simd = "auto",
    ) -> "Scene":
        """Reads a scene file. `duration` and `rate` replace its own; `threads` and `simd` are as for a `World`.

        What a glTF file holds that is left out or approximated is told in warnings.
        """
        scene = _File(Path(path), None, duration, rate, threads, simd).scene()
        for note in scene._native.notes:
            warnings.warn(f"{path}: {note}", stacklevel=2)
        return scene

    @staticmethod
    def parse(
        text: str,
        *,
        path: PathLike = "scene.toml",
        duration: float | None = None,
        rate: float | None = None,
        threads: int | None = None,
        simd: Simd = "auto",
    ) -> "Scene":
        """The same for TOML text. Mesh files are looked for as if it were at `path`."""
        if not isinstance(text, str):
            raise TypeError(f"`text` must be a string, not {type(text).__name__}; to read a file use Scene.load")
        return _File(Path(path), text, duration, rate, threads, simd).scene()

    @staticmethod
    def of(world: World, duration: float, *, ball: Body | str | None = None) -> "Scene":
        """A copy of a world as it stands. `ball` is the body that starts place, by default its first dynamic one."""
        return Scene(_native.Scene.of(world, duration, ball))

    @property
    def name(self) -> str:
        """That of its file."""
        return "a world" if self._file is None else self._file.path.name

    @property
    def text(self) -> str:
        """Its TOML, which is empty if it is from glTF or was built in code."""
        return self._native.text

    @property
    def rate(self) -> float:
        """Steps a second."""
        return self._native.rate

    @property
    def steps(self) -> int:
        """How many a run takes."""
        return self._native.steps

    @property
    def duration(self) -> float:
        """In seconds."""
        return self.steps / self.rate

    def world(self) -> World:
        """A new copy of its world at the start. To have the scene's actions done, step it with `Scene.step`."""
        return self._native.world(Setups())

    def step(self, world: World) -> None:
        """Does the actions that are due in a copy of its world, and takes a step."""
        self._native.step(world)

    def parameter(self, name: str) -> float:
        """The value of one of the parameters of `run`."""
        return self._native.parameter(name)

    def starts(
        self,
        *,
        position: ArrayLike | None = None,
        rotation: ArrayLike | None = None,
        velocity: ArrayLike | None = None,
        spin: ArrayLike | Spin | None = None,
    ) -> Table:
        """A table of starts from (n, 3) arrays. Each may be one row for all, or be left as the ball has it."""
        setups = Setups.of(self._native, position=position, rotation=rotation, velocity=velocity, spin=spin)
        ball, count = own_ball(self._native), setups.count()
        rows = {"position": ball.position, "velocity": ball.velocity, "spin": ball.spin} | setups.starts()
        table: Table = {"shot": np.arange(1 if count is None else count)}
        for name, values in rows.items():
            for axis, column in enumerate(START_COLUMNS[name]):
                table[column] = np.broadcast_to(values[..., axis], len(table["shot"])).copy()
        return table

    def load_starts(self, path: PathLike) -> Table:
        """Reads and checks a CSV table of starts, as the command does."""
        return self._native.load_starts(path)

    def load_tracks(self, path: PathLike) -> Table:
        """Reads a CSV table of the ball's tracked positions, as the command does."""
        return self._native.load_tracks(path)

    def run(
        self,
        starts: TableLike | PathLike | None = None,
        *,
        parameters: Mapping[str, ArrayLike] | None = None,
        tables: Iterable[TableName] | TableName = USUAL_TABLES,
    ) -> Run:
        """Plays it once, or once for each row of `starts` and `parameters`, on all cores.

        Args:
            starts: A table or CSV file with the ball's `x, y, z, vx, vy, vz, wx, wy, wz`, and if wanted `shot` and
                `qx, qy, qz, qw`.
            parameters: By name, a number or one for each run. The names are those of `calibrate`, the ball's "mass",
                "air_density", and "gravity.x" to "wind.z".
            tables: Any of "track", "final", "events", "energy", "joints" and "changes".
        """
        names, setups = table_names(tables), Setups.of(self._native, starts).with_parameters(parameters)
        native, count = self._for(names), setups.count()
        if count is None:
            played = native.play(native.world(setups), names)
        else:
            played = [label(table, setups.labels(count)) for table in native.play_each(setups, count, names, None)]
        return Run(self, dict(zip(names, played, strict=True)), setups)

    def _for(self, tables: list[TableName]) -> _native.Scene:
        """Telling touches costs time, so a file is loaded with that on only when they are asked for."""
        if "changes" not in tables or self._file is None:
            return self._native
        self._touching = self._touching or self._file.load(report_touches=True)
        return self._touching

    def _with(self, world: World, text: str) -> "Scene":
        """The same scene with other constants, which are in both `world` and `text`."""
        if self._file is None:
            return Scene.of(world, self.duration, ball=self._native.ball)
        return replace(self._file, text=text).scene()

    def _fingerprint(self) -> str:
        """Two scenes that have the same play the same. Comments in a file count only if it has actions."""
        world = self.world()
        names = [world.bodies, world.joints, list(world.materials), self._native.ball]
        script = repr([names, self.rate, self.steps, self._file is None, self._native.has_actions and self.text])
        return hashlib.sha256(script.encode() + bytes(world.snapshot())).hexdigest()

    def __reduce__(self) -> tuple[Any, ...]:
        if self._file is None:
            return _of_world, (self.world(), self.duration, self._native.ball)
        reads_files = self._file.text is None or self._native.mesh_files
        return _of_file, (replace(self._file, simd="auto"), self._fingerprint() if reads_files else None)

    def __repr__(self) -> str:
        return f"<Scene of {self.name}: {self.steps} steps at {self.rate:g} Hz>"


def _of_world(world: World, duration: float, ball: str | None) -> Scene:
    return Scene.of(world, duration, ball=ball)


def _of_file(file: _File, fingerprint: str | None) -> Scene:
    scene = file.scene()
    if fingerprint is not None and fingerprint != scene._fingerprint():
        raise InputError(f"the glTF or mesh files of {file.path} are not the ones with which it was pickled")
    return scene


def run_in_place(world: World, duration: float, tables: Iterable[TableName] | TableName | None) -> Run:
    """`World.run`."""
    scene, names = Scene.of(world, duration), table_names(USUAL_TABLES if tables is None else tables)
    return Run(scene, dict(zip(names, scene._native.play(world, names), strict=True)), Setups())
