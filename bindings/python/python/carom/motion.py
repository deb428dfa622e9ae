"""Plain values that say where bodies are and how they move."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._native import RPM, Body
from ._tables import numbers, row_count
from ._types import Floats


class Pose(NamedTuple):
    """A position and a quaternion (x, y, z, w). Any such pair will do where one is asked for."""

    position: Floats
    rotation: Floats


@dataclass(frozen=True, kw_only=True)
class Spin:
    """Spin as players name it, in rad/s, about axes that go with the ball's velocity. For many shots give arrays.

    Attributes:
        top: It makes the ball dip.
        back: It makes it float.
        side: It curves it to the right as seen from behind, or to the left if negative.
        corkscrew: About the velocity, clockwise from behind.
    """

    top: ArrayLike = 0.0
    back: ArrayLike = 0.0
    side: ArrayLike = 0.0
    corkscrew: ArrayLike = 0.0

    @classmethod
    def rpm(
        cls, *, top: ArrayLike = 0.0, back: ArrayLike = 0.0, side: ArrayLike = 0.0, corkscrew: ArrayLike = 0.0
    ) -> "Spin":
        """The same in revolutions a minute."""
        rates = {"top": top, "back": back, "side": side, "corkscrew": corkscrew}
        return cls(**{name: numbers(name, rate) * RPM for name, rate in rates.items()})

    def _parts(self) -> Floats:
        """Top, side and corkscrew spin along the last axis."""
        rates = {name: numbers(name, rate) for name, rate in vars(self).items()}
        row_count({name: rate.shape for name, rate in rates.items()})
        return np.stack(np.broadcast_arrays(rates["top"] - rates["back"], rates["side"], rates["corkscrew"]), axis=-1)


@dataclass(frozen=True)
class Drive:
    """A motor, a spring or both on one axis of a joint. For a `Batch` its numbers may be arrays.

    It exerts stiffness·(target − position) + damping·(speed − present speed), up to ±max_force. About an angle the
    units are radians and N·m.
    """

    target: ArrayLike = 0.0
    stiffness: ArrayLike = 0.0
    speed: ArrayLike = 0.0
    damping: ArrayLike = 0.0
    max_force: ArrayLike = math.inf

    @classmethod
    def motor(cls, speed: ArrayLike, max_force: ArrayLike) -> "Drive":
        """Holds `speed` with up to `max_force`. At a speed of zero it is a brake."""
        return cls(speed=speed, damping=math.inf, max_force=max_force)

    @classmethod
    def spring(cls, target: ArrayLike, stiffness: ArrayLike, damping: ArrayLike = 0.0) -> "Drive":
        """A damped spring that is at rest at `target`."""
        return cls(target=target, stiffness=stiffness, damping=damping)

    @classmethod
    def servo(cls, target: ArrayLike, stiffness: ArrayLike, damping: ArrayLike, max_force: ArrayLike) -> "Drive":
        """A spring that gives no more than `max_force`, as a robot's position controller does."""
        return cls(target=target, stiffness=stiffness, damping=damping, max_force=max_force)


@dataclass(frozen=True, eq=False)
class State:
    """Bodies of many worlds. The last axis of `array` is position, rotation, velocity and spin: 13 numbers."""

    array: Floats

    @property
    def position(self) -> Floats:
        """Of the shape's origin."""
        return self.array[..., 0:3]

    @property
    def rotation(self) -> Floats:
        """Quaternions (x, y, z, w)."""
        return self.array[..., 3:7]

    @property
    def velocity(self) -> Floats:
        """Of the centre of mass."""
        return self.array[..., 7:10]

    @property
    def spin(self) -> Floats:
        """In rad/s, in the world frame."""
        return self.array[..., 10:13]


class Island(NamedTuple):
    """Dynamic bodies that touch or are jointed, and so sleep and wake together."""

    bodies: list[Body]
    asleep: bool
