"""Many small worlds, stepped in one call."""

import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Body, Joint, World
from ._setups import Setups
from ._tables import floats, pick, vectors
from ._types import Axis, Floats, PathLike, Table, TableLike
from .errors import InvalidError
from .motion import Drive, Spin, State
from .scene import Scene

Bodies: TypeAlias = Body | str | Sequence[Body | str] | None


class Control(NamedTuple):
    """Rows of one input to one body or joint. The native module reads the fields."""

    input: str
    name: str
    values: ArrayLike
    axis: Axis | None = None


@dataclass(frozen=True, eq=False)
class Rollout(State):
    """States by world, frame and body, from `Batch.rollout`.

    Attributes:
        t: Each frame's seconds from the start of the rollout.
        events: Every impact as in `Batch.impacts`, if they were asked for.
    """

    t: Floats
    events: Table | None


def _name(thing: Body | Joint | str) -> str:
    if not isinstance(thing, Body | Joint | str):
        raise TypeError(f"a body or joint must be given as itself or by its name, not as {type(thing).__name__}")
    return thing if isinstance(thing, str) else thing.name


def _drive(joint: Joint | str, drive: Drive, axis: Axis | None) -> Control:
    if not isinstance(drive, Drive):
        raise TypeError(f"`drive` must be a carom.Drive, not {type(drive).__name__}")
    fields = [floats(name, values) for name, values in vars(drive).items()]
    try:
        return Control("drive", _name(joint), np.stack(np.broadcast_arrays(*fields), axis=-1), axis)
    except ValueError as error:
        raise InvalidError(f"the arrays of `drive` do not broadcast together: {error}") from None


class Batch:
    """Independent worlds that are stepped together, on all cores. Each gives the same bits as it would alone.

    Bodies and joints go by their names. An array has a row for each world, or for each of the `worlds` that a call
    picks by their numbers or by a mask; or it is one row for all. What is done to a body or joint that a world has lost
    does nothing there, and a lost body's state is NaN.

    Args:
        source: A world or scene to repeat, or a list of worlds that have the same names. A scene's actions are done.
        size: How many times to repeat it.
        threads: By default all cores.
    """

    def __init__(
        self, source: World | Scene | Sequence[World], size: int | None = None, *, threads: int | None = None
    ) -> None:
        self._origins: list[World] = []
        if not isinstance(source, World | Scene):
            if not isinstance(source, Sequence) or not source or not all(isinstance(each, World) for each in source):
                raise TypeError("`source` must be a World, a Scene or a list of one or more Worlds")
            if size not in (None, len(source)):
                raise InvalidError(f"`size` must be left out or be the number of worlds, {len(source)}, but is {size}")
            self._origins = [world.copy() for world in source]
            source, size = self._origins[0], len(self._origins)
        if size is None:
            raise TypeError("`size` is needed to repeat a world or a scene")
        self._scene = source if isinstance(source, Scene) else Scene.of(source, 0.0)
        self._native = _native.Batch(self._scene._native, size, self._origins, threads)
        self._all, self._threads = range(size), threads
        self._bodies = tuple(body.name for body in self._scene.world().bodies if body.kind != "static")
        self._parameters: dict[str, Floats] = {}

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: int) -> World:
        """A copy of one world, which goes on alone as it would here."""
        return self._native.world(self._all[operator.index(index)])

    def __setitem__(self, index: int, world: World) -> None:
        """Replaces one world with a copy of another that has the same names, until it is reset."""
        self._native.set_world(self._all[operator.index(index)], world)

    @property
    def bodies(self) -> tuple[str, ...]:
        """The names of the bodies that are not static, in the order of `state`."""
        return self._bodies

    @property
    def rate(self) -> float:
        """Steps a second."""
        return self._scene.rate

    @property
    def time(self) -> Floats:
        """Each world's, in seconds."""
        return self._native.times()

    def step(self, steps: int = 1) -> None:
        """Steps every world. Other threads run meanwhile, and Ctrl-C leaves all worlds at the same step."""
        self._native.step(steps)

    def state(self, bodies: Bodies = None) -> State:
        """States by world and body, of `bodies` or else of all that are not static. One body has no axis of its own."""
        rows = self._native.states(self._names(bodies))
        return State(rows[:, 0] if isinstance(bodies, Body | str) else rows)

    def impacts(self) -> Table:
        """A table of the last step's impacts, as in `Run.events`, with the column `world`."""
        return self._native.report("events")

    def changes(self) -> Table:
        """The same for `Run.changes`. Touches are told only for bodies with `report_touches`."""
        return self._native.report("changes")

    def joint_states(self) -> Table:
        """The same for `Run.joints`."""
        return self._native.report("joints")

    def energy(self) -> Table:
        """The same for `Run.energy`. It is empty unless the worlds keep a ledger."""
        return self._native.report("energy")

    def reset(
        self,
        worlds: ArrayLike | None = None,
        *,
        starts: TableLike | PathLike | None = None,
        position: ArrayLike | None = None,
        rotation: ArrayLike | None = None,
        velocity: ArrayLike | None = None,
        spin: ArrayLike | Spin | None = None,
    ) -> None:
        """Takes worlds back to how they began, but for their parameters, and gives their balls a start if there is one.

        The ball is the first dynamic body. Its start is a row of the table `starts`, or of the arrays.
        """
        places = self._places(worlds)
        setups = Setups.of(
            self._scene._native, starts, position=position, rotation=rotation, velocity=velocity, spin=spin
        )
        kept = {name: values[places] for name, values in self._parameters.items()}
        self._native.set_up(places, setups.with_parameters(kept), True)

    def parameter(self, name: str) -> Floats:
        """Each world's value of one of the parameters of `Scene.run`."""
        return self._native.parameter(name)

    def set_parameters(self, parameters: Mapping[str, ArrayLike], worlds: ArrayLike | None = None) -> None:
        """Gives each world its own materials, air, gravity or mass, by the names of `Scene.run`. Resets keep them."""
        places, setups = self._places(worlds), Setups().with_parameters(parameters)
        first = {name: self.parameter(name).copy() for name in setups.parameters if name not in self._parameters}
        self._native.set_up(places, setups, False)
        self._parameters |= first
        for name, values in setups.parameters.items():
            self._parameters[name][places] = values

    def set_state(
        self,
        body: Body | str,
        worlds: ArrayLike | None = None,
        *,
        position: ArrayLike | None = None,
        rotation: ArrayLike | None = None,
        velocity: ArrayLike | None = None,
        spin: ArrayLike | None = None,
    ) -> None:
        """Places and launches one body."""
        self._control(body, worlds, position=position, rotation=rotation, velocity=velocity, spin=spin)

    def push(
        self,
        body: Body | str,
        worlds: ArrayLike | None = None,
        *,
        force: ArrayLike | None = None,
        torque: ArrayLike | None = None,
        impulse: ArrayLike | None = None,
        angular_impulse: ArrayLike | None = None,
    ) -> None:
        """Pushes one body. Forces and torques last for the next step."""
        self._control(body, worlds, force=force, torque=torque, impulse=impulse, angular_impulse=angular_impulse)

    def set_target(
        self,
        body: Body | str,
        worlds: ArrayLike | None = None,
        *,
        position: ArrayLike,
        rotation: ArrayLike | None = None,
    ) -> None:
        """Has a kinematic body move there through the next step, and stop."""
        places = self._places(worlds)
        if rotation is None:
            rotation = self.state(body).rotation[places]
        poses = np.empty((len(places), 7))
        for name, rows, columns in (("position", position, poses[:, :3]), ("rotation", rotation, poses[:, 3:])):
            given = vectors(name, rows, columns.shape[1])
            if given.shape[:-1] not in ((), (1,), (len(places),)):
                raise InvalidError(f"`{name}` must have one row or {len(places)}, but has {len(given)}")
            columns[:] = given
        self._control(body, places, target=poses)

    def set_drive(
        self, joint: Joint | str, drive: Drive, worlds: ArrayLike | None = None, *, axis: Axis | None = None
    ) -> None:
        """Replaces the motor or spring on a joint's main axis, or on `axis`. The drive's numbers may be arrays."""
        self._native.control(self._places(worlds), [_drive(joint, drive, axis)])

    def rollout(
        self,
        steps: int,
        bodies: Bodies = None,
        *,
        every: int = 1,
        events: bool = False,
        force: Mapping[Any, ArrayLike] | None = None,
        torque: Mapping[Any, ArrayLike] | None = None,
        velocity: Mapping[Any, ArrayLike] | None = None,
        spin: Mapping[Any, ArrayLike] | None = None,
        target: Mapping[Any, ArrayLike] | None = None,
        drive: Mapping[Any, Drive] | None = None,
    ) -> Rollout:
        """Steps every world under a plan of controls, and records it, in one call.

        Args:
            steps: How many to take.
            bodies: Those to record, as in `state`.
            every: A frame is recorded after every this many steps.
            events: Whether to record the impacts too.
            force, torque, velocity, spin: By body, what it is given before each step. The arrays broadcast to
                (worlds, steps, 3).
            target: The same for a kinematic body's position and rotation, with 7 numbers in a row.
            drive: By joint, or by a pair of a joint and an axis, a `Drive` whose numbers broadcast to (worlds, steps).
        """
        if operator.index(steps) < 0 or operator.index(every) < 1:
            raise InvalidError(
                f"`steps` must be zero or more and `every` one or more, but they are {steps} and {every}"
            )
        plans = {"force": force, "torque": torque, "velocity": velocity, "spin": spin, "target": target, "drive": drive}
        controls = []
        for kind, plan in plans.items():
            if not isinstance(plan, Mapping | None):
                raise TypeError(f"`{kind}` must be a dict by body or joint, not {type(plan).__name__}")
            for key, values in (plan or {}).items():
                thing, axis = key if isinstance(key, tuple) else (key, None)
                controls.append(self._planned(kind, thing, values, axis))
        names, frames = self._names(bodies), steps // every
        rows = np.empty((len(self), frames, len(names), 13))
        impacts = self._native.rollout(steps, every, names, controls, events, rows)
        times = np.arange(1, frames + 1) * every / self.rate
        return Rollout(rows[:, :, 0] if isinstance(bodies, Body | str) else rows, times, impacts)

    @staticmethod
    def _planned(kind: str, thing: Any, values: Any, axis: Axis | None) -> Control:
        return _drive(thing, values, axis) if kind == "drive" else Control(kind, _name(thing), values)

    def _control(self, body: Body | str, worlds: ArrayLike | None, **inputs: ArrayLike | None) -> None:
        controls = [Control(kind, _name(body), values) for kind, values in inputs.items() if values is not None]
        self._native.control(self._places(worlds), controls)

    def _names(self, bodies: Bodies) -> list[str]:
        if bodies is None:
            return list(self._bodies)
        return [_name(bodies)] if isinstance(bodies, Body | str) else [_name(body) for body in bodies]

    def _places(self, worlds: ArrayLike | None) -> NDArray[np.intp]:
        return pick("worlds", worlds, len(self))

    def __reduce__(self) -> tuple[Any, ...]:
        worlds = [self[index] for index in range(len(self))]
        return _unpickle, (self._origins or self._scene, self._threads, self._parameters, worlds)

    def __repr__(self) -> str:
        return f"<Batch of {len(self)} worlds>"


def _unpickle(
    source: Scene | list[World], threads: int | None, parameters: dict[str, Floats], worlds: list[World]
) -> Batch:
    batch = Batch(source, len(worlds), threads=threads)
    batch._parameters = {name: values.copy() for name, values in parameters.items()}
    for index, world in enumerate(worlds):
        batch[index] = world
    return batch
