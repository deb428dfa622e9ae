"""A sweep's folder: its manifest, and a folder of parts for each table."""

import json
import operator
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from .._files import write_whole
from .._types import Table, TableName
from ..errors import InvalidError, SweepError

FORMAT = 1
MANIFEST = "sweep.json"
# Apart from the tables, so that no reader of those meets a draft that a killed process has left.
DRAFTS = ".carom-drafts"
MOST_PARTS = 1_000_000


class Folder:
    """A part is finished when each table has its file."""

    def __init__(self, path: Path, tables: Sequence[TableName]) -> None:
        self.path, self._tables = path.absolute(), tables

    def open(self, inputs: Mapping[str, Any], asked_size: int | None, usual_size: int) -> int:
        """Makes the folder, or checks that it is of the same sweep. Returns the runs in a part."""
        if asked_size is not None and operator.index(asked_size) < 1:
            raise InvalidError(f"`runs_per_part` must be one or more, but is {asked_size}")
        manifest, size = self.path / MANIFEST, int(asked_size or usual_size)
        if not manifest.exists():
            if inputs["runs"] > size * MOST_PARTS:
                raise InvalidError(f"`runs_per_part` of {size} would make over {MOST_PARTS} parts; give a larger one")
            if self.path.exists() and (not self.path.is_dir() or any(e.name != DRAFTS for e in self.path.iterdir())):
                raise SweepError(f"{self.path} is not empty and has no {MANIFEST}; give the sweep a folder of its own")
            (self.path / DRAFTS).mkdir(parents=True, exist_ok=True)
            text = json.dumps({"format": FORMAT, **inputs, "runs_per_part": size}, indent=2)
            write_whole(manifest, f"{text}\n".encode(), self.path / DRAFTS)
        known = self._manifest()
        wanted = {**inputs, "runs_per_part": asked_size or known["runs_per_part"]}
        if other := [key for key, value in wanted.items() if known.get(key) != value]:
            raise SweepError(f"{self.path} holds a sweep that differs in: {', '.join(other)}; give another folder")
        return int(known["runs_per_part"])

    def _manifest(self) -> dict[str, Any]:
        path = self.path / MANIFEST
        try:
            known = json.loads(path.read_bytes())
        except ValueError as error:
            raise SweepError(f"{path} is damaged: {error}") from None
        if not isinstance(known, dict) or "format" not in known:
            raise SweepError(f"{path} is not the manifest of a sweep")
        if known["format"] != FORMAT:
            raise SweepError(f"{path} has format {known['format']!r}, and this release reads format {FORMAT}")
        if not isinstance(size := known.get("runs_per_part"), int) or size < 1:
            raise SweepError(f"{path} is damaged: runs_per_part is {size!r}")
        return known

    def _file(self, table: TableName, part: int) -> Path:
        return self.path / table / f"part-{part:06}.parquet"

    def has(self, part: int) -> bool:
        """Whether the part is finished."""
        return all(self._file(table, part).exists() for table in self._tables)

    def write(self, part: int, files: Mapping[TableName, bytes]) -> None:
        """Each file appears whole, or not at all."""
        for folder in (DRAFTS, *files):
            (self.path / folder).mkdir(exist_ok=True)
        for table, data in files.items():
            write_whole(self._file(table, part), data, self.path / DRAFTS)

    def close(self) -> None:
        """For a sweep that has all its parts."""
        shutil.rmtree(self.path / DRAFTS, ignore_errors=True)

    def read(self, table: TableName, parts: int) -> Table:
        """All parts of a table, in order."""
        import pyarrow as pa
        import pyarrow.parquet as pq

        whole = pa.concat_tables(pq.read_table(self._file(table, part)) for part in range(parts))
        columns = {name: whole[name].to_numpy() for name in whole.column_names}
        return {
            name: column.astype(str if column.dtype == object else column.dtype) for name, column in columns.items()
        }
