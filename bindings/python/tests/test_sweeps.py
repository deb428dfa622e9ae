import json
import os
import signal
import subprocess
import sys

import numpy as np
import pandas as pd
import polars as pl
import pytest
from conftest import EXAMPLES, assert_same
from distributed import Client, LocalCluster

import carom

GRID = {"table_tennis.table.friction": [0.1, 0.2, 0.3, 0.4], "wind.z": [-1, 0, 1]}
INPUTS = {"starts": EXAMPLES / "shots.csv", "parameters": GRID, "runs_per_part": 2}


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def inodes(folder):
    return {path: path.stat().st_ino for path in folder.glob("*/*.parquet")}


@pytest.fixture(scope="module")
def whole(table_tennis, tmp_path_factory):
    return carom.sweep(table_tennis, tmp_path_factory.mktemp("whole"), **INPUTS)


@pytest.fixture(scope="module")
def client():
    options = {"n_workers": 2, "threads_per_worker": 1, "processes": True, "dashboard_address": None}
    with LocalCluster(host="127.0.0.1", **options) as cluster, Client(cluster) as client:
        yield client


def test_a_sweep_has_every_start_under_every_combination(table_tennis, whole):
    assert (whole.runs, whole.parts, whole.resumed) == (60, 30, 0)
    final = whole.read("final")
    assert final.pop("run").tolist() == list(range(60))
    alone = table_tennis.run(INPUTS["starts"], parameters=dict(zip(GRID, (0.3, 1), strict=True)), tables="final").final
    assert_same({name: column[40:45] for name, column in final.items()}, alone)


def test_data_frames_read_the_folders(whole):
    impulses = whole.read("events")["impulse"]
    np.testing.assert_array_equal(pd.read_parquet(whole.folder / "events")["impulse"], impulses)
    np.testing.assert_array_equal(pl.read_parquet(whole.folder / "events")["impulse"], impulses)


def test_parts_without_rows_have_the_same_columns(world, tmp_path):
    world.add(carom.Shape.sphere(0.1), position=(0, 1, 0))
    swept = carom.sweep(carom.Scene.of(world, 1), tmp_path, parameters={"gravity.y": [1, -9]})
    assert (swept.parts, pl.read_parquet(tmp_path / "events")["other"].to_list()) == (2, ["floor"])


def test_an_interrupted_sweep_keeps_its_parts_and_resumes(table_tennis, whole, tmp_path):
    def interrupt(done, total):
        if (done, total) == (14, 60):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        carom.sweep(table_tennis, tmp_path, **INPUTS, progress=interrupt)
    finished, told = inodes(tmp_path), []
    again = carom.sweep(table_tennis, tmp_path, **INPUTS, progress=lambda done, _: told.append(done))
    assert (again.resumed, told) == (7, list(range(16, 61, 2)))
    assert finished.items() < inodes(tmp_path).items()
    assert contents(tmp_path) == contents(whole.folder)


def test_a_process_that_dies_between_the_files_of_a_part_loses_only_that(table_tennis, whole, tmp_path):
    script = f"""
import os, pathlib, carom
rename = pathlib.Path.replace
pathlib.Path.replace = lambda draft, path: os._exit(9) if path.match("events/*03.*") else rename(draft, path)
carom.sweep(carom.Scene.load({str(EXAMPLES / "table-tennis.toml")!r}), {str(tmp_path)!r},
    starts={str(INPUTS["starts"])!r}, parameters={GRID}, runs_per_part=2)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert carom.sweep(table_tennis, tmp_path, **INPUTS).resumed == 3
    assert contents(tmp_path) == contents(whole.folder)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"parameters": GRID | {"wind.z": [-1, 0, 2]}}, "parameters"),
        ({"starts": pd.read_csv(INPUTS["starts"]).assign(z=0.01)}, "starts"),
        ({"tables": ["final"]}, "tables"),
        ({"runs_per_part": 3}, "runs_per_part"),
        ({"scene": carom.Scene.load(EXAMPLES / "table-tennis.toml", rate=120)}, "scene"),
    ],
)
def test_other_inputs_are_not_mixed_in(table_tennis, whole, change, cause):
    before = contents(whole.folder)
    with pytest.raises(carom.SweepError, match=f"differs in: {cause};"):
        carom.sweep(**{"scene": table_tennis, "folder": whole.folder, **INPUTS, **change})
    assert contents(whole.folder) == before


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("notes.txt", "mine", "not empty"),
        ("sweep.json", json.dumps({"format": 2}), "has format 2"),
        ("sweep.json", '{"format": 1, "car', "damaged"),
        ("sweep.json", "[]", "not the manifest"),
    ],
)
def test_a_folder_of_something_else_is_left_alone(table_tennis, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(carom.SweepError, match=cause):
        carom.sweep(table_tennis, tmp_path)
    assert list(tmp_path.iterdir()) == [tmp_path / name]


def test_a_bad_value_is_refused_before_anything_is_written(table_tennis, tmp_path):
    with pytest.raises(carom.InvalidError, match="`air_density`"):
        carom.sweep(table_tennis, tmp_path / "new", parameters={"air_density": [1, -1]})
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("by_address", [False, True])
def test_a_cluster_writes_the_same_files(table_tennis, whole, client, tmp_path, by_address):
    carom.sweep(table_tennis, tmp_path, **INPUTS, client=client.scheduler.address if by_address else client)
    assert contents(tmp_path) == contents(whole.folder)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signal")
def test_killed_workers_lose_nothing(table_tennis, whole, client, tmp_path):
    workers, finished = client.run(os.getpid), {}

    def kill(done, _):
        if done in (10, 30):
            finished.update(inodes(tmp_path))
            os.kill(workers.popitem()[1], signal.SIGKILL)

    carom.sweep(table_tennis, tmp_path, **INPUTS, client=client, progress=kill)
    assert not workers
    assert finished.items() < inodes(tmp_path).items()
    assert contents(tmp_path) == contents(whole.folder)
