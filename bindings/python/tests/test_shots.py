import math
import pickle
import xml.etree.ElementTree as ET

import numpy as np
import polars as pl
import pytest
from conftest import EXAMPLES, G, assert_is_csv, assert_same, command, near

import carom
from carom import Spin

SCENE, SHOTS, TRACKS = (EXAMPLES / name for name in ("table-tennis.toml", "shots.csv", "tracks.csv"))


def texts(plot):
    return " ".join(ET.fromstring(plot.svg).itertext())


def test_predictions_have_the_bits_of_the_command(table_tennis):
    paths = carom.predict(table_tennis, starts=SHOTS)
    assert_is_csv(paths.track, command("predict", SCENE, "--starts", SHOTS, "--out", "-"))
    assert_is_csv(paths.bounces, command("predict", SCENE, "--starts", SHOTS, "--events", "-"))
    assert "Shot netted" in texts(paths.plot())
    chop = carom.predict(table_tennis, velocity=(5, 1.5, 0), spin=Spin.rpm(back=3000))
    assert_is_csv(chop.track, command("predict", SCENE, "--velocity", "5,1.5,0", "--rpm", "back=3000", "--out", "-"))


def test_arrays_of_launches_fly_parabolas(world):
    world.add(carom.Shape.sphere(0.1), position=(50, 0.1, 50))
    ball = world.add(carom.Shape.sphere(0.1), position=(0, 100, 0))
    velocity, t = np.random.default_rng(0).normal(size=(300, 3)), np.array([0.2, 0.7])
    paths = carom.predict(ball, 1, velocity=velocity, filter=carom.Filter(kinds=["static"]))
    near(paths.at(t).position, (0, 100, 0) + velocity[:, None] * t[:, None] - np.outer(t**2, (0, G / 2, 0)))
    near(paths.end.velocity, velocity - (0, G, 0))
    assert (paths.stepped.any(), carom.predict(ball, 1).at(0.5).position.shape, world.time) == (False, (3,), 0)


def test_an_aim_has_the_bits_of_the_command(table_tennis):
    shot = carom.aim(table_tennis, (1.2, 0, 0.6), speed=9, spin=Spin.rpm(top=3000))
    printed = command("aim", SCENE, "--target", "1.2,0,0.6", "--speed", 9, "--rpm", "top=3000", "--out", "-")
    assert_is_csv(shot.table, printed.replace("aimed", "0"))
    assert "9.00 m/s" in texts(pickle.loads(pickle.dumps(shot)).plot())


def test_aims_in_a_vacuum_follow_the_range_equation(world):
    ball, ranges = world.add(carom.Shape.sphere(0.1), position=(0, 5, 0)), np.array([4.0, 8.0, 40.0])
    targets = np.column_stack([ranges, [5] * 3, [0] * 3])
    low = np.degrees(np.arcsin(G * ranges[:2] / 100)) / 2
    flat, lob = (carom.aim(ball, targets, speed=10, lob=lob) for lob in (False, True))
    near([flat.table["elevation_deg"][:2], lob.table["elevation_deg"][:2]], [low, 90 - low], 1e-2)
    assert (flat.found.tolist(), flat.starts["shot"].tolist()) == ([True, True, False], [0, 1])
    assert "nearest passes" in flat.table["error"][2]
    near(carom.aim(ball, targets, elevation=math.pi / 4).table["speed"], np.sqrt(G * ranges), 1e-3)
    near(carom.aim(ball, targets[0], apex=7).velocity[1], math.sqrt(4 * G), 1e-2)


def test_a_single_blocked_aim_names_what_is_in_the_way(table_tennis):
    with pytest.raises(carom.NoAnswerError, match="hits net"):
        carom.aim(table_tennis, (0.1, 0, 0), elevation=0.0)


@pytest.mark.parametrize("kind", [lambda path: path, pl.read_csv])
def test_fits_have_the_bits_of_the_command(table_tennis, kind):
    fitted = carom.fit(table_tennis, kind(TRACKS))
    assert_is_csv(fitted.table, command("fit", SCENE, "--tracks", TRACKS, "--out", "-"))
    near(np.sqrt(fitted.covariance[:, 8, 8]), fitted.table["sd_wz"])
    assert "Shot drive" in texts(fitted.plot())


def test_a_fit_of_arrays_finds_the_spin_the_outlier_and_skips_gaps(table_tennis):
    t = np.arange(60) / 120
    seen = carom.predict(table_tennis).at(t).position.copy()
    seen[5:9], seen[20] = np.nan, (1, 1, 1)
    fitted = carom.fit(table_tennis, t=t + 100, position=seen, from_first_sample=True)
    near(fitted.spin, table_tennis.world().body("ball").spin, 1)
    assert fitted.outliers[0].tolist() == [20]
    with pytest.warns(UserWarning, match="1 of 2 shots cannot be fitted"):
        both = carom.fit(table_tennis, t=t, position=[seen, seen * np.nan])
    assert both.found.tolist() == [True, False]
    with pytest.raises(carom.NoAnswerError, match="from_first_sample"):
        carom.fit(table_tennis, t=t + 100, position=seen)


def test_a_calibration_writes_the_scene_that_the_command_does(table_tennis):
    found = carom.calibrate(table_tennis, TRACKS, constants=["air.drag"])
    assert found.scene.text == command("fit", SCENE, "--tracks", TRACKS, "--constants", "air.drag", "--scene-out", "-")
    assert_same(found.fit.table, carom.fit(found.scene, TRACKS).table)


def test_a_calibration_finds_the_constant_of_a_world(table_tennis):
    name = "table_tennis.table.restitution"
    tracks = table_tennis.run(
        table_tennis.starts(velocity=[(5, 1.5, 0), (4, 2, 0)], spin=(0, 0, 200)), parameters={name: 0.85}
    ).track
    found = carom.calibrate(table_tennis.world().body("ball"), tracks, constants=[name])
    near([found.values[name], found.scene.parameter(name)], 0.85, 2e-3)


def test_a_plot_overwrites_nothing_unasked(table_tennis, tmp_path):
    plot, path = carom.predict(table_tennis).plot(), tmp_path / "plot.svg"
    path.write_text("mine")
    with pytest.raises(FileExistsError):
        plot.save(path)
    assert path.read_text() == "mine"
    plot.save(path, overwrite=True)
    assert (path.read_text(encoding="utf-8"), list(tmp_path.iterdir())) == (plot._repr_svg_(), [path])
