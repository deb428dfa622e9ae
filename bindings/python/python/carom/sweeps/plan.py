"""Which runs a sweep has, and how a part of them is played."""

import hashlib
import io
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._native import VERSION
from .._setups import Setups
from .._tables import label
from .._types import PathLike, Table, TableLike, TableName
from ..errors import InvalidError
from ..scene import Scene

# Of a moving body. This many take from a tenth of a second to several seconds.
STEPS_PER_PART = 500_000
FEWEST_PARTS = 16
# More is taken for a slip.
MOST_RUNS = 10**10

Played: TypeAlias = tuple[int, dict[TableName, bytes]]


@dataclass(frozen=True, eq=False)
class Job:
    """One part's runs."""

    number: int
    setups: Setups
    labels: Table
    tables: list[TableName]


def play(scene: Scene, job: Job, threads: int | None = None) -> Played:
    """The part's number, and its Parquet file of each table."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    files = {}
    tables = scene._for(job.tables).play_each(job.setups, len(job.labels["run"]), job.tables, threads)
    for name, table in zip(job.tables, tables, strict=True):
        pq.write_table(pa.table(label(table, job.labels)), file := io.BytesIO())
        files[name] = file.getvalue()
    return job.number, files


def _digest(arrays: Mapping[str, NDArray[Any]]) -> str:
    digest = hashlib.sha256()
    for name, array in arrays.items():
        digest.update(name.encode() + (repr(array.tolist()).encode() if array.dtype.kind == "U" else array.tobytes()))
    return digest.hexdigest()


class Plan:
    """The runs in order: the starts change fastest, and the first parameter slowest. All inputs are checked here."""

    def __init__(
        self,
        scene: Scene,
        starts: TableLike | PathLike | None,
        parameters: Mapping[str, ArrayLike] | None,
        tables: list[TableName],
    ) -> None:
        if not isinstance(scene, Scene):
            raise TypeError(f"`scene` must be a carom.Scene, not {type(scene).__name__}; for a world use Scene.of")
        self._scene, self._starts, self.tables = scene, Setups.of(scene._native, starts), tables
        given = Setups().with_parameters(parameters).parameters
        self._grid = {name: np.atleast_1d(values) for name, values in given.items()}
        count = self._starts.count()
        self._shape = (*map(len, self._grid.values()), 1 if count is None else count)
        self._shots = self._starts.labels(self._shape[-1])["shot"]
        self.runs = math.prod(self._shape)
        if not 1 <= self.runs <= MOST_RUNS:
            raise InvalidError(f"`starts` and `parameters` must make from 1 to {MOST_RUNS} runs, but make {self.runs}")
        if not tables:
            raise InvalidError("`tables` must name at least one")
        scene._native.check(self._starts, self._shape[-1])
        for name, values in self._grid.items():
            scene._native.check(Setups(parameters={name: values}), len(values))

    def inputs(self) -> dict[str, Any]:
        """All that the results depend on, as JSON."""
        return {
            "carom": VERSION,
            "scene": self._scene._fingerprint(),
            "starts": _digest(self._starts.starts() | {"shot": self._shots}),
            "parameters": [[name, values.tolist()] for name, values in self._grid.items()],
            "tables": sorted(self.tables),
            "runs": self.runs,
        }

    def usual_part_size(self) -> int:
        """In runs."""
        moving = sum(body.kind != "static" for body in self._scene.world().bodies)
        fitting = STEPS_PER_PART // (max(moving, 1) * (self._scene.steps + 1))
        return max(1, min(fitting, math.ceil(self.runs / FEWEST_PARTS)))

    def job(self, number: int, runs: range) -> Job:
        """The work of one part."""
        numbers = np.arange(runs.start, runs.stop)
        *places, rows = np.unravel_index(numbers, self._shape)
        values = {name: self._grid[name][place] for name, place in zip(self._grid, places, strict=True)}
        labels = {"run": numbers, "shot": self._shots[rows], **values}
        return Job(number, self._starts.take(rows).with_parameters(values), labels, self.tables)
