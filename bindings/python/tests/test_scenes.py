import pickle
import subprocess

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from conftest import COMMAND, EXAMPLES, assert_is_csv, assert_same, command, near

import carom

SHOTS = EXAMPLES / "shots.csv"


@pytest.mark.parametrize("name", ["gate", "wrecking-ball"])
def test_every_table_has_the_bits_of_the_command(name, tmp_path):
    path, flags = EXAMPLES / f"{name}.toml", {"track": "out", "events": "events", "energy": "energy"}
    flags |= {"joints": "joints", "changes": "changes"}
    command("run", path, *(f"--{flag}={tmp_path / table}" for table, flag in flags.items()))
    run = pickle.loads(pickle.dumps(carom.Scene.load(path))).run(tables=flags)
    for table in flags:
        assert_is_csv(getattr(run, table), (tmp_path / table).read_text())


@pytest.mark.parametrize("kind", [lambda _: SHOTS, dict, pd.DataFrame, pl.DataFrame, pa.table])
def test_starts_of_any_kind_have_the_bits_of_the_command(table_tennis, kind):
    run = table_tennis.run(kind(table_tennis.load_starts(SHOTS)))
    assert_is_csv(run.track, command("run", EXAMPLES / "table-tennis.toml", "--starts", SHOTS, "--out", "-"))


def test_a_scene_steps_a_world_with_its_actions():
    scene = carom.Scene.load(EXAMPLES / "gate.toml", duration=3)
    world = scene.world()
    for _ in range(scene.steps):
        scene.step(world)
    assert_same(world.state(), scene.run(tables="final").final)
    assert world.joint("hinge").position() > 1


def test_more_runs_than_one_batch_holds_stay_in_order(table_tennis):
    scene, heights = carom.Scene.of(table_tennis.world(), 0.1), np.linspace(1, 2, 1100)
    starts = scene.starts(position=np.outer(heights, (0, 1, 0)), velocity=(0, 0, 0), spin=(0, 0, 0))
    final = scene.run(starts, parameters={"gravity.y": -heights, "air_density": 0}, tables="final").final
    near(final["y"], heights * (1 - 0.1**2 / 2))
    assert (final["shot"].tolist(), final["gravity.y"].tolist()) == (list(range(1100)), (-heights).tolist())


def test_a_parameter_is_how_the_ball_meets_a_material(world):
    world.set_material("rubber", carom.Material())
    world.add(carom.Shape.sphere(0.1), material="rubber", position=(0, 1, 0))
    events = carom.Scene.of(world, 0.5).run(parameters={"rubber.restitution": [0.3, 0.6, 0.9]}).events
    near(-events["vy"] / events["before_vy"], events["rubber.restitution"], 1e-4)
    assert len(events["t"]) == 3


def test_a_start_that_tears_a_joint_is_refused():
    scene = carom.Scene.load(EXAMPLES / "wrecking-ball.toml")
    with pytest.raises(carom.InvalidError, match=r"row 1: .*joint `rope`"):
        scene.run(scene.starts(position=[(-2.4, 2.7, 0), (9, 9, 9)]))


def test_a_fault_in_a_file_shows_its_line():
    with pytest.raises(carom.InputError, match=r"(?s)scene.toml:2.*duration"):
        carom.Scene.parse("[world]\nduraton = 1")


def test_the_command_fails_with_its_status():
    done = subprocess.run([COMMAND, "run", "missing.toml"], capture_output=True, text=True)
    assert (done.returncode, "missing.toml" in done.stderr) == (2, True)
    assert carom.__version__ in command("--version")


def test_a_gltf_scene_plays_as_in_the_command_and_tells_what_it_leaves_out(tmp_path):
    path, text = tmp_path / "seesaw.gltf", (EXAMPLES / "seesaw.gltf").read_text()
    path.write_text(text)
    pickled = pickle.dumps(carom.Scene.load(path, duration=1))
    run = pickle.loads(pickled).run(tables=["track", "changes"])
    assert_is_csv(run.track, command("run", path, "--duration", 1, "--out", "-"))

    path.write_text(text.replace('"restitution": 0.6', '"restitution": 0.5, "stickiness": 1'))
    with pytest.warns(UserWarning, match="stickiness"):
        carom.Scene.load(path)
    with pytest.raises(carom.InputError, match="with which it was pickled"):
        pickle.loads(pickled)
