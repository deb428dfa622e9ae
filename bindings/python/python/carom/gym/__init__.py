"""A Gymnasium environment: return a table-tennis serve. Importing this registers "carom/ReturnServe-v0".

The racket is at the table's +x end. Each serve is a legal one of random place, speed and spin, and long enough to
come off the end of the table.

Action, five numbers from -1 to 1: the racket's velocity, in units of 4 m/s, and how far its face is to tilt up and
towards +z, in units of 60°.

Observation, fifteen numbers in SI units: the ball's position, velocity and spin; the racket's position and two tilts;
and the stage, which is the serve's bounces so far, or 3 once the ball has been struck.

Reward: 0.2 for striking the ball after its bounce on the near side, and 0.8 if it then lands on the far side. The
episode ends with that, or as soon as it no longer can. `info["returned"]` says which.
"""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.spaces import Box, Space
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .rallies import BOUNDS, Observations, Rallies

__all__ = ["ReturnServe", "ReturnServeVector"]


def _spaces() -> tuple[Space[Any], Space[Any]]:
    return Box(-BOUNDS, BOUNDS, dtype=np.float32), Box(-1.0, 1.0, (5,), dtype=np.float32)


class ReturnServeVector(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """`num_envs` tables in one `Batch`. A table whose episode has ended is reset by the next step."""

    def __init__(self, num_envs: int = 1, *, threads: int | None = None) -> None:
        self._rallies, self.num_envs = Rallies(num_envs, threads), num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_observation_space, self.single_action_space = _spaces()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._ended = np.zeros(num_envs, dtype=np.bool_)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Serves on every table, or on those of `options["reset_mask"]`."""
        super().reset(seed=seed)
        tables = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)), dtype=np.bool_)
        self._rallies.serve(tables, self.np_random, afresh=seed is not None)
        self._ended[tables] = False
        return self._rallies.observe(), {}

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        """Moves the rackets for 1/60 s."""
        rewards, terminated, truncated, returned = results = self._rallies.play(actions)
        if self._ended.any():
            self._rallies.serve(self._ended, self.np_random)
            for values in results:
                values[self._ended] = 0
        self._ended = terminated | truncated
        return (
            self._rallies.observe(),
            rewards,
            terminated,
            truncated,
            {"returned": returned, "_returned": self._ended.copy()},
        )


class ReturnServe(gymnasium.Env[Observations, ArrayLike]):
    """One table."""

    def __init__(self) -> None:
        self._rallies = Rallies(1, threads=1)
        self.observation_space, self.action_space = _spaces()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Serves."""
        super().reset(seed=seed)
        self._rallies.serve(np.ones(1, dtype=np.bool_), self.np_random, afresh=seed is not None)
        return self._rallies.observe()[0], {}

    def step(self, action: ArrayLike) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        """Moves the racket for 1/60 s."""
        reward, terminated, truncated, returned = (
            values.item() for values in self._rallies.play(np.asarray(action)[None])
        )
        return self._rallies.observe()[0], reward, terminated, truncated, {"returned": returned}


gymnasium.register("carom/ReturnServe-v0", "carom.gym:ReturnServe", vector_entry_point="carom.gym:ReturnServeVector")
