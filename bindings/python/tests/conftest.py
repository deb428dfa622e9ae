import csv
import subprocess
import sysconfig
from pathlib import Path

import numpy as np
import pytest

import carom

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "examples"
COMMAND = Path(sysconfig.get_path("scripts")) / "carom"
G = 9.81


def command(*arguments):
    """What the command that the wheel installs prints."""
    return subprocess.run([COMMAND, *map(str, arguments)], capture_output=True, text=True, check=True).stdout


def assert_is_csv(table, text):
    """Every column of the command's output is in the table, to the bit."""
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == len(next(iter(table.values()))) > 0
    for name in rows[0]:
        cells = np.array([row[name] for row in rows])
        np.testing.assert_array_equal(
            table[name], cells if table[name].dtype.kind == "U" else cells.astype(float), name
        )


def assert_same(first, second):
    assert list(first) == list(second)
    for name in first:
        np.testing.assert_array_equal(first[name], second[name], name)


def near(actual, expected, within=1e-9):
    np.testing.assert_allclose(actual, expected, rtol=0, atol=within)


@pytest.fixture
def world():
    """With a floor."""
    world = carom.World()
    world.add(carom.Shape.plane(), kind="static", name="floor")
    return world


@pytest.fixture
def pile(world):
    random = np.random.default_rng(1)
    for height in range(10):
        world.add(carom.Shape.box([0.3, 0.2, 0.1]), position=(0, 0.3 + 0.4 * height, 0), spin=random.normal(0, 3, 3))
    return world


@pytest.fixture(scope="session")
def table_tennis():
    return carom.Scene.load(EXAMPLES / "table-tennis.toml")
