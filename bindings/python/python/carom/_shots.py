"""What `predict`, `aim` and `fit` share."""

import warnings
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._native import Body
from ._tables import POSITION, SPIN, VELOCITY, stack
from ._types import Floats, Table
from .errors import NoAnswerError
from .scene import Scene


def court(ball: Body | Scene, stacklevel: int = 3) -> Scene:
    """A scene whose ball is the one that is meant."""
    if isinstance(ball, Body):
        return Scene.of(ball.world, 0.0, ball=ball)
    if not isinstance(ball, Scene):
        raise TypeError(f"`ball` must be a carom.Body or a carom.Scene, not {type(ball).__name__}")
    if ball._native.has_actions:
        warnings.warn("the scene's actions are not done; only `Scene.run` does them", stacklevel=stacklevel)
    return ball


@dataclass(frozen=True, eq=False)
class Launches:
    """Launches that have been searched for. Properties have a row for each shot, unless a single one was asked for.

    A shot without an answer has NaN for its numbers, and the reason in the table's column `error`.
    """

    table: Table
    _scene: Scene = field(repr=False)
    _is_single: bool = field(repr=False)

    def __post_init__(self) -> None:
        if self._is_single and self.table["error"][0]:
            raise NoAnswerError(str(self.table["error"][0]))

    def _shaped(self, rows: NDArray[Any]) -> Any:
        return rows[0] if self._is_single else rows

    def _vectors(self, columns: tuple[str, ...]) -> Floats:
        return np.asarray(self._shaped(stack(self.table, columns)))

    @property
    def found(self) -> NDArray[np.bool_]:
        """For each shot, whether it has an answer."""
        return np.asarray(self.table["error"] == "")

    @property
    def starts(self) -> Table:
        """The rows of the table that have an answer, for `Scene.run`, `predict` or `sweep`."""
        found = self.found
        return {name: column[found] for name, column in self.table.items() if name != "error"}

    @property
    def position(self) -> Floats:
        """Of the ball's centre."""
        return self._vectors(POSITION)

    @property
    def velocity(self) -> Floats:
        """In m/s."""
        return self._vectors(VELOCITY)

    @property
    def spin(self) -> Floats:
        """In rad/s, in the world frame."""
        return self._vectors(SPIN)
