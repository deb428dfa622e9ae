"""What surfaces and balls are made of. These are plain values, which a world checks when it is given them."""

from collections.abc import Mapping
from dataclasses import dataclass

from numpy.typing import ArrayLike


@dataclass(frozen=True)
class FastImpact:
    """Both restitutions at a high `speed` of approach. They run to these in straight lines from the material's own."""

    speed: float
    restitution: float
    tangential_restitution: float = 0.0


@dataclass(frozen=True)
class Material:
    """How a surface bounces, grips and gives.

    Two materials meet with the larger of their restitutions and the geometric mean of their frictions, unless
    `World.set_material_pair` says otherwise.

    Attributes:
        restitution: From 0 (dead) to 1 (perfectly elastic).
        friction: Coulomb's coefficient, for sliding and for impacts.
        static_friction: The coefficient while nothing slips; by default `friction`.
        tangential_restitution: A bounce that grips leaves with this share of its slip reversed.
        rolling_resistance: c in the torque c·r·N that opposes rolling.
        spin_friction: s, in metres, in the torque s·N that opposes twisting about the normal.
        stiffness: In N/m. It makes the contact a penalty spring, and `restitution` is then unused.
        damping: That spring's, in N·s/m.
        surface_velocity: How the surface moves over its body, as a belt does, in the shape's own axes.
        fast: Makes both restitutions change with the speed of the impact.
    """

    restitution: float = 0.0
    friction: float = 0.5
    static_friction: float | None = None
    tangential_restitution: float = 0.0
    rolling_resistance: float = 0.0
    spin_friction: float = 0.0
    stiffness: float | None = None
    damping: float = 0.0
    surface_velocity: ArrayLike = (0.0, 0.0, 0.0)
    fast: FastImpact | None = None


@dataclass(frozen=True)
class Curve:
    """A coefficient over ascending Reynolds numbers, spin ratios or both, in straight lines between its points.

    With both, `values` has a row for each Reynolds number.
    """

    values: ArrayLike
    reynolds: ArrayLike = ()
    spin_ratio: ArrayLike = ()


@dataclass(frozen=True)
class Air:
    """How air acts on a body: the force ½ρA(−drag·|v|·v + lift·r·ω×v), and the torque −½ρA·spin_decay·r²·|v|·ω.

    A curve of lift gives the lift coefficient itself, whereas a number gives it for each unit of spin ratio.
    """

    drag: float | Curve = 0.0
    lift: float | Curve = 0.0
    spin_decay: float = 0.0


@dataclass(frozen=True)
class Preset:
    """A real ball, from `carom.preset`, for `World.add_ball`.

    Attributes:
        name: What its materials' names begin with, as in "tennis.clay".
        inertia_factor: k in J = k·m·r².
        material: How two such balls meet.
        surfaces: The numbers with which the ball meets each of its usual surfaces.
    """

    name: str
    mass: float
    radius: float
    inertia_factor: float
    air: Air
    material: Material
    surfaces: Mapping[str, Material]
