"""A regulation table, a racket, and serves."""

import numpy as np

from .._native import Shape, World
from .._types import Floats
from ..motion import Spin
from ..prediction import predict
from ..queries import Filter
from ..scene import Scene

RACKET_HOME = (1.6, 0.2, 0.0)

# The position and velocity of a serve, and its topspin and sidespin in rad/s.
LEAST_SERVE = (-1.55, 0.18, -0.6, 4.0, -2.8, -1.0, -150.0, -100.0)
MOST_SERVE = (-1.40, 0.35, 0.6, 7.0, -0.8, 1.0, 200.0, 100.0)


def racket_rotation(tilts: Floats) -> Floats:
    """The quaternions that have its face, its own +Y, look along -x, tilted up and towards +z by these angles."""
    up, side = tilts[..., 0], tilts[..., 1]
    x, y, z = -np.cos(up) * np.cos(side), np.sin(up), np.cos(up) * np.sin(side)
    # The shortest turn from +Y. The engine normalises it.
    return np.stack([z, np.zeros_like(x), -x, 1 + y], axis=-1)


def table_tennis() -> Scene:
    """The origin is the centre of the table's top, and x runs along it."""
    world = World()
    world.add_ball("table_tennis", name="ball", position=(-1.5, 0.3, 0))
    for name, shape, height in (
        ("table", Shape.box((2.74, 0.025, 1.525)), -0.0125),
        ("net", Shape.box((0.002, 0.1525, 1.83)), 0.07625),
        ("floor", Shape.plane(), -0.76),
    ):
        world.add(shape, kind="static", name=name, material=f"table_tennis.{name}", position=(0, height, 0))
    world.add(
        Shape.cylinder(0.08, 0.012),
        kind="kinematic",
        name="racket",
        material="table_tennis.rubber",
        position=RACKET_HOME,
        rotation=racket_rotation(np.zeros(2)),
    )
    return Scene.of(world, 2.0)


def draw_serves(scene: Scene, random: np.random.Generator, tries: int) -> Floats:
    """Rows of position, velocity and spin, for those tries that bounce on each side in turn and then on the floor."""
    drawn = random.uniform(LEAST_SERVE, MOST_SERVE, (tries, len(LEAST_SERVE)))
    spin = Spin(top=drawn[:, 6], side=drawn[:, 7])
    paths = predict(
        scene, position=drawn[:, :3], velocity=drawn[:, 3:6], spin=spin, bounces=3, filter=Filter(kinds=["static"])
    )
    bounces = paths.bounces
    whole = np.bincount(bounces["shot"], minlength=tries)[bounces["shot"]] == 3
    shot, other, x = (bounces[name][whole].reshape(-1, 3) for name in ("shot", "other", "x"))
    is_legal = (other == ["table", "table", "floor"]).all(axis=1) & (x[:, 0] < 0) & (x[:, 1] > 0)
    _, *launch = paths.at(0.0)
    return np.asarray(np.hstack(launch)[shot[is_legal, 0]])
