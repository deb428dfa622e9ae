"""Tracked positions, shot by shot."""

import os
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._tables import POSITION, Reader, floats
from ._types import Floats, PathLike, TableLike
from .errors import InvalidError


@dataclass(frozen=True, eq=False)
class Tracks:
    """Each shot's label, its samples as rows of t, x, y and z, and the places that those had in the input."""

    shots: NDArray[Any]
    samples: list[Floats]
    places: list[NDArray[np.intp]]
    is_single: bool


def read_tracks(
    scene: _native.Scene,
    tracks: TableLike | PathLike | None,
    t: ArrayLike | None,
    position: ArrayLike | None,
    from_first_sample: bool,
) -> Tracks:
    """From a table, a file or arrays. A sample whose position is all NaN is a dropped frame."""
    if tracks is not None and t is None and position is None:
        whole = _of_table(scene.load_tracks(tracks) if isinstance(tracks, str | os.PathLike) else tracks, scene.ball)
    elif tracks is None and t is not None and position is not None:
        whole = _of_arrays(floats("t", t), floats("position", position))
    else:
        raise TypeError("give either `tracks`, or both `t` and `position`")
    if not whole.samples:
        raise InvalidError("`tracks` has no samples of the ball")
    seen = [~np.isnan(samples[:, 1:]).all(axis=1) for samples in whole.samples]
    kept = [samples[rows] for samples, rows in zip(whole.samples, seen, strict=True)]
    for samples in kept:
        if from_first_sample and len(samples) and np.isfinite(samples[:, 0]).all():
            samples[:, 0] -= samples[:, 0].min()
    return Tracks(
        whole.shots, kept, [all_[rows] for all_, rows in zip(whole.places, seen, strict=True)], whole.is_single
    )


def _of_arrays(t: Floats, position: Floats) -> Tracks:
    if position.ndim not in (2, 3) or position.shape[-1] != 3:
        raise InvalidError(f"`position` must have the shape (m, 3) or (n, m, 3), but has {position.shape}")
    if t.shape not in (position.shape[:-1], position.shape[-2:-1]):
        raise InvalidError(f"`t` must have a time for each position, {position.shape[:-1]}, but has {t.shape}")
    rows = np.concatenate([np.broadcast_to(t, position.shape[:-1])[..., None], position], axis=-1)
    samples = [rows] if position.ndim == 2 else list(rows)
    return Tracks(np.arange(len(samples)), samples, [np.arange(len(each)) for each in samples], position.ndim == 2)


def _of_table(tracks: TableLike, ball: str | None) -> Tracks:
    """Shots come in the order of their first rows. If there is a `body` column, only the ball's rows are read."""
    table = Reader("tracks", tracks)
    rows = table.numbers(["t", *POSITION])
    places = np.flatnonzero(np.asarray(tracks["body"]) == ball) if "body" in table.names else np.arange(len(rows))
    labels = table.shots(len(rows))
    shots = np.zeros(len(places), dtype=np.int64) if labels is None else labels[places]
    _, firsts, which, counts = np.unique(shots, return_index=True, return_inverse=True, return_counts=True)
    by_shot = np.split(places[np.argsort(which, kind="stable")], np.cumsum(counts)[:-1])
    groups = [by_shot[index] for index in np.argsort(firsts)]
    return Tracks(shots[np.sort(firsts)], [rows[group] for group in groups], groups, labels is None)
