"""A case in each engine."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

import mujoco
import numpy as np
from mujoco import rollout

import carom
from cases import Case, Floats, G, Obstacle


class Engine(Protocol):
    """Plays worlds of a case."""

    @property
    def rate(self) -> int:
        """Steps a second."""

    def prepare(self, case: Case, starts: Floats, seconds: float, threads: int, in_air: bool) -> Callable[[], Floats]:
        """Builds the worlds. The call then sets their starts, steps them, and gives a record of every step."""

    def poses(self, record: Floats, bodies: int) -> Floats:
        """Position and rotation by world, step and body."""


@dataclass(frozen=True)
class Carom:
    """With its default settings."""

    rate: int = 60

    def prepare(self, case: Case, starts: Floats, seconds: float, threads: int, in_air: bool) -> Callable[[], Floats]:
        """See `Engine`."""
        world, material = (
            carom.World(rate=self.rate, air_density=case.air_density * in_air),
            carom.Material(case.restitution, case.friction),
        )
        for obstacle in case.obstacles:
            shape = carom.Shape.plane() if obstacle.size is None else carom.Shape.box(obstacle.size)
            world.add(shape, kind="static", position=(0, obstacle.height, 0), material=material)
        own: dict[str, Any] = (
            {"inertia_factor": case.inertia_factor, "air": carom.Air(case.drag, case.lift)} if case.is_ball else {}
        )
        for position in starts[0, :, :3]:
            world.add(case.shape(), mass=case.mass, material=material, position=position, **own)
        batch = carom.Batch(world, len(starts), threads=threads)

        def play() -> Floats:
            batch.reset()
            for body, rows in zip(batch.bodies, map(carom.State, starts.swapaxes(0, 1)), strict=True):
                batch.set_state(
                    body, position=rows.position, rotation=rows.rotation, velocity=rows.velocity, spin=rows.spin
                )
            return batch.rollout(round(seconds * self.rate)).array

        return play

    def poses(self, record: Floats, bodies: int) -> Floats:
        """See `Engine`."""
        return record[..., :7]


def _tag(tag: str, /, *children: str, **attributes: Any) -> str:
    texts = (f'{name}="{" ".join(map(str, np.ravel(value)))}"' for name, value in attributes.items())
    return f"<{tag} {' '.join(texts)}>{''.join(children)}</{tag}>"


def _obstacle(obstacle: Obstacle) -> str:
    name, position = obstacle.name, (0, obstacle.height, 0)
    if obstacle.size is None:
        return _tag("geom", name=name, pos=position, type="plane", size=(0, 0, 1), zaxis=(0, 1, 0))
    return _tag("geom", name=name, pos=position, type="box", size=np.divide(obstacle.size, 2))


def _body(case: Case) -> str:
    if not case.is_ball:
        return _tag("body", _tag("freejoint"), _tag("geom", type="box", size=np.divide(case.size, 2), mass=case.mass))
    inertia = case.inertia_factor * case.mass * case.size[0] ** 2
    # The ellipsoid model's coefficients for the same drag and lift. Its added mass takes a half from the lift.
    fluid = (case.drag / 2, 0, 0, 0, 0.375 * case.lift + 0.5)
    return _tag(
        "body",
        _tag("freejoint"),
        _tag("inertial", pos=(0, 0, 0), mass=case.mass, diaginertia=[inertia] * 3),
        _tag("geom", name="ball", size=case.size, contype=0, conaffinity=0, fluidshape="ellipsoid", fluidcoef=fluid),
    )


@dataclass(frozen=True)
class MuJoCo:
    """With these settings. Stiffness, both dampings and the margin are per step, so that one range suits every rate."""

    rate: int
    stiffness: float
    damping: float
    slip_damping: float
    softness: float
    friction_scale: float
    impratio: float
    margin: float
    cone: str
    integrator: str
    speculative: str
    noslip: str
    solver: str = "Newton"
    tolerance: float = 1e-8
    # Zero switches sleep off.
    sleep_tolerance: float = 0.0

    def model(self, case: Case, bodies: int, in_air: bool) -> Any:
        """Y is up, as in Carom."""
        # No trial would show a box with the wrong friction, so that is not left to the tuning.
        friction = case.friction * (self.friction_scale if case.is_ball else 1)
        contact: dict[str, Any] = {
            "solref": (-self.stiffness * self.rate**2, -self.damping * self.rate),
            "solimp": (1 - self.softness, 1 - self.softness, 0.001),
            "margin": self.margin / self.rate,
        }
        # Only an explicit pair has a damping of its own for friction.
        slip = {"friction": (friction, friction, 0, 0, 0), "solreffriction": (-1e-9, -self.slip_damping * self.rate)}
        pairs = [_tag("pair", geom1="ball", geom2=each.name, **contact | slip) for each in case.obstacles]
        option = _tag(
            "option",
            _tag("flag", speculative=self.speculative, sleep="enable" if self.sleep_tolerance else "disable"),
            timestep=1 / self.rate,
            gravity=(0, -G, 0),
            density=case.air_density * in_air,
            sleep_tolerance=self.sleep_tolerance,
            noslip_iterations=self.noslip,
            **{name: getattr(self, name) for name in ("cone", "impratio", "integrator", "solver", "tolerance")},
        )
        parts = (
            option,
            _tag("default", _tag("geom", friction=(friction, 0, 0), **contact)),
            _tag("worldbody", *map(_obstacle, case.obstacles), *[_body(case)] * bodies),
            _tag("contact", *(pairs if case.is_ball else [])),
        )
        return mujoco.MjModel.from_xml_string(_tag("mujoco", *parts))

    def prepare(self, case: Case, starts: Floats, seconds: float, threads: int, in_air: bool) -> Callable[[], Floats]:
        """See `Engine`."""
        model, worlds, state = self.model(case, starts.shape[1], in_air), len(starts), carom.State(starts)
        # MuJoCo has w first, and spin in the body's frame.
        axis, w = state.rotation[..., :3], state.rotation[..., 3:]
        spin = state.spin + 2 * np.cross(axis, np.cross(axis, state.spin) - w * state.spin)
        poses, speeds = np.concatenate([state.position, w, axis], -1), np.concatenate([state.velocity, spin], -1)
        initial = np.hstack([np.zeros((worlds, 1)), poses.reshape(worlds, -1), speeds.reshape(worlds, -1)])
        data, steps = [mujoco.MjData(model) for _ in range(threads)], round(seconds * self.rate)
        return lambda: rollout.rollout(model, data, initial, nstep=steps, persistent_pool=threads > 1)[0]

    def poses(self, record: Floats, bodies: int) -> Floats:
        """See `Engine`."""
        return record[..., 1 : 1 + 7 * bodies].reshape(*record.shape[:2], bodies, 7)[..., [0, 1, 2, 4, 5, 6, 3]]
