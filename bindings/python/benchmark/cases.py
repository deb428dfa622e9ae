"""The two kinds of world, and the closed form that their bounces are judged by."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

import carom

Floats = NDArray[np.float64]

G = 9.81
# A bounce is judged by where the body is about 0.1 s after it. A trial is a whole number of steps at every rate.
TRIAL_SECONDS, BOUNCE_TIMES = 0.15, (0.025, 0.075)


@dataclass(frozen=True)
class Obstacle:
    """A static box by its size and centre, or a plane if it has no size."""

    name: str
    height: float
    size: tuple[float, float, float] | None = None


class Case(ABC):
    """Like bodies among obstacles, all of one material. A state is the 13 numbers of `carom.State`."""

    title: str
    seconds: float
    bodies: int
    mass: float
    # A radius, or three edges.
    size: tuple[float, ...]
    inertia_factor = 2 / 3
    restitution: float
    friction: float
    obstacles: tuple[Obstacle, ...]
    air_density = drag = lift = 0.0
    # How deep a sane bounce may go.
    most_depth = np.inf

    @property
    def is_ball(self) -> bool:
        """Or else a box."""
        return len(self.size) == 1

    @property
    def rest_height(self) -> float:
        """Of a body's centre."""
        return self.size[0] if self.is_ball else self.size[1] / 2

    @abstractmethod
    def starts(self, random: np.random.Generator, worlds: int) -> Floats:
        """States by world and body."""

    @abstractmethod
    def arrivals(self, random: np.random.Generator, count: int) -> Floats:
        """States in which one body meets the surface at height 0, as it does in the worlds."""

    def bounces(self, random: np.random.Generator, count: int) -> tuple[Floats, Floats]:
        """Starts of one body in a vacuum, and where Newton and Coulomb put it when the trial ends."""
        hit, fall = carom.State(self.arrivals(random, count)), np.array([0, -G, 0])
        before = random.uniform(*BOUNCE_TIMES, (count, 1))
        starts = _states(
            hit.position - hit.velocity * before + fall * before**2 / 2, hit.velocity - fall * before, hit.spin
        )

        push = -(1 + self.restitution) * hit.velocity * (0, 1, 0)
        leaving, after = hit.velocity + push, TRIAL_SECONDS - before
        if self.is_ball:
            slip = (hit.velocity + np.cross(hit.spin, (0, -self.rest_height, 0))) * (1, 0, 1)
            most = self.friction * push[:, 1] / np.linalg.norm(slip, axis=1)
            leaving -= slip * np.minimum(most, 1 / (1 + 1 / self.inertia_factor))[:, None]
        ends = hit.position + leaving * after + fall * after**2 / 2
        ends[:, 1] = np.maximum(ends[:, 1], self.rest_height)
        return starts[:, None], ends

    def sinking(self, states: Floats) -> Floats:
        """How far the lowest corner of each box is below the floor."""
        x, y, z, w = np.moveaxis(states[..., 3:7], -1, 0)
        rises = np.stack([2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)], axis=-1)
        return np.asarray(np.abs(rises) @ np.array(self.size) / 2 - states[..., 1])

    def shape(self) -> carom.Shape:
        """Of each body."""
        return carom.Shape.sphere(self.size[0]) if self.is_ball else carom.Shape.box(self.size)


def _states(position: Floats, velocity: Floats, spin: Floats, rotation: Floats | None = None) -> Floats:
    unturned = np.broadcast_to((0.0, 0.0, 0.0, 1.0), (*position.shape[:-1], 4))
    return np.concatenate([position, unturned if rotation is None else rotation, velocity, spin], axis=-1)


class TableTennis(Case):
    """Shots from a chop to a drive, in air. Some hit the net, and some go long."""

    title, seconds, bodies = "table tennis", 1.0, 1
    mass, size, restitution, friction = 0.0027, (0.02,), 0.9, 0.22
    air_density, drag, lift = 1.2, 0.5, 0.3
    # The table is solid down to the floor, so that a soft contact cannot sink through it.
    obstacles = (
        Obstacle("table", -0.38, (2.74, 0.76, 1.525)),
        Obstacle("net", 0.07625, (0.002, 0.1525, 1.83)),
        Obstacle("floor", -0.76),
    )

    def starts(self, random: np.random.Generator, worlds: int) -> Floats:
        """From behind one end."""
        low, high = (
            [(-1.5, 0.25, -0.3), (5, 0.7, -0.5), (0, -100, -320)],
            [(-1.5, 0.35, 0.3), (9, 1.7, 0.5), (0, 100, 100)],
        )
        return _states(*np.moveaxis(random.uniform(low, high, (worlds, 1, 3, 3)), 2, 0))

    def arrivals(self, random: np.random.Generator, count: int) -> Floats:
        """On the far half."""
        low, high = [(0.4, 0.02, 0), (3.5, -3.5, -0.5), (0, -100, -320)], [(0.4, 0.02, 0), (7, -2, 0.5), (0, 100, 100)]
        return _states(*np.moveaxis(random.uniform(low, high, (count, 3, 3)), 1, 0))


class Boxes(Case):
    """Ten boxes that are tossed onto a plane. They tumble, some meet, and they come to rest."""

    seconds, bodies = 2.0, 10
    mass, size, friction = 3.0, (0.2, 0.1, 0.15), 0.5
    obstacles = (Obstacle("floor", 0.0),)

    def __init__(self, restitution: float) -> None:
        self.title, self.restitution = f"ten boxes, restitution {restitution:g}", restitution

    def starts(self, random: np.random.Generator, worlds: int) -> Floats:
        """Over a grid, at any height and turned any way."""
        places, shape = np.arange(self.bodies), (worlds, self.bodies, 3)
        position = 0.5 * np.column_stack([places % 5, 0 * places, places // 5]) + random.uniform(
            (0, 0.3, 0), (0, 0.8, 0), shape
        )
        rotation = random.normal(size=(worlds, self.bodies, 4))
        rotation /= np.linalg.norm(rotation, axis=-1, keepdims=True)
        return _states(position, random.uniform(-1, 1, shape), random.uniform(-6, 6, shape), rotation)

    def arrivals(self, random: np.random.Generator, count: int) -> Floats:
        """Flat and straight down, at the speeds of those falls. No other bounce of a box has one right answer."""
        velocity = random.uniform((0, -3.8, 0), (0, -2.2, 0), (count, 3))
        return _states(np.tile((0, self.rest_height, 0), (count, 1)), velocity, np.zeros((count, 3)))
