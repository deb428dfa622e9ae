"""Questions about what is where, for `World.first_hit` and its kin."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from numpy.typing import ArrayLike

from ._native import Body, Shape
from ._types import Floats, Kind

_UNTURNED = (0.0, 0.0, 0.0, 1.0)


@dataclass(frozen=True, kw_only=True)
class Filter:
    """The bodies that a query, prediction or character sees. By default that is all but sensors.

    Attributes:
        layers: A body must be in one of these.
        kinds: It must be of one of these.
        sensors: Whether sensors are seen too.
        exclude: Bodies, or their names, that are passed over.
    """

    layers: Collection[int] | None = None
    kinds: Collection[Kind] | None = None
    sensors: bool = False
    exclude: Collection[Body | str] = ()


@dataclass(frozen=True, eq=False)
class Query:
    """Make one with `ray`, `shape_cast`, `overlap` or `closest_point`. It finds hits up to `within` metres away."""

    position: ArrayLike
    direction: ArrayLike | None = None
    shape: Shape | None = None
    rotation: ArrayLike = _UNTURNED
    within: float = math.inf
    escaping: bool = False
    filter: Filter | None = None

    @classmethod
    def ray(
        cls,
        origin: ArrayLike,
        direction: ArrayLike,
        *,
        within: float = math.inf,
        escaping: bool = False,
        filter: Filter | None = None,
    ) -> "Query":
        """A ray, whose `direction` may have any length. It hits a solid that it starts in, unless it is `escaping`."""
        return cls(origin, direction, None, _UNTURNED, within, escaping, filter)

    @classmethod
    def shape_cast(
        cls,
        shape: Shape,
        position: ArrayLike,
        direction: ArrayLike,
        *,
        rotation: ArrayLike = _UNTURNED,
        within: float = math.inf,
        escaping: bool = False,
        filter: Filter | None = None,
    ) -> "Query":
        """A shape that moves without turning. If `escaping`, it passes out of what it goes no deeper into."""
        return cls(position, direction, shape, rotation, within, escaping, filter)

    @classmethod
    def overlap(
        cls,
        shape: Shape,
        position: ArrayLike,
        *,
        rotation: ArrayLike = _UNTURNED,
        within: float = 0.0,
        filter: Filter | None = None,
    ) -> "Query":
        """What a shape overlaps or comes near. A hit's distance is the gap, which is negative in overlap."""
        return cls(position, None, shape, rotation, within, filter=filter)

    @classmethod
    def closest_point(cls, point: ArrayLike, *, within: float = math.inf, filter: Filter | None = None) -> "Query":
        """The surfaces closest to a point. A hit's distance is negative inside a solid."""
        return cls(point, within=within, filter=filter)


@dataclass(frozen=True, eq=False)
class Hit:
    """Where a query meets a body.

    Attributes:
        part: The body's triangle or compound part; 0 for a convex shape.
        distance: How far a ray or cast has come, or else the gap.
        point: On the body, in the world.
        normal: Out of the body and towards the query.
    """

    body: Body
    part: int
    distance: float
    point: Floats
    normal: Floats
