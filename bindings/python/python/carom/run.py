"""What a run has recorded."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, get_args

import numpy as np
from numpy.typing import ArrayLike

from ._setups import Setups
from ._tables import pick
from ._types import Table, TableName
from .errors import InvalidError, UnknownNameError
from .recording import Recording

if TYPE_CHECKING:
    from .scene import Scene

# A notebook stores what it shows, so a run that shows itself keeps to a few megabytes.
SHOTS_IN_A_CELL, ROWS_IN_A_CELL = 50, 60_000


def table_names(tables: Iterable[TableName] | TableName) -> list[TableName]:
    """Each of them once."""
    names = list(dict.fromkeys([tables] if isinstance(tables, str) else tables))
    if odd := [name for name in names if name not in get_args(TableName)]:
        raise InvalidError(f"`tables` must be among {', '.join(get_args(TableName))}, but has {odd[0]!r}")
    return names


@dataclass(frozen=True, eq=False, repr=False)
class Run:
    """The tables of one run or of many, from `Scene.run` or `World.run`.

    They have the columns of the `carom` command's files. Those of many runs end in `shot` and the parameters. In a
    notebook a run shows itself in the viewer, with its first 50 shots.
    """

    scene: "Scene"
    tables: dict[TableName, Table]
    _setups: Setups

    @property
    def track(self) -> Table:
        """Each body that is not static, at the start and after each step: `t, body, x, y, z, qx … wz, asleep`."""
        return self._table("track")

    @property
    def final(self) -> Table:
        """The last rows of the track."""
        return self._table("final")

    @property
    def events(self) -> Table:
        """Each impact at its true instant: `t, body, other, x, y, z, impulse`.

        `nx, ny, nz` is the normal out of `other`. `vx … wz` is the motion of `body` after it, and `before_vx …`,
        `other_vx …` and `other_before_vx …` are the rest.
        """
        return self._table("events")

    @property
    def energy(self) -> Table:
        """The energy ledger at the start and after each step, in joules."""
        return self._table("energy")

    @property
    def joints(self) -> Table:
        """Each joint's position, speed and load, at the start and after each step."""
        return self._table("joints")

    @property
    def changes(self) -> Table:
        """Touches, sensor crossings, sleep and broken joints: `t, change, body, other, joint`.

        In a world that was built in code, only bodies with `report_touches` have their touches told.
        """
        return self._table("changes")

    def view(self, runs: ArrayLike | None = None, *, most_rows: int | None = None) -> Recording:
        """Plays it again for the viewer: all of its runs, or those of these numbers. See `Recording`."""
        count, recording = self._setups.count(), Recording(self.scene.name, most_rows=most_rows)
        shots = np.array([""]) if count is None else self._setups.labels(count)["shot"]
        for run in pick("runs", runs, len(shots)):
            world = self.scene._native.world(self._setups.take(np.array([run])))
            recording.begin_shot(str(shots[run]))
            recording.capture(world)
            for _ in range(self.scene.steps):
                self.scene.step(world)
                recording.capture(world)
        return recording

    def _repr_html_(self) -> str:
        count = self._setups.count()
        shown = None if count is None else np.arange(min(count, SHOTS_IN_A_CELL))
        return self.view(shown, most_rows=ROWS_IN_A_CELL)._repr_html_()

    def _table(self, name: TableName) -> Table:
        if name not in self.tables:
            raise UnknownNameError(f"this run has no table {name!r}; ask for it with tables=[{name!r}]")
        return self.tables[name]

    def __repr__(self) -> str:
        sizes = ", ".join(f"{name}: {len(table['t'])} rows" for name, table in self.tables.items())
        return f"<Run of {self.scene.name} ({sizes})>"
