"""A Python loop of `world.step()` beside the same loop in Rust."""

import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

import carom

STEPS = 300


def heap(bodies: int, seed: int, afloat: bool) -> carom.World:
    """Boxes and balls that collapse into a heap; or that float without touching, where Python's share is largest."""
    world, random = carom.World(sleep=False), np.random.default_rng(seed)
    world.add(carom.Shape.plane(), kind="static")
    if afloat:
        world.gravity = (0, 0, 0)
    shapes = carom.Shape.box((0.4, 0.3, 0.2)), carom.Shape.sphere(0.15)
    for index in range(bodies):
        site = (2.0 if afloat else 0.6) * np.array([index % 10, 1 + index // 100, index // 10 % 10])
        world.add(shapes[index % 2], position=site + random.uniform(-0.02, 0.02, 3), rotation=random.normal(size=4))
    return world


def compare(start: carom.World, threads: int, rounds: int, profile: str) -> tuple[list[float], list[float]]:
    """The seconds of a step in each round, from Python and from Rust. They take turns, and must end alike."""
    manifest = Path(__file__).parents[1] / "Cargo.toml"
    example = [
        "cargo",
        "run",
        "--quiet",
        f"--profile={profile}",
        f"--manifest-path={manifest}",
        "--example=step_snapshot",
    ]
    saved, python, rust = bytes(start.snapshot()), [], []
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "start"
        file.write_bytes(saved)
        for _ in range(rounds):
            rust.append(float(subprocess.check_output([*example, str(file), str(STEPS), str(threads)])) / STEPS)
            world = carom.World(threads=threads)
            world.restore(carom.Snapshot(saved))
            began = time.perf_counter()
            for _ in range(STEPS):
                world.step()
            python.append((time.perf_counter() - began) / STEPS)
            if bytes(world.snapshot()) != file.with_suffix(".stepped").read_bytes():
                raise SystemExit("Python and Rust end on other bits; is the wheel built from this checkout?")
    return python, rust
