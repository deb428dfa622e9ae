"""Runs over starts and parameters, written to Parquet in parts."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from numpy.typing import ArrayLike

from .._types import PathLike, Table, TableLike, TableName
from ..errors import UnknownNameError
from ..run import table_names
from ..scene import Scene
from .cluster import play_on_cluster
from .folder import Folder
from .plan import Plan, play


@dataclass(frozen=True)
class Sweep:
    """A finished sweep. Each table is a folder of Parquet files, as in `pandas.read_parquet(sweep.folder / "final")`.

    Attributes:
        runs: How many there are.
        parts: How many files each table has.
        resumed: How many of the parts an earlier call had finished.
    """

    folder: Path
    tables: tuple[TableName, ...]
    runs: int
    parts: int
    resumed: int

    def read(self, table: TableName) -> Table:
        """One whole table, in the order of the runs."""
        if table not in self.tables:
            raise UnknownNameError(f"this sweep has no table {table!r}; it has {', '.join(self.tables)}")
        return Folder(self.folder, self.tables).read(table, self.parts)


def sweep(
    scene: Scene,
    folder: PathLike,
    *,
    starts: TableLike | PathLike | None = None,
    parameters: Mapping[str, ArrayLike] | None = None,
    tables: Iterable[TableName] | TableName = ("final", "events"),
    runs_per_part: int | None = None,
    client: Any = None,
    progress: bool | Callable[[int, int], object] = True,
) -> Sweep:
    """Plays every start under every combination of the parameters, and writes the tables to `folder`.

    The tables are those of `Scene.run`, and end in `run`, `shot` and the parameters. A part is written whole or not at
    all, and the same call takes up where an earlier one stopped.

    Args:
        scene: For a world, use `Scene.of`.
        folder: A new or empty one, or that of an earlier call with the same inputs.
        starts: As in `Scene.run`; by default the scene's own.
        parameters: The values to try, by the names of `Scene.run`.
        tables: Any of "track", "final", "events", "energy", "joints" and "changes".
        runs_per_part: By default as many as take about a second, or else a sixteenth of all.
        client: A Dask client, or a scheduler's address. The files are the same, and this process writes them.
        progress: Whether to draw a bar in a terminal or notebook; or a function of the runs done and their total.

    Raises:
        SweepError: If the folder holds anything else, or the cluster cannot play a part.
    """
    from tqdm.auto import tqdm

    plan = Plan(scene, starts, parameters, table_names(tables))
    output = Folder(Path(folder), plan.tables)
    size = output.open(plan.inputs(), runs_per_part, plan.usual_part_size())
    parts = [range(first, min(first + size, plan.runs)) for first in range(0, plan.runs, size)]
    missing = [number for number in range(len(parts)) if not output.has(number)]
    done = plan.runs - sum(len(parts[number]) for number in missing)

    jobs = (plan.job(number, parts[number]) for number in missing)
    results = (play(scene, job) for job in jobs) if client is None else play_on_cluster(client, scene, jobs)
    bar = tqdm(total=plan.runs, initial=done, unit=" runs", disable=None if progress is True else True)
    with closing(results), bar:
        for number, files in results:
            output.write(number, files)
            done += len(parts[number])
            bar.update(len(parts[number]))
            if callable(progress):
                progress(done, plan.runs)
    output.close()
    return Sweep(output.path, tuple(plan.tables), plan.runs, len(parts), len(parts) - len(missing))
