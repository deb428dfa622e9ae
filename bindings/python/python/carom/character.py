"""A capsule that walks."""

import math
from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from . import _native
from ._native import Body, Shape, World
from ._tables import floats
from ._types import Floats
from .errors import InvalidError
from .materials import Material
from .motion import Pose
from .queries import Filter, Hit


@dataclass(frozen=True, eq=False)
class Ground:
    """What a character stands on: the body, its triangle or part, the point and normal there, and the body's pose."""

    body: Body
    part: int
    point: Floats
    normal: Floats
    pose: Pose


@dataclass(eq=False)
class Character:
    """A capsule that goes where it is told as far as the world lets it: up slopes and stairs, and along walls.

    It is plain data and no part of the world. Any field can be changed between steps.

    Attributes:
        position: Where its feet are.
        height: From feet to head.
        max_slope: The steepest that it walks up and stands on, in radians.
        step_height: The highest step that it walks up.
        snap_distance: The deepest drop that it walks down without leaving the ground.
        gravity: In m/s²; by default the strength of the world's.
        mass: What weighs on a dynamic body under its feet.
        strength: The most force with which it pushes dynamic bodies.
        mask: The layers that it meets; by default all.
        body: Its stand-in, from `add_stand_in`.
        drift: The velocity that it has without walking: that of the ground, or of its jump or fall.
        ground: What it stands on, or None in the air and on a slope that is too steep.
        velocity: The mean velocity that it really had in the last step.
        hits: What stopped or turned it in the last step.
    """

    position: Any
    _: KW_ONLY
    up: ArrayLike = (0.0, 1.0, 0.0)
    radius: float = 0.3
    height: float = 1.8
    max_slope: float = math.pi / 4
    step_height: float = 0.35
    snap_distance: float = 0.35
    gravity: float | None = None
    mass: float = 80.0
    strength: float = 500.0
    mask: Collection[int] | None = None
    body: Body | None = None
    drift: Floats = field(default_factory=lambda: np.zeros(3))
    ground: Ground | None = None
    velocity: Floats = field(default_factory=lambda: np.zeros(3))
    hits: list[Hit] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.position = floats("position", self.position)

    def step(
        self, world: World, walk: ArrayLike = (0.0, 0.0, 0.0), *, dt: float | None = None, filter: Filter | None = None
    ) -> None:
        """Moves it on by a step of the world, or by `dt`. Call it once after each `World.step`.

        `walk` is the velocity that it tries to have; the part along `up` is ignored.
        """
        _native.walk(self, world, walk, dt, filter)

    def jump(self, velocity: ArrayLike) -> None:
        """Leaves the ground with `velocity` added to its drift."""
        kick = floats("velocity", velocity)
        if kick.shape != (3,) or not np.isfinite(kick).all():
            raise InvalidError(f"`velocity` must be three finite numbers, but is {velocity!r}")
        self.drift, self.ground = self.drift + kick, None

    def fits(self, world: World) -> bool:
        """Whether there is room for it where it is. Ask after raising its height, or moving it by hand."""
        return _native.character_fits(self, world)

    def add_stand_in(
        self,
        world: World,
        *,
        name: str | None = None,
        material: str | Material | None = None,
        layers: Collection[int] | None = None,
    ) -> Body:
        """Adds a kinematic body that goes with it, so that bodies bounce off it and queries meet it."""
        self.body = _native.add_stand_in(self, world, {"name": name, "material": material, "layers": layers})
        return self.body

    @property
    def is_grounded(self) -> bool:
        """Whether it has ground under its feet."""
        return self.ground is not None

    @property
    def capsule(self) -> tuple[Shape, Pose]:
        """Its shape, and where that is."""
        return _native.capsule_of(self)
