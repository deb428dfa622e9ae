"""The rules of returning a serve, on many tables at once."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from .._tables import floats
from .._types import Floats
from ..batch import Batch
from ..errors import InvalidError
from .court import RACKET_HOME, draw_serves, racket_rotation, table_tennis

Observations: TypeAlias = NDArray[np.float32]

TOP_SPEED = 4.0
MOST_TILT = np.radians(60)
TILT_RATE = 10.0
# The racket stays behind the table.
REACH = ((1.46, -0.2, -1.2), (2.2, 0.8, 1.2))

BOUNCED_TWICE, STRUCK = 2, 3
STRIKE_REWARD, LANDING_REWARD = 0.2, 0.8
# A ball below this height, or this far from the net, will not come back.
LOWEST, FURTHEST = -0.3, 3.0

BOUNDS = np.array([5, 10, 5, *[40] * 3, *[2000] * 3, 2.5, 1, 1.5, 1.1, 1.1, STRUCK], dtype=np.float32)


class Rallies:
    """A serve and its return on each table of a batch."""

    def __init__(self, tables: int, threads: int | None) -> None:
        self._scene = table_tennis()
        self._batch = Batch(self._scene, tables, threads=threads)
        self._serves: Floats | None = None
        self._rackets, self._tilts = np.tile(RACKET_HOME, (tables, 1)), np.zeros((tables, 2))
        self._stages, self._steps = np.zeros(tables, dtype=np.int64), np.zeros(tables, dtype=np.int64)

    def serve(self, tables: NDArray[np.bool_], random: np.random.Generator, afresh: bool = False) -> None:
        """Begins again on those tables. Serves are drawn ahead, and `afresh` drops the ones of an earlier seed."""
        count = int(tables.sum())
        serves = np.empty((0, 9)) if afresh or self._serves is None else self._serves
        while len(serves) < count:
            serves = np.vstack([serves, draw_serves(self._scene, random, max(256, 4 * count))])
        rows, self._serves = serves[:count], serves[count:]
        self._batch.reset(tables, position=rows[:, :3], velocity=rows[:, 3:6], spin=rows[:, 6:])
        self._rackets[tables] = RACKET_HOME
        self._tilts[tables] = self._stages[tables] = self._steps[tables] = 0

    def observe(self) -> Observations:
        """A row for each table."""
        ball = self._batch.state("ball")
        rows = np.column_stack([ball.position, ball.velocity, ball.spin, self._rackets, self._tilts, self._stages])
        return np.clip(rows.astype(np.float32), -BOUNDS, BOUNDS)

    def play(self, actions: ArrayLike) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any], NDArray[Any]]:
        """Takes a step. Gives the rewards, and which rallies have ended, have run out of time, and were returned."""
        if self._serves is None:
            raise ResetNeeded("call `reset` before `step`")
        self._move_rackets(floats("actions", actions))
        self._batch.step()
        self._steps += 1
        rewards, ended, returned = self._judge()
        x, y, _ = self._batch.state("ball").position.T
        ended |= (y < LOWEST) | (np.abs(x) > FURTHEST)
        return rewards, ended, ~ended & (self._steps >= 2 * self._scene.steps), returned

    def _move_rackets(self, actions: Floats) -> None:
        shape, dt = (len(self._batch), 5), 1 / self._batch.rate
        if actions.shape != shape or np.isnan(actions).any():
            raise InvalidError(f"`actions` must have the shape {shape} and no NaN, but are {actions!r}")
        actions = np.clip(actions, -1, 1)
        self._rackets = np.clip(self._rackets + actions[:, :3] * (TOP_SPEED * dt), *REACH)
        self._tilts += np.clip(actions[:, 3:] * MOST_TILT - self._tilts, -TILT_RATE * dt, TILT_RATE * dt)
        self._batch.set_target("racket", position=self._rackets, rotation=racket_rotation(self._tilts))

    def _judge(self) -> tuple[Floats, NDArray[np.bool_], NDArray[np.bool_]]:
        """Goes through the step's impacts in order. A ball may touch the net, and the racket again in one stroke."""
        rewards = np.zeros(len(self._batch))
        ended, returned = np.zeros((2, len(self._batch)), dtype=np.bool_)
        impacts = self._batch.impacts()
        for table, other, x, ny in zip(
            *(impacts[name].tolist() for name in ("world", "other", "x", "ny")), strict=True
        ):
            stage = self._stages[table]
            if ended[table] or other == "net" or (other, stage) == ("racket", STRUCK):
                continue
            if (other == "table" and stage < BOUNCED_TWICE) or (other, stage) == ("racket", BOUNCED_TWICE):
                self._stages[table] += 1
                rewards[table] += STRIKE_REWARD * (other == "racket")
            else:
                ended[table], returned[table] = True, (other, stage) == ("table", STRUCK) and x < 0 and ny > 0
        return rewards + LANDING_REWARD * returned, ended, returned
