import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import carom.gym

ID = "carom/ReturnServe-v0"


def scripted(observations):
    """Waits where the ball will come, and strokes through it with the face closed against topspin."""
    (x, y, z), (vx, vy, vz), (_, _, wz), racket, stage = (
        *(observations[:, first : first + 3].T for first in (0, 3, 6)),
        observations[:, 9:12],
        observations[:, 14],
    )
    wait = np.clip((racket[:, 0] - x) / np.maximum(vx, 1), 0, 1)
    height = np.where(stage == 2, y + vy * wait - 4.9 * wait**2, 0.2)
    forward = np.where((stage == 2) & (wait < 0.04), -0.45, 0)
    across = z + vz * wait
    tilts = 0.55 + wz / 900, -0.25 * across - 0.03 * vz
    return np.column_stack([forward, 8 * (height - racket[:, 1]), 8 * (across - racket[:, 2]), *tilts]).clip(-1, 1)


def returned_share(policy, tables=100, steps=300):
    envs = gymnasium.make_vec(ID, tables)
    observations, _ = envs.reset(seed=1)
    envs.action_space.seed(1)
    ended = returned = 0
    for _ in range(steps):
        observations, _, terminated, truncated, info = envs.step(
            policy(observations) if policy else envs.action_space.sample()
        )
        ended, returned = ended + (terminated | truncated).sum(), returned + info["returned"].sum()
    assert ended > 2 * tables
    return returned / ended


def test_gymnasiums_checker_has_no_complaint():
    check_env(gymnasium.make(ID).unwrapped)


def test_a_scripted_policy_returns_serves_and_a_random_one_does_not():
    assert returned_share(scripted) > 0.6
    assert returned_share(None) < 0.02


def test_the_vector_environment_is_gymnasiums_own_vector_of_single_ones():
    ours, theirs = (gymnasium.make_vec(ID, 1, mode) for mode in ("vector_entry_point", "sync"))
    assert isinstance(ours, carom.gym.ReturnServeVector)
    observations, _ = ours.reset(seed=5)
    np.testing.assert_array_equal(observations, theirs.reset(seed=5)[0])
    total = 0
    for _ in range(400):
        actions = scripted(observations).astype(np.float32)
        results = ours.step(actions)
        np.testing.assert_equal(results[:4], theirs.step(actions)[:4])
        observations, total = results[0], total + results[1][0]
        assert observations in ours.observation_space
    assert total > 1


def test_bad_calls_are_refused():
    envs = carom.gym.ReturnServeVector(2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step(np.zeros((2, 5)))
    envs.reset()
    for actions in (np.zeros(5), np.full((2, 5), np.nan)):
        with pytest.raises(carom.InvalidError, match="`actions`"):
            envs.step(actions)
